import gzip
import json
import zipfile

import pytest
import shapely

from mitoguard.counting.roi import build_roi_shape
from mitoguard.datasets.roi_reader import read_roi
from mitoguard.errors import RoiError

SIZE_PX = (100, 100)


def make_feature(shape, class_name=None, object_type="annotation"):
    classification = class_name and {"name": class_name}
    properties = {"objectType": object_type, "classification": classification}
    return {"type": "Feature", "geometry": shape.__geo_interface__, "properties": properties}


TUMOUR = make_feature(shapely.box(0, 0, 50, 50), "Tumor")
INVASIVE = make_feature(shapely.box(40, 0, 60, 50), "Tumor: Invasive")
STROMA = make_feature(shapely.box(0, 50, 10, 100), "Stroma")
IGNORED = make_feature(shapely.box(0, 0, 10, 10), "Ignore*")
DETECTION = make_feature(shapely.box(90, 90, 95, 95), "Mitosis", "detection")
POINT = make_feature(shapely.Point(5, 5), "Mitosis")


@pytest.mark.parametrize(
    ("source", "roi_class", "expected_area"),
    [
        (shapely.box(-10, 0, 20, 10), None, 200),
        (shapely.Polygon([(0, 0), (10, 10), (10, 0), (0, 10)]), None, 50),
        (shapely.box(0, 0, 20, 20) - shapely.box(5, 5, 10, 10), None, 375),
        (TUMOUR["geometry"], None, 2500),
        (TUMOUR, "tumour", 2500),
        ([TUMOUR, INVASIVE, DETECTION, POINT], None, 3000),
        ({"type": "FeatureCollection", "features": [TUMOUR, IGNORED]}, None, 2400),
        ([IGNORED], None, 9900),
        ([TUMOUR, INVASIVE, STROMA], "Tumor: Invasive, stroma", 1500),
        ([TUMOUR, STROMA, IGNORED], ["Tumor"], 2400),
    ],
)
def test_the_selected_annotations_give_the_counted_area(source, roi_class, expected_area):
    assert build_roi_shape(read_roi(source, roi_class), SIZE_PX).area == expected_area


def test_compressed_files_and_a_byte_order_mark_give_the_same_roi(tmp_path):
    content = json.dumps([TUMOUR]).encode("utf-8-sig")
    (tmp_path / "a.geojson").write_bytes(content)
    (tmp_path / "a.geojson.gz").write_bytes(gzip.compress(content))
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.geojson", content)
    assert [read_roi(path) for path in tmp_path.glob("a.*")] == 3 * [read_roi(TUMOUR)]


@pytest.mark.parametrize(
    ("source", "roi_class", "message"),
    [
        ([TUMOUR, STROMA], None, "several classes: Tumor, Stroma"),
        ([TUMOUR], "Necrosis", "no annotation of class 'Necrosis'. It has Tumor"),
        ([DETECTION, POINT], None, "no area annotation"),
        ({"type": "Polygon"}, None, "not valid GeoJSON"),
        (__file__, None, "not valid GeoJSON"),
        ("missing.geojson", None, "missing.geojson cannot be opened"),
        (None, "Tumor", "without an ROI"),
    ],
)
def test_an_ambiguous_or_invalid_roi_names_the_cause(source, roi_class, message):
    with pytest.raises(RoiError, match=message):
        read_roi(source, roi_class)
