"""Uses tiny checkpoints of the published architectures, so that nothing is downloaded."""

import numpy as np
import psutil
import pytest

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.imaging.readers import read_region
from mitoguard.inference.openvino_backend import OpenVinoNetwork
from mitoguard.models.classifier import CellClassifier
from mitoguard.models.detector import CellDetector
from mitoguard.models.recipe import Recipe, read_recipe
from mitoguard.models.torch_backend import load_member
from mitoguard.models.torch_network import TorchNetwork
from mitoguard.training.export import export_member
from mitoguard.training.sampling import pixel_store
from tests.helpers import SAMPLE_IMAGE

# isort: split
import timm
import torch
from timm.models._hub import save_for_hf
from transformers import Dinov2Config, Dinov2Model, ViTConfig, ViTModel

PUBLISHED = read_recipe("published", Recipe)
LUNIT_MEAN = (0.7, 0.5, 0.66)


def write_tiny_backbones(directory):
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "patch_size": 16}
    ViTModel(ViTConfig(intermediate_size=64, **sizes)).save_pretrained(directory / "phikon")
    Dinov2Model(Dinov2Config(image_size=224, **sizes)).save_pretrained(directory / "phikon-v2")
    tiny = {"embed_dim": 24, "depth": 1, "num_heads": 2}
    lunit = timm.create_model("vit_small_patch8_224", num_classes=0, **tiny)
    lunit.pretrained_cfg["mean"] = LUNIT_MEAN
    save_for_hf(
        lunit,
        directory / "vit_small_patch8_224.lunit_dino",
        model_args=tiny,
        safe_serialization=True,
    )


@pytest.mark.parametrize("settings", PUBLISHED.members, ids=lambda member: member.backbone)
def test_a_published_member_loads_from_a_directory_and_matches_on_both_backends(
    tmp_path, monkeypatch, settings
):
    write_tiny_backbones(tmp_path)
    monkeypatch.setenv("MITOGUARD_BACKBONES", str(tmp_path))
    member = CellClassifier(settings)
    adapters = {name: p for name, p in member.get_trainable_weights().items() if "lora_B" in name}
    assert adapters
    assert all("att" in name and p.shape[1] == 16 for name, p in adapters.items())
    assert (tuple(member.encoder.backbone.mean) == LUNIT_MEAN) == ("lunit" in settings.backbone)
    for parameter in (*adapters.values(), member.head.weight):
        torch.nn.init.normal_(parameter, std=0.1)

    pixels = read_region(SAMPLE_IMAGE, mpp=0.5).pixels
    crops = np.stack(
        [pixels[start : start + 224, start : start + 224] for start in range(0, 1200, 100)]
    )
    export_member(member, [crops[:6], crops[6:]], tmp_path / "member")
    (expected,) = TorchNetwork(member)([crops])
    (reloaded,) = TorchNetwork(load_member(tmp_path, "member", settings))([crops])
    (quantised,) = OpenVinoNetwork(tmp_path, "member")([crops])
    assert reloaded == pytest.approx(expected, abs=0.01)
    assert np.abs(quantised - expected).mean() < 0.4 * expected.std()


def test_the_published_detector_is_yolo11s_with_a_stride_8_head():
    detector = CellDetector(PUBLISHED.detector)
    assert any(type(layer).__name__ == "C2PSA" for layer in detector.modules())
    (grid,) = TorchNetwork(detector)([np.zeros((1, 96, 64, 3), np.uint8)])
    assert grid.shape == (1, 12, 8, 4)


def test_sampling_a_large_collection_does_not_keep_it_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(pixel_store, "MAX_MAPPED_BYTES", 1e6)
    regions = [LabelledRegion(SAMPLE_IMAGE, str(n), 0.5, "case", "set") for n in range(20)]
    store = pixel_store.PixelStore(regions, tmp_path / "pixels.bin", None)
    initial_rss = psutil.Process().memory_info().rss
    assert len({int(store[index].pixels.sum()) for index in range(20)}) == 1
    assert (
        psutil.Process().memory_info().rss - initial_rss
        < (tmp_path / "pixels.bin").stat().st_size / 4
    )
