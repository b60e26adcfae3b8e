"""Frozen and tuned cell encoders as feature extractors, for baselines and probes."""

from pathlib import Path

import numpy as np
import torch
from torch import nn

from mitoguard.counting.classification import Classifier
from mitoguard.counting.model import read_manifest
from mitoguard.imaging.region import Floats, Region
from mitoguard.inference.network import FeatureExtractor
from mitoguard.models.classifier import CellEncoder
from mitoguard.models.device import has_native_bf16, select_device, use_mixed_precision
from mitoguard.models.recipe import MemberRecipe, Recipe, Schedule
from mitoguard.models.torch_backend import load_member
from mitoguard.models.torch_network import TorchNetwork

_BATCH_SIZE = 32
_RESNET = MemberRecipe(
    backbone="timm/resnet50.a1_in1k",
    family="timm-cnn",
    crop_um=18,
    crop_px=96,
    schedule=Schedule(steps=1, batch_size=1, learning_rate=1),  # It is never trained.
)


def load_frozen_encoder(recipe: Recipe) -> FeatureExtractor:
    # A frozen backbone was not trained with its outer tokens pruned, so it keeps them.
    settings = recipe.members[find_vit_index(recipe)].model_copy(update={"context_blocks": None})
    torch.manual_seed(recipe.seed)
    return _make_feature_extractor(CellEncoder(settings), settings)


def load_comparison_encoders(recipe: Recipe, bundle_directory: Path) -> dict[str, FeatureExtractor]:
    index = find_vit_index(recipe)
    frozen = load_frozen_encoder(recipe)
    settings = recipe.members[index]
    resnet_settings = _RESNET.model_copy(update={"pretrained": settings.pretrained})
    resnet = _make_feature_extractor(CellEncoder(resnet_settings), resnet_settings)
    name = read_manifest(bundle_directory).architecture.members[index].name
    tuned = load_member(bundle_directory, name, settings).encoder
    return {
        "ImageNet ResNet": _keep_global_features(resnet),
        "Frozen, CLS token": _keep_global_features(frozen),
        "Frozen, cell-centred": frozen,
        "Tuned, cell-centred": _make_feature_extractor(tuned, settings),
    }


def find_vit_index(recipe: Recipe) -> int:
    """Return the index of the first member that is a transformer, or 0 if there is none."""
    return int(np.argmin([member.family == "timm-cnn" for member in recipe.members]))


def _keep_global_features(extract_features: FeatureExtractor) -> FeatureExtractor:
    return lambda region, xy_um: np.hsplit(extract_features(region, xy_um), 2)[0]


def _make_feature_extractor(encoder: CellEncoder, settings: MemberRecipe) -> FeatureExtractor:
    if has_native_bf16():  # Convert once, or autocast would convert the weights on every call.
        for layer in encoder.modules():
            if isinstance(layer, nn.Linear):
                layer.bfloat16()
    network = TorchNetwork(encoder.to(select_device()))
    cropper = Classifier(network, settings.crop_um, settings.crop_px)

    def extract_features(region: Region, xy_um: Floats) -> Floats:
        batches = (
            np.stack(
                [cropper.extract_crop(region, xy) for xy in xy_um[start : start + _BATCH_SIZE]]
            )
            for start in range(0, len(xy_um), _BATCH_SIZE)
        )
        with use_mixed_precision():
            rows = [np.zeros((0, 2 * encoder.backbone.width), np.float32), *network(batches)]
        return np.concatenate(rows)

    return extract_features
