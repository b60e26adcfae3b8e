"""Evaluates models against reference labels: protocols, baselines, records and tables."""
