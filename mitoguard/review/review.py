"""One image's result and review actions. Its JSON is the saved review format."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PureWindowsPath
from typing import Any, Literal, Self

import numpy as np
import shapely
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from shapely.geometry.base import BaseGeometry

from mitoguard.counting.calibration import Calibration
from mitoguard.counting.error_model import compute_logit
from mitoguard.counting.result import Result, sum_excluded_areas
from mitoguard.counting.scheme import Scheme
from mitoguard.errors import ReviewError
from mitoguard.imaging.quality.assessment import ArtefactKind
from mitoguard.review.actions import Action, Addition, Decision, Outline
from mitoguard.review.area import (
    build_counted_shape,
    build_polygon,
    compute_overlap_px2,
    compute_tissue_fraction,
    decode_mask,
)
from mitoguard.review.posterior import Evidence, Posterior
from mitoguard.utils.versioned_json import parse_versioned_json

REVIEW_SUFFIX = ".review.json"
MAX_REVIEW_MB, MAX_ACTIONS = 50, 20_000
SNAP_RADIUS_UM = 5.0  # An addition within this radius of a cell accepts that cell.

_ACTION_ADAPTER: TypeAdapter[Action] = TypeAdapter(Action)
_DECISION_SIGNS = {"accept": 1, "reject": -1, None: 0}


def validate_fields[T: BaseModel](schema: type[T], fields: object) -> T:
    """Validate, with an error that names the first invalid field and does not quote the file."""
    try:
        return schema.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from error


@dataclass(frozen=True)
class ReviewedCell:
    """A cell after all actions are applied. An added cell has no probability."""

    index: int
    x: float
    y: float
    probability: float | None
    model_counted: bool
    is_reviewable: bool
    decision: Literal["accept", "reject"] | None
    is_inside: bool

    @property
    def counted(self) -> bool:
        return self.is_inside and (
            self.decision == "accept" if self.decision else self.model_counted
        )

    @property
    def is_pending(self) -> bool:
        return self.is_inside and self.is_reviewable and not self.decision

    @property
    def status(self) -> str:
        if not self.is_inside:
            return "outside the area"
        accepted = "added" if self.probability is None else "accepted"
        return {"accept": accepted, "reject": "rejected", None: "not reviewed"}[self.decision]


class Review(BaseModel):
    """Includes its calibration, so that it reopens unchanged under any later model."""

    format_version: Literal[1, 2] = 2
    image_sha256: str = Field(pattern="^[0-9a-f]{64}$")
    result: Result
    calibration: Calibration
    tissue_png: str = Field(min_length=4)
    actions: list[Action] = []

    @classmethod
    def from_json(cls, content: bytes) -> Self:
        if len(content) > MAX_REVIEW_MB * 1e6:
            raise ReviewError(f"The file is over the limit of {MAX_REVIEW_MB} MB for a review.")
        message = "This is not a saved MitoGuard review, or it is damaged: {error}."
        with parse_versioned_json(content, cls, "This review", ReviewError, message) as fields:
            review = validate_fields(cls, fields)
            review._validate_stored()
        return review

    def to_json(self) -> bytes:
        result = self.result.model_copy(update={"image": self.image_name})
        return self.model_copy(update={"result": result}).model_dump_json().encode()

    def _validate_stored(self) -> None:
        result = self.result
        stored_keys = self.model_fields_set | result.model_fields_set
        if missing := {"actions", "scheme", "unfamiliar"} - stored_keys:
            raise ValueError(f"it lacks the key {', '.join(sorted(missing))}")
        image_mm2 = result.width_px * result.height_px * (result.mpp / 1000) ** 2
        if not 0 <= result.area_mm2 <= 1.05 * image_mm2 < math.inf:
            raise ValueError(f"area_mm2 is {result.area_mm2}, on an image of {image_mm2:.3g} mm²")
        if result.count != len(result.counted_px):
            raise ValueError(
                f"count is {result.count}, but {len(result.counted_px)} cells are counted"
            )
        if not 0 <= result.interval[0] <= result.count <= result.interval[1]:
            raise ValueError(f"interval {result.interval} does not contain count {result.count}")
        cell_count = len(result.cells)
        for action in self.actions:
            cell_count += isinstance(action, Addition)
            if isinstance(action, Decision) and action.cell >= cell_count:
                raise ValueError(f"an action refers to cell {action.cell} of {cell_count}")
        decode_mask(self.tissue_png)

    def accept(self, cell: int) -> None:
        self.apply_action({"kind": "accept", "cell": cell})

    def reject(self, cell: int) -> None:
        self.apply_action({"kind": "reject", "cell": cell})

    def add(self, x: float, y: float) -> None:
        self.apply_action({"kind": "add", "x": x, "y": y})

    def include(self, points: list[tuple[float, float]]) -> None:
        self.apply_action({"kind": "include", "points": points})

    def exclude(self, points: list[tuple[float, float]]) -> None:
        self.apply_action({"kind": "exclude", "points": points})

    def undo(self) -> None:
        del self.actions[-1:]

    def next_cell(self) -> int | None:
        """Return the index of the most informative undecided cell, or None if there is none."""
        selection = select_next_cell([self])
        return selection[1].index if selection else None

    def set_scheme(self, scheme: Scheme) -> None:
        self.result = self.result.model_copy(update={"scheme": scheme})

    def apply_action(self, fields: object) -> None:
        """Validate and record an action. An invalid or repeated one changes nothing."""
        try:
            action = _ACTION_ADAPTER.validate_python(fields)
        except ValueError as error:
            raise ReviewError(
                "An action needs a cell index, a finite point, or an outline of 3 or more points."
            ) from error
        if len(self.actions) >= MAX_ACTIONS:
            raise ReviewError(f"A review holds at most {MAX_ACTIONS:,} actions.")
        if isinstance(action, Decision) and action.cell >= len(self.list_cells()):
            raise ReviewError(f"There is no cell {action.cell}.")
        if (
            isinstance(action, Outline)
            and not build_polygon(action).intersection(self._build_shape(())).area
        ):
            raise ReviewError("The outline encloses no part of the image.")
        if isinstance(action, Addition):
            action = self._snap_to_cell(action)
        if isinstance(action, Decision):
            is_repeat = self.list_cells()[action.cell].decision == action.kind
        else:
            is_repeat = action in self.outlines
        if not is_repeat:
            self.actions.append(action)

    def find_cell(self, x: float, y: float) -> int | None:
        """Return the index of the nearest cell within SNAP_RADIUS_UM of the point."""
        distances_px = [math.hypot(cell.x - x, cell.y - y) for cell in self.list_cells()]
        is_near = min(distances_px, default=math.inf) * self.result.mpp <= SNAP_RADIUS_UM
        return int(np.argmin(distances_px)) if is_near else None

    def _snap_to_cell(self, addition: Addition) -> Action:
        if not shapely.intersects_xy(self.shape, addition.x, addition.y):
            raise ReviewError(
                f"Point ({addition.x:g}, {addition.y:g}) is outside the counted area."
            )
        index = self.find_cell(addition.x, addition.y)
        return addition if index is None else Decision(kind="accept", cell=index)

    @property
    def image_name(self) -> str:
        """The file name alone, since directory names can identify a patient."""
        return PureWindowsPath(self.result.image).name

    @property
    def outlines(self) -> tuple[Outline, ...]:
        return tuple(action for action in self.actions if isinstance(action, Outline))

    @property
    def is_restricted(self) -> bool:
        """Whether an ROI or an outline limits the counted area."""
        return bool(self.result.roi or self.outlines)

    @property
    def shape(self) -> BaseGeometry:
        return self._build_shape(self.outlines)

    def _build_shape(self, outlines: tuple[Outline, ...]) -> BaseGeometry:
        result = self.result
        return build_counted_shape(outlines, (result.width_px, result.height_px), result.roi)

    @property
    def area_mm2(self) -> float:
        fraction = self._memoise(self._compute_area_fraction, self.outlines) if self.outlines else 1
        return round(fraction * self.result.area_mm2, 6)

    def _compute_area_fraction(self) -> float:
        size_px = (self.result.width_px, self.result.height_px)
        return compute_tissue_fraction(self.shape, size_px, decode_mask(self.tissue_png))

    @cached_property
    def _cache(self) -> dict[str, tuple[object, Any]]:
        return {}

    def _memoise[T](self, compute: Callable[[], T], key: object) -> T:
        """Only the latest value is kept. An action on one image must not recompute a whole case."""
        entry = self._cache.get(compute.__name__)
        if entry is None or entry[0] != key:
            entry = self._cache[compute.__name__] = key, compute()
        value: T = entry[1]
        return value

    @property
    def excluded_mm2(self) -> dict[ArtefactKind, float]:
        """The area of each kind of artefact within the counted shape."""
        if not self.outlines:
            return self.result.excluded_mm2
        pixel_mm2 = (self.result.mpp / 1000) ** 2
        return sum_excluded_areas(
            {artefact.kind: compute_overlap_px2(artefact, self.shape) * pixel_mm2}
            for artefact in self.result.artefacts
        )

    def list_cells(self) -> list[ReviewedCell]:
        """Return the result's cells, followed by the added cells."""
        return list(self._memoise(self._build_cells, (self.result.cells, list(self.actions))))

    def _build_cells(self) -> list[ReviewedCell]:
        candidates = self.result.cells
        points = [(cell.x, cell.y) for cell in candidates]
        decisions: list[Literal["accept", "reject"] | None] = [None] * len(candidates)
        for action in self.actions:
            if isinstance(action, Addition):
                points.append((action.x, action.y))
                decisions.append("accept")
            elif isinstance(action, Decision):
                decisions[action.cell] = action.kind
        inside = shapely.intersects_xy(self.shape, np.reshape(points, (-1, 2))).tolist()
        predictions: list[tuple[float | None, bool, bool]] = [
            (c.probability, c.counted, c.is_reviewable) for c in candidates
        ]
        predictions += [(None, False, True)] * (len(points) - len(candidates))
        return [
            ReviewedCell(index, x, y, *predictions[index], decisions[index], inside[index])
            for index, (x, y) in enumerate(points)
        ]

    def list_gallery_cells(self) -> list[ReviewedCell]:
        """Return the reviewable and decided cells, sorted by distance to the threshold."""
        threshold_logit = compute_logit(self.calibration.threshold)
        cells = [c for c in self.list_cells() if c.is_inside and (c.is_reviewable or c.decision)]
        # An added cell's probability becomes NaN, which sorts last.
        logits = compute_logit(np.array([cell.probability for cell in cells], float))
        return [cells[index] for index in np.argsort(abs(logits - threshold_logit), kind="stable")]


