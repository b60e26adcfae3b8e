"""A labelled collection: a directory of images with regions.csv and cells.csv."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from operator import attrgetter
from pathlib import Path

import numpy as np

from mitoguard.errors import CollectionError, MitoGuardError
from mitoguard.imaging.readers import read_region
from mitoguard.imaging.region import Floats, Region
from mitoguard.utils.csv_table import CsvRow, encode_csv, read_table
from mitoguard.utils.identifiers import normalise_case
from mitoguard.utils.paths import write_files

LABELS = ("mitosis", "imposter", "other")
HELD_OUT_SPLITS = ("test", "external")
_SPLITS = ("train", "val", *HELD_OUT_SPLITS)
_EDGE_TOLERANCE_UM = 10.0  # A cell on the image's edge may be labelled just outside it.
_TRUE_VALUES, _FALSE_VALUES = ("true", "yes", "1"), ("false", "no", "0")
_METADATA_COLUMNS = ("mpp", "case", "dataset", "tumour", "scanner", "kind", "split", "exhaustive")


def make_points(pairs: object = ()) -> Floats:
    return np.array(pairs, float).reshape(-1, 2)


@dataclass(frozen=True, eq=False)
class LabelledRegion:
    """An image and its reference labels, which are (n, 2) arrays of pixel coordinates.

    `kind` is "frame" for an area of tissue, or "crop" for a single cell. `exhaustive` means that
    every mitotic figure in the image is labelled.
    """

    path: Path
    name: str
    mpp: float
    case: str
    dataset: str
    tumour: str = "unknown"
    scanner: str = "unknown"
    kind: str = "frame"
    split: str = "train"
    exhaustive: bool = True
    note: str = ""
    mitoses_px: Floats = field(default_factory=make_points)
    imposters_px: Floats = field(default_factory=make_points)
    others_px: Floats = field(default_factory=make_points)
    columns: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Its row of regions.csv, by lower-case column name."""

    @property
    def domain(self) -> str:
        """Images of one domain share a source, a tumour type and a scanner."""
        return f"{self.dataset}, {self.tumour}, {self.scanner}"

    @property
    def is_countable(self) -> bool:
        """Whether false positives, and so precision and counts, can be measured here."""
        return self.kind == "frame" and self.exhaustive

    @property
    def has_labels(self) -> bool:
        return self.exhaustive or len(self.mitoses_px) + len(self.imposters_px) > 0

    @property
    def is_held_out(self) -> bool:
        return self.split in HELD_OUT_SPLITS

    def get_points_px(self, label: str) -> Floats:
        return (self.mitoses_px, self.imposters_px, self.others_px)[LABELS.index(label)]

    def read_region(self) -> Region:
        try:
            region = read_region(self.path, mpp=self.mpp, name=self.name)
        except MitoGuardError as error:
            raise CollectionError(f"{self.path}: {error}") from error
        points = np.concatenate([self.mitoses_px, self.imposters_px, self.others_px])
        self.require_inside(points, region, "label")
        return region

    def require_inside(self, points: Floats, region: Region, noun: str) -> None:
        half_px = np.array([region.width_px, region.height_px]) / 2
        max_offset_px = half_px + _EDGE_TOLERANCE_UM / self.mpp
        outside = points[(abs(points - half_px) > max_offset_px).any(axis=1)]
        if len(outside):
            raise CollectionError(
                f"{self.path}: the {noun} at x={outside[0, 0]:g}, y={outside[0, 1]:g} lies outside "
                f"the image's {region.width_px} by {region.height_px} pixels."
            )


def read_collection(directory: Path, *, labelled: bool = True) -> list[LabelledRegion]:
    """Read the regions of `directory`. With `labelled=False`, cells.csv is not read."""
    rows: dict[str, CsvRow] = {}
    for row in read_table(directory / "regions.csv", ["image", "mpp"]):
        if rows.setdefault(_get_image_name(row), row) is not row:
            raise row.make_error(f"{_get_image_name(row)} is listed twice")
    if not rows:
        raise CollectionError(f"{directory / 'regions.csv'} lists no image.")

    cells = read_cells(directory / "cells.csv", rows, LABELS) if labelled else defaultdict(list)
    directory_name = directory.resolve().name
    regions = [
        LabelledRegion(
            path=directory / name,
            name=name,
            mpp=row.get_number("mpp"),
            case=row.get_text("case", name),
            dataset=row.get_text("dataset", directory_name),
            tumour=row.get_text("tumour", "unknown"),
            scanner=row.get_text("scanner", "unknown"),
            kind=row.get_choice("kind", ("frame", "crop"), "frame"),
            split=row.get_choice("split", _SPLITS, "train"),
            exhaustive=labelled
            and row.get_choice("exhaustive", _TRUE_VALUES + _FALSE_VALUES, "true") in _TRUE_VALUES,
            note=row.get_text("note", ""),
            mitoses_px=make_points(cells[name, "mitosis"]),
            imposters_px=make_points(cells[name, "imposter"]),
            others_px=make_points(cells[name, "other"]),
            columns=row.fields,
        )
        for name, row in rows.items()
    ]
    return unify_case_spelling(regions)


