"""`mitoguard train-tissue` and `score-tissue`: train and score segmentation models."""

from pathlib import Path
from typing import Annotated

import typer

from mitoguard.cli.options import BundleOutput, WorkDirectory
from mitoguard.errors import EvaluationError
from mitoguard.loading import load_segmenter
from mitoguard.utils.extras import require_extra

Directories = Annotated[
    list[Path], typer.Argument(metavar="DIR", help="Collections of nuclei, or PUMA directories.")
]


def run_train_tissue(
    directories: Directories,
    out: BundleOutput,
    recipe: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help='A TOML file that overrides the default recipe, "puma-nuclei" or "puma-tissue".',
        ),
    ] = None,
    work: WorkDirectory = None,
) -> None:
    """Train a nuclei or tissue model. Run the same command again to resume."""
    from mitoguard.datasets.segmentation_labels import read_segmented_regions
    from mitoguard.evaluation import tables

    with require_extra("train"):
        from mitoguard.evaluation.segmenter_folds import cross_validate_segmenter
        from mitoguard.models.recipe import SegmenterRecipe, read_recipe
        from mitoguard.training.segmenters.run import train_segmenter

    settings = read_recipe(recipe, SegmenterRecipe) if recipe else SegmenterRecipe()
    regions = [region for directory in directories for region in read_segmented_regions(directory)]
    work_directory = work or Path("runs") / out.resolve().name
    if settings.folds > 1:
        table = cross_validate_segmenter(
            regions, settings, output_directory=out, work_directory=work_directory
        )
        typer.echo(tables.format_markdown(table))
    else:
        manifest = train_segmenter(
            regions, settings, output_directory=out, work_directory=work_directory
        )
        typer.echo(f"Wrote model {manifest.fingerprint} to {out}")


def run_score_tissue(
    directories: Directories,
    weights: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the shipped nuclei model.")
    ] = None,
) -> None:
    """Score a nuclei or tissue model on held-out regions."""
    from mitoguard.datasets.segmentation_labels import read_segmented_regions
    from mitoguard.evaluation import tables
    from mitoguard.evaluation.segmenter_scores import score_segmenter

    segmenter = load_segmenter(weights, "nuclei", "tissue")
    table: tables.Table = []
    for directory in directories:
        regions = read_segmented_regions(directory)
        held_out = [region for region in regions if region.labelled.is_held_out]
        if not held_out:
            raise EvaluationError(f"{directory} has no region whose split is test or external.")
        scores = score_segmenter(held_out, segmenter)
        table += [{"data": directory.resolve().name, **row} for row in scores]
    typer.echo(tables.format_markdown(table))
