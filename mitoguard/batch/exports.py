"""Exports a batch's result to a directory that may hold a review of the same image."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mitoguard.exporters.decisions import holds_decisions, require_no_decisions
from mitoguard.exporters.files import export_files, get_export_paths
from mitoguard.review.files import read_review
from mitoguard.review.review import Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.utils.progress import log_progress


def has_same_result(first: Review, second: Review) -> bool:
    first_json, second_json = (r.result.model_dump_json(exclude={"image"}) for r in (first, second))
    return first.image_sha256 == second.image_sha256 and first_json == second_json


def export_machine_result(
    image: ReviewedImage, formats: Sequence[str], directory: Path, *, overwrite: bool
) -> None:
    """A saved review of the same result is kept, and the other formats show its decisions."""
    (review_path,) = get_export_paths(image.review.result.image, ["review"], directory)
    if holds_decisions(review_path):
        saved = read_review(review_path)
        if not has_same_result(saved, image.review):
            require_no_decisions([review_path])
        image = replace(image, review=saved)
        formats = [name for name in formats if name != "review"]
        log_progress(f"note: {review_path} holds a reviewer's decisions, and is kept.")
    export_files(image, formats, directory, overwrite=overwrite)
