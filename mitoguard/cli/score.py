"""`mitoguard score`: score a model, and other detectors, on held-out regions."""

import json
from pathlib import Path
from typing import Annotated

import typer

from mitoguard.cli.console import show_progress
from mitoguard.cli.options import Collections, Overwrite, Weights
from mitoguard.loading import load_model, resolve_weights
from mitoguard.utils.extras import require_extra


def run_score(
    regions: Collections,
    weights: Weights = None,
    predictions: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            help="Another detector's points: a table of image, x, y and score, or MIDOG JSON. "
            "May be repeated.",
        ),
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(metavar="X", help="The lowest score of --predictions to count. Default: 0.5."),
    ] = None,
    by: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Group by this column of regions.csv.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save the scores for `app --results`.")
    ] = None,
    overwrite: Overwrite = False,
    frames_only: Annotated[
        bool, typer.Option("--frames-only", help="Skip crops, which measure recall only.")
    ] = False,
    use_torch: Annotated[
        bool, typer.Option("--torch", help="Use float32 PyTorch and all TTA views.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print all metrics as JSON.")] = False,
) -> None:
    """Score a model, and other detectors, on a collection's test and external regions."""
    from mitoguard.counting.model import read_manifest
    from mitoguard.datasets.collection import read_collections
    from mitoguard.evaluation import comparison, tables
    from mitoguard.evaluation.summary import summarise_records

    directory = resolve_weights(weights)
    manifest, collection = read_manifest(directory), read_collections(regions)
    if use_torch:
        with require_extra("train"):
            from mitoguard.models.device import select_device
            from mitoguard.models.torch_backend import load_torch_model
        model = load_torch_model(directory, select_device().type)
    else:
        model = load_model(directory)

    options = comparison.ScoringOptions(
        comparison.name_predictions(predictions or ()),
        by=by,
        threshold=threshold,
        frames_only=frames_only,
        output_directory=out,
        overwrite=overwrite,
        disable_early_exit=use_torch,
    )
    with show_progress("Counting") as progress:
        record, table = comparison.score_collection(collection, manifest, model, options, progress)
    if predictions or by:
        json_lines = "\n".join(map(json.dumps, comparison.flatten_comparison(table)))
        typer.echo(json_lines if as_json else tables.format_markdown(table))
        return
    summary = summarise_records([record])
    typer.echo(
        summary.model_dump_json()
        if as_json
        else tables.format_sections(tables.tabulate_summary(summary))
    )
