import json

import numpy as np
import pytest
import shapely
from PIL import Image

from mitoguard.counting.pipeline import count_region
from mitoguard.datasets.roi_reader import read_roi
from mitoguard.exporters.geojson import render_geojson
from mitoguard.review.review import Review
from mitoguard.review.reviewed_image import ReviewedImage
from tests.helpers import make_stub_model, make_synthetic_region

POINTS = [(x, y) for x in range(50, 600, 100) for y in range(50, 600, 100)]
REGION = make_synthetic_region(600, 600, 0.5, POINTS)


@pytest.mark.parametrize("seed", range(4))
def test_an_roi_and_its_complement_sum_to_the_whole_image(seed):
    shape = shapely.multipoints(np.random.default_rng(seed).uniform(0, 600, (6, 2))).convex_hull
    inside, outside = (
        count_region(REGION, make_stub_model(), roi=read_roi(part))
        for part in (shape, shapely.box(0, 0, 600, 600) - shape)
    )
    assert shapely.intersects_xy(shape, inside.counted_px).all()
    assert inside.area_mm2 == pytest.approx(shape.area * 0.25e-6, rel=0.03)
    assert inside.count + outside.count == len(POINTS)
    assert inside.area_mm2 + outside.area_mm2 == pytest.approx(REGION.area_mm2)


def test_a_saved_review_and_its_export_keep_the_roi(tmp_path):
    Image.fromarray(REGION.pixels).save(path := tmp_path / "a.png")
    roi = read_roi(shapely.box(0, 0, 400, 400))
    image = ReviewedImage.from_source(path, make_stub_model(), mpp=0.5, roi=roi)
    assert read_roi(json.loads(render_geojson(image))).included[0][0][0] in roi.included[0][0]
    review = Review.from_json(image.review.to_json())
    review.exclude([(200, 0), (600, 0), (600, 600), (200, 600)])
    assert (sum(cell.counted for cell in review.list_cells()), review.area_mm2) == (8, 0.02)
