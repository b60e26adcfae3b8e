from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist

from mitoguard.counting.classification import TTA_VIEWS, Classifier
from mitoguard.counting.detection import Detector, propose_candidates
from mitoguard.counting.ensemble import Ensemble
from mitoguard.counting.neighbourhood import NeighbourhoodCorrection
from mitoguard.counting.pipeline import (
    build_result,
    classify_candidates,
    count_region,
    detect_candidates,
)
from mitoguard.counting.suppression import suppress_non_maxima
from mitoguard.imaging.region import BACKGROUND_LEVEL, Region
from tests.helpers import (
    make_calibration,
    make_stub_detector,
    make_stub_model,
    make_synthetic_region,
    run_stub_classifier,
)


@pytest.mark.parametrize("seed", range(8))
def test_every_cell_is_counted_once_whatever_the_size_and_scale(seed):
    rng = np.random.default_rng(seed)
    mpp = rng.uniform(0.18, 0.55)
    width, height = (int(um / mpp) for um in rng.uniform(300, 700, 2))
    # A lattice this fine, from edge to edge, puts cells on every seam and in every corner.
    xs, ys = (np.linspace(0, n - 1, int(n * mpp / 17)) for n in (width, height))
    cells = np.array(list(product(xs, ys)))
    cells = (cells + rng.uniform(-2, 2, cells.shape) / mpp).clip(0, (width - 1, height - 1))

    model = make_stub_model([make_stub_detector(), make_stub_detector(0.5)])
    result = count_region(make_synthetic_region(width, height, mpp, cells), model)

    assert result.count == len(result.cells) == len(cells)
    assert cdist(cells, result.counted_px).min(axis=1).max() * mpp < 2.2
    assert ((result.counted_px >= 0) & (result.counted_px <= (width, height))).all()


def test_positions_are_in_the_pixels_of_the_users_image():
    result = count_region(
        make_synthetic_region(3001, 1999, 0.23, [(2900, 1900)]), make_stub_model()
    )
    assert result.counted_px[0] == pytest.approx((2900.5, 1900.5), abs=0.6)


def test_a_cell_that_one_detector_files_as_an_imposter_is_still_counted():
    model = make_stub_model([make_stub_detector(score=0), make_stub_detector(score=0.2, channel=1)])
    assert count_region(make_synthetic_region(200, 200, 0.25, [(90, 90)]), model).count == 1


def test_candidates_keep_both_class_scores():
    found = propose_candidates(
        make_synthetic_region(99, 99, 0.5, [(50, 50)]), [make_stub_detector(0.3, channel=1)]
    )
    assert found.scores.tolist() == [[0, pytest.approx(0.3)]]


def test_detector_confidence_has_no_part_in_the_decision():
    region = make_synthetic_region(400, 400, 0.25, [(100, 100)], hard_negatives=[(300, 300)])
    timid, sure = (
        count_region(region, make_stub_model([make_stub_detector(s)])) for s in (0.06, 1)
    )
    assert timid == sure
    assert [cell.counted for cell in sure.cells] == [True, False]


def test_the_two_halves_of_an_anaphase_are_one_figure():
    region = make_synthetic_region(400, 400, 0.25, [(100, 100), (132, 100)])
    assert count_region(region, make_stub_model()).count == 1


def test_glass_is_neither_measured_nor_searched():
    region = make_synthetic_region(2304, 500, 0.5, [(100, 100)])
    region.pixels[:, 576:] = BACKGROUND_LEVEL
    region.pixels[200:210, 700:710] = 20  # Dust.
    tiles = []

    def spy(batches):
        return make_stub_detector().network(tiles.append(batch) or batch for batch in batches)

    result = count_region(region, make_stub_model([Detector(spy, 0.05, 0.1)]))
    assert result.area_mm2 == pytest.approx(region.area_mm2 / 4, rel=0.02)
    assert (len(tiles), len(result.cells)) == (1, 1)


@pytest.mark.parametrize("size_px", [1, 700])
def test_blank_glass_has_no_tissue_and_no_density(size_px):
    result = count_region(
        Region(np.full((size_px, size_px, 3), 245, np.uint8), 0.25), make_stub_model()
    )
    assert (result.area_mm2, result.count, result.density_per_mm2) == (0, 0, None)


@pytest.mark.parametrize(
    ("side_px", "mitoses", "category", "flagged"),
    [
        (750, 2, None, False),
        (2829, 2, "low", False),
        (2829, 7, "low", True),
        (2829, 30, "high", False),
    ],
)
def test_category_and_flag_follow_the_area_and_the_interval(side_px, mitoses, category, flagged):
    cells = [(50 + 60 * n, 300) for n in range(mitoses)]
    result = count_region(make_synthetic_region(side_px, side_px, 0.5, cells), make_stub_model())
    assert (result.count, result.category, result.needs_review) == (mitoses, category, flagged)
    assert result.density_per_mm2 == pytest.approx(mitoses / (side_px * 0.0005) ** 2, abs=0.001)


