from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from mitoguard.counting.pipeline import count_region
from mitoguard.datasets.collection import LabelledRegion, make_points
from mitoguard.evaluation.feature_space import score_cross_domain_probes
from mitoguard.evaluation.folds import make_folds
from mitoguard.evaluation.provenance import Provenance
from mitoguard.evaluation.records import (
    EvaluationRecord,
    RegionMetadata,
    RegionOutcome,
    SystemRecord,
)
from mitoguard.evaluation.summary import BUNDLE, summarise_records
from mitoguard.exporters.viewer.layers import build_marker_layers
from tests.helpers import make_calibration, make_stub_model, make_synthetic_region

RESULT = count_region(
    make_synthetic_region(
        400, 400, 0.25, [(50, 50), (200, 50), (350, 50)], hard_negatives=[(50, 300)]
    ),
    make_stub_model(),
)


def make_labelled_region(**overrides):
    """One of its two mitoses is among the three counted."""
    mitoses = make_points([(60, 60), (50, 300)])
    return LabelledRegion(Path(), "a", 0.25, "case", "set", mitoses_px=mitoses, **overrides)


def make_summary(regions, **results):
    systems = {
        name: SystemRecord(
            calibration=make_calibration(),
            outcomes=[RegionOutcome.from_result(r, result) for r in regions],
        )
        for name, result in results.items()
    }
    provenance = Provenance(
        data_digest="", unlabelled_digest="", weights="", recipe={}, seed=0, fold_budget=None
    )
    metadata = [RegionMetadata.from_region(region) for region in regions]
    return summarise_records(
        [
            EvaluationRecord(
                provenance=provenance, protocol=BUNDLE, regions=metadata, systems=systems
            )
        ]
    )


def test_frames_have_f1_and_crops_have_recall_only():
    imposters = make_points([(205, 50), (300, 300)])
    regions = [
        make_labelled_region(kind=kind, imposters_px=imposters)
        for kind in ("frame", "frame", "crop")
    ]
    frames, crops = make_summary(regions, only=RESULT).get_distinct_groups(BUNDLE)
    score = frames.scores["only"]
    estimates = (score.recall, score.frames.precision, score.frames.f1)
    assert [e.value for e in estimates] == pytest.approx((1 / 2, 1 / 3, 2 / 5))
    assert score.frames.proposed_recall == 1  # The other mitosis is an uncounted candidate.
    assert (frames.regions, frames.mitoses, score.imposters_counted) == (2, 4, 2)
    assert (score.frames.counts.coverage.fraction, score.frames.counts.bias) == (1, 1)
    assert score.frames.counts.grading is None
    assert (crops.scores["only"].recall.value, crops.scores["only"].frames) == (0.5, None)


def test_a_mitosis_without_a_candidate_lowers_the_recall_of_all_candidates():
    region = replace(make_labelled_region(), mitoses_px=make_points([(60, 60), (300, 300)]))
    (group,) = make_summary([region], only=RESULT).get_distinct_groups(BUNDLE)
    assert group.scores["only"].frames.proposed_recall == 0.5


def test_small_frames_are_graded_only_as_pools_of_their_case():
    result = RESULT.model_copy(update={"area_mm2": 0.5})
    (group,) = make_summary([make_labelled_region()] * 4, only=result).get_distinct_groups(BUNDLE)
    grading = group.scores["only"].frames.counts.grading
    assert grading.is_pooled
    assert [(p.labelled, p.counted, p.area_mm2) for p in grading.points] == [(8, 12, 2)]
    assert (grading.confusion[1][1], grading.kappa) == (1, None)
    assert (grading.points[0].interval, grading.flagged_fraction) == ((10, 14), 0)


def test_a_dataset_without_mitoses_gives_false_positives_and_stays_out_of_f1():
    benign = LabelledRegion(Path(), "benign", 0.25, "benign case", "benign")
    result = RESULT.model_copy(update={"area_mm2": 0.5})
    summary = make_summary([make_labelled_region(), benign, benign], only=result)
    assert {(group.name, group.regions) for group in summary.groups} == {("set", 1), ("All", 1)}
    (score,) = summary.get_false_positives(BUNDLE, "only")
    assert (score.dataset, score.count_per_mm2, score.scaled_counts) == ("benign", 6, [12])
    assert [fold.protocol for fold in make_folds([replace(benign, split="test"), benign], [])] == [
        "in-domain"
    ]


@pytest.mark.parametrize("seed", range(10))
def test_no_fold_trains_on_a_case_or_a_domain_that_it_tests(seed):
    rng = np.random.default_rng(seed)
    regions = [
        LabelledRegion(
            Path(), str(n), 0.25, str(rng.integers(60)), "set",
            tumour=rng.choice([*"abc"]), scanner=rng.choice([*"xyz"]),
            split=rng.choice(["train", "test", "external"], p=[0.9, 0.05, 0.05]),
            mitoses_px=np.zeros((1, 2)),
        )
        for n in range(100)
    ]  # fmt: skip
    folds = make_folds(regions, regions[:20])
    assert len(folds) == 7
    for fold in folds:
        training = fold.training + fold.unlabelled_regions
        assert not {r.case for r in training} & {r.case for r in fold.held_out}
        assert all(r.split == "train" for r in training)
        assert not fold.name or all(getattr(r, fold.protocol) != fold.name for r in training)


def test_a_probe_ignores_single_class_domains():
    rng = np.random.default_rng(0)
    domains = np.repeat(["a", "b", "only mitoses"], 100)
    is_mitosis = (rng.random(300) < 0.5) | (domains == "only mitoses")
    source_features = np.c_[domains == "only mitoses", rng.normal(size=300)]
    probes = score_cross_domain_probes(source_features, is_mitosis, domains)
    assert [(p.domain, p.auroc < 0.65) for p in probes] == [("a", True), ("b", True)]
    informative_probes = score_cross_domain_probes(
        np.c_[source_features, is_mitosis], is_mitosis, domains
    )
    assert [p.auroc for p in informative_probes] == [1, 1]


def test_error_layers_hold_false_negatives_and_false_positives():
    layers = build_marker_layers(RESULT, make_labelled_region())
    assert layers["falseNegatives"] == [(50, 300, None)]
    assert sorted(round(x, -1) for x, _, _ in layers["falsePositives"]) == [200, 350]
    assert len(layers["candidates"]) == 4


def test_partial_labels_give_no_false_positive_layer():
    assert "falsePositives" not in build_marker_layers(
        RESULT, make_labelled_region(exhaustive=False)
    )
    assert set(build_marker_layers(RESULT, None)) == {"counted", "belowThreshold", "candidates"}
