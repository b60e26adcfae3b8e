"""Baseline systems, fitted and calibrated on the same cases as the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.metrics import average_precision_score
from sklearn.pipeline import Pipeline

from mitoguard.calibration.cross_fitting import CROPS_PER_DOMAIN, HeldOutCases
from mitoguard.calibration.fitting import fit_calibration
from mitoguard.calibration.scored_region import ScoredRegion
from mitoguard.counting.calibration import Calibration
from mitoguard.counting.model import Model
from mitoguard.counting.pipeline import Detections
from mitoguard.datasets.collection import LabelledRegion, sample_evenly, subsample_crops
from mitoguard.evaluation.feature_space import make_linear_probe
from mitoguard.evaluation.systems import PredictionCache, System, compute_detector_logits
from mitoguard.imaging.region import Floats
from mitoguard.inference.network import FeatureExtractor
from mitoguard.metrics.matching import MATCH_RADIUS_UM, compute_nearest_distances

PROBE_PENALTIES = (1000, 100)
MAX_FRAMES = 150
MAX_UNLABELLED_REGIONS = 20


@dataclass(frozen=True)
class _Example:
    labelled: LabelledRegion
    detections: Detections
    features: Floats
    targets: Floats
    """1 for a mitotic figure, 0 for another cell, and NaN if unlabelled."""


class Baselines:
    def __init__(
        self,
        model: Model,
        extract_features: FeatureExtractor,
        training: Sequence[LabelledRegion],
        unlabelled_regions: Sequence[LabelledRegion],
        held_out_cases: HeldOutCases,
    ) -> None:
        frames = sample_evenly([r for r in training if r.kind == "frame"], MAX_FRAMES)
        crops = subsample_crops([r for r in training if r.kind == "crop"], CROPS_PER_DOMAIN)
        self._held_out_cases = [set(cases) for cases in held_out_cases]
        mitosis_free = sample_evenly(unlabelled_regions, MAX_UNLABELLED_REGIONS)
        self._examples = [
            _build_example(PredictionCache(region, model, extract_features), is_presumed_negative)
            for regions, is_presumed_negative in ((frames + crops, False), (mitosis_free, True))
            for region in regions
        ]
        calibration_cases = set().union(*self._held_out_cases)
        self._calibration_examples = [
            example
            for example in self._examples
            if example.labelled.case in calibration_cases and example.labelled.has_labels
        ]

    def fit_detector_only(self) -> System:
        calibration = self._fit_calibration(
            lambda example: compute_detector_logits(example.detections)
        )
        return System.from_logits(
            calibration, lambda cache: compute_detector_logits(cache.detections)
        )

    def fit_linear_probe(self, *, centre_tokens: bool = True) -> System:
        """Fit linear probes on one view, cross-fitted over the same cases as the ensemble."""
        width = self._examples[0].features.shape[1]
        columns = slice(0, width if centre_tokens else width // 2)

        def compute_logits(probes: Sequence[Pipeline], features: Floats) -> Floats:
            if not len(features):
                return np.zeros(0)
            logits = [probe.decision_function(features[:, columns]) for probe in probes]
            return np.asarray(np.mean(logits, axis=0))

        def compute_out_of_fold_logits(probes: Sequence[Pipeline], example: _Example) -> Floats:
            pairs = zip(probes, self._held_out_cases, strict=True)
            out_of_fold = [probe for probe, cases in pairs if example.labelled.case in cases]
            return compute_logits(out_of_fold, example.features)

        def score_probes(probes: Sequence[Pipeline]) -> float:
            frames = [e for e in self._calibration_examples if e.labelled.is_countable]
            scores = np.concatenate([compute_out_of_fold_logits(probes, frame) for frame in frames])
            is_mitosis = np.concatenate([frame.targets == 1 for frame in frames])
            return float(average_precision_score(is_mitosis, scores))

        probe_sets = (
            [self._fit_probe(cases, columns, c) for cases in self._held_out_cases]
            for c in PROBE_PENALTIES
        )
        probes = max(probe_sets, key=score_probes)
        calibration = self._fit_calibration(
            lambda example: compute_out_of_fold_logits(probes, example)
        )
        return System.from_logits(
            calibration, lambda cache: compute_logits(probes, cache.frozen_features)
        )

    def _fit_probe(self, held_out_cases: set[str], columns: slice, penalty: float) -> Pipeline:
        training = [
            example for example in self._examples if example.labelled.case not in held_out_cases
        ]
        features = np.concatenate([example.features[:, columns] for example in training])
        targets = np.concatenate([example.targets for example in training])
        is_labelled = ~np.isnan(targets)
        return make_linear_probe(penalty).fit(features[is_labelled], targets[is_labelled])

    def _fit_calibration(self, compute_logits: Callable[[_Example], Floats]) -> Calibration:
        return fit_calibration(
            [
                ScoredRegion.from_detections(e.labelled, e.detections, compute_logits(e))
                for e in self._calibration_examples
            ]
        )


def _build_example(cache: PredictionCache, is_presumed_negative: bool) -> _Example:
    labelled, xy_um = cache.labelled, cache.detections.xy_um
    mitosis_distances_um = compute_nearest_distances(labelled.mitoses_px * labelled.mpp, xy_um)
    negatives_um = np.concatenate([labelled.imposters_px, labelled.others_px]) * labelled.mpp
    is_known = (
        (compute_nearest_distances(negatives_um, xy_um) < MATCH_RADIUS_UM / 2)
        | labelled.exhaustive
        | is_presumed_negative
    )
    targets = np.where(is_known & (mitosis_distances_um > MATCH_RADIUS_UM), 0, np.nan)
    targets[mitosis_distances_um < MATCH_RADIUS_UM / 2] = 1
    return _Example(labelled, cache.detections, cache.frozen_features, targets)
