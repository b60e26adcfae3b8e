"""Calibration: whether probabilities and intervals mean what they say."""

from functools import partial
from pathlib import Path

from mitoguard.counting.result import MIN_REVIEW_PROBABILITY
from mitoguard.evaluation import tables
from mitoguard.evaluation.labels import get_model_label
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.evaluation.summary import ScoreGroup, Summary
from mitoguard.ui.results import curves, findings
from mitoguard.ui.results.blocks import Blocks, Chart, DataTable, Text, arrange_in_columns
from mitoguard.ui.results.charts import label_traces
from mitoguard.ui.results.frame_groups import build_group_choice
from mitoguard.ui.results.outputs import load_summary


def build_page(directory: Path) -> Blocks:
    summary = load_summary(directory)
    return build_group_choice(summary, partial(_build_group, summary))


def _build_group(summary: Summary, group: ScoreGroup) -> Blocks:
    frames, label = group.scores[TUNED_SYSTEM].frames, get_model_label(summary, group.protocol)
    assert frames
    counts = frames.counts
    headline = (
        f"{label}: the calibration error (ECE) is {tables.format_value(frames.reviewable_ece)} on "
        f"the {frames.reviewable_candidates:,} candidates with a probability over "
        f"{MIN_REVIEW_PROBABILITY:g}. {findings.describe_coverage(counts.coverage_by_area[-1])}"
    )
    context = (
        f"Over all {frames.candidates:,} candidates, which include the easy rejections, ECE is "
        f"{tables.format_value(frames.ece)}. On {group.regions} single frames, coverage is "
        f"{counts.coverage.fraction:.0%}. Larger areas are overlapping pools of frames, from "
        f"{group.cases} cases in all."
    )
    rejection_note = "Too few regions are large enough for a category, so this shows exact counts."
    charts = [
        Chart(
            "Reliability",
            curves.plot_reliability(group),
            "On the dotted line, predicted probabilities equal observed frequencies.",
        ),
        Chart("Candidates in each bin", curves.plot_bin_counts(group)),
        Chart(
            "Interval coverage, on single frames",
            curves.plot_coverage(group),
            "Intervals are rounded outwards to whole cells, so they cover more than their level.",
        ),
        Chart(
            "Accuracy against the fraction flagged",
            curves.plot_rejection_curve(group),
            "" if counts.rejection_curve.is_by_category else rejection_note,
        ),
    ]
    for chart in charts:
        label_traces(chart.figure, summary, group.protocol)
    table = tables.label_systems(tables.tabulate_detection(group.scores), summary, group.protocol)
    by_area = tables.tabulate_coverage(counts.coverage_by_area, "mm²")
    by_count = tables.tabulate_coverage(counts.coverage_by_count, "reference count")
    return [
        Text(headline, "headline"),
        Text(context, "caption"),
        *findings.build_retraining_note(summary, group.protocol),
        *arrange_in_columns(charts),
        DataTable("calibration", table),
        Text(f"{label}: coverage, from quarter frames to pools of frames", "heading"),
        *arrange_in_columns(
            [DataTable("coverage-by-area", by_area), DataTable("coverage-by-count", by_count)]
        ),
    ]
