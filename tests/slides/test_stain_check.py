"""`slide` must accept and reject the same files as `count`."""

import numpy as np
import pytest

from mitoguard.errors import ImageError
from mitoguard.imaging.readers import read_region
from mitoguard.imaging.slide import Slide
from mitoguard.slides.pipeline import detect_slide_cells
from tests.helpers import make_stub_model, make_textured_tissue, write_pyramid

TISSUE = make_textured_tissue(512, 512)
GREEN = TISSUE[..., 1:2]
REJECTED = {
    "greyscale": GREEN.repeat(3, axis=2),
    "fluorescence": ((255 - GREEN) * (0, 0.2, 0.6)).astype(np.uint8),
    "brown": (GREEN * (1.0, 0.7, 0.4)).astype(np.uint8),
    "12 bits in 16": TISSUE.astype(np.uint16) * 16,
}


@pytest.mark.parametrize("level_count", [1, 2])
@pytest.mark.parametrize("name", REJECTED)
def test_a_slide_that_is_not_h_and_e_is_rejected_with_or_without_a_pyramid(
    tmp_path, name, level_count
):
    path = write_pyramid(tmp_path / "a.tif", REJECTED[name], 0.5, level_count)
    with pytest.raises(ImageError, match=r"not H&E|greyscale") as expected:
        read_region(path)
    for _ in range(2):  # The second run reads the checkpoint.
        with pytest.raises(ImageError) as actual:
            detect_slide_cells(Slide(path), make_stub_model())
        assert str(actual.value) == str(expected.value)


@pytest.mark.parametrize("level_count", [1, 2])
def test_a_black_background_is_accepted(tmp_path, level_count):
    pixels = np.pad(TISSUE, [(0, 0), (0, 12_000), (0, 0)])
    path = write_pyramid(tmp_path / "a.tif", pixels, 0.5, level_count, compression=None)
    read_region(path)
    detections = detect_slide_cells(Slide(path), make_stub_model())
    assert detections.tissue_grid.sum() == pytest.approx(16, rel=0.1)


def test_another_stain_is_rejected_amid_glass_without_a_pyramid(tmp_path):
    pixels = np.pad(REJECTED["brown"], [(0, 0), (0, 12_000), (0, 0)], constant_values=244)
    path = write_pyramid(tmp_path / "a.tif", pixels, 0.5, 1, compression=None)
    with pytest.raises(ImageError, match="not H&E"):
        detect_slide_cells(Slide(path), make_stub_model())
