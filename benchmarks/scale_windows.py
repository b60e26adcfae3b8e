"""Windows of training tissue at a right or a wrong scale, to train the scale network."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from artefacts import compress_jpeg
from image_quality import COLLECTIONS
from numpy.random import Generator

from mitoguard.datasets.collection import read_collection, sample_evenly
from mitoguard.imaging.quality.nuclear_scale import WINDOW_MPP, WINDOW_PX
from mitoguard.imaging.region import Floats, Pixels, Region
from mitoguard.imaging.resampling import resize_pixels
from mitoguard.imaging.tissue import MASK_MPP, segment_tissue

CROP_DATASETS = ("MIDOG++", "TUPAC16")  # They add tumours and scanners that no frame has.
MAX_IMAGES_PER_CASE = {"frame": 8, "crop": 20}
SCANNER_BLUR_PX = 0.6


@dataclass(frozen=True)
class Case:
    dataset: str
    name: str
    regions: list[Region]
    tissue_points_px: list[Floats]


def read_training_cases(data: Path) -> list[Case]:
    rows_by_case = defaultdict(list)
    for name in COLLECTIONS:
        for row in read_collection(data / name, labelled=False):
            if not row.is_held_out and (row.kind == "frame" or row.dataset in CROP_DATASETS):
                rows_by_case[row.dataset, row.case].append(row)
    cases = []
    for (dataset, name), rows in rows_by_case.items():
        case = Case(dataset, name, [], [])
        for row in sample_evenly(rows, MAX_IMAGES_PER_CASE[rows[0].kind]):
            region = row.read_region()
            points = np.argwhere(segment_tissue(region).mask)[:, ::-1] + 0.5
            # A crop from an image's edge is padded with black.
            if len(points) and (row.kind == "frame" or region.pixels.max(axis=2).all()):
                case.regions.append(region)
                case.tissue_points_px.append(points * MASK_MPP / region.mpp)
        cases.append(case)
    return [case for case in cases if case.regions]


def sample_window(case: Case, mpp_factor: float, blur_px: float, rng: Generator) -> Pixels:
    """Return a window as the pipeline would see it if the MPP were `mpp_factor` times the truth.

    `blur_px` includes the scanner's own blur, so that blur is no evidence of a high MPP.
    """
    mpp = WINDOW_MPP / mpp_factor
    # A crop is too small for a whole window. Its seams must not depend on `mpp_factor`.
    grid = range(2 if case.dataset in CROP_DATASETS else 1)
    patch_px = WINDOW_PX // len(grid)
    window = np.block([[[_sample_patch(case, mpp, patch_px, rng)] for _ in grid] for _ in grid])
    added_variance = blur_px**2 - (SCANNER_BLUR_PX * case.regions[0].mpp / mpp) ** 2
    if added_variance > 0.1:
        window = np.asarray(cv2.GaussianBlur(window, (0, 0), added_variance**0.5))
    if rng.random() < 0.15:  # Some scanners sharpen.
        window = np.asarray(cv2.addWeighted(window, 1.7, cv2.blur(window, (3, 3)), -0.7, 0))
    window = np.rot90(window[:: rng.choice([1, -1])], rng.integers(4))
    return compress_jpeg(window, int(rng.integers(55, 95))) if rng.random() < 0.3 else window


def _sample_patch(case: Case, mpp: float, size_px: int, rng: Generator) -> Pixels:
    index = rng.integers(len(case.regions))
    region, points_px = case.regions[index], case.tissue_points_px[index]
    side_px = min(round(size_px * mpp / region.mpp), region.width_px, region.height_px)
    corner = points_px[rng.integers(len(points_px))] - side_px / 2
    left, top = corner.clip(0, (region.width_px - side_px, region.height_px - side_px)).astype(int)
    patch = region.pixels[top : top + side_px, left : left + side_px]
    return resize_pixels(patch, size_px, size_px)
