"""Whole slides: block-wise inference, checkpoints and hotspot search."""
