"""Trains the members on the labelled cells and on the detectors' false positives."""

from collections.abc import Iterable
from functools import partial
from itertools import batched
from zlib import crc32

import numpy as np
import torch

from mitoguard.counting.classification import BATCH_SIZE
from mitoguard.counting.detection import propose_candidates
from mitoguard.counting.error_model import compute_sigmoid
from mitoguard.imaging.region import Floats
from mitoguard.loading import load_model
from mitoguard.models.classifier import CellClassifier
from mitoguard.models.detector import CellDetector
from mitoguard.models.recipe import CandidateBudget
from mitoguard.models.torch_network import TorchNetwork
from mitoguard.training.classifier.task import ClassifierTask
from mitoguard.training.detector.thresholds import fit_detector_thresholds
from mitoguard.training.loop import fit_network, train_in_parallel
from mitoguard.training.sampling.samples import TrainingSamples, collect_samples
from mitoguard.training.workspace import Workspace
from mitoguard.utils.progress import log_progress

# Far above the serving budget: in an unseen lab the detectors propose cells that they reject here.
MINING_BUDGET = CandidateBudget(mitosis=1200, imposter=100)


def build_classifier_task(workspace: Workspace, member_index: int) -> ClassifierTask:
    samples, split = workspace.read_samples("classifier"), workspace.split
    held_out_cases = split.held_out_cases[member_index]
    excluded = [
        index for index, region in enumerate(split.regions) if region.case in held_out_cases
    ]
    return ClassifierTask(
        workspace.open_classifier_store(),
        samples[~samples.region.isin(excluded)],
        workspace.recipe.members[member_index],
    )


def train_members(workspace: Workspace, detectors: Iterable[CellDetector]) -> list[CellClassifier]:
    workspace.cache_samples("classifier", lambda: _mine_samples(workspace, detectors))
    return train_in_parallel(
        partial(_train_member, workspace), range(len(workspace.recipe.members))
    )


def _mine_samples(workspace: Workspace, detectors: Iterable[CellDetector]) -> TrainingSamples:
    log_progress("Mining hard negatives")
    store, split = workspace.open_detector_store(), workspace.split
    mpp = workspace.recipe.detector.mpp
    miners = [
        fit_detector_thresholds(TorchNetwork(d), MINING_BUDGET, split.labelled, mpp)
        for d in detectors
    ]

    def find_candidates(index: int) -> tuple[Floats, Floats]:
        candidates = propose_candidates(store[index], miners)
        return candidates.xy_um, candidates.scores[:, 0]

    native_store = workspace.open_classifier_store()
    samples = collect_samples(native_store, len(split.labelled), find_candidates)
    if workspace.initial_bundle:
        # A short run visits each sample about once, too seldom to find the hard ones itself.
        member = load_model(workspace.initial_bundle).stages.ensemble.members[0]
        positions = zip(samples.region, samples[["x_um", "y_um"]].to_numpy(), strict=True)
        crops = (member.extract_crop(native_store[index], xy_um) for index, xy_um in positions)
        batches = map(np.stack, batched(crops, BATCH_SIZE, strict=False))
        samples["score"] = compute_sigmoid(np.concatenate(list(member.network(batches))))
    return samples


def _train_member(workspace: Workspace, index: int) -> CellClassifier:
    name, settings = f"member-{index + 1}", workspace.recipe.members[index]
    seed = crc32(f"{name} {workspace.recipe.seed}".encode())
    torch.manual_seed(seed)
    model = CellClassifier(settings)
    workspace.load_initial_weights(model, name)
    task = build_classifier_task(workspace, index)
    fit_network(model, task, settings.schedule, workspace.directory / f"{name}.pt", seed)
    workspace.interpolate_initial_weights(model, name)
    return model
