"""Cross-validation of a nuclei or tissue segmenter."""

from collections.abc import Sequence
from pathlib import Path

from mitoguard.datasets.segmentation_labels import SegmentedRegion, hash_segmentation_labels
from mitoguard.datasets.splits import assign_case_folds
from mitoguard.errors import TooFewCasesError
from mitoguard.evaluation.segmenter_scores import score_segmenter
from mitoguard.evaluation.tables import Table
from mitoguard.inference.manifest import MANIFEST_NAME
from mitoguard.loading import load_segmenter
from mitoguard.models.recipe import SegmenterRecipe
from mitoguard.training.segmenters.run import select_training_regions, train_segmenter
from mitoguard.training.work_directory import initialise_work_directory


def cross_validate_segmenter(
    regions: Sequence[SegmentedRegion],
    recipe: SegmenterRecipe,
    *,
    output_directory: Path,
    work_directory: Path,
) -> Table:
    """Train a model for each fold, and return its scores on that fold's held-out cases."""
    training_regions = select_training_regions(regions, recipe)
    cases = [region.labelled.case for region in training_regions]
    if len(set(cases)) < recipe.folds:
        raise TooFewCasesError(
            f"folds is {recipe.folds}, but there are only {len(set(cases))} training cases."
        )
    initialise_work_directory(
        work_directory, hash_segmentation_labels(training_regions), recipe.model_dump()
    )
    folds = assign_case_folds(
        cases, [region.labelled.dataset for region in training_regions], recipe.folds
    )
    table: Table = []
    for fold in range(recipe.folds):
        name = f"fold-{fold + 1}"
        fold_directory, fold_work_directory = output_directory / name, work_directory / name
        held_out = [r for r, index in zip(training_regions, folds, strict=True) if index == fold]
        if not ((fold_directory / MANIFEST_NAME).exists() and fold_work_directory.exists()):
            train_segmenter(
                [region for region in training_regions if region not in held_out],
                recipe,
                output_directory=fold_directory,
                work_directory=fold_work_directory,
            )
        scores = score_segmenter(held_out, load_segmenter(fold_directory, recipe.task))
        table += [{"model": name, **row} for row in scores]
    return table
