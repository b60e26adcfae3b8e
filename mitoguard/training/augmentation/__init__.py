"""Batched augmentation on the training device. Images are (n, 3, height, width), from 0 to 1."""
