"""Detection of out-of-focus patches.

Defocus removes detail at 1 µm and leaves contrast at 4 µm. Smooth tissue, such as cartilage or
hyaline stroma, has neither, and is no evidence of defocus.
"""

import cv2
import numpy as np

from mitoguard.imaging.quality.grid import (
    close_mask,
    compute_local_fraction,
    dilate_mask,
    remove_small_components,
)
from mitoguard.imaging.region import Floats, Mask, Pixels
from mitoguard.imaging.resampling import reduce_pixels

_FIXED_POINT_SCALE = 3  # Preserves fractions of a grey level in 8 bits.
# All in grey levels of the mean absolute Laplacian.
_NOISE_FLOOR, _MIN_COARSE_DETAIL = 1.8, 8.0
_MAX_BLURRED_RATIO, _MIN_SHARP_RATIO = 0.115, 0.16
_VOTE_RADIUS_CELLS, _MIN_VOTE_FRACTION = 4, 0.6
_MIN_AREA_UM2 = 6000


def detect_defocus(fine: Pixels, thumbnail: Pixels, tissue: Mask) -> Mask:
    """Return the defocused grid cells, from images at 1 µm (`fine`) and 4 µm per pixel."""
    fine_detail = _measure_detail(fine, tissue.shape, _FIXED_POINT_SCALE) - _NOISE_FLOOR
    coarse_detail = _measure_detail(thumbnail, tissue.shape, 1)
    has_contrast = tissue & (coarse_detail > _MIN_COARSE_DETAIL)
    is_blurred = has_contrast & (fine_detail < _MAX_BLURRED_RATIO * coarse_detail)
    is_sharp = has_contrast & (fine_detail > _MIN_SHARP_RATIO * coarse_detail)
    votes = compute_local_fraction(is_blurred, _VOTE_RADIUS_CELLS)
    voters = compute_local_fraction(tissue, _VOTE_RADIUS_CELLS)
    seeds = is_blurred & (votes > _MIN_VOTE_FRACTION * np.maximum(voters, 0.6))
    patches = dilate_mask(seeds, _VOTE_RADIUS_CELLS) & tissue & ~is_sharp
    # Sharp tissue within a measurement window hides the patch's outermost cell.
    return dilate_mask(close_mask(remove_small_components(patches, _MIN_AREA_UM2), 3), 1) & tissue


def _measure_detail(pixels: Pixels, grid_shape: tuple[int, ...], scale: int) -> Floats:
    """Return the green channel's mean absolute Laplacian within 3 × 3 grid cells."""
    laplacian = cv2.Laplacian(cv2.extractChannel(pixels, 1), cv2.CV_16S)
    magnitude = np.asarray(cv2.convertScaleAbs(laplacian, alpha=scale), np.uint8)
    means = reduce_pixels(magnitude, *grid_shape[::-1]).astype(np.float32)
    return np.asarray(cv2.blur(means, (3, 3)) / scale)
