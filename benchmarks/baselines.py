"""Plain PyTorch, to compare with. Its weights are random, and cost what trained ones do."""

from itertools import product

from timing import time_function

import mitoguard.models  # noqa: F401  (it quiets ultralytics)
from mitoguard.imaging.region import Pixels
from mitoguard.imaging.resampling import crop_with_padding

# isort: split
import timm
import torch
from ultralytics.nn.tasks import DetectionModel

TILE_PX, TILE_STRIDE_PX = 512, 448
# The architectures of Phikon-v2, Phikon and Lunit DINO.
PUBLISHED_VITS = ("vit_large_patch16_224", "vit_base_patch16_224", "vit_small_patch8_224")
PUBLISHED_DETECTORS, PUBLISHED_VIEWS = 2, 8


@torch.inference_mode()
def time_yolo_pass(pixels: Pixels) -> float:
    """One fp32 YOLO11s pass over every tile."""
    overlap_px = TILE_PX - TILE_STRIDE_PX
    tops, lefts = (range(0, n - overlap_px, TILE_STRIDE_PX) for n in pixels.shape[:2])
    yolo = DetectionModel("yolo11s.yaml", nc=2, verbose=False).eval().fuse(verbose=False)

    def run_tile(left: int, top: int) -> None:
        tile = torch.from_numpy(crop_with_padding(pixels, left, top, TILE_PX, TILE_PX))
        yolo(tile.permute(2, 0, 1)[None] / 255)

    def run_pass() -> None:
        for left, top in product(lefts, tops):
            run_tile(left, top)

    run_tile(0, 0)
    return time_function(run_pass, repeats=1)


@torch.inference_mode()
def time_published_classifier() -> float:
    """The published ensemble, on every view of one candidate."""

    def time_vit(name: str) -> float:
        vit = timm.create_model(name, num_classes=0).eval()
        vit(views[:1])
        return time_function(lambda: vit(views), repeats=1)

    views = torch.rand(PUBLISHED_VIEWS, 3, 224, 224)
    return sum(map(time_vit, PUBLISHED_VITS))
