"""Match predicted points to reference labels, as the MIDOG challenges do."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from mitoguard.imaging.region import Floats, Mask

MATCH_RADIUS_UM = 7.5


@dataclass(frozen=True)
class Matching:
    """Which labels and which predictions are true positives."""

    matched_labels: Mask
    matched_predictions: Mask


def match_points(
    labels_px: Floats, predictions_px: Floats, mpp: float, radius_um: float = MATCH_RADIUS_UM
) -> Matching:
    """Match each label, in order, to its nearest unused prediction within `radius_um`.

    >>> match_points(np.array([[0.0, 0], [4, 0]]), np.array([[3.0, 0], [50, 0]]), mpp=1)
    Matching(matched_labels=array([ True, False]), matched_predictions=array([ True, False]))
    """
    matched_labels = np.zeros(len(labels_px), bool)
    matched_predictions = np.zeros(len(predictions_px), bool)
    neighbours = KDTree(predictions_px).query_ball_point(labels_px, radius_um / mpp)
    for label_index, nearby in enumerate(neighbours):
        if unused := [index for index in nearby if not matched_predictions[index]]:
            distances = np.linalg.norm(predictions_px[unused] - labels_px[label_index], axis=1)
            matched_labels[label_index] = matched_predictions[unused[distances.argmin()]] = True
    return Matching(matched_labels, matched_predictions)


def match_ranked_predictions(labels_px: Floats, ranked_px: Floats, mpp: float) -> Mask:
    """Return which candidates match a label. Matching in rank order suits every threshold."""
    return match_points(ranked_px, labels_px, mpp).matched_labels


def compute_nearest_distances(targets: Floats, points: Floats) -> Floats:
    """Return each point's distance to its nearest target, or infinity if `targets` is empty."""
    return np.asarray(KDTree(targets).query(points)[0])
