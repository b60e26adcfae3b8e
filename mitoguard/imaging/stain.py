"""Rejection of images that are not H&E, whose count would be meaningless."""

import cv2
import numpy as np
from cv2.typing import MatLike

from mitoguard.errors import ImageError
from mitoguard.imaging.illumination import apply_channel_gains, estimate_channel_gains
from mitoguard.imaging.quality.grid import dilate_mask
from mitoguard.imaging.quality.ink import is_black_ink, is_blue_or_green_ink
from mitoguard.imaging.region import Mask, Pixels, compute_optical_density
from mitoguard.imaging.resampling import resize_pixels
from mitoguard.imaging.tissue import is_stained

GREYSCALE_MESSAGE = "The image is greyscale. Counting needs an H&E image in colour."
_DARK_FIELD_MESSAGE = (
    "The image is not H&E: it is dark, like fluorescence. If it holds 8- or 12-bit values in a "
    "16-bit file, save it again as 8-bit RGB."
)
_COLOUR_MESSAGE = (
    "The image is not H&E: its colours are not pink and purple. "
    "Other stains, such as DAB, and photographs cannot be counted."
)
_SAMPLE_PX = 768
_BLACK_LEVEL = 12  # Scanners fill unscanned area with black.
# Each limit lies outside the range of the H&E images that the model was trained on.
_MIN_BRIGHTEST_CHANNEL, _MIN_DARKEST_CHANNEL = 70, 14
_MIN_HIGHLIGHT_LEVEL, _MIN_SHADOW_LEVEL = 25, 40
_MIN_PURPLE_OR_PINK_FRACTION, _MIN_PINK_FRACTION = 0.55, 0.06
_MAX_BLUE_TO_GREEN, _MAX_BROWN_FRACTION = 0.72, 0.05
_MAX_ROUGHNESS = 0.8
_MIN_STAINED_FRACTION = 0.002
_INK_WINDOW_PX, _MIN_TISSUE_TO_INK = 15, 0.15
_MIN_TEXTURE, _MIN_GREEN_BESIDE_INK, _MIN_PURPLE_OR_PINK_BESIDE_INK = 12, 50, 0.9


def validate_h_and_e(pixels: Pixels) -> None:
    """Raise ImageError unless `pixels` is H&E, as it is or white-balanced. Background passes."""
    step = max(1, max(pixels.shape) // _SAMPLE_PX)
    sample = np.ascontiguousarray(pixels[::step, ::step])
    red, green, blue = cv2.split(sample)
    if max(cv2.absdiff(red, green).max(), cv2.absdiff(blue, green).max()) <= 2 and green.std() > 10:
        raise ImageError(GREYSCALE_MESSAGE)
    message = _describe_stain_error(sample)
    if message and (gains := estimate_channel_gains(sample)) is not None:
        message = message if _describe_stain_error(apply_channel_gains(sample, gains)) else None
    if message != _DARK_FIELD_MESSAGE and _is_noise(pixels[:: 8 * step, :, 1]):
        message = "The image is not H&E: it looks like noise."
    if message:
        raise ImageError(message)


def _describe_stain_error(sample: Pixels) -> str | None:
    red, green, blue = cv2.split(sample)
    brightest, darkest = cv2.max(cv2.max(red, green), blue), cv2.min(cv2.min(red, green), blue)
    smooth = resize_pixels(sample, *(max(1, length // 4) for length in sample.shape[1::-1]))
    stained, is_lit = is_stained(smooth), brightest > _BLACK_LEVEL
    if not is_lit.any() or _is_dark_field(brightest[is_lit], darkest[is_lit]):
        message = _DARK_FIELD_MESSAGE
    elif stained.mean() < _MIN_STAINED_FRACTION or _has_h_and_e_colours(
        smooth[stained], _MIN_PURPLE_OR_PINK_FRACTION
    ):
        return None
    else:
        message = _COLOUR_MESSAGE
    return None if _is_h_and_e_beside_ink(sample, smooth, stained) else message


def _is_h_and_e_beside_ink(sample: Pixels, smooth: Pixels, stained: Mask) -> bool:
    """A pen stroke can outweigh the tissue, which must then be textured and brightly lit H&E."""
    highlights = np.asarray(cv2.dilate(sample, np.ones((_INK_WINDOW_PX,) * 2, np.uint8)), np.uint8)
    density = compute_optical_density(resize_pixels(highlights, *stained.shape[::-1]))
    is_ink = is_blue_or_green_ink(density) | is_black_ink(density)
    tissue = stained & ~dilate_mask(is_ink, _INK_WINDOW_PX // 4)
    if not is_ink.any() or tissue.sum() <= _MIN_TISSUE_TO_INK * is_ink.sum():
        return False
    texture = np.abs(cv2.Laplacian(cv2.extractChannel(smooth, 1), cv2.CV_16S))
    return bool(
        np.median(texture[tissue]) >= _MIN_TEXTURE
        and np.median(smooth[tissue, 1]) >= _MIN_GREEN_BESIDE_INK
        and _has_h_and_e_colours(smooth[tissue], _MIN_PURPLE_OR_PINK_BESIDE_INK)
    )


def _has_h_and_e_colours(colours: Pixels, min_purple_or_pink_fraction: float) -> bool:
    """Both stains absorb green most, and eosin far more than it absorbs red."""
    red, green, blue = colours.astype(int).T
    return bool(
        np.mean((green <= red + 3) & (green <= blue + 3)) >= min_purple_or_pink_fraction
        and np.mean((red > green + 12) & (blue > green + 3)) >= _MIN_PINK_FRACTION
        and not _is_dab_stained(colours)
    )


def _is_dark_field(channel_maxima: MatLike, channel_minima: MatLike) -> bool:
    """Return whether per-pixel channel extrema indicate emitted rather than transmitted light."""
    if np.median(channel_maxima) < _MIN_BRIGHTEST_CHANNEL:
        return True
    if np.median(channel_minima) >= _MIN_DARKEST_CHANNEL:
        return False
    # Dense H&E can absorb all green in most pixels. Unlike fluorescence, it still transmits every
    # channel in its highlights, and it has no near-black background.
    return bool(
        np.percentile(channel_minima, 95) < _MIN_HIGHLIGHT_LEVEL
        or np.percentile(channel_maxima, 10) < _MIN_SHADOW_LEVEL
    )


def _is_dab_stained(colours: Pixels) -> bool:
    """DAB over haematoxylin can be purple. Unlike pigment, it raises blue absorbance everywhere."""
    (red, green, blue), density = colours.astype(int).T, compute_optical_density(colours)
    min_blue_to_green = np.percentile(density[:, 2] / density[:, 1], 10)
    return bool(
        min_blue_to_green > _MAX_BLUE_TO_GREEN
        and np.mean((red > green + 8) & (green > blue + 3)) > _MAX_BROWN_FRACTION
    )


def _is_noise(rows: Pixels, distance_px: int = 16) -> bool:
    """In tissue, neighbouring pixels are far more alike than distant ones."""
    if rows.shape[1] < 2 * distance_px:
        return False
    levels = rows.astype(np.int16)
    near, far = (np.abs(levels[:, n:] - levels[:, :-n]).mean() for n in (1, distance_px))
    return bool(far > 10 and near > _MAX_ROUGHNESS * far)
