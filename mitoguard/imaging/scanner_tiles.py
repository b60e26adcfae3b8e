"""Validation of the tiles of a file that OpenSlide decodes, since it conceals damage to them."""

from pathlib import Path

from tifffile import COMPRESSION, TiffFile

from mitoguard.imaging.codestreams import JPEG2000_SIGNATURE, validate_jpeg, validate_jpeg2000
from mitoguard.imaging.dicom import generate_encoded_frames
from mitoguard.imaging.slide_files import list_slide_files

_TIFF_VENDORS = ("leica", "ventana", "philips", "trestle", "argos", "huron")
_READ_BYTES = 2**24


def validate_scanner_tiles(path: Path, vendor: str) -> None:
    """Check all tiles, since OpenSlide does not say which of them a window needs."""
    if vendor == "dicom":
        for file_path in list_slide_files(path):
            _validate_dicom_frames(file_path)
    elif vendor in _TIFF_VENDORS:
        with path.open("rb") as file, TiffFile(file, _multifile=False) as tiff:
            _validate_tiff_tiles(tiff)


def _validate_dicom_frames(path: Path) -> None:
    with path.open("rb") as file:
        for frame in generate_encoded_frames(file):
            (validate_jpeg2000 if frame.startswith(JPEG2000_SIGNATURE) else validate_jpeg)(frame)


def _validate_tiff_tiles(tiff: TiffFile) -> None:
    for page in (frame.aspage() for frame in tiff.pages):
        if page.is_tiled and page.compression == COMPRESSION.JPEG:
            tiles = tiff.filehandle.read_segments(
                page.dataoffsets, page.databytecounts, buffersize=_READ_BYTES
            )
            for data, _ in tiles:
                if isinstance(data, bytes) and data:
                    validate_jpeg(data, page.jpegtables)
