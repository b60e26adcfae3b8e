"""Display tiles of a slide, at every power-of-two reduction, read on demand."""

from threading import Lock

import cv2
import numpy as np

from mitoguard.errors import ImageError
from mitoguard.imaging.pyramid import encode_jpeg
from mitoguard.imaging.region import Pixels
from mitoguard.imaging.resampling import resize_pixels
from mitoguard.imaging.slide import Slide

SLIDE_TILE_PX = 512
_MAX_CACHED_TILES = 256
_MAX_READ_REDUCTION = 5  # A tile that would need a larger read is composed of four finer tiles.
_LEVEL_TOLERANCE = 1.02  # A scanner's levels are not exact powers of two.


class SlideTiles:
    """Level n has 1/2ⁿ of the slide's size, rounded down. The last level fits in one tile."""

    def __init__(self, slide: Slide) -> None:
        self._slide, self._lock, self.last_level = slide, Lock(), 0
        self._cache = dict[tuple[int, int, int], bytes]()  # The least recently used is first.
        while max(slide.width_px, slide.height_px) >> self.last_level > SLIDE_TILE_PX:
            self.last_level += 1

    def read_jpeg(self, level: int, column: int, row: int) -> bytes:
        if (
            not 0 <= level <= self.last_level
            or min(column, row) < 0
            or not all(self._get_size_px(level, column, row))
        ):
            raise ImageError(f"The slide has no tile at level {level}, column {column}, row {row}.")
        with self._lock:
            return self._read_cached(level, column, row)

    def _read_cached(self, level: int, column: int, row: int) -> bytes:
        key = level, column, row
        jpeg = self._cache.pop(key, None) or encode_jpeg(self._read_pixels(*key))
        self._cache[key] = jpeg
        if len(self._cache) > _MAX_CACHED_TILES:
            del self._cache[next(iter(self._cache))]
        return jpeg

    def _get_size_px(self, level: int, column: int, row: int) -> tuple[int, int]:
        width_px, height_px = (
            min(SLIDE_TILE_PX, max(0, max(1, length_px >> level) - index * SLIDE_TILE_PX))
            for length_px, index in ((self._slide.width_px, column), (self._slide.height_px, row))
        )
        return width_px, height_px

    def _read_pixels(self, level: int, column: int, row: int) -> Pixels:
        slide, size_px = self._slide, self._get_size_px(level, column, row)
        mpp = slide.mpp * 2**level * _LEVEL_TOLERANCE
        if mpp / slide.get_level_mpp(mpp) <= _MAX_READ_REDUCTION:
            box_px = (n << level for n in (column * SLIDE_TILE_PX, row * SLIDE_TILE_PX, *size_px))
            left, top, width_px, height_px = box_px
            pixels = slide.read_region(left, top, width_px, height_px, mpp).pixels
            return resize_pixels(pixels, *size_px)
        strips = [
            [
                np.frombuffer(self._read_cached(level - 1, child_column, child_row), np.uint8)
                for child_column in (2 * column, 2 * column + 1)
                if all(self._get_size_px(level - 1, child_column, child_row))
            ]
            for child_row in (2 * row, 2 * row + 1)
        ]
        decoded = [
            np.hstack([np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB)) for jpeg in strip])
            for strip in strips
            if strip
        ]
        return resize_pixels(np.vstack(decoded), *size_px)
