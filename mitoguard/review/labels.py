"""Reviews as labelled regions, from which a lab's calibration can be fitted."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from mitoguard.counting.roi import rasterise_shape
from mitoguard.datasets.collection import LabelledRegion, make_points
from mitoguard.imaging.region import BACKGROUND_LEVEL, Region
from mitoguard.review.files import find_image, read_review
from mitoguard.review.review import Review

_MASK_STEP_PX = 8


@dataclass(frozen=True, eq=False, kw_only=True)
class ReviewedRegion(LabelledRegion):
    review: Review
    read_original: Callable[[], Region] | None = None
    """Reads a hotspot, whose `path` is that of its slide."""

    def read_region(self) -> Region:
        """Fill the excluded area with background, since it has no labels."""
        region = (self.read_original or super().read_region)()
        if not self.review.is_restricted:
            return region
        size_px = (region.width_px, region.height_px)
        grid = (region.height_px // _MASK_STEP_PX + 1, region.width_px // _MASK_STEP_PX + 1)
        coarse = rasterise_shape(self.review.shape, size_px, grid).astype(np.uint8)
        inside = cv2.resize(coarse, size_px, interpolation=cv2.INTER_NEAREST)[..., None]
        return replace(region, pixels=np.where(inside, region.pixels, np.uint8(BACKGROUND_LEVEL)))


def build_review_labels(
    review: Review, image_path: Path, case: str, read_original: Callable[[], Region] | None = None
) -> ReviewedRegion:
    """While cells are pending it is not exhaustive, and only decided cells are labels."""
    cells = [cell for cell in review.list_cells() if cell.is_inside]
    return ReviewedRegion(
        path=image_path,
        name=image_path.name,
        mpp=review.result.mpp,
        case=case,
        dataset="reviews",
        exhaustive=not any(cell.is_pending for cell in cells),
        mitoses_px=make_points([(cell.x, cell.y) for cell in cells if cell.decision == "accept"]),
        imposters_px=make_points([(cell.x, cell.y) for cell in cells if cell.decision == "reject"]),
        review=review,
        read_original=read_original,
    )


def read_review_labels(path: Path) -> ReviewedRegion:
    review = read_review(path)
    return build_review_labels(review, find_image(path, review), review.image_sha256[:16])
