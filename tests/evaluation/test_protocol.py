import csv
import shutil

import pytest
from PIL import Image

import mitoguard
from mitoguard.counting.model import read_manifest
from mitoguard.errors import EvaluationError
from mitoguard.evaluation.records import (
    DETECTOR_SYSTEM,
    FROZEN_SYSTEM,
    TUNED_SYSTEM,
    EvaluationRecord,
)
from mitoguard.evaluation.summary import SUMMARY_NAME, Summary
from tests.helpers import invoke_mitoguard, run_mitoguard, write_csv


def invoke_evaluate(directory, output_directory, bundle, *options):
    paths = ("--out", output_directory, "--work", output_directory / "work", "--weights", bundle)
    return invoke_mitoguard("evaluate", directory, *paths, "--fold-budget=1", *options)


def copy_collection(training_directory, directory, table, transform_row):
    shutil.copytree(training_directory, directory, ignore=shutil.ignore_patterns("runs", "bundle"))
    with (training_directory / table).open() as file:
        header, *rows = csv.reader(file)
    write_csv(directory / table, [header, *map(transform_row, rows)])
    return directory


@pytest.fixture(scope="module")
def evaluation_directory(training_directory, tmp_path_factory):
    output_directory = tmp_path_factory.mktemp("evaluation")
    invoke_evaluate(
        training_directory,
        output_directory,
        training_directory / "bundle",
        "--only=bundle",
        "--only=ablations",
        "--only=scanner",
    )
    return output_directory


def test_three_systems_are_scored_and_a_skipped_fold_has_a_reason(
    evaluation_directory,
):
    summary = Summary.read(evaluation_directory / SUMMARY_NAME)
    (group,) = summary.get_distinct_groups("scanner")
    assert (group.name, group.regions) == ("new", 10)
    assert list(group.scores) == [DETECTOR_SYSTEM, FROZEN_SYSTEM, TUNED_SYSTEM]
    assert group.scores[TUNED_SYSTEM].primary_metric.value > 0.9
    assert "at least 2 training cases" in summary.skipped["scanner old"]
    assert {"Gaussian blur of 1 px", "Member 2 alone"} < set(
        summary.get_groups("ablations")[0].scores
    )


def test_held_out_labels_affect_neither_a_folds_model_nor_its_calibration(
    training_directory, evaluation_directory, tmp_path, cluster
):
    """The second run also shows that a cluster, and a group of one fold, give the same model."""

    def swap_labels(row):
        swapped = {"mitosis": "imposter", "imposter": "mitosis"}[row[3]]
        return [*row[:3], swapped] if int(row[0].split(".")[0]) >= 20 else row

    changed = copy_collection(training_directory, tmp_path / "changed", "cells.csv", swap_labels)
    output_directory = tmp_path / "out"
    invoke_evaluate(
        changed,
        output_directory,
        training_directory / "bundle",
        "--only=scanner",
        "--fold-groups=2",
        "--scheduler",
        cluster.scheduler_address,
    )
    before, after = (
        EvaluationRecord.read(next(f.glob("records/scanner-new-*")))
        for f in (evaluation_directory, output_directory)
    )
    assert before.model == after.model
    assert (before.excluded_domains, after.excluded_domains) == ([], ["new"])
    assert Summary.read(output_directory / SUMMARY_NAME).fold_groups == [["new"]]
    for system, system_record in before.systems.items():
        assert system_record.calibration == after.systems[system].calibration
    assert sum(o.true_positives for o in after.systems[TUNED_SYSTEM].outcomes) < 3


@pytest.mark.parametrize("option", ["--fold-budget=0.5", "--fold-groups=2"])
def test_a_directory_with_folds_rejects_other_fold_settings(
    training_directory, evaluation_directory, option
):
    bundle = training_directory / "bundle"
    with pytest.raises(EvaluationError, match="Use another --out"):
        invoke_evaluate(training_directory, evaluation_directory, bundle, option)


def test_a_rerun_skips_finished_parts(training_directory, evaluation_directory):
    mtimes = {path: path.stat().st_mtime_ns for path in evaluation_directory.glob("records/*")}
    result = invoke_evaluate(
        training_directory,
        evaluation_directory,
        training_directory / "bundle",
        "--only=bundle",
        "--only=scanner",
    )
    assert "Retrained without this scanner" in result.stdout
    assert mtimes == {
        path: path.stat().st_mtime_ns for path in evaluation_directory.glob("records/*")
    }


def test_the_fold_budget_can_change_until_the_first_fold(
    training_directory, evaluation_directory, tmp_path
):
    directory = tmp_path / "out"
    shutil.copytree(evaluation_directory, directory, ignore=shutil.ignore_patterns("scanner-*"))
    options = ("--only=bundle", "--fold-budget", 0.5)
    invoke_evaluate(training_directory, directory, training_directory / "bundle", *options)
    assert Summary.read(directory / SUMMARY_NAME).provenance.fold_budget == 0.5


def test_the_error_for_a_damaged_output_names_the_rebuild_command(evaluation_directory, tmp_path):
    (tmp_path / SUMMARY_NAME).write_bytes((evaluation_directory / SUMMARY_NAME).read_bytes()[:300])
    with pytest.raises(EvaluationError, match=r"damaged.*mitoguard evaluate"):
        Summary.read(tmp_path / SUMMARY_NAME)


def test_calibrating_writes_a_bundle_with_the_same_networks_and_a_new_threshold(
    training_directory, tmp_path
):
    def assign_to_lab(row):
        return [row[0], row[1], f"lab-{row[0]}", "train", row[4]]

    lab_directory = copy_collection(
        training_directory, tmp_path / "lab", "regions.csv", assign_to_lab
    )
    for path in lab_directory.glob("*.png"):  # An exact copy of a training image would be skipped.
        image = Image.open(path)
        image.putpixel((0, 0), (224, 150, 205))
        image.save(path)
    run = run_mitoguard(
        "calibrate",
        lab_directory,
        "--out",
        tmp_path / "own",
        "--weights",
        training_directory / "bundle",
    )
    assert run.returncode == 0, run.stderr
    assert "| Before |" in run.stdout
    assert "| After, cross-validated |" in run.stdout
    old, new = read_manifest(training_directory / "bundle"), read_manifest(tmp_path / "own")
    assert (new.sha256, len(new.calibration.conformal_scores)) == (old.sha256, 30)
    assert new.calibration.platt_slope != old.calibration.platt_slope
    assert mitoguard.count(lab_directory / "25.png", mpp=0.25, weights=tmp_path / "own").count == 2


def test_calibrating_excludes_training_and_held_out_regions(training_directory, tmp_path):
    run = run_mitoguard(
        "calibrate",
        training_directory,
        "--out",
        tmp_path / "own",
        "--weights",
        training_directory / "bundle",
    )
    assert (run.returncode, "there are 0 with 0" in run.stderr) == (1, True)
    assert not (tmp_path / "own").exists()
