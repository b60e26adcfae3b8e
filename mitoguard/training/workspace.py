"""A training run's inputs, and the intermediate files that let it resume."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from safetensors.torch import load_file
from torch import nn

from mitoguard.counting.model import read_manifest
from mitoguard.errors import TrainingError
from mitoguard.models.recipe import Recipe
from mitoguard.training.sampling.pixel_store import PixelStore
from mitoguard.training.sampling.samples import TrainingSamples
from mitoguard.training.split import Split
from mitoguard.utils.identifiers import hash_image
from mitoguard.utils.paths import write_atomically


@dataclass(frozen=True)
class Workspace:
    """`initial_bundle` is the directory of a bundle whose networks are fine-tuned."""

    split: Split
    recipe: Recipe
    directory: Path
    initial_bundle: Path | None = None

    def open_detector_store(self) -> PixelStore:
        path = self.directory / "detector-pixels.bin"
        return PixelStore(self.split.regions, path, self.recipe.detector.mpp)

    def open_classifier_store(self) -> PixelStore:
        return PixelStore(self.split.regions, self.directory / "classifier-pixels.bin", None)

    def cache_samples(self, stage: str, collect: Callable[[], TrainingSamples]) -> TrainingSamples:
        if not (path := self.directory / f"{stage}-samples.csv").exists():
            with write_atomically(path) as partial:
                collect().to_csv(partial, index=False)
        return self.read_samples(stage)

    def read_samples(self, stage: str) -> TrainingSamples:
        return pd.read_csv(self.directory / f"{stage}-samples.csv")

    def list_case_exposure(self) -> tuple[list[str], list[list[str]]]:
        """Return the training cases, and those that each member never saw, in any run."""
        cases, held_out = {region.case for region in self.split.regions}, self.split.held_out_cases
        if self.initial_bundle:
            initial = read_manifest(self.initial_bundle)
            initial_cases = set(initial.training_cases)
            seen = [initial_cases - set(fold) for fold in initial.held_out_cases]
            cases, held_out = (
                cases | initial_cases,
                [a - b for a, b in zip(held_out, seen, strict=False)],
            )
        return sorted(cases), [sorted(fold) for fold in held_out]

    def list_image_hashes(self) -> list[str]:
        """Return the hashes of the training images, in any run."""
        initial = read_manifest(self.initial_bundle).training_hashes if self.initial_bundle else []
        return sorted({*initial, *(hash_image(region.path) for region in self.split.regions)})

    def load_initial_weights(self, model: nn.Module, name: str) -> None:
        if self.initial_bundle is None:
            return
        path = self.initial_bundle / f"{name}.safetensors"
        try:
            unexpected_keys = model.load_state_dict(load_file(path), strict=False).unexpected_keys
        except (OSError, RuntimeError) as error:
            raise TrainingError(f"--init: {path} does not match the recipe: {error}") from error
        if unexpected_keys:
            raise TrainingError(f"--init: {path} has {unexpected_keys[0]}, unlike the recipe.")

    def interpolate_initial_weights(self, model: nn.Module, name: str) -> None:
        """Averaging with the initial weights restores some of what fine-tuning forgot."""
        if self.initial_bundle is None:
            return
        weights = model.state_dict()
        for key, initial in load_file(self.initial_bundle / f"{name}.safetensors").items():
            if initial.is_floating_point():
                weights[key].lerp_(initial.to(weights[key]), self.recipe.initial_weight_fraction)
