"""White balance for the quality checks. The networks always receive uncorrected pixels."""

from math import sqrt

import cv2
import numpy as np

from mitoguard.imaging.region import Floats, Pixels

_SAMPLE_COUNT = 40_000
_HIGHLIGHT_QUANTILE = 0.99
_WHITE_LEVEL = 243
# A scanner's calibrated white is at least this bright and this neutral, and is not corrected.
_MIN_CALIBRATED_LEVEL, _MAX_CALIBRATED_CHROMA = 215, 12
# The range of a microscope's lamp and exposure. Highlights outside it are not the light source.
_MIN_RED_LEVEL = 100
_BLUE_TO_RED_RANGE = (0.5, 1.3)
_RELATIVE_GREEN_RANGE = (0.6, 1.2)


def estimate_channel_gains(pixels: Pixels) -> Floats | None:
    """Return the RGB gains that make the light source white, or None if none are needed."""
    step = max(1, round(sqrt(pixels.size / 3 / _SAMPLE_COUNT)))
    colours = pixels[::step, ::step].reshape(-1, 3)
    # Both stains absorb green most, so the pixels with the most green are the least stained.
    highlights = colours[colours[:, 1] >= np.quantile(colours[:, 1], _HIGHLIGHT_QUANTILE)]
    red, green, blue = highlights.mean(axis=0)
    neutral_green = (red + blue) / 2
    if not (
        red >= _MIN_RED_LEVEL
        and _BLUE_TO_RED_RANGE[0] <= blue / red <= _BLUE_TO_RED_RANGE[1]
        and _RELATIVE_GREEN_RANGE[0] <= green / neutral_green <= _RELATIVE_GREEN_RANGE[1]
    ):
        return None
    # No lamp is magenta: a deficit of green is residual stain, in an image without background.
    white = np.array([red, max(green, neutral_green), blue])
    if white.min() >= _MIN_CALIBRATED_LEVEL and np.ptp(white) <= _MAX_CALIBRATED_CHROMA:
        return None
    return np.asarray(_WHITE_LEVEL / white)


def apply_channel_gains(pixels: Pixels, gains: Floats | None) -> Pixels:
    return pixels if gains is None else np.asarray(cv2.transform(pixels, np.diag(gains)))
