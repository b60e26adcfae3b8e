import numpy as np
import pytest

from mitoguard.metrics import segmentation
from mitoguard.metrics.bootstrap import bootstrap_mean_ratio


def test_pq_and_aji_match_a_worked_example():
    # One pair shares 3 of 4 pixels and one 1 of 4. One nucleus is missed, and one is false.
    truth = np.array([[1, 1, 1, 1, 0, 5, 5, 5, 0, 7, 7, 0, 0]])
    predicted = np.array([[2, 2, 2, 0, 0, 0, 0, 3, 3, 0, 0, 0, 9]])
    assert segmentation.compute_panoptic_quality(truth, predicted) == pytest.approx(
        0.75 / (1 + 2 / 2 + 2 / 2)
    )
    assert segmentation.compute_aggregated_jaccard(truth, predicted) == pytest.approx(
        (3 + 1) / (4 + 4 + 2 + 1)
    )
    for metric in (segmentation.compute_panoptic_quality, segmentation.compute_aggregated_jaccard):
        assert (metric(truth, truth), metric(truth, 0 * truth)) == (1, 0)


def test_macro_f1_and_dice_match_worked_examples():
    # Class 0: one match, one misclassified. Class 1: one match, one too far. Class 2 is absent.
    truths = np.array([[0.0, 0], [20, 0], [40, 0], [60, 0]])
    predicted = truths + np.array([[1, 0], [0, 0], [0, 3], [4, 0]])
    terms = segmentation.compute_f1_terms(
        truths, np.array([0, 0, 1, 1]), predicted, np.array([0, 1, 1, 1]), 1, 3
    )
    assert bootstrap_mean_ratio([terms])[0] == pytest.approx((2 / 3 + 2 / 5) / 2)
    dice = segmentation.compute_dice_terms(np.array([0, 1, 1, 1, 2]), np.array([1, 1, 1, 2, 2]), 6)
    assert bootstrap_mean_ratio([dice])[0] == pytest.approx((4 / 6 + 2 / 3) / 2)
