"""The reader of PNG, JPEG, BMP and WebP files."""

from typing import BinaryIO

from PIL import ExifTags, Image, ImageOps

from mitoguard.errors import ImageError
from mitoguard.imaging.base_reader import MAX_MEGAPIXELS, ImageReader
from mitoguard.imaging.codestreams import validate_jpeg
from mitoguard.imaging.colour import convert_to_rgb, decode_pillow_image
from mitoguard.imaging.mpp import read_pillow_pixel_size
from mitoguard.imaging.region import Pixels

TRANSPOSED_ORIENTATIONS = (5, 6, 7, 8)
_FORMATS = ("PNG", "JPEG", "BMP", "WEBP")

# Pillow's process-wide default is below MAX_MEGAPIXELS. A higher limit set by the caller stays.
if Image.MAX_IMAGE_PIXELS is not None:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_MEGAPIXELS * 10**6)


class PillowReader(ImageReader):
    peak_bytes_per_pixel = 7.0  # Pillow holds four bytes a pixel while they are copied.

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        with Image.open(file, formats=_FORMATS) as image:
            self._is_jpeg = image.format in ("JPEG", "MPO")
            # The further frames of a camera's JPEG are previews.
            if not self._is_jpeg and (frame_count := getattr(image, "n_frames", 1)) > 1:
                raise ImageError(
                    f"The file holds a stack of images ({frame_count} frames). Save one by itself."
                )
            width_px, height_px = image.size
            exif = image.getexif() if "exif" in image.info else Image.Exif()
            if exif.get(ExifTags.Base.Orientation) in TRANSPOSED_ORIENTATIONS:
                width_px, height_px = height_px, width_px
            super().__init__((width_px, height_px), read_pillow_pixel_size(image))

    def read_image(self) -> Pixels:
        if self._is_jpeg:
            self._file.seek(0)
            validate_jpeg(self._file.read())
        with Image.open(self._file, formats=_FORMATS) as image:
            return read_pillow_pixels(image)


def read_pillow_pixels(image: Image.Image) -> Pixels:
    ImageOps.exif_transpose(image, in_place=True)
    samples = decode_pillow_image(image)
    return convert_to_rgb(samples, image.info.get("icc_profile"))
