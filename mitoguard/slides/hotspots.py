"""Find the densest compact windows in a grid of mitotic counts."""

import cv2
import numpy as np
from numpy.typing import NDArray

from mitoguard.imaging.region import Floats

# A window with less than MIN_TISSUE_FRACTION of the target area grows, up to MAX_GROWTH times.
MIN_TISSUE_FRACTION = 0.9
MAX_GROWTH = 2
# A grown window must hold this fraction of the target area in tissue that no smaller one reaches.
MIN_UNCOVERED_FRACTION = 0.05
NULL_SIMULATIONS = 21

Indices = NDArray[np.intp]
type GridBox = tuple[int, int, int, int]
"""Top, left, bottom and right, in grid cells."""


class HotspotSearch:
    """The smallest square windows that hold `target_area` of tissue. Areas are in grid cells."""

    def __init__(self, tissue: Floats, target_area: float) -> None:
        self._tissue, self._target_area = tissue, target_area
        windows = _list_windows(tissue, target_area)
        self._centres = (windows[:2] + windows[2:]) / 2
        self._boxes = windows.clip(0, np.array(tissue.shape * 2)[:, None])
        self._areas = _sum_boxes(tissue, self._boxes)
        self._is_too_small = self._areas < MIN_TISSUE_FRACTION * target_area

    def _compute_densities(self, counts: Floats) -> Floats:
        """Return counts per target area. Smaller windows are not scaled up, so fragments lose."""
        area_ratios = np.maximum(self._areas / self._target_area, 1)
        return np.asarray(_sum_boxes(counts, self._boxes) / area_ratios)

    def find_densest(
        self, counts: Floats, max_count: int, first_box: GridBox | None = None
    ) -> list[GridBox]:
        """Return non-overlapping windows, densest first, after any `first_box`."""
        # Ties go to the window with the most tissue, and then to the one nearest their median.
        tissue_fractions = np.minimum(self._areas / self._target_area, 1)
        tissue_fractions[~self._is_too_small] = tissue_fractions[~self._is_too_small].round(2)
        scores = self._compute_densities(counts).round(6) + 1e-7 * tissue_fractions
        tops, lefts, bottoms, rights = self._boxes
        boxes = [first_box] if first_box else []
        while len(boxes) < max_count:
            if boxes:
                top, left, bottom, right = boxes[-1]
                scores[(tops < bottom) & (bottoms > top) & (lefts < right) & (rights > left)] = -1
            if scores.max(initial=-1) < (0.5 if boxes else 0):
                break
            ties = self._boxes[:, scores == scores.max()]
            index = np.abs(ties - np.median(ties, axis=1, keepdims=True)).sum(axis=0).argmin()
            boxes.append(self._trim_to_tissue(ties[:, index]))
        return boxes

    def find_nearest(self, row: float, column: float) -> GridBox | None:
        """Return the window that is best centred on a point, or None if none contains it."""
        tops, lefts, bottoms, rights = self._boxes
        (indices,) = np.nonzero(
            (tops <= row) & (row <= bottoms) & (lefts <= column) & (column <= rights)
        )
        if not len(indices):
            return None
        distances = np.hypot(self._centres[0, indices] - row, self._centres[1, indices] - column)
        index = indices[np.lexsort((distances, self._is_too_small[indices]))[0]]
        return self._trim_to_tissue(self._boxes[:, index])

    def _trim_to_tissue(self, box: Indices) -> GridBox:
        top, left, bottom, right = box.tolist()
        has_tissue = self._tissue[top:bottom, left:right] > 0
        x, y, width, height = cv2.boundingRect(has_tissue.view(np.uint8))
        return top + y, left + x, top + y + height, left + x + width

    def simulate_null_maximum(self, mitosis_count: int) -> float:
        """Return the median of the maximum density if mitoses were uniform over the tissue."""
        rng, has_tissue = np.random.default_rng(0), self._tissue > 0
        probabilities = self._tissue[has_tissue] / self._tissue[has_tissue].sum()
        maxima, counts = [], np.zeros(self._tissue.shape)
        for _ in range(NULL_SIMULATIONS):
            counts[has_tissue] = rng.multinomial(mitosis_count, probabilities)
            maxima.append(self._compute_densities(counts).max())
        return float(np.median(maxima))


def _list_windows(tissue: Floats, target_area: float) -> Indices:
    """Return the boxes of the candidate windows, shaped (4, count). They may overhang the grid."""
    min_side, min_area = max(1, round(target_area**0.5)), MIN_TISSUE_FRACTION * target_area
    max_side = MAX_GROWTH * min_side
    left, top, width, height = cv2.boundingRect((tissue > 0).view(np.uint8))
    uncovered = np.pad(tissue[top : top + height, left : left + width], max_side)
    integral, boxes = _compute_integral_image(uncovered), [np.zeros((4, 0), np.intp)]
    is_enough = np.zeros(np.subtract(integral.shape, min_side - 1), bool)
    for side in range(min_side, max_side + 1):
        if not uncovered.any():
            break
        areas = _sum_windows(integral, side)
        has_smaller = is_enough[1:, 1:] | is_enough[1:, :-1] | is_enough[:-1, 1:]
        has_smaller |= is_enough[:-1, :-1]
        is_enough = areas >= min_area
        is_valid = ~has_smaller & (is_enough if side < max_side else areas > 0)
        if not is_valid.any():
            continue
        is_valid &= _sum_windows(_compute_integral_image(uncovered), side) >= np.minimum(
            MIN_UNCOVERED_FRACTION * target_area, areas / 2
        )
        corners = np.argwhere(is_valid).T + np.array([[top], [left]]) - max_side
        boxes.append(np.vstack([corners, corners + side]))
        uncovered[_sum_windows(_compute_integral_image(np.pad(is_valid, side - 1)), side) > 0] = 0
    return np.hstack(boxes)


def _compute_integral_image(grid: NDArray[np.generic]) -> Floats:
    return np.asarray(cv2.integral(grid.astype(np.float64)))


def _sum_windows(integral: Floats, side: int) -> Floats:
    """Return the sum of each window, by its top left corner, rounded against cancellation."""
    rows = integral[side:] - integral[:-side]
    return np.asarray((rows[:, side:] - rows[:, :-side]).round(6))


def _sum_boxes(grid: Floats, boxes: Indices) -> Floats:
    integral, (top, left, bottom, right) = _compute_integral_image(grid), boxes
    sums = integral[bottom, right] - integral[top, right] - integral[bottom, left]
    return np.asarray((sums + integral[top, left]).round(6))
