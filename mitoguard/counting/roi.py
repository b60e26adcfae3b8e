"""The region of interest (ROI): the part of an image or slide that is counted."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from mitoguard.errors import RoiError
from mitoguard.imaging.quality.outlines import Point
from mitoguard.imaging.region import Floats, Mask

if TYPE_CHECKING:  # A count without an ROI does not pay for importing Shapely.
    from shapely import Geometry

type Ring = Annotated[tuple[Point, ...], Field(min_length=3)]
type Polygons = tuple[Annotated[tuple[Ring, ...], Field(min_length=1)], ...]
"""The coordinates of a GeoJSON MultiPolygon. A polygon's rings after the first are holes."""


class Roi(BaseModel):
    """In the image's pixels. If `included` is None, everything but `excluded` is counted."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    included: Polygons | None = None
    excluded: Polygons = ()

    @classmethod
    def from_shapes(cls, included: Iterable[Geometry] | None, excluded: Iterable[Geometry]) -> Self:
        return cls(
            included=None if included is None else list_polygons(included),
            excluded=list_polygons(excluded),
        )

    @property
    def polygons_by_kind(self) -> dict[str, Polygons]:
        return {"include": self.included or (), "exclude": self.excluded}

    def transform(self, origin_px: Point, zoom: float) -> Self:
        """Return the ROI in a window that starts at `origin_px` and is scaled by `zoom`."""

        def transform_polygons(polygons: Polygons) -> Polygons:
            return tuple(
                tuple(((np.array(ring) - origin_px) * zoom).round(2).tolist() for ring in rings)
                for rings in polygons
            )

        return type(self)(
            included=self.included and transform_polygons(self.included),
            excluded=transform_polygons(self.excluded),
        )


def list_polygons(shapes: Iterable[Geometry]) -> Polygons:
    """Return the area that `shapes` cover as valid, disjoint polygons."""
    import shapely

    valid = shapely.make_valid(np.array(list(shapes), object), method="structure")
    return tuple(
        tuple(tuple(map(tuple, shapely.get_coordinates(ring).tolist())) for ring in rings)
        for polygon in shapely.get_parts(shapely.union_all(valid))
        if len(rings := shapely.get_rings(polygon))
    )


def build_shape(polygons: Polygons) -> Geometry:
    import shapely

    parts = np.array([shapely.Polygon(rings[0], rings[1:]) for rings in polygons], object)
    return shapely.union_all(shapely.make_valid(parts, method="structure", keep_collapsed=False))


def build_roi_shape(roi: Roi | None, size_px: tuple[int, int]) -> Geometry:
    """Return the counted part of an image of `size_px`, as a new prepared geometry.

    Threads must not share it, since GEOS indexes a prepared geometry lazily.
    """
    import shapely

    shape = shapely.from_wkb(_encode_roi_shape(roi or Roi(), size_px))
    shapely.prepare(shape)
    return shape


@lru_cache(maxsize=32)
def _encode_roi_shape(roi: Roi, size_px: tuple[int, int]) -> bytes:
    import shapely

    shape: Geometry = shapely.box(0, 0, *size_px)
    if roi.included is not None:
        shape = shapely.intersection(shape, build_shape(roi.included))
    return bytes(shapely.to_wkb(shapely.difference(shape, build_shape(roi.excluded))))


def validate_roi(roi: Roi, size_px: tuple[int, int]) -> None:
    import shapely

    if not shapely.area(build_roi_shape(roi, size_px)):
        raise RoiError(
            f"The ROI encloses no part of the image, which is {size_px[0]:,} by {size_px[1]:,} "
            "pixels. Its coordinates must be full-resolution pixels of this image."
        )


def contains_points(shape: Geometry, xy_px: Floats) -> Mask:
    import shapely

    return np.asarray(shapely.intersects_xy(shape, np.reshape(xy_px, (-1, 2))))


def rasterise_shape(
    shape: Geometry, size_px: Point, grid_shape: tuple[int, ...], origin_px: Point = (0, 0)
) -> Mask:
    """Return a mask of the grid cells whose centres lie in `shape`. The grid spans `size_px`."""
    fractions = (np.indices(grid_shape)[::-1].reshape(2, -1).T + 0.5) / grid_shape[::-1]
    return contains_points(shape, fractions * size_px + origin_px).reshape(grid_shape)
