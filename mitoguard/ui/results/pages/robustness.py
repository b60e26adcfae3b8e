"""Centre robustness: how strongly an encoder's features depend on the centre."""

import json
from functools import partial
from pathlib import Path

import plotly.graph_objects as go

from mitoguard.encoder_robustness.result import (
    METHODS,
    ROBUSTNESS_NAME,
    RobustnessResult,
    Study,
    StudyFile,
)
from mitoguard.ui.results import charts
from mitoguard.ui.results.blocks import Blocks, Chart, Choice, DataTable, Text, arrange_in_columns
from mitoguard.ui.results.embedding_plot import plot_embedding
from mitoguard.ui.results.forest_plot import plot_forest
from mitoguard.ui.results.outputs import load_output
from mitoguard.utils.paths import ASSETS_DIRECTORY

_STUDY_DIRECTORY = ASSETS_DIRECTORY / "robustness"
_VALIDATION_SCHEMES = {
    "Patient-grouped folds": "balanced_accuracy",
    "Each centre left out": "balanced_accuracy_centre_left_out",
}


def build_page(directory: Path) -> Blocks:
    paths = [
        p for d in (_STUDY_DIRECTORY, directory) for p in sorted(d.glob(f"*{ROBUSTNESS_NAME}"))
    ]
    files = [load_output(StudyFile, path) for path in paths or [directory / ROBUSTNESS_NAME]]
    options = {study.title: partial(build_study, study) for file in files for study in file.studies}
    return [Choice("Study", "study", options)]


def build_study(stored: Study) -> Blocks:
    study = _apply_display_names(stored)
    best, *others = sorted(study.encoders, key=lambda result: result.fm_si)
    headline = (
        f"{study.title}: among {best.slides:,} samples from {len(set(study.centres))} centres, "
        f'FM-SI is {best.fm_si:.2f} for "{best.encoder}"'
        + "".join(f' and as high as {r.fm_si:.2f} for "{r.encoder}"' for r in others[-1:])
        + ". Higher is worse: the features sort by centre."
    )
    notes = dict.fromkeys(note for result in study.encoders for note in result.notes)

    def build_view(validation: str | None) -> Blocks:
        encoders = {
            r.encoder: partial(_build_encoder, study, r, validation) for r in study.encoders
        }
        return [
            Text(headline, "headline"),
            *(Text(note, "info") for note in notes),
            *_build_comparison(study, validation),
            DataTable("robustness", study.build_table()),
            Choice("Encoder", "encoder", encoders),
        ]

    options = {
        title: partial(build_view, name)
        for title, name in _VALIDATION_SCHEMES.items()
        if getattr(best, name)
    }
    return [Choice("Accuracy over", "over", options)] if options else build_view(None)


def _apply_display_names(study: Study) -> Study:
    """A study stores the identifiers of its input files: array names and class codes."""
    names = json.loads((_STUDY_DIRECTORY / "names.json").read_bytes()).get(study.title, {})

    def get_names(values: list[str], noun: str) -> list[str]:
        return [names.get(v) or (f"{noun} {v}" if v.isdigit() else v) for v in values]

    encoders = [
        r.model_copy(
            update={
                "encoder": get_names([r.encoder], "Encoder")[0],
                "classes": get_names(r.classes, "Class"),
            }
        )
        for r in study.encoders
    ]
    labels = study.labels and get_names(study.labels, "Class")
    centres = get_names(study.centres, "Centre")
    return study.model_copy(update={"encoders": encoders, "labels": labels, "centres": centres})


def _build_comparison(study: Study, validation: str | None) -> Blocks:
    rows = [
        (
            result.encoder,
            f"shuffled centres: under {result.fm_si_permuted.percentile_95:.3f}",
            {"FM-SI": result.get_estimate("fm_si")},
        )
        for result in study.encoders
    ]
    blocks = [
        Chart(
            "Centre bias",
            plot_forest(rows, "FM-SI: higher is worse →"),
            "FM-SI is the silhouette by centre on a t-SNE map (Meseguer et al. 2025). Near 0 the "
            "centres mix. Bars are 95% bootstrap intervals over cases.",
        )
    ]
    if validation:
        figure = _plot_accuracy_against_bias(study, validation)
        blocks.append(Chart("Accuracy against FM-SI", figure, "Top left is best."))
    return arrange_in_columns(blocks)


def _build_encoder(study: Study, result: RobustnessResult, validation: str | None) -> Blocks:
    maps = [
        Chart(title, plot_embedding(result.xy, values, charts.assign_markers(values)), caption)
        for title, values, caption in (
            ("By centre", study.centres, "Well mixed is good."),
            ("By class", study.labels, "Well apart is good."),
        )
        if values
    ]
    matrices = [
        Chart(title, charts.plot_confusion_matrix(counts, result.classes, "Predicted", "Labelled"))
        for method, title in METHODS.items()
        if (counts := result.confusion.get(f"{validation}.{method}"))
    ]
    return arrange_in_columns([*maps, *matrices])


def _plot_accuracy_against_bias(study: Study, metric_name: str) -> go.Figure:
    figure = charts.create_figure("FM-SI: more centre bias is worse →", "Balanced accuracy", 540)
    markers = charts.assign_markers(result.encoder for result in study.encoders)
    for result in study.encoders:
        colour, bias = markers[result.encoder]["color"], result.get_estimate("fm_si")
        for (method, title), symbol in zip(METHODS.items(), ("circle", "square-open"), strict=True):
            if bias and (accuracy := result.get_estimate(f"{metric_name}.{method}")):
                figure.add_scatter(
                    x=[bias.value],
                    y=[accuracy.value],
                    name=f"{charts.escape_html(result.encoder)}, {title}",
                    mode="markers",
                    marker={"color": colour, "symbol": symbol, "size": 11, "line_width": 2},
                    error_x=charts.build_error_bars([bias], colour) | {"thickness": 1},
                    error_y=charts.build_error_bars([accuracy], colour) | {"thickness": 1},
                )
    return figure.update_layout(showlegend=True)
