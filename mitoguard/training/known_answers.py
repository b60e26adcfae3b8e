"""Generates known answers. As a script: `python -m mitoguard.training.known_answers XML...`."""

import sys
from pathlib import Path

import cv2
import numpy as np

from mitoguard.imaging.region import Pixels
from mitoguard.inference.known_answers import KnownAnswers
from mitoguard.inference.manifest import KNOWN_ANSWERS_SUFFIX
from mitoguard.inference.openvino_backend import compile_in_floating_point

_TILE_PX = 96
_CANDIDATE_COUNT = 32
_STORED_CROP_COUNT = 8
_EOSIN_RGB = (230, 160, 205)
_HAEMATOXYLIN_RGB = (45, 20, 95)


def write_known_answers(xml_path: Path) -> None:
    """The input is synthetic, so that a bundle contains no pixels of its training data."""
    compiled = compile_in_floating_point(xml_path)
    rng = np.random.default_rng(0)
    height = compiled.input().partial_shape[1]
    if height.is_dynamic:
        tiles = [_draw_tile(rng) for _ in range(_CANDIDATE_COUNT)]
        # The tile on which the least variable output channel varies most.
        pixels = max(tiles, key=lambda tile: compiled(tile)[0].std(axis=(0, 1, 2)).min())
    else:
        crops = [_draw_cells(height.get_length(), rng) for _ in range(_CANDIDATE_COUNT)]
        # Evenly spaced ranks keep the full range of the logits.
        ranks = np.linspace(0, len(crops) - 1, _STORED_CROP_COUNT).astype(int)
        pixels = np.stack(crops)[np.argsort(compiled(np.stack(crops))[0])[ranks]]
    KnownAnswers(pixels, compiled(pixels)[0]).write(xml_path.with_suffix(KNOWN_ANSWERS_SUFFIX))


def _draw_tile(rng: np.random.Generator) -> Pixels:
    rows = [np.hstack([_draw_cells(_TILE_PX // 2, rng) for _ in range(2)]) for _ in range(2)]
    return np.vstack(rows)[None]


def _draw_cells(side_px: int, rng: np.random.Generator) -> Pixels:
    """Pale oval nuclei around a central cluster of chromatin of random density."""
    density = np.zeros((side_px, side_px), np.float32)
    for centre in rng.integers(side_px, size=(4, 2)).tolist():
        axes = rng.integers(side_px // 12 + 1, side_px // 6 + 2, 2).tolist()
        cv2.ellipse(density, centre, axes, rng.uniform(0, 180), 0, 360, rng.uniform(0.3, 0.8), -1)
    for _ in range(rng.integers(16)):
        start, end = rng.normal(side_px / 2, side_px / 12, (2, 2)).astype(int).tolist()
        cv2.line(density, start, end, rng.uniform(0.7, 1), max(1, side_px // 24))
    blurred = cv2.GaussianBlur(density + rng.normal(0, 0.1, density.shape), (0, 0), 0.8)
    colours = _EOSIN_RGB + blurred[..., None] * np.subtract(_HAEMATOXYLIN_RGB, _EOSIN_RGB)
    return np.asarray(colours.clip(0, 255), np.uint8)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        write_known_answers(Path(argument))
