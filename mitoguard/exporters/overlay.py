"""Markers drawn on the image, and cell crops."""

from collections.abc import Sequence

import cv2
import numpy as np

from mitoguard.counting.result import ImageCells
from mitoguard.counting.roi import Roi
from mitoguard.imaging.pyramid import TILE_PX
from mitoguard.imaging.quality.assessment import ArtefactKind
from mitoguard.imaging.region import Floats, Pixels
from mitoguard.review.review import ReviewedCell
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.slides.result import Hotspot, SlideResult

CELL_CROP_UM = 32.0
ARTEFACT_COLOURS: dict[ArtefactKind, tuple[int, int, int]] = {
    "ink": (255, 162, 0),
    "ink_on_glass": (200, 200, 200),
    "fold": (255, 238, 51),
    "out_of_focus": (0, 200, 190),
}
HOTSPOT_COLOUR = (255, 255, 255)
_ARTEFACT_OPACITY = 0.4
_MARKER_UM, _MIN_MARKER_FRACTION = 9.0, 0.006
_BORDER_COLOUR, _COUNTED_COLOUR, _REJECTED_COLOUR = (18, 10, 24), (57, 255, 90), (255, 64, 48)
_OUTLINE_COLOURS = {"include": (255, 238, 51), "exclude": (45, 226, 255)}

type _ColouredRing = tuple[Floats, tuple[int, int, int]]


def render_overlay(image: ReviewedImage, max_side_px: int) -> Pixels:
    """Green circles are counted, red squares were rejected, and artefacts are tinted."""
    pixels, result = image.pyramid.read_thumbnail(max_side_px), image.review.result
    scale = pixels.shape[1] / result.width_px
    pixels = _tint_artefacts(pixels, result, scale)
    radius = round(
        max(_MARKER_UM / result.mpp * scale, _MIN_MARKER_FRACTION * max(pixels.shape), 7)
    )
    thickness = max(1, radius // 8)
    circle = _make_circle(radius)
    square = radius * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    rings = [(np.array(o.points) * scale, _OUTLINE_COLOURS[o.kind]) for o in image.review.outlines]
    rings += _list_roi_rings(result.roi, scale)
    for cell in image.review.list_cells():
        if cell.counted or cell.decision == "reject":
            shape, colour = (
                (circle, _COUNTED_COLOUR) if cell.counted else (square, _REJECTED_COLOUR)
            )
            rings.append((shape + scale * np.array([cell.x, cell.y]), colour))
    _draw_rings(pixels, rings, thickness)
    return pixels


def render_slide_overlay(
    thumbnail: Pixels, result: SlideResult, hotspots: Sequence[Hotspot]
) -> Pixels:
    """Draw the ROI, the model's counted cells and `hotspots` on the slide's thumbnail."""
    scale, thickness = thumbnail.shape[1] / result.width_px, max(1, max(thumbnail.shape) // 450)
    pixels, circle = _tint_artefacts(thumbnail, result, scale), _make_circle(2 * thickness)
    cell_rings = [(circle + xy_px * scale, _COUNTED_COLOUR) for xy_px in result.counted_px]
    _draw_rings(pixels, cell_rings, max(1, thickness // 2))
    boxes = [(np.array(spot.shape.exterior.coords) * scale, HOTSPOT_COLOUR) for spot in hotspots]
    _draw_rings(pixels, _list_roi_rings(result.roi, scale) + boxes, thickness)
    return pixels


def _make_circle(radius: float) -> Floats:
    angles = np.linspace(0, 2 * np.pi, 32, endpoint=False)
    return np.asarray(radius * np.column_stack([np.cos(angles), np.sin(angles)]))


def _list_roi_rings(roi: Roi | None, scale: float) -> list[_ColouredRing]:
    return [
        (np.array(ring) * scale, _OUTLINE_COLOURS[kind])
        for kind, polygons in (roi.polygons_by_kind.items() if roi else ())
        for rings in polygons
        for ring in rings
    ]


def _draw_rings(pixels: Pixels, rings: Sequence[_ColouredRing], thickness: int) -> None:
    for ring, colour in rings:
        for stroke_colour, width in ((_BORDER_COLOUR, thickness + 2), (colour, thickness)):
            cv2.polylines(
                pixels, [(ring * 16).astype(np.int32)], True, stroke_colour, width, cv2.LINE_AA, 4
            )


def _tint_artefacts(pixels: Pixels, result: ImageCells, scale: float) -> Pixels:
    filled = pixels.copy()
    for artefact in result.artefacts:
        rings = [(np.array(ring) * scale).round().astype(np.int32) for ring in artefact.rings]
        cv2.fillPoly(filled, rings, ARTEFACT_COLOURS[artefact.kind])
    return np.asarray(cv2.addWeighted(filled, _ARTEFACT_OPACITY, pixels, 1 - _ARTEFACT_OPACITY, 0))


def crop_cells(
    image: ReviewedImage, cells: Sequence[ReviewedCell], size_um: float = CELL_CROP_UM
) -> list[Pixels]:
    """Return a crop at native resolution for each cell. Cells in one tile share its decoding."""
    size_px = round(size_um / image.review.result.mpp)
    corners = (
        np.array([(c.x, c.y) for c in cells]).reshape(-1, 2).round().astype(int) - size_px // 2
    )
    tiles, crops = corners // TILE_PX, {}
    for tile in np.unique(tiles, axis=0):
        (indices,) = np.nonzero((tiles == tile).all(axis=1))
        origin = corners[indices].min(axis=0)
        window = image.pyramid.read_window(*origin, *(np.ptp(corners[indices], axis=0) + size_px))
        for index, (left, top) in zip(indices, corners[indices] - origin, strict=True):
            crops[index] = window[top : top + size_px, left : left + size_px].copy()
    return [crops[index] for index in sorted(crops)]
