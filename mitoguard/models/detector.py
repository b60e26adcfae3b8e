"""YOLO11, reduced to the one output scale that suits a nucleus."""

import torch
from torch import Tensor, nn
from ultralytics.nn.tasks import parse_model, yaml_model_load

from mitoguard.counting.detection import STRIDE_PX
from mitoguard.models.recipe import DetectorRecipe

_STRIDE_16_LAYERS = 7
_PRIOR_LOGIT = -5.0


class _Stride32Stage(nn.Module):
    def __init__(self, layers: list[nn.Module]) -> None:
        super().__init__()
        *down_and_up, _, self.merge = layers
        self.down_and_up = nn.Sequential(*down_and_up)

    def forward(self, features: Tensor) -> Tensor:
        merged: Tensor = self.merge(torch.cat([self.down_and_up(features), features], dim=1))
        return merged


class CellDetector(nn.Module):
    """YOLO11's backbone, its top-down neck, and its stride-8 head.

    The coarser heads detect objects far larger than a nucleus. So does the stride-32 stage, which
    only a `deep` recipe keeps: it doubles the cost, and its attention makes scores depend on tiles.
    """

    def __init__(self, recipe: DetectorRecipe) -> None:
        super().__init__()
        config = yaml_model_load(f"yolo11{recipe.size}.yaml")
        neck = config["head"][0 if recipe.deep else 3 : 6]
        config.update(
            nc=2,
            reg_max=1,
            backbone=config["backbone"][: None if recipe.deep else _STRIDE_16_LAYERS],
            head=[*neck, [[-1], 1, "Detect", ["nc"]]],
        )
        *layers, head = parse_model(config, ch=3, verbose=False)[0]
        self.to_stride_8 = nn.Sequential(*layers[:5])
        deep = [_Stride32Stage(layers[_STRIDE_16_LAYERS:-3])] if recipe.deep else []
        self.through_stride_16 = nn.Sequential(*layers[5:_STRIDE_16_LAYERS], *deep, layers[-3])
        self.merge = layers[-1]
        self.classes, self.box = head.cv3[0], head.cv2[0]
        nn.init.constant_(self.classes[-1].bias, _PRIOR_LOGIT)
        self.to(memory_format=torch.channels_last)

    def predict_raw(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """Return logits and offsets to the box centre in grid cells, each (n, rows, columns, 2)."""
        stride_8_features = self.to_stride_8((pixels.permute(0, 3, 1, 2).float() - 160) / 64)
        features = self.merge(
            torch.cat([self.through_stride_16(stride_8_features), stride_8_features], dim=1)
        )
        box_distances = self.box(features).float()
        offsets = (box_distances[:, 2:] - box_distances[:, :2]) / 2
        logits = self.classes(features).float()
        return logits.permute(0, 2, 3, 1), offsets.permute(0, 2, 3, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        logits, offsets = self.predict_raw(pixels)
        return torch.cat([logits.sigmoid(), offsets * STRIDE_PX], dim=3)
