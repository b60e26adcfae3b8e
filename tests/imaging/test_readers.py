import logging
import struct
import zlib

import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms

from mitoguard.errors import ImageError, MissingScaleError, ScaleError
from mitoguard.imaging.readers import read_mpp, read_region
from mitoguard.imaging.region import BACKGROUND_LEVEL
from tests.helpers import SAMPLE_IMAGE

RGB = np.asarray(Image.open(SAMPLE_IMAGE))[:160, :208]
RGBA = np.dstack([RGB, np.full(RGB.shape[:2], 255, np.uint8)])
PLANES = np.moveaxis(RGB, 2, 0)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def make_exif(**tags):
    fields = Image.Exif()
    fields.update({getattr(Image.ExifTags.Base, name): value for name, value in tags.items()})
    return fields


def make_tiff_writer(pixels=RGB, **options):
    return lambda path: tifffile.imwrite(path, pixels, **options)


def make_pillow_writer(kind, pixels=RGB, mode=None, **options):
    return lambda path: Image.fromarray(pixels).convert(mode).save(path, kind, **options)


def write_image(tmp_path, write):
    path = tmp_path / "Образец 1.TIF"  # The content decides the format, whatever the name.
    write(path)
    return path


LOSSLESS = {
    "png": make_pillow_writer("PNG"),
    "png with alpha": make_pillow_writer("PNG", RGBA),
    "png with a profile": make_pillow_writer("PNG", icc_profile=SRGB),
    "png stored sideways": make_pillow_writer("PNG", np.rot90(RGB), exif=make_exif(Orientation=6)),
    "bmp": make_pillow_writer("BMP"),
    "webp": make_pillow_writer("WEBP", lossless=True),
    "tiff": make_tiff_writer(),
    "tiff with alpha": make_tiff_writer(RGBA),
    "tiled lzw bigtiff": make_tiff_writer(tile=(64, 64), compression="lzw", bigtiff=True),
    "planar deflate": make_tiff_writer(
        PLANES, photometric="rgb", planarconfig="separate", compression="zlib"
    ),
    "16 bits": make_tiff_writer(RGB.astype(np.uint16) * 257, byteorder=">"),
    "ome channels": make_tiff_writer(
        PLANES, ome=True, photometric="minisblack", metadata={"axes": "CYX"}
    ),
    "imagej channels": make_tiff_writer(PLANES, imagej=True, metadata={"axes": "CYX"}),
    "cmyk": make_pillow_writer("TIFF", mode="CMYK"),
    "tiff stored sideways": make_tiff_writer(np.rot90(RGB), extratags=[(274, "H", 1, 6)]),
}
LOSSY = {
    "jpeg": make_pillow_writer("JPEG", quality=95),
    "ycbcr jpeg tiff": make_tiff_writer(compression="jpeg", tile=(64, 64)),
    "palette png": lambda path: Image.fromarray(RGB).quantize().save(path, "PNG"),
    "palette tiff": lambda path: Image.fromarray(RGB).quantize().save(path, "TIFF"),
}


@pytest.mark.parametrize("name", [*LOSSLESS, *LOSSY])
def test_the_same_tissue_reads_the_same_however_it_was_saved(tmp_path, name):
    pixels = read_region(write_image(tmp_path, (LOSSLESS | LOSSY)[name]), mpp=0.25).pixels
    assert pixels.shape == RGB.shape
    assert np.abs(pixels.astype(int) - RGB).mean() <= (0 if name in LOSSLESS else 4)


@pytest.mark.parametrize(
    "save", [make_tiff_writer, lambda pixels: make_pillow_writer("PNG", pixels)]
)
def test_transparent_is_background_and_not_black(tmp_path, save):
    holed = RGBA.copy()
    holed[:50] = 0
    pixels = read_region(write_image(tmp_path, save(holed)), mpp=0.25).pixels
    assert (pixels[:50] == BACKGROUND_LEVEL).all()
    assert np.array_equal(pixels[50:], RGB[50:])


