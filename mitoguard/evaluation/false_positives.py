"""Counts on tissue that is presumed free of mitoses."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Self

import numpy as np
from pydantic import BaseModel

from mitoguard.counting.scheme import DEFAULT_SCHEME
from mitoguard.evaluation.count_scores import CountPoint, ResultRow, pool_rows


class FalsePositiveScore(BaseModel):
    """One system on one dataset without labelled mitoses. Each case's frames are pooled."""

    protocol: str
    dataset: str
    system: str
    cases: list[CountPoint]

    @classmethod
    def from_rows(cls, protocol: str, dataset: str, system: str, rows: Sequence[ResultRow]) -> Self:
        by_case = defaultdict(list)
        for row in rows:
            by_case[f"{row.metadata.tumour} ({row.metadata.case})"].append(row)
        pools = [pool_rows(name, case_rows) for name, case_rows in by_case.items()]
        cases = [pool for pool in pools if pool.area_mm2]
        return cls(protocol=protocol, dataset=dataset, system=system, cases=cases)

    @property
    def area_mm2(self) -> float:
        return sum(case.area_mm2 for case in self.cases)

    @property
    def count_per_mm2(self) -> float:
        return sum(case.counted for case in self.cases) / self.area_mm2

    @property
    def scaled_counts(self) -> list[float]:
        """Each case's count, scaled to the default scheme's area."""
        return [case.counted * DEFAULT_SCHEME.area_mm2 / case.area_mm2 for case in self.cases]

    @property
    def median_scaled_count(self) -> float:
        return float(np.median(self.scaled_counts))
