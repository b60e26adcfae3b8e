"""Converts a slide's hotspot to a reviewable image."""

from hashlib import sha256
from io import BytesIO

import tifffile

from mitoguard.counting.result import Count, Result
from mitoguard.errors import ImageError
from mitoguard.imaging.pyramid import Pyramid
from mitoguard.imaging.readers import MAX_MEGAPIXELS
from mitoguard.imaging.region import Region
from mitoguard.imaging.slide import TARGET_READ_MPP, Slide
from mitoguard.review.area import encode_mask
from mitoguard.review.review import Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.slides.detections import SlideDetections
from mitoguard.slides.result import Hotspot


def get_hotspot_zoom(slide: Slide) -> float:
    """Return the pixels of a hotspot's image for each pixel of the slide."""
    return slide.mpp / slide.get_level_mpp(TARGET_READ_MPP)


def read_hotspot(slide: Slide, hotspot: Hotspot) -> Region:
    megapixels = hotspot.width * hotspot.height * get_hotspot_zoom(slide) ** 2 / 1e6
    if megapixels > MAX_MEGAPIXELS:
        raise ImageError(
            f"The hotspot has {megapixels:.0f} megapixels; the review limit is {MAX_MEGAPIXELS}."
        )
    return slide.read_region(*hotspot.box_px)


def encode_tiff(region: Region) -> bytes:
    """Encode deterministically, so that a saved review's image hash stays valid."""
    file, px_per_cm = BytesIO(), (1e4 / region.mpp,) * 2
    tifffile.imwrite(
        file, region.pixels, resolution=px_per_cm, resolutionunit="CENTIMETER", metadata=None
    )
    return file.getvalue()


def build_hotspot_review(
    detections: SlideDetections, hotspot: Hotspot, image_sha256: str = 64 * "0"
) -> Review:
    """Reuse the slide's cells and tissue, so that the count is `hotspot.count`. Reads no pixels."""
    slide, origin_px = detections.slide, (hotspot.x, hotspot.y)
    zoom = get_hotspot_zoom(slide)
    result = Result(
        **hotspot.model_dump(include=set(Count.model_fields)),
        image=f"{slide.name} x{hotspot.x} y{hotspot.y}.tiff",
        model=detections.model.fingerprint,
        mpp=slide.get_level_mpp(TARGET_READ_MPP),
        mpp_source=slide.mpp_source,
        width_px=max(1, round(hotspot.width * zoom)),
        height_px=max(1, round(hotspot.height * zoom)),
        cells=[
            cell.model_copy(
                update={
                    "x": round((cell.x - hotspot.x) * zoom, 1),
                    "y": round((cell.y - hotspot.y) * zoom, 1),
                }
            )
            for cell in detections.list_cells(hotspot)
        ],
        roi=detections.roi and detections.roi.transform(origin_px, zoom),
        artefacts=[
            artefact.transform(origin_px, zoom)
            for artefact in detections.artefacts
            if artefact.overlaps_box(*hotspot.box_px)
        ],
    )
    return Review(
        image_sha256=image_sha256,
        result=result,
        calibration=detections.model.calibration,
        tissue_png=encode_mask(detections.read_tissue_mask(hotspot.box_px)),
    )


def review_hotspot(detections: SlideDetections, hotspot: Hotspot) -> ReviewedImage:
    region = read_hotspot(detections.slide, hotspot)
    review = build_hotspot_review(detections, hotspot, sha256(encode_tiff(region)).hexdigest())
    return ReviewedImage(review, Pyramid.from_pixels(region.pixels))
