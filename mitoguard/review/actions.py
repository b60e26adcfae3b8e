"""Review actions. A review is an ordered list of them, and undo removes the last."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

MAX_OUTLINE_POINTS = 5000


class _Action(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Decision(_Action):
    """`cell` indexes the result's cells, followed by the added ones."""

    kind: Literal["accept", "reject"]
    cell: NonNegativeInt


class Addition(_Action):
    kind: Literal["add"] = "add"
    x: float
    y: float


class Outline(_Action):
    kind: Literal["include", "exclude"]
    points: tuple[tuple[float, float], ...] = Field(min_length=3, max_length=MAX_OUTLINE_POINTS)


type Action = Annotated[Decision | Addition | Outline, Field(discriminator="kind")]