SCALED = {
    "per inch": make_tiff_writer(resolution=(101_600, 101_600), resolutionunit="INCH"),
    "per cm": make_tiff_writer(resolution=(40_000, 40_000), resolutionunit="CENTIMETER"),
    "imagej": make_tiff_writer(imagej=True, resolution=(4, 4), metadata={"unit": "um"}),
    "ome": make_tiff_writer(ome=True, resolution=(72, 72), metadata={"PhysicalSizeX": 0.25}),
    "ome in nm": make_tiff_writer(
        ome=True, metadata={"PhysicalSizeX": 250, "PhysicalSizeXUnit": "nm"}
    ),
    "aperio": make_tiff_writer(
        description="Aperio Image Library\n208x160 |AppMag = 40|MPP = 0.2500", metadata=None
    ),
    "png": make_pillow_writer("PNG", dpi=(101_600, 101_600)),
    "jpeg": make_pillow_writer(
        "JPEG", exif=make_exif(XResolution=40_000, YResolution=40_000, ResolutionUnit=3)
    ),
}
UNSCALED = {
    "no tags": make_tiff_writer(),
    "no unit": make_tiff_writer(resolution=(4, 4), resolutionunit="NONE"),
    "tiff at 300 dpi": make_tiff_writer(resolution=(300, 300), resolutionunit="INCH"),
    "png at 96 dpi": make_pillow_writer("PNG", dpi=(96, 96)),
    "jpeg at 72 dpi": make_pillow_writer("JPEG", dpi=(72, 72)),
    "bmp": make_pillow_writer("BMP"),
}


@pytest.mark.parametrize("name", SCALED)
def test_the_scale_comes_from_the_file_unless_given(tmp_path, name):
    path = write_image(tmp_path, SCALED[name])
    assert read_region(path).mpp == pytest.approx(0.25)
    assert read_region(path, mpp=0.5).mpp == 0.5


@pytest.mark.parametrize("name", UNSCALED)
def test_a_scale_is_never_guessed(tmp_path, name):
    with pytest.raises(MissingScaleError):
        read_region(write_image(tmp_path, UNSCALED[name]))


@pytest.mark.parametrize("mpp", [0, -0.25, 0.05, 1, 40, float("nan"), float("inf")])
def test_a_scale_out_of_range_is_refused(mpp):
    with pytest.raises(ScaleError, match=r"outside the 0\.1 to 0\.55"):
        read_region(SAMPLE_IMAGE, mpp=mpp)


def test_anisotropic_pixels_are_refused(tmp_path):
    write = make_tiff_writer(resolution=(40_000, 20_000), resolutionunit="CENTIMETER")
    with pytest.raises(ScaleError, match="not square"):
        read_region(write_image(tmp_path, write))


@pytest.mark.parametrize("name", [*LOSSLESS, *LOSSY])
def test_a_truncated_file_is_never_half_counted(tmp_path, name):
    path = write_image(tmp_path, (LOSSLESS | LOSSY)[name])
    whole = path.read_bytes()
    for fraction in np.random.default_rng(0).uniform(0, 0.9, 4):
        path.write_bytes(whole[: int(fraction * len(whole))])
        with pytest.raises(ImageError):
            read_region(path, mpp=0.25)


SEGMENTED = {
    "one strip": make_tiff_writer(),
    "strips": make_tiff_writer(rowsperstrip=16),
    "tiles": make_tiff_writer(tile=(64, 64)),
    "lzw strips": make_tiff_writer(RGBA, rowsperstrip=16, compression="lzw"),
    "lzw strips with predictor": make_tiff_writer(
        RGBA, rowsperstrip=16, compression="lzw", predictor=True
    ),
    "lzw tiles with predictor": make_tiff_writer(tile=(64, 64), compression="lzw", predictor=True),
    "16-bit packbits": make_tiff_writer(
        RGB.astype(np.uint16) * 257, rowsperstrip=16, compression="packbits"
    ),
    "jpeg tiles": make_tiff_writer(tile=(64, 64), compression="jpeg"),
    "planar": make_tiff_writer(PLANES, photometric="rgb", planarconfig="separate", rowsperstrip=16),
    "ome channels": make_tiff_writer(
        PLANES, ome=True, photometric="minisblack", metadata={"axes": "CYX"}, compression="lzw"
    ),
    "rotated": make_tiff_writer(rowsperstrip=16, extratags=[(274, "H", 1, 6)]),
    "rotated lzw": make_tiff_writer(
        rowsperstrip=16, compression="lzw", extratags=[(274, "H", 1, 6)]
    ),
}


