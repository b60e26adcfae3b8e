"""A JPEG tile pyramid for display, about a tenth of the decoded image's size."""

from base64 import b64encode
from dataclasses import dataclass
from itertools import count, product
from typing import Self

import cv2
import numpy as np

from mitoguard.imaging.region import BACKGROUND_LEVEL, Pixels
from mitoguard.imaging.resampling import resize_pixels

TILE_PX = 1024
_JPEG_QUALITY = [cv2.IMWRITE_JPEG_QUALITY, 85]


def encode_jpeg(pixels: Pixels) -> bytes:
    return cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), _JPEG_QUALITY)[1].tobytes()


def encode_data_url(pixels: Pixels) -> str:
    return f"data:image/jpeg;base64,{b64encode(encode_jpeg(pixels)).decode()}"


@dataclass(frozen=True)
class Tile:
    level: int
    left: int
    top: int
    jpeg: bytes


@dataclass(frozen=True)
class Pyramid:
    """`sizes_px` has each level's width and height. The last tile covers the whole image."""

    sizes_px: list[tuple[int, int]]
    tiles: list[Tile]

    @classmethod
    def from_pixels(cls, pixels: Pixels) -> Self:
        sizes_px, tiles = [], []
        for level in count():
            height, width = pixels.shape[:2]
            sizes_px.append((width, height))
            tiles += [
                Tile(
                    level,
                    left,
                    top,
                    encode_jpeg(pixels[top : top + TILE_PX, left : left + TILE_PX]),
                )
                for top, left in product(range(0, height, TILE_PX), range(0, width, TILE_PX))
            ]
            if max(width, height) <= TILE_PX:
                break
            # An odd row or column would take OpenCV off its fast path for halving.
            even = pixels[: max(1, height // 2 * 2), : max(1, width // 2 * 2)]
            pixels = resize_pixels(even, max(1, width // 2), max(1, height // 2))
        return cls(sizes_px, tiles)

    def read_window(
        self, left: int, top: int, width_px: int, height_px: int, level: int = 0
    ) -> Pixels:
        pixels = np.full((height_px, width_px, 3), BACKGROUND_LEVEL, np.uint8)
        for tile in self.tiles:
            x, y = tile.left - left, tile.top - top
            if tile.level == level and -TILE_PX < x < width_px and -TILE_PX < y < height_px:
                decoded = cv2.imdecode(np.frombuffer(tile.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)
                part = np.asarray(decoded)[max(0, -y) : height_px - y, max(0, -x) : width_px - x]
                pixels[max(0, y) :, max(0, x) :][: part.shape[0], : part.shape[1]] = part
        return pixels

    def read_thumbnail(self, max_side_px: int) -> Pixels:
        """Return the finest level whose longer side is at most `max_side_px`."""
        fitting_levels = (n for n, size in enumerate(self.sizes_px) if max(size) <= max_side_px)
        level = next(fitting_levels, len(self.sizes_px) - 1)
        return self.read_window(0, 0, *self.sizes_px[level], level)
