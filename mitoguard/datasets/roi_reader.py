"""Reads a region of interest from GeoJSON, such as QuPath's annotations, or a Shapely geometry."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO

import shapely

from mitoguard.counting.roi import Roi
from mitoguard.datasets.geojson import EXCLUDED_CLASSES, matches_class, read_features, split_class
from mitoguard.errors import RoiError

type RoiSource = (
    str | os.PathLike[str] | BinaryIO | Mapping[str, Any] | Sequence[Any] | shapely.Geometry | Roi
)

MAX_ROI_POINTS = 1_000_000
HOTSPOT_CLASS = "Hotspot"


def read_roi(source: RoiSource | None, roi_class: str | Sequence[str] | None = None) -> Roi | None:
    """Return the area annotations of `roi_class`, less those of the classes Ignore* and Exclude.

    `roi_class` is a name, a comma-separated list or a sequence. It is required if `source` has
    several classes.
    """
    names = roi_class.split(",") if isinstance(roi_class, str) else roi_class or ()
    requested = [name.strip() for name in names if name.strip()]
    if source is None and requested:
        raise RoiError(f"The ROI class {', '.join(requested)!r} was given without an ROI.")
    if source is None or isinstance(source, Roi):
        return source
    shapes = read_annotations(source)
    if (class_names := requested or infer_classes(shapes)) is None:
        raise RoiError(
            f"The ROI has annotations of several classes: {', '.join(shapes)}. "
            "Name those to count with --roi-class (roi_class in Python)."
        )
    return select_annotations(shapes, class_names)


def read_annotations(source: RoiSource) -> dict[str, list[shapely.Geometry]]:
    """Return the area annotations by class name. Detections, points and lines are skipped."""
    label = os.fspath(source) if isinstance(source, str | os.PathLike) else "The ROI"
    shapes: dict[str, list[shapely.Geometry]] = {}
    with read_features(source, label, RoiError) as features:
        for feature in (feature for feature in features if feature.is_annotation):
            shape = feature.build_shape()
            if shapely.get_dimensions(shape) == 2 and not shapely.is_empty(shape):
                shapes.setdefault(feature.class_name, []).append(shape)
    if not shapes:
        raise RoiError(f"{label} has no area annotation, such as a polygon or a rectangle.")
    point_count = sum(int(shapely.get_num_coordinates(group).sum()) for group in shapes.values())
    if point_count > MAX_ROI_POINTS:
        raise RoiError(f"{label} has {point_count:,} points; the limit is {MAX_ROI_POINTS:,}.")
    return shapes


def list_countable_classes(shapes: Mapping[str, object]) -> list[str]:
    return [name for name in shapes if not matches_class(name, EXCLUDED_CLASSES)]


def select_annotations(
    shapes: Mapping[str, Sequence[shapely.Geometry]], class_names: Sequence[str]
) -> Roi:
    for requested in class_names:
        if not any(matches_class(name, [requested]) for name in shapes):
            raise RoiError(
                f"The ROI has no annotation of class {requested!r}. It has {', '.join(shapes)}."
            )
    included = [name for name in shapes if matches_class(name, class_names)]
    excluded = [name for name in shapes if name not in (*included, *list_countable_classes(shapes))]
    return Roi.from_shapes(
        [shape for name in included for shape in shapes[name]] or None,
        [shape for name in excluded for shape in shapes[name]],
    )


def infer_classes(shapes: Mapping[str, object]) -> list[str] | None:
    """Return the classes to count, or None if that is ambiguous."""
    names = list_countable_classes(shapes)
    if names != [HOTSPOT_CLASS]:  # A slide's export has its hotspots beside its counted area.
        names = [name for name in names if name != HOTSPOT_CLASS]
    return names if len({split_class(name)[0] for name in names}) <= 1 else None
