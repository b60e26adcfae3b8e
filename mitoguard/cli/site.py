"""`mitoguard site`: build a static site."""

from pathlib import Path
from typing import Annotated

import typer

from mitoguard.cli import options


def run_site(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The site's directory.")],
    regions: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="A labelled collection to publish too. Repeatable."),
    ] = None,
    held_out: Annotated[
        bool, typer.Option("--held-out", help="Publish only the held-out images of --regions.")
    ] = False,
    results: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The outputs of `evaluate` for --weights.")
    ] = None,
    weights: options.Weights = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Build a static site with the demo regions and the results pages."""
    from mitoguard.datasets.collection import read_collection
    from mitoguard.loading import resolve_weights
    from mitoguard.ui.site.build import build_site
    from mitoguard.utils.paths import DEFAULT_RESULTS

    collections = [
        [region for region in read_collection(directory) if region.is_held_out or not held_out]
        for directory in regions or ()
    ]
    site = build_site(
        out, collections, resolve_weights(weights), results or DEFAULT_RESULTS, overwrite=overwrite
    )
    for name, reason in site.omitted.items():
        typer.echo(f"warning: MIDOG++ {name} is left out. {reason}", err=True)
    omitted = f" Left out, since they could not be fetched: {', '.join(site.omitted)}."
    typer.echo(f"{out / 'index.html'}: {len(site.regions)} regions.{omitted * bool(site.omitted)}")
