"""A study's case under review. Each action is saved in the study's directory."""

from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Any, Self

from mitoguard.errors import OutputError, ReviewError
from mitoguard.imaging.pyramid import Pyramid
from mitoguard.review.files import record_image_path
from mitoguard.review.review import Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.studies.fields import StudyField, read_case_fields
from mitoguard.studies.record import StudyImage, StudyRecord
from mitoguard.studies.tables import StudyTables
from mitoguard.ui.state.open_case import OpenCase
from mitoguard.ui.state.viewer_data import ViewerData, build_viewer_data
from mitoguard.utils.progress import ProgressCallback

_write_lock = Lock()  # All sessions write the same tables.


@dataclass(frozen=True)
class LoadedCase:
    directory: Path
    name: str
    images: list[StudyImage]
    fields: list[StudyField | str]
    """For each of `images`, its field or an error message."""
    viewer_data: dict[StudyField, ViewerData]

    @classmethod
    def load(cls, directory: Path, name: str, progress: ProgressCallback) -> Self:
        images = StudyRecord.read(directory).group_by_case().get(name, [])
        fields, viewer_data = read_case_fields(directory, images), {}
        for number, field in enumerate(fields, start=1):
            if isinstance(field, StudyField):
                pyramid = Pyramid.from_pixels(field.read_region().pixels)
                path = None if field.slide else field.image.path
                image = ReviewedImage(field.review, pyramid, source_path=path)
                viewer_data[field] = build_viewer_data(image, read_original=field.read_region)
            progress(number / len(fields))
        return cls(directory, name, images, fields, viewer_data)

    def update_tables(self) -> None:
        """The case is read again, since another session may have reviewed another of its images."""
        images = StudyRecord.read(self.directory).group_by_case().get(self.name)
        if images:
            tables = StudyTables.read(self.directory)
            tables.update_case(images, read_case_fields(self.directory, images))
            tables.write(self.directory, overwrite=False)


@dataclass(frozen=True, kw_only=True)
class StudyCase(OpenCase):
    loaded: LoadedCase

    @property
    def details_key(self) -> str:
        return f"study:{self.loaded.name}"

    def apply_command(self, command: dict[str, Any]) -> tuple[Review, int] | None:
        """An action that cannot be saved is reverted, so the page shows only what is on disk."""
        earlier_actions = {field: list(field.review.actions) for field in self.loaded.viewer_data}
        undone = super().apply_command(command)
        for field, actions in earlier_actions.items():
            if field.review.actions == actions:
                continue
            with _write_lock:
                try:
                    field.save_review()
                except (ReviewError, OutputError) as error:
                    field.review.actions = actions
                    raise ReviewError(str(error)) from error
                record_image_path(self.loaded.viewer_data[field].image)
                try:
                    self.loaded.update_tables()
                except OutputError as error:
                    raise ReviewError(f"Saved, but the table was not updated: {error}") from error
        return undone

    def build_snapshots(self) -> dict[str, str | None]:
        """The browser stores nothing, since the study's directory does."""
        return {}
