"""The reader of plain, OME, ImageJ and Aperio TIFF files."""

from functools import lru_cache
from itertools import product
from threading import Lock
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from tifffile import PHOTOMETRIC, TiffFile, TiffPageSeries

from mitoguard.errors import ImageError
from mitoguard.imaging.base_reader import MAX_MEGAPIXELS, ImageReader
from mitoguard.imaging.colour import convert_to_rgb
from mitoguard.imaging.mpp import read_tiff_pixel_size
from mitoguard.imaging.pillow_reader import TRANSPOSED_ORIENTATIONS, read_pillow_pixels
from mitoguard.imaging.region import BACKGROUND_LEVEL, Pixels
from mitoguard.imaging.resampling import crop_with_padding, resize_pixels
from mitoguard.imaging.stain import GREYSCALE_MESSAGE
from mitoguard.imaging.tiff_segments import JPEG2000_COMPRESSIONS, JPEG_COMPRESSIONS, SegmentDecoder
from mitoguard.imaging.tiff_series import compute_downsample, select_levels

_TILE_CACHE_PIXELS = 8 * 2**20
_YCBCR_DECODERS = (*JPEG_COMPRESSIONS, *JPEG2000_COMPRESSIONS)
_FLIPPED_AXES_BY_ORIENTATION = {2: (1,), 3: (0, 1), 4: (0,), 6: (1,), 7: (0, 1), 8: (0,)}

type _Window = tuple[slice, slice]


