"""Cross-validation splits that keep each case in one fold."""

from collections.abc import Iterable
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray


def assign_case_folds(
    cases: Iterable[str], strata: Iterable[object], fold_count: int
) -> NDArray[np.intp]:
    """Return each item's fold, grouped by case and stratified.

    >>> assign_case_folds("aabcd", [0, 0, 0, 1, 1], 2).tolist()
    [1, 1, 0, 1, 0]
    """
    pairs = list(zip(cases, map(str, strata), strict=True))
    strata_by_case = dict(sorted(pairs))
    # Sorted by hash, so that folds depend on neither the row order nor a pattern in the names.
    order = sorted(strata_by_case, key=lambda c: (strata_by_case[c], sha256(c.encode()).digest()))
    folds_by_case = {case: index % fold_count for index, case in enumerate(order)}
    return np.array([folds_by_case[case] for case, _ in pairs], np.intp)
