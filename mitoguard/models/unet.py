"""Dense segmentation networks: a small U-Net for nuclei, and DynUNet for tissue."""

from unittest.mock import patch

import torch
from torch import Tensor, nn
from torch.nn import functional

from mitoguard.models.backbones import create_timm_model
from mitoguard.models.recipe import SegmenterRecipe
from mitoguard.segmentation.segmenter import CHANNELS

MAX_TARGET = 250
IGNORE_INDEX = 255
_DECODER_WIDTHS = (96, 64, 32)
_DEPTH_WEIGHT = 2.0
_CLASS_WEIGHT = 0.3


def normalise_pixels(pixels: Tensor) -> Tensor:
    return (pixels.permute(0, 3, 1, 2).float() - 150) / 58


class NucleiUnet(nn.Module):
    """A pretrained encoder down to stride 16, and a light decoder back up."""

    def __init__(self, recipe: SegmenterRecipe) -> None:
        super().__init__()
        self.encoder = create_timm_model(
            recipe.backbone, recipe.pretrained, features_only=True, out_indices=range(4)
        )
        *skip_widths, width = self.encoder.feature_info.channels()
        self.decoder = nn.ModuleList()
        for skip_width, output_width in zip(reversed(skip_widths), _DECODER_WIDTHS, strict=True):
            convolution = nn.Conv2d(width + skip_width, output_width, 3, padding=1, bias=False)
            self.decoder.append(nn.Sequential(convolution, nn.BatchNorm2d(output_width), nn.ReLU()))
            width = output_width
        self.head = nn.Conv2d(width, 4 * len(CHANNELS["nuclei"]), 3, padding=1)
        self.to(memory_format=torch.channels_last)

    def predict_logits(self, pixels: Tensor) -> Tensor:
        *skips, features = self.encoder(normalise_pixels(pixels))
        for block, skip in zip(self.decoder, reversed(skips), strict=True):
            features = block(torch.cat([functional.interpolate(features, scale_factor=2), skip], 1))
        return functional.pixel_shuffle(self.head(features), 2).float()

    def forward(self, pixels: Tensor) -> Tensor:
        shape_logits, class_logits = self.predict_logits(pixels).split([2, 3], dim=1)
        return torch.cat([shape_logits.sigmoid(), class_logits.softmax(dim=1)], dim=1).permute(
            0, 2, 3, 1
        )

    @staticmethod
    def compute_loss(logits: Tensor, targets: Tensor) -> Tensor:
        """Each term is a mean over the pixels whose target is known."""
        is_known = targets != IGNORE_INDEX
        soft_targets = targets[..., :2].float() / MAX_TARGET
        shape_logits, class_logits = logits.permute(0, 2, 3, 1).split([2, 3], dim=3)
        losses = functional.binary_cross_entropy_with_logits(
            shape_logits, soft_targets, reduction="none"
        )
        # Upweight the few pixels of a point label, which are all that locates its nucleus.
        weights = is_known[..., :2] * (1 + 3 * (is_known[..., 2:] & (soft_targets > 0.75)))
        foreground_loss, depth_loss = (losses * weights).sum((0, 1, 2)) / weights.sum(
            (0, 1, 2)
        ).clamp(min=1)
        has_class = is_known[..., 2]
        class_loss = functional.cross_entropy(
            class_logits[has_class], targets[..., 2][has_class].long(), reduction="sum"
        ) / has_class.sum().clamp(min=1)
        total: Tensor = foreground_loss + _DEPTH_WEIGHT * depth_loss + _CLASS_WEIGHT * class_loss
        return total


class TissueDynUnet(nn.Module):
    def __init__(self, recipe: SegmenterRecipe) -> None:
        # MONAI 1.6.2 applies this decorator on import, and torch 2.16 has removed it.
        with patch.object(torch.jit, "interface", lambda cls: cls, create=True):
            from monai.networks.nets.dynunet import DynUNet

        super().__init__()
        strides = [2] * (len(recipe.filters) - 1)
        self.net = DynUNet(
            spatial_dims=2,
            in_channels=3,
            out_channels=len(CHANNELS["tissue"]),
            kernel_size=[3] * len(recipe.filters),
            strides=[1, *strides],
            upsample_kernel_size=strides,
            filters=recipe.filters,
            # Instance norm would make a pixel's class depend on the rest of its tile.
            norm_name="batch",
        )

    def predict_logits(self, pixels: Tensor) -> Tensor:
        logits: Tensor = self.net(normalise_pixels(pixels))
        return logits.float()

    def forward(self, pixels: Tensor) -> Tensor:
        return self.predict_logits(pixels).softmax(dim=1).permute(0, 2, 3, 1)

    @staticmethod
    def compute_loss(logits: Tensor, targets: Tensor) -> Tensor:
        return functional.cross_entropy(logits, targets.long(), ignore_index=IGNORE_INDEX)
