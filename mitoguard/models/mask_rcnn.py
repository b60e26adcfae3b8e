"""Mask R-CNN for nuclei, adapted to output the same maps as the U-Net."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torchvision.models.detection import MaskRCNN
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.backbone_utils import BackboneWithFPN

from mitoguard.datasets.segmentation_labels import compute_depth_map
from mitoguard.models.backbones import create_timm_model
from mitoguard.models.device import select_device
from mitoguard.models.recipe import SegmenterRecipe
from mitoguard.models.torch_network import TorchNetwork
from mitoguard.segmentation.segmenter import NETWORK_NAME, NUCLEUS_CLASSES, SegmenterManifest

ANCHORS_PX = ((4, 8), (16, 24), (32, 48), (64, 128), (192, 256))
ASPECT_RATIOS = (0.2, 0.5, 1.0, 2.0, 4.0, 8.0)
_MIN_SCORE = 0.5
_MAX_NUCLEI_PER_TILE = 500


class NucleiMaskRcnn(nn.Module):
    def __init__(self, recipe: SegmenterRecipe) -> None:
        super().__init__()
        resnet = create_timm_model(recipe.backbone, recipe.pretrained, num_classes=0)
        widths = [stage["num_chs"] for stage in resnet.feature_info[1:]]
        stages = {f"layer{n + 1}": str(n) for n in range(len(widths))}
        self.net = MaskRCNN(
            BackboneWithFPN(resnet, stages, widths, min(256, widths[-1])),
            num_classes=1 + len(NUCLEUS_CLASSES),
            rpn_anchor_generator=AnchorGenerator(ANCHORS_PX, [ASPECT_RATIOS] * len(ANCHORS_PX)),
            rpn_pre_nms_top_n_train=4 * recipe.proposals,
            rpn_post_nms_top_n_test=2 * _MAX_NUCLEI_PER_TILE,
            box_batch_size_per_image=recipe.proposals,
            box_score_thresh=_MIN_SCORE,
            box_detections_per_img=_MAX_NUCLEI_PER_TILE,
        )

    def run_network(self, pixels: Tensor, targets: list[dict[str, Tensor]] | None = None) -> Any:
        # By default, torchvision resizes every image to at least 800 pixels.
        self.net.transform.min_size = (min(pixels.shape[1:3]),)
        self.net.transform.max_size = max(pixels.shape[1:3])
        return self.net(list(pixels.permute(0, 3, 1, 2) / 255), targets)

    def forward(self, pixels: Tensor) -> Tensor:
        maps = []
        for prediction in self.run_network(pixels):
            masks = prediction["masks"]
            instances = np.zeros(pixels.shape[1:3], np.uint16)
            for instance_id in range(len(masks), 0, -1):  # The highest scores are drawn last.
                instances[(masks[instance_id - 1, 0] > 0.5).cpu().numpy()] = instance_id
            classes = np.eye(1 + len(NUCLEUS_CLASSES))[[0, *prediction["labels"].tolist()], 1:]
            maps.append(
                np.dstack([instances > 0, compute_depth_map(instances), classes[instances]])
            )
        return torch.from_numpy(np.stack(maps))


def load_mask_rcnn(directory: Path, manifest: SegmenterManifest) -> TorchNetwork:
    model = NucleiMaskRcnn(SegmenterRecipe.model_validate(manifest.recipe | {"pretrained": False}))
    model.load_state_dict(load_file(directory / f"{NETWORK_NAME}.safetensors"))
    return TorchNetwork(model.to(select_device()))
