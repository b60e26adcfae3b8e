"""Which regions train, and which cases each member holds out for calibration."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mitoguard.datasets.collection import LabelledRegion, find_mitosis_sources
from mitoguard.errors import TooFewCasesError


@dataclass(frozen=True)
class Split:
    """`held_out_cases` has one set of cases for each member."""

    labelled: list[LabelledRegion]
    unlabelled_regions: list[LabelledRegion]
    held_out_cases: list[frozenset[str]]

    @property
    def regions(self) -> list[LabelledRegion]:
        return self.labelled + self.unlabelled_regions


def split_regions(
    labelled: Sequence[LabelledRegion],
    unlabelled_regions: Sequence[LabelledRegion],
    *,
    member_count: int,
    reserved_cases: set[str],
) -> Split:
    """Drop test, external and reserved cases, and assign the others to the members' folds."""
    test_cases = {r.case for r in (*labelled, *unlabelled_regions) if r.is_held_out}
    excluded_cases = reserved_cases | test_cases
    training = [r for r in labelled if r.case not in excluded_cases]
    sources, frames = find_mitosis_sources(training), select_calibration_frames(training)
    fold_count = member_count if member_count > 1 else 3  # A single member still needs frames.
    frame_cases = {r.case for r in training if r.is_countable}
    crop_domains = _group_cases([r for r in training if r.case not in frame_cases], by_domain=True)
    strata = [
        _group_cases(frames, by_domain=len({r.domain for r in frames}) >= fold_count),
        _group_cases([r for r in training if r.is_countable and r.dataset not in sources]),
        crop_domains[1::2],  # Half of these are enough to show how far a domain's scores shift.
    ]
    folds = zip(*(_assign_folds(groups, fold_count) for groups in strata), strict=True)
    return Split(
        training,
        [r for r in unlabelled_regions if r.case not in excluded_cases],
        [frozenset().union(*fold) for fold in folds][:member_count],
    )


def select_calibration_frames(training: Sequence[LabelledRegion]) -> list[LabelledRegion]:
    """Return the countable frames of datasets with mitoses. Raise if they span under 2 cases."""
    sources = find_mitosis_sources(training)
    frames = [r for r in training if r.is_countable and r.dataset in sources]
    if (case_count := len({r.case for r in frames})) < 2:
        raise TooFewCasesError(
            "Training needs exhaustively labelled frames with mitoses from at least 2 training "
            f"cases, one to train on and one to calibrate on, and there are {case_count}."
        )
    return frames


def _group_cases(
    regions: Sequence[LabelledRegion], *, by_domain: bool = False
) -> list[Counter[str]]:
    """Return groups of cases that share a fold, with their image counts, largest first."""
    keys = {r.case: r.domain if by_domain else r.case for r in regions}
    groups: dict[str, Counter[str]] = {key: Counter() for key in sorted(set(keys.values()))}
    for region in regions:
        groups[keys[region.case]][region.case] += 1
    return sorted(groups.values(), key=Counter.total, reverse=True)


def _assign_folds(groups: Sequence[Counter[str]], fold_count: int) -> list[Counter[str]]:
    folds: list[Counter[str]] = [Counter() for _ in range(fold_count)]
    for group in groups:
        min(folds, key=Counter.total).update(group)
    return folds
