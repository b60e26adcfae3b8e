import csv
import io
import json
import re
from dataclasses import replace
from types import SimpleNamespace
from uuid import UUID

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

import mitoguard
from mitoguard.cli import cli
from mitoguard.errors import OutputError
from mitoguard.exporters.formats import EXPORT_FORMATS
from mitoguard.exporters.overlay import crop_cells
from mitoguard.exporters.report import render_report
from mitoguard.imaging.pyramid import Pyramid
from mitoguard.review.case import Case
from tests.helpers import make_reviewed_image


def test_exports_hold_the_reviewed_cells_in_each_formats_units(image):
    image.review.reject(image.review.list_gallery_cells()[1].index)
    image.review.add(500, 600)
    expected = [(100, 100), (300, 100), (500, 600), (700, 100)]

    def round_points(points):
        return sorted((round(x, -1), round(y, -1)) for x, y, *_ in points)

    submission = json.loads(EXPORT_FORMATS["midog"].render(image))
    assert submission["version"] == {"major": 1, "minor": 0}
    points, negatives = submission["points"][:4], submission["points"][4:]
    assert round_points(np.array(p["point"]) * 1000 / 0.5 for p in points) == expected
    assert {p["name"] for p in points} == {"mitotic figure"}
    assert {p["name"] for p in negatives} == {"non-mitotic figure"}
    assert sorted(p["probability"] for p in negatives) == sorted(
        0 if cell.decision else cell.probability
        for cell in image.review.list_cells()
        if not cell.counted
    )
    rows = csv.DictReader(io.StringIO(EXPORT_FORMATS["csv"].render(image).decode("utf-8-sig")))
    assert (
        round_points((float(r["x"]), float(r["y"])) for r in rows if r["counted"] == "True")
        == expected
    )
    features = json.loads(EXPORT_FORMATS["geojson"].render(image))["features"]
    rings = [
        f["geometry"]["coordinates"][0]
        for f in features
        if f["properties"]["classification"]["name"] == "Mitosis"
    ]
    assert round_points(np.mean(ring[:-1], axis=0) for ring in rings) == expected
    assert len({UUID(f["id"]) for f in features}) == 6
    assert all(type(n) is float for f in features for n in f["properties"]["measurements"].values())
    overlay = np.asarray(Image.open(io.BytesIO(EXPORT_FORMATS["overlay"].render(image))), int)
    assert overlay[600, 518, 1] - overlay[600, 518, 0] > 60


@pytest.mark.parametrize("name", ["=1+1.png", "<img src=x onerror=alert(1)>.png"])
def test_a_files_name_stays_text(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    table, report = mitoguard.export(make_reviewed_image(name), "csv", "report", folder="out")
    assert list(csv.reader(table.read_text("utf-8").splitlines()))[1][0].lstrip("'") == name
    assert "\n=" not in table.read_text("utf-8")
    assert "<img src=x" not in report.read_text("utf-8")


def test_an_export_overwrites_only_with_overwrite_set(image, tmp_path):
    (tmp_path / "a.png.cells.csv").write_text("mine")
    with pytest.raises(OutputError, match="exists"):
        mitoguard.export(image, "midog", "csv", folder=tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.png", "a.png.cells.csv"]
    mitoguard.export(image, "csv", folder=tmp_path, overwrite=True)
    assert "probability" in (tmp_path / "a.png.cells.csv").read_text("utf-8")


def test_no_export_holds_a_directory_name_and_the_review_still_finds_its_image(tmp_path):
    (tmp_path / "Doe Jane").mkdir()
    image = make_reviewed_image(tmp_path / "Doe Jane" / "a.png")
    paths = mitoguard.export(image, *EXPORT_FORMATS, folder=tmp_path / "out")
    paths.append(mitoguard.save_case([image], tmp_path / "out"))
    assert [path.name for path in paths if b"Doe Jane" in path.read_bytes()] == []
    assert mitoguard.open_review(tmp_path / "out" / "a.png.review.json").pyramid == image.pyramid


def test_the_report_lists_details_decisions_fields_and_every_counted_cell(image, tmp_path):
    other = make_reviewed_image(tmp_path / "b.png", shift=30)
    other.review.accept(0)
    other.review.reject(1)
    for index in range(25):
        other.review.add(20 + 30 * index, 700)
    details = mitoguard.CaseDetails(case_id="<H27>", reviewer="A. B.", date="2027-01-02")
    html = render_report(Case([image, other], details), [("c.png", "its scale is unknown")])
    for expected in (
        "&lt;H27&gt;",
        "A. B.",
        "2027-01-02",
        "Signature",
        "Per 0.2 mm²",
        "1 accepted, 1 rejected, 25 added",
        "omits 1 of the case's 3 fields",
        "Not counted: its scale is unknown",
    ):
        assert expected in html
    captions = re.findall(r'"A counted cell">Field (\d)(?:, ([\d.]+))?', html)
    assert len(captions) == mitoguard.reviewed_count(image, other).count == 32
    assert captions == sorted(captions, key=lambda caption: (caption[0], caption[1] or "added"))


def test_an_outline_alone_is_not_reported_as_reviewed(image):
    image.review.exclude([(0, 0), (200, 0), (0, 200)])
    html = render_report(Case([image]))
    assert ("Not reviewed" in html, "Reviewed" in html) == (True, False)


def test_batched_crops_equal_single_windows(image):
    pixels = np.random.default_rng(0).integers(0, 255, (1300, 1300, 3), np.uint8)
    image = replace(image, pyramid=Pyramid.from_pixels(pixels))
    points = [(1290, 5), (10, 10), (1020, 1030), (900, 40)]
    crops = crop_cells(image, [SimpleNamespace(x=x, y=y) for x, y in points])
    for crop, (x, y) in zip(crops, points, strict=True):
        assert (crop == image.pyramid.read_window(x - 32, y - 32, 64, 64)).all()


def test_the_command_exports_a_saved_case_with_its_details(image, tmp_path):
    path = mitoguard.save_case([image], tmp_path, details=mitoguard.CaseDetails(case_id="H27"))
    arguments = ["export", str(path), "--reviewer=A. B.", "--format=csv", f"--out={tmp_path}"]
    assert CliRunner().invoke(cli, arguments).exit_code == 0
    assert re.search("H27.*A. B.", (tmp_path / "case.report.html").read_text("utf-8"))
    assert (tmp_path / "a.png.cells.csv").exists()
