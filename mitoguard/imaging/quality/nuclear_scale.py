"""Detection of an MPP that is wrong by a factor of 2, from the apparent size of nuclei.

The diameter of segmented nuclei is too noisy a measure: chromatin clumps and merged nuclei span
more than a factor of 2. Instead, a small convolutional network scores windows of tissue.
`benchmarks/train_scale_network.py` trains it.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mitoguard.imaging.region import Floats, Pixels, compute_optical_density

type Weights = dict[str, Floats]

WINDOW_MPP, WINDOW_PX, WINDOW_COUNT = 0.5, 64, 32
MIN_AREA_MM2 = 0.012
WEIGHTS_PATH = Path(__file__).with_name("scale_network.npz")
STRIDES = (2, 2, 2, 1, 1)
_MIN_CONTRAST, _MIN_TEXTURED_WINDOWS = 0.04, 12


def score_scale_errors(windows: Sequence[Pixels]) -> Floats | None:
    """Return scores that are positive if the MPP is (too high, too low), or None if undecidable."""
    weights = _load_weights()
    log_odds = compute_mean_log_odds(windows, weights)
    return None if log_odds is None else log_odds - weights["thresholds"]


def compute_mean_log_odds(windows: Sequence[Pixels], weights: Weights) -> Floats | None:
    """Average over the windows that have texture. Return None if there are too few."""
    normalised = map(normalise_window, windows)
    textured = [density for density, contrast in normalised if contrast > _MIN_CONTRAST]
    if len(textured) < _MIN_TEXTURED_WINDOWS:
        return None
    return np.asarray(run_network(np.stack(textured), weights).mean(axis=0))


def normalise_window(window: Pixels) -> tuple[Floats, float]:
    """Return the optical density, independent of light and stain strength, and its contrast."""
    density = compute_optical_density(window)
    density = np.asarray(cv2.subtract(density, np.array(cv2.mean(density))))
    contrast = cv2.norm(density, cv2.NORM_L1) / density.size
    return density / (contrast + 0.02), contrast


def run_network(activations: Floats, weights: Weights) -> Floats:
    """Return each window's log odds. The network is too small to repay OpenVINO's compile time."""
    for index, stride in enumerate(STRIDES):
        kernel = weights[f"kernel_{index}"]  # Height, width, input channel, output channel.
        patches = sliding_window_view(activations, kernel.shape[:3], axis=(1, 2, 3))
        patches = patches[:, ::stride, ::stride, 0]
        # One product per image row. A larger one starts BLAS threads, which slow OpenVINO's.
        activations = patches.reshape(*patches.shape[:3], -1) @ kernel.reshape(-1, kernel.shape[3])
        activations = np.maximum(activations + weights[f"bias_{index}"], 0)
    return np.asarray(activations.mean(axis=(1, 2)) @ weights["head_kernel"] + weights["head_bias"])


@cache
def _load_weights() -> Weights:
    with np.load(WEIGHTS_PATH) as arrays:
        return dict(arrays)
