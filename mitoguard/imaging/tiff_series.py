"""Selection of a TIFF's one image and its pyramid levels. Files of several images are rejected."""

import math
import re

from tifffile import TiffFile, TiffPageSeries

from mitoguard.errors import ImageError
from mitoguard.imaging.mpp import is_plausible_pixel_size, read_tiff_pixel_size

_ASSOCIATED_IMAGE_NAME = re.compile(
    r"(?<![a-z])(label|macro|thumbnail|overview|preview)(?![a-z])", re.IGNORECASE
)
_MIN_LEVEL_DOWNSAMPLE = 1.4
_MAX_ASSOCIATED_AREA_FRACTION = 1 / 16  # Of an unnamed label or thumbnail, relative to the image.


def select_levels(tiff: TiffFile) -> list[TiffPageSeries]:
    """Return the full-resolution series, followed by its tiled levels in descending size."""
    # A label or macro photograph can be larger than a small scan.
    images = [s for s in tiff.series if not (s.keyframe.is_reduced or _is_named_associated(s))]
    base = tiff.series[0] if tiff.is_svs else max(images or tiff.series, key=_get_area)
    pixel_count, sizes = _get_area(base), dict(zip(base.axes, base.shape, strict=True))
    plane_count = base.size // pixel_count
    if plane_count != sizes.get("S", sizes.get("C", 1)):
        image_count = plane_count // sizes.get("S", sizes.get("C", 1))
        raise ImageError(
            f"The file holds a stack of images ({image_count} planes). Save one by itself."
        )
    others = [series for series in tiff.series if series is not base]
    if other_count := sum(_is_separate_image(tiff, series, base) for series in others):
        raise ImageError(f"The file holds {other_count + 1} separate images. Save each by itself.")

    # tifffile groups only the levels that it expects of each format, such as equal steps.
    candidates = [level for series in (base, *others) for level in series.levels]
    levels = {
        level.keyframe.imagewidth: level
        for level in reversed(candidates)
        if level.keyframe.is_tiled
        and _is_downsampled_copy(level, base)
        and level.size // _get_area(level) == plane_count
        and (tiff.is_svs or level in base.levels or not _is_named_associated(level))
        and not level.keyframe.is_mask
    }
    return [base, *(levels[width_px] for width_px in sorted(levels, reverse=True))]


def compute_downsample(level: TiffPageSeries, base: TiffPageSeries) -> float:
    """Return the integer factor if the level's size is a rounding of it, or else the mean ratio."""
    lengths_px = list(zip(_get_size(base), _get_size(level), strict=True))
    ratio = sum(base_px / level_px for base_px, level_px in lengths_px) / 2
    factor = round(ratio)
    is_integer = all(abs(base_px / factor - level_px) < 1 for base_px, level_px in lengths_px)
    return float(factor) if is_integer else ratio


def _is_separate_image(tiff: TiffFile, series: TiffPageSeries, base: TiffPageSeries) -> bool:
    page = series.keyframe
    if tiff.pages.first.is_svs:  # tifffile calls the second page a thumbnail, even a focal plane.
        return page.is_tiled and _get_size(series) == _get_size(base)
    if page.is_reduced or page.is_mask or _is_named_associated(series):
        return False
    pixel_size, base_pixel_size = (read_tiff_pixel_size(tiff, s) for s in (series, base))
    has_same_scale = is_plausible_pixel_size(pixel_size) and math.isclose(
        pixel_size[0], base_pixel_size[0], rel_tol=0.1
    )
    is_large = _get_area(series) > _MAX_ASSOCIATED_AREA_FRACTION * _get_area(base)
    if _is_downsampled_copy(series, base):
        # Some writers copy the resolution tags to levels and thumbnails. OME scales each image.
        return has_same_scale and (tiff.is_ome or (is_large and not page.is_tiled))
    return has_same_scale or is_large


def _is_named_associated(series: TiffPageSeries) -> bool:
    """Return whether the file calls `series` a label, a macro photograph or a thumbnail."""
    description = series.keyframe.description if series.kind == "generic" else ""
    return bool(_ASSOCIATED_IMAGE_NAME.search(f"{series.name} {description[:80]}"))


def _is_downsampled_copy(series: TiffPageSeries, base: TiffPageSeries) -> bool:
    (short_px, base_short_px), (long_px, base_long_px) = sorted(
        zip(_get_size(series), _get_size(base), strict=True), key=lambda pair: pair[1]
    )
    downsample = base_long_px / long_px
    return downsample >= _MIN_LEVEL_DOWNSAMPLE and abs(base_short_px / downsample - short_px) <= 2


def _get_size(series: TiffPageSeries) -> tuple[int, int]:
    return series.keyframe.imagewidth, series.keyframe.imagelength


def _get_area(series: TiffPageSeries) -> int:
    return math.prod(_get_size(series))
