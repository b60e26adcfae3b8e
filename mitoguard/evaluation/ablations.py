"""Variants of the model with one change each. Most keep the model's calibration."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from sklearn.linear_model import LogisticRegression

from mitoguard.calibration.cross_fitting import (
    HeldOutCases,
    predict_raw_logits,
    select_out_of_fold_members,
)
from mitoguard.calibration.fitting import fit_calibration
from mitoguard.calibration.scored_region import ScoredRegion
from mitoguard.counting.calibration import Calibration
from mitoguard.counting.classification import Classifier
from mitoguard.counting.ensemble import Ensemble
from mitoguard.counting.model import Model
from mitoguard.counting.neighbourhood import NO_CORRECTION
from mitoguard.counting.pipeline import classify_candidates, count_region
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.evaluation.baselines import Baselines
from mitoguard.evaluation.perturbations import PERTURBATIONS, Perturbation, count_perturbed
from mitoguard.evaluation.records import FROZEN_SYSTEM, TUNED_SYSTEM
from mitoguard.evaluation.systems import (
    PredictionCache,
    System,
    build_tuned_system,
    compute_detector_logits,
)
from mitoguard.imaging.region import Floats
from mitoguard.metrics.matching import MATCH_RADIUS_UM, compute_nearest_distances


def build_ablations(
    model: Model,
    baselines: Baselines,
    training: Sequence[LabelledRegion],
    held_out_cases: HeldOutCases,
) -> dict[str, System]:
    calibration, stages = model.calibration, model.stages
    members, correction = stages.ensemble.members, calibration.neighbourhood
    first_detector_only = replace(model, stages=replace(stages, detectors=stages.detectors[:1]))

    def build_member_system(member: Classifier) -> System:
        ensemble = Ensemble([member])
        return System.from_logits(
            calibration, lambda cache: _compute_logits(cache, ensemble, calibration)
        )

    def compute_single_view_logits(cache: PredictionCache) -> Floats:
        xy_um = cache.detections.xy_um
        view_logits = stages.ensemble.predict_views(cache.region, xy_um, range(len(members)))
        offsets = correction.compute_offsets(xy_um, view_logits[:, 0], cache.region.mpp)
        return np.asarray(view_logits.mean(axis=1) + offsets)

    def build_perturbed_system(perturbation: Perturbation) -> System:
        return System(calibration, lambda cache: count_perturbed(cache.region, perturbation, model))

    systems = {
        TUNED_SYSTEM: build_tuned_system(model),
        "Frozen backbone, CLS token alone": baselines.fit_linear_probe(centre_tokens=False),
        FROZEN_SYSTEM: baselines.fit_linear_probe(),
        **{f"Member {n} alone": build_member_system(m) for n, m in enumerate(members, start=1)},
        "One view for each member": System.from_logits(calibration, compute_single_view_logits),
        "With the detectors' scores": _build_stacked_system(model, training, held_out_cases),
    }
    if correction.weight:
        uncorrected = replace(
            model, calibration=calibration.model_copy(update={"neighbourhood": NO_CORRECTION})
        )
        systems["Without the neighbourhood correction"] = System.from_logits(
            calibration,
            lambda cache: classify_candidates(cache.region, cache.detections, uncorrected),
        )
    if len(stages.detectors) > 1:
        systems["One detector"] = System(
            calibration, lambda cache: count_region(cache.region, first_detector_only)
        )
    return systems | {name: build_perturbed_system(p) for name, p in PERTURBATIONS.items()}


def build_cross_fitted_system(model: Model, held_out_cases: HeldOutCases) -> System:
    """Return a system for training cases, which uses only the out-of-fold members."""

    def compute_logits(cache: PredictionCache) -> Floats:
        case, ensemble = cache.labelled.case, model.stages.ensemble
        members = select_out_of_fold_members(case, ensemble, held_out_cases)
        return _compute_logits(cache, members, model.calibration)

    return System.from_logits(model.calibration, compute_logits)


def _compute_logits(cache: PredictionCache, ensemble: Ensemble, calibration: Calibration) -> Floats:
    prediction = predict_raw_logits(cache.labelled, cache.region, cache.detections, ensemble)
    return prediction.correct_logits(calibration.neighbourhood)


def _build_stacked_system(
    model: Model, training: Sequence[LabelledRegion], held_out_cases: HeldOutCases
) -> System:
    """Fit and calibrate a logistic regression on both stages' out-of-fold logits."""
    examples, targets = [], []
    for frame in training:
        ensemble = select_out_of_fold_members(frame.case, model.stages.ensemble, held_out_cases)
        if frame.is_countable and ensemble.members:
            cache = PredictionCache(frame, model)
            detections = cache.detections
            logits = [
                _compute_logits(cache, ensemble, model.calibration),
                compute_detector_logits(detections),
            ]
            examples.append((frame, detections, np.column_stack(logits)))
            distances_um = compute_nearest_distances(frame.mitoses_px * frame.mpp, detections.xy_um)
            targets.append(distances_um < MATCH_RADIUS_UM / 2)
    inputs = np.concatenate([features for *_, features in examples])
    weights = LogisticRegression().fit(inputs, np.concatenate(targets)).coef_[0]
    scored_regions = [
        ScoredRegion.from_detections(frame, detections, features @ weights)
        for frame, detections, features in examples
    ]

    def compute_logits(cache: PredictionCache) -> Floats:
        detector_logits = compute_detector_logits(cache.detections)
        return np.asarray(weights[0] * cache.tuned_logits + weights[1] * detector_logits)

    return System.from_logits(fit_calibration(scored_regions), compute_logits)
