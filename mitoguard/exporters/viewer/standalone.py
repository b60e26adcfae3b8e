"""The viewer without a server: one HTML file with the image, its layers and its review."""

import json
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import shapely
from jinja2 import Environment, StrictUndefined

from mitoguard.counting import messages
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.exporters.file_names import make_file_name
from mitoguard.exporters.viewer import header
from mitoguard.exporters.viewer.assets import STANDALONE_SCRIPTS, read_assets
from mitoguard.exporters.viewer.layers import build_segmentation_layers
from mitoguard.imaging.pyramid import Tile
from mitoguard.review.counts import pool_reviewed_counts
from mitoguard.review.review import MAX_ACTIONS, REVIEW_SUFFIX, SNAP_RADIUS_UM, Review
from mitoguard.review.reviewed_image import ReviewedImage

VIEWER_SUFFIX = ".viewer.html"
MAX_BYTES_PER_2_MM2 = 24_000_000
_FALLBACK_QUALITIES = (75, 60, 45, 30)


def build_standalone_data(
    image: ReviewedImage,
    labelled: LabelledRegion | None = None,
    window_px: tuple[int, int, int, int] | None = None,
) -> dict[str, Any]:
    """Return the input of standalone.js, apart from the tiles."""
    review, result = image.review, image.review.result
    segmentation = build_segmentation_layers(image.panoptic, result.mpp) if image.panoptic else []
    gallery_indices = [cell.index for cell in review.list_gallery_cells()]
    rings = shapely.get_rings(shapely.get_parts(review.shape))
    return {
        "image": header.build_header(review.image_sha256, review, labelled, window_px),
        "segmentationLayers": [
            style | {"rings": [ring.astype(float).round(1).ravel().tolist() for ring in shapes]}
            for style, shapes in segmentation
        ],
        "review": json.loads(review.to_json()),
        "fileName": make_file_name(review.image_name, REVIEW_SUFFIX),
        "cells": [
            header.serialise_cell(cell) | {"isInside": cell.is_inside}
            for cell in review.list_cells()
        ],
        "galleryIndices": gallery_indices,
        "countedRings": [shapely.get_coordinates(ring).tolist() for ring in rings],
        "snapRadiusPx": SNAP_RADIUS_UM / result.mpp,
        "maxActions": MAX_ACTIONS,
        "contextUm": header.CONTEXT_CROP_UM,
        "facts": _list_facts(review),
    }


def _list_facts(review: Review) -> list[str]:
    result, reviewed = review.result, pool_reviewed_counts([review])
    facts = [
        "Model count {}, 90% interval {}–{}, on {:.2f} mm² of tissue.".format(
            result.count, *result.interval, result.area_mm2
        ),
        f"At export, the review gave {reviewed.count} on {reviewed.area_mm2:.2f} mm²."
        * bool(review.actions),
        reviewed.status_message,
        messages.describe_excluded_area(reviewed),
        messages.describe_distribution_shift(reviewed),
        messages.describe_scale_conflicts(reviewed),
        f"Model {result.model}; {messages.describe_scale(result)}.",
    ]
    return [fact for fact in facts if fact]


def render_viewer(
    image: ReviewedImage,
    labelled: LabelledRegion | None = None,
    window_px: tuple[int, int, int, int] | None = None,
) -> bytes:
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}  # Keeps the key order.
    template = environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
    data, result = build_standalone_data(image, labelled, window_px), image.review.result

    def render(tiles: Sequence[Tile]) -> bytes:
        return template.render(
            review=image.review,
            notice=messages.RESEARCH_NOTICE,
            data=data | {"tiles": list(map(header.serialise_tile, tiles))},
            jpegs_base64=b64encode(b"".join(tile.jpeg for tile in tiles)).decode(),
            style=read_assets("standalone.css", "viewer.css"),
            markup=read_assets("standalone.html", "viewer.html"),
            script=read_assets(*STANDALONE_SCRIPTS),
        ).encode()

    image_mm2 = result.width_px * result.height_px * (result.mpp / 1000) ** 2
    content = render(image.pyramid.tiles)
    for quality in _FALLBACK_QUALITIES:
        if len(content) <= MAX_BYTES_PER_2_MM2 * max(1, image_mm2 / 2):
            break
        content = render([_recompress_tile(tile, quality) for tile in image.pyramid.tiles])
    return content


def _recompress_tile(tile: Tile, quality: int) -> Tile:
    pixels = np.asarray(cv2.imdecode(np.frombuffer(tile.jpeg, np.uint8), cv2.IMREAD_COLOR))
    options = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
    return replace(tile, jpeg=cv2.imencode(".jpg", pixels, options)[1].tobytes())
