"""Artefact masks as polygons, the form in which results store them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Self

import cv2
import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from mitoguard.imaging.quality.assessment import ArtefactKind
from mitoguard.imaging.region import Mask

type Point = tuple[float, float]


class Artefact(BaseModel):
    """One connected artefact, in the pixels of the user's image."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    kind: ArtefactKind
    rings: list[Annotated[list[Point], Field(min_length=3)]] = Field(min_length=1)
    """The outer boundary, then any holes."""

    def transform(self, origin_px: Point, zoom: float) -> Self:
        """Return the artefact in a window that starts at `origin_px` and is scaled by `zoom`."""
        rings = [((np.array(ring) - origin_px) * zoom).round(1).tolist() for ring in self.rings]
        return type(self)(kind=self.kind, rings=rings)

    def overlaps_box(self, left: float, top: float, width: float, height: float) -> bool:
        """Test the artefact's bounding box."""
        start, end = np.min(self.rings[0], axis=0), np.max(self.rings[0], axis=0)
        return bool((end > (left, top)).all() and (start < (left + width, top + height)).all())


def trace_artefacts(
    masks: Mapping[ArtefactKind, Mask], origin_px: Point, size_px: Point
) -> list[Artefact]:
    """Trace the cell boundaries of `masks`, which span `size_px` from `origin_px`."""
    artefacts = []
    for kind, mask in masks.items():
        cell_px = np.divide(size_px, mask.shape[::-1])
        # Contours pass through pixel centres. At double resolution, those round to cell corners.
        doubled = mask.view(np.uint8).repeat(2, axis=0).repeat(2, axis=1)
        contours, hierarchy = cv2.findContours(doubled, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        polygons: dict[int, list[list[Point]]] = {}
        for index, contour in enumerate(contours):
            corners = (contour[:, 0] + 1) // 2
            corners = corners[(corners != np.roll(corners, 1, axis=0)).any(axis=1)]
            parent = int(hierarchy[0, index, 3])
            ring = (corners * cell_px + origin_px).round(1).tolist()
            polygons.setdefault(index if parent < 0 else parent, []).append(ring)
        artefacts += [Artefact(kind=kind, rings=rings) for rings in polygons.values()]
    return artefacts


def remove_artefacts(mask: Mask, artefacts: Sequence[Artefact], size_px: Point) -> Mask:
    """Return `mask`, which spans `size_px`, without the cells whose centres are in an artefact."""
    if not artefacts:
        return mask
    # At double resolution, cell centres have odd coordinates and lie on no boundary.
    height, width = mask.shape
    covered = np.zeros((2 * height, 2 * width), np.uint8)
    zoom = np.divide((2 * width, 2 * height), size_px)
    for artefact in artefacts:
        rings = [(np.array(ring) * zoom).round().astype(np.int32) for ring in artefact.rings]
        cv2.fillPoly(covered, rings, (1,))
    return np.asarray(mask & (covered[1::2, 1::2] == 0))
