"""A review, and any tissue context, as the GeoJSON that QuPath imports."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from uuid import NAMESPACE_OID, uuid5

import numpy as np
import shapely

from mitoguard.datasets.roi_reader import HOTSPOT_CLASS
from mitoguard.exporters.overlay import HOTSPOT_COLOUR
from mitoguard.review.counts import ReviewedCount
from mitoguard.review.review import Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.segmentation.compartments import COMPARTMENTS
from mitoguard.segmentation.panoptic import PanopticMap
from mitoguard.segmentation.segmenter import NUCLEUS_CLASSES
from mitoguard.slides.result import Hotspot

_CELL_RADIUS_UM = 6.0
CLASS_COLOURS = {
    "Mitosis": (57, 255, 90),
    "Look-alike": (45, 226, 255),
    "Counted area": (255, 238, 51),
    HOTSPOT_CLASS: HOTSPOT_COLOUR,
    "Tumour nucleus": (255, 140, 0),
    "Lymphocyte nucleus": (0, 229, 255),
    "Other nucleus": (245, 245, 245),
    "Tumour": (255, 140, 0),
    "Margin": (240, 228, 66),
    "Stroma": (0, 114, 178),
    "Epidermis": (0, 158, 115),
    "Necrosis": (60, 60, 60),
}

type _Feature = tuple[str, shapely.Geometry, dict[str, Any]]
"""A key that is unique within the image, a shape, and QuPath's properties."""


def render_geojson(image: ReviewedImage) -> bytes:
    review, panoptic = image.review, image.panoptic
    objects = [
        *_build_review_features(review, panoptic),
        *(_build_segmentation_features(panoptic) if panoptic else ()),
    ]
    return _encode_features(review, objects)


def render_slide_geojson(
    review: Review, hotspots: Sequence[Hotspot], reviewed_counts: Sequence[ReviewedCount | None]
) -> bytes:
    objects = list(_build_review_features(review, None))
    for number, (hotspot, reviewed) in enumerate(zip(hotspots, reviewed_counts, strict=True), 1):
        measurements = {"Model count": hotspot.count, "Tissue mm^2": hotspot.area_mm2}
        if reviewed:
            measurements |= {"Reviewed count": reviewed.count, "Reviewed mm^2": reviewed.area_mm2}
        properties = _build_properties("annotation", HOTSPOT_CLASS, measurements=measurements)
        name = f"Hotspot {number}"
        objects.append((name, hotspot.shape, properties | {"name": name}))
    return _encode_features(review, objects)


def _encode_features(review: Review, objects: Iterable[_Feature]) -> bytes:
    features = [
        {
            "type": "Feature",
            "id": str(uuid5(NAMESPACE_OID, f"{review.image_sha256} {key}")),
            "geometry": json.loads(shapely.to_geojson(shapely.set_precision(shape, 0.01))),
            "properties": properties,
        }
        for key, shape, properties in objects
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def _build_properties(kind: str, name: str, **extra: object) -> dict[str, Any]:
    return {
        "objectType": kind,
        "classification": {"name": name, "color": CLASS_COLOURS[name]},
        **extra,
    }


def _build_review_features(review: Review, panoptic: PanopticMap | None) -> Iterator[_Feature]:
    for cell in sorted(review.list_gallery_cells(), key=lambda cell: cell.index):
        metadata = {"Review": cell.status, "Model": review.result.model}
        if panoptic:
            (compartment,) = panoptic.get_compartments(np.array([[cell.x, cell.y]]))
            metadata |= {
                "Compartment": COMPARTMENTS[compartment],
                "Compartments from": panoptic.source,
            }
        properties = _build_properties(
            "detection",
            "Mitosis" if cell.counted else "Look-alike",
            measurements={} if cell.probability is None else {"Probability": cell.probability},
            metadata=metadata,
        )
        circle = shapely.Point(cell.x, cell.y).buffer(_CELL_RADIUS_UM / review.result.mpp, 4)
        yield str(cell.index), circle, properties
    if review.is_restricted and review.shape.area:
        area = {"Tissue mm^2": review.area_mm2}
        yield (
            "area",
            review.shape,
            _build_properties("annotation", "Counted area", measurements=area),
        )


def _build_segmentation_features(panoptic: PanopticMap) -> Iterator[_Feature]:
    for name, shape in panoptic.shapes.items():
        note = {"Note": panoptic.note}
        yield name, shape, _build_properties("annotation", name.capitalize(), metadata=note)
    nuclei = panoptic.nuclei
    for index, compartment in enumerate(panoptic.get_compartments(nuclei.xy_px)):
        name = f"{NUCLEUS_CLASSES[nuclei.classes[index]].capitalize()} nucleus"
        metadata = {"Compartment": COMPARTMENTS[compartment], "Compartments from": panoptic.source}
        # A traced contour can intersect itself, which QuPath rejects.
        shape = shapely.Polygon(nuclei.outlines_px[index])
        valid = shapely.make_valid(shape, method="structure", keep_collapsed=False)
        yield f"nucleus {index}", valid, _build_properties("detection", name, metadata=metadata)
