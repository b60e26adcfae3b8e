from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy.special import expit

from mitoguard.calibration.neighbourhood import fit_neighbourhood_correction
from mitoguard.calibration.scored_region import RawPrediction
from mitoguard.counting.neighbourhood import NO_CORRECTION
from mitoguard.counting.pipeline import detect_candidates
from mitoguard.datasets.collection import LabelledRegion
from tests.helpers import make_stub_model, make_synthetic_region

DETECTIONS = detect_candidates(make_synthetic_region(200, 200, 0.25, []), make_stub_model().stages)
GRID_UM = 20.0 * np.argwhere(np.ones((12, 12)))


def simulate_frame(rng, ordinary_logit, true_offset, mpp=0.25):
    """A sixth of the cells are doubtful. Their true logits are the scored ones plus the offset."""
    logits = rng.normal(ordinary_logit, 0.2, len(GRID_UM))
    logits[::6] = rng.uniform(0.1, 5, len(GRID_UM) // 6)
    is_mitosis = (logits > 0) & (rng.random(len(logits)) < expit(logits + true_offset - 2))
    labelled = LabelledRegion(Path(), "", mpp, "case", "set", mitoses_px=GRID_UM[is_mitosis] / mpp)
    return RawPrediction(labelled, replace(DETECTIONS, xy_um=GRID_UM, mpp=mpp), logits, logits)


@pytest.mark.parametrize(("true_weight", "expected"), [(1.2, 1.2), (0, 0), (-1, 0)])
def test_the_weight_is_recovered_and_never_negative(true_weight, expected):
    rng = np.random.default_rng(0)
    deviations = rng.uniform(-1, 1, 150)
    frames = [simulate_frame(rng, -4 + d, -true_weight * max(d, 0)) for d in deviations]
    assert fit_neighbourhood_correction(frames).weight == pytest.approx(expected, abs=0.2)


def test_higher_logits_at_20x_change_its_baseline_and_not_the_weight():
    rng = np.random.default_rng(1)
    frames = [simulate_frame(rng, -4, 0) for _ in range(40)]
    frames += [simulate_frame(rng, -3, -2, mpp=0.5) for _ in range(40)]
    correction = fit_neighbourhood_correction(frames)
    assert np.ravel(correction.baseline_logits) == pytest.approx([0.25, -4, 0.5, -3], abs=0.02)
    assert abs(frames[-1].correct_logits(correction) - frames[-1].logits).max() < 0.1


def test_frames_without_ordinary_cells_give_no_correction():
    frame = simulate_frame(np.random.default_rng(2), 3, 0)
    assert fit_neighbourhood_correction([frame]) == NO_CORRECTION
