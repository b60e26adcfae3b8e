"""Sentences that state an evaluation's figures, shared by the headlines of several pages."""

import re
from collections.abc import Sequence

from mitoguard.counting.calibration import COVERAGE_PERCENT
from mitoguard.evaluation.count_scores import CountPoint, Coverage
from mitoguard.evaluation.labels import RETRAINED_MODELS, get_model_label
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.evaluation.summary import POOLED, ScoreGroup, Summary
from mitoguard.metrics.bootstrap import Estimate
from mitoguard.ui.results.blocks import Card, Text


def list_sources(summary: Summary, protocol: str, *, is_countable: bool = True) -> list[ScoreGroup]:
    """Return the groups that are not pools. A pooled figure can exceed that of every source."""
    groups = summary.get_groups(protocol)
    return [g for g in groups if g.is_countable == is_countable and g.name != POOLED]


def list_metrics(groups: Sequence[ScoreGroup]) -> list[tuple[ScoreGroup, Estimate]]:
    """Return the model's F1 or recall on each group that has one, lowest first."""
    pairs = [(g, metric) for g in groups if (metric := g.scores[TUNED_SYSTEM].primary_metric)]
    return sorted(pairs, key=lambda pair: pair[1].value)


def format_range(values: Sequence[float]) -> str:
    """
    >>> format_range([0.7, 0.612]), format_range([0.5])
    ('0.61 to 0.70', '0.50')
    """
    return " to ".join(dict.fromkeys(f"{value:.2f}" for value in (min(values), max(values))))


def describe_interval(metric: Estimate) -> str:
    return f"95% interval {metric.low:.2f} to {metric.high:.2f}"


def describe_count_error(points: Sequence[CountPoint]) -> str:
    counted, labelled = sum(p.counted for p in points), sum(p.labelled for p in points)
    totals = f"{counted:,} counted, {labelled:,} labelled"
    if not labelled:
        return totals
    error = counted / labelled - 1
    direction = "too low" if error < 0 else "too high"
    return f"{abs(error):.0%} {direction} ({totals})" if error else f"correct in total ({totals})"


def describe_coverage(band: Coverage) -> str:
    areas = re.sub(r"([\d.]+)( or more)?$", r"\1 mm²\2", band.band)
    return (
        f"On the largest areas tested ({areas}), the {COVERAGE_PERCENT}% interval contains "
        f"the reference count in {round(band.fraction * band.count)} of {band.count}, and is "
        f"{band.mean_width:.0f} mitoses wide on average."
    )


def build_false_positive_card(summary: Summary, protocol: str) -> Card:
    title = "False positives per mm²"
    scores = summary.get_false_positives(protocol, TUNED_SYSTEM)
    if not (cases := [case for score in scores for case in score.cases]):
        return Card(title, notes=["Not measured: this test had no tissue free of mitoses."])
    area_mm2 = sum(case.area_mm2 for case in cases)
    worst_rate = max(case.counted / case.area_mm2 for case in cases)
    note = (
        f"On {area_mm2:.1f} mm² of tissue presumed free of mitoses, from {len(cases)} cases. "
        f"The worst has {worst_rate:.2f}."
    )
    return Card(title, [(f"{sum(case.counted for case in cases) / area_mm2:.2f}", note)])


def build_accuracy_card(summary: Summary, protocol: str, *, is_countable: bool = True) -> Card:
    title = "F1 on held-out frames" if is_countable else "Recall on held-out crops"
    metrics = list_metrics(list_sources(summary, protocol, is_countable=is_countable))
    if not metrics:
        return Card(title, notes=["Not measured: this test had no such images."])
    note = " ".join(
        f"{group.name}: {metric.value:.2f} ({describe_interval(metric)}; {group.size_description})."
        for group, metric in [*metrics[:1], *metrics[1:][-1:]]
    )
    prefix = f"The lowest and the highest of {len(metrics)} groups. " * (len(metrics) > 2)
    return Card(title, [(format_range([metric.value for _, metric in metrics]), prefix + note)])


def build_retraining_note(summary: Summary, protocol: str) -> list[Text]:
    if protocol not in RETRAINED_MODELS:
        return []
    budget = summary.provenance.fold_budget or 1
    text = (
        f'"{get_model_label(summary, protocol)}" is not the model that counts your images. Each '
        f"fold trains both stages anew, with {budget:.0%} of the steps in that model's recipe."
    )
    if summary.fold_groups:
        text += " Folds share models, so a scanner's effect is not separated from a tumour's."
    for number, domains in enumerate(summary.fold_groups, start=1):
        text += f" Model {number} is trained without {', '.join(domains)}."
    return [Text(text, "warning")]
