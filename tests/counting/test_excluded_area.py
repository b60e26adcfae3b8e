"""Artefacts and input faults, from the pipeline to every output."""

import json

import numpy as np
import pytest
from PIL import Image

from mitoguard.batch.rows import build_count_row
from mitoguard.cli.formatting import format_count_lines
from mitoguard.counting.messages import describe_category
from mitoguard.counting.pipeline import count_region
from mitoguard.counting.result import Result
from mitoguard.counting.scheme import Scheme
from mitoguard.exporters.report import render_report
from mitoguard.exporters.viewer.layers import build_artefact_layers
from mitoguard.imaging.region import Region
from mitoguard.imaging.slide import Slide
from mitoguard.review.case import Case
from mitoguard.review.counts import pool_model_counts, pool_reviewed_counts
from mitoguard.review.hotspots import review_hotspot
from mitoguard.review.review import Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.slides.pipeline import detect_slide_cells
from tests.helpers import (
    make_stub_model,
    make_synthetic_region,
    make_textured_tissue,
    write_pyramid,
)

SCHEME = Scheme.own([1000], 0.1)
MODEL = make_stub_model()
RED_INK = np.array([220, 50, 60]) / 255  # The stub detector does not respond to it.


def add_stroke(pixels, top, bottom):
    pixels = pixels.copy()
    pixels[top:bottom] = pixels[top:bottom] * RED_INK
    return pixels


def count(pixels):
    return count_region(Region(np.ascontiguousarray(pixels), 0.5), MODEL, scheme=SCHEME)


def review(pixels, path):
    Image.fromarray(pixels).save(path)
    return ReviewedImage.from_source(path, MODEL, mpp=0.5, scheme=SCHEME)


@pytest.fixture(scope="module")
def clean():
    return make_synthetic_region(800, 1600, 0.5, [(400, y) for y in (100, 650, 1300)]).pixels


def test_an_artefact_loses_its_area_and_its_candidates(clean):
    expected, result = count(clean), count(add_stroke(clean, 480, 800))
    assert (expected.count, expected.excluded_mm2, expected.needs_review) == (3, {}, False)
    assert sorted(round(cell.y, -1) for cell in result.cells) == [100, 1300]
    assert result.excluded_mm2 == {"ink": pytest.approx(0.064, rel=0.15)}
    assert result.area_mm2 + result.excluded_mm2["ink"] == pytest.approx(expected.area_mm2)
    assert (result.category, result.needs_review) == (expected.category, True)
    assert Result.model_validate_json(result.model_dump_json()) == result
    assert "% of the tissue was left out (pen or ink 0.0" in "".join(format_count_lines(result))
    assert build_count_row(result)["artefacts"] == "ink"
    (layer,) = build_artefact_layers(result.artefacts)
    (ring,) = layer["rings"]
    assert (min(ring[1::2]), max(ring[1::2])) == pytest.approx((480, 800), abs=20)


def test_a_small_artefact_or_pen_on_glass_is_reported_without_a_flag(clean):
    background = add_stroke(np.full((1000, 800, 3), 244, np.uint8), 300, 1000)
    result = count(np.vstack([add_stroke(clean, 300, 400), background]))
    assert (list(result.excluded_mm2), result.needs_review) == (["ink", "ink_on_glass"], False)
    assert "Left out of the area: pen or ink" in "".join(format_count_lines(result))


def test_an_image_that_is_all_artefact_says_so(clean):
    result = count(add_stroke(clean, 0, 1600))
    assert (result.count, result.area_mm2, result.category) == (0, 0, None)
    assert "Left out of the area: pen on glass" in "".join(format_count_lines(result))


def test_a_review_measures_its_outlines_without_the_artefacts(clean, tmp_path):
    image = review(add_stroke(clean, 480, 800), tmp_path / "a.png")
    assert "of the tissue was left out" in render_report(Case([image]))
    image.review.include([(0, 0), (800, 0), (800, 640), (0, 640)])
    reviewed = pool_reviewed_counts([Review.from_json(image.review.model_dump_json().encode())])
    assert reviewed.area_mm2 == pytest.approx(0.096, rel=0.05)
    assert reviewed.excluded_mm2 == {"ink": pytest.approx(0.032, rel=0.15)}


def test_one_faulty_image_removes_the_category_of_its_case(clean, tmp_path):
    swapped = review(make_textured_tissue(600, 600)[..., ::-1], tmp_path / "a.png")
    reviews = [swapped.review, review(add_stroke(clean, 480, 800), tmp_path / "b.png").review]
    assert json.loads(swapped.review.result.model_dump_json())["input_faults"] == [
        "swapped_channels"
    ]
    assert reviews[1].result.category
    for total in (swapped.review.result, pool_model_counts(reviews), pool_reviewed_counts(reviews)):
        assert (total.category, total.needs_review) == (None, True)
        assert "Red and blue appear to be swapped" in describe_category(total)
    assert pool_model_counts(reviews).excluded_mm2 == reviews[1].result.excluded_mm2


def test_a_slide_counts_an_artefact_across_blocks_once(tmp_path):
    pixels = make_synthetic_region(
        2560, 2560, 0.5, [(1300, 1000), (1300, 1600), (1300, 1900)]
    ).pixels
    pixels[1500:1800] = make_textured_tissue(2560, 300)
    slide = Slide(write_pyramid(tmp_path / "a.tiff", add_stroke(pixels, 1500, 1800), 0.5))
    detections = detect_slide_cells(slide, MODEL)
    result = detections.build_result(Scheme.own([1000], 1), "")
    assert result.count == 2
    assert result.excluded_mm2 == {"ink": pytest.approx(0.192, rel=0.15)}
    assert result.area_mm2 + result.excluded_mm2["ink"] == pytest.approx(1.6384, rel=0.005)
    hotspot = result.hotspot
    assert hotspot.needs_review
    assert hotspot.area_mm2 + hotspot.excluded_mm2["ink"] == pytest.approx(
        hotspot.width * hotspot.height * 0.25e-6, rel=0.005
    )
    hotspot_review = review_hotspot(detections, hotspot).review
    hotspot_review.include([(0, 0), (9999, 0), (0, 9999)])
    assert hotspot_review.excluded_mm2 == pytest.approx(hotspot.excluded_mm2, rel=0.01)


def test_a_swapped_slide_has_no_category(tmp_path):
    path = write_pyramid(tmp_path / "a.tiff", make_textured_tissue(800, 800)[..., ::-1], 0.5)
    result = detect_slide_cells(Slide(path), MODEL).build_result(SCHEME, "")
    assert result.input_faults == result.hotspot.input_faults == ["swapped_channels"]
    assert (result.hotspot.category, result.hotspot.needs_review) == (None, True)
