"""A study's reviews as labelled regions, under their real case IDs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.review.labels import build_review_labels, read_review_labels
from mitoguard.studies.fields import REVIEWS_DIRECTORY_NAME, StudyField, read_case_fields
from mitoguard.studies.record import RECORD_NAME, StudyRecord


def read_labels(review_paths: Sequence[Path]) -> Iterator[LabelledRegion]:
    """Read saved reviews. Those in a study's directory get their case and image from it."""
    for directory, group in groupby(map(Path.resolve, review_paths), key=lambda path: path.parent):
        paths = list(group)
        if (
            directory.name != REVIEWS_DIRECTORY_NAME
            or not (directory.parent / RECORD_NAME).exists()
        ):
            yield from map(read_review_labels, paths)
            continue
        selected_paths = set(paths)
        for case, images in StudyRecord.read(directory.parent).group_by_case().items():
            fields = read_case_fields(directory.parent, images)
            regions = {
                f.review_path: build_review_labels(f.review, f.image.path, case, f.read_region)
                for f in fields
                if isinstance(f, StudyField)
            }
            # A case's queue finishes its sparsest images by chance, with no search for misses.
            is_finished = all(region.exhaustive for region in regions.values())
            for path in sorted(selected_paths.intersection(regions)):
                yield replace(regions[path], exhaustive=is_finished)
