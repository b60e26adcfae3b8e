"""A stored input and expected output, to detect a runtime that computes a network incorrectly."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self
from zipfile import BadZipFile

import numpy as np

from mitoguard.errors import BundleError
from mitoguard.imaging.region import Floats, Pixels
from mitoguard.inference.manifest import KNOWN_ANSWERS_SUFFIX, hash_file
from mitoguard.utils.paths import DEFAULT_WEIGHTS

# An output that is unrelated to the input has a relative error of at least 1.
MAX_RELATIVE_ERROR = 0.3
# Rounding dominates a channel that is almost constant, so smaller deviations are raised to this.
_MIN_STANDARD_DEVIATION = 0.01


def compute_relative_error(
    actual: Floats, expected: Floats, min_standard_deviation: float = _MIN_STANDARD_DEVIATION
) -> float:
    """The largest per-channel RMS error, in standard deviations of `expected`."""
    if actual.shape != expected.shape or not np.isfinite(actual).all():
        return np.inf
    axes = tuple(range(max(1, expected.ndim - 1)))
    rms_error = np.sqrt(np.square(actual - expected, dtype=np.float64).mean(axis=axes))
    return float(np.max(rms_error / np.maximum(expected.std(axis=axes), min_standard_deviation)))


@dataclass(frozen=True)
class KnownAnswers:
    pixels: Pixels
    expected: Floats

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            with path.open("rb") as file, np.load(file) as arrays:
                return cls(arrays["pixels"], arrays["expected"])
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            raise BundleError(f"{path} is damaged: {error}") from error

    def write(self, path: Path) -> None:
        np.savez_compressed(path, pixels=self.pixels, expected=self.expected)


def find_known_answers(xml_path: Path) -> KnownAnswers | None:
    """Read the file beside `xml_path`, or else that of an identical shipped network.

    Bundles that 0.1.0 trained or calibrated have no such file.
    """
    if (path := xml_path.with_suffix(KNOWN_ANSWERS_SUFFIX)).exists():
        return KnownAnswers.read(path)
    for shipped_path in DEFAULT_WEIGHTS.rglob(path.name):
        if all(
            hash_file(shipped_path.with_name(xml_path.stem + suffix))
            == hash_file(xml_path.with_suffix(suffix))
            for suffix in (".xml", ".bin")
        ):
            return KnownAnswers.read(shipped_path)
    return None
