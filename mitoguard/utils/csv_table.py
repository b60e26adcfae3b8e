"""Read and write tables in the dialects that spreadsheets use."""

import csv
import gzip
import io
import math
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import BadZipFile

from mitoguard.errors import CollectionError

if TYPE_CHECKING:
    import pandas as pd

type TableSource = Path | pd.DataFrame

MAX_TABLE_MB = 500
_SEPARATORS = ",;\t|"
_MAX_HEADER_LINE = 20
_COLUMN_ALIASES = {"center": "centre", "tumor": "tumour", "slide_id": "slide", "case_id": "case"}
# Each is read under the other name only if the table has no column of that name.
_FALLBACK_COLUMNS = {"patient": "case", "patient_id": "case", "filename": "image", "file": "image"}
_MISSING_VALUES = ("", "na", "n/a", "#n/a", "<na>", "nan", "null")
_MISSING_IDENTIFIERS = (*_MISSING_VALUES, "none", "unknown", "-", "?")
_TOTAL_PATTERN = re.compile(r"(?i)((grand |sub-?)?totals?|sum|mean|average)\s*(\(.*\)|:.*)?")
_THOUSANDS_PATTERN = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
_FORMULA_PATTERN = re.compile(r"['\s]*[=+@-]")


def is_missing(text: str, *, is_identifier: bool = False) -> bool:
    """Whether `text` is how R, pandas or a spreadsheet writes a missing value.

    "None" and "-" can name a class, but no centre or case.
    """
    return text.strip().lower() in (_MISSING_IDENTIFIERS if is_identifier else _MISSING_VALUES)


@dataclass(frozen=True)
class CsvRow:
    """One line's fields by lower-case column name. Errors name the file, line and column."""

    location: str
    fields: dict[str, str]
    decimal_mark: str | None
    """None if a point or comma in this file could also be a thousands separator."""
    headings: dict[str, str]
    """Each column's name as the file spells it."""

    def has_value(self, column: str, *, is_identifier: bool = False) -> bool:
        return not is_missing(self.fields.get(column, ""), is_identifier=is_identifier)

    def require_value(self, column: str, *, is_identifier: bool = False) -> str:
        text = self.get_text(column)
        if is_missing(text, is_identifier=is_identifier):
            raise self.make_error(
                f"{column} is {text!r}, which marks a missing value. Fill it in, or delete the row"
            )
        return text

    def get_text(self, column: str, default: str | None = None) -> str:
        value = self.fields.get(column) or default
        if value is None:
            raise self.make_error(f"{column} is empty")
        # Remove the apostrophe with which `encode_csv` escapes a formula.
        return value.removeprefix("'") if _FORMULA_PATTERN.match(value) else value

    def get_choice(self, column: str, choices: Sequence[str], default: str | None = None) -> str:
        value = self.get_text(column, default).lower()
        if value not in choices:
            raise self.make_error(f"{column} is {value!r}, and must be one of {', '.join(choices)}")
        return value

    def get_number(self, column: str) -> float:
        value = self.get_text(column)
        if not self.decimal_mark and _THOUSANDS_PATTERN.fullmatch(value):
            raise self.make_error(
                f"{column} is {value!r}, which could be a decimal or thousands. Save the file "
                "with no thousands separator, or with another number of decimals"
            )
        decimal_mark = self.decimal_mark or "."
        if re.fullmatch(rf"[-+]?\d*[{decimal_mark}]?\d+([eE][-+]?\d+)?", value):
            number = float(value.replace(",", "."))
            if math.isfinite(number):
                return number
        raise self.make_error(
            f"{column} is {value!r}, and must be a number with {decimal_mark!r} as its "
            "decimal mark, like the rest of the file, and no thousands separator"
        )

    def make_error(self, message: str) -> CollectionError:
        return CollectionError(f"{self.location}: {message}.")


def read_table(source: TableSource, required_columns: Sequence[str]) -> Iterator[CsvRow]:
    """Read a CSV file, an Excel workbook or a DataFrame, whose named index counts as columns."""
    if not isinstance(source, Path):
        has_index = any(name and name not in source.columns for name in source.index.names)
        text = source.to_csv(index=has_index)
        return parse_table(text.encode(), "The DataFrame", required_columns)
    path = source
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            content = file.read(MAX_TABLE_MB * 10**6 + 1)
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise CollectionError(f"{path} cannot be opened: {reason}.") from error
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        content = _convert_workbook(content, str(path), required_columns)
    return parse_table(content, str(path), required_columns)


