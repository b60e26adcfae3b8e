"""The manifest of a mitosis bundle, and the model that is loaded from it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, PositiveFloat, PositiveInt

from mitoguard.counting.calibration import Calibration
from mitoguard.counting.classification import Classifier
from mitoguard.counting.detection import Detector
from mitoguard.counting.ensemble import Ensemble
from mitoguard.inference.manifest import BaseManifest, FileName, FittedData, read_verified_manifest
from mitoguard.inference.network import Network
from mitoguard.utils.versioned_json import alias_fields


class DetectorSpec(BaseModel):
    name: FileName
    min_mitosis: PositiveFloat
    min_imposter: PositiveFloat


class ClassifierSpec(BaseModel):
    name: FileName
    crop_um: PositiveFloat
    crop_px: PositiveInt
    mean: tuple[float, float, float]
    std: tuple[float, float, float]


class ArchitectureSpec(BaseModel):
    """The networks, and the scales that they work at.

    Each takes uint8 RGB. Its normalisation is built in, and recorded here only as documentation.
    """

    detector_mpp: PositiveFloat
    detectors: list[DetectorSpec] = Field(min_length=1)
    members: list[ClassifierSpec] = Field(min_length=1)

    def load_networks(self, load_network: Callable[[str], Network]) -> PipelineStages:
        return PipelineStages(
            self.detector_mpp,
            [Detector(load_network(d.name), d.min_mitosis, d.min_imposter) for d in self.detectors],
            Ensemble(
                [Classifier(load_network(m.name), m.crop_um, m.crop_px) for m in self.members]
            ),
        )


class Manifest(BaseManifest):
    model_config = alias_fields(
        architecture="design", held_out_cases="left_out_cases", recalibration_cases="local_cases"
    )

    format_version: Literal[1, 2] = 2
    task: Literal["mitosis"] = "mitosis"
    architecture: ArchitectureSpec
    calibration: Calibration
    held_out_cases: list[list[str]]
    """For each member, the training cases that were excluded from its training set."""
    recalibration_cases: list[str] = Field(default_factory=list)
    """The cases on which a lab refitted the calibration."""
    recalibration_hashes: list[str] = Field(default=[], exclude_if=lambda hashes: not hashes)

    def get_fitted_data(self) -> FittedData:
        return FittedData(
            self.training_cases + self.recalibration_cases,
            self.training_hashes + self.recalibration_hashes,
        )


@dataclass(frozen=True)
class PipelineStages:
    """Both stages' networks, ready to run."""

    detector_mpp: float
    detectors: list[Detector]
    ensemble: Ensemble


@dataclass(frozen=True)
class Model:
    stages: PipelineStages
    calibration: Calibration
    fingerprint: str


def read_manifest(directory: Path) -> Manifest:
    return read_verified_manifest(directory, Manifest, ["mitosis"])
