"""Calibration, ranking and agreement metrics. Each returns None where it is undefined."""

import numpy as np
from pydantic import BaseModel

from mitoguard.imaging.region import Floats, Mask
from mitoguard.utils.versioned_json import alias_fields

RELIABILITY_BINS = 10


class ReliabilityBin(BaseModel):
    model_config = alias_fields(positive_fraction="share_mitoses")

    count: int
    mean_probability: float
    positive_fraction: float


def compute_reliability_bins(probabilities: Floats, is_mitosis: Mask) -> list[ReliabilityBin]:
    """Return the non-empty bins of a reliability diagram with equal bin widths."""
    indices = np.minimum(probabilities * RELIABILITY_BINS, RELIABILITY_BINS - 1).astype(int)
    return [
        ReliabilityBin(
            count=int(np.sum(in_bin := indices == index)),
            mean_probability=probabilities[in_bin].mean(),
            positive_fraction=is_mitosis[in_bin].mean(),
        )
        for index in np.unique(indices)
    ]


def compute_calibration_error(probabilities: Floats, is_mitosis: Mask) -> float | None:
    """Return the expected calibration error (ECE)."""
    bins = compute_reliability_bins(probabilities, is_mitosis)
    weighted_error = sum(b.count * abs(b.mean_probability - b.positive_fraction) for b in bins)
    return weighted_error / len(probabilities) if bins else None


def compute_average_precision(
    probabilities: Floats, is_mitosis: Mask, mitosis_count: int
) -> float | None:
    """`mitosis_count` includes the labels without a candidate, which are false negatives."""
    ranked = is_mitosis[np.lexsort((is_mitosis, -probabilities))]
    precisions = ranked.cumsum() / np.arange(1, len(ranked) + 1)
    return float(precisions[ranked].sum() / mitosis_count) if mitosis_count else None


def compute_concordance(first: Floats, second: Floats) -> float | None:
    """Return Lin's concordance correlation coefficient (CCC).

    >>> compute_concordance(np.array([1.0, 2, 3]), np.array([2.0, 3, 4]))  # 4/3 over 4/3 + 1
    0.571428...
    """
    denominator = first.var() + second.var() + (first.mean() - second.mean()) ** 2
    covariance = np.mean((first - first.mean()) * (second - second.mean()))
    return float(2 * covariance / denominator) if denominator and len(first) > 1 else None


def compute_limits_of_agreement(errors: Floats) -> tuple[float, float] | None:
    """Return the Bland–Altman 95% limits of agreement."""
    if len(errors) < 2:
        return None
    half_width = 1.96 * errors.std(ddof=1)
    return float(errors.mean() - half_width), float(errors.mean() + half_width)


def compute_quadratic_kappa(confusion: Floats) -> float | None:
    """Return quadratic-weighted κ, or None for one reference category. Rows are the reference."""
    if np.count_nonzero(confusion.sum(axis=1)) < 2:
        return None
    weights = np.subtract(*np.indices(confusion.shape)) ** 2
    expected = np.outer(confusion.sum(axis=1), confusion.sum(axis=0)) / confusion.sum()
    return float(1 - (weights * confusion).sum() / (weights * expected).sum())
