"""Decoded images on disk, so that sampling needs neither decoding nor the data set in memory."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.imaging.region import Pixels, Region
from mitoguard.imaging.resampling import resample_to_mpp
from mitoguard.utils.paths import write_atomically

# Pages stay resident while they are mapped, so a larger file is mapped again for each read.
MAX_MAPPED_BYTES = 3e9


class PixelStore:
    """The regions' pixels, at `mpp` or else at their own scale, mapped from one file."""

    def __init__(self, regions: Sequence[LabelledRegion], path: Path, mpp: float | None) -> None:
        self.regions = regions
        self.mpps = [mpp or region.mpp for region in regions]
        self.finest_mpp = min(self.mpps)
        shapes_path = path.with_suffix(".shapes.npy")
        if not shapes_path.exists():
            shapes = []
            with path.open("wb") as file:
                for labelled in regions:
                    region = labelled.read_region()
                    pixels = (resample_to_mpp(region, mpp) if mpp else region).pixels
                    file.write(pixels.tobytes())
                    shapes.append(pixels.shape)
            with write_atomically(shapes_path) as partial:
                np.save(partial, shapes)
        self.shapes = np.load(shapes_path)
        self.starts = np.concatenate([[0], np.cumsum(self.shapes.prod(axis=1))])
        self._path = path
        self._mapped: Pixels | None = None
        if self.starts[-1] <= MAX_MAPPED_BYTES:
            self._mapped = self.map_pixels()

    def map_pixels(self) -> Pixels:
        """Return all regions' bytes as one flat array. It is writable only because torch asks."""
        if self._mapped is not None:
            return self._mapped
        return np.asarray(np.memmap(self._path, np.uint8, mode="r+"))

    def __getitem__(self, index: int) -> Region:
        flat = self.map_pixels()[self.starts[index] : self.starts[index + 1]]
        return Region(flat.reshape(self.shapes[index]), self.mpps[index])
