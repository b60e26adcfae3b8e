"""Load model bundles. Each backend is imported only when a bundle needs it."""

import os
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from mitoguard.errors import BundleError
from mitoguard.utils.extras import require_extra
from mitoguard.utils.paths import DEFAULT_NUCLEI_WEIGHTS, DEFAULT_WEIGHTS

if TYPE_CHECKING:
    from mitoguard.counting.model import Model
    from mitoguard.segmentation.segmenter import Segmenter

Device = Literal["cpu", "cuda"]  # Not a `type` statement, whose values Typer omits from --help.


def resolve_weights(weights: str | os.PathLike[str] | None) -> Path:
    """Return the absolute directory of a mitosis bundle, by default the shipped one."""
    return Path(weights or DEFAULT_WEIGHTS).resolve()


def load_model(weights: str | os.PathLike[str] | None = None, device: Device = "cpu") -> Model:
    """Load a mitosis bundle. The result is cached until the bundle changes."""
    from mitoguard.counting.model import read_manifest

    if device not in ("cpu", "cuda"):
        raise BundleError(f"device is {device!r}, and must be cpu or cuda.")
    directory = resolve_weights(weights)
    load = _load_on_cpu if device == "cpu" else _load_on_gpu
    return load(directory, read_manifest(directory).fingerprint)


@lru_cache(maxsize=2)
def _load_on_cpu(directory: Path, fingerprint: str) -> Model:
    from mitoguard.counting.model import Model, read_manifest
    from mitoguard.inference.openvino_backend import OpenVinoNetwork

    manifest = read_manifest(directory)
    stages = manifest.architecture.load_networks(lambda name: OpenVinoNetwork(directory, name))
    return Model(stages, manifest.calibration, fingerprint)


@lru_cache(maxsize=1)
def _load_on_gpu(directory: Path, fingerprint: str) -> Model:
    with require_extra("train"):
        from mitoguard.models.backbones import disable_downloads
        from mitoguard.models.torch_backend import load_torch_model
    with disable_downloads():
        return load_torch_model(directory, "cuda")


def load_segmenters(
    nuclei_weights: str | os.PathLike[str] | None, tissue_weights: str | os.PathLike[str] | None
) -> tuple[Segmenter, Segmenter | None]:
    """Load the nuclei segmenter, by default the shipped one, and the tissue segmenter if given."""
    nuclei = load_segmenter(nuclei_weights, "nuclei")
    return nuclei, load_segmenter(tissue_weights, "tissue") if tissue_weights else None


def load_segmenter(weights: str | os.PathLike[str] | None, *tasks: str) -> Segmenter:
    """Load a bundle whose task is one of `tasks`, by default the shipped nuclei bundle."""
    from mitoguard.segmentation.segmenter import read_segmenter_manifest

    directory = Path(weights or DEFAULT_NUCLEI_WEIGHTS).resolve()
    return _load_segmenter(directory, tasks, read_segmenter_manifest(directory, tasks).fingerprint)


@lru_cache(maxsize=2)
def _load_segmenter(directory: Path, tasks: tuple[str, ...], fingerprint: str) -> Segmenter:
    from mitoguard.inference.openvino_backend import OpenVinoNetwork
    from mitoguard.segmentation.segmenter import NETWORK_NAME, Segmenter, read_segmenter_manifest

    manifest = read_segmenter_manifest(directory, tasks)
    if manifest.runtime == "openvino":
        return Segmenter(OpenVinoNetwork(directory, NETWORK_NAME), manifest)
    with require_extra("train"):
        from mitoguard.models.mask_rcnn import load_mask_rcnn
    return Segmenter(load_mask_rcnn(directory, manifest), manifest)
