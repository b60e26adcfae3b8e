"""A model bundle with one network that makes a prediction for every pixel."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import PositiveFloat

from mitoguard.imaging.region import Floats, Mask, Pixels, Region
from mitoguard.imaging.resampling import resample_to_mpp
from mitoguard.inference.manifest import BaseManifest, read_verified_manifest
from mitoguard.inference.network import Network
from mitoguard.inference.tiling import run_tiled_inference
from mitoguard.utils.progress import ProgressCallback, ignore_progress

NETWORK_NAME = "network"
NUCLEUS_CLASSES = ("tumour", "lymphocyte", "other")
TISSUE_CLASSES = ("white_background", "stroma", "blood_vessel", "tumor", "epidermis", "necrosis")
"""PUMA's classes, in its order and spelling."""
CHANNELS = {"nuclei": ("inside", "depth", *NUCLEUS_CLASSES), "tissue": TISSUE_CLASSES}
"""The output channels by task, each from 0 to 1. Depth is 0 at a nucleus's boundary."""


class SegmenterManifest(BaseManifest):
    task: Literal["nuclei", "tissue"]
    mpp: PositiveFloat
    runtime: Literal["openvino", "torch"]


def read_segmenter_manifest(directory: Path, tasks: Sequence[str]) -> SegmenterManifest:
    return read_verified_manifest(directory, SegmenterManifest, tasks)


@dataclass(frozen=True)
class Segmenter:
    network: Network
    manifest: SegmenterManifest

    def predict_maps(
        self,
        region: Region,
        tissue_mask: Mask | None = None,
        progress: ProgressCallback = ignore_progress,
    ) -> Pixels:
        """Return the network's outputs at its own MPP, quantised to uint8 to save memory."""

        def run_network(batches: Iterable[Pixels]) -> Iterator[Floats]:
            return (255 * output + 0.5 for output in self.network(batches))

        resampled = resample_to_mpp(region, self.manifest.mpp)
        maps = np.zeros((*resampled.pixels.shape[:2], len(CHANNELS[self.manifest.task])), np.uint8)
        run_tiled_inference(resampled, run_network, maps, 1, tissue_mask, progress)
        return maps
