from dataclasses import replace

import pytest

from mitoguard.api import count_demo_region
from mitoguard.datasets import download
from mitoguard.datasets.demo_regions import list_demo_regions
from mitoguard.datasets.midog_files import LABELS_FILE_ID
from mitoguard.errors import DownloadError
from mitoguard.imaging.readers import read_region
from tests.helpers import make_midog_files, make_stub_model, serve_files

DEMO = replace(list_demo_regions()[0], size_px=(900, 500))


@pytest.fixture
def server(monkeypatch):
    with serve_files(make_midog_files(DEMO)) as server:
        monkeypatch.setenv("MITOGUARD_MIDOG_URL", server.url)
        monkeypatch.setenv("MITOGUARD_MIDOG_REPOSITORY_URL", server.url)
        yield server


def list_cached_names():
    return {path.name for path in DEMO.path.parent.iterdir()}


def test_the_manifest_has_eight_regions_of_two_square_millimetres():
    regions = list_demo_regions()
    assert len({region.file_id for region in regions}) == 8
    for region in regions:
        (width, height), (left, top, side, _) = region.size_px, region.window_px
        assert width * height * region.mpp**2 / 1e6 == pytest.approx(2, abs=0.05)
        assert left + side <= width
        assert top + side <= height


def test_a_region_downloads_once_with_progress_and_its_own_labels(server):
    fractions = []
    labelled = DEMO.fetch_region(fractions.append)
    assert (len(labelled.mitoses_px), len(labelled.imposters_px)) == (11, 43)
    assert labelled.mitoses_px[1].tolist() == [45, 125]
    assert labelled.read_region().pixels.shape == (500, 900, 3)
    assert 0 < fractions[0] < fractions[-1] == 1
    DEMO.fetch_region()
    assert server.requested == [LABELS_FILE_ID, DEMO.file_id]


def test_predictions_are_cached_for_each_model(server):
    region, model = DEMO.fetch_region().read_region(), make_stub_model()
    first = count_demo_region(DEMO, region, model)
    assert count_demo_region(DEMO, region, replace(model, stages=None)) == first
    assert count_demo_region(DEMO, region, replace(model, fingerprint="other")).model == "other"


def test_a_truncated_download_leaves_no_file_and_can_be_retried(server):
    server.truncated.add(DEMO.file_id)
    with pytest.raises(DownloadError, match="connection broke"):
        DEMO.fetch_region()
    assert list_cached_names() == {"059.labels.json"}
    server.truncated.clear()
    DEMO.fetch_region()
    assert DEMO.is_cached


@pytest.mark.parametrize(
    ("overrides", "replaced_id", "expected_message"),
    [
        ({"size_px": (900, 501)}, None, "not the expected 900 by 501"),
        ({"label_counts": (12, 43)}, None, "not the expected 12 and 43"),
        ({"file_id": 1}, None, "404"),
        ({}, DEMO.file_id, "not a TIFF"),
        ({}, LABELS_FILE_ID, "not the MIDOG"),
    ],
)
def test_an_invalid_file_is_not_cached(server, overrides, replaced_id, expected_message):
    server.files[replaced_id] = b"<html>Please sign in</html>"
    with pytest.raises(DownloadError, match=expected_message):
        replace(DEMO, **overrides).fetch_region()
    assert list_cached_names() <= {"059.labels.json"}


def test_an_oversized_download_is_aborted(server, monkeypatch):
    monkeypatch.setattr(download, "MAX_DOWNLOAD_MB", 1)
    with pytest.raises(DownloadError, match="limit of 1 MB"):
        DEMO.fetch_region()


@pytest.mark.parametrize("pyramidal", [False, True])
def test_flat_and_pyramidal_files_give_full_resolution_and_their_scale(server, pyramidal):
    server.files.update(make_midog_files(DEMO, pyramidal=pyramidal))
    region = read_region(DEMO.fetch_region().path)
    assert (region.pixels.shape, region.mpp) == ((500, 900, 3), pytest.approx(DEMO.mpp))


def test_an_empty_202_is_reported_and_not_cached(server):
    server.blocked.add(DEMO.file_id)
    with pytest.raises(DownloadError, match="HTTP 202"):
        DEMO.fetch_region()
    assert list_cached_names() == {"059.labels.json"}


def test_labels_fall_back_to_the_repository(server):
    server.blocked.add(LABELS_FILE_ID)
    server.files["databases/MIDOG++.json"] = server.files[LABELS_FILE_ID]
    assert len(DEMO.fetch_region().mitoses_px) == 11
    assert server.requested == ["databases/MIDOG++.json", DEMO.file_id]
