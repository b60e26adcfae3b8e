"""The export formats."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from mitoguard.errors import OutputError
from mitoguard.exporters.geojson import render_geojson
from mitoguard.exporters.overlay import render_overlay
from mitoguard.exporters.report import render_report
from mitoguard.exporters.viewer.standalone import VIEWER_SUFFIX, render_viewer
from mitoguard.imaging.pyramid import encode_jpeg
from mitoguard.review.case import Case
from mitoguard.review.review import REVIEW_SUFFIX, Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.utils.csv_table import encode_csv

OVERLAY_PX = 4096


@dataclass(frozen=True)
class ExportFormat:
    title: str
    suffix: str
    mime_type: str
    render: Callable[[ReviewedImage], bytes]


def render_csv(review: Review) -> bytes:
    name = review.image_name
    header = ("image", "x", "y", "probability", "machine_counted", "review", "counted")
    rows = [
        (name, c.x, c.y, c.probability, c.model_counted, c.status, c.counted)
        for c in review.list_cells()
    ]
    return encode_csv([header, *rows])


def render_midog(review: Review) -> bytes:
    mm_per_px = review.result.mpp / 1000
    cells = [cell for cell in review.list_cells() if cell.is_inside]
    # Non-mitotic points count towards the challenge's average precision.
    points = [
        {
            "name": "mitotic figure" if cell.counted else "non-mitotic figure",
            "point": [round(cell.x * mm_per_px, 7), round(cell.y * mm_per_px, 7), 0],
            "probability": float(cell.counted) if cell.decision else cell.probability,
        }
        for cell in sorted(cells, key=lambda cell: not cell.counted)
    ]
    version = {"major": 1, "minor": 0}
    return json.dumps({"type": "Multiple points", "points": points, "version": version}).encode()


EXPORT_FORMATS = {
    "report": ExportFormat(
        "Report", ".report.html", "text/html", lambda image: render_report(Case([image])).encode()
    ),
    "review": ExportFormat(
        "Saved review",
        REVIEW_SUFFIX,
        "application/json",
        lambda image: image.review.to_json(),
    ),
    "geojson": ExportFormat(
        "QuPath GeoJSON", ".mitoses.geojson", "application/geo+json", render_geojson
    ),
    "csv": ExportFormat("CSV", ".cells.csv", "text/csv", lambda image: render_csv(image.review)),
    "midog": ExportFormat(
        "MIDOG JSON", ".midog.json", "application/json", lambda image: render_midog(image.review)
    ),
    "overlay": ExportFormat(
        "Overlay",
        ".overlay.jpg",
        "image/jpeg",
        lambda image: encode_jpeg(render_overlay(image, OVERLAY_PX)),
    ),
    "viewer": ExportFormat("Viewer, as one file", VIEWER_SUFFIX, "text/html", render_viewer),
}


def get_export_format(name: str) -> ExportFormat:
    if name.lower() not in EXPORT_FORMATS:
        raise OutputError(f"There is no format {name!r}. Choose from {', '.join(EXPORT_FORMATS)}.")
    return EXPORT_FORMATS[name.lower()]
