"""Export, GPU loading and cluster threads: the contracts with torch and its ecosystem."""

import os
import socket

import numpy as np
import pytest
from dask.system import CPU_COUNT
from distributed import LocalCluster

from mitoguard.datasets.collection import read_collection
from mitoguard.errors import TrainingError
from mitoguard.imaging.readers import read_region
from mitoguard.inference.known_answers import find_known_answers
from mitoguard.inference.openvino_backend import compile_network
from mitoguard.loading import load_model
from mitoguard.models import backbones
from mitoguard.models.detector import CellDetector
from mitoguard.models.recipe import DetectorRecipe, Recipe, read_recipe
from mitoguard.models.torch_network import TorchNetwork
from mitoguard.training import export
from mitoguard.training.run import train_model
from mitoguard.utils.parallel import run_on_cluster
from tests.helpers import SAMPLE_IMAGE
from tests.inference.test_openvino_backend import DETECTOR, count_int8_convolutions

# isort: split
import timm
import torch
from huggingface_hub import constants as hub_constants
from safetensors.torch import load_file, save_file


@pytest.fixture(scope="module")
def tiles():
    pixels = read_region(SAMPLE_IMAGE, mpp=0.25).pixels
    return [pixels[None, start : start + 128, start : start + 128].copy() for start in (0, 300)]


def test_an_exported_detector_has_dynamic_shapes_and_the_shipped_int8_layers(tmp_path, tiles):
    detector = CellDetector(DetectorRecipe())
    detector.load_state_dict(load_file(DETECTOR.with_suffix(".safetensors")))
    export.export_detector(detector, tiles, tmp_path / "network")
    compiled = compile_network(tmp_path / "network.xml")
    assert count_int8_convolutions(compiled) == count_int8_convolutions(compile_network(DETECTOR))
    assert compiled(np.zeros((3, 96, 224, 3), np.uint8))[0].shape == (3, 12, 28, 4)
    assert find_known_answers(tmp_path / "network.xml").expected.std() > 0


class PixelNetwork(torch.nn.Conv2d):
    def __init__(self):
        super().__init__(3, 2, 1)
        torch.nn.init.ones_(self.weight)

    def forward(self, pixels):
        return super().forward(pixels.float().permute(0, 3, 1, 2)).permute(0, 2, 3, 1)


def test_an_export_that_disagrees_with_torch_is_rejected(tmp_path, tiles):
    class InvertedOnExport(PixelNetwork):
        def forward(self, pixels):
            return super().forward(pixels) * (-1 if torch.compiler.is_exporting() else 1)

    with pytest.raises(TrainingError, match="differ from torch's"):
        export.export_tiled_network(InvertedOnExport(), tiles, tmp_path / "network")


def test_a_network_that_cannot_be_exported_fails_before_training(
    training_directory, tmp_path, monkeypatch
):
    monkeypatch.setattr(CellDetector, "forward", lambda _, pixels: pixels if pixels.any() else 0)
    recipe = read_recipe(training_directory / "tiny.toml", Recipe).model_copy(update={"seed": 7})
    with pytest.raises(TrainingError, match="The detector cannot be exported"):
        train_model(
            read_collection(training_directory),
            [],
            recipe,
            output_directory=tmp_path / "a",
            work_directory=tmp_path / "b",
        )
    assert not list(tmp_path.rglob("*.pt"))


@pytest.fixture
def hub_cache(tmp_path, monkeypatch):
    """An empty Hugging Face cache. Any network access fails the test."""
    monkeypatch.delenv("MITOGUARD_BACKBONES", raising=False)
    monkeypatch.setattr(hub_constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(hub_constants, "HF_HUB_OFFLINE", False)
    for owner, name in ((socket, "getaddrinfo"), (socket.socket, "connect")):
        monkeypatch.setattr(owner, name, lambda *_, **__: pytest.fail("Opened a connection."))
    return tmp_path


def test_cuda_opens_no_connection_and_says_how_to_fetch_a_backbone(hub_cache, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.nn.Module, "to", lambda module, *_, **__: module)
    with pytest.raises(TrainingError, match=r"hf download timm/vit_small_patch14_dinov2\.lvd142m"):
        load_model(None, "cuda")
    assert not hub_constants.HF_HUB_OFFLINE


def test_a_cached_backbone_loads_with_downloads_disabled(hub_cache):
    repository, revision = hub_cache / "models--timm--test_resnet.r160_in1k", "0" * 40
    for directory in ("refs", f"snapshots/{revision}"):
        (repository / directory).mkdir(parents=True)
    (repository / "refs" / "main").write_text(revision)
    expected = timm.create_model("test_resnet").state_dict()
    save_file(expected, repository / "snapshots" / revision / "model.safetensors")
    with backbones.disable_downloads():
        actual = backbones.create_timm_model(
            "timm/test_resnet.r160_in1k", pretrained=True
        ).state_dict()
    torch.testing.assert_close(actual, expected)


def test_the_float32_reference_disables_tf32_only_while_it_runs(tiles):
    model, precisions, backend = PixelNetwork(), [], torch.backends.cudnn.conv
    model.register_forward_hook(lambda *_: precisions.append(backend.fp32_precision))
    list(TorchNetwork(model)(tiles[:1]))
    assert [*precisions, backend.fp32_precision] == ["ieee", "tf32"]


@pytest.mark.parametrize("slot_count", [1, 2])
def test_dask_jobs_share_the_cores_instead_of_inheriting_one_thread(slot_count):
    def get_thread_count(_):
        return int(os.environ["OMP_NUM_THREADS"])

    options = {"host": "127.0.0.1", "dashboard_address": None, "memory_limit": 0}
    with LocalCluster(n_workers=slot_count, threads_per_worker=1, **options) as cluster:
        (thread_count,) = run_on_cluster(get_thread_count, [0], cluster.scheduler_address)
    assert thread_count == max(1, CPU_COUNT // slot_count)


def test_exporting_a_network_twice_writes_identical_files(tmp_path, tiles):
    model, contents = PixelNetwork(), []
    for directory in (tmp_path / "first", tmp_path / "second"):
        directory.mkdir()
        export.export_tiled_network(model, tiles, directory / "network")
        contents.append({path.name: path.read_bytes() for path in directory.iterdir()})
    assert contents[0] == contents[1] != {}
