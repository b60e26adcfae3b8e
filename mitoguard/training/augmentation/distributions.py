"""Random parameters with one value for each image of a batch, shaped to broadcast over it."""

import torch
from torch import Tensor


def sample_uniform(images: Tensor, low: float, high: float) -> Tensor:
    return images.new_empty(len(images), 1, 1, 1).uniform_(low, high)


def sample_normal(images: Tensor, sigma: float, channel_count: int = 1) -> Tensor:
    return images.new_empty(len(images), channel_count, 1, 1).normal_(0, sigma)


def sample_mask(images: Tensor, probability: float | Tensor) -> Tensor:
    return sample_uniform(images, 0, 1) < probability


def choose_randomly(augmented: Tensor, images: Tensor, probability: float | Tensor) -> Tensor:
    """Return the `augmented` version of each image with `probability`, clipped to 0 to 1."""
    return torch.where(sample_mask(images, probability), augmented.clamp(0, 1), images)
