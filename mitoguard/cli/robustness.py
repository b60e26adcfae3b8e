"""`mitoguard robustness`: benchmark the centre bias of slide encoders."""

from pathlib import Path
from typing import Annotated

import typer

from mitoguard.cli import options
from mitoguard.cli.console import show_progress
from mitoguard.errors import OutputError


def run_robustness(
    features: Annotated[
        list[Path],
        typer.Argument(
            metavar="FEATURES",
            help="For each encoder, a directory of .h5 or .pt files, or slide embeddings in .npy, "
            ".npz or .csv.",
        ),
    ],
    slides: Annotated[
        Path | None,
        typer.Option(metavar="TABLE", help="CSV of slide, centre, and optionally case and label."),
    ] = None,
    label: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The class column. Default: label.")
    ] = None,
    as_json: options.JsonLines = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save the study for the app: NAME.robustness.json.gz."),
    ] = None,
    title: Annotated[str | None, typer.Option(help="The saved study's name in the app.")] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Measure how strongly an encoder's features depend on the medical centre."""
    from mitoguard.encoder_robustness.benchmark import run_benchmark
    from mitoguard.encoder_robustness.features import read_encoders
    from mitoguard.encoder_robustness.result import StudyFile
    from mitoguard.evaluation import tables

    if out and out.exists() and not overwrite:
        raise OutputError(f"--out ({out}) exists. Move it, or use --overwrite.")
    encoders, slide_table = read_encoders(features, slides, label)
    with show_progress("Measuring") as progress:
        study = run_benchmark(title or features[0].resolve().stem, encoders, slide_table, progress)
    for note in dict.fromkeys(note for encoder in study.encoders for note in encoder.notes):
        typer.echo(f"note: {note}", err=True)
    lines = [encoder.model_dump_json() for encoder in study.encoders]
    typer.echo("\n".join(lines) if as_json else tables.format_markdown(study.build_table()))
    if out:
        StudyFile(studies=[study]).write(out)
