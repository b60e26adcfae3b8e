from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from mitoguard.counting.neighbourhood import (
    NO_CORRECTION,
    SIGMA_UM,
    NeighbourhoodCorrection,
    compute_neighbour_deviations,
)
from mitoguard.counting.pipeline import count_region
from mitoguard.imaging.region import Region
from tests.helpers import make_calibration, make_stub_model, make_synthetic_region

CORRECTION = NeighbourhoodCorrection(weight=1.5, baseline_logits=[(0.25, -3), (0.5, -2)])


def scatter_cells(seed, cell_count=300, side_um=1500):
    rng = np.random.default_rng(seed)
    return rng.uniform(0, side_um, (cell_count, 2)), rng.normal(-2, 2, cell_count)


@pytest.mark.parametrize("seed", range(10))
def test_the_grid_matches_a_sum_over_pairs_of_cells(seed):
    xy_um, logits = scatter_cells(seed, cell_count=1 + 40 * seed, side_um=200 + 200 * seed)
    weights = np.exp(-((cdist(xy_um, xy_um) / SIGMA_UM) ** 2) / 2) * (logits < 0)
    np.fill_diagonal(weights, 0)
    expected = weights @ (logits + 3) / (weights.sum(axis=1) + 5)
    assert compute_neighbour_deviations(xy_um, logits, -3) == pytest.approx(expected, abs=0.06)


def test_mitoses_do_not_suppress_each_other():
    xy_um, logits = scatter_cells(0)
    mitoses_um, _ = scatter_cells(1)
    offsets = CORRECTION.compute_offsets(
        np.r_[xy_um, mitoses_um], np.r_[logits, np.full(300, 4)], 0.25
    )
    assert offsets[:300] == pytest.approx(CORRECTION.compute_offsets(xy_um, logits, 0.25))


@pytest.mark.parametrize(
    ("logit", "mpp", "expected"),
    [
        (-3, 0.2, 0),
        (-2, 0.5, 0),
        (-2.5, 0.375, 0),
        (-2, 0.25, -1.5),
        (-0.1, 0.25, -2.5),
        (-9, 1, 0),
    ],
)
def test_the_offset_follows_the_baseline_of_the_scale_within_its_range(logit, mpp, expected):
    xy_um, _ = scatter_cells(0, cell_count=2000, side_um=100)
    offsets = CORRECTION.compute_offsets(xy_um, np.full(2000, logit), mpp)
    assert offsets == pytest.approx(expected, abs=0.01)


def test_a_cell_far_from_any_other_is_not_corrected():
    xy_um, logits = scatter_cells(0, side_um=500)
    offsets = CORRECTION.compute_offsets(np.r_[xy_um, [[2000, 0]]], np.r_[logits, -1], 0.25)
    assert offsets[-1] == pytest.approx(0, abs=1e-9)
    assert CORRECTION.compute_offsets(np.zeros((0, 2)), np.zeros(0), 0.25).shape == (0,)


@pytest.mark.parametrize(("ordinary_logit", "expected_count"), [(-0.2, 0), (-3, 1)])
def test_a_doubtful_cell_among_look_alikes_is_not_counted(ordinary_logit, expected_count):
    dots_px = [(x, y) for x in range(60, 800, 120) for y in range(60, 800, 120)]
    pixels = make_synthetic_region(840, 840, 0.25, dots_px).pixels.copy()
    pixels[412:428, 412:428] = 0

    def classify(batches):
        for batch in batches:
            yield np.where(batch[:, 16, 16].max(axis=1) == 0, 1.0, ordinary_logit)

    model = make_stub_model(classifier=classify)
    assert model.calibration.neighbourhood == NO_CORRECTION
    assert count_region(Region(pixels, 0.25), model).count == 1
    corrected = replace(model, calibration=make_calibration(neighbourhood=CORRECTION))
    assert count_region(Region(pixels, 0.25), corrected).count == expected_count
