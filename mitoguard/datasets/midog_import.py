"""Import MIDOG++ (Aubreville et al., Sci Data 2023, CC0) as a labelled collection."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.datasets.demo_regions import list_demo_regions
from mitoguard.datasets.download import download_file
from mitoguard.datasets.midog_files import (
    MidogLabels,
    download_labels,
    get_case_id,
    get_file_url,
    get_repository_url,
    validate_image_size,
)
from mitoguard.errors import DownloadError, ScaleError
from mitoguard.imaging.readers import read_mpp
from mitoguard.utils.csv_table import CsvRow, read_table
from mitoguard.utils.paths import delete_partial_files

LABELS_NAME = "MIDOGpp.json"
SPLIT_NAME = "datasets_xvalidation.csv"
INDEX_NAME = "Setup.ipynb"
UNLABELLED_NUMBERS = range(151, 201)  # These images are unlabelled, not free of mitoses.


def import_midog(
    directory: Path, *, fetch_images: bool, log: Callable[[str], None]
) -> list[LabelledRegion]:
    """Download the missing files. With `fetch_images=False`, import only the images present."""

    def fetch_file(name: str, url: str, validate: Callable[[Path], object]) -> Path:
        if not (directory / name).exists():
            log(f"Downloading {name}")
            download_file(url, directory / name, validate)
        return directory / name

    delete_partial_files(directory / "images")
    if not (directory / LABELS_NAME).exists():
        log(f"Downloading {LABELS_NAME}")
        download_labels(directory / LABELS_NAME, MidogLabels)
    labels = MidogLabels(directory / LABELS_NAME)
    rows_by_number = _read_split(
        fetch_file(SPLIT_NAME, get_repository_url(SPLIT_NAME), _read_split)
    )
    regions, file_ids = [], None
    for number, row in sorted(rows_by_number.items()):
        name = f"{number:03d}.tiff"
        if number in UNLABELLED_NUMBERS or name not in labels.sizes_px:
            continue
        paths = [path for path in (directory / name, directory / "images" / name) if path.exists()]
        if not paths and fetch_images:
            file_ids = file_ids or _read_index(
                fetch_file(INDEX_NAME, get_repository_url(INDEX_NAME), _read_index)
            )
            if name not in file_ids:
                raise DownloadError(f"{INDEX_NAME} has no file id for {name}.")
            validate = partial(validate_image_size, name=name, size_px=labels.sizes_px[name])
            paths = [fetch_file(f"images/{name}", get_file_url(file_ids[name]), validate)]
        if paths:
            regions.append(_build_region(directory, paths[0], row, labels))
    return regions


def _build_region(directory: Path, path: Path, row: CsvRow, labels: MidogLabels) -> LabelledRegion:
    try:
        mpp = read_mpp(path)
    except ScaleError as error:
        raise DownloadError(f"{path}: {error}") from error
    mitoses_px, imposters_px = labels.get_points_px(path.name)
    return LabelledRegion(
        path=path,
        name=path.relative_to(directory).as_posix(),
        mpp=mpp,
        case=get_case_id(path.stem),
        dataset="MIDOG++",
        tumour=row.get_text("tumour"),
        scanner=row.get_text("scanner").replace("Hamammatsu", "Hamamatsu"),
        split=row.get_choice("dataset", ("train", "test")),
        mitoses_px=mitoses_px,
        imposters_px=imposters_px,
    )


def _read_split(path: Path) -> dict[int, CsvRow]:
    rows = read_table(path, ["slide", "dataset", "tumour", "scanner"])
    return {int(row.get_number("slide")): row for row in rows}


def _read_index(path: Path) -> dict[str, int]:
    """Parse the notebook's lines that have one file id and one image name. No code is run."""
    try:
        cells = json.loads(path.read_bytes())["cells"]
        lines = [line for cell in cells for line in "".join(cell["source"]).splitlines()]
    except (ValueError, KeyError, TypeError) as error:
        raise DownloadError(f"{INDEX_NAME} is not a notebook.") from error
    matches = ((re.findall(r"\b\d{3}\.tiff", s), re.findall(r"\b\d{8}\b", s)) for s in lines)
    file_ids = {names[0]: int(ids[0]) for names, ids in matches if len(names) == len(ids) == 1}
    if any(file_ids.get(demo.name) != demo.file_id for demo in list_demo_regions()):
        raise DownloadError(
            f"{INDEX_NAME} does not list the files as expected. Download the images with that "
            f"notebook into {path.parent}, then import them with --no-download."
        )
    return file_ids
