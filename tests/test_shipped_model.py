from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import mitoguard
from mitoguard.counting.model import read_manifest
from mitoguard.counting.neighbourhood import NO_CORRECTION
from mitoguard.counting.pipeline import count_region
from mitoguard.datasets.collection import read_collection
from mitoguard.datasets.demo_regions import list_demo_regions
from mitoguard.encoder_robustness.result import ROBUSTNESS_NAME, StudyFile
from mitoguard.evaluation import tables
from mitoguard.evaluation.embeddings import FEATURES_NAME, EmbeddingStudy
from mitoguard.evaluation.guided_review import GUIDED_REVIEW_NAME, GuidedReviewStudy
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.evaluation.speed import SpeedReport
from mitoguard.evaluation.summary import BUNDLE, SUMMARY_NAME, Summary
from mitoguard.imaging.readers import read_region
from mitoguard.inference import tiling
from mitoguard.loading import load_model
from mitoguard.models.recipe import Recipe, read_recipe
from mitoguard.utils.paths import (
    DEFAULT_NUCLEI_WEIGHTS,
    DEFAULT_RESULTS,
    DEFAULT_WEIGHTS,
    DEMO_DIRECTORY,
)
from tests.helpers import ROOT, SYNTHETIC_IMAGE, run_mitoguard


def test_the_bundle_is_small_and_holds_no_pickle():
    files = list(DEFAULT_WEIGHTS.rglob("*.*"))
    assert sum(path.stat().st_size for path in files) < 60e6
    assert 0 < sum(path.stat().st_size for path in DEFAULT_NUCLEI_WEIGHTS.iterdir()) < 15e6
    assert {path.suffix for path in files} == {".json", ".xml", ".bin", ".safetensors", ".npz"}
    for path in DEFAULT_WEIGHTS.rglob("*.npz"):
        with np.load(path, allow_pickle=False) as arrays:  # Reading a pickled array would raise.
            assert {arrays[name].dtype.name for name in arrays} == {"uint8", "float32"}


def test_the_fine_tune_recipe_is_the_one_that_made_the_shipped_weights():
    recipe = read_recipe("fine-tune", Recipe)
    assert recipe.model_dump(mode="json") == read_manifest(DEFAULT_WEIGHTS).recipe


def test_no_demo_region_trained_the_model():
    manifest = read_manifest(DEFAULT_WEIGHTS)
    assert not [
        region.case
        for region in (*list_demo_regions(), *read_collection(DEMO_DIRECTORY))
        if manifest.was_fitted_on(region.case)
    ]


def test_the_count_is_independent_of_the_tile_size(monkeypatch):
    large_tiles = mitoguard.count(SYNTHETIC_IMAGE, mpp=0.25)
    monkeypatch.setattr(tiling, "MAX_CORE_PX", 112)
    small_tiles = mitoguard.count(SYNTHETIC_IMAGE, mpp=0.25)
    assert large_tiles.count == small_tiles.count >= 3
    distances_px = cdist(large_tiles.counted_px, small_tiles.counted_px)
    assert (distances_px < 8).sum(axis=1).tolist() == [1] * large_tiles.count


@pytest.mark.parametrize("is_corrected", [False, True])
def test_the_top_candidates_of_real_tissue_are_independent_of_the_tile_size(
    monkeypatch, real_data_directory, is_corrected
):
    model = load_model()
    if not is_corrected:
        calibration = model.calibration.model_copy(update={"neighbourhood": NO_CORRECTION})
        model = replace(model, calibration=calibration)
    frames = [region for region in read_collection(real_data_directory) if region.kind == "frame"]
    frame = max(frames, key=lambda region: len(region.mitoses_px))
    large_tiles = count_region(frame.read_region(), model)
    monkeypatch.setattr(tiling, "MAX_CORE_PX", 112)
    small_tiles = count_region(frame.read_region(), model)
    # A border moves a candidate by up to a pixel or two, which can carry a cell that is at the
    # threshold across it. So each likely cell is compared, in both directions.
    for result, other in ((large_tiles, small_tiles), (small_tiles, large_tiles)):
        cells = result.cells[: max(5, result.count)]
        is_same = cdist([(c.x, c.y) for c in cells], [(c.x, c.y) for c in other.cells]) < 4
        assert result.count > 0
        assert is_same.sum(axis=1).tolist() == [1] * len(cells)
        probabilities = [other.cells[index].probability for index in is_same.argmax(axis=1)]
        assert probabilities == pytest.approx([cell.probability for cell in cells], abs=0.07)


@pytest.fixture(scope="module")
def scores(real_data_directory):
    run = run_mitoguard("score", real_data_directory, "--frames-only", "--json")
    assert run.returncode == 0, run.stderr
    return {
        group.name: group.scores[TUNED_SYSTEM]
        for group in Summary.model_validate_json(run.stdout).groups
    }


@pytest.mark.parametrize(("name", "min_f1"), [("ATYPIA14", 0.55), ("MiDeSeC", 0.62)])
def test_f1_on_held_out_frames_exceeds_its_minimum(scores, name, min_f1):
    assert scores[name].primary_metric.value >= min_f1


def test_no_benign_test_case_counts_above_the_low_category(real_data_directory):
    run = run_mitoguard(
        "score", real_data_directory.parent / "atlas" / "quiet", "--frames-only", "--json"
    )
    (score,) = Summary.model_validate_json(run.stdout).false_positives
    assert len(score.cases) == 5
    assert max(score.scaled_counts) < 8


def test_the_cached_evaluation_matches_the_shipped_weights(scores):
    cached = Summary.read(DEFAULT_RESULTS / SUMMARY_NAME)
    assert (
        cached.provenance.weights
        == SpeedReport.read().weights
        == read_manifest(DEFAULT_WEIGHTS).fingerprint
    )
    for group in (group for group in cached.get_groups(BUNDLE) if group.is_countable):
        # Processors round int8 differently, which can move a cell or two.
        expected = group.scores[TUNED_SYSTEM].primary_metric.value
        assert scores[group.name].primary_metric.value == pytest.approx(expected, abs=0.02)


def test_the_manual_contains_the_cached_tables():
    manual = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))
    tables_by_title = tables.tabulate_summary(Summary.read(DEFAULT_RESULTS / SUMMARY_NAME))
    tables_by_title["probes"] = tables.tabulate_probes(
        EmbeddingStudy.read(DEFAULT_RESULTS / FEATURES_NAME)
    )
    study = GuidedReviewStudy.read(DEFAULT_RESULTS / GUIDED_REVIEW_NAME)
    tables_by_title["guided review"] = study.build_table()
    for encoder_study in StudyFile.read(DEFAULT_RESULTS / ROBUSTNESS_NAME).studies:
        tables_by_title[encoder_study.title] = encoder_study.build_table()
    tables_by_title["speed"] = SpeedReport.read().build_table()
    assert [
        title
        for title, table in tables_by_title.items()
        if tables.format_markdown(table) not in manual
    ] == []


def test_every_real_image_is_accepted_as_h_and_e(real_data_directory):
    images = sorted(real_data_directory.parent.glob("[mn]*/*/*.jpg"))
    images += sorted((real_data_directory.parent / "atlas" / "quiet").rglob("*.jpg"))
    assert len(images) > 19_000
    for path in images:
        read_region(path, mpp=0.25)
