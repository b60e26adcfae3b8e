"""Divide tissue into tumour, margin and stroma, on the grid of the tissue mask."""

import cv2
import numpy as np
import shapely

from mitoguard.imaging.region import Floats, Mask, Pixels
from mitoguard.imaging.tissue import MASK_MPP
from mitoguard.segmentation.nuclei import Nuclei
from mitoguard.segmentation.segmenter import NUCLEUS_CLASSES, TISSUE_CLASSES

COMPARTMENTS = ("glass", "tumour", "margin", "stroma", "epidermis", "necrosis")
BACKGROUND, TUMOUR, MARGIN, STROMA, EPIDERMIS, NECROSIS = range(len(COMPARTMENTS))
MARGIN_UM = 50
SMOOTHING_UM = 14
MIN_TUMOUR_NUCLEI_PER_MM2 = 1200  # Above the smoothed peak of a single nucleus, which is about 800.

_COMPARTMENT_BY_TISSUE_CLASS = {
    "white_background": BACKGROUND,
    "stroma": STROMA,
    "blood_vessel": STROMA,
    "tumor": TUMOUR,
    "epidermis": EPIDERMIS,
    "necrosis": NECROSIS,
}


def derive_from_nuclei(nuclei: Nuclei, size_px: tuple[int, int], tissue: Mask) -> Pixels:
    """Classify as tumour wherever tumour nuclei are dense and outnumber stromal nuclei.

    Lymphocytes are ignored, or an infiltrated tumour would be classified as stroma.
    """

    def compute_density_per_mm2(name: str) -> Floats:
        counts = np.zeros(tissue.shape, np.float32)
        xy_px = nuclei.xy_px[nuclei.classes == NUCLEUS_CLASSES.index(name)]
        np.add.at(counts, get_grid_indices(xy_px, size_px, tissue.shape), 1e6 / MASK_MPP**2)
        return np.asarray(cv2.GaussianBlur(counts, (0, 0), SMOOTHING_UM / MASK_MPP), np.float32)

    threshold = np.maximum(compute_density_per_mm2("other"), MIN_TUMOUR_NUCLEI_PER_MM2)
    is_tumour = compute_density_per_mm2("tumour") > threshold
    return _add_background_and_margin(np.where(is_tumour, TUMOUR, STROMA).astype(np.uint8), tissue)


def derive_from_tissue_classes(maps: Pixels, tissue: Mask) -> Pixels:
    resized_maps = [
        cv2.resize(channel, tissue.shape[::-1], interpolation=cv2.INTER_AREA)
        for channel in np.moveaxis(maps, 2, 0)
    ]
    compartments = np.array(
        [_COMPARTMENT_BY_TISSUE_CLASS[name] for name in TISSUE_CLASSES], np.uint8
    )
    return _add_background_and_margin(compartments[np.argmax(resized_maps, axis=0)], tissue)


def get_grid_indices(
    xy_px: Floats, size_px: tuple[int, int], grid_shape: tuple[int, ...]
) -> tuple[np.ndarray, np.ndarray]:
    """Return the row and column of each point, on a grid that covers the image."""
    grid_size = np.array(grid_shape[::-1])
    columns, rows = (xy_px / size_px * grid_size).astype(int).clip(0, grid_size - 1).T
    return rows, columns


def polygonise_mask(mask: Mask, size_px: tuple[int, int]) -> shapely.Geometry:
    """Convert a `mask` that covers the image to one geometry, in image pixels."""
    rows, edges = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    runs = shapely.box(edges[::2], rows[::2], edges[1::2], rows[::2] + 1)
    geometry = shapely.simplify(shapely.union_all(runs), 0)
    return shapely.transform(geometry, lambda xy: xy * size_px / mask.shape[::-1])


def _add_background_and_margin(compartments: Pixels, tissue: Mask) -> Pixels:
    compartments[~tissue] = BACKGROUND
    is_not_tumour = (compartments != TUMOUR).view(np.uint8)
    distances_um = MASK_MPP * cv2.distanceTransform(
        is_not_tumour, cv2.DIST_L2, cv2.DIST_MASK_PRECISE
    )
    compartments[(compartments == STROMA) & (distances_um <= MARGIN_UM)] = MARGIN
    return compartments
