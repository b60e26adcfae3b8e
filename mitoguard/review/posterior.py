"""The posterior of a case's true count, given a reviewer's decisions. See docs/review.md."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mitoguard.counting.calibration import Calibration
from mitoguard.counting.error_model import CountDistribution, ErrorModel
from mitoguard.counting.result import MIN_REVIEW_PROBABILITY
from mitoguard.imaging.region import Floats

# For version 1 calibrations, which have no error model.
DEFAULT_ERROR_MODEL = ErrorModel(
    shift_scale=1.5, shift_degrees_of_freedom=3, unproposed_ratio=0.1, false_positives_per_mm2=0.5
)
# The reviewer's error rate is unknown too, so it is a further axis of the hypotheses.
_ERROR_RATES, _ERROR_RATE_PRIOR = np.array([0.02, 0.12])[:, None, None], np.array([0.5, 0.5])
# However certain the model is, its odds against a decision are capped at 4 to 1 for that cell.
_MIN_AGREEMENT = 0.2
_THOROUGH_SEARCH_PRIOR = 0.75
_COUNT_OFFSET = 5  # Below about this count, absolute error matters more than relative error.


@dataclass(frozen=True)
class Evidence:
    """The candidates in a case's counted area, and the reviewer's input."""

    probabilities: Floats
    decisions: Floats
    """For each candidate: 1 if accepted, -1 if rejected, 0 if undecided."""
    model_count: int
    added_count: int
    area_mm2: float


class Posterior:
    """With no decisions, `distribution` is that of `ErrorModel.predict`."""

    def __init__(self, calibration: Calibration, evidence: Evidence) -> None:
        self._calibration, self._evidence = calibration, evidence
        self._error_model = error_model = calibration.error_model or DEFAULT_ERROR_MODEL
        # Equal probabilities share a column. Arrays are (error rates, hypotheses, columns).
        self._values, self._columns = np.unique(evidence.probabilities, return_inverse=True)
        self._cells = cells = error_model.compute_probabilities(
            self._values,
            self._values >= calibration.threshold,
            evidence.model_count,
            evidence.area_mm2,
        )
        undecided, accepted, rejected = (
            np.bincount(self._columns[evidence.decisions == value], minlength=len(self._values))
            for value in (0, 1, -1)
        )
        proposed = cells @ undecided + np.zeros_like(_ERROR_RATES[..., 0])
        variances = (cells * (1 - cells)) @ undecided + np.zeros_like(proposed)
        log_weights = np.log(np.outer(_ERROR_RATE_PRIOR, error_model.compute_prior()))
        for counts, is_accepted in ((accepted, True), (rejected, False)):
            agreement = cells[:, counts > 0] if is_accepted else 1 - cells[:, counts > 0]
            multiplicities = counts[counts > 0]
            log_weights += np.log(_add_reviewer_error(agreement)) @ multiplicities
            agreement = np.maximum(agreement, _MIN_AGREEMENT)
            correct = agreement * (1 - _ERROR_RATES) / _add_reviewer_error(agreement)
            proposed += (correct if is_accepted else 1 - correct) @ multiplicities
            variances += (correct * (1 - correct)) @ multiplicities
        weights = np.exp(log_weights - log_weights.max())
        self._weights, self._proposed = weights / weights.sum(), proposed
        self.distribution = self._add_unproposed(variances)

    def _add_unproposed(self, variances: Floats) -> CountDistribution:
        """After a thorough search, additions are the unproposed mitoses. Otherwise, a sample."""
        added, error_rates = self._evidence.added_count, _ERROR_RATES[..., 0]
        expected = self._error_model.unproposed_ratio * self._proposed
        remaining = np.array([np.maximum(expected - added, 0), expected + added])
        search_prior = (_THOROUGH_SEARCH_PRIOR, 1 - _THOROUGH_SEARCH_PRIOR)
        return CountDistribution(
            np.multiply.outer(search_prior, self._weights).ravel(),
            (self._proposed + added * (1 - error_rates) + remaining).ravel(),
            (variances + added * error_rates * (1 - error_rates) + remaining).ravel(),
        )

    def compute_estimate(self) -> int:
        return self.distribution.compute_quantile(0.5) if self._evidence.area_mm2 else 0

    def compute_interval(self) -> tuple[int, int]:
        """Before any decision or addition, this is the model's own interval."""
        evidence, calibration = self._evidence, self._calibration
        if not evidence.area_mm2:
            return 0, 0
        model_low, model_high = calibration.predict_interval(
            evidence.model_count, evidence.probabilities, evidence.area_mm2
        )
        if not (evidence.added_count or evidence.decisions.any()):
            return model_low, model_high
        prior_low, prior_high = calibration.get_interval(
            self._error_model.predict(
                evidence.probabilities, calibration.threshold, evidence.area_mm2
            )
        )
        low, high = calibration.get_interval(self.distribution)
        # Where the model's interval exceeds the prior's, the excess shrinks with the width.
        # False positives are all decided once the queue is empty, but misses are not.
        shrinkage = min(1, (high - low + 1) / (prior_high - prior_low + 1))
        low_excess = max(0, prior_low - model_low) if self._find_eligible().size else 0
        return (
            max(0, low - math.ceil(shrinkage * low_excess)),
            high + math.ceil(shrinkage * max(0, model_high - prior_high)),
        )

    def select_candidate(self) -> int | None:
        """Return the undecided candidate that most reduces the variance of the log count."""
        cells, weights = self._cells, self._weights
        totals = self._proposed + _COUNT_OFFSET
        deviations = np.log(totals) - np.sum(weights * np.log(totals))
        # A decision is binary, so the expected reduction is its covariance² over its variance.
        reliability = 1 - 2 * _ERROR_RATES[..., 0]
        covariances = np.sum(weights * reliability * deviations, 0) @ cells
        covariances += np.sum(weights * reliability / totals, 0) @ (cells * (1 - cells))
        acceptance = np.sum(weights * reliability, 0) @ cells
        acceptance += np.sum(weights * _ERROR_RATES[..., 0])
        gains = covariances**2 / (acceptance * (1 - acceptance))
        indices = self._find_eligible()
        return int(indices[gains[self._columns[indices]].argmax()]) if len(indices) else None

    def _find_eligible(self) -> NDArray[np.intp]:
        floor = min(MIN_REVIEW_PROBABILITY, self._calibration.threshold)
        most_probable = self._cells[self._weights.sum(0).argmax()]
        is_eligible = np.maximum(self._values, most_probable) >= floor
        return np.flatnonzero(is_eligible[self._columns] & (self._evidence.decisions == 0))


def _add_reviewer_error(probabilities: Floats) -> Floats:
    return np.asarray(_ERROR_RATES + (1 - 2 * _ERROR_RATES) * probabilities)
