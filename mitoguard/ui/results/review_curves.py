"""Charts of count error and interval width against the number of review decisions."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import plotly.graph_objects as go

from mitoguard.evaluation.guided_review import GUIDED_REVIEW_NAME, GuidedReviewStudy, ReviewCurve
from mitoguard.evaluation.labels import get_bundle_label
from mitoguard.ui.results.blocks import Blocks, Chart, Choice, DataTable, Text, arrange_in_columns
from mitoguard.ui.results.charts import GREY, create_figure
from mitoguard.ui.results.outputs import load_output

_ORDER_COLOURS = {"guided": "#009E73", "gallery": "#E69F00"}


def build_guided_review(directory: Path) -> Blocks:
    path = directory / GUIDED_REVIEW_NAME
    if not path.exists():  # The evaluation had no slide with enough frames.
        return []
    study = load_output(GuidedReviewStudy, path)

    def build_charts(cases: str, rate: float) -> Blocks:
        curves = [c for c in study.curves if (c.cases, c.reviewer_error_rate) == (cases, rate)]
        errors = Chart(
            "Count error",
            _plot_curves(curves, "Mean error, relative to the reference count", is_error=True),
            f"On {study.slide_count} held-out slides, with a reviewer who is simulated from the "
            "reference labels and adds no cell.",
        )
        widths = Chart(
            "Interval width",
            _plot_curves(curves, "Mean width, relative to the reference count", is_error=False),
            "The gallery's order is by distance from the threshold.",
        )
        return arrange_in_columns([errors, widths])

    def build_rate_choice(cases: str) -> Blocks:
        rates = (curve.reviewer_error_rate for curve in study.curves)
        options = {f"{rate:.0%}": partial(build_charts, cases, rate) for rate in rates}
        return [Choice("Reviewer's error rate", "reviewer", options)]

    options = {curve.cases: partial(build_rate_choice, curve.cases) for curve in study.curves}
    return [
        Text(f"{get_bundle_label(study.provenance.weights)}, with guided review", "heading"),
        Choice("Cases", "cases", options),
        DataTable("guided-review", study.build_table()),
    ]


def _plot_curves(curves: Sequence[ReviewCurve], y_title: str, *, is_error: bool) -> go.Figure:
    figure = create_figure("Decisions", y_title)
    for curve in curves:
        values = curve.estimate_errors if is_error else curve.widths
        colour = _ORDER_COLOURS[curve.order]
        figure.add_scatter(y=values, name=f"{curve.order} order", mode="lines", line_color=colour)
        if is_error and curve.order == "gallery":
            line = {"color": GREY, "dash": "dash"}
            figure.add_scatter(y=curve.count_errors, name="gallery, count alone", line=line)
    return figure.update_yaxes(tickformat=".0%", rangemode="tozero")
