from io import BytesIO

import cv2
import numpy as np
import pytest
from PIL import Image

from mitoguard.counting.pipeline import count_region
from mitoguard.errors import ImageError
from mitoguard.imaging.readers import read_region
from mitoguard.imaging.region import compute_optical_density
from tests.helpers import SAMPLE_IMAGE, make_stub_model

TISSUE = read_region(SAMPLE_IMAGE, mpp=0.25).pixels[:500, :500]
RNG = np.random.default_rng(0)
HAEMATOXYLIN, EOSIN, DAB = (0.65, 0.70, 0.29), (0.07, 0.99, 0.11), (0.27, 0.57, 0.78)
NUCLEI, CYTOPLASM, _ = np.moveaxis(
    compute_optical_density(TISSUE) @ np.linalg.inv([HAEMATOXYLIN, EOSIN, DAB]), 2, 0
).clip(0)[..., None]


def read_as_png(pixels):
    file = BytesIO()
    Image.fromarray(np.clip(pixels, 0, 255).astype(np.uint8)).save(file, "PNG")
    return read_region(file, mpp=0.5)


NOT_H_AND_E = {
    "greyscale": TISSUE[..., [1, 1, 1]],
    "DAB": 250 * np.exp(-NUCLEI * HAEMATOXYLIN - 2 * CYTOPLASM * DAB),
    "haematoxylin alone": 250 * np.exp(-NUCLEI * HAEMATOXYLIN),
    "fluorescence": NUCLEI * (0, 20, 250) + CYTOPLASM * (0, 200, 0),
    "magenta fluorescence": NUCLEI * (0, 0, 250) + CYTOPLASM * (400, 0, 100),
    "magenta fluorescence with green foci": (
        NUCLEI * (0, 0, 250) + CYTOPLASM * (400, 0, 100) + (NUCLEI > 1) * (0, 90, 0)
    )
    * (np.arange(500) > 150)[:, None]
    + (16, 4, 22),
    "scenery": cv2.resize(np.array([[(110, 160, 230)], [(70, 130, 50)]], np.uint8), (400, 400)),
    "noise": RNG.integers(0, 256, (400, 400, 3)),
    "pink noise": RNG.normal((200, 120, 190), 30, (400, 400, 3)),
}


@pytest.mark.parametrize("name", NOT_H_AND_E)
def test_what_is_not_h_and_e_is_refused(name):
    with pytest.raises(ImageError, match="H&E"):
        read_as_png(NOT_H_AND_E[name])


@pytest.mark.parametrize(
    "colour", [(255, 255, 255), (232, 226, 212), (215, 222, 232), (220, 220, 220)]
)
def test_background_under_any_lamp_has_no_tissue(colour):
    background = read_as_png(RNG.normal(colour, 3, (400, 400, 3)))
    assert count_region(background, make_stub_model()).area_mm2 == 0


@pytest.mark.parametrize("border", [0, 245])
def test_a_little_tissue_amid_background_or_unscanned_black_is_accepted(border):
    region = read_as_png(
        np.pad(TISSUE[:200, :200], [(400, 400), (400, 400), (0, 0)], constant_values=border)
    )
    assert count_region(region, make_stub_model()).area_mm2 == pytest.approx(0.01, rel=0.15)


@pytest.mark.parametrize("median_green", [0, 6, 13])
def test_dense_h_and_e_with_a_saturated_green_channel_is_accepted(median_green):
    pixels = TISSUE - (0, np.median(TISSUE[..., 1]) - median_green, 0)
    assert np.median(read_as_png(pixels).pixels[..., 1]) == median_green
