"""Split a slide into overlapping blocks, and run inference on one block."""

from dataclasses import dataclass
from itertools import product
from math import ceil
from typing import get_args

import cv2
import numpy as np
from pydantic import BaseModel

from mitoguard.counting.model import Model
from mitoguard.counting.pipeline import classify_candidates, detect_candidates
from mitoguard.errors import ImageError
from mitoguard.imaging.illumination import apply_channel_gains, estimate_channel_gains
from mitoguard.imaging.quality.assessment import ArtefactKind, FaultScores
from mitoguard.imaging.quality.outlines import Artefact, trace_artefacts
from mitoguard.imaging.region import Floats, Pixels, compute_optical_density
from mitoguard.imaging.slide import Slide
from mitoguard.imaging.stain import validate_h_and_e
from mitoguard.imaging.statistics import ImageStatistics
from mitoguard.imaging.tissue import MASK_MPP, is_stained

GRID_CELL_UM = 64.0  # The resolution of the density map, and so of a hotspot's position.
GRID_CELL_MM2 = (GRID_CELL_UM / 1000) ** 2
BLOCK_GRID_SIZE = 13  # Grid cells along a block's core. With margins, it fills the detector tiles.
CORE_UM = BLOCK_GRID_SIZE * GRID_CELL_UM
CORE_MASK_PX = round(CORE_UM / MASK_MPP)
MARGIN_UM = 16.0
# Both blocks keep a candidate near their border, since either could miss it. NMS merges the two.
OVERLAP_UM = 5.0
TISSUE_LABEL = 1
ARTEFACT_LABELS: dict[ArtefactKind, int] = {
    kind: label for label, kind in enumerate(get_args(ArtefactKind.__value__), start=2)
}
_PREVIEW_MPP = 16.0
_DIM_LEVELS = range(5, 24)  # Such as 12-bit values in a 16-bit file. Unscanned area is black.
_MIN_GREY_CONTRAST = 10


@dataclass(frozen=True)
class Block:
    column: int
    row: int
    box_px: tuple[int, int, int, int]
    """Left, top, width and height, including the margins and clipped to the slide."""


class BlockResult(BaseModel, frozen=True, ser_json_bytes="base64", val_json_bytes="base64"):
    column: int
    row: int
    cells: list[tuple[float, float, float]]
    """x and y in µm from the slide's top left corner, and the logit."""
    labels_png: bytes
    """The core at `MASK_MPP`: 0 for glass, `TISSUE_LABEL`, or one of `ARTEFACT_LABELS`."""
    artefacts: list[Artefact]
    """In level-0 pixels, and clipped to the block's core."""
    fault_scores: FaultScores
    image_statistics: ImageStatistics
    stain_error: str | None
    """Why the block is not H&E. It is empty if the block passed, and None if it was not checked."""

    @property
    def has_stain_verdict(self) -> bool:
        """Glass passes the check, which says nothing of the stain."""
        return self.stain_error is not None and bool(self.stain_error or self.image_statistics)

    def decode_labels(self) -> Pixels:
        png = np.frombuffer(self.labels_png, np.uint8)
        return np.asarray(cv2.imdecode(png, cv2.IMREAD_GRAYSCALE))


def plan_blocks(slide: Slide) -> list[Block]:
    """Return the blocks that may contain tissue, the most cellular first."""
    size_px = np.array([slide.width_px, slide.height_px])
    has_pyramid = slide.get_level_mpp(_PREVIEW_MPP) > 2 * slide.mpp
    column_count, row_count = (ceil(length_px * slide.mpp / CORE_UM) for length_px in size_px)
    # Rounded down, since one pixel more would need another row and column of detector tiles.
    side_px = int((CORE_UM + 2 * MARGIN_UM) / slide.mpp)
    blocks, cellularity = [], np.zeros((row_count, column_count))
    for row, column in product(range(row_count), range(column_count)):
        corner_px = ((np.array([column, row]) * CORE_UM - MARGIN_UM) / slide.mpp).round()
        start_px, end_px = np.clip([corner_px, corner_px + side_px], 0, size_px).astype(int)
        block = Block(column, row, (*start_px.tolist(), *(end_px - start_px).tolist()))
        score: float | None = 1.0  # Without a pyramid, the smoothing puts the centre first.
        if has_pyramid:
            score = _score_cellularity(slide.read_region(*block.box_px, _PREVIEW_MPP).pixels)
        if score is not None:
            blocks.append(block)
            cellularity[row, column] = score * (end_px - start_px).prod()
    # A hotspot spans several blocks, so neighbours should finish at about the same time.
    smoothed = cv2.GaussianBlur(cellularity, (0, 0), 0.6, borderType=cv2.BORDER_CONSTANT)
    return sorted(blocks, key=lambda block: -smoothed[block.row, block.column])


