"""Import images and the GeoJSON that QuPath exported beside each, as a labelled collection."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import cv2
import numpy as np
import shapely
import tifffile

from mitoguard.counting.roi import contains_points, rasterise_shape
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.datasets.qupath_labels import ImportOptions, read_labels
from mitoguard.errors import CollectionError, ImageError, MissingScaleError, ScaleError
from mitoguard.imaging.readers import IMAGE_EXTENSIONS, MAX_MEGAPIXELS, read_mpp
from mitoguard.imaging.region import BACKGROUND_LEVEL
from mitoguard.imaging.slide import SLIDE_EXTENSIONS, Slide
from mitoguard.utils.paths import write_files

AREA_DIRECTORY_NAME = "labelled-areas"
_LABEL_FILE_SUFFIX = re.compile(
    r"(\.mitoses|\.tissue)?(\.geojson(\.gz|\.zip)?|\.zip)$", re.IGNORECASE
)
_MASK_STEP_PX = 8


def import_qupath(
    directory: Path, options: ImportOptions, *, mpp: float | None, overwrite: bool
) -> list[LabelledRegion]:
    """The images of a subdirectory are one case. A labelled area is saved as an image of its own.

    Every label file is validated before any image is written.
    """
    regions_and_areas = []
    for image_path, label_path in _match_label_files(directory).items():
        with _name_image_errors(image_path), Slide(image_path, mpp) as slide:
            labels = read_labels(label_path, (slide.width_px, slide.height_px), slide.mpp, options)
            if labels.area is None:
                read_mpp(image_path, mpp=mpp)  # It validates the size of a whole image.
        name = image_path.relative_to(directory)
        region = LabelledRegion(
            path=image_path,
            name=name.as_posix(),
            mpp=slide.mpp,
            case=name.parts[0],
            dataset=directory.resolve().name,
            exhaustive=options.exhaustive,
            mitoses_px=labels.mitoses_px,
            imposters_px=labels.imposters_px,
        )
        for area in [None] if labels.area is None else shapely.get_parts(labels.area):
            if area is not None and shapely.area(shapely.envelope(area)) > MAX_MEGAPIXELS * 1e6:
                raise CollectionError(
                    f"{label_path} has a labelled area over the limit of {MAX_MEGAPIXELS} "
                    "megapixels. Split it into separate outlines."
                )
            if area is None or shapely.area(area):
                regions_and_areas.append((region, area))
    return [
        region if area is None else _save_area(region, area, directory, overwrite=overwrite)
        for region, area in regions_and_areas
    ]


def _match_label_files(directory: Path) -> dict[Path, Path]:
    """Return the label file of each image that has one."""
    files = sorted(path for path in directory.rglob("[!.]*") if path.is_file())
    images = defaultdict(set)
    for path in files:
        if path.suffix.lower()[1:] in (*IMAGE_EXTENSIONS, *SLIDE_EXTENSIONS):
            for key in (path.name, path.stem, re.sub(r"(?i)\.ome$", "", path.stem)):
                images[path.parent, key.casefold()].add(path)
    label_paths: dict[Path, Path] = {}
    for path in filter(_is_label_file, files):
        matches = images[path.parent, _LABEL_FILE_SUFFIX.sub("", path.name).casefold()]
        if len(matches) != 1:
            raise CollectionError(
                f"{path} needs one image of the same name beside it, not {len(matches)}."
            )
        (image_path,) = matches
        if (first_path := label_paths.setdefault(image_path, path)) != path:
            raise CollectionError(
                f"{image_path} has two label files, {first_path.name} and {path.name}. Keep one."
            )
    return label_paths


def _is_label_file(path: Path) -> bool:
    if path.suffix.lower() == ".zip":  # Other archives, such as saved cases, may lie beside it.
        with suppress(OSError, BadZipFile), ZipFile(path) as archive:
            return any(name.lower().endswith(".geojson") for name in archive.namelist())
    return bool(_LABEL_FILE_SUFFIX.search(path.name))


def _save_area(
    region: LabelledRegion, area: shapely.Geometry, directory: Path, *, overwrite: bool
) -> LabelledRegion:
    """Crop `region` to `area` and fill the rest with background, since it has no labels."""
    bounds = np.reshape(shapely.bounds(area), (2, 2))
    corner_px, end_px = np.floor(bounds[0]).astype(int), np.ceil(bounds[1]).astype(int)
    (left, top), (width_px, height_px) = corner_px.tolist(), (end_px - corner_px).tolist()
    with _name_image_errors(region.path), Slide(region.path, region.mpp) as slide:
        pixels = slide.read_region(left, top, width_px, height_px, slide.mpp).pixels
    shapely.prepare(area)
    grid_shape = (height_px // _MASK_STEP_PX + 1, width_px // _MASK_STEP_PX + 1)
    mask = rasterise_shape(area, (width_px, height_px), grid_shape, (left, top)).view(np.uint8)
    is_outside = cv2.resize(mask, (width_px, height_px), interpolation=cv2.INTER_NEAREST) == 0
    pixels[is_outside] = BACKGROUND_LEVEL

    box = f"x{left} y{top} w{width_px} h{height_px}"
    file, name = BytesIO(), f"{AREA_DIRECTORY_NAME}/{region.name} {box}.tif"
    resolution = (1e4 / region.mpp,) * 2
    tifffile.imwrite(
        file, pixels, compression="zlib", resolution=resolution, resolutionunit="CENTIMETER"
    )
    write_files({directory / name: file.getvalue()}, overwrite=overwrite)
    mitoses_px, imposters_px = (
        points_px[contains_points(area, points_px)] - corner_px
        for points_px in (region.mitoses_px, region.imposters_px)
    )
    return replace(
        region, path=directory / name, name=name, mitoses_px=mitoses_px, imposters_px=imposters_px
    )


@contextmanager
def _name_image_errors(image_path: Path) -> Iterator[None]:
    try:
        yield
    except (ImageError, ScaleError) as error:
        hint = " Set it with --mpp." if isinstance(error, MissingScaleError) else ""
        raise CollectionError(f"{image_path}: {error}{hint}") from error
