"""The slide that one session has open: its counting job, and the commands from the viewer."""

import time
from collections.abc import Mapping
from concurrent.futures import CancelledError
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import Any
from uuid import uuid4

from pydantic import TypeAdapter, ValidationError

from mitoguard.counting.roi import Roi, validate_roi
from mitoguard.counting.scheme import Scheme
from mitoguard.errors import ReviewError, RoiError
from mitoguard.exporters.slide_export import build_hotspot_image
from mitoguard.imaging.quality.outlines import Point
from mitoguard.imaging.slide import Slide
from mitoguard.review.actions import Outline
from mitoguard.review.area import build_polygon
from mitoguard.review.hotspots import get_hotspot_zoom, read_hotspot
from mitoguard.review.slide_review import SlideReview, list_slide_actions
from mitoguard.review.snapshot import PositionalAction
from mitoguard.slides.blocks import GRID_CELL_UM
from mitoguard.slides.detections import SlideDetections
from mitoguard.slides.pipeline import SlideCounter
from mitoguard.slides.result import Hotspot, SlideResult
from mitoguard.slides.tiles import SLIDE_TILE_PX, SlideTiles
from mitoguard.ui.state.job_queue import IMAGE_QUEUE, SLIDE_QUEUE, Job
from mitoguard.ui.state.slide_layers import build_slide_layers
from mitoguard.ui.state.viewer_data import ViewerData, build_viewer_data, encode_payload
from mitoguard.utils.progress import ProgressCallback

_MAX_POOLING_TIME_FRACTION = 0.1  # Redrawing the map takes its time from counting.
_POINT_ADAPTER: TypeAdapter[Point | None] = TypeAdapter(Point | None)


@dataclass
class OpenHotspot:
    hotspot: Hotspot
    job: Job[ViewerData]
    other_actions: list[PositionalAction] | None = None
    """The slide's actions outside the hotspot. None until the rest are applied to its review."""


