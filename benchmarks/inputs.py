"""Full-size inputs made of held-out tissue."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, product
from math import isqrt
from pathlib import Path
from typing import Any

import numpy as np
import tifffile

from mitoguard.datasets.collection import LabelledRegion, read_collection, sample_evenly
from mitoguard.datasets.segmentation_labels import read_segmented_regions
from mitoguard.imaging.region import BACKGROUND_LEVEL, Region
from mitoguard.imaging.resampling import crop_with_padding, resize_pixels
from mitoguard.imaging.slide import Slide
from mitoguard.segmentation.segmenter import NUCLEUS_CLASSES

WIDTH_PX, HEIGHT_PX, MPP = 7215, 5412, 0.2273
AREA_MM2 = 2.0
SARCOMA_SLIDE, SARCOMA_MPP = "slides/sarcoma-in-liver.tif", 0.5
SARCOMA_CORNERS_PX = {"sarcoma": (1200, 3200), "liver": (7000, 1500)}
SARCOMA_PATCH_PX = (1024, 1536, 8192, 4864)  # 10 mm², about half of it tumour.
SLIDE_TILE_PX, GLASS_MARGIN_UM = 256, 1000


def list_held_out_frames(data: Path, dataset: str = "ATYPIA14") -> list[LabelledRegion]:
    regions = read_collection(data / "mitosis")
    return [r for r in regions if r.is_held_out and r.is_countable and r.dataset == dataset]


def generate_real_regions(data: Path) -> Iterator[tuple[str, Region]]:
    """Yield named regions of about 2 mm², each at the scale that it was scanned at."""
    frames = [*list_held_out_frames(data), *read_collection(data / "atlas" / "quiet")]
    cases = defaultdict(list)
    for frame in frames:
        if frame.is_held_out and frame.is_countable:
            cases[frame.case].append(frame)
    for case, case_frames in cases.items():
        yield f"{case_frames[0].tumour} ({case})", build_mosaic(case_frames)
    yield "human breast carcinoma (MiDeSeC)", build_mosaic(list_held_out_frames(data, "MiDeSeC"))
    yield "lymphocyte-rich breast (BRCA-M2C)", build_mosaic(_list_lymphocyte_rich_tiles(data))
    slide = Slide(data / SARCOMA_SLIDE, SARCOMA_MPP)
    side_px = round(1000 * AREA_MM2**0.5 / SARCOMA_MPP)
    for name, (left, top) in SARCOMA_CORNERS_PX.items():
        yield f"{name} (whole slide)", slide.read_region(left, top, side_px, side_px)


def _list_lymphocyte_rich_tiles(data: Path) -> list[LabelledRegion]:
    regions = read_segmented_regions(data / "nuclei" / "brca_m2c")
    tiles = [region for region in regions if region.labelled.is_held_out]
    tiles.sort(key=lambda tile: -np.sum(tile.classes == NUCLEUS_CLASSES.index("lymphocyte")))
    return [tile.labelled for tile in tiles[:5]]


def build_mosaic(sources: Sequence[LabelledRegion]) -> Region:
    """Tile 2 mm² with `sources` at their own scale. One source of about that area is used as is."""
    first = sources[0].read_region()
    if first.area_mm2 > 0.9 * AREA_MM2:
        return first
    width_px, height_px = (round(side_px * MPP / first.mpp) for side_px in (WIDTH_PX, HEIGHT_PX))
    corners = list(
        product(range(0, height_px, first.height_px), range(0, width_px, first.width_px))
    )
    pixels = np.empty((height_px, width_px, 3), np.uint8)
    for (top, left), source in zip(corners, cycle(sample_evenly(sources, len(corners)))):
        window = pixels[top : top + first.height_px, left : left + first.width_px]
        window[:] = crop_with_padding(source.read_region().pixels, 0, 0, *window.shape[1::-1])
    return Region(pixels, first.mpp)


def write_region(region: Region, path: Path) -> Path:
    """Uncompressed RGBA, as MIDOG++ ships its regions."""
    rgba = np.pad(region.pixels, [(0, 0), (0, 0), (0, 1)], constant_values=255)
    tifffile.imwrite(path, rgba, resolution=(1e4 / region.mpp,) * 2, resolutionunit="CENTIMETER")
    return path


def read_slide_patches(data: Path) -> dict[str, Region]:
    """Return unbroken sarcoma and liver at 20×, and a mosaic of breast carcinoma at 40×."""
    return {
        "20×": Slide(data / SARCOMA_SLIDE, SARCOMA_MPP).read_region(*SARCOMA_PATCH_PX),
        "40×": build_mosaic(list_held_out_frames(data)),
    }


def write_slide(patch: Region, tissue_mm2: float, path: Path) -> None:
    """Write a pyramid of JPEG tiles: whole copies of `patch`, with a margin of glass."""
    from imagecodecs import jpeg8_encode

    size = SLIDE_TILE_PX
    row_count, column_count = patch.height_px // size, patch.width_px // size
    tiles = [
        crop_with_padding(patch.pixels, column * size, row * size, size, size)
        for row, column in product(range(row_count), range(column_count))
    ]
    copy_count = max(1, round(tissue_mm2 / (len(tiles) * (size * patch.mpp / 1000) ** 2)))
    across = max(n for n in range(1, isqrt(copy_count) + 1) if copy_count % n == 0)
    indices = np.arange(len(tiles)).reshape(row_count, column_count)
    layout = np.tile(indices, (copy_count // across, across))
    layout = np.pad(layout, round(GLASS_MARGIN_UM / patch.mpp / size), constant_values=len(tiles))
    tiles.append(np.full((size, size, 3), BACKGROUND_LEVEL, np.uint8))

    jpegs = [bytes(jpeg8_encode(tile, level=85, subsampling=(2, 2))) for tile in tiles]
    options: dict[str, Any] = {"tile": (size, size), "compression": "jpeg", "metadata": None}
    with tifffile.TiffWriter(path, bigtiff=True) as tiff:
        tiff.write(
            (jpegs[index] for index in layout.ravel()),
            shape=(layout.shape[0] * size, layout.shape[1] * size, 3),
            dtype=np.uint8,
            resolution=(1e4 / patch.mpp,) * 2,
            resolutionunit="CENTIMETER",
            **options,
        )
        for reduction in (4, 16):
            small = np.array(
                [resize_pixels(t, size // reduction, size // reduction) for t in tiles]
            )
            level = np.concatenate([np.hstack(small[row]) for row in layout])
            tiff.write(level, subfiletype=1, **options)
