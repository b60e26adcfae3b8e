"""Minimal imitations of scanners' formats."""

import struct

import cv2
import imagecodecs
import numpy as np
import tifffile
from PIL import Image

MPP, TILE_PX = 0.25, 64
TILED = {"tile": (TILE_PX, TILE_PX), "metadata": None}
SCALED = {"resolution": (1e4 / MPP,) * 2, "resolutionunit": "CENTIMETER"}
APERIO = f"Aperio Image Library\n|AppMag = 40|MPP = {MPP}"


def reduce(pixels, factor):
    size = (pixels.shape[1] // factor, pixels.shape[0] // factor)
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def split_tiles(pixels):
    height_px, width_px = pixels.shape[:2]
    padded = np.pad(pixels, [(0, -height_px % TILE_PX), (0, -width_px % TILE_PX), (0, 0)], "edge")
    return [
        np.ascontiguousarray(padded[top : top + TILE_PX, left : left + TILE_PX])
        for top in range(0, height_px, TILE_PX)
        for left in range(0, width_px, TILE_PX)
    ]


def write_pages(path, *pages, **writer_options):
    """Each page is a pair of pixels and options."""
    with tifffile.TiffWriter(path, **writer_options) as tiff:
        for pixels, options in pages:
            tiff.write(pixels, **options)
    return path


def write_svs(path, pixels, compression="jpeg", **options):
    level = {**TILED, "compression": compression, "description": APERIO, **options}
    return write_pages(
        path,
        (pixels, level),
        (reduce(pixels, 2), {"metadata": None, "description": APERIO}),
        (reduce(pixels, 4), level),
        (np.zeros((300, 300, 3), np.uint8), {"metadata": None, "subfiletype": 1}),
    )


def write_ycbcr_svs(path, pixels):
    """Aperio's compression 33003 holds YCbCr without a colour transform, and is tagged as RGB."""
    tiles = split_tiles(np.asarray(Image.fromarray(pixels).convert("YCbCr")))
    encoded = (imagecodecs.jpeg2k_encode(tile, codecformat="j2k", mct=False) for tile in tiles)
    options = {"shape": pixels.shape, "dtype": "uint8", "photometric": "rgb", "compression": 33003}
    return write_pages(path, (encoded, {**TILED, **options, "description": APERIO}))


def write_ome(path, pixels, axes="YXS", compression="zlib"):
    options = {"tile": TILED["tile"], "compression": compression}
    options |= {"photometric": "minisblack" if axes == "CYX" else "rgb"}
    base, level = (
        image if axes == "YXS" else np.moveaxis(image, 2, 0)
        for image in (pixels, reduce(pixels, 4))
    )
    metadata = {"axes": axes, "PhysicalSizeX": MPP, "PhysicalSizeY": MPP}
    return write_pages(
        path,
        (base, {**options, "subifds": 1, "metadata": metadata}),
        (level, {**options, "subfiletype": 1}),
        ome=True,
    )


def write_scn(path, pixels, offset_px=(400, 640)):
    """A Leica file, whose scan lies at `offset_px` on the glass."""
    nm_per_px, levels = round(MPP * 1000), [pixels, reduce(pixels, 4)]
    macro, size_px = np.full((64, 64, 3), 240, np.uint8), np.array(pixels.shape[1::-1])
    glass_nm = (size_px + 2 * np.array(offset_px)) * nm_per_px

    def describe_image(images, first_ifd, view_nm, offset_nm):
        sizes = [f'sizeX="{image.shape[1]}" sizeY="{image.shape[0]}"' for image in images]
        dimensions = "".join(
            f'<dimension {size} r="{index}" ifd="{first_ifd + index}"/>'
            for index, size in enumerate(sizes)
        )
        return (
            f"<image><pixels {sizes[0]}>{dimensions}</pixels>"
            f'<view sizeX="{view_nm[0]}" sizeY="{view_nm[1]}" '
            f'offsetX="{offset_nm[0]}" offsetY="{offset_nm[1]}"/>'
            "<scanSettings><objectiveSettings><objective>40</objective></objectiveSettings>"
            "<illuminationSettings><illuminationSource>brightfield</illuminationSource>"
            "</illuminationSettings></scanSettings></image>"
        )

    description = (
        '<?xml version="1.0"?><scn xmlns="http://www.leica-microsystems.com/scn/2010/10/01">'
        f'<collection sizeX="{glass_nm[0]}" sizeY="{glass_nm[1]}">'
        f"{describe_image([macro], 0, glass_nm, (0, 0))}"
        f"{describe_image(levels, 1, size_px * nm_per_px, np.array(offset_px) * nm_per_px)}"
        "</collection></scn>"
    )
    options = {**TILED, **SCALED, "compression": "jpeg"}
    pages = [(macro, {**TILED, "description": description}), *((p, options) for p in levels)]
    return write_pages(path, *pages, bigtiff=True)


def encode_element(tag, value_type, value):
    if isinstance(value, int):
        value = value.to_bytes(2 if value_type == "US" else 4, "little")
    elif isinstance(value, str):
        value = value.encode() + (b"\0" if value_type == "UI" else b" ") * (len(value) % 2)
    header = struct.pack("<HH2s", *divmod(tag, 2**16), value_type.encode())
    if value_type == "SQ":  # One item. Both have an undefined length, and end in a delimiter.
        item = b"\xfe\xff\x00\xe0\xff\xff\xff\xff" + value + b"\xfe\xff\x0d\xe0\0\0\0\0"
        return header + b"\0\0\xff\xff\xff\xff" + item + b"\xfe\xff\xdd\xe0\0\0\0\0"
    length = (
        struct.pack("<HI", 0, len(value)) if value_type == "OB" else struct.pack("<H", len(value))
    )
    return header + length + value


def encode_pixel_data(tiles, is_jpeg):
    if not is_jpeg:
        return encode_element(0x7FE00010, "OB", np.array(tiles).tobytes())
    frames = [b"", *(imagecodecs.jpeg8_encode(tile, level=95) for tile in tiles)]
    padded = [frame + bytes(len(frame) % 2) for frame in frames]
    items = b"".join(b"\xfe\xff\x00\xe0" + struct.pack("<I", len(f)) + f for f in padded)
    return b"\xe0\x7f\x10\x00OB\0\0\xff\xff\xff\xff" + items + b"\xfe\xff\xdd\xe0\0\0\0\0"


def write_dicom(directory, pixels, series_uid="2.25.1", suffix=".dcm", is_jpeg=False):
    """Write a file for each of two levels, and return the path of level 0."""
    directory.mkdir(exist_ok=True)
    slide_class = "1.2.840.10008.5.1.4.1.1.77.1.6"
    for factor in (4, 1):
        level, uid = reduce(pixels, factor), f"{series_uid}.{factor}"
        tiles, spacing_mm = split_tiles(level), MPP * factor / 1000
        meta = [
            (0x00020001, "OB", b"\0\1"),
            (0x00020002, "UI", slide_class),
            (0x00020003, "UI", uid),
            (0x00020010, "UI", "1.2.840.10008.1.2.4.50" if is_jpeg else "1.2.840.10008.1.2.1"),
        ]
        spacing = encode_element(0x00280030, "DS", f"{spacing_mm}\\{spacing_mm}")
        dataset = [
            (0x00080008, "CS", "ORIGINAL\\PRIMARY\\VOLUME\\NONE"),
            (0x00080016, "UI", slide_class),
            (0x00080018, "UI", uid),
            (0x00081115, "SQ", encode_element(0x0020000E, "UI", "2.25.999")),
            (0x0020000E, "UI", series_uid),
            (0x00209311, "CS", "TILED_FULL"),
            (0x00280002, "US", 3),
            (0x00280004, "CS", "YBR_FULL_422" if is_jpeg else "RGB"),
            (0x00280006, "US", 0),
            (0x00280008, "IS", str(len(tiles))),
            *((tag, "US", TILE_PX) for tag in (0x00280010, 0x00280011)),
            *((0x00280100 + index, "US", bits) for index, bits in enumerate((8, 8, 7, 0))),
            (0x00480006, "UL", level.shape[1]),
            (0x00480007, "UL", level.shape[0]),
            (0x00480303, "UL", 1),
            (0x52009229, "SQ", encode_element(0x00289110, "SQ", spacing)),
        ]
        meta, dataset = (b"".join(encode_element(*e) for e in part) for part in (meta, dataset))
        path = directory / f"{uid}{suffix}"
        header = bytes(128) + b"DICM" + encode_element(0x00020000, "UL", len(meta))
        path.write_bytes(header + meta + dataset + encode_pixel_data(tiles, is_jpeg))
    return path