def _convert_workbook(content: bytes, path: str, required_columns: Sequence[str]) -> bytes:
    """Return as CSV the first visible sheet that has `required_columns`."""
    from openpyxl import load_workbook

    try:
        workbook = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # Some writers record a size that omits rows.
            text = io.StringIO()
            csv.writer(text).writerows(map(_format_cell, row) for row in sheet.iter_rows())
            if _find_header(text.getvalue().splitlines(), required_columns):
                return text.getvalue().encode()
    except (BadZipFile, KeyError, ValueError, SyntaxError, OSError) as error:
        raise CollectionError(f"{path} is not an Excel workbook, or is damaged.") from error
    return b""


def _format_cell(cell: Any) -> object:
    """Keep the zeros that a format such as 000 displays, since they are part of an ID."""
    if isinstance(cell.value, int) and re.fullmatch("00+", cell.number_format):
        return str(cell.value).zfill(len(cell.number_format))
    return str(cell.value).removesuffix(" 00:00:00") if cell.value and cell.is_date else cell.value


def parse_table(content: bytes, path: str, required_columns: Sequence[str]) -> Iterator[CsvRow]:
    """Yield the non-empty rows below the first line that has all `required_columns`.

    A row of totals is skipped.
    """
    if len(content) > MAX_TABLE_MB * 1e6:
        raise CollectionError(f"{path} is over the limit of {MAX_TABLE_MB} MB.")
    try:
        lines = list(io.StringIO(content.decode("utf-8-sig"), newline=""))
        if not (found_header := _find_header(lines, required_columns)):
            columns = ", ".join(required_columns)
            raise CollectionError(f"{path} needs a header row with the columns {columns}.")
        header_index, separator, names = found_header
        reader = csv.reader(lines[header_index + 1 :], delimiter=separator, skipinitialspace=True)
        body = [
            (header_index + 1 + reader.line_num, [field.strip() for field in row]) for row in reader
        ]
    except (UnicodeDecodeError, csv.Error) as error:
        raise CollectionError(f'{path} is not CSV in UTF-8. Save it as "CSV UTF-8".') from error

    header = _normalise_header(names)
    if duplicates := [name for name, count in Counter(header).items() if name and count > 1]:
        raise CollectionError(f"{path} has two columns named {min(duplicates)}.")
    headings = dict(zip(header, names, strict=True))
    all_fields = (field for _, fields in body for field in fields)
    decimal_mark = "." if separator == "," else _detect_decimal_mark(all_fields)
    for line, fields in body:
        values = dict(zip(header, chain(fields, repeat("")), strict=False))
        row = CsvRow(f"{path}, line {line}", values, decimal_mark, headings)
        if not any(fields) or _is_total_row(row, required_columns):
            continue
        if any(fields[len(header) :]):
            raise row.make_error("there are more values than columns")
        yield row


def _is_total_row(row: CsvRow, required_columns: Sequence[str]) -> bool:
    """A word such as "Mean" in an optional column is data, if the required ones are filled."""
    values = [row.fields[column] for column in required_columns]
    first_column, first_value = next(((c, v) for c, v in row.fields.items() if v), ("", ""))
    if not all(values) or not first_column or first_column.startswith("unnamed:"):
        values.append(first_value)
    return any(map(_TOTAL_PATTERN.fullmatch, values))


def _detect_decimal_mark(fields: Iterable[str]) -> str | None:
    numbers = [field for field in fields if re.fullmatch(r"-?\d+([.,]\d+)?", field)]
    decimals = [number for number in numbers if not number.lstrip("-").isdigit()]
    if len(decimals) < len(numbers) and all(map(_THOUSANDS_PATTERN.fullmatch, decimals)):
        return None
    return "," if any("," in number for number in decimals) else "."


def encode_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Encode `rows`, escaping every string that a spreadsheet would evaluate as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [
            f"'{value}" if isinstance(value, str) and _FORMULA_PATTERN.match(value) else value
            for value in row
        ]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")


def _find_header(
    lines: Sequence[str], required_columns: Sequence[str]
) -> tuple[int, str, list[str]] | None:
    for header_index, line in enumerate(lines[:_MAX_HEADER_LINE]):
        for separator in _SEPARATORS:
            names = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            if set(required_columns) <= set(_normalise_header(names)):
                return header_index, separator, [name.strip() for name in names]
    return None


def normalise_column(name: str) -> str:
    """
    >>> normalise_column(" Case ID"), normalise_column("Tumor")
    ('case', 'tumour')
    """
    name = name.strip().lower()
    return _COLUMN_ALIASES.get(name.replace(" ", "_"), name)


def _normalise_header(names: Sequence[str]) -> list[str]:
    header = list(map(normalise_column, names))
    for index, name in enumerate(header):
        if (fallback := _FALLBACK_COLUMNS.get(name.replace(" ", "_"))) and fallback not in header:
            header[index] = fallback
    return header
