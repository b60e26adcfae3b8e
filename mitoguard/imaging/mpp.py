"""The pixel size in µm (MPP), from a file's metadata. It is never guessed."""

import math
import re
from xml.etree import ElementTree

from PIL import ExifTags, Image
from tifffile import TiffFile, TiffPageSeries

from mitoguard.errors import MissingScaleError, ScaleError

MIN_MPP, MAX_MPP = 0.1, 0.55
MAX_ANISOTROPY = 0.02
# Editors and printers write default resolutions of up to 4,800 dpi, which are not scales.
MAX_PLAUSIBLE_MPP = 5.0

_UM_PER_TIFF_UNIT = {2: 25_400.0, 3: 10_000.0, 4: 1_000.0, 5: 1.0}
_UM_PER_NAMED_UNIT = {
    **dict.fromkeys(["um", "µm", "μm", "\\u00b5m", "micron", "microns", "micrometer"], 1.0),
    **{"nm": 1e-3, "mm": 1e3, "cm": 1e4, "m": 1e6, "inch": 25_400.0},
}

PixelSize = tuple[float, float]
"""Width and height in µm. Zero means unknown."""


def read_tiff_pixel_size(tiff: TiffFile, series: TiffPageSeries) -> PixelSize:
    """Prefer a format's own scale field to the resolution tags, which are often stale."""
    page = series.keyframe
    if tiff.ome_metadata:
        images = ElementTree.fromstring(tiff.ome_metadata).iterfind(".//{*}Pixels")
        size_px = (str(page.imagewidth), str(page.imagelength))
        pixels = next((p for p in images if (p.get("SizeX"), p.get("SizeY")) == size_px), None)
        if pixels is not None and "PhysicalSizeX" in pixels.attrib:
            fields = ("PhysicalSizeX", "PhysicalSizeY")
            lengths_um = [
                float(pixels.attrib[field])
                * _UM_PER_NAMED_UNIT.get(pixels.get(f"{field}Unit", "µm"), 0.0)
                for field in fields
                if field in pixels.attrib
            ]
            return lengths_um[0], lengths_um[-1]
    if aperio := re.search(r"\|\s*MPP\s*=\s*([\d.,]+)", page.description):
        mpp = float(aperio[1].replace(",", "."))
        return mpp, mpp
    um_per_unit = _UM_PER_TIFF_UNIT.get(page.resolutionunit, 0.0)
    if unit := (tiff.imagej_metadata or {}).get("unit"):
        um_per_unit = _UM_PER_NAMED_UNIT.get(str(unit).lower(), 0.0)
    return _convert_resolution(page.resolution, um_per_unit)


def read_pillow_pixel_size(image: Image.Image) -> PixelSize:
    size = _convert_resolution(image.info.get("dpi", (0, 0)), 25_400.0)
    exif = image.getexif() if "exif" in image.info else Image.Exif()
    if is_plausible_pixel_size(size) or ExifTags.Base.XResolution not in exif:
        return size
    # JPEG's own field stops at 65,535 dots, short of 40x per inch, so scanners use EXIF.
    x_resolution = exif[ExifTags.Base.XResolution]
    unit = _UM_PER_TIFF_UNIT.get(exif.get(ExifTags.Base.ResolutionUnit, 2), 0.0)
    return _convert_resolution(
        (x_resolution, exif.get(ExifTags.Base.YResolution, x_resolution)), unit
    )


def resolve_mpp(given_mpp: float | None, recorded: PixelSize) -> float:
    """Return `given_mpp`, or else the mean of `recorded`, after validating it.

    >>> resolve_mpp(None, (0.25, 0.25)), resolve_mpp(0.5, (0.25, 0.25))
    (0.25, 0.5)
    """
    mpp, source = given_mpp, "The scale given"
    if mpp is None:
        if not is_plausible_pixel_size(recorded):
            raise MissingScaleError("The file does not record a microscope scale.")
        if not math.isclose(*recorded, rel_tol=MAX_ANISOTROPY):
            raise ScaleError(
                f"The file's pixels are not square: {recorded[0]:.4g} by {recorded[1]:.4g} µm."
            )
        mpp, source = round(sum(recorded) / 2, 6), "The file's scale"
    if not MIN_MPP <= mpp <= MAX_MPP:
        raise ScaleError(
            f"{source}, {mpp:.4g} µm per pixel, is outside the {MIN_MPP} to {MAX_MPP} that can "
            "be counted. A 40x scan is near 0.25 and a 20x scan near 0.5."
        )
    return mpp


def _convert_resolution(pixels_per_unit: tuple[float, float], um_per_unit: float) -> PixelSize:
    width, height = (um_per_unit / float(n) if n else 0.0 for n in pixels_per_unit)
    return width, height


def is_plausible_pixel_size(size: PixelSize) -> bool:
    return all(0 < side <= MAX_PLAUSIBLE_MPP for side in size)
