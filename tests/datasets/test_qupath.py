import gzip
import json
import zipfile

import numpy as np
import pytest
import shapely
from PIL import Image

from mitoguard.datasets.qupath import import_qupath
from mitoguard.datasets.qupath_labels import AREA, IGNORED, MITOSIS, ImportOptions
from mitoguard.errors import CollectionError
from mitoguard.exporters.files import export_files
from mitoguard.imaging import base_reader
from mitoguard.imaging.region import BACKGROUND_LEVEL
from tests.helpers import PINK, make_reviewed_image, make_synthetic_region, write_pyramid

CELL, QUADRANT = shapely.box(290, 290, 310, 310), shapely.box(200, 200, 400, 400)


def make_feature(shape, class_name=None, object_type="annotation"):
    properties = {"objectType": object_type}
    if class_name:
        properties["classification"] = {"names": class_name.split(": ")}
    return {"type": "Feature", "geometry": shape.__geo_interface__, "properties": properties}


@pytest.fixture
def import_features(tmp_path):
    Image.fromarray(make_synthetic_region(400, 400, 0.5).pixels).save(tmp_path / "a.png")

    def write_and_import(*features, **options):
        if features:
            (tmp_path / "a.geojson").write_text(json.dumps(features))
        return import_qupath(tmp_path, ImportOptions(**options), mpp=0.5, overwrite=False)

    return write_and_import


@pytest.mark.parametrize("shape", [CELL, CELL.centroid])
def test_a_derived_class_of_mitosis_is_a_mitosis(import_features, shape):
    (region,) = import_features(make_feature(shape, "Mitosis: Atypical"))
    assert region.mitoses_px.tolist() == [[300, 300]]


@pytest.mark.parametrize("class_name", ["MF", "Mitosis: Unsure", "Tumor: Mitosis", None])
@pytest.mark.parametrize("shape", [CELL, CELL.centroid])
def test_a_cell_of_an_unknown_class_is_rejected_until_mapped(import_features, shape, class_name):
    name = class_name or "unclassified"
    with pytest.raises(CollectionError, match=f"unknown class '{name}'"):
        import_features(make_feature(shape, class_name))
    for label, expected_count in ((MITOSIS, 1), (IGNORED, 0)):
        (region,) = import_features(labels_by_class={name.upper(): label})
        assert len(region.mitoses_px) == expected_count


def test_a_merged_annotation_gives_each_cell(import_features):
    cells = shapely.MultiPolygon([shapely.box(10, 10, 30, 30), CELL])
    (region,) = import_features(make_feature(cells, "Mitosis"))
    assert region.mitoses_px.tolist() == [[20, 20], [300, 300]]


@pytest.mark.parametrize("class_name", [None, "Region*", "Counted area"])
def test_a_labelled_quadrant_is_imported_alone(import_features, class_name):
    features = [make_feature(QUADRANT, class_name), make_feature(CELL, "Mitosis")]
    (region,) = import_features(*features)
    assert (region.case, region.exhaustive) == ("a.png", True)
    assert region.read_region().pixels.shape == (200, 200, 3)
    assert region.mitoses_px.tolist() == [[100, 100]]
    assert [again.name for again in import_features()] == [region.name]
    assert import_features(exhaustive=False)[0].name == "a.png"


def test_pixels_outside_the_outline_or_in_an_ignored_area_become_background(import_features):
    triangle, hole = shapely.Polygon([(0, 0), (400, 0), (0, 400)]), shapely.box(40, 40, 80, 80)
    (region,) = import_features(
        make_feature(triangle),
        make_feature(hole, "Ignore*"),
        make_feature(shapely.MultiPoint([(60, 60), (200, 20)]), "Mitosis"),
    )
    pixels = region.read_region().pixels
    assert (pixels[60, 60] == BACKGROUND_LEVEL).all()
    assert (pixels == PINK).all(axis=2).sum() == pytest.approx(triangle.area - hole.area, rel=0.03)
    assert region.mitoses_px.tolist() == [[200, 20]]


