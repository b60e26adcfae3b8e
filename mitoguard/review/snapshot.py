"""A review's actions by position, so that they apply to any later count of the same image."""

from typing import Literal, Self

from pydantic import BaseModel, Field

from mitoguard.counting.scheme import Scheme
from mitoguard.errors import ReviewError
from mitoguard.review.actions import Addition, Decision, Outline
from mitoguard.review.review import MAX_ACTIONS, Review


class PointDecision(BaseModel, allow_inf_nan=False):
    kind: Literal["accept", "reject"]
    x: float
    y: float


type PositionalAction = PointDecision | Addition | Outline


class ReviewSnapshot(BaseModel):
    """The browser stores this. It has no pixels and no file name."""

    format_version: Literal[1] = 1
    given_mpp: float | None
    scheme: Scheme
    actions: list[PositionalAction] = Field(max_length=MAX_ACTIONS)

    @classmethod
    def from_review(cls, review: Review) -> Self:
        cells, result = review.list_cells(), review.result
        actions = [
            PointDecision(kind=action.kind, x=cells[action.cell].x, y=cells[action.cell].y)
            if isinstance(action, Decision)
            else action
            for action in review.actions
        ]
        given_mpp = result.mpp if result.mpp_source == "given" else None
        return cls(given_mpp=given_mpp, scheme=result.scheme, actions=actions)

    def apply_to(self, review: Review) -> None:
        """Apply the actions that follow the review's own. Do nothing if the two have diverged."""
        applied = self.from_review(review).actions
        if applied != self.actions[: len(applied)]:
            return
        for action in self.actions[len(applied) :]:
            apply_positional_action(review, action)


def apply_positional_action(review: Review, action: PositionalAction) -> bool:
    """Return whether it applied. Without a candidate at its position, an acceptance adds a cell."""
    try:
        if not isinstance(action, PointDecision):
            review.apply_action(action)
        elif (index := review.find_cell(action.x, action.y)) is not None:
            review.apply_action(Decision(kind=action.kind, cell=index))
        elif action.kind == "accept":
            review.add(action.x, action.y)
        else:
            return False
    except ReviewError:
        return False
    return True
