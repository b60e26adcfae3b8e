"""The table of each slide's centre, and optionally its case and label."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mitoguard.errors import FeatureError
from mitoguard.utils.csv_table import CsvRow, is_missing

MIN_SLIDES, MAX_SLIDES = 10, 10_000
MAX_CENTRES, MAX_CLASSES = 100, 100
PATIENT_COLUMNS = ("patient", "patient_id", "patient id", "subject", "subject_id", "case")
"""The first that a table has groups the folds, since a patient can have several cases."""

Strings = NDArray[np.str_]


@dataclass(frozen=True)
class SlideTable:
    names: Strings
    centres: Strings
    cases: Strings
    labels: Strings | None

    @classmethod
    def from_columns(
        cls,
        names: Iterable[object],
        centres: Iterable[object],
        cases: Iterable[object] | None = None,
        labels: Iterable[object] | None = None,
    ) -> Self:
        """Centres, cases and labels are compared case-insensitively."""
        slides = np.array([str(name) for name in names])
        groups = slides if cases is None else _normalise_spelling(cases)
        if len(groups) == len(slides):  # A slide without a case is a case of its own.
            groups = np.where([is_missing(g, is_identifier=True) for g in groups], slides, groups)
        return cls(
            slides,
            _normalise_spelling(centres),
            groups,
            None if labels is None else _normalise_spelling(labels),
        )

    @classmethod
    def from_rows(cls, rows: Sequence[CsvRow], label_column: str | None) -> Self:
        """Without `label_column`, a column named label is used unless it is empty."""
        column = (label_column or "label").lower()
        if label_column and rows and column not in rows[0].fields:
            raise FeatureError(f"The table has no column named {label_column}.")
        is_labelled = any(row.has_value(column) for row in rows)
        return cls.from_columns(
            [row.get_text("slide") for row in rows],
            [row.require_value("centre", is_identifier=True) for row in rows],
            [_get_patient(row) for row in rows],
            [row.require_value(column) for row in rows] if is_labelled else None,
        )

    def __post_init__(self) -> None:
        count = len(self.names)
        centres = np.unique(self.centres).tolist()
        if not MIN_SLIDES <= count <= MAX_SLIDES:
            raise FeatureError(
                f"The benchmark takes {MIN_SLIDES} to {MAX_SLIDES:,} slides, not {count:,}."
            )
        if any(c is not None and len(c) != count for c in (self.centres, self.cases, self.labels)):
            raise FeatureError(f"centre, case and label must each have {count:,} values.")
        for column, values in (("centre", self.centres), ("label", self.labels)):
            for name, value in zip(self.names, () if values is None else values, strict=False):
                if is_missing(value, is_identifier=column == "centre"):
                    raise FeatureError(f"The {column} of {name} is missing: it is '{value}'.")
        if duplicates := [name for name, n in Counter(self.names.tolist()).items() if n > 1]:
            raise FeatureError(f"These slides are listed twice: {abbreviate_list(duplicates)}.")
        if len(centres) == 1:
            raise FeatureError(
                f"Every slide is from one centre, {centres[0]}. Centre bias needs two or more."
            )
        if len(centres) > min(MAX_CENTRES, count // 2):
            raise FeatureError(
                f"{len(centres):,} centres are too many: at most {MAX_CENTRES}, and at most one "
                "for every two slides."
            )
        if self.labels is not None and len(np.unique(self.labels)) > MAX_CLASSES:
            raise FeatureError(f"The label column is over the limit of {MAX_CLASSES} classes.")

    def check_labels(self) -> str | None:
        """Return the reason why the labels cannot be used, or None."""
        if self.labels is None:
            return "There are no labels, so only the measures of centre bias are given."
        cases = {c: len(set(self.cases[self.labels == c])) for c in np.unique(self.labels).tolist()}
        if len(cases) == 1:
            return "Every slide has the same label, so only the measures of centre bias are given."
        if rare_classes := [name for name, count in cases.items() if count < 2]:
            names = abbreviate_list(rare_classes)
            return f"No accuracy is given, as these classes have one case only: {names}."
        return None

    def check_confounding(self) -> str | None:
        """Return the reason why leave-one-centre-out validation is impossible, or None."""
        assert self.labels is not None
        for label in np.unique(self.labels):
            if len(centres := set(self.centres[self.labels == label])) == 1:
                return (
                    f"The class {label} is confined to one centre, {centres.pop()}. It cannot be "
                    "learnt with that centre left out, and elsewhere the centre may give it away."
                )
        return None


def abbreviate_list(names: Sequence[str]) -> str:
    """
    >>> abbreviate_list("abcde")
    'a, b, c and 2 more'
    """
    return ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if len(names) > 3 else "")


def _get_patient(row: CsvRow) -> str:
    columns = (column for column in PATIENT_COLUMNS if row.has_value(column, is_identifier=True))
    return row.get_text(next(columns, "slide"))


def _normalise_spelling(values: Iterable[object]) -> Strings:
    texts = [str(value).strip() for value in values]
    spellings = {text.casefold(): text for text, _ in reversed(Counter(texts).most_common())}
    return np.array([spellings[text.casefold()] for text in texts])
