"""Benchmarks the guided review with a reviewer who is simulated from the reference labels."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Literal, Self

import numpy as np
from pydantic import BaseModel

from mitoguard.counting.calibration import Calibration
from mitoguard.counting.error_model import compute_logit
from mitoguard.counting.result import MIN_REVIEW_PROBABILITY
from mitoguard.counting.scheme import DEFAULT_SCHEME
from mitoguard.evaluation.provenance import EvaluationOutput
from mitoguard.evaluation.records import TUNED_SYSTEM, EvaluationRecord, RegionOutcome
from mitoguard.evaluation.summary import BUNDLE
from mitoguard.imaging.region import Floats, Mask
from mitoguard.review.posterior import Evidence, Posterior

GUIDED_REVIEW_NAME = "guided-review.json.gz"
MAX_DECISIONS, REPORTED_DECISIONS, TRIAL_COUNT = 40, 20, 10
REVIEWER_ERROR_RATES = (0.0, 0.1)
WHOLE_SLIDES, SAMPLED_FIELDS = "Whole slides", f"Random fields of {DEFAULT_SCHEME.area_mm2:g} mm²"

type Order = Literal["guided", "gallery"]
ORDERS: tuple[Order, ...] = ("guided", "gallery")


@dataclass(frozen=True)
class LabelledCase:
    probabilities: Floats
    is_mitosis: Mask
    true_count: int
    """Includes the labelled mitoses that have no candidate."""
    area_mm2: float

    @classmethod
    def from_frames(cls, frames: Sequence[RegionOutcome], rng: np.random.Generator) -> Self:
        positives = [p for frame in frames for p in frame.positive_probabilities]
        negatives = [p for frame in frames for p in frame.negative_probabilities]
        # Shuffled, so that the label never breaks a tie between equal probabilities.
        order = rng.permutation(len(positives) + len(negatives))
        return cls(
            np.array(positives + negatives, float)[order],
            order < len(positives),
            sum(frame.statistics.labelled for frame in frames),
            sum(frame.statistics.area_mm2 for frame in frames),
        )


class ReviewCurve(BaseModel):
    """Means over trials. Each list has a value for 0 to MAX_DECISIONS decisions."""

    cases: str
    order: Order
    reviewer_error_rate: float
    trial_count: int
    estimate_errors: list[float]
    """Like `count_errors` and `widths`, a fraction of the true count."""
    count_errors: list[float]
    widths: list[float]
    coverages: list[float]
    settled_count: int
    """Trials in which the interval and the count came to lie in one category."""
    settled_coverage: float | None
    settled_category_accuracy: float | None
    median_decisions_to_settle: float | None


class GuidedReviewStudy(EvaluationOutput):
    slide_count: int
    curves: list[ReviewCurve]

    def build_table(self) -> list[dict[str, object]]:
        at = REPORTED_DECISIONS
        return [
            {
                "cases": curve.cases,
                "order": curve.order,
                "reviewer error": curve.reviewer_error_rate,
                "model's error": curve.count_errors[0],
                f"estimate's error at {at}": curve.estimate_errors[at],
                f"count's error at {at}": curve.count_errors[at],
                f"width at {at}": curve.widths[at],
                f"coverage at {at}": curve.coverages[at],
                f"settled by {MAX_DECISIONS}": f"{curve.settled_count} of {curve.trial_count}",
                "median decisions": curve.median_decisions_to_settle,
                "coverage when settled": curve.settled_coverage,
                "category correct when settled": curve.settled_category_accuracy,
            }
            for curve in self.curves
        ]


def run_guided_review_benchmark(
    output_directory: Path, trial_count: int = TRIAL_COUNT
) -> GuidedReviewStudy | None:
    """Read the bundle's records in `output_directory`, and write the study beside them.

    Return None if no slide with labelled mitoses has enough frames for a category.
    """
    paths = sorted(output_directory.glob(f"records/{BUNDLE}-*"))
    records = [r for r in map(EvaluationRecord.read, paths) if TUNED_SYSTEM in r.systems]
    slides = _list_slides(records[0]) if records else []
    if not slides:
        (output_directory / GUIDED_REVIEW_NAME).unlink(missing_ok=True)
        return None
    calibration, rng = records[0].systems[TUNED_SYSTEM].calibration, np.random.default_rng(0)
    assert calibration  # Only an imported detector has none.
    trials = slides * trial_count
    cases = {
        WHOLE_SLIDES: [LabelledCase.from_frames(frames, rng) for frames in trials],
        SAMPLED_FIELDS: [LabelledCase.from_frames(_sample(frames, rng), rng) for frames in trials],
    }
    curves = [
        measure_review(name, cases[name], calibration, order, error_rate)
        for name, order, error_rate in product(cases, ORDERS, REVIEWER_ERROR_RATES)
    ]
    study = GuidedReviewStudy(
        provenance=records[0].provenance, slide_count=len(slides), curves=curves
    )
    study.write(output_directory / GUIDED_REVIEW_NAME)
    return study


def _list_slides(record: EvaluationRecord) -> list[list[RegionOutcome]]:
    slides = defaultdict(list)
    for region, outcome in zip(record.regions, record.systems[TUNED_SYSTEM].outcomes, strict=True):
        if region.is_countable:
            slides[region.dataset, region.case, region.scanner].append(outcome)
    return [
        frames
        for frames in slides.values()
        if sum(frame.statistics.area_mm2 for frame in frames) >= DEFAULT_SCHEME.min_area_mm2
        and any(frame.statistics.labelled for frame in frames)
    ]


def _sample(frames: Sequence[RegionOutcome], rng: np.random.Generator) -> list[RegionOutcome]:
    shuffled = [frames[index] for index in rng.permutation(len(frames))]
    areas_mm2 = np.cumsum([frame.statistics.area_mm2 for frame in shuffled])
    return shuffled[: np.searchsorted(areas_mm2, DEFAULT_SCHEME.area_mm2) + 1]


def simulate_review(
    case: LabelledCase, calibration: Calibration, order: Order, is_accepted: Mask
) -> list[tuple[int, int, int, int]]:
    """Return (count, estimate, low, high) after each of 0 to MAX_DECISIONS decisions."""
    is_counted = case.probabilities >= calibration.threshold
    distances = abs(compute_logit(case.probabilities) - compute_logit(calibration.threshold))
    is_reviewable = is_counted | (case.probabilities >= MIN_REVIEW_PROBABILITY)
    gallery = (int(index) for index in np.argsort(distances) if is_reviewable[index])
    decisions, steps = np.zeros(len(is_counted)), []
    evidence = Evidence(case.probabilities, decisions, int(is_counted.sum()), 0, case.area_mm2)
    for _ in range(MAX_DECISIONS + 1):
        posterior = Posterior(calibration, evidence)
        count = int(np.where(decisions, decisions > 0, is_counted).sum())
        steps.append((count, posterior.compute_estimate(), *posterior.compute_interval()))
        index = posterior.select_candidate() if order == "guided" else next(gallery, None)
        if index is None:
            break
        decisions[index] = 1 if is_accepted[index] else -1
    return steps + steps[-1:] * (MAX_DECISIONS + 1 - len(steps))


def measure_review(
    name: str,
    cases: Sequence[LabelledCase],
    calibration: Calibration,
    order: Order,
    error_rate: float,
) -> ReviewCurve:
    rng = np.random.default_rng(0)  # Both orders get the same reviewer errors.
    answers = [case.is_mitosis ^ (rng.random(len(case.is_mitosis)) < error_rate) for case in cases]
    steps = np.array(
        [simulate_review(c, calibration, order, a) for c, a in zip(cases, answers, strict=True)]
    )
    counts, estimates, lows, highs = steps.transpose(2, 0, 1)
    true_counts = np.array([[case.true_count] for case in cases])
    is_covered = (lows <= true_counts) & (true_counts <= highs)
    settled = []
    for case, case_steps, covered in zip(cases, steps, is_covered, strict=True):
        cut_offs = DEFAULT_SCHEME.get_cut_off_counts(case.area_mm2)
        categories = np.digitize(case_steps, cut_offs)
        for step in np.flatnonzero(np.ptp(categories, axis=1) == 0)[:1]:
            is_correct = categories[step, 0] == np.digitize(case.true_count, cut_offs)
            settled.append((step, covered[step], is_correct))

    def average_fraction(values: Floats) -> list[float]:
        return list((abs(values) / np.maximum(true_counts, 1)).mean(axis=0).round(4))

    means = np.mean(settled, axis=0).round(4) if settled else [None] * 3
    return ReviewCurve(
        cases=name,
        order=order,
        reviewer_error_rate=error_rate,
        trial_count=len(cases),
        estimate_errors=average_fraction(estimates - true_counts),
        count_errors=average_fraction(counts - true_counts),
        widths=average_fraction(highs - lows),
        coverages=list(is_covered.mean(axis=0).round(4)),
        settled_count=len(settled),
        settled_coverage=means[1],
        settled_category_accuracy=means[2],
        median_decisions_to_settle=np.median(settled, axis=0)[0] if settled else None,
    )
