"""The result types of a count. `mitoguard count --json` prints their JSON."""

from collections.abc import Iterable, Mapping
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, computed_field

from mitoguard.counting.roi import Roi
from mitoguard.counting.scheme import DEFAULT_SCHEME, Scheme
from mitoguard.imaging.quality.assessment import ArtefactKind, InputFault
from mitoguard.imaging.quality.outlines import Artefact
from mitoguard.imaging.region import Floats, MppSource

MIN_REVIEW_PROBABILITY = 0.05
MAX_EXCLUDED_FRACTION = 0.1


class Cell(BaseModel):
    """A candidate, in the pixels of the user's image."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    x: float
    y: float
    probability: float = Field(ge=0, le=1)
    counted: bool

    @property
    def is_reviewable(self) -> bool:
        """Whether the review gallery lists the cell."""
        return self.counted or self.probability >= MIN_REVIEW_PROBABILITY


class CountTotals(BaseModel):
    """The number of mitoses on an area of tissue, background excluded."""

    model_config = ConfigDict(frozen=True)

    area_mm2: float
    count: int
    interval: tuple[int, int]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def density_per_mm2(self) -> float | None:
        return round(self.count / self.area_mm2, 3) if self.area_mm2 else None


class AssessedTotals(CountTotals):
    """Totals with the findings of the image-quality checks."""

    excluded_mm2: dict[ArtefactKind, float] = {}
    """The area of each kind of artefact. It is not part of `area_mm2`."""
    input_faults: list[InputFault] = []
    """Faults of the whole image, which invalidate its count."""

    @property
    def excluded_tissue_mm2(self) -> dict[ArtefactKind, float]:
        return {kind: area for kind, area in self.excluded_mm2.items() if kind != "ink_on_glass"}

    @property
    def excluded_fraction(self) -> float:
        """The fraction of all tissue that is under an artefact."""
        excluded_mm2 = sum(self.excluded_tissue_mm2.values())
        return excluded_mm2 / (excluded_mm2 + self.area_mm2) if excluded_mm2 else 0.0

    @property
    def is_largely_excluded(self) -> bool:
        return self.excluded_fraction > MAX_EXCLUDED_FRACTION


def sum_excluded_areas(parts: Iterable[Mapping[ArtefactKind, float]]) -> dict[ArtefactKind, float]:
    totals: dict[ArtefactKind, float] = {}
    for areas_mm2 in parts:
        for kind, area_mm2 in areas_mm2.items():
            totals[kind] = totals.get(kind, 0) + area_mm2
    return {kind: round(total, 6) for kind, total in totals.items() if total}


class Count(AssessedTotals):
    """Totals with their category under a scheme."""

    scheme: Scheme = Field(default=DEFAULT_SCHEME, repr=False)
    unfamiliar: list[str] = []
    """Descriptions of the image statistics that are outside the calibration range."""
    scale_conflicts: list[str] = Field(default=[], exclude_if=lambda conflicts: not conflicts)
    """How a given scale contradicts the one that the file records."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def category(self) -> str | None:
        return None if self.input_faults else self.scheme.get_category(self.count, self.area_mm2)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def needs_review(self) -> bool:
        is_suspect = bool(self.unfamiliar or self.input_faults) or self.is_largely_excluded
        return is_suspect or bool(self.scale_conflicts) or self.crosses_cut_off

    @property
    def crosses_cut_off(self) -> bool:
        return self.scheme.crosses_cut_off(self.interval, self.area_mm2)


class ImageCells(BaseModel):
    """The classified candidates of a region or a slide, with the image's metadata."""

    format_version: Literal[1] = 1
    image: str
    model: str
    mpp: float = Field(gt=0)
    mpp_source: MppSource
    width_px: int = Field(gt=0)
    height_px: int = Field(gt=0)
    cells: list[Cell] = Field(repr=False)
    artefacts: list[Artefact] = Field(default=[], repr=False)
    roi: Roi | None = Field(default=None, repr=False)
    """The cells, the areas and the count are those inside it."""

    @property
    def counted_px(self) -> Floats:
        """The counted cells' positions, most probable first, shaped (count, 2)."""
        return np.array([(c.x, c.y) for c in self.cells if c.counted], float).reshape(-1, 2)


class Result(ImageCells, Count):
    """The model's count of one region."""
