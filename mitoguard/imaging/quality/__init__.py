"""Artefact masks and input checks, which run before detection."""
