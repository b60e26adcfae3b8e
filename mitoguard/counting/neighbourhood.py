"""Lowers a candidate's logit where its ordinary neighbours score high."""

import math

import cv2
import numpy as np
from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, PositiveFloat

from mitoguard.imaging.region import Floats

SIGMA_UM = 300.0
# Only cells under this logit are neighbours, so that mitoses do not suppress each other.
MAX_ORDINARY_LOGIT = 0.0
_PRIOR_NEIGHBOUR_COUNT = 5  # A cell with fewer neighbours than this is hardly corrected.
_MAX_REDUCTION_LOGITS = 2.5  # About the range on which the shipped weight was fitted.
_BIN_UM = 30.0


def compute_neighbour_deviations(xy_um: Floats, logits: Floats, baseline_logit: float) -> Floats:
    """Return how far each cell's ordinary neighbours score above `baseline_logit`, on average."""
    if not len(logits):
        return np.zeros(0)
    is_ordinary = logits < MAX_ORDINARY_LOGIT
    values = np.column_stack([is_ordinary * (logits - baseline_logit), is_ordinary])
    # Smoothing a grid is linear in the area, where summing over pairs of cells is quadratic.
    columns, rows = (xy_um // _BIN_UM).astype(int).T
    grid = np.zeros((rows.max() + 1, columns.max() + 1, 2))
    np.add.at(grid, (rows, columns), values)
    radius = math.ceil(3 * SIGMA_UM / _BIN_UM)
    kernel = np.exp(-((np.arange(-radius, radius + 1) * _BIN_UM / SIGMA_UM) ** 2) / 2)
    smoothed = cv2.sepFilter2D(grid, -1, kernel, kernel, borderType=cv2.BORDER_CONSTANT)
    # The kernel peaks at 1, so subtracting `values` leaves each cell out of its own neighbourhood.
    sums, counts = (smoothed[rows, columns] - values).T
    return np.asarray(sums / (counts + _PRIOR_NEIGHBOUR_COUNT))


class NeighbourhoodCorrection(BaseModel):
    """Where ordinary cells score high, as in necrosis or pigment, a high logit means less."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    weight: NonNegativeFloat
    baseline_logits: list[tuple[PositiveFloat, float]] = Field(min_length=1)
    """Pairs of an MPP, ascending, and the mean logit of ordinary cells in tumours at that MPP."""

    def compute_deviations(self, xy_um: Floats, first_logits: Floats, mpp: float) -> Floats:
        """`first_logits` are of the first TTA view, which early exit gives every candidate."""
        mpps, logits = zip(*self.baseline_logits, strict=True)
        baseline_logit = float(np.interp(mpp, mpps, logits))
        # Raising logits among low-scoring neighbours would count dark nuclei in bland tissue.
        return compute_neighbour_deviations(xy_um, first_logits, baseline_logit).clip(min=0)

    def compute_offsets(self, xy_um: Floats, first_logits: Floats, mpp: float) -> Floats:
        deviations = self.compute_deviations(xy_um, first_logits, mpp)
        return np.asarray(-np.minimum(self.weight * deviations, _MAX_REDUCTION_LOGITS))


NO_CORRECTION = NeighbourhoodCorrection(weight=0, baseline_logits=[(1, 0)])
