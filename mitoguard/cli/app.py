"""`mitoguard app`: start the Streamlit server."""

from pathlib import Path
from typing import Annotated

import typer

from mitoguard.cli.options import DeviceOption, NucleiWeights, TissueWeights, Weights
from mitoguard.loading import resolve_weights


def _make_directory_option(help_text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        metavar="DIR", help=help_text, exists=True, file_okay=False
    )
    return option


def run_app(
    regions: Annotated[
        Path | None, _make_directory_option("A labelled collection to list on the Explore page.")
    ] = None,
    held_out: Annotated[
        bool, typer.Option("--held-out", help="List only the held-out frames of --regions.")
    ] = False,
    slides: Annotated[
        Path | None, _make_directory_option("A directory of whole slides that every user may open.")
    ] = None,
    results: Annotated[
        Path | None, _make_directory_option("The outputs of `evaluate`, for the results pages.")
    ] = None,
    cohort: Annotated[
        Path | None, _make_directory_option("The output of `cohort`, to review as a worklist.")
    ] = None,
    weights: Weights = None,
    nuclei_weights: NucleiWeights = None,
    tissue_weights: TissueWeights = None,
    device: DeviceOption = "cpu",
    port: Annotated[int | None, typer.Option(help="Default: the first free from 8501.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the app in a browser.")] = True,
) -> None:
    """Start the web app."""
    from mitoguard.ui.launch import launch_app
    from mitoguard.ui.state.settings import AppSettings
    from mitoguard.utils.paths import DEFAULT_RESULTS

    settings = AppSettings(
        regions=regions,
        held_out=held_out,
        slides=slides,
        cohort=cohort and cohort.resolve(),
        results=results or DEFAULT_RESULTS,
        weights=resolve_weights(weights),
        nuclei_weights=nuclei_weights,
        tissue_weights=tissue_weights,
        device=device,
    )
    launch_app(settings, port, browser=browser)
