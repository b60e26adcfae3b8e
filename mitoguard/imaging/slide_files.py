"""The files that make up a slide. The CLI imports this at startup, so it uses no slow library."""

import os
import struct
from collections.abc import Container, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from mitoguard.errors import ImageError
from mitoguard.imaging.dicom import read_series_uid
from mitoguard.utils.paths import get_file_signature

SLIDE_EXTENSIONS = (
    "svs",
    "tif",
    "tiff",
    "ndpi",
    "mrxs",
    "scn",
    "vms",
    "vmu",
    "bif",
    "svslide",
    "czi",
    "dcm",
)
INDEX_EXTENSIONS = ("mrxs", "vms", "vmu")
"""The formats whose pixels are in other files."""

type SlideSignature = tuple[tuple[str, int, int], ...]


def list_slides(directory: Path) -> list[Path]:
    """Return one path for each slide under `directory`, sorted, and without hidden files."""
    return merge_dicom_series(
        path
        for path in sorted(directory.rglob("*"))
        if not any(part.startswith(".") for part in path.relative_to(directory).parts)
        and path.is_file()
        and matches_extensions(path, SLIDE_EXTENSIONS)
    )


def matches_extensions(path: Path, extensions: Container[str]) -> bool:
    """A DICOM file matches "dcm" without that extension too."""
    has_extension = path.suffix.lower()[1:] in extensions
    return has_extension or ("dcm" in extensions and _get_series(path) is not None)


def merge_dicom_series(paths: Iterable[Path]) -> list[Path]:
    """Replace the paths of each DICOM series with the largest of them, at the first's index."""
    groups: dict[object, list[Path]] = {}
    for path in paths:
        series_uid = _get_series(path)
        groups.setdefault((path.parent, series_uid) if series_uid else path, []).append(path)
    return [
        max(group, key=lambda path: path.stat().st_size) if len(set(group)) > 1 else group[0]
        for group in groups.values()
    ]


def resolve_slide_path(path: Path) -> Path:
    """Return `path`, or a file of the DICOM series if `path` is the directory of one."""
    if not path.is_dir():
        return path
    series_paths = merge_dicom_series(filter(_get_series, sorted(path.iterdir())))
    if len(series_paths) != 1:
        raise ImageError(
            f"The file cannot be opened: it is a directory with {len(series_paths)} DICOM series."
        )
    return series_paths[0]


def list_slide_files(path: Path) -> list[Path]:
    """Return every file that the slide at `path` is read from."""
    path = resolve_slide_path(path)
    if series_uid := _get_series(path):
        return [file for file in sorted(path.parent.iterdir()) if _get_series(file) == series_uid]
    companions: Iterable[Path] = ()
    if path.suffix.lower() == ".mrxs":
        companions = path.with_suffix("").glob("*")
    elif path.suffix.lower() in (".vms", ".vmu"):  # An INI file, whose values name the others.
        values = (line.partition(b"=")[2].strip() for line in path.read_bytes().splitlines())
        names = set(map(os.fsdecode, values))
        companions = (file for file in path.parent.iterdir() if file.name in names)
    return [path, *sorted(companions)]


def get_slide_signature(path: Path) -> SlideSignature:
    """Return a cache key that changes when any file of the slide is changed, added or deleted."""
    return tuple(map(get_file_signature, list_slide_files(path)))


def _get_series(path: Path) -> bytes | None:
    """Return the SeriesInstanceUID of a DICOM file. Archives name these by number or by UID."""
    suffix = path.suffix.lower()[1:]
    if path.name.startswith(".") or not (suffix in ("", "dcm", "dicom") or suffix.isdigit()):
        return None
    with suppress(OSError, struct.error):
        return _read_series_uid(*get_file_signature(path)) if path.is_file() else None
    return None


@lru_cache(maxsize=2**16)
def _read_series_uid(path: str, _size_bytes: int, _modified_ns: int) -> bytes | None:
    with Path(path).open("rb") as file:
        return read_series_uid(file)
