"""The training task of the networks that classify each pixel."""

from typing import Any

import numpy as np
from numpy.random import Generator
from torch import Tensor, nn

from mitoguard.imaging.region import Pixels
from mitoguard.models.torch_network import make_tensor
from mitoguard.models.unet import IGNORE_INDEX, NucleiUnet, TissueDynUnet
from mitoguard.training.segmenters.patches import PatchSampler
from mitoguard.training.segmenters.targets import build_nucleus_targets


class DenseTask:
    def __init__(self, patches: PatchSampler) -> None:
        self.state: dict[str, Any] = {}
        self._patches = patches
        is_tissue = patches.recipe.task == "tissue"
        self._targets = [
            r.tissue if is_tissue else build_nucleus_targets(r) for r in patches.regions
        ]

    def compute_loss(self, model: nn.Module, rng: Generator) -> Tensor:
        assert isinstance(model, NucleiUnet | TissueDynUnet)
        samples = [self._sample_patch(rng) for _ in range(self._patches.recipe.schedule.batch_size)]
        pixels, targets = (
            make_tensor(np.stack(arrays), model) for arrays in zip(*samples, strict=True)
        )
        return model.compute_loss(model.predict_logits(pixels), targets)

    def _sample_patch(self, rng: Generator) -> tuple[Pixels, Pixels]:
        index, pixels, view = self._patches.sample_patch(rng)
        targets = self._targets[index]
        assert targets is not None
        mpp = self._patches.regions[index].labelled.mpp
        return pixels, view.warp_labels(targets, mpp, IGNORE_INDEX)
