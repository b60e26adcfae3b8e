"""The training and test regions of each evaluation fold."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Protocol

from mitoguard.counting.model import Manifest
from mitoguard.datasets.collection import LabelledRegion, find_mitosis_sources
from mitoguard.errors import EvaluationError
from mitoguard.inference.manifest import BaseManifest

IN_DOMAIN, EXTERNAL, SCANNER, TUMOUR = "in-domain", "external", "scanner", "tumour"


@dataclass(frozen=True)
class Fold:
    """`paired_scans` are held-out tissue on another scanner, excluded from training and scores."""

    protocol: str
    name: str
    training: list[LabelledRegion]
    unlabelled_regions: list[LabelledRegion]
    held_out: list[LabelledRegion]
    paired_scans: list[LabelledRegion]
    excluded_domains: list[str] = field(default_factory=list)
    """In a group of folds, every scanner and tumour that their model is trained without."""


def make_folds(
    regions: Sequence[LabelledRegion], unlabelled_regions: Sequence[LabelledRegion]
) -> list[Fold]:
    """Return the collection's own split, then a fold for each scanner and each tumour.

    A case with any held-out region is excluded from that fold's training set. External regions,
    and datasets with no mitotic figure in training, are tested in the first fold only.
    """
    labelled = [r for r in regions if r.has_labels]
    test_sets = {(IN_DOMAIN, ""): [r for r in labelled if r.is_held_out]}
    sources = find_mitosis_sources([r for r in labelled if not r.is_held_out])
    for protocol in (SCANNER, TUMOUR):
        for region in labelled:
            if region.split != EXTERNAL and region.dataset in sources:
                test_sets.setdefault((protocol, getattr(region, protocol)), []).append(region)

    folds = []
    test_cases = {r.case for r in regions if r.is_held_out}
    for (protocol, name), held_out in test_sets.items():
        cases = {r.case for r in held_out}
        excluded_cases = cases | test_cases
        same_domain = {r for r in unlabelled_regions if name and getattr(r, protocol) == name}
        pairs = find_scanner_pairs([r for r in labelled if r.case in cases])
        paired = {region for pair in pairs for region in pair} - set(held_out)
        folds.append(
            Fold(
                protocol,
                name,
                training=[r for r in regions if r.case not in excluded_cases],
                unlabelled_regions=[
                    r
                    for r in unlabelled_regions
                    if r.case not in excluded_cases and r not in same_domain
                ],
                held_out=held_out,
                paired_scans=[r for r in labelled if r in paired],
            )
        )
    return [fold for fold in folds if fold.held_out]


def select_test_regions(
    regions: Sequence[LabelledRegion], manifest: Manifest
) -> list[LabelledRegion]:
    """Return the labelled test and external regions."""
    held_out = [region for region in regions if region.is_held_out and region.has_labels]
    require_no_leakage(held_out, manifest)
    return held_out


def require_no_leakage(regions: Iterable[LabelledRegion], manifest: BaseManifest) -> None:
    fitted = manifest.get_fitted_data()
    if leaked_cases := sorted({r.case for r in regions if fitted.contains(r.case, r.path)}):
        raise EvaluationError(
            "These cases, or copies of their images, calibrated or trained the model, so cannot "
            f"test it: {', '.join(leaked_cases)}."
        )


class _ScannedRegion(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def case(self) -> str: ...
    @property
    def scanner(self) -> str: ...
    @property
    def is_countable(self) -> bool: ...


def find_scanner_pairs[RegionT: _ScannedRegion](
    regions: Sequence[RegionT],
) -> list[tuple[RegionT, RegionT]]:
    """Pair a case's frames from two scanners whose names match after the first underscore."""
    by_tissue: dict[tuple[str, str], list[RegionT]] = defaultdict(list)
    for region in sorted(regions, key=lambda r: r.scanner):
        if region.is_countable and (frame_id := PurePosixPath(region.name).stem.partition("_")[2]):
            by_tissue[region.case, frame_id].append(region)
    return [
        (scans[0], scans[1])
        for scans in by_tissue.values()
        if len(scans) == 2 and scans[0].scanner != scans[1].scanner
    ]
