"""Bootstrap confidence intervals for ratios."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel

from mitoguard.imaging.region import Floats

BOOTSTRAP_SAMPLES = 2000


class Estimate(BaseModel):
    """A value with its 95% bootstrap interval."""

    value: float
    low: float
    high: float

    @classmethod
    def from_samples(cls, samples: Floats) -> Self | None:
        """`samples` is the output of `bootstrap_ratio`, or the difference of two outputs."""
        if np.isnan(samples[0]):
            return None
        low, high = np.nanpercentile(samples[1:], [2.5, 97.5])
        return cls(value=samples[0], low=low, high=high)

    def __str__(self) -> str:
        return f"{self.value:.3f} [{self.low:.2f}, {self.high:.2f}]"


def bootstrap_ratio(numerators: Floats, denominators: Floats, seed: int = 0) -> Floats:
    """Return Σ numerators / Σ denominators: first as observed, then for each resample of regions.

    Resamples depend only on `seed` and the number of regions, so two systems' samples are paired.
    """
    rng = np.random.default_rng(seed)
    count = len(numerators)
    resamples = [np.arange(count)]
    resamples += [rng.integers(count, size=count) for _ in range(BOOTSTRAP_SAMPLES)]
    sums = np.array([(numerators[i].sum(), denominators[i].sum()) for i in resamples], float)
    return np.asarray(sums[:, 0] / np.where(sums[:, 1] > 0, sums[:, 1], np.nan))


def sum_by_group(rows: Floats, groups: Sequence[str]) -> Floats:
    """Return one row for each group. Resampling those is a cluster bootstrap.

    >>> sum_by_group(np.array([[1.0], [2], [4]]), ["b", "a", "b"]).tolist()
    [[2.0], [5.0]]
    """
    names, indices = np.unique(groups, return_inverse=True)
    sums = np.zeros((len(names), rows.shape[1]))
    np.add.at(sums, indices, rows)
    return sums


def bootstrap_mean_ratio(terms: ArrayLike) -> Floats:
    """Bootstrap a ratio's macro average. `terms` has the shape (regions, classes, 2)."""
    ratios = np.array([bootstrap_ratio(*class_terms.T) for class_terms in np.swapaxes(terms, 0, 1)])
    return np.asarray(np.ma.masked_invalid(ratios).mean(axis=0).filled(np.nan))
