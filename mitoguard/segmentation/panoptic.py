"""Panoptic segmentation of a region: its nuclei, and the compartment of every location."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
import shapely

from mitoguard.counting.model import Model
from mitoguard.counting.pipeline import count_region
from mitoguard.counting.result import Result
from mitoguard.errors import ImageError
from mitoguard.imaging.region import Floats, Mask, Pixels, Region
from mitoguard.imaging.tissue import segment_tissue
from mitoguard.segmentation import compartments
from mitoguard.segmentation.compartments import BACKGROUND, COMPARTMENTS
from mitoguard.segmentation.nuclei import Nuclei, segment_nuclei
from mitoguard.segmentation.segmenter import Segmenter
from mitoguard.utils.progress import ProgressCallback, ignore_progress, split_progress

MAX_AREA_MM2 = 15


@dataclass(frozen=True)
class PanopticMap:
    """`grid` covers the image and indexes COMPARTMENTS. The model fields are fingerprints."""

    size_px: tuple[int, int]
    grid_cell_mm2: float
    nuclei: Nuclei
    tissue_mask: Mask
    grid: Pixels
    nuclei_model: str
    tissue_model: str | None

    @property
    def source(self) -> Literal["nuclei", "tissue model"]:
        return "tissue model" if self.tissue_model else "nuclei"

    @property
    def note(self) -> str:
        if self.tissue_model:
            return "Compartments come from a tissue model."
        return (
            "Compartments are derived from the classed nuclei, not from a tissue model, and have "
            "not been checked against pathologists' outlines."
        )

    def get_compartments(self, xy_px: Floats) -> Pixels:
        indices = compartments.get_grid_indices(xy_px, self.size_px, self.grid.shape)
        return np.asarray(self.grid[indices])

    @cached_property
    def shapes(self) -> dict[str, shapely.Geometry]:
        return {
            COMPARTMENTS[index]: compartments.polygonise_mask(self.grid == index, self.size_px)
            for index in np.unique(self.grid).tolist()
            if index != BACKGROUND
        }


def segment_region(
    region: Region,
    nuclei_model: Segmenter,
    tissue_model: Segmenter | None = None,
    progress: ProgressCallback = ignore_progress,
    tissue_mask: Mask | None = None,
) -> PanopticMap:
    if region.area_mm2 > MAX_AREA_MM2:
        raise ImageError(
            f"The image covers {region.area_mm2:.1f} mm², over the limit of {MAX_AREA_MM2} mm² "
            "for tissue context. Export a smaller region."
        )
    tissue = segment_tissue(region).mask if tissue_mask is None else tissue_mask
    size_px = (region.width_px, region.height_px)
    step_count = 2 if tissue_model else 1
    nuclei = segment_nuclei(region, nuclei_model, tissue, split_progress(progress, 0, step_count))
    if tissue_model:
        maps = tissue_model.predict_maps(region, tissue, split_progress(progress, 1, step_count))
        grid = compartments.derive_from_tissue_classes(maps, tissue)
    else:
        grid = compartments.derive_from_nuclei(nuclei, size_px, tissue)
    indices = compartments.get_grid_indices(nuclei.xy_px, size_px, grid.shape)
    in_tissue = np.flatnonzero(grid[indices] != BACKGROUND)
    outlines_px = [nuclei.outlines_px[index] for index in in_tissue]
    return PanopticMap(
        size_px=size_px,
        grid_cell_mm2=region.area_mm2 / grid.size,
        nuclei=Nuclei(outlines_px, nuclei.xy_px[in_tissue], nuclei.classes[in_tissue]),
        tissue_mask=tissue,
        grid=grid,
        nuclei_model=nuclei_model.manifest.fingerprint,
        tissue_model=tissue_model.manifest.fingerprint if tissue_model else None,
    )


def segment_and_count(
    region: Region,
    model: Model,
    nuclei_model: Segmenter,
    tissue_model: Segmenter | None,
    progress: ProgressCallback = ignore_progress,
) -> tuple[PanopticMap, Result]:
    panoptic = segment_region(region, nuclei_model, tissue_model, split_progress(progress, 0, 2))
    return panoptic, count_region(region, model, progress=split_progress(progress, 1, 2))
