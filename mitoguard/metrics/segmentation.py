"""Segmentation metrics: panoptic quality (PQ), aggregated Jaccard index (AJI), F1 and Dice."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mitoguard.imaging.region import Floats
from mitoguard.metrics.matching import match_points

CENTRE_RADIUS_UM = 3.45  # PUMA's 15 pixels.

Labels = NDArray[Any]


def compute_panoptic_quality(truth: Labels, predicted: Labels) -> float:
    """Kirillov et al. 2019: the sum of the IoUs above 0.5, over the mean number of instances."""
    intersections, unions = _compute_overlaps(truth, predicted)
    ious = intersections / unions
    return float(2 * ious[ious > 0.5].sum() / sum(ious.shape)) if sum(ious.shape) else 1.0


def compute_aggregated_jaccard(truth: Labels, predicted: Labels) -> float:
    """Kumar et al. 2017: best-IoU matching, with unmatched instances added to the union."""
    intersections, unions = _compute_overlaps(truth, predicted)
    if not intersections.size:
        return float(not sum(intersections.shape))
    rows = np.flatnonzero(intersections.any(axis=1))
    columns = (intersections / unions).argmax(axis=1)[rows]
    missed = np.delete(_compute_areas(truth), rows)
    unused = np.delete(_compute_areas(predicted), columns)
    union = unions[rows, columns].sum() + missed.sum() + unused.sum()
    return float(intersections[rows, columns].sum() / union)


def compute_f1_terms(
    truths_px: Floats,
    true_classes: Labels,
    predictions_px: Floats,
    predicted_classes: Labels,
    mpp: float,
    class_count: int,
) -> Floats:
    """Return F1's numerator (twice the matches) and denominator (all points) for each class."""
    terms = []
    for class_index in range(class_count):
        truths = truths_px[true_classes == class_index]
        predictions = predictions_px[predicted_classes == class_index]
        matches = match_points(truths, predictions, mpp, CENTRE_RADIUS_UM).matched_labels.sum()
        terms.append((2 * matches, len(truths) + len(predictions)))
    return np.array(terms, float)


def compute_dice_terms(truth: Labels, predicted: Labels, class_count: int) -> Floats:
    """Return Dice's numerator and denominator for each class except the background."""
    intersections, true_px, predicted_px = (
        np.bincount(labels.ravel(), minlength=class_count)[1:]
        for labels in (truth[truth == predicted], truth, predicted)
    )
    return np.column_stack([2 * intersections, true_px + predicted_px]).astype(float)


def _compute_areas(instances: Labels) -> Floats:
    return np.unique(instances[instances > 0], return_counts=True)[1].astype(float)


def _compute_overlaps(truth: Labels, predicted: Labels) -> tuple[Floats, Floats]:
    """Return intersections and unions in pixels, with true instances in rows."""
    in_both = (truth > 0) & (predicted > 0)
    true_ids, predicted_ids = (np.unique(labels[labels > 0]) for labels in (truth, predicted))
    intersections = np.zeros((len(true_ids), len(predicted_ids)))
    rows = np.searchsorted(true_ids, truth[in_both])
    np.add.at(intersections, (rows, np.searchsorted(predicted_ids, predicted[in_both])), 1)
    area_sums = np.add.outer(_compute_areas(truth), _compute_areas(predicted))
    return intersections, area_sums - intersections
