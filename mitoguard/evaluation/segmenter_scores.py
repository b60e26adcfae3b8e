"""Score a nuclei or tissue model on labelled regions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import ArrayLike

from mitoguard.datasets.segmentation_labels import SegmentedRegion, rasterise_polygons
from mitoguard.evaluation.folds import require_no_leakage
from mitoguard.evaluation.tables import Table
from mitoguard.metrics import segmentation
from mitoguard.metrics.bootstrap import Estimate, bootstrap_mean_ratio
from mitoguard.metrics.matching import match_points
from mitoguard.segmentation.nuclei import Nuclei, segment_nuclei
from mitoguard.segmentation.segmenter import NUCLEUS_CLASSES, TISSUE_CLASSES, Segmenter


def score_segmenter(regions: Sequence[SegmentedRegion], segmenter: Segmenter) -> Table:
    """Compute each metric that the labels allow. PQ and AJI are per-image means; others pool."""
    require_no_leakage([region.labelled for region in regions], segmenter.manifest)
    is_nuclei = segmenter.manifest.task == "nuclei"
    compute_terms = _compute_nuclei_terms if is_nuclei else _compute_tissue_terms
    terms_by_metric = defaultdict(list)
    for region in regions:
        for name, region_terms in compute_terms(region, segmenter):
            terms_by_metric[name].append(np.reshape(region_terms, (-1, 2)))
    return [
        {
            "measure": name,
            "images": len(terms),
            "value": Estimate.from_samples(bootstrap_mean_ratio(terms)),
        }
        for name, terms in terms_by_metric.items()
    ]


def _compute_nuclei_terms(
    region: SegmentedRegion, segmenter: Segmenter
) -> Iterator[tuple[str, ArrayLike]]:
    nuclei = segment_nuclei(region.labelled.read_region(), segmenter)
    if (truth := region.instances) is not None:
        rings_by_id = enumerate(([ring] for ring in nuclei.outlines_px), start=1)
        predicted = rasterise_polygons(truth.shape, rings_by_id)
        yield "AJI", (segmentation.compute_aggregated_jaccard(truth, predicted), 1)
        yield "PQ", (segmentation.compute_panoptic_quality(truth, predicted), 1)
    if len(region.classes):
        yield from _compute_class_terms(region, nuclei)


def _compute_class_terms(
    region: SegmentedRegion, nuclei: Nuclei
) -> Iterator[tuple[str, ArrayLike]]:
    mpp, class_count = region.labelled.mpp, len(NUCLEUS_CLASSES)
    truths, predictions = (region.points_px, region.classes), (nuclei.xy_px, nuclei.classes)
    terms = segmentation.compute_f1_terms(*truths, *predictions, mpp, class_count)
    yield "Macro F1, detection and classification", terms
    for name, class_terms in zip(NUCLEUS_CLASSES, terms, strict=True):
        yield f"F1, {name}", class_terms
    matching = match_points(region.points_px, nuclei.xy_px, mpp, segmentation.CENTRE_RADIUS_UM)
    is_detected, is_correct = matching.matched_labels, matching.matched_predictions
    yield "F1, detection only", (2 * int(is_detected.sum()), len(is_detected) + len(is_correct))
    truths = (region.points_px[is_detected], region.classes[is_detected])
    predictions = (nuclei.xy_px[is_correct], nuclei.classes[is_correct])
    terms = segmentation.compute_f1_terms(*truths, *predictions, mpp, class_count)
    yield "Macro F1, classification only", terms


def _compute_tissue_terms(
    region: SegmentedRegion, segmenter: Segmenter
) -> Iterator[tuple[str, ArrayLike]]:
    if region.tissue is not None:
        maps = segmenter.predict_maps(region.labelled.read_region())
        classes = maps.argmax(axis=2).astype(np.uint8)
        resized = cv2.resize(classes, region.tissue.shape[::-1], interpolation=cv2.INTER_NEAREST)
        yield "Dice", segmentation.compute_dice_terms(region.tissue, resized, len(TISSUE_CLASSES))
