"""cases.csv and images.csv: their rows, and their update after a decision."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from mitoguard.batch.cache import CACHE_DIRECTORY_NAME
from mitoguard.batch.rows import build_count_row
from mitoguard.batch.tables import Row, require_unmodified_table, write_table
from mitoguard.counting.messages import describe_category
from mitoguard.review.counts import pool_model_counts, pool_reviewed_counts
from mitoguard.review.review import Review
from mitoguard.studies.fields import StudyField, read_case_fields
from mitoguard.studies.record import StudyImage, StudyRecord
from mitoguard.utils.paths import write_files

CASES_NAME, IMAGES_NAME = "cases.csv", "images.csv"
_ROWS_NAME = "study-rows.json"
_COUNT_COLUMNS = (
    *("count", "interval_low", "interval_high", "area_mm2", "density_per_mm2", "scheme"),
    *("category", "category_note", "needs_review", "review_reason"),
    *("model_count", "decision_count", "excluded_mm2"),
)
CASE_COLUMNS = ("case", *_COUNT_COLUMNS, "image_count", "failed_count", "error")
IMAGE_COLUMNS = (
    *("image", "case", *_COUNT_COLUMNS, "counted_as", "mpp", "mpp_source", "roi"),
    *("slide_count", "slide_area_mm2", "hotspot_x", "hotspot_y", "hotspot_width", "hotspot_height"),
    *("model", "sha256", "error"),
)


def get_output_column(heading: str) -> str:
    """Return the name that a manifest's own column has in the tables."""
    return f"manifest_{heading}" if heading.lower() in (*CASE_COLUMNS, *IMAGE_COLUMNS) else heading


@dataclass
class StudyTables:
    cases: dict[str, Row]
    images: dict[str, list[Row]]
    """By case."""

    @classmethod
    def build(cls, directory: Path, record: StudyRecord) -> Self:
        """Only one case's counts are in memory at a time."""
        tables = cls({}, {})
        for images in record.group_by_case().values():
            tables.update_case(images, read_case_fields(directory, images))
        return tables

    @classmethod
    def read(cls, directory: Path) -> Self:
        with suppress(OSError, ValueError, TypeError):
            return cls(**json.loads((directory / CACHE_DIRECTORY_NAME / _ROWS_NAME).read_bytes()))
        return cls.build(directory, StudyRecord.read(directory))

    def update_case(self, images: Sequence[StudyImage], fields: Sequence[StudyField | str]) -> None:
        self.cases[images[0].case] = _build_case_row(images, fields)
        self.images[images[0].case] = list(map(_build_image_row, images, fields, strict=True))

    def list_case_rows(self) -> list[Row]:
        return list(self.cases.values())

    def list_image_rows(self) -> list[Row]:
        return [row for rows in self.images.values() for row in rows]

    def write(self, directory: Path, *, overwrite: bool) -> None:
        """Without `overwrite`, a table that was edited elsewhere raises `OutputError`."""
        rows_path = directory / CACHE_DIRECTORY_NAME / _ROWS_NAME
        write_files({rows_path: json.dumps(vars(self)).encode()}, overwrite=True)
        for name, rows in (
            (CASES_NAME, self.list_case_rows()),
            (IMAGES_NAME, self.list_image_rows()),
        ):
            if not overwrite:
                require_unmodified_table(directory / name)
            write_table(directory / name, list(rows[0]), rows)


def _pool_reviews(reviews: Sequence[Review]) -> Row:
    """Pool as the app does: one interval for all the cells, and not a sum of intervals."""
    if not reviews:
        return {"needs_review": True}
    reviewed = pool_reviewed_counts(reviews) if any(review.actions for review in reviews) else None
    count = reviewed or pool_model_counts(reviews)
    return build_count_row(count) | {
        "category_note": None if count.category else describe_category(count),
        "model_count": sum(review.result.count for review in reviews),
        "decision_count": reviewed.decision_count if reviewed else 0,
    }


def _select_columns(values: Row, columns: Sequence[str], own_values: Mapping[str, object]) -> Row:
    row = {column: None if values.get(column) == "" else values.get(column) for column in columns}
    return row | {get_output_column(heading): value for heading, value in own_values.items()}


def _build_case_row(images: Sequence[StudyImage], fields: Sequence[StudyField | str]) -> Row:
    errors = [f"{i.image}: {f}" for i, f in zip(images, fields, strict=True) if isinstance(f, str)]
    values = _pool_reviews([field.review for field in fields if isinstance(field, StudyField)])
    values |= {"case": images[0].case, "image_count": len(images), "failed_count": len(errors)}
    if errors:
        reason = f"{len(errors)} of {len(images)} images failed, so the count is incomplete."
        values["review_reason"] = f"{reason} {values.get('review_reason', '')}".strip()
        values |= {"needs_review": True, "error": " ".join(errors)}
    own_values = {
        heading: _merge_values([image.columns[heading] for image in images])
        for heading in images[0].columns
    }
    return _select_columns(values, CASE_COLUMNS, own_values)


def _merge_values(values: Sequence[object]) -> object:
    distinct = list(dict.fromkeys(value for value in values if value is not None))
    return "; ".join(map(str, distinct)) if len(distinct) > 1 else next(iter(distinct), None)


def _build_image_row(image: StudyImage, field: StudyField | str) -> Row:
    values: Row = image.model_dump(include={"image", "case", "roi", "sha256"})
    if isinstance(field, str):
        values |= {"needs_review": True, "review_reason": "The image failed.", "error": field}
        return _select_columns(values, IMAGE_COLUMNS, image.columns)
    values |= _pool_reviews([field.review]) | {"counted_as": "slide" if field.slide else "region"}
    values |= field.review.result.model_dump(include={"mpp", "mpp_source", "model"})
    if slide := field.slide:
        values |= {"mpp": slide.mpp, "slide_count": slide.count, "slide_area_mm2": slide.area_mm2}
        values |= {f"hotspot_{name}": value for name, value in slide.hotspot}
    return _select_columns(values, IMAGE_COLUMNS, image.columns)
