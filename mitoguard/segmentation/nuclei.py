"""Convert a network's output maps to outlined, classified nuclei."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from mitoguard.imaging.region import Floats, Mask, Pixels, Region
from mitoguard.segmentation.segmenter import Segmenter
from mitoguard.utils.progress import ProgressCallback, ignore_progress

FOREGROUND_LEVEL = 100
# The seed threshold is relative to the local maximum depth, so that faint nuclei get a seed too.
SEED_FRACTION = 0.8
SEED_WINDOW_UM = 3.0
MIN_SEED_LEVEL = 80
MAX_RADIUS_UM = 5.0  # From a nucleus's seed to its boundary.
MIN_AREA_UM2 = 5.0
OUTLINE_MPP = 0.25


@dataclass(frozen=True)
class Nuclei:
    """Coordinates are in pixels of the input image. `classes` indexes NUCLEUS_CLASSES."""

    outlines_px: list[Floats]
    xy_px: Floats
    classes: NDArray[np.intp]


def segment_nuclei(
    region: Region,
    segmenter: Segmenter,
    tissue_mask: Mask | None = None,
    progress: ProgressCallback = ignore_progress,
) -> Nuclei:
    """Separate instances on the stitched maps, so that no tile border splits a nucleus."""
    from scipy.ndimage import find_objects  # Imported lazily, since counting does not need it.

    maps = segmenter.predict_maps(region, tissue_mask, progress)
    mpp = segmenter.manifest.mpp
    labels = _label_instances(maps, mpp)
    upsampling = max(1, round(mpp / OUTLINE_MPP))
    scale = np.divide(region.pixels.shape[1::-1], maps.shape[1::-1])
    outlines, centres, classes = [], [], []
    boxes = find_objects(labels * (maps[..., 0] > FOREGROUND_LEVEL))
    for instance_id, box in enumerate(boxes, start=1):
        if box is None:
            continue
        rows, columns = (slice(max(0, side.start - 1), side.stop + 1) for side in box)
        mask = labels[rows, columns] == instance_id
        box_maps = maps[rows, columns]
        contour = _trace_contour(box_maps[..., 0], mask, upsampling)
        moments = cv2.moments(contour)
        if moments["m00"] * (mpp / upsampling) ** 2 < MIN_AREA_UM2:
            continue
        corner = np.array([columns.start, rows.start]) + 0.5 / upsampling
        outlines.append((contour / upsampling + corner) * scale)
        centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
        centres.append((centre / upsampling + corner) * scale)
        levels = box_maps[mask].astype(np.float32)
        classes.append(np.argmax(levels[:, 1] @ levels[:, 2:]))
    return Nuclei(outlines, np.reshape(centres, (-1, 2)), np.array(classes, np.intp))


def _label_instances(maps: Pixels, mpp: float) -> NDArray[np.int32]:
    """Label each pixel with its nearest seed. Touching nuclei have separate depth peaks."""
    depth = np.ascontiguousarray(maps[..., 1])
    side_px = 2 * round(SEED_WINDOW_UM / mpp) + 1
    local_max = cv2.dilate(depth, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side_px, side_px)))
    threshold = cv2.convertScaleAbs(local_max, alpha=SEED_FRACTION).clip(MIN_SEED_LEVEL)
    is_not_seed = (depth <= threshold) | (maps[..., 0] <= FOREGROUND_LEVEL)
    distances_px, labels = cv2.distanceTransformWithLabels(
        is_not_seed.view(np.uint8), cv2.DIST_L2, 5
    )
    labels[distances_px > MAX_RADIUS_UM / mpp] = 0
    return np.asarray(labels, np.int32)


def _trace_contour(foreground: Pixels, mask: Mask, upsampling: int) -> NDArray[np.int32]:
    """Trace the largest contour on the upsampled `foreground`, for sub-pixel accuracy."""
    size = (upsampling * mask.shape[1], upsampling * mask.shape[0])
    upsampled_mask = cv2.resize(mask.view(np.uint8), size, interpolation=cv2.INTER_NEAREST)
    upsampled = upsampled_mask * (cv2.resize(foreground, size) > FOREGROUND_LEVEL)
    contours = cv2.findContours(upsampled, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    largest = max(contours, key=cv2.contourArea, default=np.zeros((1, 1, 2)))
    return np.asarray(largest, np.int32)[:, 0]
