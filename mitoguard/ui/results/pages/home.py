"""Home: three figures, the method, and its limits."""

from pathlib import Path

from mitoguard.counting.calibration import COVERAGE_PERCENT
from mitoguard.counting.scheme import DEFAULT_SCHEME
from mitoguard.evaluation.count_scores import CountScore
from mitoguard.evaluation.labels import get_model_label
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.evaluation.summary import BUNDLE, POOLED, Summary
from mitoguard.ui.results import findings
from mitoguard.ui.results.blocks import Blocks, Card, Cards, Columns, Text
from mitoguard.ui.results.forest_plot import build_systems_chart
from mitoguard.ui.results.outputs import load_summary

TAGLINE = "Count mitoses in H&E, and see how far the count can be trusted"
INTRODUCTION = (
    "Give it a tumour region scanned at 40× or 20×. On an ordinary processor, it marks each "
    "mitotic figure and gives the count with an interval."
)
EXPLORE_LABEL = "Explore real regions"
_STEPS = {
    "1. Detect": "A small detector scans the tissue and proposes every cell that might be a "
    "mitotic figure. It is tuned for high recall, and its score is then discarded.",
    "2. Classify": "An ensemble with a tuned foundation model gives each candidate a probability. "
    "Candidates near the threshold are classified in several orientations.",
    "3. Review": f"The count comes with a {COVERAGE_PERCENT}% interval. If it crosses a cut-off, "
    "or the image is atypical, you decide the most informative cells until the category is "
    "settled.",
}


def build_page(directory: Path) -> Blocks:
    summary = load_summary(directory)
    counts, sources = _get_pooled_counts(summary), findings.list_sources(summary, BUNDLE)
    figures = [
        findings.build_accuracy_card(summary, BUNDLE),
        findings.build_false_positive_card(summary, BUNDLE),
        _build_coverage_card(counts),
    ]
    title = "F1 on held-out frames, beside other systems"
    charts = [build_systems_chart(title, summary, sources)] if sources else []
    return [
        Text(
            f"{get_model_label(summary, BUNDLE)}, on cases that it was not trained on", "headline"
        ),
        Cards(figures),
        Text("How it works", "heading"),
        Cards([Card(step, notes=[text]) for step, text in _STEPS.items()]),
        Text("Before you rely on it", "heading"),
        Columns([[Text(caution) for caution in _list_cautions(counts)], charts]),
    ]


def _get_pooled_counts(summary: Summary) -> CountScore | None:
    scores = (g.scores[TUNED_SYSTEM] for g in summary.get_groups(BUNDLE) if g.name == POOLED)
    return next((score.frames.counts for score in scores if score.frames), None)


def _build_coverage_card(counts: CountScore | None) -> Card:
    title = f"Counts inside the {COVERAGE_PERCENT}% interval"
    if not counts:
        return Card(title, notes=["Not measured: this test had no exhaustively labelled frames."])
    largest = counts.coverage_by_area[-1]
    note = (
        f"{findings.describe_coverage(largest)} "
        f"The count itself is {findings.describe_count_error(counts.points)}."
    )
    return Card(title, [(f"{round(largest.fraction * largest.count)} of {largest.count}", note)])


def _list_cautions(counts: CountScore | None) -> list[str]:
    cautions = [
        "It counts what you give it, tumour or not. Choose a tumour region, or outline the "
        "tumour on a slide.",
        f"A category needs about {DEFAULT_SCHEME.area_mm2:g} mm². A smaller image gets a count and "
        "a density only.",
        "Your lab or tumour type may differ. Find yours on the Per-domain F1 page, and review a "
        'few regions first: "mitoguard calibrate" can refit the model to them.',
    ]
    if (
        graded := [p for p in counts.grading.points if p.labelled]
        if counts and counts.grading
        else []
    ):
        worst = max(graded, key=lambda point: abs(point.counted / point.labelled - 1))
        cautions.append(
            f"Of {len(graded)} cases large enough for a category, the worst count is "
            f"{findings.describe_count_error([worst])}. Use the guided review before you trust one."
        )
    return cautions
