"""From logits to probabilities, and from probabilities to a count's interval."""

import math
from typing import Self

import numpy as np
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from mitoguard.counting.error_model import CountDistribution, ErrorModel, compute_sigmoid
from mitoguard.counting.neighbourhood import NO_CORRECTION, NeighbourhoodCorrection
from mitoguard.imaging.region import Floats
from mitoguard.imaging.statistics import OUTLIER_DESCRIPTIONS, ImageStatistics
from mitoguard.utils.versioned_json import alias_fields

COVERAGE_PERCENT = 90
# With fewer, the conformal rank for this coverage lies past the last score.
MIN_CONFORMAL_SCORES = math.ceil(COVERAGE_PERCENT / (100 - COVERAGE_PERCENT))
_MAX_LEVEL = 0.999


def compute_count_variance(probabilities: Floats) -> float:
    """Return the Poisson-binomial variance. That of several regions is the sum of theirs."""
    return float(np.sum(probabilities * (1 - probabilities)))


class Calibration(BaseModel):
    """Everything that is fitted on the calibration cases.

    Format version 1 has `relative_bias`, and version 2 has `error_model` instead.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False) | alias_fields(
        early_exit_margins="open_margins", relative_bias="drift", in_distribution_ranges="familiar"
    )

    platt_slope: PositiveFloat
    platt_intercept: float
    threshold: float = Field(gt=0, lt=1)
    early_exit_margins: dict[PositiveInt, NonNegativeFloat] = {}
    """After this many views, a cell whose logit is this near the threshold gets more views."""
    neighbourhood: NeighbourhoodCorrection = Field(
        default=NO_CORRECTION, exclude_if=lambda value: value == NO_CORRECTION
    )
    relative_bias: NonNegativeFloat | None = Field(
        default=None, exclude_if=lambda value: value is None
    )
    error_model: ErrorModel | None = Field(default=None, exclude_if=lambda value: value is None)
    conformal_scores: list[NonNegativeFloat] = Field(min_length=1)
    in_distribution_ranges: dict[str, tuple[float, float]] = {}
    """The range of each image statistic among the calibration images."""

    @model_validator(mode="after")
    def _validate_version(self) -> Self:
        if (self.relative_bias is None) == (self.error_model is None):
            raise ValueError("a calibration needs either drift or error_model")
        return self

    @property
    def threshold_logit(self) -> float:
        log_odds = math.log(self.threshold / (1 - self.threshold))
        return (log_odds - self.platt_intercept) / self.platt_slope

    def predict_probabilities(self, logits: Floats) -> Floats:
        return compute_sigmoid(self.platt_slope * logits + self.platt_intercept)

    def predict_interval(
        self, count: int, probabilities: Floats, area_mm2: float, percent: int = COVERAGE_PERCENT
    ) -> tuple[int, int]:
        """Return the conformal interval for the number of mitoses that pathologists would mark."""
        if self.error_model is None:
            variance = compute_count_variance(probabilities)
            return self.predict_version_1_interval(count, variance, percent)
        distribution = self.error_model.predict(probabilities, self.threshold, area_mm2)
        low, high = self.get_interval(distribution, percent)
        # Any tissue can hold a mitosis that has no candidate, so no machine count is exact.
        return min(low, count), max(high, count + 1)

    def get_interval(
        self, distribution: CountDistribution, percent: int = COVERAGE_PERCENT
    ) -> tuple[int, int]:
        """The conformal scores can widen the distribution's central interval, never narrow it."""
        level = 0.5 + percent / 200
        if self.error_model:
            level = min(max(level, self._get_conformal_quantile(percent)), _MAX_LEVEL)
        return distribution.compute_quantile(1 - level), distribution.compute_quantile(level)

    def predict_version_1_interval(
        self, count: int, variance: float, percent: int = COVERAGE_PERCENT
    ) -> tuple[int, int]:
        """Version 1 scores are |count - true| / sqrt(variance + 1 + bias² × count × true)."""
        bias = self.relative_bias or 0
        quantile = max(self._get_conformal_quantile(percent), (percent / COVERAGE_PERCENT) ** 2)
        # The two true counts whose score is `quantile` are the roots of a quadratic.
        offset = (quantile * bias) ** 2 * count / 2
        radius = math.hypot(offset, quantile * math.sqrt(variance + 1 + (bias * count) ** 2))
        return max(0, math.floor(count + offset - radius)), math.ceil(count + offset + radius)

    def describe_outliers(self, image_statistics: ImageStatistics) -> list[str]:
        return [
            OUTLIER_DESCRIPTIONS[name][image_statistics[name] > high]
            for name, (low, high) in self.in_distribution_ranges.items()
            if name in image_statistics and not low <= image_statistics[name] <= high
        ]

    def _get_conformal_quantile(self, percent: int) -> float:
        rank = math.ceil((len(self.conformal_scores) + 1) * percent / 100)
        return sorted(self.conformal_scores)[min(rank, len(self.conformal_scores)) - 1]
