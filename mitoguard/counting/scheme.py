"""Scoring schemes, which map a count on a large enough area to a category."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, TypeAdapter, model_validator

from mitoguard.errors import SchemeError
from mitoguard.utils.paths import ASSETS_DIRECTORY

# A region drawn to the scheme's size loses some area to fat, ducts and tears.
MIN_AREA_FRACTION = 0.8
MIN_AREA_MM2, MAX_AREA_MM2, MAX_CUT_OFFS = 0.1, 100.0, 9


class Scheme(BaseModel):
    """Categories of mitoses in `area_mm2`. Each cut-off is the lowest count of the next one."""

    model_config = ConfigDict(frozen=True)

    title: str
    area_mm2: float = Field(ge=MIN_AREA_MM2, le=MAX_AREA_MM2)
    categories: tuple[str, ...]
    cut_offs: tuple[PositiveInt, ...] = Field(max_length=MAX_CUT_OFFS)
    """Empty, like `categories`, if the scheme reports a rate alone."""
    source: str
    is_rounded: bool = Field(default=True, exclude_if=bool)
    """False if the cut-offs are densities, which a scaled count must reach without rounding."""

    @model_validator(mode="after")
    def _validate_cut_offs(self) -> Self:
        rising = all(low < high for low, high in pairwise(self.cut_offs))
        if not rising or len(self.categories) != len(self.cut_offs) + bool(self.cut_offs):
            raise ValueError("cut-offs must rise, with one category more than there are cut-offs")
        return self

    @classmethod
    def own(cls, cut_offs: str | Sequence[int], area_mm2: float) -> Self:
        """
        >>> Scheme.own("3, 4, 10", 2.37).categories
        ('0 to 2', '3', '4 to 9', '10 or more')
        """
        try:
            tokens = cut_offs.replace(",", " ").split() if isinstance(cut_offs, str) else cut_offs
            lower_bounds = tuple(int(str(token)) for token in tokens)
            names = [
                f"{a} to {b - 1}" if b > a + 1 else str(a) for a, b in pairwise((0, *lower_bounds))
            ]
            return cls(
                title="Your own",
                area_mm2=area_mm2,
                categories=(*names, f"{lower_bounds[-1]} or more"),
                cut_offs=lower_bounds,
                source="Given by the user.",
            )
        except (ValueError, IndexError) as error:
            raise SchemeError(
                f"Give up to {MAX_CUT_OFFS} rising whole numbers as cut-offs, such as 8, 15 (each "
                f"the lowest count of a category), and an area of {MIN_AREA_MM2:g} to "
                f"{MAX_AREA_MM2:g} mm². Got cut_offs={cut_offs!r}, area_mm2={area_mm2!r}."
            ) from error

    @property
    def min_area_mm2(self) -> float:
        return MIN_AREA_FRACTION * self.area_mm2

    def get_category(self, count: int, area_mm2: float) -> str | None:
        """Return the category of `count` scaled to the scheme's area, or None below the minimum.

        >>> DEFAULT_SCHEME.get_category(8, 2.0), DEFAULT_SCHEME.get_category(8, 4.0)
        ('intermediate', 'low')
        >>> DEFAULT_SCHEME.get_category(0, 0.14) is None
        True
        """
        if area_mm2 < self.min_area_mm2 or not self.categories:
            return None
        return self.categories[self.get_category_index(count, area_mm2)]

    def get_category_index(self, count: int, area_mm2: float) -> int:
        return bisect_right(self.cut_offs, self.scale_count(count, area_mm2))

    def scale_count(self, count: int, area_mm2: float) -> int:
        return int(round(count * self.area_mm2 / area_mm2, 9) + self.is_rounded / 2)

    def get_cut_off_counts(self, area_mm2: float) -> list[int]:
        """Return the lowest count on `area_mm2` of each category after the first.

        >>> DEFAULT_SCHEME.get_cut_off_counts(4.0)
        [15, 29]
        """
        bounds = (cut_off - self.is_rounded / 2 for cut_off in self.cut_offs)
        return [ceil(round(bound * area_mm2 / self.area_mm2, 9)) for bound in bounds]

    def format_description(self) -> str:
        """
        >>> DEFAULT_SCHEME.format_description()
        'Mitoses per 2 mm²: low from 0, intermediate from 8, high from 15.'
        """
        if not self.categories:
            return f"Mitoses per {self.area_mm2:g} mm², without categories."
        lower_bounds = zip(self.categories, (0, *self.cut_offs), strict=True)
        bands = ", ".join(f"{name} from {bound}" for name, bound in lower_bounds)
        return f"Mitoses per {self.area_mm2:g} mm²: {bands}."

    def crosses_cut_off(self, interval: tuple[int, int], area_mm2: float) -> bool:
        low, high = interval
        return self.get_category(low, area_mm2) != self.get_category(high, area_mm2)


SCHEMES = TypeAdapter(dict[str, Scheme]).validate_json(
    (ASSETS_DIRECTORY / "schemes.json").read_bytes()
)
DEFAULT_SCHEME = SCHEMES["default"]


def get_scheme(name: str | Scheme) -> Scheme:
    if isinstance(name, Scheme):
        return name
    if name.lower() not in SCHEMES:
        raise SchemeError(f"There is no scheme {name!r}. Choose from {', '.join(SCHEMES)}.")
    return SCHEMES[name.lower()]
