"""Per-domain F1: each model's accuracy on each scanner and tumour."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from mitoguard.evaluation import tables
from mitoguard.evaluation.folds import IN_DOMAIN, SCANNER, TUMOUR
from mitoguard.evaluation.labels import get_model_label
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.evaluation.summary import BUNDLE, ScoreGroup, Summary
from mitoguard.ui.results import agreement, curves, findings
from mitoguard.ui.results.blocks import (
    Block,
    Blocks,
    Cards,
    CellExamples,
    Chart,
    Choice,
    DataTable,
    Text,
    arrange_in_columns,
)
from mitoguard.ui.results.charts import assign_domain_markers, label_traces
from mitoguard.ui.results.domain_cards import DOMAIN_KEY, Domain, build_domain_card, list_domains
from mitoguard.ui.results.forest_plot import build_systems_chart
from mitoguard.ui.results.outputs import load_summary

_WORST_FRAME_COUNT = 6


def build_page(directory: Path) -> Blocks:
    summary = load_summary(directory)
    protocols = [BUNDLE, SCANNER, TUMOUR] + [IN_DOMAIN] * bool(summary.get_groups(IN_DOMAIN))
    options = {get_model_label(summary, p): partial(_build_model, summary, p) for p in protocols}
    return [Choice("Model", "model", options)]


def _build_model(summary: Summary, protocol: str) -> Blocks:
    if not summary.get_groups(protocol):
        skipped = _describe_skipped_folds(summary, protocol)
        text = (
            f'"{get_model_label(summary, protocol)}" was not run in this evaluation, so it has no '
            f'figure. "mitoguard evaluate --only {protocol}" runs it.'
        )
        return skipped or [Text(text, "info")]
    options = {"All": partial(_build_overview, summary, protocol)} | {
        domain.option: partial(_build_domain, summary, domain)
        for domain in list_domains(summary, protocol)
    }
    return [Choice("Scanner or tumour", DOMAIN_KEY, options)]


def _describe_skipped_folds(summary: Summary, protocol: str) -> Blocks:
    return [
        Text(f"The fold without {fold} could not be trained. {reason}", "info")
        for fold, reason in summary.skipped.items()
        if fold.startswith(protocol)
    ]


def _describe_fold_figures(summary: Summary, protocol: str) -> Blocks:
    """The bundle's cards quote its folds, whose gap to it is partly their shorter training."""
    if protocol != BUNDLE or not (summary.get_groups(SCANNER) or summary.get_groups(TUMOUR)):
        return []
    budget = summary.provenance.fold_budget or 1
    text = (
        f'The "retrained" figures are of other models, trained for {budget:.0%} of the steps in '
        f'the recipe. Their control is "{get_model_label(summary, IN_DOMAIN)}", not this model.'
    )
    return [Text(text, "info")]


def _build_overview(summary: Summary, protocol: str) -> Blocks:
    label, groups = get_model_label(summary, protocol), summary.get_distinct_groups(protocol)
    figures = [
        findings.build_accuracy_card(summary, protocol),
        findings.build_false_positive_card(summary, protocol),
        findings.build_accuracy_card(summary, protocol, is_countable=False),
    ]
    blocks: list[Block] = [
        Text(f"{label}, on cases that it was not trained on", "headline"),
        *findings.build_retraining_note(summary, protocol),
        Cards(figures),
        *_describe_fold_figures(summary, protocol),
    ]
    domains = list_domains(summary, protocol)
    for attribute in dict.fromkeys(domain.attribute for domain in domains):
        cards = [
            build_domain_card(summary, d, is_link=True) for d in domains if d.attribute == attribute
        ]
        blocks += [Text(f"{label}, by {attribute}", "heading"), Cards(cards)]
    charts = [
        build_systems_chart(title, summary, selected)
        for is_countable, title in ((True, "F1, on frames"), (False, "Recall alone, on crops"))
        if (selected := [group for group in groups if group.is_countable == is_countable])
    ]
    table = tables.label_systems(tables.tabulate_comparison(groups), summary, protocol)
    return [
        *blocks,
        Text("Beside other systems", "heading"),
        *arrange_in_columns(charts),
        *_describe_skipped_folds(summary, protocol),
        DataTable("per-domain", table),
    ]


def _build_domain(summary: Summary, domain: Domain) -> Blocks:
    protocol = domain.groups[0].protocol
    cards = [
        build_domain_card(summary, domain, is_link=False),
        replace(
            findings.build_false_positive_card(summary, protocol),
            title=f"False positives per mm², not specific to this {domain.attribute}",
        ),
    ]
    examples = CellExamples(domain.attribute, domain.value, summary.provenance.weights)
    table = tables.label_systems(tables.tabulate_comparison(domain.groups), summary, protocol)
    options = {
        f"{group.name}: {group.size_description}": partial(_build_evidence, summary, group)
        for group in domain.groups
    }
    return [
        Text(f"{get_model_label(summary, protocol)}, on {domain.value}", "headline"),
        *findings.build_retraining_note(summary, protocol),
        Cards(cards),
        *_describe_fold_figures(summary, protocol),
        *[examples] * (protocol == BUNDLE),
        DataTable("domain", table),
        Choice("Images", "evidence", options),
    ]


def _build_evidence(summary: Summary, group: ScoreGroup) -> Blocks:
    label = partial(label_traces, summary=summary, protocol=group.protocol)
    sweep = Chart(
        "Threshold sweep",
        label(curves.plot_threshold_sweep(group)),
        "Dotted: the thresholds in use, fixed on training cases.",
    )
    if not (frames := group.scores[TUNED_SYSTEM].frames):
        text = (
            "Crops of single cells show recall, and cannot show precision, calibration or counts."
        )
        return arrange_in_columns([sweep, Text(text, "info")])
    model_label, points = get_model_label(summary, group.protocol), frames.counts.points
    charts = [
        sweep,
        Chart(
            "Precision and recall",
            label(curves.plot_precision_recall(group)),
            "Markers: the thresholds in use.",
        ),
        Chart("Calibration", label(curves.plot_reliability(group))),
        agreement.build_linked_chart(
            f"Counts: {model_label}",
            agreement.plot_counts(points, assign_domain_markers(summary)),
            agreement.INTERVAL_CAPTION,
            summary,
            group.protocol,
            TUNED_SYSTEM,
        ),
    ]
    worst = sorted(points, key=lambda p: 2 * (p.true_positives or 0) - p.labelled - p.counted)
    return [
        *arrange_in_columns(charts),
        Text(f"{model_label}: the frames with most errors", "heading"),
        DataTable(
            "worst-frames",
            tables.tabulate_frame_counts(worst[:_WORST_FRAME_COUNT]),
            linked_model=summary.provenance.weights * (group.protocol == BUNDLE),
        ),
    ]
