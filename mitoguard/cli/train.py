"""`mitoguard train`: train a mitosis model."""

from pathlib import Path
from typing import Annotated

import typer

from mitoguard.cli.options import BundleOutput, Collections, UnlabelledDirectories, WorkDirectory
from mitoguard.utils.extras import require_extra


def run_train(
    regions: Collections,
    out: BundleOutput,
    unlabelled_regions: UnlabelledDirectories = None,
    recipe: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help='TOML overrides of the defaults, "fine-tune" or "published".'
        ),
    ] = None,
    init: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Fine-tune this model's networks.")
    ] = None,
    budget: Annotated[
        float, typer.Option(min=0.001, help="Multiplies the recipe's numbers of steps.")
    ] = 1,
    work: WorkDirectory = None,
) -> None:
    """Train a mitosis model. Run the same command again to resume."""
    from mitoguard.datasets.collection import read_collections, read_unlabelled_regions

    with require_extra("train"):
        from mitoguard.models.recipe import Recipe, read_recipe
        from mitoguard.training import run

    manifest = run.train_model(
        read_collections(regions),
        read_unlabelled_regions(unlabelled_regions or ()),
        (read_recipe(recipe, Recipe) if recipe else Recipe()).scale_steps(budget),
        initial_bundle=init,
        output_directory=out,
        work_directory=work or Path("runs") / out.resolve().name,
    )
    typer.echo(f"Wrote model {manifest.fingerprint} to {out}")
