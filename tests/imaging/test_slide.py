import sys
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import imagecodecs
import numpy as np
import pytest
import tifffile
from PIL import Image

from mitoguard.errors import CapacityError, ImageError
from mitoguard.imaging import tiff_reader
from mitoguard.imaging.readers import read_region
from mitoguard.imaging.region import BACKGROUND_LEVEL
from mitoguard.imaging.resampling import crop_with_padding
from mitoguard.imaging.slide import Slide
from tests.helpers import SAMPLE_IMAGE
from tests.imaging.slide_writers import (
    APERIO,
    MPP,
    SCALED,
    TILED,
    reduce,
    write_dicom,
    write_ome,
    write_pages,
    write_scn,
    write_svs,
    write_ycbcr_svs,
)

RGB = np.asarray(Image.open(SAMPLE_IMAGE))[:272, :336]
OTHER_RGB, SMALL_RGB = RGB[::-1], RGB[:100, :300]
OME = {"metadata": {"PhysicalSizeX": MPP}}


def make_page_writer(*pages, **options):
    return lambda path, _=None: write_pages(path, *pages, **options)


def write_png(path, pixels):
    Image.fromarray(pixels).save(path, "PNG", dpi=(25_400 / MPP,) * 2)
    return path


# The writer, the mean error in grey levels, and whether a level has a downsample of 4.
FORMATS = {
    "svs": (write_svs, 4, True),
    "svs jpeg 2000": (lambda *args: write_svs(*args, compression=33005), 0, True),
    "svs jpeg 2000 ycbcr": (write_ycbcr_svs, 1.5, False),
    "ome": (write_ome, 0, True),
    "ome planar": (lambda *args: write_ome(*args, axes="SYX"), 0, True),
    "ome channels": (lambda *args: write_ome(*args, axes="CYX"), 0, True),
    "ome jpeg 2000": (lambda *args: write_ome(*args, compression="jpeg2000"), 0, True),
    "ome jpeg 2000 of bio-formats": (lambda *args: write_ome(*args, compression=33003), 0, True),
    "ome after its label": (
        make_page_writer((SMALL_RGB, {"metadata": {"Name": "label"}}), (RGB, OME), ome=True),
        0,
        False,
    ),
    "unequal steps": (
        make_page_writer(*((reduce(RGB, k), {**TILED, **SCALED}) for k in (1, 4, 8))),
        0,
        True,
    ),
    "16 bits": (make_page_writer((RGB.astype(np.uint16) * 257, {**TILED, **SCALED})), 0, False),
    "strips and a thumbnail": (
        make_page_writer((RGB, SCALED), (RGB[:40, :40], {"metadata": None})),
        0,
        False,
    ),
    "imagescope export": (
        make_page_writer(
            *((reduce(RGB, k), {"description": APERIO, "metadata": None}) for k in (1, 2))
        ),
        0,
        False,
    ),
    "png": (write_png, 0, False),
    "scn": (write_scn, 4, True),
    "dicom": (write_dicom, 0, True),
    "dicom jpeg": (lambda *args: write_dicom(*args, is_jpeg=True), 4, True),
    "dicom directory": (lambda *args: write_dicom(*args).parent, 0, True),
}
READERS = {
    "count": lambda path: read_region(path, mpp=MPP),
    "slide": lambda path: Slide(path, MPP).read_region(0, 0, *RGB.shape[1::-1]),
}


def compute_error(pixels, expected):
    assert pixels.shape == expected.shape
    return np.abs(pixels.astype(int) - expected).mean()


@pytest.mark.parametrize("name", FORMATS)
def test_a_region_and_a_slide_read_the_same_pixels_and_scale(tmp_path, name):
    write, max_error, has_level = FORMATS[name]
    path = write(tmp_path / "image", RGB)
    region, slide = read_region(path), Slide(path)
    assert (region.mpp, slide.mpp, (slide.height_px, slide.width_px, 3)) == (MPP, MPP, RGB.shape)
    assert compute_error(region.pixels, RGB) <= max_error

    boxes = np.random.default_rng(0).integers([-80, -80, 1, 1], [400, 300, 200, 200], (24, 4))
    with ThreadPoolExecutor(4) as executor:
        windows = executor.map(lambda box: slide.read_region(*box).pixels, boxes.tolist())
    for box, window in zip(boxes, windows, strict=True):
        assert np.array_equal(window, crop_with_padding(region.pixels, *box))

    assert slide.get_level_mpp(4 * MPP) == (4 * MPP if has_level else MPP)
    if has_level:
        preview = slide.read_region(40, 80, 240, 160, 4 * MPP).pixels
        assert compute_error(preview, reduce(RGB, 4)[20:60, 10:70]) <= 2 * max_error


