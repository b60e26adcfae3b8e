"""Augmentation for the segmenters: geometry, stain, optics and compression."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from mitoguard.imaging.region import (
    BACKGROUND_LEVEL,
    Floats,
    Mask,
    Pixels,
    Region,
    compute_optical_density,
)
from mitoguard.imaging.resampling import crop_with_padding, resize_pixels

# Columns are the optical densities of haematoxylin, eosin and a residual (Ruifrok and Johnston).
_STAIN_MATRIX = np.array([[0.65, 0.70, 0.29], [0.07, 0.99, 0.11], [0.27, 0.57, 0.78]]).T
_STAIN_WINDOW_UM = 30.0


@dataclass(frozen=True)
class AffineView:
    """An augmented square patch, and the affine `transform` from source µm to its pixels.

    Pixels outside `valid_mask` lie beyond the source, and are filled by reflection.
    """

    pixels: Pixels
    valid_mask: Mask
    transform: Floats

    def transform_points(self, xy_um: Floats) -> Floats:
        return xy_um @ self.transform[:, :2].T + self.transform[:, 2]

    def warp_labels(self, labels: NDArray[Any], mpp: float, outside: int) -> NDArray[Any]:
        """Warp a label map of the whole source into this view."""
        linear = self.transform[:, :2] * mpp
        warp = np.column_stack([linear, linear.sum(axis=1) / 2 + self.transform[:, 2] - 0.5])
        return cv2.warpAffine(
            labels, warp, self.valid_mask.shape, flags=cv2.INTER_NEAREST, borderValue=(outside,) * 4
        )


def sample_view(
    region: Region, centre_um: Floats, size_px: int, mpp: float, rng: Generator
) -> AffineView:
    """Sample a randomly rotated, mirrored and rescaled square around `centre_um`."""
    angle = rng.uniform(0, 2 * np.pi) if rng.random() < 0.7 else rng.integers(4) * np.pi / 2
    rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    scale = np.exp(rng.uniform(-0.17, 0.17) + rng.uniform(-0.05, 0.05, 2)) / mpp
    linear = rotation * scale * (rng.choice([-1, 1]), 1)
    transform_from_um = np.column_stack([linear, size_px / 2 - linear @ centre_um])

    radius_px = int(size_px * mpp / region.mpp)
    left, top = (centre_um / region.mpp - radius_px).clip(0).astype(int)
    source = region.pixels[top : top + 2 * radius_px, left : left + 2 * radius_px]
    # Pixel centres are at integers in OpenCV, and at half-integers here.
    shift = linear @ (np.array([left, top]) + 0.5) * region.mpp + transform_from_um[:, 2] - 0.5
    warp = np.column_stack([linear * region.mpp, shift])
    size = (size_px, size_px)
    pixels = cv2.warpAffine(
        source, warp, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT
    )
    ones = np.ones(source.shape[:2], np.uint8)
    valid_mask = cv2.warpAffine(ones, warp, size, flags=cv2.INTER_NEAREST).astype(bool)
    return AffineView(np.asarray(pixels), valid_mask, transform_from_um)


def compute_stain_statistics(region: Region, centre_um: Floats) -> Floats:
    """Return the mean and standard deviation of optical density at `centre_um`, shaped (2, 3)."""
    size_px = min(round(_STAIN_WINDOW_UM / region.mpp), region.width_px, region.height_px)
    max_corner = (region.width_px - size_px, region.height_px - size_px)
    left, top = (centre_um / region.mpp - size_px / 2).clip(0, max_corner).astype(int)
    window = crop_with_padding(region.pixels, left, top, size_px, size_px)[::3, ::3]
    return np.stack(cv2.meanStdDev(compute_optical_density(window)))[..., 0] + 0.02


def augment_stain(
    pixels: Pixels, source_statistics: Floats, target_statistics: Floats, rng: Generator
) -> Pixels:
    """Move the colours from `source_statistics` towards `target_statistics`, then jitter stains.

    Transferring stains between sources stops a network from learning the source as a shortcut.
    """
    (source_mean, source_std), (target_mean, target_std) = source_statistics, target_statistics
    strength = rng.uniform(0.3, 1.0) if rng.random() < 0.7 else 0.0
    gain = (target_std / source_std).clip(0.55, 1.8) ** strength
    offset = source_mean + strength * (target_mean - source_mean) - gain * source_mean

    stain_gains = np.exp(rng.normal(0, [0.17, 0.22, 0.2]) + rng.normal(0, 0.12))
    mixing = _STAIN_MATRIX * stain_gains @ np.linalg.inv(_STAIN_MATRIX) + rng.normal(
        0, 0.025, (3, 3)
    )
    desaturation = rng.uniform(-0.25, 0.4)
    mixing = ((1 - desaturation) * np.eye(3) + desaturation / 3) @ mixing
    transform = np.column_stack([mixing * gain, mixing @ offset + rng.normal(0, 0.025, 3)])

    density = cv2.transform(compute_optical_density(pixels), transform.astype(np.float32))
    density = density.clip(1e-3) ** np.float32(np.exp(rng.normal(0, 0.12)))
    return np.asarray((259 * np.exp(-density) - 4).clip(0, 255), dtype=np.uint8)


def degrade_quality(pixels: Pixels, rng: Generator, *, downsample_probability: float) -> Pixels:
    """Randomly apply downsampling, blur or sharpening, noise and JPEG compression."""
    size_px = len(pixels)
    if rng.random() < downsample_probability:
        small_px = round(size_px * rng.uniform(0.38, 0.6))
        pixels = resize_pixels(
            _compress_jpeg(resize_pixels(pixels, small_px, small_px), 75, rng), size_px, size_px
        )
    optics = rng.random()
    if optics < 0.45:
        blurred = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.4, 1.1))
        sharpening = -1.0 if optics < 0.2 else rng.uniform(0.3, 1.3)
        pixels = np.asarray(cv2.addWeighted(pixels, 1 + sharpening, blurred, -sharpening, 0))
    if rng.random() < 0.2:
        noise = rng.standard_normal(pixels.shape, dtype=np.float32) * rng.uniform(1, 6)
        pixels = (pixels + noise).clip(0, 255).astype(np.uint8)
    return _compress_jpeg(pixels, 55, rng) if rng.random() < 0.3 else pixels


def _compress_jpeg(pixels: Pixels, min_quality: int, rng: Generator) -> Pixels:
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(min_quality, 95))]
    encoded = cv2.imencode(".jpg", pixels[..., ::-1], quality)[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB))


def fill_background(pixels: Pixels, valid_mask: Mask) -> Pixels:
    return np.where(valid_mask[..., None], pixels, np.uint8(BACKGROUND_LEVEL))
