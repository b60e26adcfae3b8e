"""The datasets, scanners and tumours of a model's training cases."""

from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel

from mitoguard.counting.model import Manifest
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.evaluation.folds import SCANNER, TUMOUR
from mitoguard.utils.identifiers import normalise_case

SOURCE = "domain"  # `LabelledRegion.domain`: a dataset, a tumour and a scanner together.


class TrainingDomains(BaseModel):
    """A manifest lists only case IDs, so their metadata comes from the evaluated collections."""

    case_counts: dict[str, dict[str, int]]
    """The number of training cases, by attribute and then by its value."""
    case_count: int
    located_case_count: int
    """The training cases that are in the collections. The domains of the others are unknown."""

    @classmethod
    def from_regions(cls, manifest: Manifest, regions: Sequence[LabelledRegion]) -> Self:
        cases = set(map(normalise_case, manifest.training_cases))
        training = [region for region in regions if normalise_case(region.case) in cases]
        case_counts: dict[str, dict[str, int]] = {SCANNER: {}, TUMOUR: {}, SOURCE: {}}
        for attribute, counts in case_counts.items():
            for value, _ in sorted({(getattr(r, attribute), r.case) for r in training}):
                counts[value] = counts.get(value, 0) + 1
        located_count = len({normalise_case(region.case) for region in training})
        return cls(case_counts=case_counts, case_count=len(cases), located_case_count=located_count)

    def describe_exposure(self, attribute: str, value: str) -> str:
        """Say whether training had a case whose `attribute` is `value`."""
        if value == "unknown" or not self.located_case_count:
            return "Not known whether training saw it"
        if count := self.case_counts[attribute].get(value):
            return f"Seen in training: {count:,} other {'case' if count == 1 else 'cases'}"
        if self.located_case_count == self.case_count:
            return "Not seen in training"
        return (
            f"In none of the {self.located_case_count:,} training cases on record, "
            f"of {self.case_count:,}"
        )
