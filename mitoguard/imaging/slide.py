"""A whole-slide reader with windowed access."""

import os
import weakref
from bisect import bisect_right
from contextlib import ExitStack
from functools import cached_property
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Self

import numpy as np

from mitoguard.errors import ImageError
from mitoguard.imaging.base_reader import translate_read_errors
from mitoguard.imaging.mpp import resolve_mpp
from mitoguard.imaging.readers import ImageSource, hash_image_file, open_reader
from mitoguard.imaging.region import MppSource, Pixels, Region
from mitoguard.imaging.resampling import resize_pixels
from mitoguard.imaging.slide_files import (
    INDEX_EXTENSIONS,
    SLIDE_EXTENSIONS,
    SlideSignature,
    get_slide_signature,
    matches_extensions,
)

__all__ = ["MAX_GIGAPIXELS", "SLIDE_EXTENSIONS", "TARGET_READ_MPP", "Slide"]

MAX_GIGAPIXELS = 100
TARGET_READ_MPP = 0.27
_STRIP_PIXELS = 16e6


class Slide:
    """Positions are in level-0 pixels, from the corner that QuPath uses. Reads are thread-safe.

    `source` is a path, a DICOM directory, or a binary file, which is never written to disk.
    """

    def __init__(
        self, source: ImageSource, mpp: float | None = None, *, name: str | None = None
    ) -> None:
        self.path: Path | None = None
        self._content = b""
        if isinstance(source, str | os.PathLike):
            self.path = Path(source)
        else:
            source.seek(0)
            # A BytesIO shares its buffer with both of these, so a large upload is not copied.
            self._content = source.getvalue() if isinstance(source, BytesIO) else source.read()
        self.name: str = name or Path(self.path or str(getattr(source, "name", "slide"))).name
        if not self.path and matches_extensions(Path(self.name), INDEX_EXTENSIONS):
            raise ImageError(f"{self.name} needs the files beside it, so open it by its path.")
        with translate_read_errors(), ExitStack() as resources:
            file = self.path or resources.enter_context(BytesIO(self._content))
            self._reader = open_reader(file, resources)
            self.width_px, self.height_px = self._reader.size_px
            if not self._reader.is_tiled:
                self._reader.validate_decoded_size()
            if self.width_px * self.height_px > MAX_GIGAPIXELS * 1e9:
                raise ImageError(
                    f"The slide is {self.width_px:,} by {self.height_px:,} pixels, over the limit "
                    f"of {MAX_GIGAPIXELS} gigapixels."
                )
            self.mpp = resolve_mpp(mpp, self._reader.pixel_size)
            self._file_signature = self.path and get_slide_signature(self.path)
            self._finalizer = weakref.finalize(self, resources.pop_all().close)
        self.mpp_source: MppSource = "file" if mpp is None else "given"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Release the file. Garbage collection does so too."""
        self._finalizer()
        self._content = b""

    @cached_property
    def signature(self) -> SlideSignature:
        """A cache key: the state of all files when they were opened, or the content's hash."""
        content = self._content
        return self._file_signature or ((hash_image_file(BytesIO(content)), len(content), 0),)

    def get_level_mpp(self, coarsest_mpp: float) -> float:
        return self.mpp * self._reader.downsamples[self._select_level(coarsest_mpp)]

    def _select_level(self, coarsest_mpp: float) -> int:
        # The tolerance lets a level's own MPP select that level despite rounding errors.
        downsample = coarsest_mpp / self.mpp * (1 + 1e-9)
        return max(0, bisect_right(self._reader.downsamples, downsample) - 1)

    def read_region(
        self,
        left: int,
        top: int,
        width_px: int,
        height_px: int,
        coarsest_mpp: float = TARGET_READ_MPP,
    ) -> Region:
        """Read the coarsest level within `coarsest_mpp`. Unscanned area becomes background."""
        level, mpp = self._select_level(coarsest_mpp), self.get_level_mpp(coarsest_mpp)
        width, height = (max(1, round(n * self.mpp / mpp)) for n in (width_px, height_px))
        with translate_read_errors():
            pixels = self._reader.read_window(level, left, top, width, height)
        return Region(pixels, mpp, self.name, self.mpp_source)

    def read_thumbnail(self, max_side_px: int) -> Pixels:
        """Read in strips, since a slide may have no small level."""
        zoom = min(1, max_side_px / max(self.width_px, self.height_px))
        width, height = (max(1, round(n * zoom)) for n in (self.width_px, self.height_px))
        level_px = (
            self.width_px * self.height_px * (self.mpp / self.get_level_mpp(self.mpp / zoom)) ** 2
        )
        strips = []
        for rows in np.array_split(range(height), min(height, ceil(level_px / _STRIP_PIXELS))):
            top, bottom = (round(row * self.height_px / height) for row in (rows[0], rows[-1] + 1))
            strip = self.read_region(0, top, self.width_px, bottom - top, self.mpp / zoom)
            strips.append(resize_pixels(strip.pixels, width, len(rows)))
        return np.concatenate(strips)
