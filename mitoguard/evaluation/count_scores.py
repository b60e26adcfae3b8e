"""Agreement of counts, intervals and categories with the reference labels."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count as count_from
from typing import Self

import numpy as np
from pydantic import BaseModel, Field

from mitoguard.counting.calibration import COVERAGE_PERCENT, Calibration
from mitoguard.counting.scheme import DEFAULT_SCHEME
from mitoguard.evaluation.records import CountStatistics, RegionMetadata, RegionOutcome
from mitoguard.metrics.scores import (
    compute_concordance,
    compute_limits_of_agreement,
    compute_quadratic_kappa,
)
from mitoguard.utils.versioned_json import alias_fields

NOMINAL_PERCENTS = (50, 60, 70, 80, 90, 95)
AREA_BANDS_MM2 = (0, 0.05, 0.2, 0.8, 1.6)
COUNT_BANDS = (0, 1, 3, 8, 15, 50)
MIN_GRADED_FOR_CURVE = 10


@dataclass(frozen=True)
class ResultRow:
    metadata: RegionMetadata
    outcome: RegionOutcome
    calibration: Calibration | None
    is_resampled_by_case: bool = False


class CountPoint(BaseModel):
    """A frame, or a pool of frames."""

    model_config = alias_fields(error_scale="spread", true_positives="found")

    name: str
    scanner: str
    area_mm2: float
    labelled: int
    counted: int
    interval: tuple[int, int]
    error_scale: float
    is_flagged: bool
    true_positives: int | None = None

    @classmethod
    def from_statistics(
        cls,
        name: str,
        statistics: CountStatistics,
        row: ResultRow,
        *,
        is_out_of_distribution: bool = False,
    ) -> Self:
        interval = statistics.predict_interval(row.calibration)
        bias = (row.calibration and row.calibration.relative_bias) or 0
        variance = statistics.variance + 1 + (bias * statistics.counted) ** 2
        return cls(
            name=name,
            scanner=row.metadata.scanner,
            area_mm2=round(statistics.area_mm2, 4),
            labelled=statistics.labelled,
            counted=statistics.counted,
            interval=interval,
            error_scale=round(math.sqrt(variance), 3),
            is_flagged=is_out_of_distribution
            or DEFAULT_SCHEME.crosses_cut_off(interval, statistics.area_mm2),
        )

    @property
    def is_covered(self) -> bool:
        return self.interval[0] <= self.labelled <= self.interval[1]


class Coverage(BaseModel):
    model_config = alias_fields(fraction="share")

    band: str
    count: int
    fraction: float
    mean_width: float
    flagged_fraction: float | None = Field(default=None, exclude_if=lambda value: value is None)

    @classmethod
    def from_points(cls, band: str, points: Sequence[CountPoint]) -> Self:
        return cls(
            band=band,
            count=len(points),
            fraction=float(np.mean([point.is_covered for point in points])),
            mean_width=float(np.mean([np.ptp(point.interval) for point in points])),
            flagged_fraction=float(np.mean([point.is_flagged for point in points])),
        )


class CategoryScore(BaseModel):
    """Scores on the regions that are large enough for a category, or else on pooled cases."""

    model_config = alias_fields(flagged_fraction="share_flagged")

    is_pooled: bool
    points: list[CountPoint]
    confusion: list[list[int]]
    kappa: float | None
    flagged_fraction: float
    accuracy_unflagged: float | None


class RejectionCurve(BaseModel):
    """Accuracy on the remaining regions as the most uncertain ones are flagged for review."""

    model_config = alias_fields(flagged_fractions="shares_flagged")

    is_by_category: bool
    flagged_fractions: list[float]
    accuracies: list[float]


class CountScore(BaseModel):
    model_config = alias_fields(flagged_fraction="share_flagged", rejection_curve="flagging")

    points: list[CountPoint]
    concordance: float | None
    bias: float
    limits: tuple[float, float] | None
    coverage: Coverage
    flagged_fraction: float
    coverage_by_percent: dict[int, float]
    coverage_by_area: list[Coverage]
    coverage_by_count: list[Coverage]
    grading: CategoryScore | None
    rejection_curve: RejectionCurve


def score_counts(rows: Sequence[ResultRow]) -> CountScore:
    points = [
        pool_rows(row.metadata.name, [row]).model_copy(
            update={"true_positives": row.outcome.true_positives}
        )
        for row in rows
    ]
    labelled, counted = np.array([(p.labelled, p.counted) for p in points], float).T
    quadrants = [
        CountPoint.from_statistics("", quadrant, row)
        for row in rows
        for quadrant in row.outcome.quadrants
    ]
    all_points = [*quadrants, *points, *_generate_pools(rows)]

    def is_covered(row: ResultRow, percent: int) -> bool:
        statistics = row.outcome.statistics
        low, high = statistics.predict_interval(row.calibration, percent)
        return low <= statistics.labelled <= high

    grading = _score_categories(rows, points)
    return CountScore(
        points=points,
        concordance=compute_concordance(labelled, counted),
        bias=float(np.mean(counted - labelled)),
        limits=compute_limits_of_agreement(counted - labelled),
        coverage=Coverage.from_points(f"{COVERAGE_PERCENT}%", points),
        flagged_fraction=float(np.mean([point.is_flagged for point in points])),
        coverage_by_percent={
            percent: float(np.mean([is_covered(row, percent) for row in rows]))
            for percent in NOMINAL_PERCENTS
        },
        coverage_by_area=_compute_coverage_by_band(
            all_points, AREA_BANDS_MM2, lambda p: p.area_mm2
        ),
        coverage_by_count=_compute_coverage_by_band(all_points, COUNT_BANDS, lambda p: p.labelled),
        grading=grading,
        rejection_curve=_compute_rejection_curve(points, grading),
    )


def pool_rows(name: str, rows: Sequence[ResultRow]) -> CountPoint:
    first, *rest = (row.outcome.statistics for row in rows)
    is_out_of_distribution = np.mean([row.outcome.is_out_of_distribution for row in rows]) >= 0.5
    return CountPoint.from_statistics(
        name, sum(rest, first), rows[0], is_out_of_distribution=bool(is_out_of_distribution)
    )


def _group_by_case(rows: Sequence[ResultRow]) -> dict[str, list[ResultRow]]:
    cases = defaultdict(list)
    for row in rows:
        cases[f"{row.metadata.case}, {row.metadata.scanner}"].append(row)
    return cases


def _generate_pools(rows: Sequence[ResultRow]) -> Iterator[CountPoint]:
    """Pool each case's frames in runs of 2, 4, 8... and all. Single-frame cases pool by domain."""
    groups: dict[object, list[ResultRow]] = defaultdict(list)
    for name, case_rows in _group_by_case(rows).items():
        metadata = case_rows[0].metadata
        domain = (metadata.dataset, metadata.tumour, metadata.scanner)
        groups[name if len(case_rows) > 1 else domain] += case_rows
    for group in groups.values():
        for size in (2**power for power in count_from(1)):
            if size >= len(group):
                break
            yield from (
                pool_rows("", group[end - size : end]) for end in range(size, len(group) + 1, size)
            )
        if len(group) > 1:
            yield pool_rows("", group)


