"""Detection of tissue folds.

A fold is a band between two long, straight edges, at which the optical density of every channel
steps up by a similar factor. Epithelium in stroma can have that shape, so a band must also be
denser than nearly all of the tissue around it, and of the same hue.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from mitoguard.imaging.quality.grid import close_mask, dilate_mask, erode_mask
from mitoguard.imaging.region import Floats, Mask, Pixels, compute_optical_density

_ORIENTATION_COUNT = 12
# Lengths are in grid cells.
_SMOOTHING_LENGTH, _EDGE_LENGTH, _MAX_WIDTH, _CONTEXT_RADIUS = 7, 15, 16, 10
_MIN_FOLD_LENGTH, _MIN_CORE_CELLS = 24, 20
_LOG_SCALE = 60  # 8-bit levels per unit of log optical density.
_MIN_EDGE_STEP, _MIN_PEAK_EDGE_STEP = 12, 17
# Ratios of a fold's optical density to the median and the 90th percentile of its context.
_MIN_CORE_RATIO, _MIN_CONTEXT_RATIO = 1.35, 1.35
_BACKGROUND_DENSITY, _MAX_LAYERS = 0.035, 3.2
_MIN_ASPECT_RATIO, _THIN_ASPECT_RATIO = 2.5, 7
# Nuclei raise red density more than green. So does a crease, in which green saturates.
_MAX_HUE_SHIFT, _MAX_THIN_HUE_SHIFT = 1.12, 1.2


class _OrientedKernels(NamedTuple):
    edge_filter: Floats
    tolerance: Pixels
    edge: Pixels
    forward: Pixels
    backward: Pixels
    extent: Pixels


def detect_folds(means: Pixels, tissue: Mask) -> Mask:
    """Return the folded grid cells, from each cell's mean colour."""
    density = np.maximum(compute_optical_density(means) - _BACKGROUND_DENSITY, 0)
    strength = _compute_band_strength(density, tissue)
    mean_density = np.asarray(cv2.GaussianBlur(density.mean(axis=2), (3, 3), 0), np.float32)
    cores, folds = np.zeros_like(tissue), np.zeros_like(tissue)
    for box, band in _iterate_components(strength > _MIN_EDGE_STEP):
        if strength[box][band].max() >= _MIN_PEAK_EDGE_STEP:
            cores[box] |= _extract_dense_core(band, mean_density[box], tissue[box])
    for box, core in _iterate_components(cores):
        if _is_layered(core, density[box], tissue[box]):
            folds[box] |= core
    return folds


def _iterate_components(mask: Mask) -> Iterator[tuple[tuple[slice, slice], Mask]]:
    """Yield each connected component's bounding box, with context, and its mask in that box."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    for label, (left, top, width, height, _) in enumerate(stats[1:], start=1):
        box = np.s_[
            max(0, top - _CONTEXT_RADIUS) : top + height + _CONTEXT_RADIUS,
            max(0, left - _CONTEXT_RADIUS) : left + width + _CONTEXT_RADIUS,
        ]
        yield box, labels[box] == label


def _extract_dense_core(band: Mask, density: Floats, tissue: Mask) -> Mask:
    """Return the dense core of `band`, or an empty mask if its context is as dense."""
    context = dilate_mask(band, _CONTEXT_RADIUS) & tissue
    if (flanks := density[context & ~band]).size:
        core = band & tissue & (density > _MIN_CORE_RATIO * np.median(flanks))
        others = density[context & ~dilate_mask(core, 1)]
        if (
            core.sum() >= _MIN_CORE_CELLS
            and others.size
            and np.median(density[core]) > _MIN_CONTEXT_RATIO * np.percentile(others, 90)
        ):
            return close_mask(core, 2)
    return np.zeros_like(band)


def _is_layered(core: Mask, density: Floats, tissue: Mask) -> bool:
    """Return whether `core` is a narrow strip of 2 or 3 layers of the tissue beside it."""
    length = max(cv2.minAreaRect(np.argwhere(core).astype(np.float32))[1])
    width = 2 * cv2.distanceTransform(np.pad(core, 1).view(np.uint8), cv2.DIST_L2, 3).max()
    flanks = dilate_mask(core, _CONTEXT_RADIUS) & ~dilate_mask(core, 1) & tissue
    if length < max(_MIN_FOLD_LENGTH, _MIN_ASPECT_RATIO * width) or not flanks.any():
        return False
    inside, outside = density[core].mean(axis=0), density[flanks].mean(axis=0) + 1e-3
    red_ratio, green_ratio, _ = inside / outside
    max_hue_shift = _MAX_THIN_HUE_SHIFT if length > _THIN_ASPECT_RATIO * width else _MAX_HUE_SHIFT
    return bool(
        red_ratio < max_hue_shift * green_ratio and inside.sum() < _MAX_LAYERS * outside.sum()
    )


def _compute_band_strength(density: Floats, tissue: Mask) -> Pixels:
    """Return the weaker of the two edge steps around each cell, at its best orientation."""
    log_density = cv2.log(density + 0.1) * _LOG_SCALE
    interior = erode_mask(tissue, 1)  # The tissue's own boundary is not a fold's edge.
    strength = np.zeros(tissue.shape, np.uint8)
    for kernels in _build_kernels():
        red, green, blue = cv2.split(cv2.filter2D(log_density, -1, kernels.edge_filter))
        rise, fall = cv2.min(cv2.min(red, green), blue), -cv2.max(cv2.max(red, green), blue)
        sides = []
        for step, inward in ((rise, kernels.backward), (fall, kernels.forward)):
            edges = cv2.dilate(cv2.convertScaleAbs(step.clip(0)) * interior, kernels.tolerance)
            sides.append(cv2.dilate(cv2.erode(edges, kernels.edge, borderValue=0), inward))
        np.maximum(strength, cv2.dilate(np.minimum(*sides), kernels.extent), out=strength)
    return strength


@cache
def _build_kernels() -> list[_OrientedKernels]:
    kernels = []
    for angle in np.linspace(0, np.pi, _ORIENTATION_COUNT, endpoint=False):
        tangent, normal = np.array(
            [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]
        )
        offsets = np.moveaxis(np.mgrid[-4:5, -4:5][::-1], 0, 2)
        along, across = offsets @ tangent, offsets @ normal
        weights = np.sign(across) * (1.5 - abs(abs(across) - 1.5)).clip(0, 1)
        weights *= abs(along) <= _SMOOTHING_LENGTH / 2
        kernels.append(
            _OrientedKernels(
                edge_filter=(weights / weights.clip(0).sum()).astype(np.float32),
                tolerance=_draw_segment(normal, 0, 1),
                edge=_draw_segment(tangent, -(_EDGE_LENGTH // 2), _EDGE_LENGTH // 2),
                forward=_draw_segment(normal, 0, _MAX_WIDTH),
                backward=_draw_segment(normal, -_MAX_WIDTH, 0),
                extent=_draw_segment(tangent, -_EDGE_LENGTH, _EDGE_LENGTH),
            )
        )
    return kernels


def _draw_segment(direction: Floats, start: int, end: int) -> Pixels:
    """Return the structuring element from `start` to `end` times the unit vector `direction`."""
    radius = max(-start, end)
    element = np.zeros((2 * radius + 1,) * 2, np.uint8)
    first, last = (radius + np.outer([start, end], direction)).round().astype(int).tolist()
    return np.asarray(cv2.line(element, first, last, (1,)))
