"""Train a nuclei or tissue model, and write its bundle."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from mitoguard.datasets.segmentation_labels import SegmentedRegion, hash_segmentation_labels
from mitoguard.errors import TrainingError
from mitoguard.inference.manifest import compute_checksums, write_bundle
from mitoguard.models.mask_rcnn import NucleiMaskRcnn
from mitoguard.models.recipe import QUANTISING_BATCHES, SegmenterRecipe
from mitoguard.models.unet import NucleiUnet, TissueDynUnet
from mitoguard.segmentation.segmenter import NETWORK_NAME, SegmenterManifest
from mitoguard.training.export import export_tiled_network, require_exportable, save_weights
from mitoguard.training.loop import fit_network
from mitoguard.training.sampling.pixel_store import PixelStore
from mitoguard.training.segmenters.dense import DenseTask
from mitoguard.training.segmenters.mask_rcnn import MaskRcnnTask
from mitoguard.training.segmenters.patches import PatchSampler
from mitoguard.training.work_directory import initialise_work_directory, validate_run_directories
from mitoguard.utils.identifiers import hash_image

_NETWORKS = {"unet": NucleiUnet, "mask-rcnn": NucleiMaskRcnn, "dynunet": TissueDynUnet}


def train_segmenter(
    regions: Sequence[SegmentedRegion],
    recipe: SegmenterRecipe,
    *,
    output_directory: Path,
    work_directory: Path,
) -> SegmenterManifest:
    """Write a bundle to `output_directory`. A rerun with the same `work_directory` resumes."""
    validate_run_directories(output_directory, work_directory)
    training = select_training_regions(regions, recipe)
    initialise_work_directory(
        work_directory, hash_segmentation_labels(training), recipe.model_dump()
    )
    store = PixelStore([r.labelled for r in training], work_directory / "pixels.bin", recipe.mpp)
    patches = PatchSampler(training, store, recipe)
    is_exported = recipe.network != "mask-rcnn"
    torch.manual_seed(recipe.seed)
    model = _NETWORKS[recipe.network](recipe)
    if is_exported:
        require_exportable(model, recipe.network)
    task = DenseTask(patches) if is_exported else MaskRcnnTask(patches)
    fit_network(model, task, recipe.schedule, work_directory / f"{recipe.network}.pt", recipe.seed)
    with TemporaryDirectory(dir=work_directory) as staging:
        directory = Path(staging)
        rng = np.random.default_rng(recipe.seed)
        if is_exported:
            samples = [patches.sample_patch(rng)[1][None] for _ in range(QUANTISING_BATCHES)]
            export_tiled_network(model, samples, directory / NETWORK_NAME)
        else:
            save_weights(model.state_dict(), directory / NETWORK_NAME)
        manifest = SegmenterManifest(
            task=recipe.task,
            mpp=recipe.mpp,
            runtime="openvino" if is_exported else "torch",
            recipe=recipe.model_dump(mode="json"),
            sha256=compute_checksums(directory),
            training_cases=sorted({region.labelled.case for region in training}),
            training_hashes=sorted({hash_image(region.labelled.path) for region in training}),
        )
        write_bundle(manifest, directory, output_directory)
    return manifest


def select_training_regions(
    regions: Sequence[SegmentedRegion], recipe: SegmenterRecipe
) -> list[SegmentedRegion]:
    """Return the regions that have the labels that the network needs, without held-out cases."""
    excluded_cases = {region.labelled.case for region in regions if region.labelled.is_held_out}
    selected = [region for region in regions if region.labelled.case not in excluded_cases]
    if recipe.task == "tissue":
        selected = [region for region in selected if region.tissue is not None]
        requirement = "tissue classes"
    elif recipe.network == "mask-rcnn":
        selected = [r for r in selected if r.instances is not None and len(r.classes)]
        requirement = "nuclei that are both outlined and classified"
    else:
        outlined = {region for region in selected if region.instances is not None}
        classified = {region for region in selected if len(region.classes)}
        usable = outlined | classified if outlined and classified else set()
        selected = [region for region in selected if region in usable]
        requirement = "some outlined nuclei and some classified ones"
    if not selected:
        raise TrainingError(f"{recipe.network} needs {requirement}, which the training cases lack.")
    return selected
