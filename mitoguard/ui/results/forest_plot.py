"""Forest plots, with headings above the rows so that they fit narrow screens."""

from collections.abc import Mapping, Sequence

import plotly.graph_objects as go

from mitoguard.evaluation.records import DETECTOR_SYSTEM, TUNED_SYSTEM
from mitoguard.evaluation.summary import ScoreGroup, Summary
from mitoguard.metrics.bootstrap import Estimate
from mitoguard.ui.results.blocks import Chart
from mitoguard.ui.results.charts import (
    GREY,
    build_error_bars,
    create_figure,
    escape_html,
    get_system_marker,
    label_traces,
)

_LINE_PX = 15


def plot_forest(
    blocks: Sequence[tuple[str, str, Mapping[str, Estimate | None]]], x_title: str
) -> go.Figure:
    """Each block is a heading, a note under it, and an estimate for each series."""
    rows: dict[str, list[tuple[float, Estimate]]] = {}
    headings, y = [], 0.0
    for heading, note, estimates in blocks:
        text = f"<b>{escape_html(heading)}</b>" + f"<br>{escape_html(note)}" * bool(note)
        headings.append(
            {
                "text": text,
                "x": 0,
                "xref": "paper",
                "y": y,
                "yanchor": "top",
                "showarrow": False,
                "align": "left",
            }
        )
        y += 3 if note else 2
        for series, estimate in estimates.items():
            if estimate:
                rows.setdefault(series, []).append((y, estimate))
            y += 1
    figure = create_figure(x_title, height_px=round(150 + _LINE_PX * y))
    for index, (series, points) in enumerate(rows.items()):
        heights, values = zip(*points, strict=True)
        marker = get_system_marker(series, index) if TUNED_SYSTEM in rows else {"color": GREY}
        figure.add_scatter(
            x=[e.value for e in values],
            y=heights,
            name=series,
            mode="markers",
            marker=marker | {"size": 10},
            error_x=build_error_bars(values, marker["color"]),
            text=[str(e) for e in values],
            hovertemplate="%{text}",
        )
    figure.update_layout(annotations=headings, showlegend=len(rows) > 1)
    # Grid lines separate the blocks, which ties each estimate to its heading.
    return figure.update_yaxes(
        tickvals=[heading["y"] for heading in headings], showticklabels=False, range=[y, -0.2]
    )


def build_systems_chart(title: str, summary: Summary, groups: Sequence[ScoreGroup]) -> Chart:
    """Plot each system's F1 or recall, for groups that are all frames or all crops."""
    blocks = [
        (
            group.name,
            group.size_description
            + (f"; gain {gain.value:+.2f}" if (gain := group.scores[TUNED_SYSTEM].gain) else ""),
            {system: score.primary_metric for system, score in group.scores.items()},
        )
        for group in groups
    ]
    figure = plot_forest(blocks, "F1" if groups[0].is_countable else "Recall")
    return Chart(
        title,
        label_traces(figure.update_xaxes(range=[0, 1.02]), summary, groups[0].protocol),
        "Bars are 95% bootstrap intervals."
        + " Gain is over the detector alone." * (DETECTOR_SYSTEM in groups[0].scores),
    )