def compute_posterior(reviews: Sequence[Review]) -> Posterior:
    """Pool a case's images. If their models differ, use the one with the highest upper bound."""
    candidates = [cell for _, cell in _list_candidates(reviews)]
    evidence = Evidence(
        probabilities=np.array([cell.probability for cell in candidates], float),
        decisions=np.array([_DECISION_SIGNS[cell.decision] for cell in candidates], float),
        model_count=sum(cell.model_counted for cell in candidates),
        added_count=sum(c.status == "added" for review in reviews for c in review.list_cells()),
        area_mm2=round(sum(review.area_mm2 for review in reviews), 6),
    )
    calibrations = {review.result.model: review.calibration for review in reviews}
    first, *others = (Posterior(calibration, evidence) for calibration in calibrations.values())
    return max(first, *others, key=lambda p: p.compute_interval()[1]) if others else first


def select_next_cell(reviews: Sequence[Review]) -> tuple[Review, ReviewedCell] | None:
    """Return the head of the queue that all the images of a case share."""
    index = compute_posterior(reviews).select_candidate()
    return None if index is None else _list_candidates(reviews)[index]


def _list_candidates(reviews: Sequence[Review]) -> list[tuple[Review, ReviewedCell]]:
    return [
        (review, cell)
        for review in reviews
        for cell in review.list_cells()
        if cell.is_inside and cell.probability is not None
    ]
