"""Acquisition conditions under which a count should not change."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from mitoguard.counting.model import Model
from mitoguard.counting.pipeline import count_region
from mitoguard.counting.result import Result
from mitoguard.imaging.coarse_scan import COARSE_MPP, JPEG_QUALITY, simulate_20x_scan
from mitoguard.imaging.region import Floats, Region

type Perturbation = Callable[[Region], Region]


def _apply_gain(region: Region, gain: Floats) -> Region:
    return replace(region, pixels=(region.pixels * gain.astype(np.float32) + 0.5).astype(np.uint8))


def _apply_vignette(region: Region) -> Region:
    y, x = (np.linspace(-1, 1, size_px) for size_px in region.pixels.shape[:2])
    return _apply_gain(region, 1 - 0.2 * (y[:, None] ** 2 + x**2)[..., None])


def _apply_blur(region: Region) -> Region:
    return replace(region, pixels=np.asarray(cv2.GaussianBlur(region.pixels, (0, 0), 1)))


PERTURBATIONS: dict[str, Perturbation] = {
    f"Images at {COARSE_MPP} µm per pixel, JPEG quality {JPEG_QUALITY}": simulate_20x_scan,
    "Dim light (70%)": lambda region: _apply_gain(region, np.full(3, 0.7)),
    "Yellow light (green 92%, blue 70%)": lambda region: _apply_gain(
        region, np.array([1, 0.92, 0.7])
    ),
    "Vignetting (corners 60%)": _apply_vignette,
    "Gaussian blur of 1 px": _apply_blur,
}


def count_perturbed(region: Region, perturbation: Perturbation, model: Model) -> Result:
    """Count the perturbed image, and return its cells in the pixels of `region`."""
    result = count_region(perturbation(region), model)
    scale = region.width_px / result.width_px
    cells = [c.model_copy(update={"x": c.x * scale, "y": c.y * scale}) for c in result.cells]
    size = {"width_px": region.width_px, "height_px": region.height_px, "mpp": region.mpp}
    return result.model_copy(update={"cells": cells, **size})
