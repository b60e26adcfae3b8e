"""run.json: what a study was computed from, and the index of its images."""

import platform
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, Field, JsonValue

from mitoguard.errors import StudyError
from mitoguard.studies.manifest import ColumnValue
from mitoguard.utils.paths import write_files
from mitoguard.utils.versioned_json import parse_versioned_json

RECORD_NAME = "run.json"
_DISTRIBUTIONS = ("mitoguard", "numpy", "opencv-python-headless", "openvino", "pillow", "tifffile")


@cache
def get_versions() -> dict[str, str]:
    versions = {name: version(name) for name in _DISTRIBUTIONS}
    return versions | {"python": platform.python_version(), "platform": platform.platform()}


class StudyImage(BaseModel):
    """One row of the manifest. Without `error`, its count is in results/RESULT_ID.json."""

    image: str
    case: str
    path: Path
    sha256: str
    roi: str | None
    roi_sha256: str | None
    roi_class: str | None
    result_id: str = Field(pattern="^[0-9a-f]+$")
    error: str
    columns: dict[str, ColumnValue]


class StudyRecord(BaseModel):
    format_version: Literal[1] = 1
    finished_at: datetime = Field(default_factory=lambda: datetime.now(UTC))
    versions: dict[str, str]
    arguments: dict[str, JsonValue]
    model: str
    """The model's fingerprint."""
    manifest_sha256: str
    inputs: list[StudyImage] = Field(min_length=1)

    @classmethod
    def read(cls, directory: Path) -> Self:
        path = directory / RECORD_NAME
        try:
            content = path.read_bytes()
        except OSError as error:
            raise StudyError(
                f"{path} cannot be opened: {error.strerror}. "
                f"Create it with: mitoguard cohort MANIFEST --out {directory}"
            ) from error
        message = f"{path} is not a study's record, or is damaged. Move it, or use --overwrite."
        with parse_versioned_json(content, cls, path, StudyError, message) as fields:
            return cls.model_validate(fields)

    def write(self, directory: Path) -> None:
        content = self.model_dump_json(indent=1).encode()
        write_files({directory / RECORD_NAME: content}, overwrite=True)

    def group_by_case(self) -> dict[str, list[StudyImage]]:
        cases: dict[str, list[StudyImage]] = {}
        for image in self.inputs:
            cases.setdefault(image.case, []).append(image)
        return cases
