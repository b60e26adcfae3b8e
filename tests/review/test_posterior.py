from dataclasses import replace

import numpy as np
import pytest

from mitoguard.counting.error_model import ErrorModel, compute_sigmoid
from mitoguard.counting.pipeline import compute_totals
from mitoguard.counting.result import Cell, Result
from mitoguard.counting.scheme import Scheme
from mitoguard.review.area import encode_mask
from mitoguard.review.counts import pool_reviewed_counts
from mitoguard.review.posterior import Evidence, Posterior
from mitoguard.review.review import Review, select_next_cell
from tests.helpers import make_calibration

ERROR_MODEL = ErrorModel(
    shift_scale=1, shift_degrees_of_freedom=7, unproposed_ratio=0.07, false_positives_per_mm2=0.5
)
CURRENT = make_calibration(relative_bias=None, error_model=ERROR_MODEL, conformal_scores=[0.5] * 9)
VERSION_1 = make_calibration(relative_bias=0.41, conformal_scores=[1.3] * 9)
LOGITS = np.r_[np.linspace(5, 0, 99), np.linspace(-0.1, -8, 200)]
PROBABILITIES = compute_sigmoid(LOGITS).round(4)
for_each_calibration = pytest.mark.parametrize("calibration", [CURRENT, VERSION_1], ids=["2", "1"])


def make_review(calibration, probabilities=PROBABILITIES, sha256="0" * 64, **changes):
    cells = [
        Cell(x=50 + n % 50 * 50, y=50 + n // 50 * 50, probability=p, counted=p >= 0.5)
        for n, p in enumerate(probabilities)
    ]
    result = Result(
        **dict(compute_totals(cells, calibration, 2.0)) | changes,
        image="a.png",
        model="stub",
        mpp=0.5,
        mpp_source="given",
        width_px=4000,
        height_px=2000,
        scheme=Scheme.own([120], 2),
        cells=cells,
    )
    tissue_png = encode_mask(np.ones((20, 40), bool))
    return Review(
        image_sha256=sha256, result=result, calibration=calibration, tissue_png=tissue_png
    )


def test_without_decisions_the_posterior_is_the_error_models_prediction():
    evidence = Evidence(PROBABILITIES, np.zeros(len(PROBABILITIES)), 99, 0, 2.0)
    actual = Posterior(CURRENT, evidence).distribution.compute_cdf(np.arange(300))
    expected = ERROR_MODEL.predict(PROBABILITIES, 0.5, 2.0).compute_cdf(np.arange(300))
    assert actual == pytest.approx(expected)


@for_each_calibration
@pytest.mark.parametrize("kind", ["accept", "reject"])
@pytest.mark.parametrize("cell", [0, 98, 298])
def test_one_decision_does_not_settle_a_count_near_a_cut_off(calibration, kind, cell):
    review = make_review(calibration)
    review.apply_action({"kind": kind, "cell": cell})
    reviewed = pool_reviewed_counts([review])
    assert reviewed.interval[0] < 120 < reviewed.interval[1]
    assert np.ptp(reviewed.interval) > 0.8 * np.ptp(review.result.interval)
    assert (reviewed.is_settled, "Needs review" in reviewed.status_message) == (False, True)


@for_each_calibration
def test_an_outline_alone_is_no_decision_and_keeps_the_interval(calibration):
    review = make_review(calibration)
    assert pool_reviewed_counts([review]).interval == review.result.interval
    review.include([(0, 0), (4000, 0), (4000, 2000), (0, 2000)])
    reviewed = pool_reviewed_counts([review])
    assert (reviewed.interval, reviewed.decision_count) == (review.result.interval, 0)


@for_each_calibration
@pytest.mark.parametrize("probabilities", [[], [0.6]])
def test_a_flagged_image_stays_flagged_and_is_never_settled(calibration, probabilities):
    review = make_review(calibration, probabilities, unfamiliar=["blurrier"])
    for index in range(len(probabilities)):
        review.reject(index)
    reviewed = pool_reviewed_counts([review])
    assert (reviewed.unfamiliar, reviewed.needs_review) == (["blurrier"], True)
    assert (reviewed.is_settled, reviewed.interval[1] > 0) == (False, True)


@pytest.mark.parametrize(("kind", "sign"), [("accept", 1), ("reject", -1)])
def test_consistent_decisions_move_the_estimate_further_than_the_count(kind, sign):
    review, probabilities = make_review(CURRENT), []
    before = pool_reviewed_counts([review])
    for _ in range(20):
        probabilities.append(PROBABILITIES[index := review.next_cell()])
        review.apply_action({"kind": kind, "cell": index})
    assert sign * (pool_reviewed_counts([review]).estimate - before.estimate) > 40
    assert (min(probabilities) < 0.05) == (kind == "accept")


def test_additions_raise_the_estimate_and_the_upper_bound_more():
    evidence = Evidence(np.full(5, 0.9), np.ones(5), 5, 0, 2.0)
    before, after = (Posterior(CURRENT, replace(evidence, added_count=n)) for n in (0, 10))
    assert 9 <= after.compute_estimate() - before.compute_estimate() <= 11
    assert after.compute_interval()[1] - before.compute_interval()[1] > 15


def test_the_images_of_a_case_share_one_queue():
    certain, uncertain = make_review(CURRENT, [0.06]), make_review(CURRENT, [0.5], "1" * 64)
    assert select_next_cell([certain, uncertain])[0] is uncertain
    uncertain.accept(0)
    assert select_next_cell([certain, uncertain])[0] is certain


def test_no_category_is_settled_while_the_count_is_in_another():
    reviewed = pool_reviewed_counts([make_review(CURRENT)])
    reviewed = reviewed.model_copy(update={"interval": (130, 170), "estimate": 150})
    assert (reviewed.is_settled, "counted so far" in reviewed.status_message) == (False, True)
