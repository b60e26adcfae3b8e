import streamlit as st

from mitoguard.evaluation import tables
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.ui.results import curves
from mitoguard.ui.results.charts import show_chart, show_table
from mitoguard.ui.results.outputs import load_summary, select_frame_group, show_summary_sentence

header = st.container()
group = select_frame_group(load_summary())
frames = group.scores[TUNED_SYSTEM].frames
assert frames
counts = frames.counts
largest = counts.coverage_by_area[-1]
with header:
    show_summary_sentence(
        f"Over {frames.candidates:,} candidates the tuned ensemble's calibration error is "
        f"{tables.format_value(frames.ece)}, and its 90% interval contains the reference count in "
        f"{counts.coverage.fraction:.0%} of {group.regions} frames, and in "
        f"{largest.fraction:.0%} of the {largest.count} largest areas ({largest.band} mm²)."
    )

left, right = st.columns(2, gap="large")
with left:
    show_chart(
        "Reliability",
        curves.plot_reliability(group),
        "On the dotted line, predicted probabilities equal observed frequencies.",
    )
with right:
    show_chart("Candidates in each bin", curves.plot_bin_counts(group))
left, right = st.columns(2, gap="large")
with left:
    show_chart(
        "Interval coverage",
        curves.plot_coverage(group),
        "Intervals are rounded outwards to whole cells, so they cover more than their level.",
    )
with right:
    note = (
        ""
        if counts.rejection_curve.is_by_category
        else "Too few regions are large enough for a category, so this shows exact counts."
    )
    show_chart("Accuracy against the fraction flagged", curves.plot_rejection_curve(group), note)
show_table(tables.tabulate_detection(group.scores), "calibration")

st.subheader("The tuned ensemble's coverage, from quarter frames to pools of frames", anchor=False)
left, right = st.columns(2, gap="large")
with left:
    show_table(tables.tabulate_coverage(counts.coverage_by_area, "mm²"), "coverage-by-area")
with right:
    show_table(
        tables.tabulate_coverage(counts.coverage_by_count, "labelled mitoses"), "coverage-by-count"
    )
