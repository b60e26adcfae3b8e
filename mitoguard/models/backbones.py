"""Pretrained backbones with one interface, which returns global and centre features."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import timm
import torch
from huggingface_hub import constants as hub_constants
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor, nn

from mitoguard.errors import TrainingError
from mitoguard.models.recipe import MemberRecipe

BACKBONES_VARIABLE = "MITOGUARD_BACKBONES"


class Backbone(nn.Module):
    """`forward` returns (n, 2 × width): the crop's features, then its central patches' mean."""

    width: int
    mean: tuple[float, float, float] = IMAGENET_DEFAULT_MEAN
    std: tuple[float, float, float] = IMAGENET_DEFAULT_STD


def load_backbone(recipe: MemberRecipe) -> Backbone:
    classes_by_family = {
        "timm-vit": _TimmVit,
        "transformers-vit": _TransformersVit,
        "timm-cnn": _TimmCnn,
    }
    backbone: Backbone = classes_by_family[recipe.family](recipe)
    return backbone


def create_timm_model(backbone: str, pretrained: bool, **options: Any) -> Any:
    with _locate_backbone(backbone) as directory:
        if directory and pretrained:
            name = f"local-dir:{directory}"
        elif backbone.startswith("timm/"):
            name = backbone.removeprefix("timm/")  # A built-in architecture loads offline.
        else:
            name = f"hf-hub:{backbone}"
        return timm.create_model(name, pretrained=pretrained, **options)


@contextmanager
def disable_downloads() -> Iterator[None]:
    """Load backbones only from $MITOGUARD_BACKBONES or the local Hugging Face cache."""
    was_offline = hub_constants.HF_HUB_OFFLINE
    hub_constants.HF_HUB_OFFLINE = True
    try:
        yield
    finally:
        hub_constants.HF_HUB_OFFLINE = was_offline


@contextmanager
def _locate_backbone(backbone: str) -> Iterator[Path | None]:
    """Yield the backbone's directory in $MITOGUARD_BACKBONES, or None to use the hub."""
    directory = Path(os.environ.get(BACKBONES_VARIABLE, ""), Path(backbone).name)
    try:
        yield directory if BACKBONES_VARIABLE in os.environ and directory.is_dir() else None
    except (OSError, RuntimeError) as error:
        raise TrainingError(
            f"The backbone {backbone} could not be loaded. Run `hf download {backbone}`, or "
            f"set {BACKBONES_VARIABLE} to a directory that holds {directory.name}. ({error})"
        ) from error


def _get_centre_indices(side: int, centre_tokens: int) -> Tensor:
    margin = max(0, side - centre_tokens) // 2
    return (
        torch.arange(side**2)
        .view(side, side)[margin : side - margin, margin : side - margin]
        .flatten()
    )


def _pool_tokens(tokens: Tensor) -> Tensor:
    return torch.cat([tokens[:, 0], tokens[:, 1:].mean(dim=1)], dim=1)


class _TimmVit(Backbone):
    token_indices: Tensor

    def __init__(self, recipe: MemberRecipe) -> None:
        super().__init__()
        self.vit = vit = create_timm_model(
            recipe.backbone, recipe.pretrained, img_size=recipe.crop_px, num_classes=0
        )
        vit.blocks = vit.blocks[: recipe.depth]
        self.context_blocks = recipe.context_blocks or len(vit.blocks)
        self.width = vit.embed_dim
        self.mean, self.std = vit.pretrained_cfg["mean"], vit.pretrained_cfg["std"]
        patches = vit.num_prefix_tokens + _get_centre_indices(
            vit.patch_embed.grid_size[0], recipe.centre_tokens
        )
        self.register_buffer(
            "token_indices", torch.cat([torch.tensor([0]), patches]), persistent=False
        )

    def forward(self, image: Tensor) -> Tensor:
        tokens = self.vit._pos_embed(self.vit.patch_embed(image))
        tokens = self.vit.blocks[: self.context_blocks](tokens).index_select(1, self.token_indices)
        return _pool_tokens(self.vit.norm(self.vit.blocks[self.context_blocks :](tokens)))


class _TransformersVit(Backbone):
    """Phikon is a ViTModel, and Phikon-v2 a Dinov2Model."""

    token_indices: Tensor

    def __init__(self, recipe: MemberRecipe) -> None:
        from transformers import AutoConfig, AutoModel

        super().__init__()
        with _locate_backbone(recipe.backbone) as directory:
            source = directory or recipe.backbone
            config = AutoConfig.from_pretrained(source)
            config.num_hidden_layers = recipe.depth or config.num_hidden_layers
            self.vit = AutoModel.from_pretrained(source, config=config, dtype=torch.float32)
        self.vit.pooler = None
        self.width = config.hidden_size
        patches = 1 + _get_centre_indices(recipe.crop_px // config.patch_size, recipe.centre_tokens)
        self.register_buffer(
            "token_indices", torch.cat([torch.tensor([0]), patches]), persistent=False
        )

    def forward(self, image: Tensor) -> Tensor:
        return _pool_tokens(
            self.vit(pixel_values=image).last_hidden_state.index_select(1, self.token_indices)
        )


class _TimmCnn(Backbone):
    def __init__(self, recipe: MemberRecipe) -> None:
        super().__init__()
        last_stage = recipe.depth - 1 if recipe.depth else -1
        self.cnn = create_timm_model(
            recipe.backbone, recipe.pretrained, features_only=True, out_indices=[last_stage]
        )
        if recipe.last_stage_blocks:
            *_, stage = self.cnn.children()
            stage.blocks = stage.blocks[: recipe.last_stage_blocks]
        self.cnn.to(memory_format=torch.channels_last)
        self.width = self.cnn.feature_info.channels()[0]
        self.centre_tokens = recipe.centre_tokens
        self.mean, self.std = self.cnn.pretrained_cfg["mean"], self.cnn.pretrained_cfg["std"]
        self.norm = nn.LayerNorm(2 * self.width)

    def forward(self, image: Tensor) -> Tensor:
        (grid,) = self.cnn(image)
        side = int(grid.shape[2])
        margin = max(0, side - self.centre_tokens) // 2
        centre = grid[:, :, margin : side - margin, margin : side - margin]
        features: Tensor = self.norm(torch.cat([grid.mean((2, 3)), centre.mean((2, 3))], dim=1))
        return features
