"""Gives a result access to its image without holding its pixels. Each reader can be pickled."""

import os
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from mitoguard.errors import ImageError
from mitoguard.imaging.pyramid import encode_jpeg
from mitoguard.imaging.readers import ImageSource
from mitoguard.imaging.region import Pixels
from mitoguard.imaging.resampling import resize_pixels
from mitoguard.imaging.slide import Slide
from mitoguard.imaging.slide_files import SlideSignature, get_slide_signature
from mitoguard.notebook.views import ThumbnailReader

_STORED_PX = 2048


def make_thumbnail_reader(source: ImageSource, mpp: float) -> ThumbnailReader:
    """A path is read again on demand. Any other source is kept as a small JPEG."""
    if isinstance(source, str | os.PathLike):
        path = Path(source).absolute()
        return partial(_read_from_path, path, get_slide_signature(path), mpp)
    with Slide(source, mpp) as image:
        return partial(_decode_thumbnail, encode_jpeg(image.read_thumbnail(_STORED_PX)))


def _read_from_path(path: Path, signature: SlideSignature, mpp: float, max_side_px: int) -> Pixels:
    with Slide(path, mpp) as image:
        if image.signature != signature:
            raise ImageError(f"{path} has changed since it was counted. Count it again.")
        return image.read_thumbnail(max_side_px)


def _decode_thumbnail(jpeg: bytes, max_side_px: int) -> Pixels:
    pixels = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR_RGB))
    zoom = min(1, max_side_px / max(pixels.shape))
    return resize_pixels(pixels, *(max(1, round(side * zoom)) for side in pixels.shape[1::-1]))
