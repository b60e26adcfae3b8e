"""Counts pooled over a case's images. Model and reviewed counts are separate."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from mitoguard.counting.messages import describe_category
from mitoguard.counting.result import Count, sum_excluded_areas
from mitoguard.errors import ReviewError
from mitoguard.review.review import Review, compute_posterior


class ReviewedCount(Count):
    """`count` applies the decisions to the model's cells. `interval` is the posterior's."""

    estimate: int
    """The posterior median of the true count, with undecided and unproposed mitoses."""
    action_count: int
    accepted_count: int
    rejected_count: int
    added_count: int
    pending_count: int

    @property
    def decision_count(self) -> int:
        return self.accepted_count + self.rejected_count + self.added_count

    @property
    def crosses_cut_off(self) -> bool:
        """`category` is that of `count`, which may lie outside the interval."""
        values = (self.count, *self.interval)
        return self.scheme.crosses_cut_off((min(values), max(values)), self.area_mm2)

    @property
    def is_settled(self) -> bool:
        return self.category is not None and not self.needs_review

    @property
    def status_message(self) -> str:
        if self.category is None or self.scheme.crosses_cut_off(self.interval, self.area_mm2):
            return describe_category(self)
        if self.crosses_cut_off:
            expected = self.scheme.get_category(self.estimate, self.area_mm2)
            return (
                f'Needs review: the interval is in "{expected}", '
                f'but the cells counted so far give "{self.category}".'
            )
        if not self.is_settled:
            return f'Not settled: the interval is in "{self.category}", but the image is flagged.'
        if not self.decision_count:
            return describe_category(self)
        noun = "decision" if self.decision_count == 1 else "decisions"
        return f'Category settled after {self.decision_count} {noun}: "{self.category}".'


def pool_model_counts(reviews: Sequence[Review]) -> Count:
    validate_case(reviews)
    results = [review.result for review in reviews]
    if len(results) == 1:
        return Count.model_validate(dict(results[0]))
    count, area_mm2 = sum(r.count for r in results), round(sum(r.area_mm2 for r in results), 6)
    probabilities = [cell.probability for result in results for cell in result.cells]
    return Count(
        area_mm2=area_mm2,
        count=count,
        interval=_predict_widest_interval(reviews, count, probabilities) if area_mm2 else (0, 0),
        scheme=results[0].scheme,
        unfamiliar=sorted({reason for result in results for reason in result.unfamiliar}),
        scale_conflicts=sorted({text for result in results for text in result.scale_conflicts}),
        excluded_mm2=sum_excluded_areas(result.excluded_mm2 for result in results),
        input_faults=sorted({fault for result in results for fault in result.input_faults}),
    )


def pool_reviewed_counts(reviews: Sequence[Review]) -> ReviewedCount:
    model_count = pool_model_counts(reviews)
    cells = [cell for review in reviews for cell in review.list_cells() if cell.is_inside]
    statuses = Counter(cell.status for cell in cells)
    posterior = compute_posterior(reviews)
    count, (low, high) = sum(cell.counted for cell in cells), posterior.compute_interval()
    pending_count = sum(cell.is_pending for cell in cells)
    if not pending_count:
        low, high = min(low, count), max(high, count)
    action_count = sum(len(review.actions) for review in reviews)
    totals: dict[str, Any] = {
        "area_mm2": round(sum(review.area_mm2 for review in reviews), 6),
        "excluded_mm2": sum_excluded_areas(review.excluded_mm2 for review in reviews),
        "count": count,
        "interval": (low, high) if action_count else model_count.interval,
    }
    # Decisions on candidates cannot clear a flag, which also concerns the figures not proposed.
    return ReviewedCount(
        **dict(model_count) | totals,
        estimate=posterior.compute_estimate(),
        action_count=action_count,
        accepted_count=statuses["accepted"],
        rejected_count=statuses["rejected"],
        added_count=statuses["added"],
        pending_count=pending_count,
    )


def _predict_widest_interval(
    reviews: Sequence[Review], count: int, probabilities: list[float]
) -> tuple[int, int]:
    """Saved reviews may come from different models."""
    arguments = count, np.array(probabilities), sum(review.area_mm2 for review in reviews)
    calibrations = {review.result.model: review.calibration for review in reviews}.values()
    intervals = [calibration.predict_interval(*arguments) for calibration in calibrations]
    return max(intervals, key=lambda interval: interval[1])


def validate_case(reviews: Sequence[Review]) -> None:
    if len({review.image_sha256 for review in reviews}) != len(reviews) or not reviews:
        raise ReviewError("A case needs one or more images, and none of them twice.")
    if len({review.result.scheme for review in reviews}) > 1:
        raise ReviewError("The images of a case must use one scoring scheme.")
