"""Checks of JPEG and JPEG 2000 codestreams, whose decoders conceal missing data."""

from collections.abc import Iterator

from mitoguard.errors import ImageError

JPEG_SIGNATURE, JPEG2000_SIGNATURE = b"\xff\xd8\xff", b"\xff\x4f\xff\x51"
_END_MARKER = b"\xff\xd9"
_BASELINE_FRAMES, _HUFFMAN_TABLES, _START_OF_SCAN = (0xC0, 0xC1), 0xC4, 0xDA
_END_OF_BLOCK = 0
_ZERO_RUN = bytes(128)
_JPEG2000_CODING_STYLE = 0x52
_JPEG2000_CHROMA_STEP_OFFSET = 46  # XRsiz of the second component.
_TRUNCATED = "The file is damaged or incomplete: JPEG data ends before its last pixels."


def validate_jpeg(data: bytes, tables: bytes | None = None) -> None:
    """Reject a truncated or partly zeroed stream. `tables` is a TIFF's JPEGTables."""
    if _ZERO_RUN not in data and _END_MARKER in data[-len(_ZERO_RUN) :]:
        return
    segments = list(_parse_header(data))
    scan_start = segments[-1][2] if segments else 0
    if (scan_end := data.find(_END_MARKER, scan_start)) < 0:
        raise ImageError(_TRUNCATED)
    is_baseline = any(marker in _BASELINE_FRAMES for marker, _, _ in segments)
    if not is_baseline or data.find(_ZERO_RUN, scan_start, scan_end) < 0:
        return
    # Zero bits are the first Huffman code. They are a flat area only if that code ends a block.
    symbols = [symbol for stream in (tables or b"", data) for symbol in _read_ac_symbols(stream)]
    if not symbols or any(symbol != _END_OF_BLOCK for symbol in symbols):
        raise ImageError("The file is damaged: part of its JPEG data is overwritten with zeros.")


def validate_jpeg2000(data: bytes) -> None:
    if data.rfind(_END_MARKER) < 0:  # Padding, or the boxes of a JP2 container, may follow it.
        raise ImageError(_TRUNCATED)


def has_jpeg2000_colour_transform(data: bytes) -> bool:
    """Return whether the decoder converts to RGB, as it does for subsampled chroma and for JP2."""
    if not data.startswith(JPEG2000_SIGNATURE) or data[_JPEG2000_CHROMA_STEP_OFFSET] > 1:
        return True
    starts = (start for marker, start, _ in _parse_header(data) if marker == _JPEG2000_CODING_STYLE)
    return bool(data[next(starts) + 4])


def _parse_header(data: bytes) -> Iterator[tuple[int, int, int]]:
    """Yield each segment's marker, and its payload's start and end, up to the first scan."""
    offset = 2
    while 0 <= (offset := data.find(b"\xff", offset)) <= len(data) - 4:
        if (marker := data[offset + 1]) in (0, 0xFF):  # Padding between segments.
            offset += 1
            continue
        start, offset = offset + 4, offset + 2 + int.from_bytes(data[offset + 2 : offset + 4])
        yield marker, start, offset
        if marker == _START_OF_SCAN:
            return


def _read_ac_symbols(data: bytes) -> Iterator[int]:
    """Yield the first symbol of each AC Huffman table."""
    for marker, offset, end in _parse_header(data):
        while marker == _HUFFMAN_TABLES and offset < end:
            if data[offset] >> 4:
                yield data[offset + 17]
            offset += 17 + sum(data[offset + 1 : offset + 17])
