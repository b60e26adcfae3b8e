"""The positions that training samples: labelled cells, and negatives found in the images."""

from collections.abc import Callable
from enum import StrEnum

import cv2
import numpy as np
import pandas as pd

from mitoguard.datasets.collection import LABELS, LabelledRegion, find_mitosis_sources
from mitoguard.imaging.region import Floats, Mask, Region
from mitoguard.metrics.matching import compute_nearest_distances
from mitoguard.training.sampling.pixel_store import PixelStore

type TrainingSamples = pd.DataFrame
"""Columns: region (an index), x_um, y_um, role, and score (how mitosis-like, from 0 to 1)."""

type CandidateFinder = Callable[[int], tuple[Floats, Floats]]
"""Maps a region's index to the positions in µm and the scores of its candidates."""

MIN_MITOSIS_DISTANCE_UM = 8.0
MIN_LABEL_DISTANCE_UM = 5.0
CROP_MARGIN_UM = 4.0  # A cell nearer than this to a crop's edge is only partly visible.
# Unlabelled tissue holds some real mitoses, so its best candidates are not used as negatives.
ASSUMED_MITOSES_PER_MM2 = 12
MAX_NUCLEI_PER_MM2 = 3000
_NUCLEUS_SIGMA_UM = 1.6


class Role(StrEnum):
    """Each role gets a fixed fraction of every batch."""

    FRAME_SOURCE_MITOSIS = "mitosis of a source with frames"
    CROP_SOURCE_MITOSIS = "mitosis of a source with crops alone"
    IMPOSTER = "imposter"
    OTHER = "other"
    FRAME_NEGATIVE = "frame negative"
    CROP_NEGATIVE = "crop negative"
    MITOSIS_FREE = "cell of a mitosis-free source"
    UNLABELLED = "unlabelled"


MITOSIS_ROLES = (Role.FRAME_SOURCE_MITOSIS, Role.CROP_SOURCE_MITOSIS)


def collect_samples(
    store: PixelStore, labelled_count: int, find_frame_candidates: CandidateFinder
) -> TrainingSamples:
    """The store's regions from index `labelled_count` on have no labels.

    The nuclei beside each crop's mitosis are the only negatives of a source with crops alone.
    Without them, a network learns that any nucleus of that source is dividing.
    """
    labelled = store.regions[:labelled_count]
    frame_sources = {region.dataset for region in labelled if region.is_countable}
    mitosis_sources = find_mitosis_sources(labelled)
    rows: list[tuple[int, float, float, Role, float]] = []
    unlabelled_mm2 = 0.0
    for index, region in enumerate(store.regions):
        is_frame = region.kind == "frame"
        negative_role = Role.FRAME_NEGATIVE if is_frame else Role.CROP_NEGATIVE
        label_roles = [
            MITOSIS_ROLES[region.dataset not in frame_sources],
            Role.IMPOSTER,
            Role.OTHER,
        ]
        if index >= labelled_count:
            negative_role = Role.UNLABELLED
            unlabelled_mm2 += store[index].area_mm2
        elif region.dataset not in mitosis_sources:
            negative_role = label_roles[2] = Role.MITOSIS_FREE
        for label, role in zip(LABELS, label_roles, strict=True):
            rows += [(index, x, y, role, 0.5) for x, y in region.get_points_px(label) * region.mpp]
        if index >= labelled_count or (
            region.exhaustive and (is_frame or region.dataset in mitosis_sources)
        ):
            xy_um, scores = (
                find_frame_candidates(index) if is_frame else find_dark_nuclei(store[index])
            )
            is_kept = _is_unlabelled(region, xy_um)
            negatives = zip(xy_um[is_kept].tolist(), scores[is_kept].tolist(), strict=True)
            rows += [(index, x, y, negative_role, score) for (x, y), score in negatives]
    samples = pd.DataFrame(rows, columns=["region", "x_um", "y_um", "role", "score"])
    unlabelled_scores = samples.score[samples.role == Role.UNLABELLED]
    suspects = unlabelled_scores.nlargest(round(ASSUMED_MITOSES_PER_MM2 * unlabelled_mm2))
    return samples.drop(suspects.index).reset_index(drop=True)


def find_dark_nuclei(region: Region) -> tuple[Floats, Floats]:
    """Return the positions in µm of the darkest blobs, and scores that fall with their rank."""
    sigma_px = _NUCLEUS_SIGMA_UM / region.mpp
    # Haematoxylin absorbs red light, and eosin hardly does.
    red = cv2.GaussianBlur(region.pixels[..., 0].astype(np.float32), (0, 0), sigma_px)
    window = np.ones((2 * round(1.5 * sigma_px) + 1,) * 2, np.uint8)
    rows, columns = np.nonzero((red == cv2.erode(red, window)) & (red < red.mean()))
    xy_um = (np.column_stack([columns, rows]) + 0.5)[red[rows, columns].argsort()] * region.mpp
    size_um = np.array([region.width_px, region.height_px]) * region.mpp
    xy_um = xy_um[(np.minimum(xy_um, size_um - xy_um) >= CROP_MARGIN_UM).all(axis=1)]
    xy_um = xy_um[: max(12, round(MAX_NUCLEI_PER_MM2 * region.area_mm2))]
    return xy_um, np.geomspace(0.2, 0.02, len(xy_um))


def _is_unlabelled(region: LabelledRegion, xy_um: Floats) -> Mask:
    rejected_um = np.concatenate([region.imposters_px, region.others_px]) * region.mpp
    return np.asarray(
        (compute_nearest_distances(region.mitoses_px * region.mpp, xy_um) > MIN_MITOSIS_DISTANCE_UM)
        & (compute_nearest_distances(rejected_um, xy_um) > MIN_LABEL_DISTANCE_UM)
    )
