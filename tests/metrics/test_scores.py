import numpy as np
import pytest
import sklearn.metrics
from grand_challenge_metrics.scorers import score_detection
from scipy.stats import sem

from mitoguard.metrics.bootstrap import Estimate, bootstrap_ratio
from mitoguard.metrics.matching import match_points
from mitoguard.metrics.scores import (
    compute_average_precision,
    compute_calibration_error,
    compute_limits_of_agreement,
    compute_quadratic_kappa,
)


@pytest.mark.parametrize("seed", range(20))
def test_matching_agrees_with_the_reference_implementation(seed):
    rng = np.random.default_rng(seed)
    truths, predictions = (rng.uniform(0, 150, (rng.integers(1, 14), 2)) for _ in range(2))
    expected = score_detection(
        ground_truth=truths.tolist(), predictions=predictions.tolist(), radius=30
    )
    matching = match_points(truths, predictions, mpp=0.25)
    assert (
        matching.matched_labels.sum(),
        (~matching.matched_labels).sum(),
        (~matching.matched_predictions).sum(),
    ) == tuple(expected)


def test_bootstrap_samples_are_paired():
    counts = np.random.default_rng(0).integers(0, 9, 60)
    first, second = (bootstrap_ratio(counts + offset, np.full(60, 10)) for offset in (0, 1))
    assert np.ptp(second - first) == pytest.approx(0, abs=1e-9)
    estimate = Estimate.from_samples(first)
    assert estimate.value == counts.mean() / 10
    assert estimate.high - estimate.low == pytest.approx(2 * 1.96 * sem(counts) / 10, rel=0.1)


@pytest.mark.parametrize("seed", range(5))
def test_kappa_and_average_precision_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    first, second = rng.integers(3, size=(2, 50))
    expected = sklearn.metrics.cohen_kappa_score(first, second, weights="quadratic")
    confusion = sklearn.metrics.confusion_matrix(first, second)
    assert compute_quadratic_kappa(confusion) == pytest.approx(expected)
    probabilities = rng.random(200)
    is_mitosis = rng.random(200) < probabilities
    expected = sklearn.metrics.average_precision_score(is_mitosis, probabilities)
    assert compute_average_precision(probabilities, is_mitosis, is_mitosis.sum()) == pytest.approx(
        expected
    )


def test_calibration_error_and_limits_of_agreement_match_worked_examples():
    probabilities = np.array([0.05, 0.05, 0.9, 1.0])
    error = compute_calibration_error(probabilities, np.array([False, False, False, True]))
    assert error == pytest.approx((2 * 0.05 + 2 * 0.45) / 4)
    assert compute_limits_of_agreement(np.array([0, 1, 2])) == pytest.approx((1 - 1.96, 1 + 1.96))
