"""Decoding of TIFF strips and tiles. It rejects short ones, which tifffile pads and only logs."""

from math import prod
from threading import Lock
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from tifffile import COMPRESSION, PHOTOMETRIC, PREDICTOR, TIFF, TiffFrame, TiffPage

from mitoguard.errors import ImageError
from mitoguard.imaging.codestreams import (
    has_jpeg2000_colour_transform,
    validate_jpeg,
    validate_jpeg2000,
)

JPEG_COMPRESSIONS = (COMPRESSION.JPEG, COMPRESSION.ALT_JPEG, COMPRESSION.JPEG_LOSSY)
JPEG2000_COMPRESSIONS = (
    COMPRESSION.APERIO_JP2000_YCBC,
    COMPRESSION.JPEG_2000_LOSSY,
    COMPRESSION.APERIO_JP2000_RGB,
    COMPRESSION.JPEG2000,
)
_SHORT_SEGMENT = "The file is incomplete: a strip or tile holds fewer pixels than its tags declare."


class SegmentDecoder:
    """The segments of one page. `file_lock` guards the file position, which all pages share."""

    def __init__(self, page: TiffPage | TiffFrame, file_lock: Lock) -> None:
        assert page.keyframe is not None
        self._page, self._keyframe, self._file_lock = page, page.keyframe, file_lock
        self._is_aperio = page.parent.is_svs
        self._validate_offsets()
        keyframe = self._keyframe
        self.width_px = keyframe.tilewidth or keyframe.imagewidth
        self.height_px = keyframe.tilelength or keyframe.rowsperstrip
        self.plane_count, *_, self.sample_count = keyframe.shaped
        self._column_count = -(-keyframe.imagewidth // self.width_px)
        self._row_count = -(-keyframe.imagelength // self.height_px)
        # Aperio tags its YCbCr as RGB, while Bio-Formats stores true RGB under the same code.
        self._is_ycbcr = keyframe.photometric == PHOTOMETRIC.YCBCR or (
            self._is_aperio and keyframe.compression == COMPRESSION.APERIO_JP2000_YCBC
        )
        with file_lock:  # Both may read the file on first use.
            self._decode, self._jpeg_tables = keyframe.decode, page.jpegtables

    def _validate_offsets(self) -> None:
        """Sparse segments are valid: byte count 0 and, except in Aperio's files, offset 0."""
        page, keyframe = self._page, self._keyframe
        offsets, byte_counts = np.array(page.dataoffsets), np.array(page.databytecounts)
        if min(len(offsets), len(byte_counts)) < prod(keyframe.chunked):
            raise ImageError(_SHORT_SEGMENT)
        if (offsets + byte_counts).max() > page.parent.filehandle.size:
            raise ImageError("The file is incomplete: it ends before its last pixels.")
        if not self._is_aperio and ((offsets > 0) & (byte_counts == 0)).any():
            raise ImageError(_SHORT_SEGMENT)
        is_raw = keyframe.compression == COMPRESSION.NONE and not keyframe.is_subsampled
        stored_bytes = keyframe.size * np.min(keyframe.bitspersample) // 8
        if is_raw and byte_counts.all() and byte_counts.sum() < stored_bytes:
            raise ImageError(_SHORT_SEGMENT)

    def read_bytes(self, index: int) -> bytes:
        """Return a segment's encoded data, after the checks that need no decoding."""
        handle, byte_count = self._page.parent.filehandle, self._page.databytecounts[index]
        if not byte_count:
            return b""
        with self._file_lock:
            handle.seek(self._page.dataoffsets[index])
            data = handle.read(byte_count)
        if len(data) < byte_count:
            raise ImageError(_SHORT_SEGMENT)
        if self._keyframe.compression in JPEG_COMPRESSIONS:
            validate_jpeg(data, self._jpeg_tables)
        elif self._keyframe.compression in JPEG2000_COMPRESSIONS:
            validate_jpeg2000(data)
        return data

    def validate_segments(self) -> None:
        for index in range(prod(self._keyframe.chunked)):
            self.read_bytes(index)

    def decode_segment(self, plane: int, row: int, column: int) -> NDArray[Any] | None:
        """Return samples shaped (row, column, sample), or None for a sparse segment."""
        keyframe = self._keyframe
        index = (plane * self._row_count + row) * self._column_count + column
        if not (data := self.read_bytes(index)):
            return None
        is_packed = keyframe.bitspersample not in (8, 16) or keyframe.fillorder != 1
        if keyframe.compression not in TIFF.IMAGE_COMPRESSIONS and not is_packed:
            row_count = min(self.height_px, keyframe.imagelength - row * self.height_px)
            return self._decompress_rows(data, row_count)
        decoded, _, _ = self._decode(data, index, jpegtables=self._jpeg_tables)
        assert decoded is not None
        samples: NDArray[Any] = decoded[0]
        is_jpeg2000 = keyframe.compression in JPEG2000_COMPRESSIONS
        if is_jpeg2000 and self._is_ycbcr and not has_jpeg2000_colour_transform(data):
            return np.asarray(cv2.cvtColor(samples.take([0, 2, 1], axis=2), cv2.COLOR_YCrCb2RGB))
        return samples

    def _decompress_rows(self, data: bytes, row_count: int) -> NDArray[Any]:
        keyframe = self._keyframe
        assert keyframe.dtype is not None
        stored_dtype = keyframe.dtype.newbyteorder(keyframe.parent.byteorder)
        row_bytes = self.width_px * self.sample_count * stored_dtype.itemsize
        if keyframe.compression != COMPRESSION.NONE:
            data = TIFF.DECOMPRESSORS[keyframe.compression](data, out=self.height_px * row_bytes)
        if len(data) < row_count * row_bytes:
            raise ImageError(_SHORT_SEGMENT)
        shape = (row_count, self.width_px, self.sample_count)
        samples = np.frombuffer(data, stored_dtype, prod(shape)).reshape(shape)
        samples = samples.astype(keyframe.dtype, copy=False)
        if keyframe.predictor == PREDICTOR.NONE:
            return samples
        return np.asarray(TIFF.UNPREDICTORS[keyframe.predictor](samples, axis=-2))
