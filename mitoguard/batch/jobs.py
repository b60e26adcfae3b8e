"""Runs one job for each input file, locally or on a Dask cluster, and reuses cached results."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from mitoguard.batch.cache import (
    CACHE_DIRECTORY_NAME,
    STALE_SUFFIX,
    CacheEntry,
    InputDigest,
    hash_json,
)
from mitoguard.batch.inputs import InputFile
from mitoguard.errors import ClusterError, ImageError, MissingScaleError, MitoGuardError
from mitoguard.imaging.slide_files import list_slide_files
from mitoguard.utils.memory import translate_memory_errors
from mitoguard.utils.parallel import run_on_cluster
from mitoguard.utils.paths import hash_content
from mitoguard.utils.progress import ProgressCallback, ignore_progress, log_progress

if TYPE_CHECKING:
    from pydantic import BaseModel

_CACHE_VERSION = 3  # Increment it when the same image and model give a different result.

type ProgressFactory = Callable[[str], AbstractContextManager[ProgressCallback]]


class Task[ResultT: BaseModel](Protocol):
    """The work that is done for each input file."""

    def get_cache_key(self) -> list[object]:
        """Return the task's name, then every setting that affects its result, as JSON values."""

    def get_output_paths(self, file: InputFile) -> list[Path]: ...

    def run(self, file: InputFile, progress: ProgressCallback) -> ResultT: ...


@dataclass(frozen=True)
class Outcome[ResultT]:
    """A result, or else an error message."""

    result: ResultT | None = None
    error: str = ""
    input_sha256: str = ""


@dataclass(frozen=True)
class Job[ResultT: BaseModel]:
    """Without `output_directory`, nothing is cached."""

    task: Task[ResultT]
    result_type: type[ResultT]
    file: InputFile
    output_directory: Path | None
    overwrite: bool
    missing_scale_hint: str = (
        "Give --default-mpp, in µm per pixel, for the files without one. "
        "--mpp overrides the scale of every file."
    )

    def run(self, progress: ProgressCallback = ignore_progress) -> Outcome[ResultT]:
        if self.file.error:
            return Outcome(error=self.file.error)
        try:
            with translate_memory_errors():
                if self.output_directory:
                    return self._run_cached(self.output_directory, progress)
                return Outcome(self.task.run(self.file, progress))
        except MissingScaleError as error:
            return Outcome(error=f"{error} {self.missing_scale_hint}")
        except MitoGuardError as error:
            return Outcome(error=str(error))
        except Exception as error:  # One file must not cost the other files their rows.
            return Outcome(error=f"Unexpected {type(error).__name__}: {error}")

    def _run_cached(self, directory: Path, progress: ProgressCallback) -> Outcome[ResultT]:
        key, output_paths = self.task.get_cache_key(), self.task.get_output_paths(self.file)
        entry_name = hash_json([key[0], str(self.file.path)])[:24]
        entry_path = directory / CACHE_DIRECTORY_NAME / f"{entry_name}.json"
        previous = CacheEntry.read(entry_path)
        digest = self._hash_input(previous)
        settings_hash = hash_json([_CACHE_VERSION, digest.sha256, self.file.name, *key])
        unmodified_paths = previous.list_unmodified_outputs(directory) if previous else []
        modified_paths = [path for path in output_paths if path not in unmodified_paths]
        if (
            previous
            and previous.settings_hash == settings_hash
            and all(path.exists() and not self.overwrite for path in modified_paths)
        ):
            with suppress(ValueError):
                result = self.result_type.model_validate_json(previous.result_json)
                for path in modified_paths:
                    log_progress(f"note: {path} was modified after its export, and is kept.")
                return Outcome(result, input_sha256=digest.sha256)

        result = self.task.run(self.file, progress)
        content_hash = hash_json([digest.sha256, result.model_dump_json(exclude={"image"})])
        earlier_paths = [path for path in unmodified_paths if path not in output_paths]
        if earlier_paths and previous and previous.content_hash != content_hash:
            _mark_stale(earlier_paths)
        output_hashes = {
            path.relative_to(directory).as_posix(): hash_content(path)
            for path in (*earlier_paths, *output_paths)
            if path.exists()
        }
        entry = CacheEntry(
            settings_hash, digest, content_hash, output_hashes, result.model_dump_json()
        )
        entry.write(entry_path)
        return Outcome(result, input_sha256=digest.sha256)

    def _hash_input(self, previous: CacheEntry | None) -> InputDigest:
        reusable = previous.input_digest if previous and not self.overwrite else None
        try:
            return InputDigest.from_files(list_slide_files(self.file.path), reusable)
        except OSError as error:
            raise ImageError(f"The file cannot be opened: {error.strerror}.") from error


def run_jobs[ResultT: BaseModel](
    jobs: Sequence[Job[ResultT]], scheduler: str | None, show_progress: ProgressFactory
) -> Iterator[Outcome[ResultT]]:
    """Yield the outcome of each of `jobs`, in order."""
    if scheduler:
        for outcome in run_on_cluster(Job.run, jobs, scheduler):
            yield Outcome(error=str(outcome)) if isinstance(outcome, ClusterError) else outcome
        return
    for number, job in enumerate(jobs, start=1):
        with show_progress(f"{job.file.name} ({number} of {len(jobs)})") as progress:
            outcome = job.run(progress)
        yield outcome


def _mark_stale(paths: Sequence[Path]) -> None:
    """Rename the exports of an earlier result, which would contradict the summary."""
    from mitoguard.exporters.decisions import holds_decisions

    for path in paths:
        if holds_decisions(path):
            log_progress(f"note: {path} is of an earlier result, and is kept for its decisions.")
            continue
        path.replace(path.with_name(path.name + STALE_SUFFIX))
        log_progress(f"note: {path} is of an earlier result, so it now ends in {STALE_SUFFIX}.")
