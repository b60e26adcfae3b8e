"""Writes a batch's CSV tables, and detects edits that were made to them outside MitoGuard."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from mitoguard.batch.cache import CACHE_DIRECTORY_NAME
from mitoguard.errors import OutputError
from mitoguard.utils.csv_table import encode_csv
from mitoguard.utils.paths import write_files

type Row = dict[str, object]


def get_copy_path(path: Path) -> Path:
    """Return the path of the table as it was last written."""
    return path.parent / CACHE_DIRECTORY_NAME / path.name


def require_unmodified_table(path: Path) -> None:
    copy_path = get_copy_path(path)
    if path.exists() and not (copy_path.exists() and copy_path.read_bytes() == path.read_bytes()):
        raise OutputError(f"{path} was modified outside MitoGuard. Move it, or use --overwrite.")


def write_table(path: Path, columns: Sequence[str], rows: Sequence[Mapping[str, object]]) -> None:
    content = encode_csv([columns, *([row.get(column) for column in columns] for row in rows)])
    write_files({path: content, get_copy_path(path): content}, overwrite=True)
