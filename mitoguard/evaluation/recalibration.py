"""Refit a model's calibration to one lab's labelled regions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from mitoguard.calibration.cross_fitting import predict_raw_logits
from mitoguard.calibration.fitting import concatenate_cells, fit_calibration, shift_calibration
from mitoguard.calibration.scored_region import ScoredRegion
from mitoguard.counting.calibration import MIN_CONFORMAL_SCORES, Calibration
from mitoguard.counting.model import Manifest, read_manifest
from mitoguard.counting.pipeline import (
    Detections,
    build_result,
    detect_candidates,
    suppress_duplicates,
)
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.datasets.splits import assign_case_folds
from mitoguard.errors import CalibrationError
from mitoguard.evaluation.count_scores import ResultRow
from mitoguard.evaluation.records import RegionMetadata, RegionOutcome
from mitoguard.evaluation.scores import SystemScore, score_systems
from mitoguard.evaluation.tables import Table
from mitoguard.imaging.region import Floats
from mitoguard.inference.manifest import require_empty_directory, write_bundle
from mitoguard.loading import load_model
from mitoguard.metrics.matching import match_ranked_predictions
from mitoguard.review.labels import ReviewedRegion
from mitoguard.utils.identifiers import hash_image
from mitoguard.utils.progress import ProgressCallback, ignore_progress

MIN_MITOSES, MIN_DECISIONS = 20, 20
FOLD_COUNT = 5
BEFORE, AFTER = "Before", "After, cross-validated"


@dataclass(frozen=True)
class RecalibrationReport:
    scores: dict[str, SystemScore]
    """On the exhaustively labelled frames. Empty if they are too few to refit the interval."""
    decision_table: Table
    """On the decided cells. Empty if there is no partial review."""


def recalibrate_bundle(
    regions: Sequence[LabelledRegion],
    bundle_directory: Path,
    output_directory: Path,
    progress: ProgressCallback = ignore_progress,
) -> RecalibrationReport:
    """Write a bundle with the same networks, and return the scores before and after."""
    require_empty_directory(output_directory)
    manifest = read_manifest(bundle_directory)
    model = load_model(bundle_directory)
    regions_by_hash = _select_regions(regions, manifest)
    frames = [region for region in regions_by_hash.values() if region.is_countable]
    partials = [region for region in regions_by_hash.values() if not region.is_countable]
    refits_interval = _validate_sample_size(frames, partials)
    predictions = []
    for labelled in (*frames, *partials):
        region = labelled.read_region()
        detections = detect_candidates(region, model.stages)
        prediction = predict_raw_logits(labelled, region, detections, model.stages.ensemble)
        logits = prediction.correct_logits(model.calibration.neighbourhood)
        predictions.append((labelled, detections, logits))
        progress(len(predictions) / len(regions_by_hash))
    scored = [_score_labelled_cells(*prediction) for prediction in predictions]

    def refit(training: Sequence[ScoredRegion]) -> Calibration:
        if refits_interval:
            return _refit_calibration(model.calibration, training)
        return shift_calibration(model.calibration, training) if training else model.calibration

    folds = _assign_folds(frames if refits_interval else [*frames, *partials])
    if refits_interval and partials:
        folds_by_case = {frame.case: fold for frame, fold in zip(frames, folds, strict=True)}
        pairs = zip(partials, _assign_folds(partials), strict=True)
        folds += [folds_by_case.get(region.case, fold) for region, fold in pairs]
    out_of_fold = {
        test_fold: refit([r for r, fold in zip(scored, folds, strict=True) if fold != test_fold])
        for test_fold in set(folds)
    }
    calibrations = {
        BEFORE: [model.calibration] * len(scored),
        AFTER: [out_of_fold[fold] for fold in folds],
    }
    rows = {
        name: [
            ResultRow(
                RegionMetadata.from_region(frame),
                RegionOutcome.from_result(frame, build_result(detections, logits, calibration, "")),
                calibration,
            )
            for (frame, detections, logits), calibration in zip(
                predictions[: len(frames)], region_calibrations, strict=False
            )
        ]
        for name, region_calibrations in calibrations.items()
    }
    updates = {
        "format_version": 2,
        "calibration": refit(scored),
        "recalibration_cases": sorted(
            {*manifest.recalibration_cases, *(region.case for region in regions_by_hash.values())}
        ),
        "recalibration_hashes": sorted({*manifest.recalibration_hashes, *regions_by_hash}),
    }
    write_bundle(manifest.model_copy(update=updates), bundle_directory, output_directory)
    return RecalibrationReport(
        score_systems(rows) if refits_interval else {},
        [
            {"calibration": name} | _score_decisions(scored[len(frames) :], items[len(frames) :])
            for name, items in calibrations.items()
            if partials
        ],
    )


def _select_regions(
    regions: Sequence[LabelledRegion], manifest: Manifest
) -> dict[str, LabelledRegion]:
    """Return the usable regions by image hash. Of two copies, an exhaustive one is preferred."""
    training_data = manifest.get_training_data()
    return {
        hash_image(region.path) or str(region.path): region
        for region in sorted(regions, key=lambda region: region.is_countable)
        if (region.is_countable or (isinstance(region, ReviewedRegion) and region.has_labels))
        and not region.is_held_out
        and not training_data.contains(region.case, region.path)
    }


def _validate_sample_size(
    frames: Sequence[LabelledRegion], partials: Sequence[LabelledRegion]
) -> bool:
    """Return whether `frames` suffice to refit the interval."""
    mitosis_count = sum(len(frame.mitoses_px) for frame in frames)
    if len(frames) >= MIN_CONFORMAL_SCORES and mitosis_count >= MIN_MITOSES:
        return True
    reviews = [region for region in (*frames, *partials) if isinstance(region, ReviewedRegion)]
    decision_count = sum(len(review.mitoses_px) + len(review.imposters_px) for review in reviews)
    if decision_count < MIN_DECISIONS:
        raise CalibrationError(
            f"Calibration needs at least {MIN_CONFORMAL_SCORES} regions with {MIN_MITOSES} mitoses "
            f"in total, and there are {len(frames)} with {mitosis_count}. A region qualifies if it "
            "is exhaustively labelled, its split is not test or external, and its case is not in "
            f"the model's training set. Or it needs reviews with {MIN_DECISIONS} decisions in "
            f"total, and there are {decision_count}."
        )
    return False


def _score_labelled_cells(
    labelled: LabelledRegion, detections: Detections, logits: Floats
) -> ScoredRegion:
    """An undecided cell of a partial review has no label, so it is left out."""
    scored = ScoredRegion.from_detections(labelled, detections, logits)
    if labelled.is_countable:
        return scored
    xy_px = detections.xy_um[suppress_duplicates(detections.xy_um, logits)] / labelled.mpp
    is_rejected = match_ranked_predictions(labelled.imposters_px, xy_px, labelled.mpp)
    is_decided = scored.is_mitosis | is_rejected
    return replace(
        scored, logits=scored.logits[is_decided], is_mitosis=scored.is_mitosis[is_decided]
    )


def _score_decisions(
    regions: Sequence[ScoredRegion], calibrations: Sequence[Calibration]
) -> dict[str, object]:
    pairs = list(zip(regions, calibrations, strict=True))
    probabilities = np.concatenate([c.predict_probabilities(r.logits) for r, c in pairs])
    is_counted = np.concatenate([r.logits >= c.threshold_logit for r, c in pairs])
    _, is_mitosis = concatenate_cells(regions)
    cell_count = len(is_mitosis)
    return {
        "cases": len({region.labelled.case for region in regions}),
        "decided cells of partial reviews": cell_count,
        "agreement": float(np.mean(is_counted == is_mitosis)) if cell_count else None,
        "Brier score": float(np.mean((probabilities - is_mitosis) ** 2)) if cell_count else None,
    }


def _assign_folds(frames: Sequence[LabelledRegion]) -> list[int]:
    """Group the folds by case or, if there is only one case, by frame."""
    has_several_cases = len({frame.case for frame in frames}) > 1
    groups = [frame.case if has_several_cases else str(frame.path) for frame in frames]
    return list(assign_case_folds(groups, [frame.domain for frame in frames], FOLD_COUNT))


def _refit_calibration(old: Calibration, scored: Sequence[ScoredRegion]) -> Calibration:
    frames = [region for region in scored if region.labelled.is_countable]
    new = fit_calibration(frames, [r for r in scored if not r.labelled.is_countable])
    # A few regions underestimate a lab's range, so they extend the old ranges, not replace them.
    in_distribution_ranges = {
        statistic: (min(bounds), max(bounds))
        for statistic, new_range in new.in_distribution_ranges.items()
        if (bounds := new_range + old.in_distribution_ranges.get(statistic, ()))
    }
    error_model = new.error_model
    if error_model and old.error_model:  # A lab's tumour regions cannot measure this rate.
        rate = max(error_model.false_positives_per_mm2, old.error_model.false_positives_per_mm2)
        error_model = error_model.model_copy(update={"false_positives_per_mm2": rate})
    return new.model_copy(
        update={
            "error_model": error_model,
            "early_exit_margins": old.early_exit_margins,
            "neighbourhood": old.neighbourhood,
            "in_distribution_ranges": in_distribution_ranges,
        }
    )
