"""An ensemble member: a fine-tuned backbone that classifies the cell at a crop's centre."""

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

from mitoguard.models.backbones import load_backbone
from mitoguard.models.recipe import MemberRecipe


class CellEncoder(nn.Module):
    """Maps uint8 RGB crops to global and cell-centred features."""

    pixel_mean: Tensor
    pixel_std: Tensor

    def __init__(self, recipe: MemberRecipe) -> None:
        super().__init__()
        self.backbone = load_backbone(recipe)
        for name, values in (("pixel_mean", self.backbone.mean), ("pixel_std", self.backbone.std)):
            self.register_buffer(name, 255 * torch.tensor(values), persistent=False)

    def forward(self, pixels: Tensor) -> Tensor:
        image = ((pixels.float() - self.pixel_mean) / self.pixel_std).permute(0, 3, 1, 2)
        features: Tensor = self.backbone(image)
        return features


class CellClassifier(nn.Module):
    def __init__(self, recipe: MemberRecipe) -> None:
        super().__init__()
        self.encoder = CellEncoder(recipe)
        self.head = nn.Linear(2 * self.encoder.backbone.width, 1)
        nn.init.zeros_(self.head.weight)
        self._is_backbone_frozen = recipe.pretrained and recipe.lora_rank > 0
        if recipe.lora_rank:
            _add_adapters(self.encoder, recipe)

    def forward(self, pixels: Tensor) -> Tensor:
        logits: Tensor = self.head(self.encoder(pixels))
        return logits[:, 0].float()

    def get_trainable_weights(self) -> dict[str, Tensor]:
        """Return the weights to store. A frozen pretrained backbone is downloaded instead."""
        if not self._is_backbone_frozen:
            return self.state_dict()
        return {name: p for name, p in self.named_parameters() if p.requires_grad}

    def merge_adapters(self) -> None:
        """Merge the LoRA adapters into their base layers, so that they add no inference time."""
        for name, layer in list(self.named_modules()):
            if isinstance(layer, LoraLayer):
                layer.merge()
                self.set_submodule(name, layer.get_base_layer())


def _add_adapters(encoder: CellEncoder, recipe: MemberRecipe) -> None:
    targets = [
        name
        for name, layer in encoder.named_modules()
        if isinstance(layer, nn.Linear)
        and (recipe.lora_on == "all" or "attn" in name or "attention" in name)
    ]
    rank = recipe.lora_rank
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=rank, target_modules=targets), encoder)
    for name, parameter in encoder.named_parameters():
        parameter.requires_grad |= "norm" in name
