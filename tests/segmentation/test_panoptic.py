import json

import cv2
import numpy as np
import pytest
import shapely

import mitoguard
from mitoguard.counting.pipeline import count_region
from mitoguard.imaging.region import Region
from mitoguard.inference import tiling
from mitoguard.segmentation.compartments import polygonise_mask
from mitoguard.segmentation.panoptic import segment_region
from mitoguard.segmentation.result import TissueResult
from mitoguard.segmentation.segmenter import Segmenter, SegmenterManifest
from mitoguard.utils.paths import DEFAULT_NUCLEI_WEIGHTS, DEFAULT_WEIGHTS
from tests.helpers import PINK, SAMPLE_IMAGE, make_stub_model, make_synthetic_region, run_mitoguard

CLASS_COLOURS = [(120, 20, 140), (120, 60, 140), (120, 100, 140)]  # Tumour, lymphocyte and other.


def make_segmenter(task, network):
    fields = {"mpp": 0.5, "runtime": "openvino", "recipe": {}, "sha256": {}, "training_cases": []}
    return Segmenter(network, SegmenterManifest(task=task, **fields))


def run_stub_segmenter(tiles):
    for (tile,) in tiles:
        inside = (tile[..., 0] == 120).astype(np.uint8)
        depth = cv2.distanceTransform(inside, cv2.DIST_L2, 5).clip(0, 7) / 7
        class_masks = [tile[..., 1] == colour[1] for colour in CLASS_COLOURS]
        yield np.dstack([inside, depth**2, *class_masks])[None]


def draw_nuclei(region, *points_by_class):
    for points, class_colour in zip(points_by_class, CLASS_COLOURS, strict=False):
        for x, y in points:
            cv2.circle(region.pixels, (int(x), int(y)), 7, class_colour, -1)
    return region


@pytest.mark.parametrize("seed", range(5))
def test_nuclei_are_independent_of_the_tile_size(seed, monkeypatch):
    rng = np.random.default_rng(seed)
    monkeypatch.setattr(tiling, "MAX_CORE_PX", int(rng.integers(40, 130)))
    points = np.argwhere(np.ones((9, 7))) * 30 + rng.integers(12, 24, (63, 2))
    classes = rng.integers(3, size=63)
    region = draw_nuclei(
        make_synthetic_region(290, 230, 0.5), *(points[classes == n] for n in range(3))
    )
    nuclei = segment_region(region, make_segmenter("nuclei", run_stub_segmenter)).nuclei
    distances = np.linalg.norm(nuclei.xy_px[:, None] - points - 0.5, axis=2)
    assert (len(nuclei.xy_px), distances.min(axis=0).max() < 0.2) == (63, True)
    assert (nuclei.classes == classes[distances.argmin(axis=1)]).all()
    areas = [shapely.Polygon(ring).area for ring in nuclei.outlines_px]
    assert areas == pytest.approx([np.pi * 7**2] * 63, rel=0.15)


def test_touching_nuclei_are_separated():
    region = draw_nuclei(make_synthetic_region(99, 99, 0.5), [(40, 50)], [(53, 50)])
    nuclei = segment_region(region, make_segmenter("nuclei", run_stub_segmenter)).nuclei
    assert nuclei.classes.tolist() == [0, 1]


@pytest.fixture
def tumour_region():
    """Tumour in the left 200 of 500 µm. Lymphocytes: 1 in it, 2 in the margin, 3 in stroma."""
    tumour = [(x, y) for x in range(20, 400, 30) for y in range(10, 400, 30)]
    lymphocytes = [(215, 205), (450, 100), (450, 300), (700, 100), (800, 200), (900, 300)]
    return draw_nuclei(make_synthetic_region(1000, 400, 0.5), tumour, lymphocytes, [(600, 200)])


def compute_tissue_result(region, *models):
    mitoses = make_synthetic_region(1000, 400, 0.5, [(95, 85), (850, 50)])
    panoptic_map = segment_region(region, make_segmenter("nuclei", run_stub_segmenter), *models)
    return TissueResult.from_panoptic_map(panoptic_map, count_region(mitoses, make_stub_model()))


