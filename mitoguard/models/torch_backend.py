"""Run a model in float32 PyTorch: the GPU backend, and the reference for int8 inference."""

from pathlib import Path

import torch
from safetensors.torch import load_file

from mitoguard.counting.model import Model, read_manifest
from mitoguard.errors import BundleError
from mitoguard.models.classifier import CellClassifier
from mitoguard.models.detector import CellDetector
from mitoguard.models.recipe import MemberRecipe, Recipe
from mitoguard.models.torch_network import TorchNetwork


def load_torch_model(directory: Path, device: str) -> Model:
    """A bundle stores only the fine-tuned weights, so this also loads the frozen backbones."""
    if device == "cuda" and not torch.cuda.is_available():
        raise BundleError("device is 'cuda', but PyTorch finds no CUDA device.")
    manifest = read_manifest(directory)
    recipe = Recipe.model_validate(manifest.recipe)
    member_names = (member.name for member in manifest.architecture.members)
    members = dict(zip(member_names, recipe.members, strict=True))

    def load_network(name: str) -> TorchNetwork:
        if name in members:
            return TorchNetwork(load_member(directory, name, members[name]).to(device))
        detector = CellDetector(recipe.detector)
        detector.load_state_dict(load_file(directory / f"{name}.safetensors"))
        return TorchNetwork(detector.to(device))

    stages = manifest.architecture.load_networks(load_network)
    return Model(stages, manifest.calibration, manifest.fingerprint)


def load_member(directory: Path, name: str, settings: MemberRecipe) -> CellClassifier:
    if not settings.lora_rank:  # The bundle holds every weight.
        settings = settings.model_copy(update={"pretrained": False})
    member = CellClassifier(settings)
    weights = load_file(directory / f"{name}.safetensors")
    if set(weights) != set(member.get_trainable_weights()):
        raise BundleError(f"The weights of {name} in {directory} do not match its recipe.")
    member.load_state_dict(weights, strict=False)
    member.merge_adapters()
    return member
