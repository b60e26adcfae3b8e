from pathlib import Path

import numpy as np
import pytest
from scipy.special import expit

from mitoguard.calibration.error_model import MIN_SHIFT_SCALE
from mitoguard.calibration.fitting import fit_calibration
from mitoguard.calibration.scored_region import ScoredRegion
from mitoguard.counting.scheme import DEFAULT_SCHEME
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.errors import CalibrationError
from tests.helpers import make_calibration

CELLS_PER_MM2 = 300


def simulate_frame(rng, cell_count=60, case="case", shift=0):
    """The true probability is expit(2 * logit - 1), before a lab's `shift` of the logits."""
    logits = rng.normal(-1.5, 1.5, cell_count)
    is_mitosis = rng.random(cell_count) < expit(2 * logits - 1)
    unproposed_count = rng.poisson(cell_count / 120)
    mitoses_px = np.zeros((is_mitosis.sum() + unproposed_count, 2))
    labelled = LabelledRegion(Path(), "", 0.25, case, "set", mitoses_px=mitoses_px)
    return ScoredRegion(labelled, logits + shift, is_mitosis, {}, cell_count / CELLS_PER_MM2)


def simulate_labs(rng, shift_sigma, lab_count=12):
    shifts = enumerate(rng.normal(0, shift_sigma, lab_count))
    return [simulate_frame(rng, 30, str(n), shift) for n, shift in shifts for _ in range(12)]


def is_covered(fitted, frame):
    probabilities = fitted.predict_probabilities(frame.logits)
    count = int(sum(probabilities >= fitted.threshold))
    low, high = fitted.predict_interval(count, probabilities, frame.area_mm2)
    return low <= len(frame.labelled.mitoses_px) <= high


def test_platt_scaling_recovers_the_true_probabilities():
    rng = np.random.default_rng(0)
    fitted = fit_calibration([simulate_frame(rng) for _ in range(300)])
    assert (fitted.platt_slope, fitted.platt_intercept) == pytest.approx((2, -1), abs=0.12)
    assert fitted.predict_probabilities(np.array(fitted.threshold_logit)) == pytest.approx(
        fitted.threshold
    )


def test_intervals_cover_nine_frames_in_ten_over_many_resplits():
    rng, covered = np.random.default_rng(1), []
    for _ in range(40):
        shifts = enumerate(rng.normal(0, 0.35, 60))
        frames = [simulate_frame(rng, case=str(index), shift=shift) for index, shift in shifts]
        fitted = fit_calibration(frames[:30])
        covered += [is_covered(fitted, frame) for frame in frames[30:]]
    assert 0.9 <= np.mean(covered) < 0.99


@pytest.mark.parametrize("cell_count", [5, 60, 900])
@pytest.mark.parametrize("shift_sigma", [0.35, 0.7])
def test_intervals_fitted_on_small_frames_hold_in_unseen_labs(cell_count, shift_sigma):
    rng, covered = np.random.default_rng(2), []
    for _ in range(8):
        fitted = fit_calibration(simulate_labs(rng, shift_sigma))
        frames = (simulate_frame(rng, cell_count, shift=s) for s in rng.normal(0, shift_sigma, 40))
        covered += [is_covered(fitted, frame) for frame in frames]
    assert np.mean(covered) >= 0.88


def simulate_slide(rng, mitoses_per_mm2, case="case"):
    """2 mm² whose other cells are the same at any mitotic density."""
    mitosis_count = rng.poisson(2 * mitoses_per_mm2)
    logits = np.r_[rng.normal(2, 1.5, mitosis_count), rng.normal(-2.5, 1.7, 2 * CELLS_PER_MM2)]
    labelled = LabelledRegion(
        Path(), "", 0.25, case, "set", mitoses_px=np.zeros((mitosis_count, 2))
    )
    return ScoredRegion(labelled, logits, np.arange(len(logits)) < mitosis_count, {}, 2.0)


@pytest.mark.parametrize("mitoses_per_mm2", [4, 10, 30, 60])
def test_intervals_hold_at_densities_that_calibration_lacked(mitoses_per_mm2):
    rng = np.random.default_rng(8)
    fitted = fit_calibration([simulate_slide(rng, 10, str(index)) for index in range(12)])
    covered = [is_covered(fitted, simulate_slide(rng, mitoses_per_mm2)) for _ in range(100)]
    assert np.mean(covered) >= 0.88


