"""A whole training run: networks, export, calibration, bundle."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from mitoguard.calibration.cross_fitting import calibrate_cross_fitted
from mitoguard.calibration.fitting import validate_frame_count
from mitoguard.counting.model import (
    ArchitectureSpec,
    ClassifierSpec,
    DetectorSpec,
    Manifest,
    read_manifest,
)
from mitoguard.datasets.collection import LabelledRegion, hash_labels
from mitoguard.datasets.demo_regions import list_demo_regions
from mitoguard.inference.manifest import compute_checksums, write_bundle
from mitoguard.inference.openvino_backend import OpenVinoNetwork
from mitoguard.models.classifier import CellClassifier
from mitoguard.models.detector import CellDetector
from mitoguard.models.device import select_device
from mitoguard.models.recipe import Recipe
from mitoguard.training.classifier.stage import build_classifier_task, train_members
from mitoguard.training.detector.stage import build_detector_task, train_detectors
from mitoguard.training.detector.thresholds import fit_detector_thresholds
from mitoguard.training.export import export_detector, export_member, require_exportable
from mitoguard.training.split import split_regions
from mitoguard.training.work_directory import initialise_work_directory, validate_run_directories
from mitoguard.training.workspace import Workspace
from mitoguard.utils.progress import log_progress


def train_model(
    labelled: Sequence[LabelledRegion],
    unlabelled_regions: Sequence[LabelledRegion],
    recipe: Recipe,
    *,
    output_directory: Path,
    work_directory: Path,
    initial_bundle: Path | None = None,
) -> Manifest:
    """Write a bundle to `output_directory`. A rerun with the same `work_directory` resumes."""
    validate_run_directories(output_directory, work_directory)
    workspace = prepare_workspace(
        labelled, unlabelled_regions, recipe, work_directory, initial_bundle
    )
    _require_exportable_networks(recipe)
    detectors = train_detectors(workspace)
    members = train_members(workspace, detectors.values())
    return build_bundle(workspace, detectors, members, output_directory)


def prepare_workspace(
    labelled: Sequence[LabelledRegion],
    unlabelled_regions: Sequence[LabelledRegion],
    recipe: Recipe,
    work_directory: Path,
    initial_bundle: Path | None = None,
) -> Workspace:
    split = split_regions(
        labelled,
        unlabelled_regions,
        member_count=len(recipe.members),
        reserved_cases={demo.case for demo in list_demo_regions()},
    )
    workspace = Workspace(split, recipe, work_directory, initial_bundle)
    calibration_cases = set().union(*workspace.list_case_exposure()[1])
    validate_frame_count(
        sum(r.is_countable and r.case in calibration_cases for r in split.labelled)
    )
    log_progress(
        f"Training on {select_device()}: {len(split.labelled)} labelled images and "
        f"{len(split.unlabelled_regions)} without labels."
    )
    settings = recipe.model_dump(
        exclude={"proposal", "initial_weight_fraction", "quantising_batches"}
    )
    if initial_bundle:
        settings["initial_bundle"] = read_manifest(initial_bundle).fingerprint
    initialise_work_directory(work_directory, hash_labels(split.regions), settings)
    return workspace


def build_bundle(
    workspace: Workspace,
    detectors: Mapping[str, CellDetector],
    members: Sequence[CellClassifier],
    output_directory: Path,
) -> Manifest:
    split, recipe = workspace.split, workspace.recipe
    training_cases, held_out_cases = workspace.list_case_exposure()
    with TemporaryDirectory(dir=workspace.directory) as staging:
        directory = Path(staging)
        log_progress("Exporting and quantising")
        architecture = ArchitectureSpec(
            detector_mpp=recipe.detector.mpp,
            detectors=[_export_detector(workspace, *item, directory) for item in detectors.items()],
            members=[_export_member(workspace, *item, directory) for item in enumerate(members)],
        )
        log_progress("Calibrating")
        stages = architecture.load_networks(lambda name: OpenVinoNetwork(directory, name))
        manifest = Manifest(
            architecture=architecture,
            calibration=calibrate_cross_fitted(split.labelled, stages, held_out_cases),
            recipe=recipe.model_dump(mode="json"),
            sha256=compute_checksums(directory),
            training_cases=training_cases,
            training_hashes=workspace.list_image_hashes(),
            held_out_cases=held_out_cases,
        )
        write_bundle(manifest, directory, output_directory)
    return manifest


@cache  # The folds of an evaluation share one recipe.
def _require_exportable_networks(recipe: Recipe) -> None:
    log_progress("Checking that the networks can be exported")
    require_exportable(CellDetector(recipe.detector), "The detector")
    for member in recipe.members:
        require_exportable(CellClassifier(member), member.backbone, member.crop_px)


def _export_detector(
    workspace: Workspace, kind: str, detector: CellDetector, directory: Path
) -> DetectorSpec:
    recipe, name = workspace.recipe, f"detector-{kind}"
    batches = build_detector_task(workspace, "restained").sample_quantisation_batches(
        recipe.quantising_batches, np.random.default_rng(recipe.seed)
    )
    export_detector(detector, batches, directory / name)
    # Low scores are where int8 departs most from torch, so the exported network sets them.
    fitted = fit_detector_thresholds(
        OpenVinoNetwork(directory, name),
        recipe.proposal.get_budgets()[kind],
        workspace.split.labelled,
        recipe.detector.mpp,
    )
    return DetectorSpec(name=name, min_mitosis=fitted.min_mitosis, min_imposter=fitted.min_imposter)


def _export_member(
    workspace: Workspace, index: int, member: CellClassifier, directory: Path
) -> ClassifierSpec:
    recipe, name = workspace.recipe, f"member-{index + 1}"
    batches = build_classifier_task(workspace, index).sample_quantisation_batches(
        recipe.quantising_batches, np.random.default_rng(recipe.seed)
    )
    export_member(member, batches, directory / name)
    settings, backbone = recipe.members[index], member.encoder.backbone
    return ClassifierSpec(
        name=name,
        crop_um=settings.crop_um,
        crop_px=settings.crop_px,
        mean=backbone.mean,
        std=backbone.std,
    )
