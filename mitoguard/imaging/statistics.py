"""Interpretable statistics of an image's stain and sharpness, for detecting distribution shift."""

import cv2
import numpy as np

from mitoguard.imaging.region import Region, compute_optical_density
from mitoguard.imaging.tissue import TissueMask, sample_windows

type ImageStatistics = dict[str, float]

# The descriptions of a low outlier and a high outlier. The keys are stored in model bundles.
OUTLIER_DESCRIPTIONS = {
    "stain_strength": ("the stain is paler", "the stain is darker"),
    "haematoxylin_share": ("the stain is pinker", "the stain is bluer"),
    "yellowing": ("the colours are more violet", "the colours are browner or greyer"),
    "sharpness": ("the image is blurrier", "the image is grainier or more sharpened"),
}
_WINDOW_COUNT, _WINDOW_PX = 36, 96


def compute_image_statistics(region: Region, tissue: TissueMask) -> ImageStatistics:
    """Return medians over windows of tissue. Sharpness is comparable only at equal MPP."""
    rows = []
    for window in sample_windows(region.pixels, tissue.mask, _WINDOW_COUNT, _WINDOW_PX):
        density = compute_optical_density(window)
        red, green, blue = np.array(cv2.mean(density)[:3]) + 1e-3
        channel = cv2.extractChannel(density, 1)
        fine, coarse = (cv2.GaussianBlur(channel, (0, 0), sigma) for sigma in (1, 3))
        fine_std, coarse_std = (
            cv2.meanStdDev(band)[1].item() for band in (channel - fine, fine - coarse)
        )
        sharpness = fine_std / (coarse_std + 1e-4)
        rows.append(((red + green + blue) / 3, red / green, blue / green, sharpness))
    if not rows:
        return {}
    return dict(zip(OUTLIER_DESCRIPTIONS, np.median(rows, axis=0).round(4).tolist(), strict=True))
