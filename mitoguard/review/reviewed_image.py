"""A review with its image pyramid."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from mitoguard.counting.model import Model
from mitoguard.counting.pipeline import count_region
from mitoguard.counting.result import Result
from mitoguard.counting.roi import Roi, build_roi_shape, rasterise_shape
from mitoguard.counting.scheme import DEFAULT_SCHEME, Scheme
from mitoguard.imaging.pyramid import Pyramid
from mitoguard.imaging.quality.outlines import remove_artefacts
from mitoguard.imaging.readers import ImageSource, hash_image_file, read_region
from mitoguard.imaging.region import Region
from mitoguard.imaging.tissue import segment_tissue
from mitoguard.review.area import encode_mask
from mitoguard.review.review import Review
from mitoguard.segmentation.panoptic import PanopticMap
from mitoguard.utils.progress import ProgressCallback, ignore_progress


class SlideContext(BaseModel, frozen=True, ser_json_bytes="base64", val_json_bytes="base64"):
    """What a hotspot's report shows of its slide."""

    name: str
    roi_message: str
    description: str
    overview_jpeg: bytes


@dataclass(frozen=True)
class ReviewedImage:
    review: Review
    pyramid: Pyramid
    panoptic: PanopticMap | None = None
    source_path: Path | None = None
    slide_context: SlideContext | None = None

    @classmethod
    def from_source(
        cls,
        source: ImageSource,
        model: Model,
        *,
        mpp: float | None,
        name: str | None = None,
        scheme: Scheme = DEFAULT_SCHEME,
        roi: Roi | None = None,
        sha256: str | None = None,
        progress: ProgressCallback = ignore_progress,
    ) -> Self:
        """Count `source`. Pass `sha256` to avoid hashing the file again."""
        region = read_region(source, mpp=mpp, name=name)
        result = count_region(region, model, scheme=scheme, roi=roi, progress=progress)
        image = cls.from_region(region, result, model, sha256 or hash_image_file(source))
        return replace(image, source_path=_resolve_path(source))

    @classmethod
    def from_region(
        cls,
        region: Region,
        result: Result,
        model: Model,
        sha256: str,
        panoptic: PanopticMap | None = None,
    ) -> Self:
        stained = panoptic.tissue_mask if panoptic else segment_tissue(region).mask
        size_px = (result.width_px, result.height_px)
        if result.roi:
            shape = build_roi_shape(result.roi, size_px)
            stained = stained & rasterise_shape(shape, size_px, stained.shape)
        tissue_png = encode_mask(remove_artefacts(stained, result.artefacts, size_px))
        review = Review(
            image_sha256=sha256, result=result, calibration=model.calibration, tissue_png=tissue_png
        )
        return cls(review, Pyramid.from_pixels(region.pixels), panoptic)

    @classmethod
    def from_review(cls, source: ImageSource, review: Review) -> Self:
        """Attach `source`, whose hash must match the review's. No inference runs."""
        pyramid = Pyramid.from_pixels(read_region(source, mpp=review.result.mpp).pixels)
        return cls(review, pyramid, source_path=_resolve_path(source))


def _resolve_path(source: ImageSource) -> Path | None:
    return Path(source).absolute() if isinstance(source, str | os.PathLike) else None
