"""Reading saved reviews and cases, and finding their images."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from mitoguard.errors import ReviewError
from mitoguard.imaging.readers import hash_image_file
from mitoguard.review.case import Case
from mitoguard.review.review import MAX_REVIEW_MB, REVIEW_SUFFIX, Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.utils.paths import get_cache_directory, write_atomically


@contextmanager
def _open_file(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise ReviewError(f"{path} cannot be opened: {error.strerror}.") from error
    except ReviewError as error:
        raise ReviewError(f"{path}: {error}") from error


def read_review(path: Path) -> Review:
    with _open_file(path) as file:
        return Review.from_json(file.read(MAX_REVIEW_MB * 10**6 + 1))


def record_image_path(image: ReviewedImage) -> None:
    """A saved review holds no directory, so this user's cache records where its image is."""
    if image.source_path:
        with suppress(OSError), write_atomically(_get_record_path(image.review)) as partial_path:
            partial_path.write_bytes(os.fsencode(image.source_path))


def _get_record_path(review: Review) -> Path:
    return get_cache_directory() / "image-paths" / review.image_sha256


def find_image(review_path: Path, review: Review) -> Path:
    """Return the image with the review's hash, from beside the review or where it was counted."""
    names = (review.image_name, review_path.name.removesuffix(REVIEW_SUFFIX))
    paths = [*map(review_path.parent.joinpath, names), Path(review.result.image)]
    with suppress(OSError):
        paths.append(Path(os.fsdecode(_get_record_path(review).read_bytes())))
    for path in paths:
        if path.is_file() and hash_image_file(path) == review.image_sha256:
            return path
    raise ReviewError(
        f"{review_path} is a review of {review.image_name}. Put that file, unchanged, beside it."
    )


def open_review(path: str | os.PathLike[str]) -> ReviewedImage:
    """Reopen a saved review with its image, which must be beside it or where it was counted."""
    review = read_review(Path(path))
    return ReviewedImage.from_review(find_image(Path(path), review), review)


def open_case(path: str | os.PathLike[str]) -> Case:
    """Reopen a saved case. It needs no other file."""
    with _open_file(Path(path)) as file:
        return Case.read(file)
