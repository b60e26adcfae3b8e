"""Read the features of each encoder, and the slide table, from any supported format."""

import re
import zipfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike

from mitoguard.encoder_robustness.bags import MAX_FEATURE_COUNT, BagDirectory
from mitoguard.encoder_robustness.slide_table import PATIENT_COLUMNS, SlideTable, abbreviate_list
from mitoguard.errors import FeatureError
from mitoguard.imaging.region import Floats
from mitoguard.utils.csv_table import CsvRow, read_table

REQUIRED_COLUMNS = ("slide", "centre")
MAX_ARRAYS_MB = 2000
_INDEX_COLUMN_PATTERN = re.compile(r"unnamed: ?\d+(\.\d+)?|\.{3}\d+|level_\d+|index|idx|row|id|#")


class Bags(Protocol):
    """One (patches, features) array for each slide."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> Floats: ...


@dataclass(frozen=True)
class EncoderFeatures:
    name: str
    bags: Bags
    means: Floats
    notes: tuple[str, ...] = ()

    @classmethod
    def from_bags(
        cls, name: str, bags: Bags, table: SlideTable, notes: tuple[str, ...] = ()
    ) -> Self:
        if len(bags) != len(table.names):
            raise FeatureError(f"{name} has {len(bags):,} rows, for {len(table.names):,} slides.")
        with np.errstate(invalid="ignore"):
            means = [bags[index].mean(axis=0, dtype=float) for index in range(len(bags))]
        slide_means = list(zip(table.names.tolist(), means, strict=True))
        width = Counter(map(len, means)).most_common(1)[0][0]
        if mismatched := [
            f"{slide} ({len(mean)})" for slide, mean in slide_means if len(mean) != width
        ]:
            raise FeatureError(
                f"{name} has unequal widths: {width}, except for {abbreviate_list(mismatched)}."
            )
        if non_finite := [slide for slide, mean in slide_means if not np.isfinite(mean).all()]:
            raise FeatureError(
                f"{name} has NaN or infinite values, in {abbreviate_list(non_finite)}."
            )
        if not np.ptp(means, axis=0).any():
            raise FeatureError(f"{name} gives every slide the same features.")
        return cls(name, bags, np.array(means, np.float32), notes)

    @classmethod
    def from_vectors(
        cls, name: str, vectors: ArrayLike, table: SlideTable, notes: tuple[str, ...] = ()
    ) -> Self:
        rows = np.asarray(vectors)
        if (
            rows.ndim != 2
            or rows.dtype.kind not in "fiu"
            or not 2 <= rows.shape[1] <= MAX_FEATURE_COUNT
        ):
            raise FeatureError(
                f"{name} needs a row of 2 to {MAX_FEATURE_COUNT:,} numbers for each slide."
            )
        return cls.from_bags(name, list(rows.astype(np.float32)[:, None]), table, notes)


def read_encoders(
    features: Sequence[Path], slides: Path | None, label_column: str | None = None
) -> tuple[list[EncoderFeatures], SlideTable]:
    """Without `slides`, the first of `features` must also hold each slide's centre."""
    if slides or features[0].suffix.lower() == ".csv":
        rows = list(read_table(slides or features[0], REQUIRED_COLUMNS))
        table = SlideTable.from_rows(rows, label_column)
    else:
        table = _read_archive_table(features[0], label_column)
    encoders = []
    for path, name in zip(features, _get_encoder_names(features), strict=True):
        if path.is_dir():
            bags = BagDirectory(path, table.names.tolist())
            note = f"Not in the table, so left out: {abbreviate_list(bags.unlisted)}."
            notes = (note,) if bags.unlisted else ()
            encoders.append(EncoderFeatures.from_bags(name, bags, table, notes))
        elif path.suffix.lower() == ".csv":
            rows = list(read_table(path, ["slide"]))
            encoders.append(parse_feature_rows(name, rows, table, label_column))
        else:
            encoders += _parse_feature_arrays(name, _read_arrays(path), table, len(features) > 1)
    return encoders, table


