"""All metrics of an evaluation, computed from its records. The app reads only this summary."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field

from mitoguard.evaluation.count_scores import ResultRow
from mitoguard.evaluation.false_positives import FalsePositiveScore
from mitoguard.evaluation.folds import EXTERNAL, IN_DOMAIN, SCANNER, TUMOUR, find_scanner_pairs
from mitoguard.evaluation.provenance import EvaluationOutput
from mitoguard.evaluation.records import TUNED_SYSTEM, EvaluationRecord, RegionMetadata
from mitoguard.evaluation.scores import SystemScore, bootstrap_primary_metric, score_systems
from mitoguard.evaluation.training_domains import TrainingDomains
from mitoguard.metrics.bootstrap import Estimate

SUMMARY_NAME = "summary.json.gz"
# These protocols test the given model. The others retrain a model for each fold.
BUNDLE, ABLATIONS, PAIRED = "bundle", "ablations", "paired"
POOLED = "All"


class ScoreGroup(BaseModel):
    """Regions that are scored together. Where they are not countable, only recall is given."""

    protocol: str
    name: str
    is_countable: bool
    is_external: bool
    scanners: list[str]
    tumours: list[str]
    datasets: list[str] = Field(default_factory=list)
    cases: int
    regions: int
    mitoses: int
    imposters: int
    scores: dict[str, SystemScore]

    @property
    def size_description(self) -> str:
        kind = "frames" if self.is_countable else "crops"
        return f"{self.regions:,} {kind}, {self.mitoses:,} mitoses"


class ScannerPairScore(BaseModel):
    """The same tissue on two scanners. `difference` is the second's F1 minus the first's."""

    protocol: str
    pairs: int
    scanners: tuple[str, str]
    mitoses: tuple[int, int]
    f1: tuple[Estimate | None, Estimate | None]
    difference: Estimate | None


class Summary(EvaluationOutput):
    groups: list[ScoreGroup]
    false_positives: list[FalsePositiveScore] = Field(default_factory=list)
    pairings: list[ScannerPairScore]
    skipped: dict[str, str]
    domains: dict[str, list[ScoreGroup]] = Field(default_factory=dict)
    """The given model's groups by scanner and by tumour, across datasets."""
    training: TrainingDomains | None = None
    fold_groups: list[list[str]] = Field(default_factory=list)
    """For each model that several folds share, the scanners and tumours that it excludes."""

    def get_groups(self, protocol: str) -> list[ScoreGroup]:
        return [group for group in self.groups if group.protocol == protocol]

    def get_false_positives(self, protocol: str, system: str) -> list[FalsePositiveScore]:
        return [s for s in self.false_positives if (s.protocol, s.system) == (protocol, system)]

    def get_distinct_groups(self, protocol: str) -> list[ScoreGroup]:
        """Omit a pool that has only one group, and sort the other pools last."""
        groups = self.get_groups(protocol)
        group_counts = Counter(group.is_countable for group in groups)
        distinct_groups = [
            g for g in groups if g.name != POOLED or group_counts[g.is_countable] > 2
        ]
        return sorted(
            distinct_groups, key=lambda group: (not group.is_countable, group.name == POOLED)
        )


type _RowsBySystem = dict[str, list[ResultRow]]


