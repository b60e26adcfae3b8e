"""The markers of each viewer layer."""

from collections.abc import Sequence

import cv2
import numpy as np
import shapely

from mitoguard.counting.messages import ARTEFACT_NAMES
from mitoguard.counting.result import Cell, Result
from mitoguard.counting.roi import Roi
from mitoguard.datasets.collection import LabelledRegion, make_points
from mitoguard.exporters.geojson import CLASS_COLOURS
from mitoguard.exporters.overlay import ARTEFACT_COLOURS
from mitoguard.imaging.quality.outlines import Artefact
from mitoguard.imaging.region import Floats
from mitoguard.metrics.matching import match_points
from mitoguard.review.review import Review
from mitoguard.segmentation.panoptic import PanopticMap
from mitoguard.segmentation.segmenter import NUCLEUS_CLASSES

_SIMPLIFY_TOLERANCE_UM = 0.2

type Marker = tuple[float, float, float | None]
"""x, y and the model's probability, which a reference label lacks."""


def build_cell_layers(cells: Sequence[Cell]) -> dict[str, list[Marker]]:
    return {
        "counted": [(c.x, c.y, c.probability) for c in cells if c.counted],
        "belowThreshold": [
            (c.x, c.y, c.probability) for c in cells if not c.counted and c.is_reviewable
        ],
        "candidates": [(c.x, c.y, c.probability) for c in cells],
    }


def build_marker_layers(result: Result, labelled: LabelledRegion | None) -> dict[str, list[Marker]]:
    """Return markers by layer. False positives are known only if the labels are exhaustive."""
    layers = build_cell_layers(result.cells)
    counted = layers["counted"]
    if labelled and labelled.has_labels:
        matching = match_points(labelled.mitoses_px, result.counted_px, result.mpp)
        layers["mitoses"] = _build_label_markers(labelled.mitoses_px)
        layers["imposters"] = _build_label_markers(labelled.imposters_px)
        layers["falseNegatives"] = _build_label_markers(
            labelled.mitoses_px[~matching.matched_labels]
        )
        if labelled.exhaustive:
            layers["falsePositives"] = [
                counted[index] for index in np.flatnonzero(~matching.matched_predictions)
            ]
    return layers


def sweep_thresholds(review: Review, labelled: LabelledRegion) -> dict[str, object] | None:
    """Return the count and the true positives at each step of the threshold slider."""
    if not labelled.has_labels:
        return None
    result, model_threshold = review.result, review.calibration.threshold
    probabilities = np.array([cell.probability for cell in result.cells])
    points_px = make_points([(cell.x, cell.y) for cell in result.cells])
    thresholds = sorted({percent / 100 for percent in range(1, 100)} | {model_threshold})
    steps, true_positives_by_count = [], {}
    for threshold in thresholds:
        is_model = threshold == model_threshold
        counted_px = result.counted_px if is_model else points_px[probabilities >= threshold]
        if (count := len(counted_px)) not in true_positives_by_count:
            matching = match_points(labelled.mitoses_px, counted_px, result.mpp)
            true_positives_by_count[count] = int(matching.matched_labels.sum())
        true_positives = true_positives_by_count[count]
        steps.append({"threshold": threshold, "count": count, "truePositives": true_positives})
    return {
        "steps": steps,
        "modelIndex": thresholds.index(model_threshold),
        "labelCount": len(labelled.mitoses_px),
        "isExhaustive": labelled.exhaustive,
    }


def build_segmentation_layers(
    panoptic: PanopticMap, mpp: float
) -> list[tuple[dict[str, object], list[Floats]]]:
    """Return the style and the rings of each compartment and each class of nuclei."""
    layers: list[tuple[dict[str, object], list[Floats]]] = []

    def add_layer(name: str, colour: str, rings: list[Floats], **style: object) -> None:
        css_colour = "rgb({}, {}, {})".format(*CLASS_COLOURS[colour])
        layers.append(({"name": name, "colour": css_colour, **style}, rings))

    for name, shape in panoptic.shapes.items():
        rings = [shapely.get_coordinates(r) for r in shapely.get_rings(shapely.get_parts(shape))]
        add_layer(f"Area: {name}", name.capitalize(), rings, filled=True, on=name == "tumour")
    nuclei, tolerance_px = panoptic.nuclei, _SIMPLIFY_TOLERANCE_UM / mpp
    for index, name in enumerate(NUCLEUS_CLASSES):
        outlines = (nuclei.outlines_px[n] for n in np.flatnonzero(nuclei.classes == index))
        rings = [
            np.asarray(cv2.approxPolyDP(outline.astype(np.float32), tolerance_px, True))
            for outline in outlines
        ]
        style = {"count": len(rings), "on": True, "dashes": [3, 3] * (name == "other")}
        add_layer(f"Nuclei: {name}", f"{name.capitalize()} nucleus", rings, **style)
    return layers


def build_artefact_layers(artefacts: Sequence[Artefact]) -> list[dict[str, object]]:
    """Return one filled shape layer per kind of artefact. Rings are flat lists of x and y."""
    return [
        {
            "name": f"Left out: {ARTEFACT_NAMES[kind]}",
            "colour": "#" + bytes(ARTEFACT_COLOURS[kind]).hex(),
            "filled": True,
            "outlined": True,
            "on": True,
            "rings": [
                [coordinate for point in ring for coordinate in point]
                for artefact in artefacts
                if artefact.kind == kind
                for ring in artefact.rings
            ],
        }
        for kind in ARTEFACT_NAMES
        if any(artefact.kind == kind for artefact in artefacts)
    ]


def list_roi_outlines(roi: Roi | None) -> list[dict[str, object]]:
    return [
        {"kind": kind, "points": rings[0], "holes": rings[1:]}
        for kind, polygons in (roi.polygons_by_kind.items() if roi else ())
        for rings in polygons
    ]


def _build_label_markers(points_px: Floats) -> list[Marker]:
    return [(x, y, None) for x, y in points_px.tolist()]
