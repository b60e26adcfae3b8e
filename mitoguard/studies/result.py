"""A study's tables as DataFrames."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pandas as pd

from mitoguard.studies.tables import StudyTables, get_output_column
from mitoguard.utils.csv_table import TableSource

_INLINE_COLUMNS = [
    *("case", "count", "interval_low", "interval_high", "area_mm2", "category"),
    *("needs_review", "image_count", "failed_count"),
]


@dataclass(frozen=True, eq=False, repr=False)
class Study:
    """`cases` has a row for each case, and `images` one for each row of the manifest."""

    cases: pd.DataFrame
    images: pd.DataFrame
    directory: Path

    @classmethod
    def from_tables(cls, tables: StudyTables, directory: Path, manifest: TableSource) -> Self:
        frames = pd.DataFrame(tables.list_case_rows()), pd.DataFrame(tables.list_image_rows())
        for frame in () if isinstance(manifest, Path) else frames:
            _restore_types(frame, manifest)
        return cls(*frames, directory)

    def __repr__(self) -> str:
        return (
            f"Study(cases={len(self.cases)}, flagged={self.cases['needs_review'].sum()}, "
            f"images={len(self.images)}, failed={self.cases['failed_count'].sum()}, "
            f"directory={str(self.directory)!r})"
        )

    def _repr_html_(self) -> str:
        shown = self.cases[_INLINE_COLUMNS].astype({"category": "str"})
        return str(shown.to_html(max_rows=20, index=False, na_rep=""))


def _restore_types(frame: pd.DataFrame, manifest: pd.DataFrame) -> None:
    """The manifest was read as text. With its own types, the tables can be merged with it."""
    for heading, values in manifest.items():
        column = "case" if str(heading).lower() == "case" else get_output_column(str(heading))
        if column not in frame or column.startswith("manifest_"):
            continue
        values = values.dropna()
        originals = dict(zip(values.astype(str).str.strip(), values, strict=True))
        restored = frame[column].map(lambda v, known=originals: known.get(str(v), v))
        frame[column] = restored.infer_objects()
