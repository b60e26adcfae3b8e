"""Fits the neighbourhood correction to out-of-fold predictions."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from mitoguard.calibration.scored_region import RawPrediction, ScoredRegion
from mitoguard.counting.neighbourhood import (
    MAX_ORDINARY_LOGIT,
    NO_CORRECTION,
    NeighbourhoodCorrection,
)
from mitoguard.counting.pipeline import suppress_duplicates
from mitoguard.imaging.coarse_scan import MIN_COARSE_MPP
from mitoguard.imaging.region import Floats

_WEIGHT_PRIOR_SIGMA = 1.0  # A few frames, or frames that are all alike, give a weight near 0.


def fit_neighbourhood_correction(frames: Sequence[RawPrediction]) -> NeighbourhoodCorrection:
    """Ordinary cells score higher at 20× than at 40×, so each scale gets its own baseline."""
    if not (baseline_logits := _fit_baseline_logits(frames)):
        return NO_CORRECTION
    unweighted = NeighbourhoodCorrection(weight=0, baseline_logits=baseline_logits)
    rows = []
    for frame in frames:
        xy_um = frame.detections.xy_um
        deviations = unweighted.compute_deviations(xy_um, frame.first_logits, frame.detections.mpp)
        scored = ScoredRegion.from_detections(frame.labelled, frame.detections, frame.logits)
        kept = suppress_duplicates(xy_um, frame.logits)
        rows.append(np.column_stack([scored.logits, deviations[kept], scored.is_mitosis]))
    logits, deviations, is_mitosis = np.concatenate(rows).T

    def compute_loss(coefficients: Floats) -> float:
        slope, intercept, weight = coefficients
        scaled = slope * (logits - weight * deviations) + intercept
        penalty = (weight / _WEIGHT_PRIOR_SIGMA) ** 2 / 2
        return float(np.sum(np.logaddexp(0, scaled) - is_mitosis * scaled) + penalty)

    fitted = minimize(compute_loss, (1.0, 0.0, 0.0), bounds=[(0, None), (None, None), (0, None)])
    return unweighted.model_copy(update={"weight": round(float(fitted.x[2]), 3)})


def _fit_baseline_logits(frames: Sequence[RawPrediction]) -> list[tuple[float, float]]:
    tumour_cases = {frame.labelled.case for frame in frames if len(frame.labelled.mitoses_px)}
    cells = [
        (frame.detections.mpp, logit)
        for frame in frames
        if frame.labelled.case in tumour_cases
        for logit in frame.first_logits[frame.first_logits < MAX_ORDINARY_LOGIT]
    ]
    table = np.reshape(cells, (-1, 2))
    is_coarse = table[:, 0] > MIN_COARSE_MPP
    means = [group.mean(axis=0) for group in (table[~is_coarse], table[is_coarse]) if len(group)]
    return [(round(float(mpp), 3), round(float(logit), 3)) for mpp, logit in means]
