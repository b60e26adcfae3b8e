"""Stain, tone curve and illumination changes."""

import math

import torch
from torch import Tensor

from mitoguard.training.augmentation.distributions import (
    choose_randomly,
    sample_mask,
    sample_normal,
    sample_uniform,
)
from mitoguard.training.augmentation.grids import get_constant

# Optical density of haematoxylin, eosin and the residual, one a row (Ruifrok and Johnston, 2001).
_STAIN_VECTORS = ((0.65, 0.70, 0.29), (0.07, 0.99, 0.11), (0.27, 0.57, 0.78))
_CAST_SIGMA_RGB = (0.04, 0.06, 0.18)  # Halogen lamps lack blue.


def mix_channels(matrices: Tensor, images: Tensor) -> Tensor:
    """Multiply each pixel by one (3, 3) matrix, or by its own image's matrix."""
    return (matrices @ images.flatten(2)).view(images.shape)


def transfer_stain(images: Tensor, references: Tensor) -> Tensor:
    """Move the mean and deviation of each image's optical density towards its reference's."""
    density = _to_density(images)
    sigma, mean = torch.std_mean(density, (2, 3), keepdim=True)
    target_sigma, target_mean = torch.std_mean(_to_density(references), (2, 3), keepdim=True)
    strength = sample_uniform(images, 0.3, 1)
    gain = ((target_sigma + 0.02) / (sigma + 0.02)).clamp(0.55, 1.8) ** strength
    transferred = (density - mean) * gain + mean.lerp(target_mean, strength)
    return choose_randomly(_from_density(transferred), images, 0.65)


def augment_colour(images: Tensor) -> Tensor:
    """Swapping stain statistics within the batch keeps colour from identifying the source."""
    restained = _jitter_stain(transfer_stain(images, images.roll(1, 0)))
    return _jitter_illumination(jitter_tone_curve(restained))


def jitter_tone_curve(images: Tensor) -> Tensor:
    """Without faded examples, a network relies on darkness and misses a pale slide's mitoses."""
    curved = images.clamp(min=1e-4) ** (sample_normal(images, 0.3) - 0.1).exp()
    curved = curved + sample_uniform(images, -0.06, 0.06) * (2 * math.pi * curved).sin()
    black_level = sample_uniform(images, 0, 0.33) * sample_mask(images, 0.5)
    return choose_randomly(black_level + (1 - black_level) * curved, images, 0.65)


def _jitter_stain(images: Tensor) -> Tensor:
    stains = get_constant(_STAIN_VECTORS, images.device).T
    strengths = (sample_normal(images, 0.2, 3) + sample_normal(images, 0.12)).exp().view(-1, 1, 3)
    matrices = (stains * strengths) @ torch.linalg.inv_ex(stains)[0]
    matrices = matrices + 0.025 * torch.randn_like(matrices)
    desaturation = sample_uniform(images, -0.25, 0.4)[:, 0]
    matrices = matrices.lerp(matrices.mean(1, keepdim=True), desaturation)
    density = mix_channels(matrices, _to_density(images)) + sample_normal(images, 0.025, 3)
    density = density.clamp(min=1e-3) ** sample_normal(images, 0.12).exp()
    return choose_randomly(_from_density(density), images, 0.88)


def _jitter_illumination(images: Tensor) -> Tensor:
    cast_sigma = get_constant(_CAST_SIGMA_RGB, images.device)[:, None, None]
    cast = (sample_normal(images, 1, 3).abs() * cast_sigma).clamp(max=0.38)
    return choose_randomly(images * sample_uniform(images, 0.6, 1.08) * (1 - cast), images, 0.3)


def _to_density(images: Tensor) -> Tensor:
    return -((255 * images + 4) / 259).log()


def _from_density(density: Tensor) -> Tensor:
    return (259 * (-density).exp() - 4) / 255