def scale_first_segment_tag(path, suffix, fraction):
    with tifffile.TiffFile(path, mode="r+") as file:
        page = file.pages[-1]
        tag = page.tags[("Tile" if page.is_tiled else "Strip") + suffix]
        tag.overwrite((int(tag.value[0] * fraction), *tag.value[1:]))


@pytest.mark.parametrize("fraction", [0.3, 0.5, 0.92])
@pytest.mark.parametrize("name", SEGMENTED)
def test_a_short_segment_is_refused_with_logging_disabled(tmp_path, name, fraction):
    path = write_image(tmp_path, SEGMENTED[name])
    read_region(path, mpp=0.25)
    scale_first_segment_tag(path, "ByteCounts", fraction)
    logging.disable()
    try:
        with pytest.raises(ImageError, match="incomplete"):
            read_region(path, mpp=0.25)
    finally:
        logging.disable(logging.NOTSET)


def test_an_empty_tile_is_accepted_only_if_it_is_sparse(tmp_path):
    path = write_image(tmp_path, SEGMENTED["lzw tiles with predictor"])
    scale_first_segment_tag(path, "ByteCounts", 0)
    with pytest.raises(ImageError, match="incomplete"):
        read_region(path, mpp=0.25)
    scale_first_segment_tag(path, "Offsets", 0)
    expected = RGB.copy()
    expected[:64, :64] = BACKGROUND_LEVEL
    assert np.array_equal(read_region(path, mpp=0.25).pixels, expected)


@pytest.mark.parametrize("predictor", [False, True])
def test_stored_pixels_of_any_value_are_not_mistaken_for_padding(tmp_path, predictor):
    expected = np.tile(RGB, (2, 1, 1))[:256].copy()
    expected[:, -2:, 2] = np.column_stack([np.zeros(256), np.arange(256)])
    write = make_tiff_writer(expected, rowsperstrip=1, compression="lzw", predictor=predictor)
    assert np.array_equal(read_region(write_image(tmp_path, write), mpp=0.25).pixels, expected)


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "cannot be opened"),
        (lambda path: path.write_text("notes"), "not a TIFF, PNG"),
        (make_pillow_writer("PNG", mode="L"), "greyscale"),
        (make_tiff_writer(RGB[..., 0]), "greyscale"),
        (make_tiff_writer(RGB[..., [1, 1, 1]]), "greyscale"),
        (make_tiff_writer(RGB.astype(np.uint16) * 16), "12-bit"),
        (make_tiff_writer(RGB.astype(np.float32), photometric="rgb"), "float32"),
        (make_tiff_writer(np.stack([RGB, RGB])), "stack of images"),
    ],
)
def test_an_unusable_file_gets_a_message_naming_the_cause(tmp_path, write, cause):
    with pytest.raises(ImageError, match=cause):
        read_region(write_image(tmp_path, write), mpp=0.25)


def write_png_header(directory, width_px, height_px):
    path = write_image(directory, make_pillow_writer("PNG"))
    data = bytearray(path.read_bytes())
    data[16:24] = struct.pack(">II", width_px, height_px)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    path.write_bytes(data)
    return path


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side_px", [15_000, 90_000])
def test_a_huge_image_is_refused_from_its_header(tmp_path, side_px):
    with pytest.raises(ImageError, match="200 megapixels"):
        read_region(write_png_header(tmp_path, side_px, side_px), mpp=0.25)


@pytest.mark.filterwarnings("error")
def test_pillow_keeps_a_pixel_limit_that_allows_200_megapixels(tmp_path):
    assert read_mpp(write_png_header(tmp_path, 20_000, 10_000), mpp=0.25) == 0.25
    with pytest.raises(Image.DecompressionBombError):
        Image.open(write_png_header(tmp_path, 90_000, 90_000))


def test_real_slide_files_give_their_scale_or_none(real_data_directory):
    slides = real_data_directory.parent / "slides"
    assert read_region(slides / "cmu-1-small-region.svs").mpp == 0.499
    with pytest.raises(MissingScaleError):
        read_region(slides / "tcga-cr-7395-01a-01-ts1.svs")
