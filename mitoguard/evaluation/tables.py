"""Metrics as tables, for the terminal, the manual and the app's downloads."""

from collections.abc import Mapping, Sequence

from mitoguard.evaluation.count_scores import CountPoint, Coverage
from mitoguard.evaluation.embeddings import EmbeddingStudy
from mitoguard.evaluation.false_positives import FalsePositiveScore
from mitoguard.evaluation.folds import IN_DOMAIN, SCANNER, TUMOUR
from mitoguard.evaluation.labels import get_model_label, get_system_labels
from mitoguard.evaluation.records import TUNED_SYSTEM
from mitoguard.evaluation.scores import SystemScore
from mitoguard.evaluation.summary import (
    ABLATIONS,
    BUNDLE,
    PAIRED,
    POOLED,
    ScannerPairScore,
    ScoreGroup,
    Summary,
)
from mitoguard.metrics.bootstrap import Estimate

type Table = list[dict[str, object]]


def label_systems(table: Table, summary: Summary, protocol: str = BUNDLE) -> Table:
    """Replace the stored system names in the headings and cells of `table` with their labels."""
    labels = get_system_labels(summary, protocol)
    return [
        {labels.get(k, k): labels.get(v, v) if isinstance(v, str) else v for k, v in row.items()}
        for row in table
    ]


def get_gains(group: ScoreGroup) -> dict[str, Estimate | None]:
    """Return each imported detector's gain over the model, or else the model's over stage one."""
    return {
        f"paired gain, {name} over MitoGuard": score.gain
        for name, score in group.scores.items()
        if not score.has_interval
    } or {"paired gain over the detector": group.scores[TUNED_SYSTEM].gain}


def tabulate_comparison(groups: Sequence[ScoreGroup]) -> Table:
    return [
        {
            "data": group.name,
            "n": group.size_description,
            "measure": "F1" if group.is_countable else "recall",
            **{system: score.primary_metric for system, score in group.scores.items()},
            **get_gains(group),
        }
        for group in groups
    ]


def tabulate_detection(scores: Mapping[str, SystemScore], heading: str = "system") -> Table:
    return [
        {
            heading: name,
            "F1": frames.f1,
            "precision": frames.precision and frames.precision.value,
            "recall": score.recall and score.recall.value,
            "recall of all candidates": frames.proposed_recall,
            "ECE (candidates)": f"{format_value(frames.ece)} ({frames.candidates})",
            "ECE over 0.05": f"{format_value(frames.reviewable_ece)} "
            f"({frames.reviewable_candidates})",
            "coverage": frames.counts.coverage.fraction if score.has_interval else None,
            "interval width": round(frames.counts.coverage.mean_width, 1)
            if score.has_interval
            else None,
        }
        for name, score in scores.items()
        if (frames := score.frames)
    ]


def tabulate_agreement(groups: Sequence[ScoreGroup]) -> Table:
    rows: Table = []
    for group in groups:
        for system, score in group.scores.items():
            if not score.frames:
                continue
            counts = score.frames.counts
            grading = counts.grading
            flagging = grading if score.has_interval else None
            limits = counts.limits and "{:.1f} to {:.1f}".format(*counts.limits)
            rows.append(
                {
                    "data": group.name,
                    "system": system,
                    "CCC": counts.concordance,
                    "bias": round(counts.bias, 2),
                    "limits of agreement": limits,
                    "hard negatives counted": f"{score.imposters_counted} of {group.imposters}",
                    "frames flagged": counts.flagged_fraction if score.has_interval else None,
                    "graded": grading and f"{len(grading.points)}{' pooled' * grading.is_pooled}",
                    "κ": grading and grading.kappa,
                    "graded and flagged": flagging and flagging.flagged_fraction,
                    "accuracy if unflagged": flagging and flagging.accuracy_unflagged,
                }
            )
    return rows


def tabulate_false_positives(summary: Summary, scores: Sequence[FalsePositiveScore]) -> Table:
    return [
        {
            "data, presumed free of mitoses": score.dataset,
            "system": get_system_labels(summary, score.protocol).get(score.system, score.system),
            "n": f"{len(score.cases)} cases, {score.area_mm2:.1f} mm²",
            "false positives per mm²": round(score.count_per_mm2, 2),
            "median case, per 2 mm²": round(score.median_scaled_count, 1),
            "worst case, per 2 mm²": round(max(score.scaled_counts), 1),
        }
        for score in scores
    ]


def tabulate_cases(points: Sequence[CountPoint]) -> Table:
    return [
        {
            "case": point.name,
            "mm²": round(point.area_mm2, 2),
            "reference count": point.labelled,
            "model count": point.counted,
            "interval": "{} to {}".format(*point.interval),
            "flagged": "yes" if point.is_flagged else "no",
        }
        for point in points
    ]


def tabulate_frame_counts(points: Sequence[CountPoint], *, has_interval: bool = True) -> Table:
    return [
        {
            "frame": point.name,
            "scanner": point.scanner,
            "mm²": point.area_mm2,
            "reference count": point.labelled,
            "model count": point.counted,
            "true positives": point.true_positives,
        }
        | (
            dict(zip(("interval low", "interval high"), point.interval, strict=True))
            if has_interval
            else {}
        )
        for point in points
    ]


def tabulate_coverage(bands: Sequence[Coverage], heading: str) -> Table:
    return [
        {
            heading: band.band,
            "n": band.count,
            "coverage": band.fraction,
            "mean width": round(band.mean_width, 1),
            "flagged": band.flagged_fraction,
        }
        for band in bands
    ]


