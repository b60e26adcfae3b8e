"""Colours and layout for all charts."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib import import_module
from typing import Any

import plotly.graph_objects as go

from mitoguard.evaluation.labels import get_system_labels
from mitoguard.evaluation.records import DETECTOR_SYSTEM, FROZEN_SYSTEM, TUNED_SYSTEM
from mitoguard.evaluation.summary import Summary
from mitoguard.metrics.bootstrap import Estimate

# From Okabe and Ito's and Paul Tol's palettes: the colours visible on both white and black.
SYSTEM_MARKERS = {
    DETECTOR_SYSTEM: {"color": "#E69F00", "symbol": "square"},
    FROZEN_SYSTEM: {"color": "#56B4E9", "symbol": "diamond"},
    TUNED_SYSTEM: {"color": "#009E73", "symbol": "circle"},
}
_DOMAIN_COLOURS = (
    "#0077BB",
    "#EE7733",
    "#AA4499",
    "#44AA99",
    "#CC3311",
    "#999933",
    "#33BBEE",
    "#EE99AA",
)
_DOMAIN_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "cross", "triangle-down", "x")
PLOTLY_CONFIG = {
    "displaylogo": False,
    "showSendToCloud": False,
    "toImageButtonOptions": {"format": "svg"},
}
GREY = "#8a8a8a"
REFERENCE_LINE = {"color": GREY, "dash": "dot", "width": 1.2}


def get_system_marker(system: str, index: int) -> dict[str, str]:
    """`index` is that of `system` in its group, and sets the marker of an imported detector."""
    colour = _DOMAIN_COLOURS[index % len(_DOMAIN_COLOURS)]
    return SYSTEM_MARKERS.get(system, {"color": colour, "symbol": "triangle-up"})


def assign_domain_markers(summary: Summary, extra: Sequence[str] = ()) -> dict[str, dict[str, str]]:
    """A scanner or a tumour keeps its colour and shape on every page."""
    scanners = {name for group in summary.groups for name in group.scanners}
    tumours = {name for group in summary.groups for name in group.tumours}
    return assign_markers(extra) | assign_markers(tumours) | assign_markers(scanners)


def assign_markers(names: Iterable[str]) -> dict[str, dict[str, str]]:
    return {
        name: {
            "color": _DOMAIN_COLOURS[index % len(_DOMAIN_COLOURS)],
            "symbol": _DOMAIN_SYMBOLS[index % len(_DOMAIN_SYMBOLS)],
        }
        for index, name in enumerate(sorted(set(names)))
    }


def escape_html(text: str) -> str:
    """Plotly interprets HTML tags in text."""
    return escape(text, quote=False)


def create_figure(x_title: str, y_title: str = "", height_px: int = 420) -> go.Figure:
    # Plotly uses pandas once it is in sys.modules, even while another thread is importing it.
    import_module("pandas")
    axis = {"showgrid": True, "zeroline": False, "fixedrange": True, "automargin": True}
    return go.Figure(
        layout={
            "height": height_px,
            # The toolbar has the top margin, and the legend the bottom one.
            "margin": {"l": 8, "r": 8, "t": 28, "b": 8},
            "dragmode": False,  # Otherwise a swipe over the chart would not scroll the page.
            "xaxis": {"title": x_title, **axis},
            "yaxis": {"title": y_title, **axis},
            "legend": {
                "orientation": "h",
                "x": 0,
                "y": 0,
                "yanchor": "bottom",
                "yref": "container",
            },
            "font": {"size": 13},
        }
    )


def add_system_line(figure: go.Figure, system: str, x: Any, y: Any, **options: Any) -> None:
    names = list(dict.fromkeys([*(trace.name for trace in figure.data), system]))
    marker = get_system_marker(system, names.index(system))
    settings = {"mode": "lines+markers", "marker": marker | {"size": 8}} | options
    figure.add_scatter(x=list(x), y=list(y), name=system, line_color=marker["color"], **settings)


def build_error_bars(estimates: Sequence[Estimate], colour: str) -> dict[str, Any]:
    return {
        "array": [e.high - e.value for e in estimates],
        "arrayminus": [e.value - e.low for e in estimates],
        "color": colour,
        "width": 0,
    }


def plot_confusion_matrix(
    counts: Sequence[Sequence[int]], names: Sequence[str], x_title: str, y_title: str
) -> go.Figure:
    figure, ticks = create_figure(x_title, y_title), [escape_html(name) for name in names]
    figure.add_heatmap(
        z=counts,
        x=ticks,
        y=ticks,
        zmin=0,
        texttemplate="%{z}",
        textfont={"size": 18, "color": "#111"},
        colorscale=[[0, "#eceff1"], [1, "#4cc2a1"]],
        showscale=False,
        xgap=3,
        ygap=3,
        hoverinfo="skip",
    )
    axis = {"showgrid": False, "type": "category"}
    return figure.update_xaxes(axis).update_yaxes(axis, autorange="reversed", tickangle=-90)


def add_identity_line(figure: go.Figure, low: float, high: float) -> None:
    figure.add_shape(
        type="line", x0=low, y0=low, x1=high, y1=high, line=REFERENCE_LINE, layer="below"
    )


def label_traces(figure: go.Figure, summary: Summary, protocol: str) -> go.Figure:
    """Replace the stored system names in the legend with labels that name the model."""
    labels = get_system_labels(summary, protocol)
    for trace in figure.data:
        trace.name = labels.get(trace.name, trace.name)
    return figure
