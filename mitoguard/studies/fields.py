"""The counted images of a case, with the decisions that are saved in the study's directory.

A run writes only results/, and a reviewer only reviews/, so no run can replace a decision.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import Self

from mitoguard.batch.cache import STALE_SUFFIX, hash_json
from mitoguard.batch.exports import has_same_result
from mitoguard.errors import ImageError, MitoGuardError, ReviewError, StudyError
from mitoguard.exporters.file_names import make_file_name
from mitoguard.imaging.readers import hash_image_file, read_region
from mitoguard.imaging.region import Region
from mitoguard.imaging.slide import Slide
from mitoguard.review.files import read_review
from mitoguard.review.hotspots import encode_tiff, read_hotspot
from mitoguard.review.review import REVIEW_SUFFIX, Review
from mitoguard.review.snapshot import ReviewSnapshot
from mitoguard.studies.record import StudyImage
from mitoguard.studies.task import SlideTotals, StoredCount, get_result_path
from mitoguard.utils.paths import write_files
from mitoguard.utils.versioned_json import parse_versioned_json

REVIEWS_DIRECTORY_NAME = "reviews"


@dataclass(eq=False)
class StudyField:
    """A region, or a slide's hotspot."""

    image: StudyImage
    review: Review
    slide: SlideTotals | None
    review_path: Path
    _saved_content: bytes | None
    _is_carried_over: bool

    @classmethod
    def read(cls, directory: Path, image: StudyImage) -> Self:
        """Decisions on an earlier count of the same pixels carry over by position."""
        stored = _read_stored_count(get_result_path(directory, image.result_id))
        review = stored.review
        roi_name = image.roi and PureWindowsPath(image.roi).name
        suffix = hash_json([review.image_sha256, roi_name, image.roi_class])[:12]
        name = make_file_name(review.image_name, f".{suffix}{REVIEW_SUFFIX}")
        path = directory / REVIEWS_DIRECTORY_NAME / name
        content, is_carried_over = _read_if_exists(path), False
        if content is not None:
            saved = read_review(path)
            if is_carried_over := not has_same_result(saved, review):
                ReviewSnapshot.from_review(saved).apply_to(review)
            else:
                review.actions = saved.actions
        return cls(image, review, stored.slide, path, content, is_carried_over)

    def save_review(self) -> None:
        """A review of an earlier count is kept too, since a rejection may not have carried over."""
        if _read_if_exists(self.review_path) != self._saved_content:
            raise ReviewError(
                f"The review of {self.review.image_name} was changed elsewhere, so the last action "
                "was not saved. Open the case again."
            )
        contents = {}
        if self._is_carried_over and self._saved_content:
            suffix = f".{sha256(self._saved_content).hexdigest()[:8]}{STALE_SUFFIX}"
            contents[Path(f"{self.review_path}{suffix}")] = self._saved_content
        contents[self.review_path] = content = self.review.to_json()
        write_files(contents, overwrite=True)
        self._saved_content, self._is_carried_over = content, False

    def read_region(self) -> Region:
        path = self.image.path
        try:
            if self.slide:
                with Slide(path, self.slide.mpp) as slide:
                    region = read_hotspot(slide, self.slide.hotspot)
                content_hash = sha256(encode_tiff(region)).hexdigest()
            else:
                region = read_region(path, mpp=self.review.result.mpp)
                content_hash = hash_image_file(path)
        except MitoGuardError as error:
            raise ImageError(f"{self.image.image}: {error}") from error
        if content_hash != self.review.image_sha256:
            raise ImageError(
                f"{self.image.image} has changed since it was counted. Run the cohort again."
            )
        return region


def read_case_fields(directory: Path, images: Sequence[StudyImage]) -> list[StudyField | str]:
    """Return a field or an error message for each of `images`, which are of one case."""
    fields: list[StudyField | str] = []
    images_by_hash: dict[str, StudyImage] = {}
    for image in images:
        try:
            if image.error:
                raise StudyError(image.error)
            field = StudyField.read(directory, image)
            if (first := images_by_hash.setdefault(field.review.image_sha256, image)) is not image:
                raise StudyError(f"It is a copy of {first.image}, which is already in this case.")
            fields.append(field)
        except MitoGuardError as error:
            fields.append(str(error))
    return fields


def _read_if_exists(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise ReviewError(f"{path} cannot be opened: {error.strerror}.") from error


def _read_stored_count(path: Path) -> StoredCount:
    message = f"{path} is missing or damaged. Run `mitoguard cohort` again with --overwrite."
    content = _read_if_exists(path) or b""
    with parse_versioned_json(content, StoredCount, path, StudyError, message) as fields:
        return StoredCount.model_validate(fields)
