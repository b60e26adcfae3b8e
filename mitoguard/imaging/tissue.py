"""Segmentation of tissue from background."""

from dataclasses import dataclass

import cv2
import numpy as np

from mitoguard.imaging.illumination import apply_channel_gains, estimate_channel_gains
from mitoguard.imaging.region import Floats, Mask, Pixels, Region
from mitoguard.imaging.resampling import compute_size_at_mpp, reduce_pixels

MASK_MPP = 4.0
MIN_CHROMA = 10  # Background, dust, black borders and shadows are achromatic.
MAX_GREEN, MAX_PIGMENT_GREEN = 228, 185
CLOSING_UM = 28.0  # Clear cytoplasm and clefts up to this width belong to the tissue around them.


@dataclass(frozen=True)
class TissueMask:
    """A binary mask on a coarse grid that spans the whole region, and its area."""

    mask: Mask
    area_mm2: float

    def contains(self, fractions: Floats) -> Mask:
        """Test points, given as (x, y) fractions of the region's width and height."""
        columns, rows = (fractions * self.mask.shape[::-1]).astype(int).T
        return self.mask[rows, columns]


def is_stained(pixels: Pixels) -> Mask:
    red, green, blue = cv2.split(pixels)
    darkest = np.minimum(np.minimum(red, green), blue)
    chroma = np.maximum(np.maximum(red, green), blue) - darkest
    # A pale colour other than pink or purple is a colour cast. A dark one may be pigment.
    absorbs_green = (green <= MAX_PIGMENT_GREEN) | ((green == darkest) & (green <= MAX_GREEN))
    return np.asarray((chroma >= MIN_CHROMA) & absorbs_green)


def threshold_thumbnail(thumbnail: Pixels) -> Mask:
    """Return the tissue mask of a white-balanced image at `MASK_MPP`."""
    diameter_px = round(CLOSING_UM / MASK_MPP)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (diameter_px, diameter_px))
    return cv2.morphologyEx(is_stained(thumbnail).view(np.uint8), cv2.MORPH_CLOSE, disc) > 0


def segment_tissue(region: Region) -> TissueMask:
    """Return all stained area, artefacts included. `assess_quality` excludes them."""
    thumbnail = reduce_pixels(region.pixels, *compute_size_at_mpp(region, MASK_MPP))
    gains = estimate_channel_gains(region.pixels)
    mask = threshold_thumbnail(apply_channel_gains(thumbnail, gains))
    return TissueMask(mask, float(mask.mean()) * region.area_mm2)


def sample_windows(pixels: Pixels, mask: Mask, window_count: int, window_px: int) -> list[Pixels]:
    """Return up to `window_count` distinct square views, centred on seeded points of `mask`."""
    indices = np.flatnonzero(mask)
    if not len(indices):
        return []
    size_px = np.array(pixels.shape[:2])
    sampled = np.unravel_index(np.random.default_rng(0).choice(indices, window_count), mask.shape)
    corners = (np.column_stack(sampled) + 0.5) / mask.shape * size_px - window_px / 2
    corners = np.unique(corners.clip(0, (size_px - window_px).clip(0)).astype(int), axis=0)
    return [pixels[top : top + window_px, left : left + window_px] for top, left in corners]
