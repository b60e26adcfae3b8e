"""Charts of model counts against reference counts."""

from collections.abc import Mapping, Sequence

import numpy as np
import plotly.graph_objects as go

from mitoguard.counting.calibration import COVERAGE_PERCENT
from mitoguard.counting.scheme import DEFAULT_SCHEME
from mitoguard.evaluation.count_scores import CategoryScore, CountPoint, CountScore
from mitoguard.evaluation.labels import get_model_label
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.evaluation.summary import BUNDLE, Summary
from mitoguard.imaging.region import Floats
from mitoguard.ui.results.blocks import Chart
from mitoguard.ui.results.charts import (
    GREY,
    REFERENCE_LINE,
    add_identity_line,
    create_figure,
    escape_html,
    plot_confusion_matrix,
)

INTERVAL_CAPTION = f"Bars are {COVERAGE_PERCENT}% intervals. Points are jittered."

Markers = Mapping[str, Mapping[str, str]]


def plot_counts(points: Sequence[CountPoint], markers: Markers) -> go.Figure:
    figure = create_figure("Reference count", "Model count")
    labelled, counted, low, high = np.array(
        [(p.labelled, p.counted, *p.interval) for p in points]
    ).T
    axis_limit = max(labelled.max(), high.max()) + 1
    add_identity_line(figure, 0, axis_limit)
    _add_points(figure, points, markers, labelled, counted, (counted - low, high - counted))
    return figure.update_layout(xaxis_range=[-0.6, axis_limit], yaxis_range=[-0.6, axis_limit])


def plot_cut_offs(grading: CategoryScore, markers: Markers) -> go.Figure:
    """Scale counts to the scheme's area, which is where its cut-offs apply."""
    scheme, points = DEFAULT_SCHEME, grading.points
    figure = create_figure(
        f"Reference count per {scheme.area_mm2:g} mm²",
        f"Model count per {scheme.area_mm2:g} mm²",
    )
    labelled, counted, low, high = np.array(
        [
            np.array((p.labelled, p.counted, *p.interval)) * scheme.area_mm2 / p.area_mm2
            for p in points
        ]
    ).T
    axis_limit = max(labelled.max(), high.max(), scheme.cut_offs[-1]) + 2
    add_identity_line(figure, 0, axis_limit)
    for cut_off in scheme.cut_offs:
        line = REFERENCE_LINE | {"dash": "dash"}
        figure.add_hline(cut_off - 0.5, line=line).add_vline(cut_off - 0.5, line=line)
    _add_points(
        figure, points, markers, labelled, counted, (counted - low, high - counted), jitter=0
    )
    return figure.update_layout(xaxis_range=[0, axis_limit], yaxis_range=[0, axis_limit])


def plot_bland_altman(counts: CountScore, markers: Markers) -> go.Figure:
    figure = create_figure("Mean of the two counts", "Model minus reference")
    labelled, counted = np.array([(p.labelled, p.counted) for p in counts.points]).T
    _add_points(
        figure, counts.points, markers, (labelled + counted) / 2, counted - labelled, jitter=0.2
    )
    figure.add_hline(counts.bias, line=REFERENCE_LINE | {"dash": "solid"})
    for limit in counts.limits or ():
        figure.add_hline(limit, line=REFERENCE_LINE)
    return figure


def plot_category_confusion(grading: CategoryScore) -> go.Figure:
    titles = ("Model category", "Reference category")
    return plot_confusion_matrix(grading.confusion, DEFAULT_SCHEME.categories, *titles)


def build_linked_chart(
    title: str, figure: go.Figure, caption: str, summary: Summary, protocol: str, system: str
) -> Chart:
    """Only the given model's points link to regions, since Explore cannot run another system."""
    if (protocol, system) == (BUNDLE, TUNED_SYSTEM):
        return Chart(title, figure, caption, linked_model=summary.provenance.weights)
    label = get_model_label(summary, BUNDLE)
    note = f'These points open no region, since Explore would show the counts of "{label}".'
    return Chart(title, figure, f"{caption} {note}")


def _add_points(
    figure: go.Figure,
    points: Sequence[CountPoint],
    markers: Markers,
    x: Floats,
    y: Floats,
    error_lengths: tuple[Floats, Floats] | None = None,
    jitter: float = 0.33,
) -> None:
    # Jitter separates the overlapping integer counts.
    x = x + np.random.default_rng(0).uniform(-jitter, jitter, len(x))
    for scanner in sorted({point.scanner for point in points}):
        indices = [index for index, point in enumerate(points) if point.scanner == scanner]
        bars = error_lengths and {
            "arrayminus": error_lengths[0][indices].tolist(),
            "array": error_lengths[1][indices].tolist(),
            "width": 0,
            "thickness": 1,
            "color": "rgba(138, 138, 138, 0.35)" if jitter else GREY,
        }
        figure.add_scatter(
            x=x[indices].tolist(),
            y=y[indices].tolist(),
            name=escape_html(scanner),
            mode="markers",
            marker={**markers[scanner], "size": 8, "opacity": 0.85},
            error_y=bars,
            customdata=[[points[index].name] for index in indices],
            text=[_format_tooltip(points[index]) for index in indices],
            hovertemplate="%{text}<extra></extra>",
            showlegend=True,
        )


def _format_tooltip(point: CountPoint) -> str:
    low, high = point.interval
    counts = f"{point.labelled} labelled, {point.counted} counted" + f" ({low} to {high})" * (
        low < high
    )
    return f"{escape_html(point.name)}<br>{counts}"
