"""Cropping and resizing of pixel arrays."""

from itertools import pairwise

import cv2
import numpy as np

from mitoguard.imaging.region import BACKGROUND_LEVEL, Pixels, Region

_SUPERSAMPLED_REDUCTIONS = (1.8, 2.4)  # From 40× to 20×.
_STRIP_ROWS = 48


def resize_pixels(pixels: Pixels, width_px: int, height_px: int) -> Pixels:
    """Resize, with area averaging at zoom factors below 0.75 to prevent aliasing."""
    reduction = pixels.shape[1] / width_px
    is_halving = pixels.shape[:2] == (2 * height_px, 2 * width_px)
    if _SUPERSAMPLED_REDUCTIONS[0] < reduction < _SUPERSAMPLED_REDUCTIONS[1] and not is_halving:
        return _supersample(pixels, width_px, height_px)
    method = cv2.INTER_AREA if width_px < 0.75 * pixels.shape[1] else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(pixels, (width_px, height_px), interpolation=method))


def _supersample(pixels: Pixels, width_px: int, height_px: int) -> Pixels:
    """Approximate an area average by 2 × 2 bilinear samples, which OpenCV vectorises."""
    output = np.empty((height_px, width_px, *pixels.shape[2:]), pixels.dtype)
    # Strips stay in the CPU cache. Each starts at an output row that aligns with a source row.
    source_rows = np.linspace(0, len(pixels), height_px + 1)
    is_aligned = abs(source_rows - source_rows.round()) < 0.02
    aligned_rows = np.flatnonzero(is_aligned[:-1])
    _, first_indices = np.unique(aligned_rows // _STRIP_ROWS, return_index=True)
    for top, bottom in pairwise([*aligned_rows[first_indices].tolist(), height_px]):
        strip = pixels[round(source_rows[top]) : round(source_rows[bottom])]
        samples = cv2.resize(strip, (2 * width_px, 2 * (bottom - top)))
        cv2.resize(
            samples, (width_px, bottom - top), output[top:bottom], interpolation=cv2.INTER_AREA
        )
    return output


def reduce_pixels(pixels: Pixels, width_px: int, height_px: int) -> Pixels:
    """Resize for a coarse analysis. Repeated halving is faster than one large area average."""
    while pixels.shape[1] >= 2 * width_px and pixels.shape[0] >= 2 * height_px:
        pixels = np.asarray(cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return resize_pixels(pixels, width_px, height_px)


def compute_size_at_mpp(region: Region, mpp: float) -> tuple[int, int]:
    """Return the width and height of `region` at `mpp`, rounded to whole pixels."""
    zoom = region.mpp / mpp
    return max(1, round(region.width_px * zoom)), max(1, round(region.height_px * zoom))


def resample_to_mpp(region: Region, mpp: float) -> Region:
    """Return `region` at `mpp`. If its size does not change, the pixel array is shared."""
    size_px = compute_size_at_mpp(region, mpp)
    is_same_size = size_px == (region.width_px, region.height_px)
    pixels = region.pixels if is_same_size else resize_pixels(region.pixels, *size_px)
    return Region(pixels, mpp, region.name)


def crop_with_padding(pixels: Pixels, left: int, top: int, width_px: int, height_px: int) -> Pixels:
    """Copy a window, padded with background: reflection padding would duplicate cells."""
    window = np.full((height_px, width_px, 3), BACKGROUND_LEVEL, np.uint8)
    inside = pixels[max(top, 0) : max(top + height_px, 0), max(left, 0) : max(left + width_px, 0)]
    row, column = max(-top, 0), max(-left, 0)
    window[row : row + inside.shape[0], column : column + inside.shape[1]] = inside
    return window
