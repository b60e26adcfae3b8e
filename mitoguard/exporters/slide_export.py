"""Exports of a slide: its cells in the slide's pixels, and its hotspot's report and review."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from mitoguard.counting.messages import describe_roi
from mitoguard.exporters.decisions import require_no_decisions
from mitoguard.exporters.file_names import make_file_name
from mitoguard.exporters.files import get_export_paths
from mitoguard.exporters.formats import EXPORT_FORMATS, render_csv, render_midog
from mitoguard.exporters.geojson import render_slide_geojson
from mitoguard.exporters.overlay import render_slide_overlay
from mitoguard.exporters.report import render_report
from mitoguard.imaging.pyramid import encode_jpeg
from mitoguard.review.case import Case, CaseDetails
from mitoguard.review.hotspots import encode_tiff, get_hotspot_zoom, read_hotspot, review_hotspot
from mitoguard.review.reviewed_image import ReviewedImage, SlideContext
from mitoguard.review.slide_review import SlideReview
from mitoguard.slides.detections import SlideDetections
from mitoguard.slides.result import Hotspot, SlideResult
from mitoguard.utils.paths import write_files

_REPORT_OVERVIEW_PX, _OVERLAY_PX = 1400, 4096
_HOTSPOT_FORMATS = ("report", "review", "viewer")


def build_hotspot_image(
    detections: SlideDetections, result: SlideResult, hotspot: Hotspot
) -> ReviewedImage:
    """Return one of `result.hotspots` for review, with what its report shows of the slide."""
    slide = detections.slide
    overview = render_slide_overlay(slide.read_thumbnail(_REPORT_OVERVIEW_PX), result, [hotspot])
    context = SlideContext(
        name=slide.name,
        roi_message=describe_roi(result.roi),
        description=f"The model counts {result.count:,} on {result.area_mm2:.2f} mm² of tissue. "
        f"The field is hotspot {result.hotspots.index(hotspot) + 1} of {len(result.hotspots)}: "
        f"{hotspot.width} by {hotspot.height} pixels at x={hotspot.x}, y={hotspot.y}. "
        + (result.selection_bias_message if hotspot == result.hotspot else ""),
        overview_jpeg=encode_jpeg(overview),
    )
    return replace(review_hotspot(detections, hotspot), slide_context=context)


@dataclass(frozen=True)
class SlideExport:
    detections: SlideDetections
    result: SlideResult
    review: SlideReview = field(default_factory=SlideReview)
    details: CaseDetails = field(default_factory=CaseDetails)

    @cached_property
    def hotspot_image(self) -> ReviewedImage:
        hotspot = self.result.hotspots[0]
        image = build_hotspot_image(self.detections, self.result, hotspot)
        self.review.apply_to(image.review, hotspot, get_hotspot_zoom(self.detections.slide))
        return image

    def render(self, format_name: str) -> bytes:
        """The formats "report", "review" and "viewer" need a hotspot."""
        detections, result = self.detections, self.result
        if format_name == "report":
            return render_report(Case([self.hotspot_image], self.details)).encode()
        if format_name in _HOTSPOT_FORMATS:
            return EXPORT_FORMATS[format_name].render(self.hotspot_image)
        if format_name == "overlay":
            thumbnail = detections.slide.read_thumbnail(_OVERLAY_PX)
            return encode_jpeg(render_slide_overlay(thumbnail, result, result.hotspots))
        review = self.review.build_review(detections, result)
        if format_name == "geojson":
            counts = [self.review.count_hotspot(detections, spot) for spot in result.hotspots]
            return render_slide_geojson(review, result.hotspots, counts)
        return {"csv": render_csv, "midog": render_midog}[format_name](review)

    def write(self, formats: Iterable[str], directory: Path, *, overwrite: bool) -> list[Path]:
        """A review needs its hotspot's image to reopen. Without tissue there is no hotspot."""
        hotspot, contents = self.result.hotspot, {}
        for name in formats:
            if hotspot or name not in _HOTSPOT_FORMATS:
                (path,) = get_export_paths(self.result.image, [name], directory)
                contents[path] = self.render(name)
            if hotspot and name in ("review", "viewer"):
                path = directory / make_file_name(self.hotspot_image.review.image_name, "")
                contents[path] = encode_tiff(read_hotspot(self.detections.slide, hotspot))
        if not self.review.actions:
            require_no_decisions(contents)
        write_files(contents, overwrite=overwrite)
        return list(contents)
