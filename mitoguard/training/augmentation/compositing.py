"""Replacing parts of an image: with another image's tissue, or with background."""

import math

import torch
from torch import Tensor

from mitoguard.imaging.region import BACKGROUND_LEVEL
from mitoguard.training.augmentation.distributions import (
    choose_randomly,
    sample_mask,
    sample_uniform,
)
from mitoguard.training.augmentation.grids import get_pixel_centres

CONTEXT_SWAP_PROBABILITY = 0.4


def swap_context(images: Tensor, mpp: float) -> Tensor:
    """Keep the central cell, and take its surroundings from another image, matched in colour."""
    radius_um = get_pixel_centres(images.shape[2], images.device).norm(dim=2) * mpp
    ring = (radius_um > 6) & (radius_um < 10)
    ring_mean = (images * ring).sum((2, 3), keepdim=True) / ring.sum() + 1e-3
    gain = (ring_mean.roll(3, 0) / ring_mean).sqrt()
    opacity = ((sample_uniform(images, 7.5, 10) - radius_um) / 2).clamp(0, 1)
    swapped = (images.roll(3, 0) / gain).lerp(images * gain, opacity)
    return choose_randomly(swapped, images, CONTEXT_SWAP_PROBABILITY)


def sample_edge_mask(images: Tensor, probability: float, min_offset: float) -> Tensor:
    """Mask a half-plane that starts `min_offset` to 0.5 of the image's side from its centre."""
    size_px, angle = images.shape[2], sample_uniform(images, 0, 2 * math.pi)
    axis_aligned = (angle / (math.pi / 2)).floor() * (math.pi / 2)
    angle = torch.where(sample_mask(images, 0.5), axis_aligned, angle)
    x_px, y_px = get_pixel_centres(size_px, images.device).unbind(dim=2)
    offsets = (x_px * angle.cos() + y_px * angle.sin()) / size_px
    return sample_mask(images, probability) & (offsets > sample_uniform(images, min_offset, 0.5))


def fill_with_background(images: Tensor, mask: Tensor) -> Tensor:
    """Pad as inference does beyond an image's edge."""
    return images.masked_fill(mask, BACKGROUND_LEVEL / 255)
