"""Converts an array, a PIL image or a file object to a source that the readers open."""

import os
from io import BytesIO, TextIOBase
from pathlib import Path
from typing import BinaryIO

import numpy as np
import tifffile
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from mitoguard.errors import ImageError, MissingScaleError
from mitoguard.imaging.base_reader import translate_read_errors
from mitoguard.imaging.pillow_reader import read_pillow_pixels
from mitoguard.imaging.readers import MAX_MEGAPIXELS, ImageSource
from mitoguard.notebook.arguments import make_argument_error

type ImageLike = ImageSource | Image.Image | ArrayLike

_EXPECTED = "a path, an RGB array, a PIL image, or a file opened in binary mode"


def convert_to_source(image: ImageLike, mpp: float | None) -> tuple[ImageSource, str]:
    """Return the source and its name. Pixels become a TIFF, so that they have a content hash."""
    if isinstance(image, str | os.PathLike):
        return image, os.fspath(image)
    if isinstance(image, bytes | bytearray):
        return BytesIO(image), "image"
    if hasattr(image, "read") and not isinstance(image, TextIOBase):
        return _copy_file(image), _get_file_name(image, "name")  # type: ignore[arg-type]
    if not (isinstance(image, Image.Image) or hasattr(image, "__array__")):
        raise make_argument_error("image", image, _EXPECTED)
    if mpp is None:  # A PIL image keeps its file's dpi when it is resized.
        raise MissingScaleError(
            "An array or a PIL image has no reliable scale. Pass mpp, in µm per pixel."
        )
    if isinstance(image, Image.Image):
        _validate_size(*image.size)
        with translate_read_errors():
            image.load()  # This applies a TIFF's orientation, which `copy` would not record.
            samples = read_pillow_pixels(image.copy())
    else:
        samples = _convert_array(np.asarray(image))
    file = BytesIO()
    extra_samples = ["unassalpha"] * (samples.shape[2] - 3)
    tifffile.imwrite(file, samples, photometric="rgb", extrasamples=extra_samples, metadata=None)
    return file, _get_file_name(image, "filename")


def _get_file_name(image: object, attribute: str) -> str:
    name = getattr(image, attribute, None)
    return Path(name).name if name and isinstance(name, str | Path) else "image"


def _copy_file(file: BinaryIO) -> BinaryIO:
    """The readers need to seek, which a download or a pipe cannot."""
    with translate_read_errors():
        return file if hasattr(file, "seekable") and file.seekable() else BytesIO(file.read())


def _validate_size(width_px: int, height_px: int) -> None:
    if not 0 < width_px * height_px <= MAX_MEGAPIXELS * 1e6:
        raise ImageError(
            f"image is {width_px:,} by {height_px:,} pixels, and must have from 1 pixel to "
            f"{MAX_MEGAPIXELS} megapixels."
        )


def _convert_array(array: NDArray[np.number]) -> NDArray[np.uint8]:
    if array.ndim == 3 and array.shape[0] in (3, 4) and array.shape[2] not in (3, 4):
        array = np.moveaxis(array, 0, 2)
    if array.ndim != 3 or array.shape[2] not in (3, 4) or array.dtype.kind not in "uif":
        raise ImageError(
            f"image is an array of {array.dtype} with the shape {array.shape}, and must be RGB or "
            "RGBA numbers with the shape (height, width, channels)."
        )
    _validate_size(array.shape[1], array.shape[0])
    if array.dtype == np.uint8:
        return np.asarray(array, np.uint8)
    minimum, maximum = float(array.min()), float(array.max())
    is_16_bit = array.dtype == np.uint16 and maximum > 255
    full_scale = 65535 if is_16_bit else 1 if array.dtype.kind == "f" and maximum <= 1 else 255
    if not 0 <= minimum <= maximum <= full_scale:
        raise ImageError(
            f"image has {array.dtype} values from {minimum:g} to {maximum:g}, and must have them "
            "from 0 to 1 or from 0 to 255. Pass the pixels before any normalisation."
        )
    return np.rint(array.astype(np.float32) * (255 / full_scale)).astype(np.uint8)