def test_each_lymphocyte_and_mitosis_gets_its_compartment(tumour_region):
    result = compute_tissue_result(tumour_region)
    assert result.nuclei == {"tumour": 169, "lymphocyte": 6, "other": 1}
    lymphocytes = {
        name: compartment.nuclei["lymphocyte"] for name, compartment in result.compartments.items()
    }
    assert lymphocytes == {"tumour": 1, "margin": 2, "stroma": 3}
    assert result.tumour_area_mm2 == pytest.approx(0.2 * 0.2, rel=0.06)
    assert result.lymphocytes_per_mm2["margin"] == pytest.approx(2 / (0.05 * 0.2), rel=0.06)
    assert {m.x < 400: m.compartment for m in result.mitoses} == {True: "tumour", False: "stroma"}
    assert result.mitoses_per_1000_tumour_nuclei == pytest.approx(1000 / 169, abs=0.01)
    assert (result.compartments_from, "derived from" in result.note) == ("nuclei", True)


def test_a_tissue_model_determines_the_compartments(tumour_region):
    def predict_necrosis(tiles):
        return (np.eye(6)[np.full(tile.shape[:3], 5)] for tile in tiles)

    result = compute_tissue_result(tumour_region, make_segmenter("tissue", predict_necrosis))
    assert result.compartments["necrosis"].nuclei["lymphocyte"] == 6
    assert (result.compartments_from, result.mitoses_per_mm2_tumour) == ("tissue model", None)


@pytest.mark.parametrize("colour", [(240, 240, 240), PINK])
def test_an_image_without_nuclei_has_no_tumour_and_no_ratio(colour):
    result = compute_tissue_result(Region(np.full((400, 1000, 3), colour, np.uint8), 0.5))
    assert (sum(result.nuclei.values()), result.tumour_area_mm2) == (0, 0)
    assert result.lymphocytes_per_mm2["margin"] is None


@pytest.mark.parametrize("seed", range(5))
def test_a_polygonised_mask_covers_its_grid_cells_exactly(seed):
    mask = np.random.default_rng(seed).random((9, 12)) < 0.6
    shape = polygonise_mask(mask, (120, 45))
    rows, columns = np.indices(mask.shape) + 0.5
    assert (shape.is_valid, shape.area) == (True, pytest.approx(50 * mask.sum()))
    assert (shapely.contains_xy(shape, 10 * columns, 5 * rows) == mask).all()


def test_the_command_the_library_and_the_geojson_agree(tmp_path):
    run = run_mitoguard("tissue", SAMPLE_IMAGE, "--mpp=0.25", "--json", "--geojson", cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    result = json.loads(run.stdout)
    assert result == mitoguard.tissue(SAMPLE_IMAGE, mpp=0.25).model_dump(mode="json")
    assert min(result["nuclei"].values()) > 100
    geojson_path = tmp_path / f"{SAMPLE_IMAGE.name}.tissue.geojson"
    features = json.loads(geojson_path.read_bytes())["features"]
    names = [feature["properties"]["classification"]["name"] for feature in features]
    assert names.count("Lymphocyte nucleus") == result["nuclei"]["lymphocyte"]
    assert names.count("Mitosis") == len(result["mitoses"])
    shapes = [shapely.geometry.shape(feature["geometry"]) for feature in features]
    assert all(shape.is_valid and shape.area for shape in shapes)
    tumour_mm2 = shapes[names.index("Tumour")].area * 0.25**2 / 1e6
    assert tumour_mm2 == pytest.approx(result["tumour_area_mm2"], abs=1e-5)


def test_a_bundle_for_another_task_is_rejected():
    with pytest.raises(mitoguard.MitoGuardError, match="holds a nuclei bundle"):
        mitoguard.count(SAMPLE_IMAGE, mpp=0.25, weights=DEFAULT_NUCLEI_WEIGHTS)
    with pytest.raises(mitoguard.MitoGuardError, match="holds a mitosis bundle"):
        mitoguard.tissue(SAMPLE_IMAGE, mpp=0.25, tissue_weights=DEFAULT_WEIGHTS)
