"""Count a slide's blocks, holding the pixels of one block per thread."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import shapely

from mitoguard.counting.model import Model
from mitoguard.counting.roi import Roi, build_roi_shape, validate_roi
from mitoguard.errors import ImageError
from mitoguard.imaging.slide import Slide
from mitoguard.slides.blocks import (
    CORE_UM,
    OVERLAP_UM,
    TISSUE_LABEL,
    Block,
    BlockResult,
    count_block,
    plan_blocks,
)
from mitoguard.slides.checkpoint import SlideCheckpoint
from mitoguard.slides.detections import SlideDetections
from mitoguard.utils.progress import ProgressCallback, ignore_progress

# One thread more than there are cores keeps them busy while a block waits for its last batch.
_THREAD_COUNT = min((os.process_cpu_count() or 1) + 1, 4)
_STAIN_CHECK_BLOCKS = 6
_MIN_H_AND_E_FRACTION = 0.25  # Single blocks fail the check on ink or pigment.


def detect_slide_cells(
    slide: Slide, model: Model, progress: ProgressCallback = ignore_progress, roi: Roi | None = None
) -> SlideDetections:
    if roi:
        validate_roi(roi, (slide.width_px, slide.height_px))
    counter = SlideCounter(slide, model)
    counter.count_blocks(roi, progress)
    return counter.pool_blocks(roi)


class SlideCounter:
    """A slide's block results, which all ROIs share. Any thread may pool them while one counts."""

    def __init__(self, slide: Slide, model: Model) -> None:
        self.slide, self.model = slide, model
        self._blocks = plan_blocks(slide)
        self._checkpoint = SlideCheckpoint(slide, model.fingerprint)
        self._results = self._checkpoint.read_blocks()

    def _select_blocks(self, roi: Roi | None) -> list[Block]:
        if roi is None:
            return self._blocks
        starts_um = np.reshape([(b.column, b.row) for b in self._blocks], (-1, 2)) * CORE_UM
        bounds_um = np.hstack([starts_um - OVERLAP_UM, starts_um + CORE_UM + OVERLAP_UM])
        shape = build_roi_shape(roi, (self.slide.width_px, self.slide.height_px))
        is_selected = shapely.intersects(shape, shapely.box(*(bounds_um / self.slide.mpp).T))
        return [self._blocks[index] for index in np.flatnonzero(is_selected)]

    def _list_results(self, blocks: Sequence[Block]) -> list[BlockResult]:
        keys = sorted((block.column, block.row) for block in blocks)
        return [self._results[key] for key in keys if key in self._results]

    def get_block_counts(self, roi: Roi | None) -> tuple[int, int]:
        """Return how many of the blocks in `roi` are counted, and how many there are."""
        blocks = self._select_blocks(roi)
        return len(self._list_results(blocks)), len(blocks)

    def count_blocks(self, roi: Roi | None, progress: ProgressCallback = ignore_progress) -> None:
        """Count the pending blocks in `roi`. An exception from `progress` stops after a block."""
        blocks = self._select_blocks(roi)
        pending = [block for block in blocks if (block.column, block.row) not in self._results]
        stain_results = [r for r in self._list_results(blocks) if r.has_stain_verdict]
        progress(1 - len(pending) / max(1, len(blocks)))
        results = self._generate_results(pending, stain_results)
        for done_count, result in enumerate(results, start=len(blocks) - len(pending) + 1):
            self._results[result.column, result.row] = result
            self._checkpoint.append_block(result)
            progress(done_count / len(blocks))

    def _generate_results(
        self, blocks: Sequence[Block], stain_results: list[BlockResult]
    ) -> Iterator[BlockResult]:
        """Yield in order. The first blocks with tissue are checked, and join `stain_results`."""
        queue, futures = deque(blocks), deque[Future[BlockResult]]()
        executor = ThreadPoolExecutor(_THREAD_COUNT)
        try:
            while queue or futures:
                while queue and len(futures) <= _THREAD_COUNT:
                    check_stain = len(stain_results) < _STAIN_CHECK_BLOCKS
                    arguments = queue.popleft(), self.slide, self.model, check_stain
                    futures.append(executor.submit(count_block, *arguments))
                if (result := futures.popleft().result()).has_stain_verdict:
                    stain_results.append(result)
                    if len(stain_results) >= _STAIN_CHECK_BLOCKS:
                        _validate_stain(stain_results)
                yield result
        finally:
            executor.shutdown(cancel_futures=True)

    def pool_blocks(self, roi: Roi | None) -> SlideDetections:
        """Return what is counted so far in `roi`."""
        blocks = self._select_blocks(roi)
        results = self._list_results(blocks)
        if len(results) == len(blocks):
            _validate_stain(results)
        return SlideDetections(self.slide, self.model, results, roi, len(blocks) - len(results))


def _validate_stain(results: Sequence[BlockResult]) -> None:
    """Raise `ImageError` if nearly all the checked tissue fails the H&E check."""
    checked = [result for result in results if result.has_stain_verdict]
    if errors := [result.stain_error for result in checked if result.stain_error]:
        areas = np.array([(result.decode_labels() == TISSUE_LABEL).sum() for result in checked])
        passed_area = areas[[not result.stain_error for result in checked]].sum()
        if passed_area <= _MIN_H_AND_E_FRACTION * areas.sum():
            raise ImageError(max(errors, key=errors.count))