def test_the_shift_scale_recovers_how_far_slides_shift():
    """The slides' counts are alike, so the density correction adds nothing to their shifts."""
    rng, slides = np.random.default_rng(5), []
    for index, shift in enumerate(rng.normal(0, 0.9, 60)):
        logits = rng.normal(-3, 3, 400)
        is_mitosis = rng.random(400) < expit(logits + shift)
        mitoses_px = np.zeros((is_mitosis.sum(), 2))
        labelled = LabelledRegion(Path(), "", 0.25, str(index), "set", mitoses_px=mitoses_px)
        slides.append(ScoredRegion(labelled, logits, is_mitosis, {}, 1.0))
    assert fit_calibration(slides).error_model.shift_scale == pytest.approx(0.9, rel=0.2)


def test_low_scoring_crops_widen_the_interval_and_high_scoring_crops_never_narrow_it():
    frames = simulate_labs(np.random.default_rng(4), 0.5)

    def fit_scale(crop_logit):
        labelled = LabelledRegion(
            Path(), "", 0.25, "case", "crops", kind="crop", mitoses_px=np.zeros((1, 2))
        )
        crop = ScoredRegion(labelled, np.array([crop_logit]), np.array([True]), {}, 0.001)
        return fit_calibration([*frames, crop]).error_model.shift_scale

    scale = fit_calibration(frames).error_model.shift_scale
    assert MIN_SHIFT_SCALE < scale == fit_scale(5.0) < fit_scale(-2.0)


def test_false_positives_on_mitosis_free_tissue_lower_the_interval_in_proportion_to_area():
    frames = simulate_labs(np.random.default_rng(6), 0.1)
    benign = LabelledRegion(Path(), "", 0.25, "benign", "mitosis-free")
    fitted = fit_calibration(
        [*frames, ScoredRegion(benign, np.full(19, 3.0), np.zeros(19, bool), {}, 9.0)]
    )
    assert fitted.error_model.false_positives_per_mm2 == pytest.approx(1.95)
    lows = [fitted.predict_interval(100, np.full(100, 0.999), area)[0] for area in (0.1, 2, 4)]
    assert lows[0] - lows[2] == pytest.approx(2 * (lows[0] - lows[1]), abs=6)
    assert lows[0] > lows[1] + 10


def test_tissue_with_only_unlikely_candidates_is_low_and_not_flagged():
    fitted = fit_calibration(simulate_labs(np.random.default_rng(7), 0.3))
    interval = fitted.predict_interval(1, np.array([0.6, 0.1, *[0.002] * 200]), 2.0)
    assert interval[0] == 0
    assert not DEFAULT_SCHEME.crosses_cut_off(interval, 2.0)


def test_a_version_1_interval_takes_the_conformal_rank_of_the_scores():
    # 19 scores give rank 18. A variance of 3 makes the error scale 2.
    fitted = make_calibration(conformal_scores=list(range(19, 0, -1)))
    assert fitted.predict_interval(100, np.full(12, 0.5), 2.0) == (64, 136)
    assert fitted.predict_version_1_interval(5, 3) == (0, 41)
    assert make_calibration(relative_bias=0.2).predict_version_1_interval(100, 0) == (74, 135)


def test_a_version_1_interval_holds_the_true_counts_whose_score_is_within_the_quantile():
    rng, true_counts = np.random.default_rng(3), np.arange(2000)
    for count, variance, bias, quantile in rng.uniform((0, 0, 0, 1), (120, 30, 1, 3), (200, 4)):
        count = int(count)
        scales = np.sqrt(variance + 1 + bias**2 * count * true_counts)
        within = true_counts[abs(count - true_counts) <= quantile * scales]
        fitted = make_calibration(relative_bias=bias, conformal_scores=[quantile])
        expected = max(0, within[0] - 1), within[-1] + 1
        assert fitted.predict_version_1_interval(count, variance) == expected


def test_networks_that_learnt_nothing_are_refused():
    rng = np.random.default_rng(0)
    frames = [simulate_frame(rng) for _ in range(20)]
    with pytest.raises(CalibrationError, match="do not score mitoses above"):
        fit_calibration([ScoredRegion(f.labelled, -f.logits, f.is_mitosis, {}, 1) for f in frames])
