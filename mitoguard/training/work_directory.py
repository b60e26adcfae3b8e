"""The work directory, which holds a training run's checkpoints."""

import json
from pathlib import Path
from typing import Any

from mitoguard.errors import TrainingError
from mitoguard.inference.manifest import require_empty_directory


def validate_run_directories(output_directory: Path, work_directory: Path) -> None:
    require_empty_directory(output_directory)
    if work_directory.resolve().is_relative_to(output_directory.resolve()):
        raise TrainingError(
            f"--work ({work_directory}) must be outside --out ({output_directory})."
        )


def initialise_work_directory(
    work_directory: Path, data_digest: str, settings: dict[str, Any]
) -> None:
    """Record the run's inputs, and reject checkpoints from other data or another recipe."""
    run = json.dumps({"data": data_digest, "recipe": settings}, indent=1)
    path = work_directory / "run.json"
    if path.exists() and path.read_text("utf-8") != run:
        raise TrainingError(
            f"--work ({work_directory}) holds a run with other data or another recipe. "
            "Use a new directory."
        )
    work_directory.mkdir(parents=True, exist_ok=True)
    path.write_text(run, "utf-8")
