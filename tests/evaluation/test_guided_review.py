import shutil

import numpy as np
import pytest

from mitoguard.counting.error_model import compute_sigmoid
from mitoguard.evaluation import guided_review
from mitoguard.evaluation.guided_review import GuidedReviewStudy, LabelledCase, measure_review
from mitoguard.evaluation.records import TUNED_SYSTEM, EvaluationRecord
from mitoguard.utils.paths import DEFAULT_RESULTS
from tests.review.test_posterior import CURRENT


@pytest.mark.parametrize("error_rate", guided_review.REVIEWER_ERROR_RATES)
def test_twenty_decisions_correct_a_simulated_shift(error_rate, monkeypatch):
    monkeypatch.setattr(guided_review, "MAX_DECISIONS", 20)
    rng, cases = np.random.default_rng(0), []
    for shift in [-1.5, 1.5] * 10:
        logits = rng.normal(-1.5, 2.5, 150)
        is_mitosis = rng.random(150) < compute_sigmoid(logits)
        true_count = is_mitosis.sum() + rng.poisson(0.07 * is_mitosis.sum())
        cases.append(
            LabelledCase(compute_sigmoid(logits + shift).round(4), is_mitosis, true_count, 2)
        )
    curve = measure_review("", cases, CURRENT, "guided", error_rate)
    assert curve.estimate_errors[20] < 0.5 * curve.count_errors[0]
    assert curve.widths[20] < 0.7 * curve.widths[0]
    assert curve.coverages[20] >= 0.85


def test_the_benchmark_starts_from_the_recorded_counts(tmp_path, monkeypatch):
    monkeypatch.setattr(guided_review, "MAX_DECISIONS", 2)
    assert guided_review.run_guided_review_benchmark(tmp_path) is None
    (path,) = DEFAULT_RESULTS.glob("records/bundle-*")
    (tmp_path / "records").mkdir()
    shutil.copy(path, tmp_path / "records")
    study = guided_review.run_guided_review_benchmark(tmp_path, trial_count=1)
    assert GuidedReviewStudy.read(tmp_path / guided_review.GUIDED_REVIEW_NAME) == study
    record, totals = EvaluationRecord.read(path), {}
    for region, outcome in zip(record.regions, record.systems[TUNED_SYSTEM].outcomes, strict=True):
        if region.is_countable:
            key, counts = (region.case, region.scanner), outcome.statistics
            totals[key] = totals.get(key, 0) + np.array(
                [counts.area_mm2, counts.labelled, counts.counted]
            )
    errors = [abs(n / true - 1) for area, true, n in totals.values() if area >= 1.6 and true]
    assert study.curves[0].count_errors[0] == pytest.approx(np.mean(errors), abs=0.01)
