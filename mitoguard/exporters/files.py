"""Writing exports to a directory."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from mitoguard.exporters.decisions import require_no_decisions
from mitoguard.exporters.file_names import make_file_name
from mitoguard.exporters.formats import EXPORT_FORMATS, ExportFormat, get_export_format
from mitoguard.exporters.report import CASE_REPORT_NAME, render_report
from mitoguard.review.case import Case, CaseDetails
from mitoguard.review.files import record_image_path
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.utils.paths import write_files


def get_export_paths(
    image_name: str, formats: Iterable[str], directory: Path
) -> dict[Path, ExportFormat]:
    return {
        directory / make_file_name(image_name, export_format.suffix): export_format
        for export_format in map(get_export_format, formats)
    }


def _protect_decisions(images: Sequence[ReviewedImage], paths: Iterable[Path]) -> None:
    if not any(image.review.actions for image in images):
        require_no_decisions(paths)


def export_files(
    image: ReviewedImage, formats: Iterable[str], directory: Path, *, overwrite: bool
) -> list[Path]:
    paths = get_export_paths(image.review.result.image, formats, directory)
    _protect_decisions([image], paths)
    contents = {path: export_format.render(image) for path, export_format in paths.items()}
    write_files(contents, overwrite=overwrite)
    if EXPORT_FORMATS["review"] in paths.values():
        record_image_path(image)
    return list(paths)


def export_case(
    images: Sequence[ReviewedImage],
    folder: str | os.PathLike[str] = ".",
    *,
    details: CaseDetails | None = None,
    overwrite: bool = False,
) -> Path:
    """Write one report that pools the images of a case."""
    path = Path(folder, CASE_REPORT_NAME)
    _protect_decisions(images, [path])
    report = render_report(Case(images, details or CaseDetails()))
    write_files({path: report.encode()}, overwrite=overwrite)
    return path


def save_case(
    images: Sequence[ReviewedImage],
    folder: str | os.PathLike[str] = ".",
    *,
    details: CaseDetails | None = None,
    overwrite: bool = False,
) -> Path:
    """Write the reviews and images of a case as one file, which `open_case` reads."""
    case = Case(images, details or CaseDetails())
    path = Path(folder, case.file_name)
    _protect_decisions(images, [path])
    write_files({path: case.encode()}, overwrite=overwrite)
    return path
