from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import mitoguard
from mitoguard.counting.model import read_manifest
from mitoguard.counting.pipeline import count_region
from mitoguard.datasets.collection import LabelledRegion, read_collection
from mitoguard.errors import BundleError, TrainingError
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.evaluation.summary import BUNDLE, Summary
from mitoguard.models.classifier import CellClassifier
from mitoguard.models.detector import CellDetector
from mitoguard.models.recipe import Recipe, Schedule, read_recipe
from mitoguard.models.torch_backend import load_torch_model
from mitoguard.training import loop
from mitoguard.training.classifier.stage import build_classifier_task
from mitoguard.training.detector.stage import build_detector_task
from mitoguard.training.run import prepare_workspace, train_model
from mitoguard.training.split import split_regions
from tests.helpers import run_mitoguard, write_csv

# isort: split
import torch


def test_training_writes_a_bundle_that_counts_held_out_cases(training_directory):
    run = run_mitoguard(
        "score", training_directory, "--weights", training_directory / "bundle", "--json"
    )
    (group,) = Summary.model_validate_json(run.stdout).get_distinct_groups(BUNDLE)
    assert group.mitoses == 20
    assert group.scores[TUNED_SYSTEM].primary_metric.value > 0.9
    manifest = read_manifest(training_directory / "bundle")
    assert manifest.training_cases == ["case-0", "case-1"]
    assert manifest.held_out_cases == [["case-0"], ["case-1"]]


def test_the_exported_networks_agree_with_torch(training_directory):
    region = read_collection(training_directory)[-1]
    fast = mitoguard.count(region.path, mpp=0.25, weights=training_directory / "bundle")
    plain = count_region(
        region.read_region(), load_torch_model(training_directory / "bundle", "cpu")
    )
    assert fast.count == plain.count > 0
    assert np.sort(fast.counted_px, axis=0) == pytest.approx(
        np.sort(plain.counted_px, axis=0), abs=8
    )


@pytest.fixture
def workspace(training_directory):
    recipe = read_recipe(training_directory / "tiny.toml", Recipe)
    regions = read_collection(training_directory)
    return prepare_workspace(regions, [], recipe, training_directory / "runs" / "bundle")


@pytest.mark.parametrize("stage", ["detector", "classifier"])
def test_a_resumed_run_gives_the_weights_of_an_uninterrupted_one(
    workspace, tmp_path, monkeypatch, stage
):
    monkeypatch.setattr(loop, "CHECKPOINT_INTERVAL_S", 0)
    schedule = Schedule(steps=5, batch_size=2, learning_rate=0.01)

    def run_training(name, interrupt_after=None):
        torch.manual_seed(0)
        if stage == "detector":
            model = CellDetector(workspace.recipe.detector)
            task = build_detector_task(workspace, "restained")
        else:
            model = CellClassifier(workspace.recipe.members[0])
            task = build_classifier_task(workspace, 0)
        losses, compute_loss = [], task.compute_loss

        def record_loss(model, rng):
            if len(losses) == interrupt_after:
                raise KeyboardInterrupt
            losses.append(compute_loss(model, rng))
            return losses[-1]

        task.compute_loss = record_loss
        loop.fit_network(model, task, schedule, tmp_path / name, seed=0)
        return model.state_dict(), len(losses)

    with pytest.raises(KeyboardInterrupt):
        run_training("interrupted.pt", interrupt_after=3)
    resumed, step_count = run_training("interrupted.pt")
    assert step_count == 2
    torch.testing.assert_close(resumed, run_training("uninterrupted.pt")[0])


def test_training_overwrites_no_bundle_and_resumes_no_other_run(training_directory, tmp_path):
    regions, recipe = (
        read_collection(training_directory),
        read_recipe(training_directory / "tiny.toml", Recipe),
    )
    work_directory = training_directory / "runs" / "bundle"
    with pytest.raises(BundleError, match="not an empty directory"):
        train_model(
            regions,
            [],
            recipe,
            output_directory=training_directory / "bundle",
            work_directory=work_directory,
        )
    with pytest.raises(TrainingError, match="other data or another recipe"):
        train_model(
            regions,
            [],
            recipe.model_copy(update={"seed": 1}),
            output_directory=tmp_path,
            work_directory=work_directory,
        )


def test_a_case_that_trained_the_model_cannot_test_it(training_directory, tmp_path):
    write_csv(
        tmp_path / "regions.csv", [("image", "mpp", "case", "split"), ("a", 0.25, "case-0", "test")]
    )
    write_csv(tmp_path / "cells.csv", [("image", "x", "y", "label")])
    run = run_mitoguard("score", tmp_path, "--weights", training_directory / "bundle")
    assert run.returncode == 1
    assert "cannot test it: case-0" in run.stderr


