"""Read a directory of per-slide patch features, as TRIDENT and CLAM write them, lazily."""

import pickle
from collections import defaultdict
from collections.abc import Sequence
from math import prod
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from mitoguard.encoder_robustness.slide_table import abbreviate_list
from mitoguard.errors import FeatureError, MitoGuardError
from mitoguard.imaging.region import Floats
from mitoguard.utils.extras import require_extra

SUFFIXES = (".pt", ".hdf5", ".h5")  # CLAM writes two formats. Later entries take precedence.
MAX_BAG_VALUES = 500_000_000
MAX_FEATURE_COUNT = 8192
MAX_CACHE_MB = 1000


class BagDirectory:
    """Caches bags in memory up to MAX_CACHE_MB, and reads the others from disk on each access."""

    def __init__(self, directory: Path, slides: Sequence[str]) -> None:
        files: dict[str, list[Path]] = defaultdict(list)
        for suffix in SUFFIXES:
            paths = [p for p in sorted(directory.rglob("[!.]*")) if p.suffix.lower() == suffix]
            for path in paths:
                files.pop(path.stem.casefold(), None)
            for path in paths:
                files[path.stem.casefold()].append(path)
        if not files:
            raise FeatureError(f"{directory} holds no .h5 or .pt file.")
        # A table may name the slide's file, with its extension.
        keys = [
            name if name in files else PureWindowsPath(name).stem
            for name in map(str.casefold, slides)
        ]
        if missing := [slide for slide, key in zip(slides, keys, strict=True) if key not in files]:
            raise FeatureError(
                f"{directory} has no features for these slides: {abbreviate_list(missing)}."
            )
        if duplicates := [files[key] for key in keys if len(files[key]) > 1]:
            raise FeatureError(
                f"{duplicates[0][0]} and {duplicates[0][1]} are the same slide. "
                "Pass the directory of a single encoder."
            )
        self.paths = [files[key][0] for key in keys]
        self.unlisted = sorted(files[key][0].stem for key in set(files) - set(keys))
        self._cache: dict[int, Floats] = {}
        self._cached_bytes = 0

    def __len__(self) -> int:
        return len(self.paths)

    def __getitem__(self, index: int) -> Floats:
        if (bag := self._cache.get(index)) is None:
            bag = _read_bag(self.paths[index])
            if self._cached_bytes + bag.nbytes <= MAX_CACHE_MB * 1e6:
                self._cache[index] = bag
                self._cached_bytes += bag.nbytes
        return bag


def _read_bag(path: Path) -> Floats:
    try:
        if path.suffix.lower() == ".pt":
            return _validate_bag(_read_tensor(path), path)
        with require_extra("hdf5"):
            import h5py
        with h5py.File(path) as file:
            if not isinstance(file.get("features", getlink=True), h5py.HardLink):
                raise FeatureError(f"{path} has no dataset named features.")
            return _validate_bag(file["features"], path)
    except MitoGuardError:
        raise
    except Exception as error:  # Each library raises its own exception types for a corrupt file.
        raise FeatureError(f"{path} is damaged, or holds no array of features.") from error


def _validate_bag(array: Any, path: Path) -> Floats:
    shape = tuple(array.shape)
    if not prod(shape) or not shape or prod(shape[:-2]) != 1:
        raise FeatureError(f"{path} has the shape {shape}, and needs a row for each patch.")
    if prod(shape) > MAX_BAG_VALUES or shape[-1] > MAX_FEATURE_COUNT:
        raise FeatureError(
            f"{path} has the shape {shape}, over the limit of {MAX_BAG_VALUES:,} values or "
            f"{MAX_FEATURE_COUNT:,} features per patch."
        )
    return np.asarray(array, np.float32).reshape(-1, shape[-1])


def _read_tensor(path: Path) -> Floats:
    """Read a tensor, or the "features" entry of a dictionary. No pickled code is run."""
    with require_extra("train"):
        import torch
    try:
        stored = torch.load(path, map_location="cpu", weights_only=True)
    except pickle.UnpicklingError as error:
        raise FeatureError(
            f"{path} holds more than tensors, and opening it could run code. Save the bare tensor."
        ) from error
    tensor: torch.Tensor = stored["features"] if isinstance(stored, dict) else stored
    return tensor.detach().float().numpy()
