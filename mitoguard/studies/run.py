"""Runs a study: counts the manifest's images through the batch code, and writes its tables."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from pydantic import JsonValue

from mitoguard.batch.cache import hash_json
from mitoguard.batch.inputs import InputFile
from mitoguard.batch.jobs import Job, run_jobs
from mitoguard.batch.scale import ScaleOptions
from mitoguard.batch.tables import require_unmodified_table
from mitoguard.counting.model import read_manifest
from mitoguard.counting.scheme import Scheme
from mitoguard.errors import OutputError
from mitoguard.imaging.mpp import resolve_mpp
from mitoguard.loading import Device
from mitoguard.review.review import REVIEW_SUFFIX
from mitoguard.studies.fields import REVIEWS_DIRECTORY_NAME, StudyField, read_case_fields
from mitoguard.studies.manifest import ManifestRow, read_manifest_rows
from mitoguard.studies.record import RECORD_NAME, StudyImage, StudyRecord, get_versions
from mitoguard.studies.tables import CASES_NAME, IMAGES_NAME, StudyTables
from mitoguard.studies.task import StudyTask, TaskReceipt
from mitoguard.utils.csv_table import TableSource
from mitoguard.utils.paths import hash_content
from mitoguard.utils.progress import log_progress, show_progress, split_progress

_MISSING_SCALE_HINT = "Fill in its mpp in the manifest, or give --default-mpp (default_mpp)."


@dataclass(frozen=True)
class StudyOptions:
    directory: Path
    """Absolute, like `model_directory`, for cluster workers."""
    model_directory: Path
    scheme: Scheme
    default_mpp: float | None = None
    device: Device = "cpu"
    scheduler: str | None = None
    overwrite: bool = False


def run_study(manifest: TableSource, options: StudyOptions) -> StudyTables:
    directory, rows = options.directory, read_manifest_rows(manifest, options.scheme)
    if options.default_mpp is not None:
        resolve_mpp(options.default_mpp, (0, 0))
    _validate_directory(manifest, rows, options)
    fingerprint = read_manifest(options.model_directory).fingerprint
    record = StudyRecord(
        versions=get_versions(),
        arguments=_describe_arguments(manifest, options),
        model=fingerprint,
        manifest_sha256=hash_content(manifest)
        if isinstance(manifest, Path)
        else sha256(manifest.to_csv().encode()).hexdigest(),
        inputs=list(_count_rows(rows, options, fingerprint)),
    )
    record.write(directory)
    tables = StudyTables.build(directory, record)
    tables.write(directory, overwrite=options.overwrite)
    _log_unused_reviews(directory, record)
    return tables


def _validate_directory(
    manifest: TableSource, rows: Sequence[ManifestRow], options: StudyOptions
) -> None:
    directory = options.directory
    table_paths = [directory / CASES_NAME, directory / IMAGES_NAME]
    if isinstance(manifest, Path) and manifest.resolve() in table_paths:
        raise OutputError(f"The study would replace its manifest, {manifest}. Give another --out.")
    try:
        directory.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OutputError(f"{directory} cannot be created: {error.strerror}.") from error
    if options.overwrite:
        return
    for path in table_paths:
        require_unmodified_table(path)
    if (directory / RECORD_NAME).exists():
        earlier_cases = {image.case for image in StudyRecord.read(directory).inputs}
        if earlier_cases.isdisjoint(row.case for row in rows):
            raise OutputError(
                f"{directory} holds a study of other cases. Give another --out, or use --overwrite."
            )


def _describe_arguments(manifest: TableSource, options: StudyOptions) -> dict[str, JsonValue]:
    return {
        "manifest": str(manifest.absolute()) if isinstance(manifest, Path) else "DataFrame",
        "out": str(options.directory),
        "weights": str(options.model_directory),
        "scheme": options.scheme.model_dump(mode="json"),
        "default_mpp": options.default_mpp and float(options.default_mpp),
        "device": options.device,
        "scheduler": options.scheduler,
        "overwrite": options.overwrite,
    }


def _build_task(row: ManifestRow, options: StudyOptions, fingerprint: str) -> tuple[StudyTask, str]:
    """Also return the reason why the row cannot be counted, or ""."""
    scale = ScaleOptions(row.mpp, options.default_mpp if row.mpp is None else None)
    roi_sha256, error = None, ""
    try:
        roi_sha256 = hash_content(row.roi_path) if row.roi_path else None
    except OSError as cause:
        error = f"Its ROI, {row.roi}, cannot be opened: {cause.strerror}."
    settings = (
        row.path,
        scale,
        row.scheme.model_dump_json(),
        row.kind,
        row.roi_path,
        row.roi_class,
    )
    task = StudyTask(
        directory=options.directory,
        result_id=hash_json(list(map(str, settings)))[:24],
        model_directory=options.model_directory,
        fingerprint=fingerprint,
        device=options.device,
        scale=scale,
        scheme=row.scheme,
        kind=row.kind,
        roi_path=row.roi_path,
        roi_sha256=roi_sha256,
        roi_class=row.roi_class,
    )
    return task, error


def _count_rows(
    rows: Sequence[ManifestRow], options: StudyOptions, fingerprint: str
) -> Iterator[StudyImage]:
    tasks, errors = zip(*(_build_task(row, options, fingerprint) for row in rows), strict=True)
    jobs = [
        Job(
            task,
            TaskReceipt,
            InputFile(row.path.name, row.path, error=error),
            options.directory,
            options.overwrite,
            _MISSING_SCALE_HINT,
        )
        for row, task, error in zip(rows, tasks, errors, strict=True)
    ]
    with show_progress(f"Counting {len(rows):,} images") as progress:
        callbacks = (split_progress(progress, index, len(rows)) for index in range(len(rows)))
        outcomes = run_jobs(jobs, options.scheduler, lambda _: nullcontext(next(callbacks)))
        for index, (row, task, outcome) in enumerate(zip(rows, tasks, outcomes, strict=True)):
            progress((index + 1) / len(rows))
            yield StudyImage(
                image=row.image,
                case=row.case,
                path=row.path,
                sha256=outcome.input_sha256,
                roi=row.roi,
                roi_sha256=task.roi_sha256,
                roi_class=row.roi_class,
                result_id=task.result_id,
                error=outcome.error,
                columns=row.columns,
            )


def _log_unused_reviews(directory: Path, record: StudyRecord) -> None:
    paths = set((directory / REVIEWS_DIRECTORY_NAME).glob(f"*{REVIEW_SUFFIX}"))
    for images in record.group_by_case().values() if paths else ():
        case_fields = read_case_fields(directory, images)
        paths -= {field.review_path for field in case_fields if isinstance(field, StudyField)}
    for path in sorted(paths):
        log_progress(f"note: {path} is kept, but its image, ROI or hotspot is not in this run.")
