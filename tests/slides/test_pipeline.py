import json
import shutil

import numpy as np
import pytest
import shapely
from scipy.spatial.distance import cdist

from mitoguard.counting.scheme import Scheme
from mitoguard.datasets.roi_reader import read_roi
from mitoguard.errors import ImageError, MissingScaleError, RoiError
from mitoguard.imaging.region import BACKGROUND_LEVEL
from mitoguard.imaging.slide import Slide
from mitoguard.review.hotspots import review_hotspot
from mitoguard.slides import pipeline
from mitoguard.slides.hotspots import HotspotSearch
from mitoguard.ui.components.slide_selector import list_slides
from mitoguard.utils.paths import get_cache_directory
from tests.helpers import make_stub_model, make_synthetic_region, run_mitoguard, write_pyramid

SCHEME = Scheme.own([8], 0.25)
BLOCK_BORDER_PX = 1664
HOTSPOT_POINTS = [
    (BLOCK_BORDER_PX + 100 * i + j, BLOCK_BORDER_PX + 100 * j + i)
    for i in range(-2, 3)
    for j in range(-2, 3)
]
ISOLATED_POINTS = [(200, 200), (2900, 300), (0, 2300), (3299, 2799)]
ALL_POINTS = HOTSPOT_POINTS + ISOLATED_POINTS


def count_slide(path):
    return pipeline.detect_slide_cells(Slide(path), make_stub_model()).build_result(SCHEME, "")


@pytest.fixture(scope="module")
def slide_path(tmp_path_factory):
    """2 × 2 tissue blocks with a hotspot on their common corner, and background to the right."""
    pixels = make_synthetic_region(5200, 2800, 0.5, ALL_POINTS).pixels
    pixels[:, 3300:] = BACKGROUND_LEVEL
    return write_pyramid(tmp_path_factory.mktemp("slides") / "synthetic.tiff", pixels, 0.5)


@pytest.fixture
def counted_blocks(monkeypatch):
    blocks, count_block = [], pipeline.count_block
    monkeypatch.setattr(pipeline, "count_block", lambda *a: blocks.append(a[0]) or count_block(*a))
    return blocks


def test_each_cell_is_counted_once_and_the_hotspot_is_found(slide_path, counted_blocks):
    detections = pipeline.detect_slide_cells(Slide(slide_path), make_stub_model())
    result = detections.build_result(SCHEME, "")
    assert result.count == len(ALL_POINTS)
    assert cdist(ALL_POINTS, [(cell.x, cell.y) for cell in result.cells]).min(axis=1).max() < 5
    assert result.area_mm2 == pytest.approx(3300 * 2800 * 0.25e-6, rel=0.01)
    assert len(counted_blocks) <= 6  # Of eight.
    hotspot = result.hotspot
    assert (hotspot.count, hotspot.category) == (25, "8 or more")
    assert hotspot.width == hotspot.height == 1024
    assert hotspot.x + 512 == pytest.approx(BLOCK_BORDER_PX, abs=130)
    assert result.count * hotspot.area_mm2 / result.area_mm2 < result.hotspot_count_by_chance < 15

    review = review_hotspot(detections, hotspot).review
    shifted = review.result.counted_px + np.array([hotspot.x, hotspot.y])
    assert (len(shifted), cdist(HOTSPOT_POINTS, shifted).min(axis=1).max() < 2) == (25, True)


def test_only_blocks_in_the_roi_are_counted_and_another_roi_reuses_them(slide_path, counted_blocks):
    slide, model = Slide(slide_path), make_stub_model()
    triangle = shapely.Polygon([(0, 0), (1600, 0), (1600, 1600), (0, 500)])
    detections = pipeline.detect_slide_cells(slide, model, roi=read_roi(triangle))
    result = detections.build_result(SCHEME, "")
    assert [(block.column, block.row) for block in counted_blocks] == [(0, 0)]
    expected_count = shapely.intersects_xy(triangle, ALL_POINTS).sum()
    assert result.count == len(result.cells) == expected_count
    assert result.area_mm2 == pytest.approx(triangle.area * 0.25e-6, rel=0.005)
    hotspot = result.hotspot
    box = shapely.box(hotspot.x, hotspot.y, hotspot.x + hotspot.width, hotspot.y + hotspot.height)
    assert hotspot.area_mm2 == pytest.approx((box & triangle).area * 0.25e-6, rel=0.005)
    review = review_hotspot(detections, hotspot).review
    review.include([(0, 0), (9999, 0), (0, 9999)])
    assert review.area_mm2 == pytest.approx(hotspot.area_mm2, rel=0.005)

    pipeline.detect_slide_cells(slide, model, roi=read_roi(shapely.box(0, 0, 3000, 1000)))
    assert [(block.column, block.row) for block in counted_blocks] == [(0, 0), (1, 0)]
    with pytest.raises(RoiError, match="encloses no part of the image, which is 5,200 by 2,800"):
        pipeline.detect_slide_cells(slide, model, roi=read_roi(shapely.box(6000, 0, 7000, 900)))


def test_a_hotspot_is_centred_on_the_given_point(slide_path):
    detections = pipeline.detect_slide_cells(Slide(slide_path), make_stub_model())
    result = detections.build_result(SCHEME, "", (640, 512))
    assert (result.hotspot.box_px, result.hotspot.count) == ((128, 0, 1024, 1024), 1)
    assert result.other_hotspots[0].count == 25
    assert "placed by the user" in result.selection_bias_message
    with pytest.raises(RoiError, match="cannot be at 5000,500"):
        detections.build_result(SCHEME, "", (5000, 500))


