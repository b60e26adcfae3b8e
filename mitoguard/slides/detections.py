"""A slide's block results, pooled within an ROI, and the hotspots that they give."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import cv2
import numpy as np
import shapely

from mitoguard.counting.model import Model
from mitoguard.counting.pipeline import build_cells, compute_totals
from mitoguard.counting.result import Cell, sum_excluded_areas
from mitoguard.counting.roi import Roi, build_roi_shape, contains_points, rasterise_shape
from mitoguard.counting.scheme import Scheme
from mitoguard.errors import RoiError
from mitoguard.imaging.quality.assessment import ArtefactKind, list_input_faults, pool_fault_scores
from mitoguard.imaging.quality.outlines import Point
from mitoguard.imaging.region import Floats, Mask, Pixels
from mitoguard.imaging.slide import Slide
from mitoguard.imaging.tissue import MASK_MPP
from mitoguard.slides.blocks import (
    ARTEFACT_LABELS,
    BLOCK_GRID_SIZE,
    CORE_MASK_PX,
    CORE_UM,
    GRID_CELL_MM2,
    GRID_CELL_UM,
    TISSUE_LABEL,
    BlockResult,
)
from mitoguard.slides.hotspots import GridBox, HotspotSearch
from mitoguard.slides.result import Hotspot, SlideResult

MAX_HOTSPOTS = 5
_SMOOTHING_UM = 300
_MIN_SMOOTHED_TISSUE_FRACTION = 0.3  # Keeps one figure on a small fragment from looking dense.


class SlideDetections:
    """The cells and the tissue inside `roi`. `pending_block_count` blocks are not counted yet."""

    def __init__(
        self,
        slide: Slide,
        model: Model,
        blocks: Sequence[BlockResult],
        roi: Roi | None = None,
        pending_block_count: int = 0,
    ) -> None:
        self.slide, self.model, self.blocks, self.roi = slide, model, blocks, roi
        self.pending_block_count = pending_block_count
        self.size_px = (slide.width_px, slide.height_px)
        self.input_faults = list_input_faults(pool_fault_scores([b.fault_scores for b in blocks]))
        shape = build_roi_shape(roi, self.size_px)
        candidates = np.reshape([cell for block in blocks for cell in block.cells], (-1, 3))
        cells = build_cells(candidates[:, :2], candidates[:, 2], model.calibration, slide.mpp)
        xy_px = np.reshape([(cell.x, cell.y) for cell in cells], (-1, 2))
        (indices,) = np.nonzero(contains_points(shape, xy_px))
        self.cells, self._xy_px = [cells[index] for index in indices], xy_px[indices]
        self.artefacts = [artefact for block in blocks for artefact in block.artefacts]
        self._grids = self._pool_labels(shape)
        self.tissue_grid = self._grids[TISSUE_LABEL]
        """The tissue fraction of each grid cell."""
        self.count_grid = self._bin_counted_cells()
        tissue = self.tissue_grid
        self._get_search = lru_cache(2)(lambda mm2: HotspotSearch(tissue, mm2 / GRID_CELL_MM2))

    def _read_labels(self, block: BlockResult, shape: shapely.Geometry) -> Pixels:
        """Return the block's labels, with 0 outside `shape`."""
        labels, core_px = block.decode_labels(), CORE_UM / self.slide.mpp
        origin_px = (block.column * core_px, block.row * core_px)
        core = shapely.box(*origin_px, *np.add(origin_px, core_px))
        if self.roi and not shapely.covers(shape, core):
            labels *= rasterise_shape(shape, (core_px, core_px), labels.shape, origin_px)
        return labels

    def _pool_labels(self, shape: shapely.Geometry) -> dict[int, Floats]:
        """Return the fraction of each grid cell that has each label."""
        width, height = (ceil(px * self.slide.mpp / GRID_CELL_UM) for px in self.size_px)
        size = BLOCK_GRID_SIZE
        label_values = (TISSUE_LABEL, *ARTEFACT_LABELS.values())
        grids = {label: np.zeros((height + size, width + size)) for label in label_values}
        for block in self.blocks:
            labels = self._read_labels(block, shape)
            top, left = block.row * size, block.column * size
            for label in {TISSUE_LABEL, *(ARTEFACT_LABELS[a.kind] for a in block.artefacts)}:
                grids[label][top : top + size, left : left + size] = cv2.resize(
                    (labels == label).astype(np.float32), (size, size), interpolation=cv2.INTER_AREA
                )
        return {label: grid[:height, :width] for label, grid in grids.items()}

    def _bin_counted_cells(self) -> Floats:
        counts = np.zeros(self.tissue_grid.shape)
        yx_px = self._xy_px[[cell.counted for cell in self.cells], ::-1]
        indices = (yx_px * self.slide.mpp / GRID_CELL_UM).astype(int)
        np.add.at(counts, tuple(indices.clip(0, np.subtract(counts.shape, 1)).T), 1)
        return counts

    def compute_density_grid(self) -> Floats:
        """Return the smoothed count per mm² of tissue in each grid cell."""
        counts, tissue = (
            cv2.GaussianBlur(grid, (0, 0), _SMOOTHING_UM / GRID_CELL_UM)
            for grid in (self.count_grid, self.tissue_grid)
        )
        return np.asarray(
            counts / np.maximum(tissue, _MIN_SMOOTHED_TISSUE_FRACTION) / GRID_CELL_MM2
        )

    def read_tissue_mask(self, box_px: tuple[int, int, int, int], step: int = 1) -> Mask:
        """Return the counted tissue in a box (x, y, width, height), at `step` × `MASK_MPP`."""
        left, top, width, height = (round(n * self.slide.mpp / MASK_MPP / step) for n in box_px)
        mask, size = np.zeros((max(1, height), max(1, width)), bool), CORE_MASK_PX // step
        shape = build_roi_shape(self.roi, self.size_px)
        for block in self.blocks:
            x, y = block.column * size - left, block.row * size - top
            if -size < x < width and -size < y < height:
                labels = self._read_labels(block, shape)[step // 2 :: step, step // 2 :: step]
                part = labels[max(0, -y) : height - y, max(0, -x) : width - x] == TISSUE_LABEL
                mask[max(0, y) :, max(0, x) :][: part.shape[0], : part.shape[1]] = part
        return mask

    def list_cells(self, hotspot: Hotspot) -> list[Cell]:
        offsets_px = self._xy_px - (hotspot.x, hotspot.y)
        is_inside = ((offsets_px >= 0) & (offsets_px < (hotspot.width, hotspot.height))).all(axis=1)
        return [self.cells[index] for index in np.flatnonzero(is_inside)]

    def build_result(
        self, scheme: Scheme, name: str, hotspot_at: Point | None = None
    ) -> SlideResult:
        """`hotspot_at` centres the first hotspot on a point, as nearly as the tissue allows."""
        slide, search = self.slide, self._get_search(scheme.area_mm2)
        area_mm2 = _compute_area_mm2(self.tissue_grid)
        totals = compute_totals(self.cells, self.model.calibration, area_mm2)
        first_box = self.find_box(scheme, hotspot_at) if hotspot_at else None
        hotspots = [
            self._build_hotspot(box, scheme)
            for box in search.find_densest(self.count_grid, MAX_HOTSPOTS, first_box)
        ]
        count_by_chance = None
        if hotspots and not self.pending_block_count:
            area_ratio = max(1, hotspots[0].area_mm2 / scheme.area_mm2)
            count_by_chance = round(search.simulate_null_maximum(totals.count) * area_ratio)
        return SlideResult(
            image=name,
            model=self.model.fingerprint,
            mpp=slide.mpp,
            mpp_source=slide.mpp_source,
            width_px=slide.width_px,
            height_px=slide.height_px,
            **dict(totals),
            hotspot=hotspots[0] if hotspots else None,
            hotspot_at=hotspot_at,
            other_hotspots=hotspots[1:],
            hotspot_count_by_chance=count_by_chance,
            excluded_mm2=self._sum_excluded_areas((0, 0, *self.tissue_grid.shape)),
            input_faults=self.input_faults,
            cells=self.cells,
            artefacts=self.artefacts,
            roi=self.roi,
        )

    def find_box(self, scheme: Scheme, point_px: Point) -> GridBox:
        column, row = (px * self.slide.mpp / GRID_CELL_UM for px in point_px)
        if (box := self._get_search(scheme.area_mm2).find_nearest(row, column)) is None:
            raise RoiError(
                "The hotspot cannot be at {:.0f},{:.0f}: no counted tissue is there.".format(
                    *point_px
                )
            )
        return box

    def _build_hotspot(self, box: GridBox, scheme: Scheme) -> Hotspot:
        top, left, bottom, right = box
        y, x, end_y, end_x = (round(index * GRID_CELL_UM / self.slide.mpp) for index in box)
        statistics = [
            block.image_statistics
            for block in self.blocks
            if block.image_statistics
            and top - BLOCK_GRID_SIZE < block.row * BLOCK_GRID_SIZE < bottom
            and left - BLOCK_GRID_SIZE < block.column * BLOCK_GRID_SIZE < right
        ]
        medians = {
            name: float(np.median([values[name] for values in statistics]))
            for name in statistics[0]
        }
        hotspot = Hotspot(
            x=x,
            y=y,
            width=min(end_x, self.slide.width_px) - x,
            height=min(end_y, self.slide.height_px) - y,
            area_mm2=_compute_area_mm2(self.tissue_grid[top:bottom, left:right]),
            count=0,
            interval=(0, 0),
            scheme=scheme,
            unfamiliar=self.model.calibration.describe_outliers(medians),
            excluded_mm2=self._sum_excluded_areas(box),
            input_faults=self.input_faults,
        )
        totals = compute_totals(self.list_cells(hotspot), self.model.calibration, hotspot.area_mm2)
        return hotspot.model_copy(update=dict(totals))

    def _sum_excluded_areas(self, box: tuple[int, ...]) -> dict[ArtefactKind, float]:
        top, left, bottom, right = box
        return sum_excluded_areas(
            {kind: _compute_area_mm2(self._grids[label][top:bottom, left:right])}
            for kind, label in ARTEFACT_LABELS.items()
        )


def _compute_area_mm2(grid: Floats) -> float:
    return round(float(grid.sum()) * GRID_CELL_MM2, 4)
