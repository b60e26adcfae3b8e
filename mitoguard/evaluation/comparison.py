"""Scores a model, and other detectors' predictions, on the held-out regions of collections."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mitoguard.counting.model import Manifest, Model
from mitoguard.counting.pipeline import classify_candidates
from mitoguard.counting.result import Result
from mitoguard.counting.scheme import DEFAULT_SCHEME
from mitoguard.datasets.collection import LabelledRegion, find_mitosis_sources, make_points
from mitoguard.errors import EvaluationError, OutputError
from mitoguard.evaluation.folds import select_test_regions
from mitoguard.evaluation.predictions import Predictions, read_predictions
from mitoguard.evaluation.provenance import Provenance
from mitoguard.evaluation.records import TUNED_SYSTEM, EvaluationRecord, RegionMetadata
from mitoguard.evaluation.summary import BUNDLE, POOLED, SUMMARY_NAME, summarise_records
from mitoguard.evaluation.systems import PredictionCache, System, run_systems
from mitoguard.evaluation.tables import Table
from mitoguard.evaluation.training_domains import TrainingDomains
from mitoguard.imaging.region import Floats
from mitoguard.metrics.bootstrap import Estimate, bootstrap_ratio, sum_by_group
from mitoguard.utils.csv_table import TableSource, normalise_column
from mitoguard.utils.identifiers import normalise_case
from mitoguard.utils.progress import ProgressCallback, ignore_progress, log_progress

OWN_SYSTEM_NAME = "MitoGuard"
_DEFAULTED_COLUMNS = ("case", "dataset", "tumour", "scanner", "kind", "split", "mpp")


@dataclass(frozen=True)
class ScoringOptions:
    predictions: Mapping[str, TableSource]
    """By the detector's name."""
    by: str | None = None
    threshold: float | None = None
    frames_only: bool = False
    output_directory: Path | None = None
    overwrite: bool = False
    disable_early_exit: bool = False


def score_collection(
    collection: Sequence[LabelledRegion],
    manifest: Manifest,
    model: Model,
    options: ScoringOptions,
    progress: ProgressCallback = ignore_progress,
) -> tuple[EvaluationRecord, Table]:
    """Return every outcome, and their comparison. Inputs are validated before any inference."""
    held_out = select_test_regions(collection, manifest)
    held_out = [region for region in held_out if region.is_countable or not options.frames_only]
    if not held_out:
        raise EvaluationError("No labelled region in regions.csv has the split test or external.")
    group_names = _get_group_names(held_out, options.by)
    summary_path = options.output_directory and options.output_directory / SUMMARY_NAME
    if summary_path and summary_path.exists() and not options.overwrite:
        raise OutputError(f"{summary_path} exists. Move it, or use --overwrite.")
    if options.threshold is not None and not options.predictions:
        raise EvaluationError(f"threshold ({options.threshold:g}) applies only to predictions.")

    def compute_logits(cache: PredictionCache) -> Floats:
        return classify_candidates(
            cache.region, cache.detections, model, disable_early_exit=options.disable_early_exit
        )

    systems = {TUNED_SYSTEM: System.from_logits(model.calibration, compute_logits)}
    for name, source in options.predictions.items():
        predictions = read_predictions(source, collection, options.threshold)
        _log_predictions(name, predictions, held_out)
        systems[_make_system_name(name, [OWN_SYSTEM_NAME, *systems])] = _build_system(predictions)
    record = EvaluationRecord(
        provenance=Provenance.from_inputs(manifest, collection),
        protocol=BUNDLE,
        regions=[RegionMetadata.from_region(region) for region in held_out],
        systems=run_systems(systems, held_out, model, progress=progress),
    )
    if summary_path:
        training = TrainingDomains.from_regions(manifest, collection)
        summarise_records([record], resample_cases=True, training=training).write(summary_path)
    return record, _compare_systems(record, held_out, group_names)


def _make_system_name(name: str, taken_names: Sequence[str]) -> str:
    """The results pages put it in chart labels, so it keeps no markup."""
    name = re.sub(r"[^\w .,/+-]+", " ", name).strip() or "predictions"
    return _make_system_name(f"{name} 2", taken_names) if name in taken_names else name


def _get_group_names(regions: Sequence[LabelledRegion], by: str | None) -> list[str | None]:
    if by is None:
        return [None] * len(regions)
    column = normalise_column(by)
    columns = {
        *_DEFAULTED_COLUMNS,
        *(name for region in regions for name in region.columns if name),
    }
    if column not in columns:
        raise EvaluationError(f"by is {by!r}, and must be one of {', '.join(sorted(columns))}.")
    names = [
        str(getattr(r, column) if column in _DEFAULTED_COLUMNS else r.columns.get(column, ""))
        for r in regions
    ]
    spellings: dict[str, str] = {}
    return [spellings.setdefault(normalise_case(name), name or "unknown") for name in names]


