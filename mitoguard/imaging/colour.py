"""Conversion of decoded samples to opaque 8-bit sRGB."""

from functools import lru_cache
from io import BytesIO

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from mitoguard.errors import ImageError
from mitoguard.imaging.region import BACKGROUND_LEVEL, Pixels
from mitoguard.imaging.stain import GREYSCALE_MESSAGE

_TRANSFORM_STRIP_PIXELS = 2**17


def decode_pillow_image(image: Image.Image) -> Pixels:
    """Return RGB or RGBA samples for any of Pillow's colour modes."""
    if Image.getmodebase(image.mode) == "L" and image.mode not in ("P", "PA"):
        raise ImageError(GREYSCALE_MESSAGE)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode == "CMYK" and (profile := image.info.pop("icc_profile", None)):
        transform = _build_srgb_transform(profile, "CMYK")
        image = transform.apply(image) if transform else image
    return np.asarray(image if image.mode == mode else image.convert(mode))


def convert_to_rgb(samples: NDArray[np.integer | np.floating], icc_profile: bytes | None) -> Pixels:
    """Convert 8- or 16-bit RGB or RGBA `samples`, compositing alpha over the background."""
    if samples.ndim != 3:
        raise ImageError(GREYSCALE_MESSAGE)
    if samples.shape[2] not in (3, 4):
        raise ImageError(f"The image has {samples.shape[2]} channels, and H&E has three.")
    if samples.dtype == np.uint16:
        samples = cv2.convertScaleAbs(samples, alpha=1 / 257)
    if samples.dtype != np.uint8:
        raise ImageError(f"Pixels stored as {samples.dtype} are not supported. Use 8 or 16 bits.")
    pixels: Pixels = np.ascontiguousarray(samples, dtype=np.uint8)
    alpha = None
    if pixels.shape[2] == 4:
        alpha, pixels = pixels[..., 3], np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB))
    if icc_profile and (transform := _build_srgb_transform(icc_profile, "RGB")):
        pixels = _apply_transform(pixels, transform)
    if alpha is not None and alpha.min() < 255:
        background = Image.new("RGB", alpha.shape[::-1], (BACKGROUND_LEVEL,) * 3)
        background.paste(Image.fromarray(pixels), mask=Image.fromarray(alpha))
        pixels = np.array(background)
    return pixels


@lru_cache(maxsize=8)
def _build_srgb_transform(icc_profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """Return None if the pixels are sRGB already."""
    try:
        source_profile = ImageCms.ImageCmsProfile(BytesIO(icc_profile))
        if mode == "RGB" and ImageCms.getProfileDescription(source_profile).startswith("sRGB"):
            return None
        return ImageCms.buildTransform(source_profile, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, ImageCms.PyCMSError) as error:
        raise ImageError(
            f"The file's ICC colour profile is damaged, or is not for {mode} ({error})."
        ) from error


def _apply_transform(pixels: Pixels, transform: ImageCms.ImageCmsTransform) -> Pixels:
    """Convert in strips, so that Pillow's three temporary copies stay in the CPU cache."""
    output = np.empty_like(pixels)
    row_count = max(1, _TRANSFORM_STRIP_PIXELS // pixels.shape[1])
    for top in range(0, len(pixels), row_count):
        strip = Image.fromarray(pixels[top : top + row_count])
        output[top : top + row_count] = np.asarray(transform.apply(strip))
    return output
