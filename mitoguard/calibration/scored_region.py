"""A labelled region with its candidates' logits, which is what calibration is fitted on."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from mitoguard.counting.neighbourhood import NeighbourhoodCorrection
from mitoguard.counting.pipeline import Detections, suppress_duplicates
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.imaging.region import Floats, Mask
from mitoguard.imaging.statistics import ImageStatistics
from mitoguard.metrics.matching import match_ranked_predictions


@dataclass(frozen=True)
class ScoredRegion:
    """`logits` and `is_mitosis` have one entry for each figure. `area_mm2` is of tissue."""

    labelled: LabelledRegion
    logits: Floats
    is_mitosis: Mask
    image_statistics: ImageStatistics
    area_mm2: float

    @classmethod
    def from_detections(
        cls, labelled: LabelledRegion, detections: Detections, logits: Floats
    ) -> Self:
        kept = suppress_duplicates(detections.xy_um, logits)
        is_mitosis = match_ranked_predictions(
            labelled.mitoses_px, detections.xy_um[kept] / labelled.mpp, labelled.mpp
        )
        statistics, area_mm2 = detections.image_statistics, detections.tissue.area_mm2
        return cls(labelled, logits[kept], is_mitosis, statistics, area_mm2)


@dataclass(frozen=True)
class RawPrediction:
    """Each candidate's logit on the first TTA view and on average, before any correction."""

    labelled: LabelledRegion
    detections: Detections
    first_logits: Floats
    logits: Floats

    def correct_logits(self, correction: NeighbourhoodCorrection) -> Floats:
        xy_um, mpp = self.detections.xy_um, self.detections.mpp
        return self.logits + correction.compute_offsets(xy_um, self.first_logits, mpp)


def group_regions(
    regions: Sequence[ScoredRegion], key: Callable[[LabelledRegion], object]
) -> list[list[ScoredRegion]]:
    groups = defaultdict(list)
    for region in regions:
        groups[key(region.labelled)].append(region)
    return list(groups.values())
