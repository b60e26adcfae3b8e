"""Group the folds, so that one retrained model serves several of them."""

from collections.abc import Sequence
from dataclasses import replace

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.errors import TooFewCasesError
from mitoguard.evaluation.folds import IN_DOMAIN, Fold
from mitoguard.training.split import select_calibration_frames


def group_folds(folds: Sequence[Fold], group_count: int) -> list[Fold]:
    """Give each group's folds one training set, which excludes all of their domains.

    A fold that would leave its group too few frames stays ungrouped. The in-domain fold needs no
    model of its own: each of its regions is tested by a group that does not exclude its domain.
    """
    groups: list[list[Fold]] = [[] for _ in range(group_count)]
    ungrouped = []
    domain_folds = [fold for fold in folds if fold.protocol != IN_DOMAIN]
    for fold in sorted(domain_folds, key=lambda fold: len(fold.training)):
        if (group := _select_group(groups, fold)) is None:
            ungrouped.append(fold)
        else:
            group.append(fold)
    if not any(groups):
        return list(folds)

    grouped = []
    pending = [region for fold in folds if fold.protocol == IN_DOMAIN for region in fold.held_out]
    for number, group in enumerate(filter(None, groups), start=1):
        control = Fold(
            IN_DOMAIN,
            str(number),
            training=_intersect_regions([fold.training for fold in group]),
            unlabelled_regions=_intersect_regions([fold.unlabelled_regions for fold in group]),
            held_out=[r for r in pending if not _is_excluded(r, group)],
            paired_scans=[],
            excluded_domains=sorted(fold.name for fold in group),
        )
        pending = [region for region in pending if _is_excluded(region, group)]
        grouped += [
            replace(
                fold,
                training=control.training,
                unlabelled_regions=control.unlabelled_regions,
                excluded_domains=control.excluded_domains,
            )
            for fold in group
        ]
        grouped += [control] if control.held_out else []
    return grouped + ungrouped


def _select_group(groups: Sequence[list[Fold]], fold: Fold) -> list[Fold] | None:
    """Return a group that already excludes `fold`, or else the one that keeps most regions."""
    options = []
    for group in groups:
        training_sets = [member.training for member in group]
        training = _intersect_regions([fold.training, *training_sets])
        try:
            select_calibration_frames(training)
        except TooFewCasesError:
            continue
        if group and len(training) == len(_intersect_regions(training_sets)):
            return group
        options.append((len(training), group))
    return max(options, key=lambda option: option[0])[1] if options else None


def _intersect_regions(region_lists: Sequence[list[LabelledRegion]]) -> list[LabelledRegion]:
    common = set(region_lists[0]).intersection(*region_lists[1:])
    return [region for region in region_lists[0] if region in common]


def _is_excluded(region: LabelledRegion, group: Sequence[Fold]) -> bool:
    return any(getattr(region, fold.protocol) == fold.name for fold in group)
