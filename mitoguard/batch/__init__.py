"""Runs a task over many files: their listing, scales, cached results and summary table.

The commands import this package at startup, so it imports slow libraries lazily.
"""
