"""The one pipeline that the app, the CLI, training and evaluation all call."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mitoguard.counting.calibration import Calibration
from mitoguard.counting.detection import propose_candidates
from mitoguard.counting.model import Model, PipelineStages
from mitoguard.counting.result import Cell, CountTotals, Result, sum_excluded_areas
from mitoguard.counting.roi import (
    Roi,
    build_roi_shape,
    contains_points,
    rasterise_shape,
    validate_roi,
)
from mitoguard.counting.scheme import DEFAULT_SCHEME, Scheme
from mitoguard.counting.suppression import suppress_non_maxima
from mitoguard.imaging.quality.assessment import (
    QualityAssessment,
    assess_quality,
    list_input_faults,
)
from mitoguard.imaging.quality.outlines import trace_artefacts
from mitoguard.imaging.region import Floats, Mask, MppSource, Region
from mitoguard.imaging.resampling import resample_to_mpp
from mitoguard.imaging.statistics import ImageStatistics, compute_image_statistics
from mitoguard.imaging.tissue import TissueMask
from mitoguard.utils.progress import ProgressCallback, ignore_progress, split_progress

# The two halves of an anaphase are one figure, and separate figures are seldom this close.
DUPLICATE_RADIUS_UM = 10.0


@dataclass(frozen=True)
class Detections:
    """The output of stage one. `detector_scores` are for evaluation, and do not affect counts."""

    image: str
    mpp: float
    mpp_source: MppSource
    size_px: tuple[int, int]
    quality: QualityAssessment
    image_statistics: ImageStatistics
    xy_um: Floats
    detector_scores: Floats
    roi: Roi | None = None

    @property
    def tissue(self) -> TissueMask:
        return self.quality.tissue

    def select(self, is_kept: Mask) -> Self:
        return replace(
            self, xy_um=self.xy_um[is_kept], detector_scores=self.detector_scores[is_kept]
        )


def detect_candidates(
    region: Region,
    stages: PipelineStages,
    progress: ProgressCallback = ignore_progress,
    roi: Roi | None = None,
) -> Detections:
    size_px = (region.width_px, region.height_px)
    if roi:
        validate_roi(roi, size_px)
    scaled = resample_to_mpp(region, stages.detector_mpp)
    quality = assess_quality(scaled)
    all_tissue = quality.tissue
    if roi:
        shape = build_roi_shape(roi, size_px)
        inside = rasterise_shape(shape, size_px, all_tissue.mask.shape)
        quality = _restrict_quality(quality, inside, scaled.area_mm2)
    tissue = quality.tissue
    candidates = propose_candidates(
        scaled, stages.detectors, tissue_mask=tissue.mask, progress=progress
    )
    fractions = candidates.xy_um / scaled.mpp / (scaled.width_px, scaled.height_px)
    # Relative coordinates cancel the rounding of the resampled size, of up to half a pixel.
    is_kept = all_tissue.contains(fractions)
    if roi:
        is_kept &= contains_points(shape, (fractions * size_px).round(1))
    return Detections(
        image=region.name,
        mpp=region.mpp,
        mpp_source=region.mpp_source,
        size_px=size_px,
        quality=quality,
        image_statistics=compute_image_statistics(scaled, tissue),
        xy_um=fractions[is_kept] * size_px * region.mpp,
        detector_scores=candidates.scores[is_kept],
        roi=roi,
    )


def _restrict_quality(
    quality: QualityAssessment, inside: Mask, image_mm2: float
) -> QualityAssessment:
    tissue = quality.tissue.mask & inside
    masks = {kind: mask & inside for kind, mask in quality.artefact_masks.items()}
    masks = {kind: mask for kind, mask in masks.items() if mask.any()}
    return replace(
        quality,
        tissue=TissueMask(tissue, float(tissue.mean()) * image_mm2),
        artefact_masks=masks,
        excluded_mm2={kind: float(mask.mean()) * image_mm2 for kind, mask in masks.items()},
    )


def classify_candidates(
    region: Region,
    detections: Detections,
    model: Model,
    *,
    disable_early_exit: bool = False,
    progress: ProgressCallback = ignore_progress,
) -> Floats:
    """Return one logit per candidate. `disable_early_exit` evaluates every TTA view."""
    return model.stages.ensemble.predict_with_early_exit(
        region,
        detections.xy_um,
        threshold_logit=model.calibration.threshold_logit,
        early_exit_margins={} if disable_early_exit else model.calibration.early_exit_margins,
        correction=model.calibration.neighbourhood,
        progress=progress,
    )


def suppress_duplicates(xy_um: Floats, logits: Floats) -> NDArray[np.intp]:
    return suppress_non_maxima(xy_um, logits, DUPLICATE_RADIUS_UM)


def build_cells(xy_um: Floats, logits: Floats, calibration: Calibration, mpp: float) -> list[Cell]:
    """Return one cell per mitotic figure, in order of decreasing probability."""
    kept = suppress_duplicates(xy_um, logits)
    probabilities = calibration.predict_probabilities(logits[kept]).tolist()
    return [
        Cell(
            x=round(x, 1),
            y=round(y, 1),
            probability=round(p, 4),
            counted=p >= calibration.threshold,
        )
        for (x, y), p in zip((xy_um[kept] / mpp).tolist(), probabilities, strict=True)
    ]


def compute_totals(cells: Sequence[Cell], calibration: Calibration, area_mm2: float) -> CountTotals:
    count = sum(cell.counted for cell in cells)
    probabilities = np.array([cell.probability for cell in cells])
    interval = calibration.predict_interval(count, probabilities, area_mm2) if area_mm2 else (0, 0)
    return CountTotals(area_mm2=area_mm2, count=count, interval=interval)


def build_result(
    detections: Detections,
    logits: Floats,
    calibration: Calibration,
    model_name: str,
    scheme: Scheme = DEFAULT_SCHEME,
) -> Result:
    cells = build_cells(detections.xy_um, logits, calibration, detections.mpp)
    quality = detections.quality
    return Result(
        **dict(compute_totals(cells, calibration, round(detections.tissue.area_mm2, 6))),
        image=detections.image,
        model=model_name,
        mpp=detections.mpp,
        mpp_source=detections.mpp_source,
        width_px=detections.size_px[0],
        height_px=detections.size_px[1],
        scheme=scheme,
        unfamiliar=calibration.describe_outliers(detections.image_statistics),
        excluded_mm2=sum_excluded_areas([quality.excluded_mm2]),
        input_faults=list_input_faults(quality.fault_scores),
        cells=cells,
        artefacts=trace_artefacts(quality.artefact_masks, (0, 0), detections.size_px),
        roi=detections.roi,
    )


def count_region(
    region: Region,
    model: Model,
    *,
    scheme: Scheme = DEFAULT_SCHEME,
    roi: Roi | None = None,
    progress: ProgressCallback = ignore_progress,
) -> Result:
    detections = detect_candidates(region, model.stages, split_progress(progress, 0, 2), roi)
    logits = classify_candidates(region, detections, model, progress=split_progress(progress, 1, 2))
    progress(1.0)
    return build_result(detections, logits, model.calibration, model.fingerprint, scheme)