class OpenSlide:
    def __init__(self, slide: Slide, storage_key: str, review: SlideReview) -> None:
        self.id, self.slide, self.storage_key = uuid4().hex, slide, storage_key
        self.review, self.tiles = review, SlideTiles(slide)
        self.counter: SlideCounter | None = None
        self.job: Job[None] | None = None
        self.open_hotspot: OpenHotspot | None = None
        self.detections: SlideDetections | None = None
        self._cancelled = Event()
        self._result: tuple[object, SlideResult] | None = None
        self._next_pooling_at = 0.0
        self.roi = review.build_roi()
        self.layers_payload = build_slide_layers(self.id, self.roi, None)

    def build_viewer_payload(self) -> bytes:
        header = {
            "id": self.id,
            "isSlide": True,
            "width": self.slide.width_px,
            "height": self.slide.height_px,
            "mpp": self.slide.mpp,
            "tileSize": SLIDE_TILE_PX,
            "gridPx": GRID_CELL_UM / self.slide.mpp,
            "layers": {},
            "artefactLayers": [],
        }
        return encode_payload(header, [])

    def apply_command(self, command: Mapping[str, Any]) -> None:
        try:
            if command["kind"] == "undo":
                self._set_outlines(self.review.outlines[:-1])
            elif command["kind"] == "hotspot":
                self._move_hotspot(_POINT_ADAPTER.validate_python(command["point"]))
            else:
                polygons = [build_polygon(Outline.model_validate(command))]
                is_included = command["kind"] == "include"
                roi = Roi.from_shapes(*((polygons, []) if is_included else (None, polygons)))
                self.add_outline(roi)
        except ValidationError as error:
            raise ReviewError(f"The command is invalid: {error.errors()[0]['msg']}.") from error

    def add_outline(self, roi: Roi) -> None:
        validate_roi(roi, (self.slide.width_px, self.slide.height_px))
        if roi not in self.review.outlines:
            self._set_outlines([*self.review.outlines, roi])

    def _set_outlines(self, outlines: list[Roi]) -> None:
        self.replace_review(self.review.model_copy(update={"outlines": outlines}))

    def replace_review(self, review: SlideReview) -> None:
        """Update in place, since the session keeps the review while other slides are open."""
        for name, value in review:
            setattr(self.review, name, value)
        self.open_hotspot = None
        if (roi := review.build_roi()) != self.roi:
            self.cancel_job()
            self.roi = roi
            self.clear_detections()

    def clear_detections(self) -> None:
        self.detections = self._result = None
        self.layers_payload = build_slide_layers(self.id, self.roi, None)

    def _move_hotspot(self, point_px: Point | None) -> None:
        """Raise `RoiError` off the counted tissue, which leaves the hotspot where it is."""
        if point_px and self.detections and self._result and (hotspot := self._result[1].hotspot):
            self.detections.find_box(hotspot.scheme, point_px)
        self.review.hotspot_at = point_px

    def cancel_job(self) -> None:
        self._cancelled.set()
        if self.job:
            self.job.future.cancel()
        self.job, self._cancelled = None, Event()

    def close(self) -> None:
        """Release the pixels. Streamlit keeps removed widgets' callbacks, which refer to `self`."""
        self.cancel_job()
        self.slide.close()
        self.tiles, self.open_hotspot = SlideTiles(self.slide), None

    def update_detections(self) -> None:
        """Queue the pending blocks of the ROI, and pool those that have finished."""
        if not self.counter:
            return
        done_count, block_count = self.counter.get_block_counts(self.roi)
        if done_count < block_count and not self.job:
            count = partial(_count_blocks, self.counter, self.roi, self._cancelled)
            self.job = Job(SLIDE_QUEUE, count)
        if self.job and self.job.future.done():
            self.job.future.result()
        is_due = done_count == block_count or time.monotonic() > self._next_pooling_at
        if self.detections and not (is_due and done_count > len(self.detections.blocks)):
            return
        started_at = time.monotonic()
        self.detections = self.counter.pool_blocks(self.roi)
        self.layers_payload = build_slide_layers(self.id, self.roi, self.detections)
        elapsed_s = time.monotonic() - started_at
        self._next_pooling_at = started_at + elapsed_s / _MAX_POOLING_TIME_FRACTION

    def get_result(self, scheme: Scheme) -> SlideResult | None:
        """A placed hotspot returns to the densest window if an outline leaves it no tissue."""
        if not (detections := self.detections):
            return None
        key = (detections, scheme, self.review.hotspot_at)
        if not self._result or self._result[0] != key:
            try:
                result = detections.build_result(scheme, self.slide.name, self.review.hotspot_at)
            except RoiError:
                result = detections.build_result(scheme, self.slide.name)
            self._result = key, result
        return self._result[1]

    def start_hotspot_review(self, result: SlideResult, hotspot: Hotspot) -> None:
        if not (detections := self.detections):
            return

        def build_data(_: ProgressCallback) -> ViewerData:
            image = build_hotspot_image(detections, result, hotspot)
            return build_viewer_data(
                image, read_original=partial(read_hotspot, self.slide, hotspot)
            )

        self.open_hotspot = OpenHotspot(hotspot, Job(IMAGE_QUEUE, build_data))

    def sync_hotspot_review(self) -> None:
        """Apply the slide's actions to the open hotspot once, and from then on copy its back."""
        if not (opened := self.open_hotspot):
            return
        review, zoom = opened.job.future.result().image.review, get_hotspot_zoom(self.slide)
        if opened.other_actions is None:
            opened.other_actions = self.review.apply_to(review, opened.hotspot, zoom)
        self.review.actions = opened.other_actions + list_slide_actions(
            review, opened.hotspot, zoom
        )


def _count_blocks(
    counter: SlideCounter, roi: Roi | None, cancelled: Event, progress: ProgressCallback
) -> None:
    def report_progress(fraction: float) -> None:
        if cancelled.is_set():
            raise CancelledError
        progress(fraction)

    counter.count_blocks(roi, report_progress)
