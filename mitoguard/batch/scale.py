"""Reconciles the scale that a user gives with the one that a file records."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mitoguard.errors import MissingScaleError, ScaleError

if TYPE_CHECKING:
    from mitoguard.counting.result import Count
    from mitoguard.slides.result import SlideResult

# Scanners of one nominal magnification, such as 0.243 and 0.253 for "0.25", differ by less.
SCALE_TOLERANCE = 0.05


@dataclass(frozen=True)
class ResolvedScale:
    mpp: float | None
    """The argument for a reader. None selects the file's scale."""
    conflict: str = ""

    def flag_count[CountT: Count](self, count: CountT) -> CountT:
        conflicts = [self.conflict]
        return count.model_copy(update={"scale_conflicts": conflicts}) if self.conflict else count

    def flag_hotspots(self, result: SlideResult) -> SlideResult:
        hotspots = list(map(self.flag_count, result.hotspots))
        update = {"hotspot": next(iter(hotspots), None), "other_hotspots": hotspots[1:]}
        return result.model_copy(update=update)


@dataclass(frozen=True)
class ScaleOptions:
    """`mpp` overrides a file's scale. `default_mpp` applies only if the file records none."""

    mpp: float | None = None
    default_mpp: float | None = None

    def __post_init__(self) -> None:
        if self.mpp is not None and self.default_mpp is not None:
            raise ScaleError(
                f"Give either --mpp ({self.mpp:g}), which overrides every file's scale, or "
                f"--default-mpp ({self.default_mpp:g}), which is for files without one."
            )

    def resolve(self, read_file_mpp: Callable[[], float]) -> ResolvedScale:
        if self.mpp is None and self.default_mpp is None:
            return ResolvedScale(None)
        try:
            file_mpp = read_file_mpp()
        except MissingScaleError:
            return ResolvedScale(self.default_mpp if self.mpp is None else self.mpp)
        except ScaleError as error:
            if self.mpp is None:
                raise
            file_mpp, file_statement = math.inf, str(error)
        else:
            file_statement = f"The file records {file_mpp:.4g}."
        if self.mpp is None or math.isclose(self.mpp, file_mpp, rel_tol=SCALE_TOLERANCE):
            return ResolvedScale(self.mpp)
        conflict = f"The given scale, {self.mpp:.4g} µm per pixel, contradicts the file's."
        return ResolvedScale(self.mpp, f"{conflict} {file_statement}")