def test_each_area_of_a_whole_slide_becomes_a_region(tmp_path, monkeypatch):
    monkeypatch.setattr(base_reader, "MAX_MEGAPIXELS", 0.5)
    pixels = make_synthetic_region(1000, 1000, 0.5, [(300, 300)]).pixels
    write_pyramid(tmp_path / "a.tif", pixels, 0.5)
    areas = shapely.MultiPolygon([QUADRANT, shapely.box(600, 600, 900, 900)])
    features = [make_feature(areas), make_feature(CELL, "Mitosis")]
    (tmp_path / "a.geojson").write_text(json.dumps(features))
    regions = import_qupath(tmp_path, ImportOptions(), mpp=None, overwrite=False)
    first, second = sorted(regions, key=lambda region: region.name)
    assert np.array_equal(first.read_region().pixels, pixels[200:400, 200:400])
    assert (len(first.mitoses_px), len(second.mitoses_px), first.case) == (1, 0, second.case)


def test_an_outline_of_uncertain_meaning_is_rejected_until_mapped(import_features):
    outline, outside = make_feature(QUADRANT, "Tumor"), shapely.Point(20, 20)
    with pytest.raises(CollectionError, match="--area 'Tumor'"):
        import_features(outline, make_feature(CELL, "Mitosis"))
    assert import_features(labels_by_class={"tumor": AREA})[0].name != "a.png"
    assert import_features(labels_by_class={"tumor": IGNORED})[0].name == "a.png"
    assert import_features(outline, make_feature(outside, "Mitosis"))[0].name == "a.png"
    with pytest.raises(CollectionError, match="1 labels outside"):
        import_features(make_feature(QUADRANT), make_feature(outside, "Mitosis"))


def test_detections_are_labels_only_if_the_user_accepts_them(import_features):
    nucleus = make_feature(shapely.box(0, 0, 20, 20), None, "cell")
    with pytest.raises(CollectionError, match="1 detections"):
        import_features(nucleus, make_feature(CELL, "Mitosis", "detection"))
    assert len(import_features(accept_detections=True)[0].mitoses_px) == 1


def test_an_export_is_imported_only_as_far_as_it_is_reviewed(tmp_path):
    image = make_reviewed_image(tmp_path / "a.png")

    def export_and_import(**options):
        export_files(image, ["geojson"], tmp_path, overwrite=True)
        return import_qupath(tmp_path, ImportOptions(**options), mpp=0.5, overwrite=False)[0]

    first, *others = image.review.list_gallery_cells()
    image.review.accept(first.index)
    with pytest.raises(CollectionError, match=f"{len(others)} detections"):
        export_and_import()
    region = export_and_import(exhaustive=False)
    assert region.mitoses_px.tolist() == [pytest.approx([first.x, first.y], abs=0.02)]
    assert len(region.imposters_px) == 0
    for cell in others:
        image.review.reject(cell.index)
    region = export_and_import()
    assert (len(region.mitoses_px), len(region.imposters_px)) == (1, len(others))


@pytest.mark.parametrize("name", ["a.geojson.gz", "a.zip", "A.PNG.GeoJSON.zip"])
def test_a_compressed_export_is_read(import_features, tmp_path, name):
    content = json.dumps(make_feature(CELL, "Mitosis")).encode()
    with zipfile.ZipFile(tmp_path / "other.case.zip", "w") as archive:
        archive.writestr("case.json", "{}")
    if name.endswith(".gz"):
        (tmp_path / name).write_bytes(gzip.compress(content))
    else:
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr("a.geojson", content)
    assert import_features()[0].mitoses_px.tolist() == [[300, 300]]
    with pytest.raises(CollectionError, match="two label files"):
        import_features(make_feature(CELL, "Mitosis"))


@pytest.mark.parametrize("content", [b"", b"{}", b"[1]", b"\x1f\x8b\x08", b'{"type": "Point"}'])
def test_a_malformed_label_file_is_rejected(import_features, tmp_path, content):
    (tmp_path / "a.geojson").write_bytes(content)
    with pytest.raises(CollectionError, match="not valid GeoJSON"):
        import_features()
