"""Labelled collections, splits, importers and downloads."""