def parse_feature_rows(
    name: str, rows: Sequence[CsvRow], table: SlideTable, label_column: str | None = None
) -> EncoderFeatures:
    """Treat every named column as a feature, except the slide table's and row numbers."""
    rows_by_slide = {row.get_text("slide"): row for row in rows}
    if len(rows_by_slide) < len(rows):
        raise FeatureError(f"{name} lists a slide twice.")
    if missing := [slide for slide in table.names.tolist() if slide not in rows_by_slide]:
        raise FeatureError(f"{name} has no features for these slides: {abbreviate_list(missing)}.")
    metadata_columns = {
        "",
        *REQUIRED_COLUMNS,
        *PATIENT_COLUMNS,
        "label",
        (label_column or "").lower(),
    }
    columns = [column for column in rows[0].fields if column not in metadata_columns]
    index_columns = _find_index_columns(rows, columns)
    columns = [column for column in columns if column not in index_columns]
    vectors = [
        [rows_by_slide[slide].get_number(c) for c in columns] for slide in table.names.tolist()
    ]
    headings = abbreviate_list([rows[0].headings[column] for column in index_columns])
    notes = (f"Left out as row numbers or IDs, not features: {headings}.",) if headings else ()
    return EncoderFeatures.from_vectors(name, vectors, table, notes)


def _find_index_columns(rows: Sequence[CsvRow], columns: Sequence[str]) -> list[str]:
    """Tables are often sorted by centre, so a row number would encode the centre.

    It is recognised by name, or as distinct integers that are consecutive or among real numbers.
    """
    integers = {
        column: {int(row.fields[column].partition(".")[0]) for row in rows}
        for column in columns
        if all(re.fullmatch(r"\d+(\.0+)?", row.fields[column]) for row in rows)
    }
    is_real_valued = 2 * len(integers) <= len(columns)
    return [
        column
        for column in columns
        if _INDEX_COLUMN_PATTERN.fullmatch(column)
        or (
            len(values := integers.get(column, set())) == len(rows)
            and (is_real_valued or max(values) - min(values) == len(rows) - 1)
        )
    ]


def _get_encoder_names(paths: Sequence[Path]) -> list[str]:
    names = [path.resolve().name if path.is_dir() else path.stem for path in paths]
    return names if len(set(names)) == len(names) else [str(path) for path in paths]


def _read_arrays(path: Path) -> dict[str, Any]:
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_ARRAYS_MB * 1e6:
                    raise FeatureError(f"{path} is over the limit of {MAX_ARRAYS_MB:,} MB.")
        arrays = np.load(path, mmap_mode="r", allow_pickle=False)
        return {"": arrays} if isinstance(arrays, np.ndarray) else dict(arrays)
    except OSError as error:
        raise FeatureError(f"{path} cannot be opened: {error.strerror}.") from error
    except (ValueError, EOFError, zipfile.BadZipFile) as error:
        raise FeatureError(
            f"{path} is not a directory, a CSV file, or a .npy or .npz without pickled objects."
        ) from error


def _read_archive_table(path: Path, label_column: str | None) -> SlideTable:
    arrays = {} if path.is_dir() else {k.lower(): v for k, v in _read_arrays(path).items()}
    if "centre" not in arrays:
        raise FeatureError(f"{path} has no array named centre. Pass a table with --slides.")
    if label_column and label_column.lower() not in arrays:
        raise FeatureError(f"{path} has no array named {label_column}.")
    centres, labels = arrays["centre"], arrays.get((label_column or "label").lower())
    default_names = (f"row {n}" for n in range(1, len(centres) + 1))
    cases = next((arrays[name] for name in PATIENT_COLUMNS if name in arrays), None)
    return SlideTable.from_columns(arrays.get("slide", default_names), centres, cases, labels)


def _parse_feature_arrays(
    name: str, arrays: dict[str, Any], table: SlideTable, is_one_of_several: bool
) -> list[EncoderFeatures]:
    """Rows are in the order of `table`, unless an array named slide specifies another."""
    order: Any = slice(None)
    if "slide" in arrays:
        indices = {str(slide): index for index, slide in enumerate(arrays["slide"])}
        if missing := [slide for slide in table.names.tolist() if slide not in indices]:
            raise FeatureError(
                f"{name} has no features for these slides: {abbreviate_list(missing)}."
            )
        order = [indices[slide] for slide in table.names.tolist()]
    matrices = {key: rows for key, rows in arrays.items() if rows.ndim == 2}
    if not matrices:
        raise FeatureError(f"{name} holds no array with a row for each slide.")
    return [
        EncoderFeatures.from_vectors(
            f"{name} {key}".strip() if is_one_of_several else key or name, rows[order], table
        )
        for key, rows in matrices.items()
    ]
