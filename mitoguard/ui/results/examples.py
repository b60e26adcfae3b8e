"""Crops of a model's true positives, false negatives and false positives."""

from collections.abc import Sequence

import numpy as np

from mitoguard.counting.result import Result
from mitoguard.datasets.collection import LabelledRegion, sample_evenly
from mitoguard.exporters.overlay import CELL_CROP_UM
from mitoguard.imaging.pyramid import encode_data_url
from mitoguard.imaging.region import Floats, Region
from mitoguard.imaging.resampling import crop_with_padding, resize_pixels
from mitoguard.metrics.matching import match_points

MAX_CROPS = 12
CROP_PX = 96
MAX_CROP_IMAGES = 40
"""How many single-cell images of a domain are counted for its gallery."""

type ExampleCrops = dict[str, list[str]]
"""The data URL of each crop, by outcome. An outcome that the labels cannot show is absent."""


def crop_cell(region: Region, point_px: Floats) -> str:
    size_px = round(CELL_CROP_UM / region.mpp)
    left, top = (point_px - size_px / 2).astype(int)
    crop = crop_with_padding(region.pixels, left, top, size_px, size_px)
    return encode_data_url(resize_pixels(crop, CROP_PX, CROP_PX))


def crop_examples(labelled: LabelledRegion, region: Region, result: Result) -> ExampleCrops:
    matching = match_points(labelled.mitoses_px, result.counted_px, result.mpp)
    points_px = {
        "Hits": labelled.mitoses_px[matching.matched_labels],
        "Misses": labelled.mitoses_px[np.logical_not(matching.matched_labels)],
    }
    if labelled.is_countable:
        points_px["False positives"] = result.counted_px[~matching.matched_predictions]
    return {
        outcome: [crop_cell(region, point) for point in sample_evenly(list(points), MAX_CROPS)]
        for outcome, points in points_px.items()
    }


def pool_examples(examples: Sequence[ExampleCrops]) -> ExampleCrops:
    outcomes = dict.fromkeys(outcome for crops in examples for outcome in crops)
    return {
        outcome: sample_evenly([url for e in examples for url in e.get(outcome, ())], MAX_CROPS)
        for outcome in outcomes
    }
