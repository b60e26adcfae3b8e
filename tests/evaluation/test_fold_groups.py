from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.evaluation.fold_groups import group_folds
from mitoguard.evaluation.folds import IN_DOMAIN, make_folds
from mitoguard.evaluation.systems import System, build_tuned_system, run_systems
from tests.helpers import make_stub_model, make_synthetic_region


def make_regions(scanner, tumour, count, *, split="train", kind="crop"):
    return [
        LabelledRegion(
            Path(), f"{index}.png", 0.25, f"{scanner} {tumour} {split} {index}", "set",
            tumour=tumour, scanner=scanner, split=split, kind=kind, mitoses_px=np.zeros((1, 2)),
        )
        for index in range(count)
    ]  # fmt: skip


@pytest.mark.parametrize("seed", range(10))
def test_no_grouped_fold_trains_on_a_case_or_a_domain_that_its_group_tests(seed):
    rng = np.random.default_rng(seed)
    regions = make_regions("frames", "frames", 2, kind="frame")
    for scanner, tumour in zip(rng.choice([*"wxyz"], 12), rng.choice([*"abcde"], 12), strict=True):
        split = rng.choice(["train", "test"], p=[0.7, 0.3])
        regions += make_regions(scanner, tumour, rng.integers(1, 9), split=split)
    group_count = 2 + seed % 2
    original = make_folds(regions, regions[::3])
    folds = group_folds(original, group_count)

    def list_test_sets(folds):
        return {(f.protocol, f.name): f.held_out for f in folds if f.protocol != IN_DOMAIN}

    assert list_test_sets(folds) == list_test_sets(original)
    grouped = [fold for fold in folds if fold.name != "frames"]
    assert len({tuple(fold.training) for fold in grouped}) == group_count
    for fold in grouped:
        training = fold.training + fold.unlabelled_regions
        assert not {r.case for r in training} & {r.case for r in fold.held_out}
        assert all(r.split == "train" for r in training)
        assert not {*fold.excluded_domains} & {n for r in training for n in (r.scanner, r.tumour)}
        if fold.protocol == IN_DOMAIN:
            tested_domains = {name for r in fold.held_out for name in (r.scanner, r.tumour)}
            assert not tested_domains & {*fold.excluded_domains}
        else:
            assert fold.name in fold.excluded_domains


def test_a_tumour_joins_its_scanners_group_and_test_regions_go_to_the_other_group():
    regions = make_regions("frames", "frames", 2, kind="frame")
    for scanner, tumour, count in [("x", "a", 6), ("x", "b", 4), ("y", "c", 3), ("z", "d", 2)]:
        regions += make_regions(scanner, tumour, count)
        regions += make_regions(scanner, tumour, 1, split="test")
    folds = group_folds(make_folds(regions, []), 2)
    assert [
        ("".join(fold.excluded_domains), [region.tumour for region in fold.held_out])
        for fold in folds
        if fold.protocol == IN_DOMAIN
    ] == [("abx", ["c", "d"]), ("cdyz", ["a", "b"])]


def test_a_fold_stays_ungrouped_if_every_group_would_lack_frames():
    regions = [r for scanner in "xyz" for r in make_regions(scanner, "a", 1, kind="frame")]
    folds = group_folds(make_folds(regions, []), 2)
    assert {f.name: (f.excluded_domains, len(f.training)) for f in folds} == {
        "x": (["x"], 2),
        "y": (["y"], 2),
        "z": ([], 2),
        "a": ([], 0),
    }


def test_folds_that_share_an_outcome_cache_count_a_region_once(tmp_path):
    regions = []
    for count in (1, 2):
        pixels = make_synthetic_region(400, 400, 0.25, [(50, 50), (200, 50)][:count]).pixels
        Image.fromarray(pixels).save(path := tmp_path / f"{count}.png")
        regions.append(LabelledRegion(path, path.name, 0.25, "case", "set"))
    model, counted_regions, outcome_cache = make_stub_model(), [], {}

    def count_region(cache):
        counted_regions.append(cache.labelled)
        return build_tuned_system(model).count(cache)

    systems = {"system": System(model.calibration, count_region)}
    run_systems(systems, regions[1:], model, outcome_cache=outcome_cache)
    records = run_systems(systems, regions, model, outcome_cache=outcome_cache)
    assert [outcome.statistics.counted for outcome in records["system"].outcomes] == [1, 2]
    assert counted_regions == regions[::-1]
