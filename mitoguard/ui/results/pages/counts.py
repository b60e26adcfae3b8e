"""Counts: agreement with the reference, in numbers and in categories."""

from functools import partial
from pathlib import Path

from mitoguard.evaluation import tables
from mitoguard.evaluation.count_scores import CategoryScore
from mitoguard.evaluation.labels import get_system_labels
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.evaluation.summary import POOLED, ScoreGroup, Summary
from mitoguard.ui.results import agreement, findings
from mitoguard.ui.results.blocks import Blocks, Chart, Choice, DataTable, Text, arrange_in_columns
from mitoguard.ui.results.charts import assign_domain_markers
from mitoguard.ui.results.frame_groups import build_group_choice
from mitoguard.ui.results.outputs import load_summary
from mitoguard.ui.results.review_curves import build_guided_review


def build_page(directory: Path) -> Blocks:
    summary = load_summary(directory)
    return [
        *build_group_choice(summary, partial(_build_system_choice, summary)),
        *build_guided_review(directory),
    ]


def _build_system_choice(summary: Summary, group: ScoreGroup) -> Blocks:
    labels = get_system_labels(summary, group.protocol)
    systems = sorted(group.scores, key=lambda system: system != TUNED_SYSTEM)
    options = {labels.get(s, s): partial(_build_system, summary, group, s) for s in systems}
    return [Choice("System", "system", options)]


def _build_system(summary: Summary, group: ScoreGroup, system: str) -> Blocks:
    score, protocol = group.scores[system], group.protocol
    assert score.frames
    counts, markers = score.frames.counts, assign_domain_markers(summary)
    sources = findings.list_sources(summary, protocol) if group.name == POOLED else [group]
    errors = [
        f"on {source.name} the count is {findings.describe_count_error(frames.counts.points)}, "
        f"with a concordance (CCC) of {tables.format_value(frames.counts.concordance)}"
        for source in sources
        if system in source.scores and (frames := source.scores[system].frames)
    ]
    label = get_system_labels(summary, protocol).get(system, system)
    pooling_note = (
        "A CCC that pools sources also rewards the differences between them, so rely on each "
        "source's own."
    )
    build_chart = partial(
        agreement.build_linked_chart, summary=summary, protocol=protocol, system=system
    )
    charts = [
        build_chart(
            "Counts",
            agreement.plot_counts(counts.points, markers),
            agreement.INTERVAL_CAPTION if score.has_interval else "Points are jittered.",
        ),
        build_chart(
            "Bland–Altman",
            agreement.plot_bland_altman(counts, markers),
            "The mean difference and the 95% limits of agreement.",
        ),
    ]
    is_pool = len(sources) > 1
    table = tables.tabulate_agreement([*sources, group] if is_pool else [group])
    frame_table = tables.tabulate_frame_counts(counts.points, has_interval=score.has_interval)
    return [
        Text(f"{label}: {'; '.join(errors)}.", "headline"),
        *findings.build_retraining_note(summary, protocol),
        *arrange_in_columns(charts),
        *_build_categories(counts.grading, markers),
        *[Text(pooling_note, "caption")] * is_pool,
        DataTable("agreement", tables.label_systems(table, summary, protocol)),
        DataTable("counts", frame_table, "Each frame", charts[0].linked_model),
    ]


def _build_categories(grading: CategoryScore | None, markers: agreement.Markers) -> Blocks:
    if not grading:
        text = "Categories cannot be measured: no region, and no case in total, is large enough."
        return [Text(text, "info")]
    unit = (
        "cases, each pooling its frames, since no frame is large enough for a category"
        if grading.is_pooled
        else "regions"
    )
    kappa = (
        "κ cannot be measured: the reference counts all fall in one category."
        if grading.kappa is None
        else f"Quadratic κ is {grading.kappa:.2f}."
    )
    cut_offs = Chart(
        "Against the cut-offs",
        agreement.plot_cut_offs(grading, markers),
        f"Dashed: the cut-offs. {len(grading.points)} {unit}.",
    )
    categories = Chart("Categories", agreement.plot_category_confusion(grading), kappa)
    return arrange_in_columns([cut_offs, categories])
