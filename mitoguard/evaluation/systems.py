"""Counting systems that are compared on the same regions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from mitoguard.counting.calibration import Calibration
from mitoguard.counting.model import Model
from mitoguard.counting.pipeline import (
    Detections,
    build_result,
    classify_candidates,
    detect_candidates,
)
from mitoguard.counting.result import Result
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.evaluation.records import RegionOutcome, SystemRecord
from mitoguard.imaging.region import Floats
from mitoguard.inference.network import FeatureExtractor
from mitoguard.utils.progress import ProgressCallback, ignore_progress

type OutcomeCache = dict[LabelledRegion, dict[str, RegionOutcome]]


class PredictionCache:
    """The networks' outputs for one region. Each is computed lazily, and shared by all systems."""

    def __init__(
        self,
        labelled: LabelledRegion,
        model: Model,
        extract_features: FeatureExtractor | None = None,
    ) -> None:
        self.labelled, self.region = labelled, labelled.read_region()
        self._model, self._extract_features = model, extract_features

    @cached_property
    def detections(self) -> Detections:
        return detect_candidates(self.region, self._model.stages)

    @cached_property
    def tuned_logits(self) -> Floats:
        return classify_candidates(self.region, self.detections, self._model)

    @cached_property
    def frozen_features(self) -> Floats:
        assert self._extract_features
        return self._extract_features(self.region, self.detections.xy_um)


def compute_detector_logits(detections: Detections) -> Floats:
    scores = detections.detector_scores[:, 0].astype(float).clip(1e-6, 1 - 1e-6)
    return np.asarray(np.log(scores / (1 - scores)))


@dataclass(frozen=True)
class System:
    calibration: Calibration | None
    count: Callable[[PredictionCache], Result]

    @classmethod
    def from_logits(
        cls, calibration: Calibration, compute_logits: Callable[[PredictionCache], Floats]
    ) -> Self:
        """Return a system that scores the model's candidates with `compute_logits`."""
        return cls(
            calibration,
            lambda cache: build_result(cache.detections, compute_logits(cache), calibration, ""),
        )


def build_tuned_system(model: Model) -> System:
    return System.from_logits(model.calibration, lambda cache: cache.tuned_logits)


def run_systems(
    systems: Mapping[str, System],
    regions: Sequence[LabelledRegion],
    model: Model,
    extract_features: FeatureExtractor | None = None,
    progress: ProgressCallback = ignore_progress,
    *,
    outcome_cache: OutcomeCache | None = None,
) -> dict[str, SystemRecord]:
    """Calls with the same `systems` can share an `outcome_cache`, to count each region once."""
    outcomes = {} if outcome_cache is None else outcome_cache
    records = {name: SystemRecord(calibration=s.calibration) for name, s in systems.items()}
    for done_count, labelled in enumerate(regions, start=1):
        if labelled not in outcomes:
            cache = PredictionCache(labelled, model, extract_features)
            outcomes[labelled] = {
                name: RegionOutcome.from_result(labelled, system.count(cache))
                for name, system in systems.items()
            }
        for name, outcome in outcomes[labelled].items():
            records[name].outcomes.append(outcome)
        progress(done_count / len(regions))
    return records
