"""`mitoguard calibrate`: refit a model's calibration to the user's labels."""

from pathlib import Path
from typing import Annotated

import typer

from mitoguard.cli.console import show_progress
from mitoguard.cli.options import BundleOutput, Weights
from mitoguard.loading import resolve_weights


def run_calibrate(
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="SOURCE",
            help="Labelled collections, studies, or saved reviews and their directories.",
        ),
    ],
    out: BundleOutput,
    weights: Weights = None,
) -> None:
    """Recalibrate a copy of a model on your labels: probabilities, threshold and interval."""
    from mitoguard.datasets.collection import LabelledRegion, read_collection, unify_case_spelling
    from mitoguard.evaluation import tables
    from mitoguard.evaluation.recalibration import AFTER, recalibrate_bundle
    from mitoguard.review.review import REVIEW_SUFFIX
    from mitoguard.studies.labels import read_labels
    from mitoguard.studies.record import RECORD_NAME

    regions: list[LabelledRegion] = []
    for source in sources:
        review_paths = (
            [source] if source.is_file() else sorted(source.rglob(f"[!.]*{REVIEW_SUFFIX}"))
        )
        has_reviews = review_paths or (source / RECORD_NAME).exists()
        if has_reviews and not (source / "regions.csv").exists():
            regions += read_labels(review_paths)
        else:
            regions += read_collection(source)
    with show_progress("Scoring") as progress:
        report = recalibrate_bundle(
            unify_case_spelling(regions), resolve_weights(weights), out, progress
        )
    if report.decision_table:
        typer.echo(tables.format_markdown(report.decision_table) + "\n")
    if scores := report.scores:
        typer.echo(tables.format_markdown(tables.tabulate_detection(scores, "calibration")))
        typer.echo(f"\nPaired change in F1: {tables.format_value(scores[AFTER].gain)}")
    else:
        typer.echo(
            "Too few regions are completely labelled to refit the interval, so only the "
            "probabilities were shifted."
        )
    typer.echo(f"Wrote the model to {out}. Use it with --weights.")
