"""A user's work on a slide, in the slide's pixels, so that it applies to any hotspot."""

from hashlib import sha256
from typing import Literal

import numpy as np
import shapely
from pydantic import BaseModel, Field

from mitoguard.counting.result import Result
from mitoguard.counting.roi import Roi, build_shape
from mitoguard.imaging.quality.outlines import Point
from mitoguard.review.actions import Action, Addition, Decision, Outline
from mitoguard.review.area import encode_mask
from mitoguard.review.counts import ReviewedCount, pool_reviewed_counts
from mitoguard.review.hotspots import build_hotspot_review, get_hotspot_zoom
from mitoguard.review.review import MAX_ACTIONS, SNAP_RADIUS_UM, Review
from mitoguard.review.snapshot import PositionalAction, ReviewSnapshot, apply_positional_action
from mitoguard.slides.detections import SlideDetections
from mitoguard.slides.result import Hotspot, SlideResult


class SlideReview(BaseModel, extra="forbid", allow_inf_nan=False):
    """The browser stores this. It has no pixels and no file name."""

    format_version: Literal[1] = 1
    outlines: list[Roi] = []
    """One for each area drawn or file loaded, so that each can be undone."""
    hotspot_at: Point | None = None
    actions: list[PositionalAction] = Field(default=[], max_length=MAX_ACTIONS)
    """What was done in the reviews of its hotspots."""

    @property
    def is_empty(self) -> bool:
        return not (self.outlines or self.hotspot_at or self.actions)

    def build_roi(self) -> Roi | None:
        if not self.outlines:
            return None
        included = [build_shape(roi.included) for roi in self.outlines if roi.included is not None]
        excluded = [build_shape(roi.excluded) for roi in self.outlines]
        return Roi.from_shapes(included or None, excluded)

    def apply_to(self, review: Review, hotspot: Hotspot, zoom: float) -> list[PositionalAction]:
        """Apply the actions within `hotspot` to its `review`, and return the others."""
        origin_px, box = (hotspot.x, hotspot.y), hotspot.shape
        remaining = []
        for action in self.actions:
            is_inside = isinstance(action, Outline) or shapely.intersects_xy(
                box, action.x, action.y
            )
            local_action = _transform_action(action, origin_px, zoom)
            if not (is_inside and apply_positional_action(review, local_action)):
                remaining.append(action)
        return remaining

    def count_hotspot(self, detections: SlideDetections, hotspot: Hotspot) -> ReviewedCount | None:
        """Return the hotspot's reviewed count, or None if no action concerns it."""
        if not self.actions:
            return None
        review = build_hotspot_review(detections, hotspot)
        self.apply_to(review, hotspot, get_hotspot_zoom(detections.slide))
        return pool_reviewed_counts([review]) if review.actions else None

    def build_review(self, detections: SlideDetections, result: SlideResult) -> Review:
        """Return the decisions on the whole slide. Outlines drawn in a hotspot do not apply."""
        positions = np.array([complex(cell.x, cell.y) for cell in result.cells], complex)
        actions: list[Action] = []
        for action in self.actions:
            if isinstance(action, Outline):
                continue
            position = complex(action.x, action.y)
            distances_um = np.abs(positions - position) * result.mpp
            if distances_um.min(initial=np.inf) <= SNAP_RADIUS_UM:
                kind = "accept" if isinstance(action, Addition) else action.kind
                actions.append(Decision(kind=kind, cell=int(distances_um.argmin())))
            elif action.kind != "reject":
                actions.append(Addition(x=action.x, y=action.y))
                positions = np.append(positions, position)
        identity = repr((detections.slide.name, detections.size_px, result.count, result.area_mm2))
        return Review(
            image_sha256=sha256(identity.encode()).hexdigest(),
            result=Result.model_validate(dict(result)),
            calibration=detections.model.calibration,
            tissue_png=encode_mask(detections.tissue_grid > 0),
            actions=actions,
        )


def list_slide_actions(review: Review, hotspot: Hotspot, zoom: float) -> list[PositionalAction]:
    """Return the actions of a hotspot's `review` in the slide's pixels."""
    origin_px = (-hotspot.x * zoom, -hotspot.y * zoom)
    actions = ReviewSnapshot.from_review(review).actions
    return [_transform_action(action, origin_px, 1 / zoom) for action in actions]


def _transform_action(action: PositionalAction, origin_px: Point, zoom: float) -> PositionalAction:
    if isinstance(action, Outline):
        points = ((np.array(action.points) - origin_px) * zoom).round(1)
        return Outline(kind=action.kind, points=points.tolist())
    x, y = (np.subtract((action.x, action.y), origin_px) * zoom).round(1).tolist()
    return action.model_copy(update={"x": x, "y": y})
