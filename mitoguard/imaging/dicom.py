"""The little of DICOM that OpenSlide does not expose: a file's series, and its encoded frames."""

import os
import re
import struct
from collections.abc import Iterator
from typing import BinaryIO

from mitoguard.imaging.codestreams import JPEG2000_SIGNATURE, JPEG_SIGNATURE

_SERIES_UID_TAG, _PIXEL_DATA_TAG = (0x0020, 0x000E), (0x7FE0, 0x0010)
_ITEM_GROUP, _DELIMITER_ELEMENTS, _UNDEFINED_LENGTH = 0xFFFE, (0xE00D, 0xE0DD), 0xFFFFFFFF
_LONG_VALUE_TYPES = re.compile(rb"O[BDFLVW]|S[QV]|U[CNRTV]")
_MAX_UID_BYTES = 64
_FRAME_SIGNATURES = (JPEG_SIGNATURE, JPEG2000_SIGNATURE)


def has_dicom_signature(header: bytes) -> bool:
    return header[128:132] == b"DICM"


def read_series_uid(file: BinaryIO) -> bytes | None:
    length = _seek_element(file, _SERIES_UID_TAG)
    return file.read(min(length, _MAX_UID_BYTES)) if length else None


def generate_encoded_frames(file: BinaryIO) -> Iterator[bytes]:
    """Yield each JPEG or JPEG 2000 frame, which may be stored as several fragments."""
    if _seek_element(file, _PIXEL_DATA_TAG) != _UNDEFINED_LENGTH:
        return
    file.seek(_read_element_header(file)[1], os.SEEK_CUR)  # The offset table.
    fragments: list[bytes] = []
    while True:
        (_, element), length = _read_element_header(file)
        fragment = file.read(length)
        is_end = element in _DELIMITER_ELEMENTS
        if fragments and (is_end or fragment.startswith(_FRAME_SIGNATURES)):
            yield b"".join(fragments)
            fragments.clear()
        if is_end or not (fragments or fragment.startswith(_FRAME_SIGNATURES)):
            return
        fragments.append(fragment)


def _seek_element(file: BinaryIO, target_tag: tuple[int, int]) -> int | None:
    """Move to the value of a top-level element, and return its length, or None if it is absent."""
    file.seek(0)
    if not has_dicom_signature(file.read(132)):
        return None
    depth = 0
    while True:
        tag, length = _read_element_header(file)
        if not tag[0] or (not depth and tag >= target_tag):
            return length if tag == target_tag else None
        if tag[0] == _ITEM_GROUP and tag[1] in _DELIMITER_ELEMENTS:
            depth -= 1
        elif length == _UNDEFINED_LENGTH:
            depth += 1
        else:
            file.seek(length, os.SEEK_CUR)


def _read_element_header(file: BinaryIO) -> tuple[tuple[int, int], int]:
    """Return the tag and value length of a little-endian element."""
    group, element, rest = struct.unpack("<HH4s", file.read(8))
    if group != _ITEM_GROUP and rest[:2].isalpha():  # An explicit value representation.
        rest = file.read(4) if _LONG_VALUE_TYPES.match(rest) else rest[2:]
    return (group, element), int.from_bytes(rest, "little")
