"""`mitoguard data`: download and import labelled collections."""

from pathlib import Path
from typing import Annotated

import typer

from mitoguard.cli.console import print_error, show_progress
from mitoguard.cli.options import Mpp, Overwrite, Weights
from mitoguard.errors import MitoGuardError

commands = typer.Typer(help="Download and import data.", no_args_is_help=True)


@commands.command("demo")
def run_demo(weights: Weights = None) -> None:
    """Download and count the eight MIDOG++ demo regions (1 GB)."""
    from mitoguard.api import count_demo_region
    from mitoguard.datasets.demo_regions import list_demo_regions
    from mitoguard.loading import load_model

    model = load_model(weights)
    has_failed = False
    for demo in list_demo_regions():
        try:
            with show_progress(demo.name) as progress:
                result = count_demo_region(demo, demo.fetch_region(progress).read_region(), model)
        except MitoGuardError as error:
            print_error(f"{demo.name}: {error}")
            has_failed = True
        else:
            typer.echo(f"{demo.path}: {result.count} counted, {demo.label_counts[0]} labelled")
    raise typer.Exit(int(has_failed))


Directory = Annotated[Path, typer.Argument(metavar="DIR", help="The collection's directory.")]
Classes = Annotated[list[str] | None, typer.Option(metavar="CLASS", help="A QuPath class.")]


@commands.command("midogpp")
def run_midogpp(
    directory: Directory,
    download: Annotated[bool, typer.Option(help="Download the images missing from DIR.")] = True,
    overwrite: Overwrite = False,
) -> None:
    """Download MIDOG++ (65 GB) as a labelled collection. Run it again to resume."""
    from mitoguard.datasets.collection import write_collection
    from mitoguard.datasets.midog_import import import_midog

    regions = import_midog(
        directory, fetch_images=download, log=lambda text: typer.echo(text, err=True)
    )
    write_collection(regions, directory, overwrite=overwrite)
    _print_collection_summary(directory)


@commands.command("qupath")
def run_qupath(
    directory: Directory,
    mpp: Mpp = None,
    mitosis: Classes = None,
    imposter: Classes = None,
    ignore: Classes = None,
    area: Annotated[
        list[str] | None,
        typer.Option(metavar="CLASS", help="The class of the outlines that were labelled in full."),
    ] = None,
    partial: Annotated[
        bool, typer.Option("--partial", help="Some mitotic figures in the images are unlabelled.")
    ] = False,
    accept_detections: Annotated[
        bool, typer.Option("--accept-detections", help="Detections were checked in QuPath.")
    ] = False,
    overwrite: Overwrite = False,
) -> None:
    """Import QuPath's labels. Each image needs its NAME.geojson beside it."""
    from mitoguard.datasets.collection import write_collection
    from mitoguard.datasets.qupath import import_qupath
    from mitoguard.datasets.qupath_labels import AREA, IGNORED, IMPOSTER, MITOSIS, ImportOptions

    names_by_label = ((MITOSIS, mitosis), (IMPOSTER, imposter), (IGNORED, ignore), (AREA, area))
    classes = {name: label for label, names in names_by_label for name in names or ()}
    options = ImportOptions(classes, exhaustive=not partial, accept_detections=accept_detections)
    regions = import_qupath(directory, options, mpp=mpp, overwrite=overwrite)
    write_collection(regions, directory, overwrite=overwrite)
    _print_collection_summary(directory)


def _print_collection_summary(directory: Path) -> None:
    from mitoguard.datasets.collection import read_collection

    regions = read_collection(directory)
    case_count = len({region.case for region in regions})
    typer.echo(
        f"{directory}: {len(regions)} images of {case_count} cases, with "
        f"{sum(len(region.mitoses_px) for region in regions)} mitoses and "
        f"{sum(len(region.imposters_px) for region in regions)} imposters"
    )
