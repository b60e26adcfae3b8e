"""Writes results and reviews as CSV, GeoJSON, MIDOG JSON, overlays and reports."""