def unify_case_spelling(regions: Sequence[LabelledRegion]) -> list[LabelledRegion]:
    """Give each case its first spelling, so that splits and folds treat it as one."""
    spellings: dict[str, str] = {}
    return [
        replace(region, case=spellings.setdefault(normalise_case(region.case), region.case))
        for region in regions
    ]


def read_cells(
    path: Path, images: Container[str], labels: Sequence[str]
) -> dict[tuple[str, str], list[tuple[float, float]]]:
    """Return the (x, y) positions for each (image name, label)."""
    cells = defaultdict(list)
    for row in read_table(path, ["image", "x", "y", "label"]):
        if (name := _get_image_name(row)) not in images:
            raise row.make_error(f"{name} is not in regions.csv")
        label = row.get_choice("label", labels)
        cells[name, label].append((row.get_number("x"), row.get_number("y")))
    return cells


def read_collections(directories: Sequence[Path]) -> list[LabelledRegion]:
    return unify_case_spelling([r for d in directories for r in read_collection(d.resolve())])


def read_unlabelled_regions(directories: Sequence[Path]) -> list[LabelledRegion]:
    return [
        region for directory in directories for region in read_collection(directory, labelled=False)
    ]


def write_collection(
    regions: Sequence[LabelledRegion], directory: Path, *, overwrite: bool
) -> None:
    """Write regions.csv and cells.csv. The images must already be in `directory`."""
    if not regions:
        raise CollectionError(f"No labelled image was found in {directory}.")
    cells = [
        (region.name, x, y, label)
        for region in regions
        for label in LABELS
        for x, y in region.get_points_px(label).tolist()
    ]
    metadata = [(r.name, *(getattr(r, column) for column in _METADATA_COLUMNS)) for r in regions]
    tables = {
        directory / "cells.csv": encode_csv([("image", "x", "y", "label"), *cells]),
        directory / "regions.csv": encode_csv([("image", *_METADATA_COLUMNS), *metadata]),
    }
    write_files(tables, overwrite=overwrite)


def find_mitosis_sources(regions: Sequence[LabelledRegion]) -> set[str]:
    """Return the datasets that have a labelled mitosis. The others are presumed free of them."""
    return {region.dataset for region in regions if len(region.mitoses_px)}


def subsample_crops(regions: Sequence[LabelledRegion], per_domain: int) -> list[LabelledRegion]:
    """Return all frames, and at most `per_domain` evenly spaced crops of each domain."""
    crops = defaultdict(list)
    for region in regions:
        if region.kind == "crop":
            crops[region.domain].append(region)
    sampled_crops = {crop for group in crops.values() for crop in sample_evenly(group, per_domain)}
    return [region for region in regions if region.kind == "frame" or region in sampled_crops]


def sample_evenly[ItemT](items: Sequence[ItemT], max_count: int) -> list[ItemT]:
    count = min(max_count, len(items))
    return [items[index * len(items) // count] for index in range(count)]


def hash_labels(regions: Sequence[LabelledRegion]) -> str:
    """Hash the labels and the metadata. Pixels are excluded, since hashing them is too slow."""
    digest = sha256()
    get_metadata = attrgetter("name", "case", "domain", "kind", "split", "exhaustive", "mpp")
    for region in regions:
        digest.update(repr(get_metadata(region)).encode())
        for points_px in (region.mitoses_px, region.imposters_px, region.others_px):
            digest.update(points_px.tobytes() + b"|")
    return digest.hexdigest()[:16]


def _get_image_name(row: CsvRow) -> str:
    return row.get_text("image").replace("\\", "/")