def _log_predictions(
    name: str, predictions: Predictions, held_out: Sequence[LabelledRegion]
) -> None:
    cells = [cell for region in held_out for cell in predictions.get(region, ())]
    if predictions and not cells:
        raise EvaluationError(f"{name} has no prediction on a region of split test or external.")
    log_progress(
        f"note: {name} has {len(cells):,} points on {sum(r in predictions for r in held_out):,} of "
        f"{len(held_out):,} held-out images. {sum(cell.counted for cell in cells):,} of them "
        "count as mitotic figures, by their class or by the threshold."
    )


def _build_system(predictions: Predictions) -> System:
    def build_result(cache: PredictionCache) -> Result:
        region, cells = cache.region, predictions.get(cache.labelled, [])
        points_px = make_points([(cell.x, cell.y) for cell in cells])
        cache.labelled.require_inside(points_px, region, "prediction")
        count = sum(cell.counted for cell in cells)
        return Result(
            image=region.name,
            model="",
            mpp=region.mpp,
            mpp_source=region.mpp_source,
            width_px=region.width_px,
            height_px=region.height_px,
            cells=cells,
            artefacts=[],
            roi=None,
            scheme=DEFAULT_SCHEME,
            area_mm2=round(cache.detections.tissue.area_mm2, 6),
            count=count,
            interval=(count, count),
        )

    return System(None, build_result)


def _compare_systems(
    record: EvaluationRecord, regions: Sequence[LabelledRegion], group_names: Sequence[str | None]
) -> Table:
    """As in `summarise_records`, frames, mitosis-free datasets and crops are never pooled."""
    sources = find_mitosis_sources(regions)
    indices_by_group: dict[tuple[str, bool, str], list[int]] = defaultdict(list)
    for index, (region, name) in enumerate(zip(regions, group_names, strict=True)):
        kind = "frames" if region.dataset in sources else "mitosis-free frames"
        kind = kind if region.is_countable else "crops"
        indices_by_group[kind, True, POOLED].append(index)
        if name is not None:
            indices_by_group[kind, False, name].append(index)
    return [
        {"group": name, "kind": kind} | row
        for kind, is_pool, name in sorted(indices_by_group, key=lambda k: (k[0] == "crops", k))
        for row in _score_group(record, indices_by_group[kind, is_pool, name])
    ]


def _score_group(record: EvaluationRecord, indices: Sequence[int]) -> Table:
    """`difference` is from the first system: in F1 on frames, and in recall on crops."""
    regions = [record.regions[index] for index in indices]
    cases, is_countable = [region.case for region in regions], regions[0].is_countable
    rows: Table = []
    baseline_samples = None

    def estimate(samples: Floats, is_defined: bool) -> Estimate | float | None:
        value = Estimate.from_samples(samples) if is_defined else None
        return value.value if value and len(set(cases)) == 1 else value  # One case has no interval.

    for name, system in record.systems.items():
        outcomes = [system.outcomes[index] for index in indices]
        counts = [
            (outcome.true_positives, region.mitoses, outcome.statistics.counted)
            for region, outcome in zip(regions, outcomes, strict=True)
        ]
        true_positives, labelled, counted = sum_by_group(np.array(counts, float), cases).T
        f1 = bootstrap_ratio(2 * true_positives, labelled + counted)
        recall = bootstrap_ratio(true_positives, labelled)
        samples, has_mitoses = f1 if is_countable else recall, bool(labelled.any())
        row = {
            "system": OWN_SYSTEM_NAME if name == TUNED_SYSTEM else name,
            "cases": len(labelled),
            "images": len(regions),
            "mitoses": int(labelled.sum()),
            "counted": int(counted.sum()),
            "f1": estimate(f1, is_countable and has_mitoses),
            "precision": estimate(bootstrap_ratio(true_positives, counted), is_countable),
            "recall": estimate(recall, True),
        }
        if baseline_samples is None:
            baseline_samples = samples
        else:
            row["difference"] = estimate(samples - baseline_samples, has_mitoses)
        rows.append(row)
    return rows


def flatten_comparison(table: Table) -> Table:
    """Give every metric the columns NAME, NAME_low and NAME_high."""
    metrics = ["f1", "precision", "recall", *["difference"] * any("difference" in r for r in table)]
    rows = [{key: value for key, value in row.items() if key not in metrics} for row in table]
    for row, flat_row in zip(table, rows, strict=True):
        for metric in metrics:
            value = row.get(metric)
            parts = dict(value) if isinstance(value, Estimate) else {"value": value}
            flat_row[metric] = parts["value"]
            flat_row |= {f"{metric}_{bound}": parts.get(bound) for bound in ("low", "high")}
    return rows


def name_predictions(paths: Sequence[Path]) -> dict[str, TableSource]:
    """Name each detector after its file, or after its whole path if two file names are equal."""
    names = [path.resolve().stem for path in paths]
    return dict(
        zip(names if len(set(names)) == len(names) else map(str, paths), paths, strict=True)
    )
