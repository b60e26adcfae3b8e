"""Selection of a file's reader, and reading of a whole image as a Region."""

import ctypes
import os
import shutil
import sys
from contextlib import ExitStack
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from PIL import UnidentifiedImageError
from tifffile import TiffFile

from mitoguard.errors import ImageError
from mitoguard.imaging.base_reader import (
    MAX_MEGAPIXELS,
    UNSUPPORTED_FORMAT,
    ImageReader,
    translate_read_errors,
)
from mitoguard.imaging.dicom import has_dicom_signature
from mitoguard.imaging.mpp import resolve_mpp
from mitoguard.imaging.pillow_reader import PillowReader
from mitoguard.imaging.region import Region
from mitoguard.imaging.slide_files import INDEX_EXTENSIONS, matches_extensions, resolve_slide_path
from mitoguard.imaging.stain import validate_h_and_e
from mitoguard.imaging.tiff_reader import TiffReader

__all__ = [
    "IMAGE_EXTENSIONS",
    "MAX_FILE_MB",
    "MAX_MEGAPIXELS",
    "ImageSource",
    "hash_image_file",
    "open_reader",
    "read_mpp",
    "read_region",
]

MAX_FILE_MB = 2000
IMAGE_EXTENSIONS = ("tif", "tiff", "svs", "png", "jpg", "jpeg", "bmp", "webp")
_TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_CZI_SIGNATURE = b"ZISRAWFILE"
# These TIFF formats need OpenSlide for their scale, tile overlaps or scan positions.
_SCANNER_TIFF_FLAGS = frozenset({"ndpi", "scn", "bif", "philips", "trestle", "avs", "huron"})

type ImageSource = str | os.PathLike[str] | BinaryIO


def read_region(
    source: ImageSource, *, mpp: float | None = None, name: str | None = None
) -> Region:
    """Read a path or an open file. `mpp` overrides the scale that the file records."""
    if isinstance(source, str | os.PathLike):
        name = name or os.fspath(source)
    with translate_read_errors(), ExitStack() as resources:
        reader = _open_region_reader(source, resources)
        used_mpp = resolve_mpp(mpp, reader.pixel_size)
        reader.validate_free_memory()
        pixels = reader.read_image()
    validate_h_and_e(pixels)
    return Region(pixels, used_mpp, name or "", "file" if mpp is None else "given")


def read_mpp(source: ImageSource, *, mpp: float | None = None) -> float:
    """Return the MPP that `read_region` would use, and validate the size, without decoding."""
    with translate_read_errors(), ExitStack() as resources:
        return resolve_mpp(mpp, _open_region_reader(source, resources).pixel_size)


def hash_image_file(source: ImageSource) -> str:
    digest = sha256()
    with translate_read_errors(), ExitStack() as resources:
        file, _ = _open_file(source, resources)
        while chunk := file.read(2**18):  # file_digest would copy an upload whole.
            digest.update(chunk)
    return digest.hexdigest()


def open_reader(source: ImageSource, resources: ExitStack) -> ImageReader:
    """Select the reader by the file's content. It is valid until `resources` is closed."""
    file, path = _open_file(source, resources)
    if path and matches_extensions(path, INDEX_EXTENSIONS):  # A .mrxs file is a JPEG preview.
        if reader := _open_with_openslide(path, resources):
            return reader
        raise ImageError(f"The slide is incomplete: the files that {path.name} needs are missing.")
    header = file.read(132)
    file.seek(0)
    if header.startswith(_TIFF_SIGNATURES) and not has_dicom_signature(header):
        # Do not open the external files that OME metadata may reference.
        tiff = resources.enter_context(TiffFile(file, _multifile=False))
        if _is_scanner_tiff(tiff):
            scanner_path = path or _copy_to_memory_file(file, resources)
            if reader := _open_with_openslide(scanner_path, resources):
                return reader
        return TiffReader(tiff, file)
    try:
        return PillowReader(file)
    except UnidentifiedImageError:
        if not path and header.startswith(_CZI_SIGNATURE):
            path = _copy_to_memory_file(file, resources)
    if path and (reader := _open_with_openslide(path, resources)):
        return reader
    if not path and has_dicom_signature(header):
        raise ImageError("A DICOM slide is a directory of files, so it must be opened by its path.")
    raise ImageError(UNSUPPORTED_FORMAT)


def _open_region_reader(source: ImageSource, resources: ExitStack) -> ImageReader:
    file, _ = _open_file(source, resources)
    if file.seek(0, os.SEEK_END) > MAX_FILE_MB * 1e6:
        raise ImageError(
            f"The file is over the limit of {MAX_FILE_MB:,} MB. For a whole slide, use "
            "`mitoguard slide`."
        )
    reader = open_reader(source, resources)
    reader.validate_decoded_size()
    return reader


def _open_file(source: ImageSource, resources: ExitStack) -> tuple[BinaryIO, Path | None]:
    if isinstance(source, str | os.PathLike):
        path = resolve_slide_path(Path(source))
        return resources.enter_context(path.open("rb")), path
    source.seek(0)
    return source, None


def _is_scanner_tiff(tiff: TiffFile) -> bool:
    page = tiff.pages.first
    is_ventana = "<iScan" in str(page.tags.valueof("XMP", ""))
    return not tiff.is_ome and (is_ventana or bool(_SCANNER_TIFF_FLAGS & page.flags))


def _open_with_openslide(path: Path, resources: ExitStack) -> ImageReader | None:
    """Return None unless OpenSlide recognises a scanner's format."""
    import openslide  # Most images do not need it.

    from mitoguard.imaging.openslide_reader import OpenSlideReader

    if openslide.OpenSlide.detect_format(path) in (None, "generic-tiff", "aperio"):
        return None
    return OpenSlideReader(resources.enter_context(openslide.OpenSlide(path)), path)


def _copy_to_memory_file(file: BinaryIO, resources: ExitStack) -> Path:
    """OpenSlide needs a path, and an upload may not be written to disk."""
    if sys.platform != "linux":
        raise ImageError("On this system, a file of this scanner's format must be opened by path.")
    # Not every build of Python has os.memfd_create. The flag is MFD_CLOEXEC.
    if (descriptor := ctypes.CDLL(None, use_errno=True).memfd_create(b"slide", 1)) < 0:
        raise ImageError(f"The file cannot be opened: {os.strerror(ctypes.get_errno())}.")
    copy = resources.enter_context(os.fdopen(descriptor, "wb"))
    file.seek(0)
    shutil.copyfileobj(file, copy)
    copy.flush()
    return Path(f"/proc/self/fd/{copy.fileno()}")