def summarise_records(
    records: Sequence[EvaluationRecord],
    *,
    resample_cases: bool = False,
    training: TrainingDomains | None = None,
) -> Summary:
    """The bootstrap resamples regions or, with `resample_cases`, cases if a group has several."""
    grouped: dict[tuple[str, bool, str], _RowsBySystem] = defaultdict(lambda: defaultdict(list))
    mitosis_free: dict[tuple[str, str, str], list[ResultRow]] = defaultdict(list)
    by_domain: dict[tuple[str, bool, str], _RowsBySystem] = defaultdict(lambda: defaultdict(list))
    for record in records:
        sources = {metadata.dataset for metadata in record.regions if metadata.mitoses}
        group_names = _get_group_names(record)
        for system, system_record in record.systems.items():
            for metadata, outcome, names in zip(
                record.regions, system_record.outcomes, group_names, strict=True
            ):
                row = ResultRow(metadata, outcome, system_record.calibration, resample_cases)
                if metadata.is_countable and metadata.dataset not in sources:
                    mitosis_free[record.protocol, metadata.dataset, system].append(row)
                    continue
                for name in names:
                    grouped[record.protocol, not metadata.is_countable, name][system].append(row)
                for kind in (SCANNER, TUMOUR) if record.protocol == BUNDLE else ():
                    domain_key = kind, not metadata.is_countable, getattr(metadata, kind)
                    by_domain[domain_key][system].append(row)
    scored: dict[tuple[int, ...], ScoreGroup] = {}

    def score_group(protocol: str, name: str, rows: _RowsBySystem) -> ScoreGroup:
        """Many groups have the same rows, which are scored once."""
        key = tuple(id(row) for system_rows in rows.values() for row in system_rows)
        if key not in scored:
            scored[key] = _score_group(protocol, name, rows)
        return scored[key].model_copy(update={"name": name})

    groups = [
        score_group(protocol, name, rows) for (protocol, _, name), rows in sorted(grouped.items())
    ]
    domains = defaultdict(list)
    for (kind, _, name), rows in sorted(by_domain.items()):
        domains[kind].append(score_group(BUNDLE, name, rows))
    false_positives = [
        FalsePositiveScore.from_rows(*key, rows) for key, rows in mitosis_free.items()
    ]
    fold_groups = {tuple(record.excluded_domains) for record in records if record.excluded_domains}
    return Summary(
        format_version=max(record.format_version for record in records),
        provenance=records[0].provenance,
        groups=groups,
        false_positives=[score for score in false_positives if score.cases],
        pairings=[pairing for record in records for pairing in _score_scanner_pairs(record)],
        skipped={f"{r.protocol} {r.held_out}".strip(): r.skipped for r in records if r.skipped},
        domains=domains,
        training=training,
        fold_groups=[list(group) for group in sorted(fold_groups)],
    )


def _get_group_names(record: EvaluationRecord) -> list[list[str]]:
    """Return the groups that each region belongs to. A fold's paired scans belong to none."""
    if record.protocol not in (BUNDLE, ABLATIONS, IN_DOMAIN):
        values = (getattr(region, record.protocol, None) for region in record.regions)
        return [[value, POOLED] if value == record.held_out else [] for value in values]
    tumour_counts = Counter(
        dataset for dataset, _ in {(r.dataset, r.tumour) for r in record.regions}
    )

    def get_names(region: RegionMetadata) -> list[str]:
        if region.is_countable:
            return [region.dataset]
        parts = [region.scanner, region.tumour][: min(2, tumour_counts[region.dataset])]
        return [f"{region.dataset}, {part}" for part in parts]

    return [[*get_names(region), POOLED] for region in record.regions]


def _score_group(protocol: str, name: str, rows: _RowsBySystem) -> ScoreGroup:
    metadata = [row.metadata for row in next(iter(rows.values()))]
    return ScoreGroup(
        protocol=protocol,
        name=name,
        is_countable=metadata[0].is_countable,
        is_external=all(region.split == EXTERNAL for region in metadata),
        scanners=sorted({region.scanner for region in metadata}),
        tumours=sorted({region.tumour for region in metadata}),
        datasets=sorted({region.dataset for region in metadata}),
        cases=len({region.case for region in metadata}),
        regions=len(metadata),
        mitoses=sum(region.mitoses for region in metadata),
        imposters=sum(region.imposters for region in metadata),
        scores=score_systems(rows),
    )


def _score_scanner_pairs(record: EvaluationRecord) -> Iterator[ScannerPairScore]:
    if TUNED_SYSTEM not in record.systems or record.protocol == ABLATIONS:
        return
    system_record = record.systems[TUNED_SYSTEM]
    rows = {
        region.name: ResultRow(region, outcome, system_record.calibration)
        for region, outcome in zip(record.regions, system_record.outcomes, strict=True)
    }
    by_scanners = defaultdict(list)
    for first, second in find_scanner_pairs(record.regions):
        by_scanners[first.scanner, second.scanner].append((rows[first.name], rows[second.name]))
    for scanners, pairs in by_scanners.items():
        firsts, seconds = zip(*pairs, strict=True)
        first_samples = bootstrap_primary_metric(firsts)
        second_samples = bootstrap_primary_metric(seconds)
        yield ScannerPairScore(
            protocol=record.protocol,
            pairs=len(pairs),
            scanners=scanners,
            mitoses=(
                sum(r.metadata.mitoses for r in firsts),
                sum(r.metadata.mitoses for r in seconds),
            ),
            f1=(Estimate.from_samples(first_samples), Estimate.from_samples(second_samples)),
            difference=Estimate.from_samples(second_samples - first_samples),
        )
