import json
from dataclasses import replace

import pytest
from PIL import Image

from mitoguard.datasets.collection import read_collection
from mitoguard.datasets.demo_regions import list_demo_regions
from mitoguard.datasets.midog_files import LABELS_FILE_ID
from tests.helpers import make_midog_files, make_synthetic_region, run_mitoguard, serve_files

DEMO = replace(list_demo_regions()[0], size_px=(900, 500))
SPLIT = """Slide;Dataset;Tumor;Scanner;Origin;Species
1;train;human breast cancer;Hamammatsu XR;UMC Utrecht;Human
59;test;human breast cancer;Hamamatsu XR;UMC Utrecht;Human
151;train;human breast cancer;Leica GT450;UMC Utrecht;Human
"""


def make_notebook(file_ids):
    lines = [
        f'"https://figshare.com/ndownloader/files/{i}": "{name}",\n' for name, i in file_ids.items()
    ]
    return json.dumps({"cells": [{"source": ["files = {\n", *lines, "}"]}]}).encode()


@pytest.fixture
def server(monkeypatch):
    files = make_midog_files(DEMO)
    labels = json.loads(files[LABELS_FILE_ID])
    labels["images"].append({"id": 9, "file_name": "151.tiff", "width": 900, "height": 500})
    file_ids = {demo.name: demo.file_id for demo in list_demo_regions()}
    file_ids |= {"001.tiff": 40000001, "151.tiff": 40000151}
    files |= {
        LABELS_FILE_ID: json.dumps(labels).encode(),
        40000001: files[DEMO.file_id],
        "datasets_xvalidation.csv": SPLIT.encode(),
        "Setup.ipynb": make_notebook(file_ids),
    }
    with serve_files(files) as server:
        monkeypatch.setenv("MITOGUARD_MIDOG_URL", server.url)
        monkeypatch.setenv("MITOGUARD_MIDOG_REPOSITORY_URL", server.url)
        yield server


def test_the_midog_import_resumes_and_normalises_the_metadata(server, tmp_path):
    server.truncated.add(DEMO.file_id)
    assert run_mitoguard("data", "midogpp", tmp_path).returncode == 1
    assert [path.name for path in (tmp_path / "images").iterdir()] == ["001.tiff"]
    server.truncated.clear()
    server.requested.clear()
    run = run_mitoguard("data", "midogpp", tmp_path)
    assert (run.returncode, server.requested) == (0, [DEMO.file_id])

    first, second = read_collection(tmp_path)  # The unlabelled image 151 is skipped.
    assert (first.split, second.split, second.case) == ("train", "test", DEMO.case)
    assert first.scanner == second.scanner == "Hamamatsu XR"
    assert first.mpp == pytest.approx(DEMO.mpp)
    assert (first.mitoses_px[1].tolist(), len(first.imposters_px)) == ([45, 125], 43)


def test_an_index_with_unexpected_file_ids_is_rejected(server, tmp_path):
    wrong_ids = {demo.name: demo.file_id + 3 for demo in list_demo_regions()}
    server.files["Setup.ipynb"] = make_notebook(wrong_ids)
    run = run_mitoguard("data", "midogpp", tmp_path)
    assert (run.returncode, "--no-download" in run.stderr) == (1, True)


def make_feature(geometry_type, coordinates, classification):
    geometry = {"type": geometry_type, "coordinates": coordinates}
    return {
        "type": "Feature",
        "geometry": geometry,
        "properties": {"classification": classification},
    }


@pytest.fixture
def qupath_directory(tmp_path):
    ring = [[[100, 100], [140, 100], [140, 140], [100, 140], [100, 100]]]
    features = [
        make_feature("MultiPoint", [[10, 20], [30.5, 40]], {"name": "MITOSIS", "color": [1, 2, 3]}),
        make_feature("Point", [50, 60], "Imposter"),
        make_feature("Polygon", ring, {"name": "Mitotic figure"}),
        make_feature("Polygon", ring, {"name": "Tumor"}),
    ]
    directory = tmp_path / "lab"
    (directory / "=patient").mkdir(parents=True)
    documents = {
        "=patient/a": {"type": "FeatureCollection", "features": features},
        "b": features[:1],
    }
    for name, document in documents.items():
        pixels = make_synthetic_region(200, 200, 0.25).pixels
        Image.fromarray(pixels).save(directory / f"{name}.PNG")
        (directory / f"{name}.geojson").write_text(json.dumps(document))
    return directory


def test_qupath_annotations_become_a_collection(qupath_directory):
    assert "--mpp" in run_mitoguard("data", "qupath", qupath_directory).stderr
    assert run_mitoguard("data", "qupath", qupath_directory, "--mpp", 0.25).returncode == 0
    first, second = read_collection(qupath_directory)
    assert (first.name, first.case, second.case) == ("=patient/a.PNG", "=patient", "b.PNG")
    assert first.mitoses_px.tolist() == [[10, 20], [30.5, 40], [120, 120]]
    assert (first.imposters_px.tolist(), len(second.mitoses_px)) == ([[50, 60]], 2)
    assert "\n=" not in (qupath_directory / "regions.csv").read_text("utf-8")
    assert "exists" in run_mitoguard("data", "qupath", qupath_directory, "--mpp", 0.5).stderr


def test_points_of_an_unknown_class_are_rejected_until_mapped(qupath_directory):
    feature = make_feature("Point", [5, 5], {"name": "MF"})
    (qupath_directory / "b.geojson").write_text(json.dumps(feature))
    assert "'MF'" in run_mitoguard("data", "qupath", qupath_directory, "--mpp", 0.25).stderr
    assert not (qupath_directory / "regions.csv").exists()
    run_mitoguard("data", "qupath", qupath_directory, "--mpp", 0.25, "--mitosis", "mf")
    assert read_collection(qupath_directory)[1].mitoses_px.tolist() == [[5, 5]]