@pytest.mark.parametrize("name", ["svs", "ome channels", "png", "scn"])
def test_a_slide_in_memory_equals_its_file(tmp_path, name):
    if name == "scn" and sys.platform != "linux":
        pytest.skip("OpenSlide reads from memory on Linux only.")
    path = FORMATS[name][0](tmp_path / "image", RGB)
    upload = BytesIO(path.read_bytes())
    slide = Slide(upload, name="upload")
    assert slide.signature == Slide(upload).signature != Slide(path).signature
    assert np.array_equal(read_region(upload).pixels, read_region(path).pixels)
    upload.close()
    assert (slide.path, slide.name, slide.mpp) == (None, "upload", MPP)
    assert np.array_equal(slide.read_thumbnail(100), Slide(path).read_thumbnail(100))


def test_aperio_ycbcr_with_subsampled_chroma_is_converted_once(tmp_path):
    # A flat tile of Y, Cb, Cr = 179, 143, 161 at 4:2:2, which imagecodecs cannot encode:
    # opj_compress -F 64,64,3,8,u@1x1:2x1:2x1 -mct 0
    tile = b64decode(
        "/0//UQAvAAAAAABAAAAAQAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAAAAADBwEBBwIBBwIB/1IADAAAAAEABQQEAAH/"
        "XAATQEBISFBISFBISFBISFBISFD/ZAAFAAF4/5AACgAAAAAAMAAB/5PH1AoBzWA6f8HyAgGfx9QGAnl/gICAgICA"
        "gICAgICAgICA/9k="
    )
    options = {"shape": (64, 64, 3), "dtype": "uint8", "compression": 33003, "description": APERIO}
    path = write_pages(tmp_path / "image", (iter([tile]), {**TILED, **options}))
    assert compute_error(read_region(path).pixels, np.full((64, 64, 3), (225, 150, 205))) <= 1


def write_animation(path):
    Image.fromarray(RGB).save(path, "PNG", append_images=[Image.fromarray(OTHER_RGB)])
    return path


SEVERAL_IMAGES = {
    "ome scenes": make_page_writer((RGB, OME), (OTHER_RGB, OME), ome=True),
    "ome scene of half the size": make_page_writer((RGB, OME), (RGB[:136, :168], OME), ome=True),
    "ome z-stack": make_page_writer(
        (np.stack([RGB] * 3), {"tile": (64, 64), "metadata": {"axes": "ZYXS"}}), ome=True
    ),
    "pages": make_page_writer((RGB, TILED), (OTHER_RGB, TILED)),
    "pages of two sizes": make_page_writer((SMALL_RGB, {"metadata": None}), (RGB, TILED)),
    "a small page at the same scale": make_page_writer((RGB, SCALED), (RGB[:40, :40], SCALED)),
    "svs focal planes": make_page_writer(*[(RGB, {**TILED, "description": APERIO})] * 2),
    "animated png": write_animation,
}


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
@pytest.mark.parametrize("name", SEVERAL_IMAGES)
def test_several_images_in_one_file_are_rejected(tmp_path, name, read):
    with pytest.raises(ImageError, match=r"stack of images|2 separate images"):
        read(SEVERAL_IMAGES[name](tmp_path / "image"))


