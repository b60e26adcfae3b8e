"""A card for each scanner and tumour."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from mitoguard.evaluation.folds import SCANNER, TUMOUR
from mitoguard.evaluation.labels import RETRAINED_MODELS, get_model_label
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.evaluation.summary import BUNDLE, POOLED, ScoreGroup, Summary
from mitoguard.ui.results.blocks import Card
from mitoguard.ui.results.findings import describe_interval

DOMAIN_KEY = "domain"


@dataclass(frozen=True)
class Domain:
    """A scanner or a tumour, with its groups of frames and of crops."""

    attribute: str
    value: str
    groups: Sequence[ScoreGroup]

    @property
    def title(self) -> str:
        title = self.value
        if title.startswith("unknown"):
            title = title.replace("unknown", f"unknown {self.attribute}", 1)
        return title[:1].upper() + title[1:]

    @property
    def option(self) -> str:
        return f"{self.attribute.capitalize()}: {self.value}"


def list_domains(summary: Summary, protocol: str) -> list[Domain]:
    by_domain = defaultdict(list)
    for attribute in (SCANNER, TUMOUR):
        # Summaries without `domains` have only the groups by dataset.
        groups = protocol == BUNDLE and summary.domains.get(attribute)
        for group in groups or summary.get_groups(protocol):
            values = group.scanners if attribute == SCANNER else group.tumours
            if protocol in (BUNDLE, attribute) and len(values) == 1 and group.name != POOLED:
                by_domain[attribute, values[0]].append(group)
    return [Domain(*key, groups) for key, groups in sorted(by_domain.items())]


def build_domain_card(summary: Summary, domain: Domain, *, is_link: bool) -> Card:
    figures = [_describe_group(group, domain) for group in domain.groups]
    if domain.groups[0].protocol == BUNDLE:
        notes = [_describe_exposure(summary, domain), _describe_fold(summary, domain)]
    else:
        notes = [f"{get_model_label(summary, domain.attribute)}, so not seen in training."]
    return Card(domain.title, figures, notes, (DOMAIN_KEY, domain.option) if is_link else None)


def _describe_group(group: ScoreGroup, domain: Domain) -> tuple[str, str]:
    name, metric = (
        "F1" if group.is_countable else "Recall",
        group.scores[TUNED_SYSTEM].primary_metric,
    )
    size = f"{group.size_description}, {group.cases:,} {'case' if group.cases == 1 else 'cases'}"
    source = ", ".join(group.datasets) if group.name == domain.value else group.name
    details = f"{source}: {size}" if source else size
    if not metric:
        return f"{name} n/a", f"{details}."
    limit = "" if group.is_countable else " Crops cannot show false positives."
    return f"{name} {metric.value:.2f}", f"{describe_interval(metric)}. {details}.{limit}"


def _describe_exposure(summary: Summary, domain: Domain) -> str:
    if not summary.training:
        return "This evaluation does not record whether training saw it."
    return f"{summary.training.describe_exposure(domain.attribute, domain.value)}."


def _describe_fold(summary: Summary, domain: Domain) -> str:
    label = RETRAINED_MODELS[domain.attribute]
    groups = [group for group in summary.get_groups(domain.attribute) if group.name == domain.value]
    figures = [f"{_describe_group(g, domain)[0]} on {g.size_description}" for g in groups]
    is_skipped = f"{domain.attribute} {domain.value}" in summary.skipped
    return f"{label}: {'; '.join(figures) or ('cannot be trained' if is_skipped else 'not run')}."
