"""Files in version 1 of each stored format, which every later release must open whole.

Release 0.1.0 wrote `fixtures/v1` from the synthetic region. Never regenerate or edit those files.
"""

import gzip
import json

import pytest

import mitoguard
from mitoguard.counting.model import read_manifest
from mitoguard.counting.result import Result
from mitoguard.encoder_robustness.result import StudyFile
from mitoguard.evaluation.embeddings import EmbeddingStudy
from mitoguard.evaluation.records import EvaluationRecord
from mitoguard.evaluation.summary import Summary, summarise_records
from mitoguard.segmentation.result import TissueResult
from mitoguard.segmentation.segmenter import read_segmenter_manifest
from mitoguard.slides.result import SlideResult
from mitoguard.utils.paths import DEFAULT_NUCLEI_WEIGHTS, DEFAULT_WEIGHTS
from tests.helpers import ROOT

V1 = ROOT / "tests" / "fixtures" / "v1"
IMAGE, REVIEW = V1 / "region.jpg", V1 / "region.jpg.review.json"
MITOSIS_BUNDLE, NUCLEI_BUNDLE = V1 / "mitosis-bundle", V1 / "nuclei-bundle"


def read_json(path):
    content = path.read_bytes()
    return json.loads(gzip.decompress(content) if path.suffix == ".gz" else content)


def assert_contains(actual, expected, location="$"):
    """Assert that every value of the JSON `expected` is in `actual`, which may have more keys."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert key in actual, f"{location}.{key} is missing"
            assert_contains(actual[key], value, f"{location}.{key}")
    elif isinstance(expected, list):
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            assert_contains(*pair, f"{location}[{index}]")
    elif isinstance(expected, float):
        assert actual == pytest.approx(expected, abs=2e-4), location
    else:
        assert actual == expected, location


def assert_matches_file(model, path):
    assert_contains(model.model_dump(mode="json"), read_json(path))


@pytest.mark.parametrize(
    ("directory", "fingerprint"),
    [(MITOSIS_BUNDLE, "f5e8151cc946"), (DEFAULT_WEIGHTS, "ca55a600b3c5")],
    ids=["v1", "shipped"],
)
def test_a_mitosis_bundle_keeps_its_fingerprint(directory, fingerprint):
    manifest = read_manifest(directory)
    assert manifest.fingerprint == fingerprint
    assert_matches_file(manifest, directory / "manifest.json")


@pytest.mark.parametrize(
    ("directory", "fingerprint"),
    [(NUCLEI_BUNDLE, "ba839c673451"), (DEFAULT_NUCLEI_WEIGHTS, "e09b7bf34023")],
    ids=["v1", "shipped"],
)
def test_a_nuclei_bundle_keeps_its_fingerprint(directory, fingerprint):
    manifest = read_segmenter_manifest(directory, ["nuclei"])
    assert manifest.fingerprint == fingerprint
    assert_matches_file(manifest, directory / "manifest.json")


def test_v1_bundles_reproduce_their_v1_results(monkeypatch):
    monkeypatch.chdir(V1)
    options = {"mpp": 0.25, "weights": MITOSIS_BUNDLE}
    result = mitoguard.count(IMAGE.name, **options)
    tissue = mitoguard.tissue(IMAGE.name, nuclei_weights=NUCLEI_BUNDLE, **options)
    assert (result.count, len(result.cells), tissue.nuclei["tumour"]) == (2, 3, 117)
    assert_matches_file(result, V1 / "count.json")
    assert_matches_file(tissue, V1 / "tissue.json")


@pytest.mark.parametrize(
    ("name", "schema"),
    [("count.json", Result), ("slide.json", SlideResult), ("tissue.json", TissueResult)],
)
def test_a_v1_result_loads_without_loss(name, schema):
    assert_matches_file(schema.model_validate_json((V1 / name).read_bytes()), V1 / name)


def test_a_v1_review_opens_with_every_action_and_the_same_count(tmp_path):
    image = mitoguard.open_review(REVIEW)
    assert_matches_file(image.review, REVIEW)
    kinds = [action.kind for action in image.review.actions]
    assert kinds == ["accept", "reject", "add", "include", "exclude"]
    count = mitoguard.reviewed_count(image)
    assert (count.count, count.pending_count, count.area_mm2) == (2, 1, 0.032192)
    (path,) = mitoguard.export(image, "csv", folder=tmp_path)
    assert path.read_text("utf-8") == (V1 / path.name).read_text("utf-8")


@pytest.mark.parametrize(
    ("pattern", "schema"),
    [
        ("summary.json.gz", Summary),
        ("features.json.gz", EmbeddingStudy),
        ("robustness.json.gz", StudyFile),
        ("records/bundle-*", EvaluationRecord),
        ("records/tumour-*", EvaluationRecord),
    ],
)
def test_a_v1_evaluation_output_loads_without_loss(pattern, schema):
    (path,) = (V1 / "evaluation").glob(pattern)
    assert_matches_file(schema.read(path), path)


def test_v1_records_reproduce_their_v1_summary():
    records = [EvaluationRecord.read(path) for path in sorted(V1.glob("evaluation/records/*"))]
    assert_matches_file(summarise_records(records), V1 / "evaluation" / "summary.json.gz")