class TiffReader(ImageReader):
    def __init__(self, tiff: TiffFile, file: BinaryIO) -> None:
        self._file, self._is_aperio = file, tiff.is_svs
        self._levels = select_levels(tiff)
        base, file_lock = self._levels[0], Lock()
        page = base.keyframe
        size_px = (page.imagewidth, page.imagelength)
        self._channel_count = base.size // (page.imagewidth * page.imagelength)
        self._icc_profile = page.iccprofile
        self._decodes_to_rgb = (
            "C" in base.axes
            or page.photometric == PHOTOMETRIC.RGB
            or (page.photometric == PHOTOMETRIC.YCBCR and page.compression in _YCBCR_DECODERS)
        )
        if self._decodes_to_rgb:  # Validate the channels, data type and profile before decoding.
            convert_to_rgb(np.zeros((1, 1, self._channel_count), base.dtype), self._icc_profile)
        elif page.photometric in (PHOTOMETRIC.MINISBLACK, PHOTOMETRIC.MINISWHITE):
            raise ImageError(GREYSCALE_MESSAGE)
        self._decoders = [_create_decoders(level, file_lock) for level in self._levels]

        # Slide viewers ignore the orientation, so it applies only to what may be a region.
        is_region = not tiff.is_svs and size_px[0] * size_px[1] <= MAX_MEGAPIXELS * 1e6
        self._orientation = int(page.tags.valueof("Orientation", 1)) if is_region else 1
        if self._orientation in TRANSPOSED_ORIENTATIONS:
            size_px = size_px[::-1]
        super().__init__(size_px, read_tiff_pixel_size(tiff, base))
        self.is_tiled = page.is_tiled and self._decodes_to_rgb and self._orientation == 1
        if self.is_tiled:
            self.downsamples = [compute_downsample(level, base) for level in self._levels]
        tile = self._decoders[0][0]
        cache_size = _TILE_CACHE_PIXELS // (tile.width_px * tile.height_px) if self.is_tiled else 0
        self._decode_cached = lru_cache(cache_size)(SegmentDecoder.decode_segment)

    def read_image(self) -> Pixels:
        base = self._levels[0]
        page = base.keyframe
        if not self._decodes_to_rgb:  # Pillow handles palettes, CMYK and uncompressed YCbCr.
            self._decoders[0][0].validate_segments()
            with Image.open(self._file, formats=["TIFF"]) as image:
                image.seek(page.index)
                return read_pillow_pixels(image)
        if base.dataoffset is not None:  # Uncompressed and contiguous, so one read suffices.
            samples = base.asarray().reshape(self._channel_count, -1, page.imagewidth)
            samples = (
                np.moveaxis(samples, 0, -1)
                if base.axes[-1] == "X"
                else samples.reshape(page.imagelength, page.imagewidth, -1)
            )
            pixels = convert_to_rgb(samples, self._icc_profile)
        else:
            pixels = self._read_box(0, 0, 0, page.imagewidth, page.imagelength)
        if self._orientation in TRANSPOSED_ORIENTATIONS:
            pixels = pixels.swapaxes(0, 1)
        flipped_axes = _FLIPPED_AXES_BY_ORIENTATION.get(self._orientation, ())
        return np.ascontiguousarray(np.flip(pixels, flipped_axes))

    def read_window(self, level: int, left: int, top: int, width_px: int, height_px: int) -> Pixels:
        if not self.is_tiled:
            return super().read_window(level, left, top, width_px, height_px)
        page, downsample = self._levels[level].keyframe, self.downsamples[level]
        left, top = round(left / downsample), round(top / downsample)
        x, y = max(left, 0), max(top, 0)
        right, bottom = (
            min(left + width_px, page.imagewidth),
            min(top + height_px, page.imagelength),
        )
        if right <= x or bottom <= y:
            return np.full((height_px, width_px, 3), BACKGROUND_LEVEL, np.uint8)
        pixels = self._read_box(level, x, y, right, bottom)
        if pixels.shape[:2] == (height_px, width_px):
            return pixels
        return crop_with_padding(pixels, left - x, top - y, width_px, height_px)

    def _read_box(self, level: int, left: int, top: int, right: int, bottom: int) -> Pixels:
        """Decode a box that lies inside `level`, given in that level's pixels."""
        shape = (bottom - top, right - left, self._channel_count)
        samples = np.empty(shape, self._levels[level].dtype)
        channel, sparse_windows = 0, []
        for decoder in self._decoders[level]:
            for plane in range(decoder.plane_count):
                channels = samples[..., channel : channel + decoder.sample_count]
                sparse_windows += self._decode_plane(decoder, plane, left, top, channels)
                channel += decoder.sample_count
        pixels = convert_to_rgb(samples, self._icc_profile)
        for rows, columns in sparse_windows:
            window = pixels[rows, columns]
            window[:] = BACKGROUND_LEVEL
            if level and self._is_aperio:  # Aperio omits some tiles of tissue from reduced levels.
                corner = (left + columns.start, top + rows.start)
                window[:] = self._reduce_finer_level(level, corner, *window.shape[1::-1])
        return pixels

    def _decode_plane(
        self, decoder: SegmentDecoder, plane: int, left: int, top: int, output: NDArray[Any]
    ) -> list[_Window]:
        """Fill `output`, and return its windows that sparse segments leave unset."""
        sparse_windows = []
        for (row, rows, tile_rows), (column, columns, tile_columns) in product(
            _split_span(top, output.shape[0], decoder.height_px),
            _split_span(left, output.shape[1], decoder.width_px),
        ):
            window = output[rows, columns]
            # Only a tile on the box's border is needed again, by a neighbouring box.
            is_covered = window.shape[:2] == (decoder.height_px, decoder.width_px)
            decode = SegmentDecoder.decode_segment if is_covered else self._decode_cached
            if (segment := decode(decoder, plane, row, column)) is None:
                sparse_windows.append((rows, columns))
            else:
                window[:] = segment[tile_rows, tile_columns]
        return sparse_windows

    def _reduce_finer_level(
        self, level: int, corner_px: tuple[int, int], width_px: int, height_px: int
    ) -> Pixels:
        finer_downsample, downsample = self.downsamples[level - 1 : level + 1]
        left, top = (round(position * downsample) for position in corner_px)
        width, height = (round(n * downsample / finer_downsample) for n in (width_px, height_px))
        finer_pixels = self.read_window(level - 1, left, top, width, height)
        return resize_pixels(finer_pixels, width_px, height_px)


def _create_decoders(series: TiffPageSeries, file_lock: Lock) -> list[SegmentDecoder]:
    """Return a decoder for each page: one, or one for each channel."""
    decoders = [SegmentDecoder(page, file_lock) for page in series if page is not None]
    sample_count = sum(decoder.plane_count * decoder.sample_count for decoder in decoders)
    stored_size = sample_count * series.keyframe.imagewidth * series.keyframe.imagelength
    if stored_size < series.size and series.dataoffset is None:
        raise ImageError("The file is incomplete: a colour channel is missing.")
    return decoders


def _split_span(start: int, length: int, segment_length: int) -> list[tuple[int, slice, slice]]:
    """Return each overlapping segment's index, and the overlap within the span and the segment."""
    parts = []
    for index in range(start // segment_length, (start + length - 1) // segment_length + 1):
        offset = index * segment_length
        first, end = max(start, offset), min(start + length, offset + segment_length)
        parts.append(
            (index, slice(first - start, end - start), slice(first - offset, end - offset))
        )
    return parts
