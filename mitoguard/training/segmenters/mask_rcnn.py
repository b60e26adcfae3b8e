"""The training task of Mask R-CNN."""

from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torchvision.ops import masks_to_boxes

from mitoguard.models.mask_rcnn import NucleiMaskRcnn
from mitoguard.models.torch_network import make_tensor
from mitoguard.training.segmenters.patches import PatchSampler

_MIN_NUCLEUS_PX = 12


class MaskRcnnTask:
    def __init__(self, patches: PatchSampler) -> None:
        self.state: dict[str, Any] = {}
        self._patches = patches

    def compute_loss(self, model: nn.Module, rng: Generator) -> Tensor:
        assert isinstance(model, NucleiMaskRcnn)
        torch.manual_seed(int(rng.integers(2**31)))  # It samples boxes with torch's generator.
        patches, targets = [], []
        for _ in range(self._patches.recipe.schedule.batch_size):
            index, pixels, view = self._patches.sample_patch(rng)
            region = self._patches.regions[index]
            assert region.instances is not None
            instances = view.warp_labels(region.instances, region.labelled.mpp, 0)
            instance_ids, sizes_px = np.unique(instances[instances > 0], return_counts=True)
            instance_ids = instance_ids[sizes_px >= _MIN_NUCLEUS_PX]
            masks = make_tensor((instances == instance_ids[:, None, None]).astype(np.uint8), model)
            boxes = masks_to_boxes(masks) + torch.tensor([0, 0, 1, 1], device=masks.device)
            labels = torch.tensor(1 + region.classes[instance_ids - 1], device=masks.device)
            patches.append(pixels)
            targets.append({"masks": masks, "boxes": boxes, "labels": labels})
        losses = model.run_network(make_tensor(np.stack(patches), model), targets)
        return torch.stack([loss.float() for loss in losses.values()]).sum()
