"""Calibrate an ensemble on out-of-fold predictions for its training cases."""

from collections.abc import Collection, Sequence

import numpy as np

from mitoguard.calibration.fitting import fit_calibration
from mitoguard.calibration.neighbourhood import fit_neighbourhood_correction
from mitoguard.calibration.scored_region import RawPrediction, ScoredRegion
from mitoguard.counting.calibration import Calibration
from mitoguard.counting.ensemble import Ensemble
from mitoguard.counting.model import PipelineStages
from mitoguard.counting.pipeline import Detections, detect_candidates
from mitoguard.datasets.collection import LabelledRegion, subsample_crops
from mitoguard.imaging.coarse_scan import MIN_COARSE_MPP, simulate_20x_scan
from mitoguard.imaging.region import Region

CROPS_PER_DOMAIN = 150
EARLY_REJECT_LOGIT = -1.0  # Below this, further TTA views do not reach any useful threshold.
MARGIN_QUANTILE = 0.9
NEAR_THRESHOLD_CELLS = 150

HeldOutCases = Sequence[Collection[str]]
"""For each member, the training cases that were excluded from its training set."""


def select_out_of_fold_members(
    case: str, ensemble: Ensemble, held_out_cases: HeldOutCases
) -> Ensemble:
    return Ensemble(
        [m for m, cases in zip(ensemble.members, held_out_cases, strict=True) if case in cases]
    )


def predict_raw_logits(
    labelled: LabelledRegion, region: Region, detections: Detections, ensemble: Ensemble
) -> RawPrediction:
    """Early exit uses EARLY_REJECT_LOGIT, since no threshold is fitted yet."""
    xy_um, member_count = detections.xy_um, len(ensemble.members)
    first_logits = ensemble.predict_views(region, xy_um, range(member_count))
    means = first_logits.mean(axis=1)
    is_pending = first_logits.max(axis=1) > EARLY_REJECT_LOGIT
    other_views = range(member_count, ensemble.view_count)
    other_logits = ensemble.predict_views(region, xy_um[is_pending], other_views)
    means[is_pending] = np.hstack([first_logits[is_pending], other_logits]).mean(axis=1)
    return RawPrediction(labelled, detections, first_logits[:, 0], means)


def calibrate_cross_fitted(
    training: Sequence[LabelledRegion], stages: PipelineStages, held_out_cases: HeldOutCases
) -> Calibration:
    def predict(labelled: LabelledRegion, region: Region) -> RawPrediction:
        detections = detect_candidates(region, stages)
        if not (labelled.is_countable or len(labelled.mitoses_px)):
            # Such a crop gives only its image statistics.
            detections = detections.select(np.zeros(len(detections.xy_um), bool))
        ensemble = select_out_of_fold_members(labelled.case, stages.ensemble, held_out_cases)
        return predict_raw_logits(labelled, region, detections, ensemble)

    held_out = [r for r in training if any(r.case in cases for cases in held_out_cases)]
    predictions = [predict(r, r.read_region()) for r in subsample_crops(held_out, CROPS_PER_DOMAIN)]
    frames = [prediction for prediction in predictions if prediction.labelled.is_countable]
    # Without these, the correction would learn the scale of the mitosis-free frames.
    coarse_copies = [
        predict(frame.labelled, simulate_20x_scan(frame.labelled.read_region()))
        for frame in frames
        if frame.labelled.mpp <= MIN_COARSE_MPP
    ]
    correction = fit_neighbourhood_correction(frames + coarse_copies)
    calibration = fit_calibration(
        [
            ScoredRegion.from_detections(p.labelled, p.detections, p.correct_logits(correction))
            for p in predictions
        ]
    ).model_copy(update={"neighbourhood": correction})
    margins = _fit_early_exit_margins(frames, stages.ensemble, calibration)
    return calibration.model_copy(update={"early_exit_margins": margins})


def _fit_early_exit_margins(
    frames: Sequence[RawPrediction], ensemble: Ensemble, calibration: Calibration
) -> dict[int, float]:
    """Return, for each exit point, a quantile of how far the remaining TTA views move a logit."""
    *exit_points, max_view_count = ensemble.exit_points
    distances = [
        np.abs(frame.correct_logits(calibration.neighbourhood) - calibration.threshold_logit)
        for frame in frames
    ]
    max_distance = np.sort(np.concatenate(distances))[:NEAR_THRESHOLD_CELLS][-1]
    view_logits = np.concatenate(
        [
            ensemble.predict_views(
                frame.labelled.read_region(), frame.detections.xy_um[is_near], range(max_view_count)
            )
            for frame, frame_distances in zip(frames, distances, strict=True)
            if (is_near := frame_distances <= max_distance).any()
        ]
    )
    margins = {max_view_count: 0.0}  # Further views change few decisions, and cost the most.
    for view_count in exit_points:
        errors = np.abs(view_logits[:, :view_count].mean(axis=1) - view_logits.mean(axis=1))
        margins[view_count] = round(float(np.quantile(errors, MARGIN_QUANTILE)), 3)
    return margins
