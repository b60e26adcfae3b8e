"""Binary morphology on the coarse grid that the artefact detectors share."""

import cv2
import numpy as np

from mitoguard.imaging.region import Floats, Mask

GRID_UM = 8.0


def dilate_mask(mask: Mask, radius: int) -> Mask:
    return cv2.dilate(mask.view(np.uint8), np.ones((2 * radius + 1,) * 2, np.uint8)) > 0


def erode_mask(mask: Mask, radius: int) -> Mask:
    return ~dilate_mask(~mask, radius)


def close_mask(mask: Mask, radius: int) -> Mask:
    """Fill gaps of up to `2 * radius` cells, except between the mask and the image's edge."""
    closed = erode_mask(dilate_mask(np.pad(mask, radius), radius), radius)
    return closed[radius:-radius, radius:-radius]


def compute_local_fraction(mask: Mask, radius: int) -> Floats:
    return np.asarray(cv2.blur(mask.astype(np.float32), (2 * radius + 1,) * 2))


def remove_small_components(mask: Mask, min_area_um2: float) -> Mask:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    is_large = stats[:, cv2.CC_STAT_AREA] * GRID_UM**2 >= min_area_um2
    return np.asarray(mask & is_large[np.asarray(labels, np.int32)])
