import shutil
from io import BytesIO

import pytest

from mitoguard.imaging.slide import Slide
from mitoguard.slides.checkpoint import SlideCheckpoint
from mitoguard.slides.pipeline import detect_slide_cells
from mitoguard.utils.paths import get_cache_directory
from tests.helpers import make_stub_model, make_synthetic_region, write_pyramid
from tests.imaging.slide_writers import write_dicom

PIXELS = make_synthetic_region(256, 256, 0.25, [(100, 100)]).pixels


def test_changing_any_file_of_a_series_invalidates_its_checkpoint(tmp_path):
    path = write_dicom(tmp_path / "slide", PIXELS)
    detect_slide_cells(Slide(path), make_stub_model())
    assert len(SlideCheckpoint(Slide(path), "stub").read_blocks()) == 1
    (level_path,) = set(path.parent.iterdir()) - {path}
    level_path.write_bytes(level_path.read_bytes()[:-1] + b"\0")
    assert SlideCheckpoint(Slide(path), "stub").read_blocks() == {}


@pytest.mark.parametrize("is_replaced_by_file", [False, True])
def test_a_cache_deleted_during_a_count_costs_no_result(tmp_path, is_replaced_by_file):
    slide, cache = Slide(write_pyramid(tmp_path / "a.tif", PIXELS, 0.25)), get_cache_directory()

    def delete_cache(fraction):
        if fraction == 0:
            shutil.rmtree(cache)
            if is_replaced_by_file:
                cache.touch()

    assert len(detect_slide_cells(slide, make_stub_model(), delete_cache).cells) == 1
    assert len(SlideCheckpoint(slide, "stub").read_blocks()) == (0 if is_replaced_by_file else 1)


def test_a_slide_in_memory_writes_nothing_to_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MITOGUARD_CACHE", str(tmp_path / "cache"))
    slide = Slide(write_pyramid(BytesIO(), PIXELS, 0.25))
    assert len(detect_slide_cells(slide, make_stub_model()).cells) == 1
    assert list(get_cache_directory().iterdir()) == []
