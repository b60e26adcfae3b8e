"""Trains the detectors."""

from functools import partial

import torch

from mitoguard.models.detector import CellDetector
from mitoguard.training.detector.task import DetectorTask
from mitoguard.training.loop import fit_network, train_in_parallel
from mitoguard.training.sampling.samples import collect_samples, find_dark_nuclei
from mitoguard.training.workspace import Workspace


def build_detector_task(workspace: Workspace, kind: str) -> DetectorTask:
    store = workspace.open_detector_store()
    samples = workspace.cache_samples(
        "detector",
        lambda: collect_samples(
            store, len(workspace.split.labelled), lambda index: find_dark_nuclei(store[index])
        ),
    )
    return DetectorTask(store, samples, workspace.recipe.detector, restained=kind == "restained")


def train_detectors(workspace: Workspace) -> dict[str, CellDetector]:
    workspace.open_detector_store()  # Built once here, then mapped by each worker.
    kinds = list(workspace.recipe.proposal.get_budgets())
    return dict(
        zip(kinds, train_in_parallel(partial(_train_detector, workspace), kinds), strict=True)
    )


def _train_detector(workspace: Workspace, kind: str) -> CellDetector:
    recipe, name = workspace.recipe, f"detector-{kind}"
    seed = 2 * recipe.seed + (kind == "restained")
    torch.manual_seed(seed)
    model = CellDetector(recipe.detector)
    workspace.load_initial_weights(model, name)
    task = build_detector_task(workspace, kind)
    fit_network(model, task, recipe.detector.schedule, workspace.directory / f"{name}.pt", seed)
    return model
