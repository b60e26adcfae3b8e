"""Detection of pen marks and marking ink.

Tissue is porous: within 24 µm, even dense or pigmented tissue has a gap that transmits most
light. Ink attenuates those highlights too, so it is detected in the local channel maxima.
"""

import cv2
import numpy as np

from mitoguard.imaging.quality.grid import (
    close_mask,
    compute_local_fraction,
    dilate_mask,
    erode_mask,
    remove_small_components,
)
from mitoguard.imaging.region import Floats, Mask, Pixels, compute_optical_density

# Black and red resemble carbon pigment and blood, so they need a larger area.
_MIN_BLUE_OR_GREEN_UM2, _MIN_BLACK_OR_RED_UM2 = 1000, 4000
_MIN_THIN_INK_RED_EXCESS = 0.4
_MARGIN_CELLS = 3  # Half of the highlight window, and the stroke's soft edge.
_MIN_TISSUE_CONTRAST, _FLAT_DENSITY_GAIN = 0.05, 1.35
_MAX_STROKE_RADIUS_CELLS = 15


def is_blue_or_green_ink(highlight_density: Floats) -> Mask:
    """Return where red is absorbed as in no highlight of H&E, whose stains absorb green most."""
    red, green, blue = cv2.split(highlight_density)
    return np.asarray((red - np.minimum(green, blue) > 0.4) & ((red > 0.75 * green) | (red > 1)))


def is_black_ink(highlight_density: Floats) -> Mask:
    red, _, blue = cv2.split(highlight_density)
    return np.asarray((red > 1.05) & (red > 0.7 * blue))  # Melanin absorbs more blue.


def detect_ink(
    highlights: Pixels, means: Pixels, contrast: Floats, tissue: Mask
) -> tuple[Mask, Mask]:
    """Return the masks of ink on tissue and of ink on background.

    Per grid cell, `highlights` and `means` are the channel maxima and means, `contrast` is the
    relative contrast at nuclear scale, and `tissue` is the mask of stained area.
    """
    density = compute_optical_density(np.asarray(cv2.dilate(highlights, np.ones((3, 3), np.uint8))))
    # Blood and pigment are never flat, so a flat stroke is recognised at a lower density.
    is_flat = compute_local_fraction(contrast < _MIN_TISSUE_CONTRAST, 1) > 0.75
    boosted = density * np.where(is_flat, _FLAT_DENSITY_GAIN, 1).astype(np.float32)[..., None]
    red, green, blue = cv2.split(boosted)
    is_red = (green > 1.1) & (blue > 0.7) & (red < 0.3 * green)
    # A line of marking ink is narrower than the highlight window.
    mean_red, mean_green, _ = cv2.split(compute_optical_density(means))
    is_thin_ink = tissue & (mean_red - mean_green > _MIN_THIN_INK_RED_EXCESS)
    is_thin_ink = remove_small_components(is_thin_ink, _MIN_BLUE_OR_GREEN_UM2)
    seeds = remove_small_components(is_blue_or_green_ink(density), _MIN_BLUE_OR_GREEN_UM2)
    seeds |= remove_small_components(is_black_ink(boosted) | is_red, _MIN_BLACK_OR_RED_UM2)
    if not (seeds.any() or is_thin_ink.any()):
        return seeds, seeds

    # Tissue under a stroke shows through it, or else lies on both of its sides.
    textured = erode_mask(seeds, 1) & (contrast > _MIN_TISSUE_CONTRAST)
    covers_tissue = (
        compute_local_fraction(textured, 6) > 0.4 * compute_local_fraction(seeds, 6) + 0.01
    )
    clean_tissue = tissue & ~dilate_mask(seeds, _MARGIN_CELLS + 1)
    covers_tissue |= close_mask(clean_tissue, _MAX_STROKE_RADIUS_CELLS)
    on_tissue = dilate_mask(seeds & covers_tissue, _MARGIN_CELLS - 1)
    on_tissue |= dilate_mask(is_thin_ink & ~dilate_mask(seeds, _MARGIN_CELLS), 1)
    # Unstained seeds elsewhere are unscanned area or a field stop.
    on_background = dilate_mask(seeds & tissue & ~covers_tissue, _MARGIN_CELLS)
    return on_tissue, on_background & ~on_tissue