def zero_bytes(path, start, byte_count):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(bytes(byte_count))


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
@pytest.mark.parametrize(
    ("name", "end_fraction"),
    [("svs", 1), ("svs", 0.8), ("svs jpeg 2000", 1), ("ome", 0.8), ("scn", 1), ("scn", 0.8)],
)
def test_a_partly_zeroed_tile_is_rejected(tmp_path, name, end_fraction, read):
    path = FORMATS[name][0](tmp_path / "image", RGB)
    with tifffile.TiffFile(path) as tiff:
        page = tiff.pages[int(name == "scn")]
        offset, byte_count = page.dataoffsets[7], page.databytecounts[7]
    zero_bytes(path, offset + byte_count // 2, int(byte_count * end_fraction) - byte_count // 2)
    with pytest.raises(ImageError, match="damaged"):
        read(path)


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_a_partly_zeroed_dicom_frame_is_rejected(tmp_path, read):
    path = write_dicom(tmp_path, RGB, is_jpeg=True)
    zero_bytes(path, path.read_bytes().index(b"\xff\xd9") - 500, 502)
    with pytest.raises(ImageError, match="damaged"):
        read(path)


def test_the_jpeg_preview_in_a_mirax_file_is_never_counted(tmp_path):
    path = tmp_path / "a.mrxs"
    Image.fromarray(RGB).save(path, "JPEG")
    for read in READERS.values():
        with pytest.raises(ImageError, match=r"files that a\.mrxs needs are missing"):
            read(path)
    with path.open("rb") as file, pytest.raises(ImageError, match="by its path"):
        Slide(file, MPP)


@pytest.mark.parametrize("options", [{}, {"optimize": True}, {"progressive": True}])
def test_the_zeros_of_a_flat_jpeg_are_not_damage(tmp_path, options):
    pixels = np.pad(RGB, [(0, 3000), (0, 0), (0, 0)], constant_values=BACKGROUND_LEVEL)
    path = tmp_path / "image.jpg"
    Image.fromarray(pixels).save(path, quality=95, **options)
    assert compute_error(read_region(path, mpp=MPP).pixels, pixels) < 1
    size_bytes = path.stat().st_size
    zero_bytes(path, size_bytes // 2, size_bytes - size_bytes // 2)
    with pytest.raises(ImageError, match="damaged"):
        read_region(path, mpp=MPP)


def test_a_tile_that_aperio_omits_from_a_level_is_read_from_the_finer_level(tmp_path):
    path = write_svs(tmp_path / "image", RGB, compression="lzw")
    with tifffile.TiffFile(path, mode="r+") as tiff:
        tag = tiff.pages[2].tags["TileByteCounts"]
        tag.overwrite((0, *tag.value[1:]))
    assert np.array_equal(Slide(path).read_thumbnail(84), reduce(RGB, 4))


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_a_colour_profile_is_converted_to_srgb(tmp_path, read):
    profile = imagecodecs.cms_profile("adobergb")
    stored = imagecodecs.cms_transform(RGB, imagecodecs.cms_profile("srgb"), profile)
    path = write_svs(tmp_path / "image", stored, compression="lzw", iccprofile=profile)
    assert compute_error(read(path).pixels, RGB) < 1 < compute_error(stored, RGB)


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_a_damaged_colour_profile_is_an_image_error(tmp_path, read):
    with pytest.raises(ImageError, match="ICC colour profile is damaged"):
        read(write_svs(tmp_path / "image", RGB, iccprofile=b"not a profile" * 20))


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
@pytest.mark.parametrize("error", [MemoryError(), RuntimeError("Failed to allocate 9 bytes")])
def test_a_failed_allocation_is_not_reported_as_damage(tmp_path, monkeypatch, read, error):
    def raise_error(*_):
        raise error

    monkeypatch.setattr(tiff_reader.TiffReader, "_read_box", raise_error)
    with pytest.raises(CapacityError, match="not enough memory"):
        read(write_svs(tmp_path / "image", RGB))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_tiled_tiff_is_oriented_as_by_pillow(tmp_path, orientation):
    options = {**TILED, "compression": "lzw", "extratags": [(274, "H", 1, orientation)]}
    path = write_pages(tmp_path / "image", (RGB, options))
    with Image.open(path) as image:
        expected = np.asarray(image)
    assert np.array_equal(read_region(path, mpp=MPP).pixels, expected)
    assert np.array_equal(Slide(path, MPP).read_thumbnail(1000), expected)
