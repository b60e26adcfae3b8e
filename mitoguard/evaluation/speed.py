"""The stored results of the speed benchmark."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel

from mitoguard.errors import EvaluationError
from mitoguard.utils.paths import ASSETS_DIRECTORY
from mitoguard.utils.versioned_json import alias_fields

SPEED_PATH = ASSETS_DIRECTORY / "speed.json"


class Measurement(BaseModel):
    model_config = alias_fields(name="what", maximum="at_most", minimum="at_least")

    name: str
    value: float
    unit: str
    maximum: float | None = None
    minimum: float | None = None

    @classmethod
    def from_value(
        cls,
        name: str,
        value: float,
        unit: str,
        maximum: float | None = None,
        minimum: float | None = None,
    ) -> Self:
        rounded = float(f"{value:.3g}")
        return cls(name=name, value=rounded, unit=unit, maximum=maximum, minimum=minimum)

    @property
    def target(self) -> str:
        if self.maximum:
            return f"≤ {self.maximum:g}" + ", missed" * (self.value > self.maximum)
        if self.minimum:
            return f"≥ {self.minimum:g}" + ", missed" * (self.value < self.minimum)
        return ""


class SpeedReport(BaseModel):
    model_config = alias_fields(measurements="measures")

    format_version: Literal[1] = 1
    machine: str
    weights: str
    region_s: float
    yolo_pass_s: float
    published_s: float
    measurements: list[Measurement]

    @classmethod
    def read(cls, path: Path = SPEED_PATH) -> Self:
        try:
            return cls.model_validate_json(path.read_bytes())
        except (OSError, ValueError) as error:
            raise EvaluationError(
                f"{path} is missing or damaged. Generate it with: make benchmark"
            ) from error

    def build_table(self) -> list[dict[str, object]]:
        return [
            {"benchmark": m.name, "measured": f"{m.value:,g} {m.unit}".strip(), "target": m.target}
            for m in self.measurements
        ]
