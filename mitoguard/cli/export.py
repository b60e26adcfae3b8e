"""`mitoguard export`: render saved reviews in other formats."""

from pathlib import Path
from typing import Annotated

import typer

from mitoguard.batch.inputs import (
    get_absolute_path,
    get_relative_parents,
    has_duplicates,
    validate_unique_outputs,
)
from mitoguard.cli import options


def run_export(
    reviews: Annotated[
        list[Path], typer.Argument(metavar="REVIEW", help="Saved reviews, or a saved case.")
    ],
    formats: Annotated[
        list[str] | None, typer.Option("--format", metavar="FORMATS", help=options.FORMAT_HELP)
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The output directory.")] = Path(),
    as_case: Annotated[
        bool, typer.Option("--case", help="Also write one report that pools the reviews.")
    ] = False,
    case_id: Annotated[str, typer.Option(help="For the pooled report. Implies --case.")] = "",
    reviewer: Annotated[str, typer.Option(help="For the pooled report. Implies --case.")] = "",
    comment: Annotated[str, typer.Option(help="For the pooled report. Implies --case.")] = "",
    overwrite: options.Overwrite = False,
) -> None:
    """Write a report, or other formats, from saved reviews. Runs no inference."""
    from mitoguard.exporters.files import export_case, export_files, get_export_paths
    from mitoguard.review.case import CaseDetails
    from mitoguard.review.files import open_case, open_review

    format_names = options.parse_formats(formats or ["report"])
    cases = {path: open_case(path) for path in reviews if path.suffix.lower() == ".zip"}
    if cases and len(reviews) > 1:
        raise typer.BadParameter(f"Export the saved case {next(iter(cases))} by itself.")
    images = cases[reviews[0]].images if cases else [open_review(path) for path in reviews]
    given = {"case_id": case_id, "reviewer": reviewer, "comment": comment}
    given = {name: value for name, value in given.items() if value}
    if as_case or cases or given:
        details = (cases[reviews[0]].details if cases else CaseDetails()).model_copy(update=given)
        typer.echo(export_case(images, out, details=details, overwrite=overwrite))
    sources = [f"field {n + 1}" for n in range(len(images))] if cases else list(map(str, reviews))
    directories = [out] * len(images)
    if has_duplicates(Path(image.review.image_name) for image in images):
        paths = list(map(get_absolute_path, reviews))
        parents = get_relative_parents(paths)
        directories = [
            out / name for name in (sources if cases else map(parents.__getitem__, paths))
        ]
    validate_unique_outputs(
        (source, path)
        for source, image, directory in zip(sources, images, directories, strict=True)
        for path in get_export_paths(image.review.result.image, format_names, directory)
    )
    for image, directory in zip(images, directories, strict=True):
        for path in export_files(image, format_names, directory, overwrite=overwrite):
            typer.echo(path)