def _score_cellularity(preview: Pixels) -> float | None:
    """Return the mean absorbance of haematoxylin, or None if `preview` is bare glass."""
    balanced = apply_channel_gains(preview, estimate_channel_gains(preview))
    stained, (red, green, blue) = is_stained(balanced), cv2.split(preview)
    if not stained.any():
        # A greyscale or nearly black slide must reach the H&E check.
        is_grey = (preview == preview[..., :1]).all() and green.std() > _MIN_GREY_CONTRAST
        return 0.0 if is_grey or int(preview.max()) in _DIM_LEVELS else None
    # Eosin hardly absorbs red. Blue and green pens do, but absorb it more than they do green.
    is_purple = stained & (green < red) & (green < blue)
    return float(compute_optical_density(preview)[is_purple, 0].sum() / red.size)


def count_block(block: Block, slide: Slide, model: Model, check_stain: bool) -> BlockResult:
    region = slide.read_region(*block.box_px)
    detections = detect_candidates(region, model.stages)
    corner_um, size_um = np.reshape(block.box_px, (2, 2)) * slide.mpp
    core_start_um = np.array([block.column, block.row]) * CORE_UM - corner_um
    distances_um = np.abs(detections.xy_um - core_start_um - CORE_UM / 2).max(axis=1, initial=0)
    detections = detections.select(distances_um <= CORE_UM / 2 + OVERLAP_UM)
    logits = classify_candidates(region, detections, model)

    quality, core_px = detections.quality, CORE_UM / slide.mpp
    labels = quality.tissue.mask.astype(np.uint8) * TISSUE_LABEL
    for kind, mask in quality.artefact_masks.items():
        labels[mask] = ARTEFACT_LABELS[kind]
    labels = _crop_to_core(labels, core_start_um, size_um)
    return BlockResult(
        column=block.column,
        row=block.row,
        cells=np.column_stack([detections.xy_um + corner_um, logits]).round(4).tolist(),
        labels_png=cv2.imencode(".png", labels)[1].tobytes(),
        artefacts=trace_artefacts(
            {kind: labels == ARTEFACT_LABELS[kind] for kind in quality.artefact_masks},
            (block.column * core_px, block.row * core_px),
            (core_px, core_px),
        ),
        fault_scores=quality.fault_scores,
        image_statistics=detections.image_statistics,
        stain_error=_describe_stain_error(region.pixels) if check_stain else None,
    )


def _describe_stain_error(pixels: Pixels) -> str:
    if pixels.min() == pixels.max():  # Unscanned area, which may be black.
        return ""
    try:
        validate_h_and_e(pixels)
    except ImageError as error:
        return str(error)
    return ""


def _crop_to_core(labels: Pixels, start_um: Floats, size_um: Floats) -> Pixels:
    """`labels` spans `size_um`. The core starts at `start_um`, and may extend beyond the slide."""
    centres_um = start_um[:, None] + (np.arange(CORE_MASK_PX) + 0.5) * MASK_MPP
    columns, rows = (centres_um * (np.array(labels.shape[::-1]) / size_um)[:, None]).astype(int)
    indices = np.ix_(rows.clip(0, labels.shape[0]), columns.clip(0, labels.shape[1]))
    return np.pad(labels, (0, 1))[indices]
