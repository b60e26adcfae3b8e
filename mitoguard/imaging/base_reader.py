"""The interface of the format readers, and the translation of their errors."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Lock

from PIL import Image, UnidentifiedImageError

from mitoguard.errors import ImageError, MitoGuardError
from mitoguard.imaging.mpp import PixelSize
from mitoguard.imaging.region import Pixels
from mitoguard.imaging.resampling import crop_with_padding
from mitoguard.utils.memory import require_memory, translate_memory_errors

MAX_MEGAPIXELS = 200
"""The limit of an image that is decoded whole."""
OVER_PIXEL_LIMIT = (
    f"over the limit of {MAX_MEGAPIXELS} megapixels. Export the region to count, or use "
    "`mitoguard slide` on a tiled file."
)
UNSUPPORTED_FORMAT = (
    "This is not a TIFF, PNG, JPEG, BMP or WebP image, nor a whole slide that OpenSlide reads."
)
_SMALL_IMAGE_BYTES, _NETWORK_BYTES = 100e6, 250e6


class ImageReader(ABC):
    """A reader parses the header when it is constructed, and returns opaque 8-bit sRGB."""

    downsamples: Sequence[float] = (1.0,)
    """The downsample of each pyramid level, in ascending order."""
    is_tiled = False
    """Whether `read_window` decodes only the window, and not the whole image."""
    peak_bytes_per_pixel = 4.5
    """The memory that decoding and then counting the whole image takes."""

    def __init__(self, size_px: tuple[int, int], pixel_size: PixelSize) -> None:
        self.size_px, self.pixel_size = size_px, pixel_size
        self._pixels: Pixels | None = None
        self._pixels_lock = Lock()

    @abstractmethod
    def read_image(self) -> Pixels:
        """Decode the whole image at full resolution."""

    def read_window(self, level: int, left: int, top: int, width_px: int, height_px: int) -> Pixels:
        """Thread-safe. `left` and `top` are in level-0 pixels, and the size in those of `level`."""
        with self._pixels_lock:
            if self._pixels is None:
                self.validate_free_memory()
                self._pixels = self.read_image()
        return crop_with_padding(self._pixels, left, top, width_px, height_px)

    def validate_decoded_size(self) -> None:
        width_px, height_px = self.size_px
        if width_px * height_px > MAX_MEGAPIXELS * 1e6:
            raise ImageError(
                f"The image is {width_px:,} by {height_px:,} pixels, {OVER_PIXEL_LIMIT}"
            )

    def validate_free_memory(self) -> None:
        if (
            image_bytes := math.prod(self.size_px) * self.peak_bytes_per_pixel
        ) > _SMALL_IMAGE_BYTES:
            require_memory(image_bytes + _NETWORK_BYTES)


@contextmanager
def translate_read_errors() -> Iterator[None]:
    """Convert any exception in the block to a `MitoGuardError` that names the cause."""
    try:
        with translate_memory_errors():
            yield
    except MitoGuardError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise ImageError(f"The image is {OVER_PIXEL_LIMIT}") from error
    except UnidentifiedImageError as error:
        raise ImageError(UNSUPPORTED_FORMAT) from error
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError, PermissionError) as error:
        raise ImageError(f"The file cannot be opened: {error.strerror}.") from error
    except Exception as error:  # Each codec reports damage with a type of its own.
        raise ImageError(f"The image is damaged or incomplete ({error}).") from error
