"""One pass over a region that yields its countable tissue, its artefacts and its input faults."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from mitoguard.imaging.illumination import apply_channel_gains, estimate_channel_gains
from mitoguard.imaging.quality import channel_order, nuclear_scale
from mitoguard.imaging.quality.defocus import detect_defocus
from mitoguard.imaging.quality.folds import detect_folds
from mitoguard.imaging.quality.grid import GRID_UM
from mitoguard.imaging.quality.ink import detect_ink
from mitoguard.imaging.region import Floats, Mask, Pixels, Region
from mitoguard.imaging.resampling import compute_size_at_mpp, reduce_pixels, resample_to_mpp
from mitoguard.imaging.tissue import MASK_MPP, TissueMask, sample_windows, threshold_thumbnail

type ArtefactKind = Literal["ink", "ink_on_glass", "fold", "out_of_focus"]
type InputFault = Literal["swapped_channels", "mpp_too_high", "mpp_too_low"]
type FaultScores = dict[InputFault, float]
"""A positive score indicates the fault. A fault that cannot be assessed has no score."""

_FINE_MPP = 1.0
_MIN_WINDOW_TISSUE_FRACTION = 0.6


@dataclass(frozen=True)
class QualityAssessment:
    tissue: TissueMask
    """The countable tissue."""
    artefact_masks: dict[ArtefactKind, Mask]
    """Non-empty masks on the grid of `tissue`, disjoint from it and from each other."""
    excluded_mm2: dict[ArtefactKind, float]
    fault_scores: FaultScores


def assess_quality(region: Region) -> QualityAssessment:
    region = resample_to_mpp(region, nuclear_scale.WINDOW_MPP)
    gains = estimate_channel_gains(region.pixels)
    fine = reduce_pixels(region.pixels, *compute_size_at_mpp(region, _FINE_MPP))
    thumbnail = reduce_pixels(fine, *compute_size_at_mpp(region, MASK_MPP))
    fine, thumbnail = apply_channel_gains(fine, gains), apply_channel_gains(thumbnail, gains)
    stained = threshold_thumbnail(thumbnail)
    masks = _detect_artefacts(fine, thumbnail, stained, compute_size_at_mpp(region, GRID_UM))
    countable = stained & ~np.any([np.zeros_like(stained), *masks.values()], axis=0)
    fault_scores = _score_input_faults(region, countable)
    if list_input_faults(fault_scores):  # The artefact detectors rely on colour and scale.
        countable, masks = stained, {}
    return QualityAssessment(
        TissueMask(countable, float(countable.mean()) * region.area_mm2),
        masks,
        {kind: float(mask.mean()) * region.area_mm2 for kind, mask in masks.items()},
        fault_scores,
    )


def list_input_faults(scores: FaultScores) -> list[InputFault]:
    return [fault for fault, score in scores.items() if score > 0]


def pool_fault_scores(block_scores: Sequence[FaultScores]) -> FaultScores:
    """Return each fault's median over a slide's blocks, which share one scale and one encoding."""
    faults = dict.fromkeys(fault for scores in block_scores for fault in scores)
    medians = {
        fault: float(np.median([scores[fault] for scores in block_scores if fault in scores]))
        for fault in faults
    }
    is_swapped = medians.get("swapped_channels", 0) > 0  # Then the scale scores are invalid.
    return {"swapped_channels": medians["swapped_channels"]} if is_swapped else medians


def _detect_artefacts(
    fine: Pixels, thumbnail: Pixels, stained: Mask, grid_size: tuple[int, int]
) -> dict[ArtefactKind, Mask]:
    tissue, means = _resize_mask(stained, grid_size), reduce_pixels(thumbnail, *grid_size)
    maxima = cv2.dilate(fine, np.ones((round(GRID_UM / _FINE_MPP),) * 2, np.uint8))
    highlights: Pixels = np.asarray(
        cv2.resize(maxima, grid_size, interpolation=cv2.INTER_NEAREST_EXACT)
    )
    ink, ink_on_glass = detect_ink(
        highlights, means, _measure_contrast(thumbnail, grid_size), tissue
    )
    tissue &= ~(ink | ink_on_glass)
    folds = detect_folds(means, tissue) & tissue
    defocus = detect_defocus(fine, thumbnail, tissue & ~folds)

    size = (stained.shape[1], stained.shape[0])
    masks: dict[ArtefactKind, Mask] = {
        "ink": _resize_mask(ink, size),  # Black ink covers tissue without being stained.
        "ink_on_glass": _resize_mask(ink_on_glass, size) & stained,
        "fold": _resize_mask(folds, size) & stained,
        "out_of_focus": _resize_mask(defocus, size) & stained,
    }
    return {kind: mask for kind, mask in masks.items() if mask.any()}


def _measure_contrast(thumbnail: Pixels, grid_size: tuple[int, int]) -> Floats:
    """Return the relative absolute Laplacian of the brightest channel, per grid cell."""
    red, green, blue = cv2.split(thumbnail)
    brightest = cv2.max(cv2.max(red, green), blue).astype(np.float32)
    contrast = np.abs(cv2.Laplacian(brightest, -1)) / (brightest + 20)
    return np.asarray(cv2.resize(contrast, grid_size, interpolation=cv2.INTER_LINEAR))


def _score_input_faults(region: Region, tissue: Mask) -> FaultScores:
    scores: FaultScores = {}
    windows = _sample_tissue_windows(
        region,
        tissue,
        channel_order.WINDOW_COUNT,
        channel_order.WINDOW_PX,
        channel_order.MIN_AREA_MM2,
    )
    if windows and (swap_score := channel_order.score_channel_swap(windows)) is not None:
        scores["swapped_channels"] = swap_score
    if list_input_faults(scores):  # The scale network expects RGB channel order.
        return scores
    scale_scores = nuclear_scale.score_scale_errors(sample_scale_windows(region, tissue))
    if scale_scores is not None:
        scores["mpp_too_high"], scores["mpp_too_low"] = scale_scores.tolist()
    return scores


def sample_scale_windows(region: Region, tissue: Mask) -> list[Pixels]:
    return _sample_tissue_windows(
        region,
        tissue,
        nuclear_scale.WINDOW_COUNT,
        nuclear_scale.WINDOW_PX,
        nuclear_scale.MIN_AREA_MM2,
    )


def _sample_tissue_windows(
    region: Region, tissue: Mask, window_count: int, window_px: int, min_area_mm2: float
) -> list[Pixels]:
    if tissue.mean() * region.area_mm2 < min_area_mm2 or min(region.pixels.shape[:2]) < window_px:
        return []
    window_cells = round(window_px * region.mpp / MASK_MPP)
    coverage = cv2.blur(tissue.view(np.uint8) * 255, (window_cells, window_cells))
    centres = coverage > 255 * _MIN_WINDOW_TISSUE_FRACTION
    return sample_windows(region.pixels, centres, window_count, window_px)


def _resize_mask(mask: Mask, size: tuple[int, int]) -> Mask:
    return cv2.resize(mask.view(np.uint8), size, interpolation=cv2.INTER_NEAREST_EXACT) > 0
