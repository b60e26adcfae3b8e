"""A map of embeddings in two dimensions."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
import plotly.graph_objects as go

from mitoguard.ui.results.charts import create_figure, escape_html


def plot_embedding(
    xy: Sequence[tuple[float, float]],
    values: Sequence[str],
    markers: Mapping[str, Mapping[str, str]],
) -> go.Figure:
    """Plot one trace for each value. A selected point's `customdata` is its index."""
    counts, points = Counter(values), np.array(xy)
    figure = create_figure("", height_px=430 + 12 * min(len(counts), 20))
    for value, _ in counts.most_common():
        indices = [index for index, label in enumerate(values) if label == value]
        figure.add_scatter(
            x=points[indices, 0].tolist(),
            y=points[indices, 1].tolist(),
            name=escape_html(value),
            mode="markers",
            marker={**markers[value], "size": 5, "opacity": 0.75},
            customdata=[[index] for index in indices],
            hoverinfo="name",
        )
    axis = {"visible": False, "fixedrange": False}
    return figure.update_layout(
        xaxis=axis, yaxis=axis, legend_itemsizing="constant", showlegend=True
    )
