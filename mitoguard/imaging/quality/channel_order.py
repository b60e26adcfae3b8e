"""Detection of swapped red and blue channels.

Haematoxylin absorbs more red than blue, and eosin does not. The cues are measured on local
differences of optical density, which the light source does not affect.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from mitoguard.imaging.region import Pixels, compute_optical_density
from mitoguard.imaging.resampling import reduce_pixels

WINDOW_PX, WINDOW_COUNT = 128, 28
MIN_AREA_MM2 = 0.03
_MIN_NUCLEAR_CONTRAST, _NUCLEAR_QUANTILE, _MIN_NUCLEAR_SAMPLES = 0.05, 0.88, 500
_HUE_WEIGHT, _MIN_EVIDENCE = 0.7, 0.1
_MAX_HUE, _MAX_BLUE_TO_GREEN = 0.65, 0.94


def score_channel_swap(windows: Sequence[Pixels]) -> float | None:
    """Return a score that is positive for a swap, or None if there are too few nuclei.

    `windows` are equally sized, and at 0.5 µm per pixel.
    """
    stack = np.concatenate(windows)
    density = compute_optical_density(reduce_pixels(stack, stack.shape[1] // 4, len(stack) // 4))
    contrast = (density - cv2.blur(density, (7, 7))).reshape(-1, 3)
    red, green, blue = contrast.T
    darkness = red + blue
    is_nuclear = darkness > max(_MIN_NUCLEAR_CONTRAST, np.quantile(darkness, _NUCLEAR_QUANTILE))
    if is_nuclear.sum() < _MIN_NUCLEAR_SAMPLES:
        return None
    hue, upper_hue = np.quantile((blue - red)[is_nuclear] / darkness[is_nuclear], [0.5, 0.85])
    # Red separates the two stains, so it has the most variance that green does not explain.
    covariance = np.cov(contrast.T) + 1e-5 * np.eye(3)
    residuals = covariance.diagonal() - covariance[1] ** 2 / covariance[1, 1]
    evidence = np.log(residuals[2] / residuals[0]) / 4 + _HUE_WEIGHT * hue
    # Brown pigment and erythrocytes give the same evidence. Pigment absorbs more blue relative to
    # green than swapped haematoxylin does, and erythrocytes more blue relative to red.
    blue_to_green = np.quantile(blue[is_nuclear] / green[is_nuclear].clip(0.01), 0.8)
    # Both limits are stricter in tissue that is pink overall, since swapped eosin is violet.
    colours = density.reshape(-1, 3)[::4]
    mean_red, _, mean_blue = colours.mean(axis=0) - np.quantile(colours, 0.005, axis=0) + 0.02
    pinkness = (mean_blue - mean_red) / (mean_blue + mean_red)
    pigment_margin = _MAX_BLUE_TO_GREEN + 0.65 * hue - 0.5 * pinkness - blue_to_green
    blood_margin = _MAX_HUE - 0.6 * pinkness - upper_hue
    return float(min(evidence - _MIN_EVIDENCE, pigment_margin, blood_margin))
