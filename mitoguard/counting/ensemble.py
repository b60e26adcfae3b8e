"""An ensemble of classifiers, with early exit for candidates far from the threshold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from mitoguard.counting.classification import TTA_VIEWS, Classifier
from mitoguard.counting.neighbourhood import NO_CORRECTION, NeighbourhoodCorrection
from mitoguard.imaging.region import Floats, Region
from mitoguard.utils.progress import ProgressCallback, ignore_progress, split_progress


@dataclass(frozen=True)
class Ensemble:
    """TTA views are indexed across the members: view `i` runs on member `i % len(members)`."""

    members: Sequence[Classifier]

    @property
    def view_count(self) -> int:
        return len(self.members) * len(TTA_VIEWS)

    @property
    def exit_points(self) -> list[int]:
        """The view counts at which early exit is possible: each first view, and two rounds."""
        return [*range(1, len(self.members) + 1), 2 * len(self.members)]

    def predict_views(
        self,
        region: Region,
        xy_um: Floats,
        view_indices: range,
        progress: ProgressCallback = ignore_progress,
    ) -> Floats:
        """Return the logits, with a row for each candidate and a column for each view."""
        logits = np.zeros((len(xy_um), len(view_indices)))
        member_count = len(self.members)
        step_count = min(member_count, len(view_indices))
        for column in range(step_count):
            indices = view_indices[column::member_count]
            member = self.members[indices[0] % member_count]
            # Each member starts on another view, so that one round already averages several.
            views = [TTA_VIEWS[sum(divmod(i, member_count)) % len(TTA_VIEWS)] for i in indices]
            logits[:, column::member_count] = member.predict_views(
                region, xy_um, views, split_progress(progress, column, step_count)
            )
        return logits

    def predict_with_early_exit(
        self,
        region: Region,
        xy_um: Floats,
        *,
        threshold_logit: float,
        early_exit_margins: Mapping[int, float],
        correction: NeighbourhoodCorrection = NO_CORRECTION,
        progress: ProgressCallback = ignore_progress,
    ) -> Floats:
        """Return each candidate's corrected mean logit. Empty margins disable early exit."""
        means, offsets = np.zeros((2, len(xy_um)))
        pending = np.arange(len(xy_um))
        view_counts = sorted({0, 1, *early_exit_margins, self.view_count})
        for stage, (start, stop) in enumerate(pairwise(view_counts)):
            stage_progress = split_progress(progress, stage, len(view_counts) - 1)
            logits = self.predict_views(region, xy_um[pending], range(start, stop), stage_progress)
            means[pending] = (means[pending] * start + logits.sum(axis=1)) / stop
            if stage == 0:
                offsets[:] = correction.compute_offsets(xy_um, means, region.mpp)
            distances = np.abs(means[pending] + offsets[pending] - threshold_logit)
            pending = pending[distances < early_exit_margins.get(stop, np.inf)]
        return np.asarray(means + offsets)
