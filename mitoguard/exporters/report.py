"""A printable report to sign, as self-contained HTML."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from mitoguard.counting import messages
from mitoguard.exporters.overlay import CELL_CROP_UM, crop_cells, render_overlay
from mitoguard.imaging.pyramid import encode_data_url
from mitoguard.review.case import Case
from mitoguard.review.counts import pool_model_counts, pool_reviewed_counts
from mitoguard.review.reviewed_image import ReviewedImage

CASE_REPORT_NAME = "case.report.html"
_OVERVIEW_PX = 1100


def render_report(case: Case, waiting_fields: Sequence[tuple[str, str]] = ()) -> str:
    """`waiting_fields` has the name of each field that is not counted yet, and the reason."""
    reviews = [image.review for image in case.images]
    template = Path(__file__).with_name("report.html").read_text("utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    return environment.from_string(template).render(
        messages=messages,
        details=case.details,
        model_count=pool_model_counts(reviews),
        reviewed=pool_reviewed_counts(reviews),
        fields=[_describe_field(image) for image in case.images],
        waiting_fields=waiting_fields,
        models=sorted({review.result.model for review in reviews}),
        crop_um=CELL_CROP_UM,
    )


def _describe_field(image: ReviewedImage) -> dict[str, object]:
    cells = image.review.list_cells()
    counted = sorted(
        (cell for cell in cells if cell.counted),
        key=lambda cell: (cell.probability is None, cell.probability or 0),
    )
    return {
        "review": image.review,
        "slide": image.slide_context,
        "slide_base64": image.slide_context
        and b64encode(image.slide_context.overview_jpeg).decode(),
        "statuses": Counter(cell.status for cell in cells),
        "pending_count": sum(cell.is_pending for cell in cells),
        "overview_url": encode_data_url(render_overlay(image, _OVERVIEW_PX)),
        "cells": list(zip(counted, map(encode_data_url, crop_cells(image, counted)), strict=True)),
    }
