"""The distribution of a case's true count, given its candidates' probabilities."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, PositiveFloat

from mitoguard.imaging.region import Floats, Mask

_STANDARD_SHIFTS = np.linspace(-6, 6, 61)
# Most slides have almost no confident false positives, and a few have many times the mean.
_RATE_MULTIPLES, _RATE_WEIGHTS = np.array([0.0, 1.0, 5.0]), np.array([0.5, 0.375, 0.125])
_MIN_PROBABILITY = 5e-5  # Stored probabilities are rounded to four decimals.
_MAX_FALSE_FRACTION = 0.98
# The pseudocount keeps a small area's density from moving its logits far.
_DENSITY_PSEUDOCOUNT, _MAX_DENSITY_OFFSET_LOGITS = 3, 2.0


def compute_sigmoid(logits: ArrayLike) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, np.negative(logits))))


def compute_logit(probabilities: ArrayLike) -> Floats:
    clipped = np.clip(probabilities, _MIN_PROBABILITY, 1 - _MIN_PROBABILITY)
    return np.asarray(np.log(clipped / (1 - clipped)))


def compute_density_offset(count: int, expected_count: float) -> float:
    """Return the label-shift correction in logits: a cell's odds scale with the mitotic density."""
    offset = np.log((count + _DENSITY_PSEUDOCOUNT) / (expected_count + _DENSITY_PSEUDOCOUNT))
    return float(np.clip(offset, -_MAX_DENSITY_OFFSET_LOGITS, _MAX_DENSITY_OFFSET_LOGITS))


@dataclass(frozen=True)
class CountDistribution:
    """A mixture with one bell-shaped component for each hypothesis about the case."""

    weights: Floats
    means: Floats
    variances: Floats

    def compute_cdf(self, counts: ArrayLike) -> Floats:
        """Return the probability that the true count is at most each of `counts`."""
        counts = np.asarray(counts)
        z_scores = (counts[..., None] + 0.5 - self.means) / np.sqrt(self.variances + 1e-6)
        # A logistic curve within 0.01 of the normal one, which NumPy lacks.
        return np.asarray((compute_sigmoid(1.702 * z_scores) @ self.weights) * (counts >= 0))

    def compute_quantile(self, level: float) -> int:
        low, high = 0, int(np.max(self.means + 8 * np.sqrt(self.variances))) + 1
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if self.compute_cdf(middle) >= level else (middle + 1, high)
        return low

    def compute_score(self, true_count: int) -> float:
        """Return the conformal score: the lowest level whose quantiles enclose `true_count`."""
        below, at_most = self.compute_cdf([true_count - 1, true_count])
        return float(max(below, 1 - at_most))


class ErrorModel(BaseModel):
    """How a whole case departs from the calibrated probabilities.

    Each hypothesis pairs a shift of all the case's logits with a rate of false positives. The
    prior weighs the hypotheses for a machine count, and a review's decisions update it.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    shift_scale: PositiveFloat
    shift_degrees_of_freedom: PositiveFloat
    """The shift follows Student's t, whose tails are heavier when few cases were calibrated."""
    unproposed_ratio: NonNegativeFloat
    """Mitoses that no detector proposes, for each one that is proposed."""
    false_positives_per_mm2: NonNegativeFloat
    """The mean density of confident detections on mitosis-free tissue."""
    counted_per_mm2: NonNegativeFloat | None = Field(default=None, exclude_if=lambda v: v is None)
    """The model's count density on the calibration frames, for which the probabilities hold."""

    def compute_prior(self) -> Floats:
        degrees = self.shift_degrees_of_freedom
        density = (1 + _STANDARD_SHIFTS**2 / degrees) ** (-(degrees + 1) / 2)
        return np.outer(density / density.sum(), _RATE_WEIGHTS).ravel()

    def compute_probabilities(
        self, probabilities: Floats, is_counted: Mask, count: int, area_mm2: float
    ) -> Floats:
        """Return each cell's probability under each hypothesis, shaped (hypotheses, cells)."""
        shifts = self.shift_scale * _STANDARD_SHIFTS
        if self.counted_per_mm2 is not None:
            shifts += compute_density_offset(count, self.counted_per_mm2 * area_mm2)
        shifted = compute_sigmoid(compute_logit(probabilities) + shifts[:, None])
        false_counts = _RATE_MULTIPLES * self.false_positives_per_mm2 * area_mm2
        false_fractions = np.minimum(false_counts / max(count, 1), _MAX_FALSE_FRACTION)
        discounted = shifted[:, None] * (1 - np.outer(false_fractions, is_counted))
        return np.asarray(discounted.reshape(len(shifts) * len(_RATE_MULTIPLES), -1))

    def predict(
        self, probabilities: Floats, threshold: float, area_mm2: float
    ) -> CountDistribution:
        """Return the distribution of the true count before any review."""
        # Equal probabilities are computed once, so a whole slide costs no more than a region.
        values, multiplicities = np.unique(np.round(probabilities, 4), return_counts=True)
        is_counted = values >= threshold
        count = int(multiplicities[is_counted].sum())
        cells = self.compute_probabilities(values, is_counted, count, area_mm2)
        proposed = cells @ multiplicities
        unproposed = self.unproposed_ratio * proposed
        variances = (cells * (1 - cells)) @ multiplicities + unproposed
        return CountDistribution(self.compute_prior(), proposed + unproposed, variances)
