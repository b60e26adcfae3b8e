"""Serialises a slide's detections, outline and density map for the viewer."""

from math import ceil
from uuid import uuid4

import cv2
import numpy as np

from mitoguard.counting.roi import Roi
from mitoguard.exporters.viewer.layers import (
    build_artefact_layers,
    build_cell_layers,
    list_roi_outlines,
)
from mitoguard.imaging.tissue import MASK_MPP
from mitoguard.slides.blocks import GRID_CELL_UM
from mitoguard.slides.detections import SlideDetections
from mitoguard.ui.state.viewer_data import encode_payload

_MAX_MAP_PX = 2048
_MIN_DENSITY_SCALE = 10  # Per mm², so that a quiet slide does not look hot.
_COLOUR_STOPS = {0: (255, 238, 51, 0), 0.35: (255, 238, 51, 130), 1: (215, 25, 0, 190)}
_COLOUR_COUNT = 32
_COLOURS_BGRA = np.column_stack(
    [
        np.interp(np.linspace(0, 1, _COLOUR_COUNT), list(_COLOUR_STOPS), channel)
        for channel in np.transpose(list(_COLOUR_STOPS.values()))[[2, 1, 0, 3]]
    ]
).astype(np.uint8)


def build_slide_layers(image_id: str, roi: Roi | None, detections: SlideDetections | None) -> bytes:
    header: dict[str, object] = {
        "id": uuid4().hex,
        "imageId": image_id,
        "outlines": list_roi_outlines(roi),
        "markers": {},
        "artefactLayers": [],
    }
    if detections is None:
        return encode_payload(header, [])
    markers = build_cell_layers([cell for cell in detections.cells if cell.is_reviewable])
    png, pixel_um, density_max = render_density_map(detections)
    header |= {
        "markers": {name: markers[name] for name in ("counted", "belowThreshold")},
        "artefactLayers": build_artefact_layers(detections.artefacts),
        "densityPx": pixel_um / detections.slide.mpp,
        "densityMax": density_max,
    }
    return encode_payload(header, [png])


def render_density_map(detections: SlideDetections) -> tuple[bytes, float, int]:
    """Return a PNG that is transparent off the counted tissue, its MPP and its top density."""
    length_um = max(detections.size_px) * detections.slide.mpp
    step = next((n for n in (1, 2, 4, 8) if length_um / MASK_MPP / n <= _MAX_MAP_PX), 16)
    tissue = detections.read_tissue_mask((0, 0, *detections.size_px), step)
    density = detections.compute_density_grid()
    density_max = max(_MIN_DENSITY_SCALE, ceil(density[detections.tissue_grid > 0].max(initial=0)))
    levels = (np.minimum(density / density_max, 1) * (_COLOUR_COUNT - 1)).round().astype(np.uint8)
    zoom = GRID_CELL_UM / MASK_MPP / step
    indices = cv2.resize(levels, None, fx=zoom, fy=zoom)[: tissue.shape[0], : tissue.shape[1]]
    png = cv2.imencode(".png", _COLOURS_BGRA[(indices * tissue).astype(np.uint8)])[1]
    return png.tobytes(), MASK_MPP * step, density_max