def test_a_mistyped_recipe_is_refused(tmp_path):
    (tmp_path / "recipe.toml").write_text("[detector]\nsteps = 5\n")
    with pytest.raises(TrainingError, match=r"detector\.steps"):
        read_recipe(tmp_path / "recipe.toml", Recipe)


@pytest.mark.parametrize("seed", range(10))
def test_one_member_holds_out_each_case_with_frames_and_none_trains_on_a_test_case(seed):
    rng = np.random.default_rng(seed)

    def make_regions(count, dataset, mitosis_count):
        return [
            LabelledRegion(
                Path(),
                str(index),
                0.25,
                case=f"{dataset}-{rng.integers(25)}",
                dataset=dataset,
                kind=rng.choice(["frame", "crop"]),
                split=rng.choice(["train", "test", "external"], p=[0.92, 0.04, 0.04]),
                mitoses_px=np.zeros((mitosis_count, 2)),
            )
            for index in range(count)
        ]

    labelled = make_regions(100, "tumour", 1) + make_regions(60, "benign", 0)
    unlabelled = make_regions(20, "tumour", 0)
    split = split_regions(labelled, unlabelled, member_count=3, reserved_cases={"tumour-3"})
    excluded_cases = {r.case for r in labelled + unlabelled if r.split != "train"} | {"tumour-3"}
    assert not {region.case for region in split.regions} & excluded_cases
    frame_cases = {region.case for region in split.labelled if region.is_countable}
    assert all(sum(case in fold for fold in split.held_out_cases) == 1 for case in frame_cases)
    for fold in split.held_out_cases:
        assert {case.partition("-")[0] for case in fold} == {"tumour", "benign"}


def test_a_member_samples_no_cell_of_its_held_out_cases(workspace):
    region_indices = build_classifier_task(workspace, 0).distribution.region_indices
    assert {workspace.split.regions[index].case for index in region_indices} == {"case-1"}


def test_a_detectors_labels_follow_their_cells_through_pasting_and_augmentation(workspace):
    torch.manual_seed(0)
    pixels, labels = build_detector_task(workspace, "plain")._sample_batch(40)
    images, _ = torch.nonzero(is_whole := (labels[..., 0].abs() < 40) & (labels[..., 3] == 0)).T
    x_um, y_um, is_imposter, _ = labels[is_whole].T
    is_inside = y_um.abs() < 40
    red = pixels[images, (2 * y_um + 80).long().clamp(0, 159), (2 * x_um + 80).long(), 0]
    assert (is_mitosis := is_inside & (is_imposter == 0)).sum() > 50
    assert red[is_mitosis].max() < 100


def test_fine_tuning_starts_from_a_bundle_and_remembers_the_cases_that_it_saw(
    workspace, training_directory
):
    bundle, fresh_split = training_directory / "bundle", workspace.split
    held_out_cases = [frozenset({"case-0", "case-1", "new"})] * 2
    split = replace(fresh_split, labelled=fresh_split.labelled[:1], held_out_cases=held_out_cases)
    fine_tuning = replace(workspace, split=split, initial_bundle=bundle)
    assert fine_tuning.list_case_exposure() == (
        ["case-0", "case-1"],
        [["case-0", "new"], ["case-1", "new"]],
    )
    member = CellClassifier(workspace.recipe.members[1])
    fine_tuning.load_initial_weights(member, "member-2")
    assert member.head.weight.abs().sum() > 0
    with pytest.raises(TrainingError, match="--init"):
        fine_tuning.load_initial_weights(member, "member-1")


@pytest.mark.parametrize("member_index", [0, 1])
def test_a_fine_tuned_member_keeps_a_fraction_of_its_initial_weights(
    workspace, training_directory, member_index
):
    name, recipe = f"member-{member_index + 1}", workspace.recipe
    fine_tuning = replace(
        workspace,
        recipe=recipe.model_copy(update={"initial_weight_fraction": 0.25}),
        initial_bundle=training_directory / "bundle",
    )
    member = CellClassifier(recipe.members[member_index])
    fine_tuning.load_initial_weights(member, name)
    initial = {key: weight.detach().clone() for key, weight in member.named_parameters()}
    with torch.no_grad():
        for weight in member.parameters():
            weight.add_(4 * weight.requires_grad)
    fine_tuning.interpolate_initial_weights(member, name)
    for key, weight in member.named_parameters():
        torch.testing.assert_close(weight.detach(), initial[key] + 3 * weight.requires_grad)