def _compute_coverage_by_band(
    points: Sequence[CountPoint],
    lower_bounds: Sequence[float],
    get_value: Callable[[CountPoint], float],
) -> list[Coverage]:
    bands = []
    for low, high in zip(lower_bounds, [*lower_bounds[1:], np.inf], strict=True):
        if band_points := [point for point in points if low <= get_value(point) < high]:
            name = f"{low:g} to under {high:g}" if high < np.inf else f"{low:g} or more"
            bands.append(Coverage.from_points(name, band_points))
    return bands


def _score_categories(
    rows: Sequence[ResultRow], points: Sequence[CountPoint]
) -> CategoryScore | None:
    scheme = DEFAULT_SCHEME
    graded = [point for point in points if point.area_mm2 >= scheme.min_area_mm2]
    is_pooled = not graded
    if is_pooled:
        pools = (pool_rows(name, case_rows) for name, case_rows in _group_by_case(rows).items())
        graded = [pool for pool in pools if pool.area_mm2 >= scheme.min_area_mm2]
    if not graded:
        return None
    categories = np.array([_get_categories(point) for point in graded])
    confusion = np.zeros((len(scheme.categories),) * 2)
    np.add.at(confusion, tuple(categories.T), 1)
    is_flagged = np.array([point.is_flagged for point in graded])
    is_correct = (categories[:, 0] == categories[:, 1])[~is_flagged]
    return CategoryScore(
        is_pooled=is_pooled,
        points=graded,
        confusion=confusion.astype(int).tolist(),
        kappa=compute_quadratic_kappa(confusion),
        flagged_fraction=is_flagged.mean(),
        accuracy_unflagged=is_correct.mean() if len(is_correct) else None,
    )


def _get_categories(point: CountPoint) -> list[int]:
    """Return the category indices of the reference count and of the model's count."""
    counts = (point.labelled, point.counted)
    return [DEFAULT_SCHEME.get_category_index(count, point.area_mm2) for count in counts]


def _compute_rejection_curve(
    points: Sequence[CountPoint], grading: CategoryScore | None
) -> RejectionCurve:
    scheme = DEFAULT_SCHEME
    graded = grading.points if grading else []
    is_by_category = len(graded) >= MIN_GRADED_FOR_CURVE

    def compute_uncertainty(point: CountPoint) -> float:
        if not is_by_category:
            return point.error_scale
        boundaries = (np.array(scheme.cut_offs) - 0.5) * point.area_mm2 / scheme.area_mm2
        return float(-np.abs(boundaries - point.counted).min() / point.error_scale)

    ranked = sorted(graded if is_by_category else points, key=compute_uncertainty, reverse=True)
    is_correct = [
        len(set(_get_categories(point))) == 1 if is_by_category else point.counted == point.labelled
        for point in ranked
    ]
    starts = sorted({decile * len(ranked) // 10 for decile in range(9)})
    return RejectionCurve(
        is_by_category=is_by_category,
        flagged_fractions=[start / len(ranked) for start in starts],
        accuracies=[float(np.mean(is_correct[start:])) for start in starts],
    )
