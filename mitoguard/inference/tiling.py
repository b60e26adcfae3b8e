"""Run a network over a region of any size, tile by tile."""

from itertools import product
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mitoguard.imaging.region import Mask, Region
from mitoguard.imaging.resampling import crop_with_padding
from mitoguard.inference.network import Network
from mitoguard.utils.progress import ProgressCallback

ALIGN_PX = 32  # The networks' largest stride. Tiles aligned to it share one output grid.
MARGIN_PX = 32  # Context around a tile's core. Outputs for the margin are discarded.
MAX_CORE_PX = 576


def run_tiled_inference(
    region: Region,
    network: Network,
    grid: NDArray[Any],
    stride_px: int,
    tissue_mask: Mask | None,
    progress: ProgressCallback,
) -> None:
    """Fill `grid`, which has one cell per `stride_px` pixels, wherever there is tissue.

    Each grid cell comes from exactly one tile's core, so tile borders lose and duplicate nothing.
    """
    core_width, core_height = _compute_core_px(region.width_px), _compute_core_px(region.height_px)
    origins = list(
        product(range(0, region.width_px, core_width), range(0, region.height_px, core_height))
    )
    if tissue_mask is not None:
        scale_y, scale_x = np.divide(tissue_mask.shape, region.pixels.shape[:2])
        origins = [
            (x, y)
            for x, y in origins
            if tissue_mask[
                int(y * scale_y) : ceil((y + core_height) * scale_y),
                int(x * scale_x) : ceil((x + core_width) * scale_x),
            ].any()
        ]
    tile_size = (core_width + 2 * MARGIN_PX, core_height + 2 * MARGIN_PX)
    tiles = (
        crop_with_padding(region.pixels, x - MARGIN_PX, y - MARGIN_PX, *tile_size)[None]
        for x, y in origins
    )
    margin = MARGIN_PX // stride_px
    for number, ((x, y), output) in enumerate(zip(origins, network(tiles), strict=True), start=1):
        core = grid[
            y // stride_px : (y + core_height) // stride_px,
            x // stride_px : (x + core_width) // stride_px,
        ]
        core[:] = output[0, margin : margin + core.shape[0], margin : margin + core.shape[1]]
        progress(number / len(origins))


def _compute_core_px(length_px: int) -> int:
    """Return the length of equal tile cores that cover `length_px` with the least padding."""
    tile_count = ceil(length_px / MAX_CORE_PX)
    return ceil(length_px / tile_count / ALIGN_PX) * ALIGN_PX
