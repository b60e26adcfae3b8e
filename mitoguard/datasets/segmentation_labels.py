"""Read regions with labelled nuclei or tissue, from a collection or a PUMA directory."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy.ndimage import center_of_mass, find_objects

from mitoguard.datasets.collection import (
    LabelledRegion,
    hash_labels,
    make_points,
    read_cells,
    read_collection,
)
from mitoguard.datasets.geojson import read_features
from mitoguard.errors import CollectionError
from mitoguard.imaging.region import Floats, Pixels
from mitoguard.segmentation.segmenter import NUCLEUS_CLASSES, TISSUE_CLASSES

PUMA_MPP = 0.23
_PUMA_NUCLEI = {
    "tumor": "tumour",
    **dict.fromkeys(["lymphocyte", "plasma_cell"], "lymphocyte"),
    **dict.fromkeys(["histiocyte", "melanophage", "neutrophil", "apoptosis"], "other"),
    **dict.fromkeys(["stroma", "epithelium", "endothelium"], "other"),
}
_SUBPIXEL_BITS = 4

InstanceMap = NDArray[np.uint16]
"""The pixels of each nucleus have its instance id, from 1. The background is 0."""


@dataclass(frozen=True, eq=False)
class SegmentedRegion:
    """Instances, classified points or a tissue map. Point n belongs to instance n + 1, if any."""

    labelled: LabelledRegion
    instances: InstanceMap | None
    points_px: Floats
    classes: NDArray[np.intp]
    tissue: Pixels | None = None


def read_segmented_regions(directory: Path) -> list[SegmentedRegion]:
    read_regions = _read_collection if (directory / "regions.csv").exists() else _read_puma
    regions = read_regions(directory)
    if not regions:
        raise CollectionError(
            f"{directory} holds no labelled nuclei: neither regions.csv with points or instance "
            "maps, nor PUMA's images with their GeoJSON."
        )
    return regions


def hash_segmentation_labels(regions: Sequence[SegmentedRegion]) -> str:
    digest = sha256(hash_labels([region.labelled for region in regions]).encode())
    for region in regions:
        for labels in (region.instances, region.points_px, region.classes, region.tissue):
            digest.update(b"|" if labels is None else labels.tobytes())
    return digest.hexdigest()[:16]


def rasterise_polygons(
    shape: tuple[int, ...], rings_by_value: Iterable[tuple[int, list[Floats]]]
) -> InstanceMap:
    """Fill each value's rings with that value. A ring inside another of its value is a hole."""
    canvas = np.zeros(shape, np.uint16)
    for value, rings in rings_by_value:
        vertices = [np.round((ring - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32) for ring in rings]
        cv2.fillPoly(canvas, vertices, (value,), shift=_SUBPIXEL_BITS)
    return canvas


def compute_centroids(instances: InstanceMap) -> Floats:
    instance_ids = np.unique(instances[instances > 0])
    return make_points(center_of_mass(instances > 0, instances, instance_ids))[:, ::-1] + 0.5


def _read_collection(directory: Path) -> list[SegmentedRegion]:
    listed_regions = read_collection(directory, labelled=False)
    names = {region.name for region in listed_regions}
    table_paths = sorted(directory.glob("cells.csv*"))
    cells = read_cells(table_paths[0], names, NUCLEUS_CLASSES) if table_paths else {}
    regions = []
    for region in listed_regions:
        points = [cells.get((region.name, name), []) for name in NUCLEUS_CLASSES]
        path = region.path.with_name(f"{region.path.stem}_instances.png")
        instances = _read_instances(path, region) if path.exists() else None
        xy_px = make_points([xy for class_points in points for xy in class_points])
        classes = np.repeat(range(len(points)), [len(class_points) for class_points in points])
        if instances is not None and len(xy_px):
            raise CollectionError(f"{region.path} has both points and an instance map. Keep one.")
        if instances is not None or len(xy_px):
            regions.append(SegmentedRegion(region, instances, xy_px, classes))
    return regions


def _read_instances(path: Path, region: LabelledRegion) -> InstanceMap:
    try:
        instances = np.asarray(Image.open(path), np.uint16)
    except OSError as error:
        raise CollectionError(f"{path} is damaged ({error}).") from error
    if instances.shape != region.read_region().pixels.shape[:2]:
        raise CollectionError(f"{path} must have one channel, and the size of its image.")
    return instances


def _read_puma(directory: Path) -> list[SegmentedRegion]:
    """Search `directory` recursively, since PUMA has a subdirectory for each kind of file."""
    files: dict[str, Path | None] = defaultdict(lambda: None)
    files.update({path.name.lower(): path for path in sorted(directory.rglob("[!.]*"))})
    regions = []
    for image in [p for p in files.values() if p and p.suffix.lower() in (".tif", ".tiff")]:
        nuclei, tissue = (files[f"{image.stem.lower()}_{n}.geojson"] for n in ("nuclei", "tissue"))
        if not (nuclei or tissue):
            continue
        labelled = LabelledRegion(image, image.name, PUMA_MPP, image.stem, "PUMA", exhaustive=False)
        shape = labelled.read_region().pixels.shape[:2]
        outlines = _read_polygons(nuclei, "nuclei_", list(_PUMA_NUCLEI)) if nuclei else []
        areas = _read_polygons(tissue, "tissue_", TISSUE_CLASSES) if tissue else []
        instance_rings = [(number, rings) for number, (_, rings) in enumerate(outlines, start=1)]
        tissue_rings = [(TISSUE_CLASSES.index(name), rings) for name, rings in areas]
        regions.append(
            SegmentedRegion(
                labelled,
                rasterise_polygons(shape, instance_rings) if nuclei else None,
                make_points([rings[0][:-1].mean(axis=0) for _, rings in outlines]),
                np.array([NUCLEUS_CLASSES.index(_PUMA_NUCLEI[n]) for n, _ in outlines], np.intp),
                rasterise_polygons(shape, tissue_rings).astype(np.uint8) if tissue else None,
            )
        )
    return regions


def _read_polygons(path: Path, prefix: str, names: Sequence[str]) -> list[tuple[str, list[Floats]]]:
    shapes: list[tuple[str, list[Floats]]] = []
    with read_features(path, str(path)) as features:
        for feature in features:
            classification, geometry = feature.class_name, feature.geometry
            name, coordinates = classification.lower().removeprefix(prefix), geometry["coordinates"]
            if name not in names:
                raise CollectionError(f"{path} has {classification!r}, which is not a PUMA class.")
            polygons = coordinates if geometry["type"] == "MultiPolygon" else [coordinates]
            shapes.append((name, [np.array(r, float)[:, :2] for rings in polygons for r in rings]))
    return shapes


def compute_depth_map(instances: InstanceMap) -> Floats:
    """Return each pixel's distance to its nucleus's boundary, normalised per nucleus to 0–1."""
    depth_map = np.zeros(instances.shape, np.float32)
    for instance_id, box in enumerate(find_objects(instances), start=1):
        if box:
            mask = instances[box] == instance_id
            padded = np.pad(mask, 1).view(np.uint8)
            distances = cv2.distanceTransform(padded, cv2.DIST_L2, 5)[1:-1, 1:-1]
            depth_map[box][mask] = distances[mask] / distances.max()
    return depth_map
