import gc
from zlib import crc32

import numpy as np
import pytest
from distributed import LocalCluster
from PIL import Image

from tests.helpers import (
    ROOT,
    invoke_mitoguard,
    make_reviewed_image,
    make_synthetic_region,
    skip_or_fail,
    write_csv,
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Each file runs in one worker, and so do all tests of the trained model, to train it once."""
    for item in items:
        group = "training" if "training_directory" in item.fixturenames else item.path
        item.add_marker(pytest.mark.xdist_group(f"{crc32(str(group).encode()):x}"))


@pytest.fixture(scope="session", autouse=True)
def _freeze_imported_objects():
    gc.freeze()  # Otherwise each full garbage collection traverses every imported library.
    yield
    gc.unfreeze()


@pytest.fixture(scope="session")
def network_cache_directory(tmp_path_factory):
    return tmp_path_factory.mktemp("networks")


@pytest.fixture(autouse=True)
def _isolate_cache_and_network(tmp_path_factory, monkeypatch, network_cache_directory):
    """Tests share only the compiled networks, since compiling takes longer than most tests."""
    cache_directory = tmp_path_factory.mktemp("cache")
    (cache_directory / "networks").symlink_to(network_cache_directory)
    monkeypatch.setenv("MITOGUARD_CACHE", str(cache_directory))
    monkeypatch.setenv("MITOGUARD_MIDOG_URL", "unset://")
    monkeypatch.setenv("MITOGUARD_MIDOG_REPOSITORY_URL", "unset://")


@pytest.fixture(scope="session")
def real_data_directory():
    directory = ROOT.parent / "shared" / "data" / "mitosis"
    if not directory.is_dir():
        skip_or_fail("The labelled data is not in ../shared/data/mitosis.")
    return directory


TINY_RECIPE = """
quantising_batches = 12

[detector]
schedule = { steps = 70, batch_size = 3 }

[[members]]
backbone = "timm/test_vit"
pretrained = false
depth = 2
context_blocks = 1
crop_um = 18
crop_px = 64
centre_tokens = 2
lora_rank = 4
schedule = { steps = 120, batch_size = 12, learning_rate = 0.01 }

[[members]]
backbone = "timm/test_resnet"
family = "timm-cnn"
pretrained = false
depth = 3
crop_um = 18
crop_px = 32
schedule = { steps = 100, batch_size = 12, learning_rate = 0.005 }
"""


@pytest.fixture(scope="session")
def training_directory(tmp_path_factory):
    """A directory in which `mitoguard train` has trained a model on dark and pale dots."""
    directory = tmp_path_factory.mktemp("training")
    rng = np.random.default_rng(0)
    regions = [("image", "mpp", "case", "split", "scanner")]
    cells = [("image", "x", "y", "label")]
    for index in range(30):
        name = f"{index}.png"
        points = rng.permutation([(60, 60), (190, 60), (60, 190), (190, 190)])
        points = points + rng.integers(-20, 20, (4, 2))
        region = make_synthetic_region(256, 256, 0.25, points[:2])
        for x, y in points[2:]:
            region.pixels[y - 4 : y + 4, x - 4 : x + 4] = (130, 70, 160)
        Image.fromarray(region.pixels).save(directory / name)
        split, scanner = ("test", "new") if index >= 20 else ("train", "old")
        regions.append((name, 0.25, f"case-{index // 10}", split, scanner))
        cells += [(name, *xy, "mitosis" if n < 2 else "imposter") for n, xy in enumerate(points)]
    write_csv(directory / "regions.csv", regions)
    write_csv(directory / "cells.csv", cells)
    (directory / "tiny.toml").write_text(TINY_RECIPE)
    paths = ("--out", directory / "bundle", "--work", directory / "runs" / "bundle")
    result = invoke_mitoguard("train", directory, *paths, "--recipe", directory / "tiny.toml")
    assert "detector-restained: step 70/70" in result.stderr
    return directory


@pytest.fixture
def cluster():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", memory_limit=0, **options) as cluster:
        yield cluster


@pytest.fixture
def image(tmp_path):
    return make_reviewed_image(tmp_path / "a.png")
