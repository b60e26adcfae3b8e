"""Stage one: detectors propose candidates."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np

from mitoguard.counting.suppression import suppress_non_maxima
from mitoguard.imaging.region import Floats, Mask, Region
from mitoguard.inference.network import Network
from mitoguard.inference.tiling import run_tiled_inference
from mitoguard.utils.progress import ProgressCallback, ignore_progress, split_progress

STRIDE_PX = 8
NMS_RADIUS_UM = 5.0


@dataclass(frozen=True)
class Detector:
    """A network, and the minimum score in either class at which it proposes a candidate."""

    network: Network
    min_mitosis: float
    min_imposter: float


@dataclass(frozen=True)
class Candidates:
    """(n, 2) positions, and (n, 2) scores for mitosis and imposter."""

    xy_um: Floats
    scores: Floats


def propose_candidates(
    region: Region,
    detectors: Sequence[Detector],
    *,
    tissue_mask: Mask | None = None,
    progress: ProgressCallback = ignore_progress,
) -> Candidates:
    """Return the union of the detectors' candidates. `region` must already be at their MPP."""
    points_px, scores = [], []
    for index, detector in enumerate(detectors):
        detector_progress = split_progress(progress, index, len(detectors))
        grid = predict_score_grid(region, detector.network, tissue_mask, detector_progress)
        rows, columns = np.nonzero(
            (grid[..., 0] >= detector.min_mitosis) | (grid[..., 1] >= detector.min_imposter)
        )
        centres_px = (np.column_stack([columns, rows]) + 0.5) * STRIDE_PX
        points_px.append(centres_px + grid[rows, columns, 2:])
        scores.append(grid[rows, columns, :2])
    max_xy_px = (region.width_px - 0.5, region.height_px - 0.5)
    xy_um = np.concatenate(points_px).clip(0, max_xy_px) * region.mpp
    all_scores = np.concatenate(scores)
    indices = suppress_non_maxima(xy_um, all_scores.sum(axis=1), NMS_RADIUS_UM)
    return Candidates(xy_um[indices], all_scores[indices])


def predict_score_grid(
    region: Region, network: Network, tissue_mask: Mask | None, progress: ProgressCallback
) -> Floats:
    """Return one detector's output for the whole region."""
    shape = (ceil(region.height_px / STRIDE_PX), ceil(region.width_px / STRIDE_PX), 4)
    grid = np.zeros(shape, np.float32)
    run_tiled_inference(region, network, grid, STRIDE_PX, tissue_mask, progress)
    return grid
