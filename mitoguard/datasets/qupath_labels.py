"""Interpret one image's QuPath objects as labelled cells and the area that was labelled."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import shapely

from mitoguard.counting.roi import Roi, build_roi_shape, contains_points
from mitoguard.datasets.collection import make_points
from mitoguard.datasets.geojson import (
    EXCLUDED_CLASSES,
    UNCLASSIFIED,
    Feature,
    matches_class,
    read_features,
    split_class,
)
from mitoguard.errors import CollectionError
from mitoguard.imaging.region import Floats

MITOSIS, IMPOSTER, IGNORED, AREA = "mitosis", "imposter", "ignored", "area"
MAX_CELL_UM = 40.0
_BORDER_TOLERANCE_UM = 10.0  # A cell on an outline may be labelled just outside it.
_MIN_COVERED_FRACTION = 0.995
_LABEL_BY_CLASS = {
    **dict.fromkeys(["mitosis", "mitoses", "mitotic figure", "mitotic figures"], MITOSIS),
    **dict.fromkeys(["imposter", "impostor", "look-alike", "hard negative"], IMPOSTER),
    **dict.fromkeys(["not mitotic figure", "non-mitotic figure"], IMPOSTER),
}
_MITOSIS_SUBCLASSES = frozenset(
    {"typical", "atypical", "normal", "abnormal", "tripolar", "multipolar"}
    | {"prophase", "prometaphase", "metaphase", "anaphase", "telophase"}
)
_AREA_CLASSES = (UNCLASSIFIED, "region", "roi", "counted area", "hotspot")
_NON_MITOTIC_CLASSES = ("tumor", "stroma", "immune cells", "necrosis", "ignore")
_REVIEWED_STATUSES = ("accepted", "added", "rejected")


@dataclass(frozen=True)
class ImportOptions:
    labels_by_class: Mapping[str, str] = field(default_factory=dict)
    """The user's mapping of class names to MITOSIS, IMPOSTER, IGNORED or AREA."""
    exhaustive: bool = True
    accept_detections: bool = False

    def get_label(self, class_name: str) -> str | None:
        """The most specific mapped class wins. A subclass such as "Mitosis: Unsure" needs one."""
        mapped = [name for name in self.labels_by_class if matches_class(class_name, [name])]
        if mapped:
            return self.labels_by_class[max(mapped, key=len)]
        base_class, *subclasses = split_class(class_name)
        label = _LABEL_BY_CLASS.get(base_class)
        return None if label == MITOSIS and set(subclasses) - _MITOSIS_SUBCLASSES else label


@dataclass(frozen=True)
class ImageLabels:
    mitoses_px: Floats
    imposters_px: Floats
    area: shapely.Geometry | None
    """The part of the image in which every mitosis is labelled, or None for all of it."""


def read_labels(
    path: Path, size_px: tuple[int, int], mpp: float, options: ImportOptions
) -> ImageLabels:
    collector = _LabelCollector(path, mpp, options)
    with read_features(path, str(path)) as features:
        for feature in features:
            collector.add_feature(feature)
    return collector.build_labels(size_px)


def _is_non_mitotic_class(name: str) -> bool:
    """Return whether `name` is one of QuPath's default classes, and has no subclass."""
    return ": ".join(split_class(name)) in _NON_MITOTIC_CLASSES


