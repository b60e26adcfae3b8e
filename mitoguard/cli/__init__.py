"""The `mitoguard` command. Commands import their dependencies lazily, to start quickly."""

from typing import Annotated

import typer

import mitoguard
from mitoguard.cli import (
    app,
    calibrate,
    cohort,
    count,
    data,
    evaluate,
    export,
    robustness,
    score,
    segmenters,
    site,
    slide,
    tissue,
    train,
)
from mitoguard.cli.console import configure_output_encoding, print_error
from mitoguard.errors import MitoGuardError
from mitoguard.utils.memory import limit_malloc_arenas

cli = typer.Typer(
    help="Count mitotic figures in H&E tumour images. For research use only.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Importing Rich would take a third of the run time of --help.
)
cli.command("app")(app.run_app)
cli.command("count")(count.run_count)
cli.command("slide")(slide.run_slide)
cli.command("cohort")(cohort.run_cohort)
cli.command("tissue")(tissue.run_tissue)
cli.command("export")(export.run_export)
cli.command("site")(site.run_site)
cli.add_typer(data.commands, name="data")
cli.command("train")(train.run_train)
cli.command("calibrate")(calibrate.run_calibrate)
cli.command("score")(score.run_score)
cli.command("evaluate")(evaluate.run_evaluate)
cli.command("robustness")(robustness.run_robustness)
cli.command("train-tissue")(segmenters.run_train_tissue)
cli.command("score-tissue")(segmenters.run_score_tissue)


def _print_version(is_requested: bool) -> None:
    if is_requested:
        typer.echo(f"mitoguard {mitoguard.__version__}")
        raise typer.Exit


@cli.callback()
def _declare_global_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass


def main() -> None:
    configure_output_encoding()
    limit_malloc_arenas()
    try:
        cli(prog_name="mitoguard")
    except MitoGuardError as error:
        print_error(str(error))
        raise SystemExit(1) from None
