import cv2
import numpy as np
import pytest

from mitoguard.imaging.pyramid import Pyramid
from mitoguard.imaging.region import BACKGROUND_LEVEL
from mitoguard.imaging.resampling import crop_with_padding, resize_pixels
from tests.helpers import make_textured_tissue


@pytest.mark.parametrize("seed", range(30))
def test_cropping_equals_slicing_a_padded_image(seed):
    rng = np.random.default_rng(seed)
    pixels = rng.integers(0, 200, (20, 30, 3), np.uint8)
    (left, top), (width, height) = rng.integers(-40, 40, 2), rng.integers(1, 50, 2)
    padded = np.pad(pixels, [(99, 99), (99, 99), (0, 0)], constant_values=BACKGROUND_LEVEL)
    expected = padded[99 + top : 99 + top + height, 99 + left : 99 + left + width]
    assert np.array_equal(crop_with_padding(pixels, left, top, width, height), expected)


@pytest.mark.parametrize("seed", range(5))
def test_a_pyramid_window_matches_the_image_across_seams_and_edges(seed):
    rng = np.random.default_rng(seed)
    rows, columns = np.indices(rng.integers(1030, 1300, 2))
    pixels = np.dstack([rows // 6, columns // 6, rows * 0]).astype(np.uint8)
    left, top = rng.integers(900, 1020, 2)
    padded = np.pad(pixels, [(0, 400), (0, 400), (0, 0)], constant_values=BACKGROUND_LEVEL)
    difference = Pyramid.from_pixels(pixels).read_window(left, top, 300, 300) - padded[top:, left:][
        :300, :300
    ].astype(int)
    assert np.abs(difference).max() <= 6


@pytest.mark.parametrize("seed", range(8))
def test_supersampling_approximates_an_area_average(seed):
    rng = np.random.default_rng(seed)
    pixels = make_textured_tissue(*rng.integers(3, 700, 2))
    size_px = (np.array(pixels.shape[1::-1]) / rng.uniform(1.85, 2.35)).round().astype(int).tolist()
    expected = cv2.resize(pixels, size_px, interpolation=cv2.INTER_AREA)
    errors = cv2.absdiff(resize_pixels(pixels, *size_px), expected)
    assert errors.mean() < 0.4
    assert errors.max() <= 5