class _LabelCollector:
    def __init__(self, path: Path, mpp: float, options: ImportOptions) -> None:
        self._path, self._mpp, self._options = path, mpp, options
        self._points: dict[str, list[Floats]] = defaultdict(list)
        self._outlines: dict[str, list[shapely.Geometry]] = defaultdict(list)
        self._unreviewed_count = 0

    def add_feature(self, feature: Feature) -> None:
        name, label = feature.class_name, self._options.get_label(feature.class_name)
        status = feature.metadata.get("Review")
        # `mitoguard tissue` attaches a note to each compartment that it predicts.
        if label == IGNORED or status == "outside the area" or "Note" in feature.metadata:
            return
        if not feature.is_annotation and label is None:
            is_nucleus = "Compartment" in feature.metadata and not status
            if is_nucleus or name == UNCLASSIFIED or _is_non_mitotic_class(name):
                return
        if label in (MITOSIS, IMPOSTER):
            is_checked = status in _REVIEWED_STATUSES if status else feature.is_annotation
            if is_checked or self._options.accept_detections:
                self._points[label] += self._locate_cells(feature)
            else:
                self._unreviewed_count += 1
        else:
            self._add_unlabelled_shape(feature, label)

    def _locate_cells(self, feature: Feature) -> list[Floats]:
        shape = feature.build_shape()
        if shapely.get_dimensions(shape) == 0:
            return list(shapely.get_coordinates(shape))
        # A merged annotation has a part for each cell, but the two halves of a telophase are one.
        parts = [shape] if self._is_cell_sized(shape) else list(shapely.get_parts(shape))
        if shapely.get_dimensions(shape) == 1 or not all(map(self._is_cell_sized, parts)):
            raise CollectionError(
                f"{self._path} has a {feature.class_name!r} shape that is not one cell: it must be "
                f"a point, or a polygon of at most {MAX_CELL_UM:g} µm."
            )
        return list(np.reshape(shapely.bounds(parts), (-1, 2, 2)).mean(axis=1))

    def _add_unlabelled_shape(self, feature: Feature, label: str | None) -> None:
        name, shape = feature.class_name, feature.build_shape()
        dimension_count = shapely.get_dimensions(shape)
        if shapely.is_empty(shape) or (dimension_count == 1 and name == UNCLASSIFIED):  # A ruler.
            return
        if dimension_count == 2:
            is_large = not all(map(self._is_cell_sized, shapely.get_parts(shape)))
            if is_large or label == AREA or matches_class(name, EXCLUDED_CLASSES):
                self._outlines[name].append(shape)
                return
            if _is_non_mitotic_class(name):
                return
        kind = ("points", "lines", "cell outlines")[dimension_count]
        raise CollectionError(
            f"{self._path} has {kind} of the unknown class {name!r}. Map it with --mitosis, "
            "--imposter or --ignore."
        )

    def _is_cell_sized(self, shape: shapely.Geometry) -> bool:
        left, top, right, bottom = shapely.bounds(shape)
        return bool(max(right - left, bottom - top) * self._mpp <= MAX_CELL_UM)

    def build_labels(self, size_px: tuple[int, int]) -> ImageLabels:
        mitoses_px, imposters_px = (make_points(self._points[key]) for key in (MITOSIS, IMPOSTER))
        if not self._options.exhaustive:
            return ImageLabels(mitoses_px, imposters_px, None)
        if self._unreviewed_count:
            raise CollectionError(
                f"{self._path} has {self._unreviewed_count} detections that no reviewer accepted "
                "or rejected. Review them in the app, leave them out with --partial, or give "
                "--accept-detections if you checked them in QuPath."
            )
        area = self._build_area(np.concatenate([mitoses_px, imposters_px]), size_px)
        if shapely.area(area) >= _MIN_COVERED_FRACTION * size_px[0] * size_px[1]:
            return ImageLabels(mitoses_px, imposters_px, None)
        return ImageLabels(mitoses_px, imposters_px, area)

    def _build_area(self, points_px: Floats, size_px: tuple[int, int]) -> shapely.Geometry:
        mapped = [name for name in self._outlines if self._options.get_label(name) == AREA]
        excluded = [n for n in self._outlines if matches_class(n, EXCLUDED_CLASSES)]
        included = mapped or [n for n in self._outlines if matches_class(n, _AREA_CLASSES)]

        def build_shape(names: list[str], excluded_names: list[str]) -> shapely.Geometry:
            shapes, holes = (
                [shape for name in group for shape in self._outlines[name]]
                for group in (names, excluded_names)
            )
            return build_roi_shape(Roi.from_shapes(shapes or None, holes), size_px)

        def count_outside(names: list[str]) -> int:
            padded = shapely.buffer(build_shape(names, []), _BORDER_TOLERANCE_UM / self._mpp)
            return int((~contains_points(padded, points_px)).sum())

        if included and (outside_count := count_outside(included)):
            raise CollectionError(
                f"{self._path} has {outside_count} labels outside its {included[0]!r} outline. "
                f"Give --ignore {included[0]!r} if the whole image is labelled, or else --partial."
            )
        for name in [] if included else sorted(set(self._outlines) - set(excluded)):
            fraction = shapely.area(build_shape([name], [])) / (size_px[0] * size_px[1])
            if fraction < _MIN_COVERED_FRACTION and not count_outside([name]):
                raise CollectionError(
                    f"{self._path} has no label outside its {name!r} outline. Give --area {name!r} "
                    f"if only that area is labelled, or --ignore {name!r} if the whole image is."
                )
        area = build_shape(included, [name for name in excluded if name not in included])
        if not shapely.area(area):
            raise CollectionError(f"{self._path} outlines no part of its image as labelled.")
        return area
