"""Charts of scores against thresholds and probabilities, with a line for each system."""

from collections.abc import Iterator

import numpy as np
import plotly.graph_objects as go

from mitoguard.evaluation.scores import SWEEP_THRESHOLDS, FrameScore, SystemScore
from mitoguard.evaluation.summary import ScoreGroup
from mitoguard.ui.results.charts import (
    REFERENCE_LINE,
    SYSTEM_MARKERS,
    add_identity_line,
    add_system_line,
    create_figure,
    get_system_marker,
)

_UNIT_RANGE = [0, 1.03]


def list_frame_scores(group: ScoreGroup) -> Iterator[tuple[str, SystemScore, FrameScore]]:
    return ((name, score, score.frames) for name, score in group.scores.items() if score.frames)


def plot_precision_recall(group: ScoreGroup) -> go.Figure:
    figure = create_figure("Recall", "Precision")
    for name, score, frames in list_frame_scores(group):
        add_system_line(figure, name, score.sweep_recall, frames.sweep_precision, mode="lines")
        if score.recall and frames.precision:
            add_system_line(
                figure, name, [score.recall.value], [frames.precision.value], showlegend=False
            )
    return figure.update_layout(xaxis_range=_UNIT_RANGE, yaxis_range=_UNIT_RANGE)


def plot_threshold_sweep(group: ScoreGroup) -> go.Figure:
    figure = create_figure("Threshold", "F1" if group.is_countable else "Recall")
    for name, score in group.scores.items():
        values = np.array(score.sweep_recall)
        if score.frames:
            precision = np.array([p or 0 for p in score.frames.sweep_precision])
            values = 2 * precision * values / np.maximum(precision + values, 1e-9)
        add_system_line(figure, name, SWEEP_THRESHOLDS.tolist(), values.tolist(), mode="lines")
        if score.threshold:
            figure.add_vline(
                score.threshold, line=REFERENCE_LINE | {"color": SYSTEM_MARKERS[name]["color"]}
            )
    return figure.update_layout(xaxis_range=[0, 1], yaxis_range=_UNIT_RANGE, showlegend=True)


def plot_reliability(group: ScoreGroup) -> go.Figure:
    figure = create_figure("Predicted probability", "Fraction that are mitotic figures")
    add_identity_line(figure, 0, 1)
    for name, _, frames in list_frame_scores(group):
        bins = frames.reliability
        add_system_line(
            figure,
            name,
            [b.mean_probability for b in bins],
            [b.positive_fraction for b in bins],
            text=[b.count for b in bins],
            hovertemplate="%{text} candidates: %{y:.2f} at %{x:.2f}",
        )
    return figure.update_layout(xaxis_range=[-0.03, 1.03], yaxis_range=[-0.03, 1.03])


def plot_bin_counts(group: ScoreGroup) -> go.Figure:
    figure = create_figure("Predicted probability", "Candidates")
    for index, (name, _, frames) in enumerate(list_frame_scores(group)):
        figure.add_bar(
            x=[(min(int(10 * b.mean_probability), 9) + 0.5) / 10 for b in frames.reliability],
            y=[b.count for b in frames.reliability],
            name=name,
            marker_color=get_system_marker(name, index)["color"],
        )
    return figure.update_yaxes(type="log", dtick=1)


def plot_coverage(group: ScoreGroup) -> go.Figure:
    figure = create_figure("Nominal level", "Fraction of frames covered")
    add_identity_line(figure, 0.45, 1)
    for name, score, frames in list_frame_scores(group):
        by_percent = frames.counts.coverage_by_percent
        if score.has_interval:
            add_system_line(figure, name, [p / 100 for p in by_percent], by_percent.values())
    return figure.update_layout(xaxis_tickformat=".0%", yaxis_tickformat=".0%")


def plot_rejection_curve(group: ScoreGroup) -> go.Figure:
    curves = {
        name: frames.counts.rejection_curve
        for name, score, frames in list_frame_scores(group)
        if score.has_interval
    }
    measure = (
        "Correct category" if all(c.is_by_category for c in curves.values()) else "Exact count"
    )
    figure = create_figure("Fraction flagged, most uncertain first", f"{measure}, among unflagged")
    for name, curve in curves.items():
        add_system_line(figure, name, curve.flagged_fractions, curve.accuracies)
    return figure.update_layout(
        xaxis_tickformat=".0%", yaxis_tickformat=".0%", yaxis_range=_UNIT_RANGE
    )
