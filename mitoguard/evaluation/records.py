"""The outcome of each system on each region. All metrics are computed from these records."""

from typing import Self

import numpy as np
from pydantic import BaseModel, Field

from mitoguard.counting.calibration import COVERAGE_PERCENT, Calibration, compute_count_variance
from mitoguard.counting.result import Result
from mitoguard.datasets.collection import LabelledRegion, make_points
from mitoguard.evaluation.provenance import EvaluationOutput
from mitoguard.imaging.region import Floats
from mitoguard.metrics.matching import match_points, match_ranked_predictions
from mitoguard.utils.versioned_json import alias_fields

DETECTOR_SYSTEM = "Detector alone"
FROZEN_SYSTEM = "Frozen backbone (v1)"
TUNED_SYSTEM = "Tuned ensemble (v2)"


class RegionMetadata(BaseModel):
    name: str
    dataset: str
    case: str
    tumour: str
    scanner: str
    split: str
    is_countable: bool
    mitoses: int
    imposters: int

    @classmethod
    def from_region(cls, region: LabelledRegion) -> Self:
        return cls(
            name=region.name,
            dataset=region.dataset,
            case=region.case,
            tumour=region.tumour,
            scanner=region.scanner,
            split=region.split,
            is_countable=region.is_countable,
            mitoses=len(region.mitoses_px),
            imposters=len(region.imposters_px),
        )


class CountStatistics(BaseModel):
    """The counts on an area of tissue: a quadrant, a frame, or a pool of frames."""

    area_mm2: float
    labelled: int
    counted: int
    variance: float
    probabilities: list[float] = Field([], exclude_if=lambda values: not values)
    """The probability of each candidate. Format version 1 stored only their variance."""

    def predict_interval(
        self, calibration: Calibration | None, percent: int = COVERAGE_PERCENT
    ) -> tuple[int, int]:
        if calibration is None:
            return self.counted, self.counted
        if calibration.error_model is None:
            return calibration.predict_version_1_interval(self.counted, self.variance, percent)
        probabilities = np.array(self.probabilities)
        return calibration.predict_interval(self.counted, probabilities, self.area_mm2, percent)

    def __add__(self, other: CountStatistics) -> CountStatistics:
        return CountStatistics(**{name: value + getattr(other, name) for name, value in self})


class RegionOutcome(BaseModel):
    model_config = alias_fields(
        statistics="tally",
        true_positives="found",
        is_out_of_distribution="is_unfamiliar",
        positive_probabilities="hit_probabilities",
        negative_probabilities="other_probabilities",
        quadrants="quarters",
    )

    statistics: CountStatistics
    true_positives: int
    imposters_counted: int
    is_out_of_distribution: bool
    positive_probabilities: list[float]
    """The probabilities of the candidates that match a labelled mitotic figure."""
    negative_probabilities: list[float] = []
    quadrants: list[CountStatistics] = []

    @classmethod
    def from_result(cls, labelled: LabelledRegion, result: Result) -> Self:
        xy_px = make_points([(cell.x, cell.y) for cell in result.cells])
        probabilities = np.array([cell.probability for cell in result.cells])
        counted = np.array([cell.counted for cell in result.cells], bool)
        is_mitosis = match_ranked_predictions(labelled.mitoses_px, xy_px, labelled.mpp)
        matching = match_points(labelled.mitoses_px, result.counted_px, labelled.mpp)
        imposter_matching = match_points(
            labelled.imposters_px, result.counted_px[~matching.matched_predictions], labelled.mpp
        )

        def get_quadrants(points_px: Floats) -> Floats:
            return np.asarray((points_px >= (result.width_px / 2, result.height_px / 2)) @ (1, 2))

        label_quadrants, cell_quadrants = get_quadrants(labelled.mitoses_px), get_quadrants(xy_px)
        quadrants = [
            CountStatistics(
                area_mm2=result.area_mm2 / 4,
                labelled=int(np.sum(label_quadrants == index)),
                counted=int(np.sum(counted[cell_quadrants == index])),
                variance=compute_count_variance(probabilities[cell_quadrants == index]),
                probabilities=probabilities[cell_quadrants == index].tolist(),
            )
            for index in range(4)
        ]
        return cls(
            statistics=sum(quadrants[1:], quadrants[0]),
            true_positives=int(matching.matched_labels.sum()),
            imposters_counted=int(imposter_matching.matched_labels.sum()),
            is_out_of_distribution=bool(result.unfamiliar),
            positive_probabilities=probabilities[is_mitosis].tolist(),
            negative_probabilities=probabilities[~is_mitosis].tolist()
            if labelled.is_countable
            else [],
            quadrants=quadrants if labelled.is_countable else [],
        )


class SystemRecord(BaseModel):
    calibration: Calibration | None
    """None for another detector's predictions, which have no interval."""
    outcomes: list[RegionOutcome] = []


class EvaluationRecord(EvaluationOutput):
    """One model on one set of regions, or the reason why that model could not be trained."""

    protocol: str
    held_out: str = ""
    excluded_domains: list[str] = Field(default_factory=list)
    """In a group of folds, every scanner and tumour that their model was trained without."""
    model: str = ""
    regions: list[RegionMetadata] = Field(default_factory=list)
    systems: dict[str, SystemRecord] = Field(default_factory=dict)
    skipped: str | None = None
