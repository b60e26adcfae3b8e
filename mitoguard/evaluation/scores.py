"""The metrics of each system on one group of regions."""

from collections.abc import Mapping, Sequence

import numpy as np
from pydantic import BaseModel, Field

from mitoguard.counting.result import MIN_REVIEW_PROBABILITY
from mitoguard.evaluation.count_scores import CountScore, ResultRow, score_counts
from mitoguard.imaging.region import Floats
from mitoguard.metrics.bootstrap import Estimate, bootstrap_ratio, sum_by_group
from mitoguard.metrics.scores import (
    ReliabilityBin,
    compute_average_precision,
    compute_calibration_error,
    compute_reliability_bins,
)
from mitoguard.utils.versioned_json import alias_fields

SWEEP_THRESHOLDS = np.arange(1, 100, 2) / 100


class FrameScore(BaseModel):
    """The metrics that need exhaustively labelled frames."""

    model_config = alias_fields(
        reviewable_candidates="plausible_candidates", reviewable_ece="plausible_ece"
    )

    precision: Estimate | None
    f1: Estimate | None
    average_precision: float | None
    sweep_precision: list[float | None]
    candidates: int
    ece: float | None
    reviewable_candidates: int
    reviewable_ece: float | None
    reliability: list[ReliabilityBin]
    counts: CountScore
    proposed_recall: float | None = Field(default=None, exclude_if=lambda value: value is None)
    """The fraction of mitoses with a candidate, which bounds the recall at any threshold."""


class SystemScore(BaseModel):
    """`gain` is over the group's first system: in F1 on frames, and in recall on crops."""

    recall: Estimate | None
    gain: Estimate | None
    threshold: float | None
    sweep_recall: list[float]
    imposters_counted: int
    frames: FrameScore | None
    has_interval: bool = Field(default=True, exclude_if=bool)
    """False for another detector's predictions, whose coverage and flags have no meaning."""

    @property
    def primary_metric(self) -> Estimate | None:
        return self.frames.f1 if self.frames else self.recall


def bootstrap_primary_metric(rows: Sequence[ResultRow]) -> Floats:
    true_positives, labelled, counted = _get_count_columns(rows)
    if rows[0].metadata.is_countable:
        return bootstrap_ratio(2 * true_positives, labelled + counted)
    return bootstrap_ratio(true_positives, labelled)


def score_systems(rows_by_system: Mapping[str, Sequence[ResultRow]]) -> dict[str, SystemScore]:
    """Every system must have a row for the same regions, in the same order."""
    samples = {name: bootstrap_primary_metric(rows) for name, rows in rows_by_system.items()}
    baseline = next(iter(samples))
    scores = {}
    for name, rows in rows_by_system.items():
        true_positives, labelled, _ = _get_count_columns(rows)
        positives = np.array([p for row in rows for p in row.outcome.positive_probabilities])
        thresholds = {row.calibration.threshold for row in rows if row.calibration}
        gain = Estimate.from_samples(samples[name] - samples[baseline])
        is_countable = rows[0].metadata.is_countable
        recalls = _count_by_threshold(positives) / max(1, labelled.sum())
        scores[name] = SystemScore(
            recall=Estimate.from_samples(bootstrap_ratio(true_positives, labelled)),
            gain=None if name == baseline else gain,
            threshold=thresholds.pop() if len(thresholds) == 1 else None,
            sweep_recall=recalls.round(4).tolist(),
            imposters_counted=sum(row.outcome.imposters_counted for row in rows),
            frames=_score_frames(rows, positives, samples[name]) if is_countable else None,
            has_interval=rows[0].calibration is not None,
        )
    return scores


def _score_frames(rows: Sequence[ResultRow], positives: Floats, f1_samples: Floats) -> FrameScore:
    true_positives, labelled, counted = _get_count_columns(rows)
    probabilities = np.concatenate(
        [positives, *(row.outcome.negative_probabilities for row in rows)]
    )
    is_mitosis = np.arange(len(probabilities)) < len(positives)
    is_reviewable = probabilities > MIN_REVIEW_PROBABILITY
    sweep_counts = zip(
        _count_by_threshold(positives), _count_by_threshold(probabilities), strict=True
    )
    return FrameScore(
        precision=Estimate.from_samples(bootstrap_ratio(true_positives, counted)),
        f1=Estimate.from_samples(f1_samples),
        average_precision=compute_average_precision(probabilities, is_mitosis, int(labelled.sum())),
        sweep_precision=[
            round(correct / total, 4) if total else None for correct, total in sweep_counts
        ],
        candidates=len(probabilities),
        ece=compute_calibration_error(probabilities, is_mitosis),
        reviewable_candidates=int(is_reviewable.sum()),
        reviewable_ece=compute_calibration_error(
            probabilities[is_reviewable], is_mitosis[is_reviewable]
        ),
        reliability=compute_reliability_bins(probabilities, is_mitosis),
        counts=score_counts(rows),
        proposed_recall=round(len(positives) / labelled.sum(), 4) if labelled.any() else None,
    )


def _get_count_columns(rows: Sequence[ResultRow]) -> Floats:
    counts = [
        (row.outcome.true_positives, row.metadata.mitoses, row.outcome.statistics.counted)
        for row in rows
    ]
    cases = [row.metadata.case for row in rows]
    if rows[0].is_resampled_by_case and len(set(cases)) > 1:
        return sum_by_group(np.array(counts, float), cases).T
    return np.array(counts, float).T


def _count_by_threshold(probabilities: Floats) -> Floats:
    return np.array([np.sum(probabilities >= threshold) for threshold in SWEEP_THRESHOLDS], float)
