"""Launch options, passed to the page scripts through an environment variable."""

import os
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from mitoguard.counting.model import Model
from mitoguard.loading import Device, load_model
from mitoguard.utils.paths import DEFAULT_RESULTS, DEFAULT_WEIGHTS

_ENVIRONMENT_VARIABLE = "MITOGUARD_APP_SETTINGS"


class AppSettings(BaseModel):
    regions: Path | None = None
    held_out: bool = False
    weights: Path = DEFAULT_WEIGHTS
    nuclei_weights: Path | None = None
    tissue_weights: Path | None = None
    device: Device = "cpu"
    results: Path = DEFAULT_RESULTS
    slides: Path | None = None
    cohort: Path | None = None

    @classmethod
    def from_environment(cls) -> Self:
        return cls.model_validate_json(os.environ.get(_ENVIRONMENT_VARIABLE, "{}"))

    def save_to_environment(self) -> None:
        os.environ[_ENVIRONMENT_VARIABLE] = self.model_dump_json()

    def load_model(self) -> Model:
        """Return the cached model, which all sessions share."""
        return load_model(self.weights, self.device)
