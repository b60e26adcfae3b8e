"""`mitoguard cohort`: count a study from its manifest, with one row for each case."""

from pathlib import Path
from typing import Annotated

import typer

from mitoguard.cli import options
from mitoguard.cli.console import print_error
from mitoguard.loading import resolve_weights


def run_cohort(
    manifest: Annotated[
        Path,
        typer.Argument(
            metavar="MANIFEST",
            help="A CSV or xlsx file of image and case, and optionally mpp, roi and scheme.",
        ),
    ],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The directory for the tables and the reviews.")
    ],
    default_mpp: options.DefaultMpp = None,
    scheme: options.SchemeName = None,
    cut_offs: options.CutOffs = None,
    area: options.SchemeArea = None,
    overwrite: options.Overwrite = False,
    weights: options.Weights = None,
    device: options.DeviceOption = "cpu",
    scheduler: options.Scheduler = None,
) -> None:
    """Count a study's regions and slides, and pool them by case. Run it again to resume."""
    from mitoguard.studies.run import StudyOptions, run_study
    from mitoguard.studies.tables import CASES_NAME

    study_options = StudyOptions(
        out.resolve(),
        resolve_weights(weights),
        options.parse_scheme(scheme, cut_offs, area),
        default_mpp,
        device,
        scheduler,
        overwrite,
    )
    tables = run_study(manifest, study_options)
    images, cases = tables.list_image_rows(), tables.list_case_rows()
    failures = [row for row in images if row["error"]]
    for row in failures:
        print_error(f"{row['image']}: {row['error']}")
    flagged_count = sum(bool(row["needs_review"]) for row in cases)
    typer.echo(
        f"Cases: {len(cases):,} ({flagged_count:,} flagged for review). "
        f"Images: {len(images):,} ({len(failures):,} failed). Wrote {out / CASES_NAME}"
    )
    if failures:
        raise typer.Exit(1)