def test_the_cascade_spends_views_only_on_open_cells():
    region = make_synthetic_region(400, 400, 0.25, [(100, 100)], hard_negatives=[(300, 300)])
    region.pixels[190:210, 190:210] = (20, 10, 108)  # A logit of 0.2.
    seen = []

    def counting_network(batches):
        for logits in run_stub_classifier(batches):
            seen.extend(np.round(logits, 1).tolist())
            yield logits

    model = make_stub_model(classifier=counting_network)
    fast = count_region(region, model)
    assert sorted(seen) == [-5] + [0.2] * 8 + [5]
    detections = detect_candidates(region, model.stages)
    every_view = classify_candidates(region, detections, model, disable_early_exit=True)
    assert fast == build_result(detections, every_view, model.calibration, model.fingerprint)
    assert len(seen) == 10 + 3 * 8


def test_the_views_are_the_eight_symmetries_of_a_square():
    region = Region(np.random.default_rng(0).integers(0, 255, (64, 64, 3), np.uint8), 0.25)
    shown = set()

    def network(batches):
        for batch in batches:
            shown.update(view.tobytes() for view in batch)
            yield np.zeros(len(batch))

    Classifier(network, 16, 64).predict_views(region, np.array([[8.0, 8.0]]), TTA_VIEWS)
    squares = (region.pixels, region.pixels.swapaxes(0, 1))
    assert shown == {np.rot90(square, n).tobytes() for square in squares for n in range(4)}


@pytest.mark.parametrize("margins", [{}, {1: 9, 3: 9, 6: 9, 12: 9}])
def test_an_open_cell_gets_each_view_of_each_member_once(margins):
    region = Region(np.random.default_rng(0).integers(0, 255, (64, 64, 3), np.uint8), 0.25)
    shown = []

    def member(logit):
        def network(batches):
            for batch in batches:
                shown.extend((logit, view.tobytes()) for view in batch)
                yield np.full(len(batch), logit)

        return Classifier(network, 16, 64)

    logits = Ensemble([member(1), member(2), member(6)]).predict_with_early_exit(
        region, np.array([[8.0, 8.0]]), threshold_logit=0, early_exit_margins=margins
    )
    assert logits == pytest.approx([3])
    assert len(shown) == len(set(shown)) == 24


@pytest.mark.parametrize(("baseline_logit", "view_count"), [(-1, 8), (-4, 1)])
def test_early_exit_compares_the_corrected_logit_with_the_threshold(baseline_logit, view_count):
    batch_sizes = []

    def network(batches):
        for batch in batches:
            batch_sizes.append(len(batch))
            yield np.full(len(batch), -1.0)

    Ensemble([Classifier(network, 16, 64)]).predict_with_early_exit(
        Region(np.zeros((64, 64, 3), np.uint8), 0.25),
        np.full((20, 2), 8.0),
        threshold_logit=0,
        early_exit_margins={1: 2},
        correction=NeighbourhoodCorrection(weight=1, baseline_logits=[(0.25, baseline_logit)]),
    )
    assert sum(batch_sizes) == 20 * view_count


def test_an_image_unlike_those_of_calibration_is_flagged_with_the_reason():
    region = make_synthetic_region(400, 400, 0.25, [(100, 100)])
    strength = detect_candidates(region, make_stub_model().stages).image_statistics[
        "stain_strength"
    ]

    def counted(low, high):
        in_distribution_ranges = {"stain_strength": (low * strength, high * strength)}
        return count_region(
            region,
            replace(
                make_stub_model(),
                calibration=make_calibration(in_distribution_ranges=in_distribution_ranges),
            ),
        )

    assert (counted(0.9, 1.1).unfamiliar, counted(0.9, 1.1).needs_review) == ([], False)
    assert (counted(1.1, 2).unfamiliar, counted(1.1, 2).needs_review) == (
        ["the stain is paler"],
        True,
    )


def test_progress_only_rises_and_ends_at_one():
    fractions = []
    region = make_synthetic_region(1500, 900, 0.5, [(40 * n, 99) for n in range(1, 30)])
    count_region(region, make_stub_model([make_stub_detector()] * 2), progress=fractions.append)
    assert len(fractions) > 10
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1


@pytest.mark.parametrize("seed", range(10))
def test_suppression_keeps_points_apart_and_drops_only_the_overshadowed(seed):
    rng = np.random.default_rng(seed)
    points, strengths = rng.uniform(-40, 40, (200, 2)), rng.random(200)
    kept = suppress_non_maxima(points, strengths, 6)
    assert pdist(points[kept]).min() > 6
    overshadowed = (cdist(points, points[kept]) <= 6) & (strengths[kept] >= strengths[:, None])
    assert overshadowed.any(axis=1).all()
