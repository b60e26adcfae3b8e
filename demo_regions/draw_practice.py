"""Draws the synthetic practice region and its labels: `python demo_regions/draw_practice.py`."""

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter
from scipy.stats.qmc import PoissonDisk

from mitoguard.imaging.region import Floats

NAME = "synthetic_practice.jpg"
SIZE_PX = 1536
CELL_PX = 96
SPACING_PX = 58
MITOSIS_COUNT, IMPOSTER_COUNT = 8, 6
HAEMATOXYLIN, EOSIN = np.array([0.65, 0.80, 0.32]), np.array([0.10, 0.85, 0.28])


def generate_noise(size_px: int, sigma_px: float, rng: Generator) -> Floats:
    noise = gaussian_filter(rng.standard_normal((size_px, size_px)), sigma_px)
    return np.asarray(noise / noise.std())


def compute_ellipse_radius(long_px: float, short_px: float, angle: float) -> Floats:
    """Return each pixel's normalised radius, which is below 1 inside the ellipse."""
    y, x = np.indices((CELL_PX, CELL_PX)) - CELL_PX / 2
    along, across = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    return np.asarray(np.hypot(along / long_px, across / short_px))


def draw_interphase_nucleus(rng: Generator) -> Floats:
    radius = compute_ellipse_radius(rng.uniform(16, 23), rng.uniform(13, 17), rng.uniform(0, np.pi))
    chromatin = (radius < 1) * (0.55 + 0.17 * generate_noise(CELL_PX, 1.3, rng))
    nucleolus = np.roll(compute_ellipse_radius(2.5, 2.5, 0) < 1, rng.integers(-6, 7, 2), (0, 1))
    return np.asarray(chromatin + 0.5 * (np.abs(radius - 1) < 0.07) + 0.7 * nucleolus)


def draw_pyknotic_nucleus(rng: Generator) -> Floats:
    return np.asarray(2.0 * (compute_ellipse_radius(rng.uniform(9, 11), rng.uniform(8, 9), 0) < 1))


def draw_metaphase_plate(rng: Generator) -> Floats:
    plate, angle = np.zeros((CELL_PX, CELL_PX), np.float32), rng.uniform(0, np.pi)
    for along_px in np.linspace(-15, 15, 22):
        start = CELL_PX / 2 + along_px * np.array([np.cos(angle), np.sin(angle)])
        direction = angle + rng.choice([-1, 1]) * np.pi / 2 + rng.normal(0, 0.5)
        end = start + rng.uniform(4, 12) * np.array([np.cos(direction), np.sin(direction)])
        cv2.line(plate, start.astype(int).tolist(), end.astype(int).tolist(), 1.0, 3)
    return np.asarray(1.2 * plate + 1.2 * gaussian_filter(plate, 3))


def main() -> None:
    rng = np.random.default_rng(0)
    directory = Path(__file__).parent
    extent_px = SIZE_PX - CELL_PX
    sampler = PoissonDisk(2, radius=SPACING_PX / extent_px, rng=rng)
    corners = (rng.permutation(sampler.fill_space()) * extent_px).astype(int)
    eosin = 0.5 + 0.08 * generate_noise(SIZE_PX, 14, rng) + 0.07 * generate_noise(SIZE_PX, 1.6, rng)
    haematoxylin = 0.12 + 0.03 * generate_noise(SIZE_PX, 2.5, rng)
    rows = ["image,x,y,label"]
    for index, (left, top) in enumerate(corners):
        cell = np.s_[top : top + CELL_PX, left : left + CELL_PX]
        row = f"{NAME},{left + CELL_PX // 2},{top + CELL_PX // 2}"
        if index < MITOSIS_COUNT:
            haematoxylin[cell] += draw_metaphase_plate(rng)
            cytoplasm = gaussian_filter(1.0 * (compute_ellipse_radius(29, 27, 0) < 1), 2)
            eosin[cell] *= 1 - 0.45 * cytoplasm
            rows.append(f"{row},mitosis")
        elif index < MITOSIS_COUNT + IMPOSTER_COUNT:
            haematoxylin[cell] += draw_pyknotic_nucleus(rng)
            rows.append(f"{row},imposter")
        else:
            haematoxylin[cell] += draw_interphase_nucleus(rng)
    density = haematoxylin[..., None] * HAEMATOXYLIN + eosin[..., None] * EOSIN
    pixels = 248 * np.exp(-gaussian_filter(density, (0.9, 0.9, 0)))
    bgr_pixels = np.ascontiguousarray(pixels.clip(0, 255).astype(np.uint8)[..., ::-1])
    cv2.putText(
        bgr_pixels, "SYNTHETIC", (16, 36), cv2.FONT_HERSHEY_SIMPLEX, 1.1, (255, 255, 255), 2
    )
    cv2.imwrite(str(directory / NAME), bgr_pixels, [cv2.IMWRITE_JPEG_QUALITY, 88])
    (directory / "cells.csv").write_text("\n".join(rows) + "\n", "utf-8")


if __name__ == "__main__":
    main()
