"""Per-pixel training targets for the nuclei network, from outlines or from points."""

import numpy as np
from scipy.spatial import KDTree

from mitoguard.datasets.segmentation_labels import SegmentedRegion, compute_depth_map
from mitoguard.imaging.region import Pixels
from mitoguard.models.unet import IGNORE_INDEX, MAX_TARGET

_CENTRE_UM = 1.0
_CLASS_UM = 2.5
_MAX_RADIUS_UM = 8.0
_CENTRE_DEPTH = 0.8


def build_nucleus_targets(region: SegmentedRegion) -> Pixels:
    """Return foreground and depth, from 0 to MAX_TARGET, and class. Any may be IGNORE_INDEX."""
    if (instances := region.instances) is None:
        return _build_point_targets(region)
    classes = np.full(max(int(instances.max()), len(region.classes)) + 1, IGNORE_INDEX)
    classes[1 : len(region.classes) + 1] = region.classes
    channels = [
        MAX_TARGET * (instances > 0),
        MAX_TARGET * compute_depth_map(instances),
        classes[instances],
    ]
    return np.dstack(channels).astype(np.uint8)


def _build_point_targets(region: SegmentedRegion) -> Pixels:
    """Points are centres, pixels far from all are background, and midlines have zero depth."""
    shape = region.labelled.read_region().pixels.shape[:2]
    mpp = region.labelled.mpp
    pixel_centres_px = np.indices(shape)[::-1].transpose(1, 2, 0) + 0.5
    distances_px, nearest = KDTree(region.points_px).query(pixel_centres_px, 2)
    first_um, second_um = np.moveaxis(distances_px * mpp, 2, 0)
    targets = np.full((*shape, 3), IGNORE_INDEX, np.uint8)
    targets[first_um > _MAX_RADIUS_UM, :2] = 0
    targets[(second_um - first_um < _CENTRE_UM) & (first_um > 2 * _CENTRE_UM), 1] = 0
    targets[first_um <= _CENTRE_UM, :2] = MAX_TARGET, _CENTRE_DEPTH * MAX_TARGET
    is_near = first_um <= _CLASS_UM
    targets[is_near, 2] = region.classes[nearest[is_near, 0]]
    return targets
