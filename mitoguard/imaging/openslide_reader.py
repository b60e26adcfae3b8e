"""The reader of the scanner formats that need OpenSlide."""

from pathlib import Path
from threading import Lock

import numpy as np
import openslide

from mitoguard.imaging.base_reader import ImageReader
from mitoguard.imaging.colour import convert_to_rgb
from mitoguard.imaging.region import Pixels
from mitoguard.imaging.scanner_tiles import validate_scanner_tiles

_MIN_PREVIEW_DOWNSAMPLE = 3  # Previews do not wait for the validation, which reads the whole file.
_STRIP_PIXELS = 2**20  # OpenSlide's RGBA is copied three times, so strips stay in the CPU cache.


class OpenSlideReader(ImageReader):
    """The image is cropped to the slide's bounds, as in QuPath, so that coordinates agree."""

    is_tiled = True

    def __init__(self, slide: openslide.OpenSlide, path: Path) -> None:
        self._path, self._is_validated, self._validation_lock = path, False, Lock()
        self._slide, properties = slide, slide.properties
        bounds = [
            properties.get(f"openslide.bounds-{key}") for key in ("x", "y", "width", "height")
        ]
        box = [int(value) for value in bounds if value]
        self._left, self._top, width_px, height_px = (
            box if len(box) == 4 else (0, 0, *slide.dimensions)
        )
        width_um, height_um = (float(properties.get(f"openslide.mpp-{axis}", 0)) for axis in "xy")
        super().__init__((width_px, height_px), (width_um, height_um))
        self.downsamples = slide.level_downsamples
        self._icc_profile = profile.tobytes() if (profile := slide.color_profile) else None

    def read_image(self) -> Pixels:
        return self.read_window(0, 0, 0, *self.size_px)

    def read_window(self, level: int, left: int, top: int, width_px: int, height_px: int) -> Pixels:
        if self.downsamples[level] < _MIN_PREVIEW_DOWNSAMPLE:
            self._validate_tiles()
        pixels = np.empty((height_px, width_px, 3), np.uint8)
        # A strip of a reduced level may not start at a whole level-0 pixel.
        row_count = height_px if level else max(1, _STRIP_PIXELS // width_px)
        for row in range(0, height_px, row_count):
            strip = pixels[row : row + row_count]
            corner_px = (self._left + left, self._top + top + row)
            image = self._slide.read_region(corner_px, level, (width_px, len(strip)))
            strip[:] = convert_to_rgb(np.asarray(image), self._icc_profile)
        return pixels

    def _validate_tiles(self) -> None:
        with self._validation_lock:
            if not self._is_validated:
                validate_scanner_tiles(self._path, self._slide.properties["openslide.vendor"])
                self._is_validated = True
