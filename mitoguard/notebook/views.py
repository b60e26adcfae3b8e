"""The library's results, with a table, an overlay, a short repr and an inline HTML view."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict
from html import escape
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from PIL import Image
from pydantic import PrivateAttr

from mitoguard.batch.rows import list_review_reasons
from mitoguard.counting import messages
from mitoguard.counting.result import Cell, Count, ImageCells, Result
from mitoguard.errors import ImageError, MitoGuardError
from mitoguard.exporters.formats import OVERLAY_PX
from mitoguard.exporters.overlay import render_overlay, render_slide_overlay
from mitoguard.imaging.pyramid import Pyramid, encode_data_url
from mitoguard.imaging.region import Pixels
from mitoguard.review.counts import pool_reviewed_counts
from mitoguard.review.review import Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.slides.result import SlideResult

if TYPE_CHECKING:
    import pandas as pd

_INLINE_PX = 1024
_REPR_FIELDS = ("count", "interval", "area_mm2", "category", "needs_review")

type ThumbnailReader = Callable[[int], Pixels]
"""Called with the longest side that the thumbnail may have, in pixels."""


class _CellsView(ImageCells):
    _read_thumbnail: ThumbnailReader | None = PrivateAttr(default=None)

    @classmethod
    def from_result(cls, result: ImageCells, read_thumbnail: ThumbnailReader) -> Self:
        view = cls.model_validate(dict(result))
        view._read_thumbnail = read_thumbnail
        return view

    def to_pandas(self) -> pd.DataFrame:
        """Return a row for each candidate, with the index that it has in `cells`."""
        rows = [{"image": self.image, **dict(cell)} for cell in self.cells]
        return _build_frame(rows, ["image", *Cell.model_fields])

    def _get_thumbnail(self, max_side_px: int) -> Pixels:
        if not self._read_thumbnail:
            raise ImageError("This result was parsed from JSON, so it has no image.")
        return self._read_thumbnail(max_side_px)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ImageCells) and dict(self) == dict(other)


class RegionView(_CellsView, Result):
    """The model's count of one region."""

    def overlay(self, max_side_px: int = OVERLAY_PX) -> Image.Image:
        """Return the image with a green circle on each counted cell."""
        pyramid = Pyramid.from_pixels(self._get_thumbnail(max_side_px))
        review = Review.model_construct(result=self)
        return Image.fromarray(render_overlay(ReviewedImage(review, pyramid), max_side_px))

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        return ((name, getattr(self, name)) for name in ("image", *_REPR_FIELDS))

    def _repr_html_(self) -> str:
        rows = _describe_count(self) | {"Scale": messages.describe_scale(self)}
        return _render_html(self.image, rows, self.overlay)


class SlideView(_CellsView, SlideResult):
    """The model's count of a slide, with its hotspots."""

    def overlay(self, max_side_px: int = OVERLAY_PX // 2) -> Image.Image:
        """Return the slide's overview, with its counted cells and its hotspot."""
        thumbnail = self._get_thumbnail(max_side_px)
        return Image.fromarray(render_slide_overlay(thumbnail, self, self.hotspots[:1]))

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        yield from ((name, getattr(self, name)) for name in ("image", "count", "area_mm2"))
        if self.hotspot:
            yield from ((f"hotspot.{name}", getattr(self.hotspot, name)) for name in _REPR_FIELDS)

    def _repr_html_(self) -> str:
        rows = {"Slide": f"{self.count:,} mitoses on {self.area_mm2:.2f} mm² of tissue"}
        rows["Hotspot"] = self.selection_bias_message
        return _render_html(
            self.image, rows | (_describe_count(self.hotspot) if self.hotspot else {}), self.overlay
        )


class ReviewView(ReviewedImage):
    """An image under review. Its views follow the decisions."""

    def to_pandas(self) -> pd.DataFrame:
        """Return a row for each candidate and added cell, with the index that `accept` takes."""
        rows = [
            asdict(cell) | {"review": cell.status, "counted": cell.counted}
            for cell in self.review.list_cells()
        ]
        return _build_frame(rows, ["x", "y", "probability", "model_counted", "review", "counted"])

    def overlay(self, max_side_px: int = OVERLAY_PX) -> Image.Image:
        """Return the image with green circles on counted cells and red squares on rejected ones."""
        return Image.fromarray(render_overlay(self, max_side_px))

    def __repr__(self) -> str:
        count = pool_reviewed_counts([self.review])
        fields = (f"{name}={getattr(count, name)!r}" for name in (*_REPR_FIELDS, "decision_count"))
        return f"ReviewView(image={self.review.result.image!r}, {', '.join(fields)})"

    def _repr_html_(self) -> str:
        count = pool_reviewed_counts([self.review])
        decisions = f"{count.decision_count} made, {count.pending_count} cells undecided"
        rows = _describe_count(count) | {"Decisions": decisions}
        return _render_html(self.review.result.image, rows, self.overlay)


def _build_frame(rows: Iterable[dict[str, Any]], columns: list[str]) -> pd.DataFrame:
    import pandas as pd

    frame = pd.DataFrame(rows, columns=columns)
    return frame.astype({"x": float, "y": float, "probability": float, "counted": bool})


def _describe_count(count: Count) -> dict[str, str]:
    density = f", {count.density_per_mm2:.1f} mitoses per mm²" if count.area_mm2 else ""
    return {
        "Mitoses": "{} (90% interval {} to {})".format(count.count, *count.interval),
        "Tissue": f"{count.area_mm2:.3f} mm²{density}",
        "Category": count.category or messages.describe_category(count),
        "Needs review": " ".join(list_review_reasons(count)) or "No",
    }


def _render_html(
    title: str, rows: dict[str, str], render_image: Callable[[int], Image.Image]
) -> str:
    picture = ""
    with suppress(MitoGuardError):  # The numbers are still valid if the file is gone.
        url = encode_data_url(np.asarray(render_image(_INLINE_PX)))
        picture = f'<img src="{url}" alt="The counted cells" style="max-width:min(100%,560px)">'
    cell_style = 'style="text-align:left;vertical-align:top;padding:2px 8px"'
    table_rows = "".join(
        f"<tr><th {cell_style}>{name}</th><td {cell_style}>{escape(text)}</td></tr>"
        for name, text in ({"Image": title} | rows).items()
    )
    return (
        '<div style="display:flex;flex-wrap:wrap;gap:12px;align-items:flex-start">'
        f'{picture}<table style="max-width:30em">{table_rows}</table></div>'
    )
