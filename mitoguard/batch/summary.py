"""summary.csv, which keeps the rows of other inputs that were run into the same directory."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mitoguard.batch.cache import CACHE_DIRECTORY_NAME
from mitoguard.batch.inputs import get_absolute_path
from mitoguard.batch.tables import Row, get_copy_path, write_table
from mitoguard.errors import CollectionError
from mitoguard.utils.csv_table import read_table
from mitoguard.utils.paths import write_files

SUMMARY_NAME = "summary.csv"
_RECORDS_NAME = "summary.json"


class SummaryRecord(NamedTuple):
    command: str
    """Empty for a row of release 0.1.0, which did not store it."""
    path: str
    row: Row


def resolve_output_directory(
    inputs: Sequence[str], output_directory: Path | None, suffix: str = "counts"
) -> Path | None:
    """Default to `DIRECTORY-suffix` if an input is a directory, and otherwise to None.

    If that holds the results of another directory, the names of parent directories are prefixed.
    """
    root = next((get_absolute_path(name) for name in inputs if Path(name).is_dir()), None)
    if output_directory or not root:
        return output_directory and output_directory.resolve()
    names = root.parts[1:] or ("root",)
    for part_count in range(1, len(names) + 1):
        directory = Path("-".join([*names[-part_count:], suffix])).resolve()
        paths = [Path(record.path) for record in _read_records(directory)]
        if any(path.is_relative_to(root) for path in paths) or not any(map(Path.exists, paths)):
            break
    return directory


def update_summary(
    directory: Path, inputs: Sequence[str], records: Sequence[SummaryRecord]
) -> None:
    """Replace the rows of `inputs` with `records`, which are all of one command."""
    roots, names = set(map(get_absolute_path, inputs)), {r.row["image"] for r in records}

    def is_replaced(record: SummaryRecord) -> bool:
        path = Path(record.path)
        was_moved = record.row["image"] in names and not path.exists()
        is_rerun = was_moved or not roots.isdisjoint([path, *path.parents])
        return is_rerun and record.command in ("", records[0].command)

    merged = [*(record for record in _read_records(directory) if not is_replaced(record)), *records]
    rows = [record.row for record in merged]
    columns = [*{key: None for row in rows for key in row if key != "error"}, "error"]
    records_path = directory / CACHE_DIRECTORY_NAME / _RECORDS_NAME
    write_files({records_path: json.dumps(merged).encode()}, overwrite=True)
    write_table(directory / SUMMARY_NAME, columns, rows)


def _read_records(directory: Path) -> list[SummaryRecord]:
    """Deleting summary.csv starts a new table."""
    if not (directory / SUMMARY_NAME).exists():
        return []
    with suppress(OSError, ValueError, TypeError):
        content = (directory / CACHE_DIRECTORY_NAME / _RECORDS_NAME).read_bytes()
        return [SummaryRecord(*fields) for fields in json.loads(content)]
    with suppress(CollectionError):
        return [
            SummaryRecord(
                "",
                str(get_absolute_path(row.get_text("image"))),
                {column: row.get_text(column, "") for column in row.fields},
            )
            for row in read_table(get_copy_path(directory / SUMMARY_NAME), ["image"])
        ]
    return []