def test_an_interrupted_run_resumes_to_the_same_result(slide_path, counted_blocks):
    expected = count_slide(slide_path)
    block_count = len(counted_blocks)
    (checkpoint,) = (get_cache_directory() / "slides").iterdir()
    checkpoint.write_bytes(b"\n".join(checkpoint.read_bytes().split(b"\n")[:4])[:-50])
    assert count_slide(slide_path) == expected
    assert len(counted_blocks) == 2 * block_count - 2


@pytest.mark.parametrize("seed", range(10))
def test_the_hotspot_is_the_densest_window_and_no_windows_overlap(seed):
    counts = np.random.default_rng(seed).poisson(0.3, (20, 27)).astype(float)
    boxes = HotspotSearch(np.ones(counts.shape), 25).find_densest(counts, 4)
    covered = np.zeros(counts.shape)
    for top, left, bottom, right in boxes:
        covered[top:bottom, left:right] += 1
    top, left, bottom, right = boxes[0]
    max_count = np.lib.stride_tricks.sliding_window_view(counts, (5, 5)).sum(axis=(2, 3)).max()
    assert counts[top:bottom, left:right].sum() == max_count
    assert (covered.max(), covered.sum()) == (1, 100)


def test_a_window_on_a_narrow_biopsy_grows_to_the_target_area():
    tissue = np.zeros((40, 40))
    tissue[10:16] = 1
    ((top, left, bottom, right),) = HotspotSearch(tissue, 100).find_densest(tissue * 0, 1)
    assert tissue[top:bottom, left:right].sum() == 90


@pytest.mark.parametrize("seed", range(10))
def test_no_window_grows_over_the_glass_beside_solid_tissue(seed):
    tissue = np.zeros((70, 70))
    tissue[20:44, 25:49] = 1  # 2.4 mm², and a speck beside it.
    tissue[50, 30] = 0.5
    counts = np.random.default_rng(seed).poisson(0.05 * tissue).astype(float)
    counts[20, 25] = counts[20, 48] = 5
    top, left, bottom, right = HotspotSearch(tissue, 488).find_densest(counts, 1)[0]
    assert max(bottom - top, right - left) == 22
    assert tissue[top:bottom, left:right].all()


@pytest.mark.parametrize("seed", range(5))
def test_the_hotspot_of_a_small_fragment_is_all_of_it_wherever_it_is_placed(seed):
    rng = np.random.default_rng(seed)
    tissue = np.zeros((12, 14))
    tissue[2:9, 3:14] = rng.uniform(0.01, 1, (7, 11))
    search = HotspotSearch(tissue, 488)
    assert search.find_densest(rng.poisson(0.1 * tissue).astype(float), 5) == [(2, 3, 9, 14)]
    assert search.find_nearest(*rng.uniform(3, 9, 2)) == (2, 3, 9, 14)


def test_a_narrow_part_beside_solid_tissue_can_hold_the_hotspot():
    tissue, counts = np.zeros((2, 30, 60))
    tissue[:, :20] = tissue[10:16, 20:] = 1
    counts[12, 58] = 1
    assert HotspotSearch(tissue, 100).find_densest(counts, 1)[0][::2] == (10, 16)


def test_a_blank_slide_has_no_hotspot_and_another_stain_is_rejected(tmp_path):
    pixels = np.full((600, 600, 3), 245, np.uint8)
    result = count_slide(write_pyramid(tmp_path / "blank.tiff", pixels, 0.5))
    assert (result.area_mm2, result.hotspot, result.density_per_mm2) == (0, None, None)
    pixels[:] = (150, 100, 50)
    path = write_pyramid(tmp_path / "brown.tiff", pixels, 0.5)
    for _ in range(2):  # The second run reads the checkpoint.
        with pytest.raises(ImageError, match="not H&E"):
            count_slide(path)
    pixels[:] = 245
    pixels[100:400, 100:400] = 120
    with pytest.raises(ImageError, match="greyscale"):
        count_slide(write_pyramid(tmp_path / "grey.tiff", pixels, 0.5))


def test_a_print_resolution_is_not_accepted_as_the_scale(tmp_path):
    pixels = make_synthetic_region(300, 300, 0.5).pixels
    with pytest.raises(MissingScaleError):
        Slide(write_pyramid(tmp_path / "a.tiff", pixels, 25_400 / 300))


def test_only_slides_inside_the_directory_are_listed(slide_path, tmp_path):
    (tmp_path / "inside.SVS").write_bytes(b"")
    (tmp_path / "link.tiff").symlink_to(slide_path)
    (tmp_path / "linked-directory").symlink_to(slide_path.parent)
    assert list(list_slides(tmp_path)) == ["inside.SVS"]


def test_real_slides_are_counted_or_report_a_missing_scale(real_data_directory, tmp_path):
    slide_directory = tmp_path / "slides"
    slide_directory.mkdir()
    for name in ("cmu-1-small-region.svs", "tcga-cr-7395-01a-01-ts1.svs"):
        shutil.copy(real_data_directory.parent / "slides" / name, slide_directory)
    run = run_mitoguard("slide", slide_directory, "--json", "--out", tmp_path / "out")
    assert (run.returncode, "--mpp" in run.stderr) == (1, True)
    result = json.loads(run.stdout)
    assert (result["mpp"], 0.5 < result["area_mm2"] < 1.2) == (0.499, True)
    assert {"x", "y", "width", "height", "count", "interval"} < set(result["hotspot"])
    assert result["hotspot"]["category"] is None
    assert len((tmp_path / "out" / "summary.csv").read_text("utf-8").splitlines()) == 3


def test_a_slide_is_counted_without_checkpoints_if_the_cache_is_unwritable(
    slide_path, tmp_path, monkeypatch
):
    (tmp_path / "file").touch()
    monkeypatch.setenv("MITOGUARD_CACHE", str(tmp_path / "file" / "cache"))
    assert count_slide(slide_path).count == len(ALL_POINTS)
