"""Run `count`, `slide` or `tissue` over files and directories, and print each result."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import typer

from mitoguard.batch.inputs import list_input_files, validate_unique_outputs
from mitoguard.batch.jobs import Job, Task, run_jobs
from mitoguard.batch.summary import SUMMARY_NAME, SummaryRecord, update_summary
from mitoguard.batch.tables import Row, require_unmodified_table
from mitoguard.cli.console import print_error
from mitoguard.utils.progress import log_progress, show_progress

if TYPE_CHECKING:
    from pydantic import BaseModel


class CommandTask[ResultT: BaseModel](Task[ResultT], Protocol):
    def format_result(self, result: ResultT) -> str: ...

    def build_summary_row(self, result: ResultT) -> Row: ...


@dataclass(frozen=True)
class BatchRunner[ResultT: BaseModel]:
    task: CommandTask[ResultT]
    result_type: type[ResultT]
    extensions: Sequence[str]
    output_directory: Path | None
    overwrite: bool
    scheduler: str | None = None

    def run(self, inputs: Sequence[str], *, as_json: bool) -> None:
        """Print the result of each file, and exit with status 1 if any file failed."""
        task, directory = self.task, self.output_directory
        files = list_input_files(inputs, self.extensions)
        validate_unique_outputs(
            (file.name, path) for file in files for path in task.get_output_paths(file)
        )
        if directory and not self.overwrite:
            require_unmodified_table(directory / SUMMARY_NAME)
        jobs = [Job(task, self.result_type, file, directory, self.overwrite) for file in files]
        command, records = str(task.get_cache_key()[0]), []
        for file, outcome in zip(files, run_jobs(jobs, self.scheduler, show_progress), strict=True):
            row: Row = {"image": file.name}
            if (result := outcome.result) is None:
                print_error(f"{file.name}: {outcome.error}")
                row["error"] = outcome.error
            else:
                typer.echo(result.model_dump_json() if as_json else task.format_result(result))
                row |= task.build_summary_row(result)
            records.append(SummaryRecord(command, str(file.path), row))
        failure_count = sum("error" in record.row for record in records)
        if directory:
            update_summary(directory, inputs, records)
            totals = f"{len(records) - failure_count} counted, {failure_count} failed"
            log_progress(f"{totals}. Wrote {directory / SUMMARY_NAME}")
        if failure_count:
            raise typer.Exit(1)
