"""The counted area: an image's tissue inside the reviewer's outlines."""

import base64
from functools import lru_cache

import cv2
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mitoguard.counting.roi import Roi, build_roi_shape, rasterise_shape
from mitoguard.imaging.quality.outlines import Artefact
from mitoguard.imaging.region import Mask
from mitoguard.review.actions import Outline


def encode_mask(mask: Mask) -> str:
    png = cv2.imencode(".png", mask.astype(np.uint8), [cv2.IMWRITE_PNG_BILEVEL, 1])[1]
    return base64.b64encode(png.tobytes()).decode()


def decode_mask(encoded: str) -> Mask:
    image = cv2.imdecode(np.frombuffer(base64.b64decode(encoded), np.uint8), cv2.IMREAD_GRAYSCALE)
    if image is None:
        raise ValueError("the tissue mask is not a PNG")
    return np.asarray(image > 0)


def build_polygon(outline: Outline) -> BaseGeometry:
    """Return the area that `outline` encloses, even if it intersects itself."""
    ring = shapely.Polygon(outline.points)
    return shapely.make_valid(ring, method="structure", keep_collapsed=False)


@lru_cache(maxsize=32)
def build_counted_shape(
    outlines: tuple[Outline, ...], size_px: tuple[int, int], roi: Roi | None
) -> BaseGeometry:
    """Return the included outlines (by default all) minus the excluded ones, within `roi`."""
    included = [build_polygon(outline) for outline in outlines if outline.kind == "include"]
    excluded = [build_polygon(outline) for outline in outlines if outline.kind == "exclude"]
    bounds = build_roi_shape(roi, size_px)
    shape = bounds.intersection(shapely.union_all(included)) if included else bounds
    shape = shape.difference(shapely.union_all(excluded))
    shapely.prepare(shape)
    return shape


def compute_tissue_fraction(shape: BaseGeometry, size_px: tuple[int, int], tissue: Mask) -> float:
    inside = tissue & rasterise_shape(shape, size_px, tissue.shape)
    return float(inside.sum() / max(1, int(tissue.sum())))


def compute_overlap_px2(artefact: Artefact, shape: BaseGeometry) -> float:
    polygon = shapely.Polygon(artefact.rings[0], artefact.rings[1:])
    return float(shapely.make_valid(polygon, method="structure").intersection(shape).area)
