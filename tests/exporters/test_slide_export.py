import csv
import json
from io import BytesIO

import pytest
import shapely
from scipy.spatial.distance import cdist

from mitoguard.counting.roi import build_roi_shape
from mitoguard.datasets.roi_reader import read_roi
from mitoguard.errors import OutputError
from mitoguard.exporters.formats import EXPORT_FORMATS
from mitoguard.exporters.report import render_report
from mitoguard.exporters.slide_export import SlideExport
from mitoguard.review.case import Case
from mitoguard.review.files import open_review
from mitoguard.review.slide_review import SlideReview
from tests.helpers import SLIDE_POINTS, SLIDE_SCHEME, detect_synthetic_slide

TUMOUR = shapely.box(100, 0, 2000, 1200)


def make_export(directory, roi, **review_fields):
    detections = detect_synthetic_slide(directory, roi)
    result = detections.build_result(SLIDE_SCHEME, "private/slide.tiff")
    return SlideExport(detections, result, SlideReview(**review_fields))


def test_every_format_respects_the_roi_and_the_review_reopens(tmp_path):
    export, directory = make_export(tmp_path, TUMOUR), tmp_path / "out"
    paths = export.write(EXPORT_FORMATS, directory, overwrite=False)
    assert not any(b"private" in path.read_bytes() for path in paths)
    assert export.write(EXPORT_FORMATS, directory, overwrite=False) == paths

    with (directory / "slide.tiff.cells.csv").open(encoding="utf-8-sig") as file:
        points = [(float(row["x"]), float(row["y"])) for row in csv.DictReader(file)]
    assert (len(points), cdist(SLIDE_POINTS[:5], points).min(axis=1).max() < 2) == (5, True)
    exported_roi = read_roi(directory / "slide.tiff.mitoses.geojson")
    assert build_roi_shape(exported_roi, (3000, 1200)).equals(TUMOUR)
    report = (directory / "slide.tiff.report.html").read_text("utf-8")
    assert "Only tissue inside the tumour outline" in report
    assert report.count('alt="A counted cell"') == export.result.hotspot.count == 4

    image = open_review(review_path := directory / "slide.tiff.review.json")
    assert image.review.result.count == 4
    image.review.reject(0)
    review_path.write_bytes(image.review.to_json())
    with pytest.raises(OutputError, match="holds a reviewer's decisions"):
        export.write(["review"], directory, overwrite=True)


def test_exports_have_the_decisions_and_a_saved_case_keeps_the_slide_section(tmp_path):
    actions = [{"kind": "reject", "x": 300, "y": 300}, {"kind": "add", "x": 600, "y": 600}]
    export = make_export(tmp_path, None, actions=actions)
    properties = [f["properties"] for f in json.loads(export.render("geojson"))["features"]]
    statuses = sorted(p["metadata"]["Review"] for p in properties if "metadata" in p)
    assert statuses == ["added", *5 * ["not reviewed"], "rejected"]
    hotspot = next(p for p in properties if p.get("name") == "Hotspot 1")
    assert hotspot["measurements"]["Reviewed count"] == 4
    report = export.render("report").decode()
    assert "No tumour outline was given" in report
    assert "1 rejected, 1 added" in report
    assert render_report(Case.read(BytesIO(Case([export.hotspot_image]).encode()))) == report


def test_a_slide_without_counted_tissue_has_no_report(tmp_path):
    export = make_export(tmp_path, shapely.box(2600, 0, 3000, 500))
    paths = export.write(["report", "review", "csv", "geojson"], tmp_path / "out", overwrite=False)
    assert [path.suffix for path in paths] == [".csv", ".geojson"]
