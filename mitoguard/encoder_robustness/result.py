"""The benchmark's results and their stored format. This module imports no slow library."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from mitoguard.metrics.bootstrap import Estimate
from mitoguard.utils.versioned_json import CompressedJson, alias_fields

ROBUSTNESS_NAME = "robustness.json.gz"
METHODS = {"abmil": "ABMIL", "mi_simpleshot": "MI-SimpleShot"}


class PermutationTest(BaseModel):
    """The null distribution of FM-SI, with the centres permuted."""

    mean: float
    percentile_95: float
    p_value: float


class RobustnessResult(BaseModel):
    """The metrics of one encoder. `mitoguard robustness --json` prints them."""

    format_version: Literal[1] = 1
    encoder: str
    slides: int
    width: int
    fm_si: float
    fm_si_permuted: PermutationTest
    raw_silhouette: float
    robustness_index: float | None = None
    balanced_accuracy: dict[str, float] | None = None
    balanced_accuracy_centre_left_out: dict[str, float] | None = None
    by_centre_left_out: dict[str, dict[str, float]] = {}
    intervals: dict[str, tuple[float, float]]
    """Keyed by `metric`, or by `metric.method`."""
    classes: list[str] = []
    confusion: dict[str, list[list[int]]] = {}
    """Keyed like `intervals`, with the true classes in rows."""
    notes: list[str]
    xy: list[tuple[float, float]] = Field(repr=False)

    def get_estimate(self, name: str) -> Estimate | None:
        if name not in self.intervals:
            return None
        metric, _, method = name.partition(".")
        value = getattr(self, metric)
        low, high = self.intervals[name]
        return Estimate(value=value[method] if method else value, low=low, high=high)


class Study(BaseModel):
    """Several encoders on the same slides."""

    model_config = alias_fields(data_digest="data")

    title: str
    data_digest: str
    """A digest of the table and the features."""
    centres: list[str]
    labels: list[str] | None
    encoders: list[RobustnessResult]

    def build_table(self) -> list[dict[str, object]]:
        columns = {"FM-SI (lower is better)": "fm_si", "raw silhouette": "raw_silhouette"}
        columns["robustness index"] = "robustness_index"
        for method, title in METHODS.items():
            columns[title] = f"balanced_accuracy.{method}"
            columns[f"{title}, centre left out"] = f"balanced_accuracy_centre_left_out.{method}"
        return [
            {
                "encoder": result.encoder,
                "n": result.slides,
                **{t: result.get_estimate(n) for t, n in columns.items() if n in result.intervals},
                "FM-SI shuffled, 95th percentile": result.fm_si_permuted.percentile_95,
            }
            for result in self.encoders
        ]


class StudyFile(CompressedJson):
    studies: list[Study]

    @classmethod
    def get_rebuild_command(cls, path: Path) -> str:
        return f"mitoguard robustness FEATURES --out {path}"
