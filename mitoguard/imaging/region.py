"""The image type that every later stage works on."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray

type Pixels = NDArray[np.uint8]
type Floats = NDArray[np.floating]
type Mask = NDArray[np.bool_]
type MppSource = Literal["file", "given"]

BACKGROUND_LEVEL = 240
"""The grey level of background: beyond an image's edge, and under transparency."""

_OPTICAL_DENSITY_TABLE = -np.log((np.arange(256, dtype=np.float32) + 4) / 259)


def compute_optical_density(pixels: Pixels) -> Floats:
    """Return each channel's absorbance, in which stains are additive."""
    return np.asarray(cv2.LUT(pixels, _OPTICAL_DENSITY_TABLE))


@dataclass(frozen=True)
class Region:
    """RGB pixels, shaped (height, width, 3), and their size in µm.

    Coordinates are continuous: the top-left pixel covers 0 to 1 on both axes.
    """

    pixels: Pixels
    mpp: float
    name: str = ""
    mpp_source: MppSource = "given"

    @property
    def width_px(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height_px(self) -> int:
        return len(self.pixels)

    @property
    def area_mm2(self) -> float:
        """The area of the whole rectangle, background included."""
        return self.width_px * self.height_px * self.mpp**2 / 1e6
