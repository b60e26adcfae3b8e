"""Reads a study's manifest: a table with a row for each image."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mitoguard.batch.inputs import get_absolute_path
from mitoguard.counting.scheme import Scheme, get_scheme
from mitoguard.errors import CollectionError, SchemeError, StudyError
from mitoguard.utils.csv_table import CsvRow, TableSource, read_table
from mitoguard.utils.identifiers import normalise_case

MAX_IMAGES = 100_000
_KINDS = ("region", "slide")
_KNOWN_COLUMNS = ("image", "case", "mpp", "roi", "roi_class", "scheme", "count_as")
# Such a column would otherwise be copied through, and its setting ignored in silence.
_MISNAMED_MPP_PATTERN = re.compile(r"mpp\W.*|pixel[ _]size.*|(µm|um|microns?)[ _]?(/|per).?p.*")

type ColumnValue = int | float | str | None


@dataclass(frozen=True)
class ManifestRow:
    image: str
    path: Path
    case: str
    scheme: Scheme
    mpp: float | None
    roi: str | None
    roi_path: Path | None
    roi_class: str | None
    kind: str | None
    """One of _KINDS, or None if the file decides."""
    columns: dict[str, ColumnValue]
    """The user's own columns, by their headings."""


def read_manifest_rows(source: TableSource, default_scheme: Scheme) -> list[ManifestRow]:
    """Paths are relative to the manifest's directory, or else to the working directory."""
    rows = list(read_table(source, ["image", "case"]))
    if not 0 < len(rows) <= MAX_IMAGES:
        raise StudyError(f"The manifest lists {len(rows):,} images, not 1 to {MAX_IMAGES:,}.")
    directory = source.parent if isinstance(source, Path) else Path()
    spellings: dict[str, str] = {}
    names = [row.require_value("case") for row in rows]
    cases = [spellings.setdefault(normalise_case(name), name) for name in names]
    schemes, own_columns = _read_schemes(rows, cases), _read_own_columns(rows)
    manifest_rows, keys = [], set()
    for index, (row, case) in enumerate(zip(rows, cases, strict=True)):
        image, roi = row.get_text("image"), _get_optional_text(row, "roi")
        path = _find_file(image, directory)
        if (case, path) in keys:
            raise row.make_error(f"{image} is listed twice for the case {case}")
        keys.add((case, path))
        manifest_rows.append(
            ManifestRow(
                image=image,
                path=path,
                case=case,
                scheme=schemes.get(case, default_scheme),
                mpp=row.get_number("mpp") if row.has_value("mpp") else None,
                roi=roi,
                roi_path=_find_file(roi, directory) if roi else None,
                roi_class=_get_optional_text(row, "roi_class") if roi else None,
                kind=row.get_choice("count_as", _KINDS) if row.has_value("count_as") else None,
                columns={heading: values[index] for heading, values in own_columns.items()},
            )
        )
    return manifest_rows


def _get_optional_text(row: CsvRow, column: str) -> str | None:
    return row.get_text(column) if row.has_value(column) else None


def _find_file(name: str, directory: Path) -> Path:
    path = Path(name.replace("\\", "/"))
    with suppress(OSError, RuntimeError, ValueError):  # The image's row reports an invalid name.
        path = path.expanduser()
        if not (directory / path).exists() and path.exists():
            return get_absolute_path(path)
    return get_absolute_path(directory / path)


def _read_schemes(rows: Sequence[CsvRow], cases: Sequence[str]) -> dict[str, Scheme]:
    """A scheme on any row of a case applies to the whole case."""
    schemes: dict[str, Scheme] = {}
    for row, case in zip(rows, cases, strict=True):
        if name := _get_optional_text(row, "scheme"):
            try:
                scheme = get_scheme(name)
            except SchemeError as error:
                raise SchemeError(f"{row.location}: {error}") from error
            if schemes.setdefault(case, scheme) != scheme:
                raise row.make_error(f"scheme is {name!r}, but the case {case} already has another")
    return schemes


def _read_own_columns(rows: Sequence[CsvRow]) -> dict[str, list[ColumnValue]]:
    columns = {}
    for column, heading in rows[0].headings.items():
        if "mpp" not in rows[0].headings and _MISNAMED_MPP_PATTERN.fullmatch(column):
            raise StudyError(
                f"The manifest's column {heading!r} must be named mpp, in µm per pixel."
            )
        if column and column not in _KNOWN_COLUMNS and not column.startswith("unnamed:"):
            columns[heading] = _read_column(rows, column)
    return columns


def _read_column(rows: Sequence[CsvRow], column: str) -> list[ColumnValue]:
    """A column is numeric only if every value is a number without a leading zero or a plus."""
    with suppress(CollectionError):
        if not any(re.match(r"0\d|\+|\d{16}", row.fields[column]) for row in rows):
            numbers = [row.get_number(column) if row.has_value(column) else None for row in rows]
            if all(number.is_integer() for number in numbers if number):
                return [None if number is None else int(number) for number in numbers]
            return list(numbers)
    return [row.get_text(column, "") or None for row in rows]