def tabulate_ablations(groups: Sequence[ScoreGroup]) -> Table:
    sources = [group for group in groups if group.name != POOLED]
    return [
        {
            "variant": variant,
            **{
                f"F1, {g.name}": (f1 := g.scores[variant].primary_metric) and f1.value
                for g in sources
            },
            "count, all": score.frames and sum(p.counted for p in score.frames.counts.points),
            "AP, all": score.frames and score.frames.average_precision,
            "paired change in F1, all": score.gain,
        }
        for group in groups
        if group.name == POOLED
        for variant, score in group.scores.items()
    ]


def tabulate_scanner_pairs(summary: Summary) -> Table:
    def describe_scanner(pairing: ScannerPairScore, index: int) -> str:
        f1 = format_value(pairing.f1[index])
        return f"{pairing.scanners[index]}, {pairing.mitoses[index]} mitoses: {f1}"

    return [
        {
            "model": "one member, on a training case (not held out)"
            if pairing.protocol == PAIRED
            else get_model_label(summary, pairing.protocol),
            "pairs": pairing.pairs,
            "first scanner": describe_scanner(pairing, 0),
            "second scanner": describe_scanner(pairing, 1),
            "paired difference in F1": pairing.difference,
        }
        for pairing in summary.pairings
    ]


def tabulate_probes(features: EmbeddingStudy) -> Table:
    return [
        {
            "features": name,
            **{
                f"AUROC on {p.domain} ({p.mitoses} + {p.others} cells)": p.auroc
                for p in encoder.probes
            },
            f"scanner accuracy ({encoder.scanners} scanners)": encoder.scanner_accuracy,
        }
        for name, encoder in features.encoders.items()
    ]


def tabulate_summary(summary: Summary) -> dict[str, Table]:
    tables = {
        f"{get_model_label(summary, protocol)}, on held-out data": label_systems(
            tabulate_comparison(summary.get_distinct_groups(protocol)), summary, protocol
        )
        for protocol in (BUNDLE, SCANNER, TUMOUR, IN_DOMAIN)
    }
    frames = [group for group in summary.get_groups(BUNDLE) if group.is_countable]
    tables[f"{get_model_label(summary, BUNDLE)}, on frames"] = tabulate_detection(
        {g.name: g.scores[TUNED_SYSTEM] for g in frames}, "data"
    )
    tables["False positives"] = tabulate_false_positives(summary, summary.false_positives)
    mitosis_free = summary.get_false_positives(BUNDLE, TUNED_SYSTEM)
    tables["Cases presumed free of mitoses"] = tabulate_cases(
        [case for score in mitosis_free for case in score.cases]
    )
    tables["Counts and categories"] = tabulate_agreement(frames)
    for group in frames:
        if group.name == POOLED and (frame_score := group.scores[TUNED_SYSTEM].frames):
            graded = frame_score.counts.grading.points if frame_score.counts.grading else []
            tables["Cases large enough for a category"] = tabulate_cases(graded)
            tables["Coverage by area"] = tabulate_coverage(
                frame_score.counts.coverage_by_area, "mm²"
            )
            tables["Coverage by count"] = tabulate_coverage(
                frame_score.counts.coverage_by_count, "reference count"
            )
    tables["Ablations"] = tabulate_ablations(summary.get_groups(ABLATIONS))
    tables["The same tissue on two scanners"] = tabulate_scanner_pairs(summary)
    tables["Fold groups"] = [
        {"retrained model": number, "trained without": "; ".join(domains)}
        for number, domains in enumerate(summary.fold_groups, start=1)
    ]
    tables["Folds that cannot be trained"] = [
        {"fold": fold, "reason": reason} for fold, reason in summary.skipped.items()
    ]
    return {title: label_systems(table, summary) for title, table in tables.items() if table}


def format_value(value: object) -> str:
    """
    >>> list(map(format_value, (0.12345, 2.5, None, Estimate(value=0.5, low=0.25, high=0.75))))
    ['0.123', '2.5', 'n/a', '0.500 [0.25, 0.75]']
    """
    if value is None:
        return "n/a"
    return f"{round(value, 3):g}" if isinstance(value, float) else str(value)


def get_columns(table: Table) -> list[str]:
    return list({column: None for row in table for column in row})


def flatten_table(table: Table) -> list[list[object]]:
    """Return a header and rows of plain values. Each `Estimate` becomes three columns."""
    flat_table: Table = [{} for _ in table]
    for row, flat_row in zip(table, flat_table, strict=True):
        for column, value in row.items():
            flat_row[column] = value
            if isinstance(value, Estimate):
                flat_row |= {
                    column: value.value,
                    f"{column}, low": value.low,
                    f"{column}, high": value.high,
                }
    columns = get_columns(flat_table)
    return [list(columns), *([row.get(column) for column in columns] for row in flat_table)]


def format_markdown(table: Table) -> str:
    columns = get_columns(table)
    body = [[format_value(row.get(column)) for column in columns] for row in table]
    lines = [columns, ["---"] * len(columns), *body]
    return "\n".join(f"| {' | '.join(cell.replace('|', '/') for cell in line)} |" for line in lines)


def format_sections(tables: Mapping[str, Table]) -> str:
    return "\n\n".join(
        f"### {title}\n\n{format_markdown(table)}" for title, table in tables.items()
    )
