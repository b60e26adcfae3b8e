"""Sample augmented patches with their labels, balanced by class."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from mitoguard.datasets.segmentation_labels import SegmentedRegion, compute_centroids
from mitoguard.imaging.region import Floats, Pixels
from mitoguard.models.recipe import SegmenterRecipe
from mitoguard.training.sampling.pixel_store import PixelStore
from mitoguard.training.segmenters.augmentation import (
    AffineView,
    augment_stain,
    compute_stain_statistics,
    degrade_quality,
    fill_background,
    sample_view,
)

STAIN_AUGMENTATION_PROBABILITY = 0.6
_UNCLASSIFIED = -1
_TISSUE_STEP_PX = 32


class PatchSampler:
    def __init__(
        self, regions: Sequence[SegmentedRegion], store: PixelStore, recipe: SegmenterRecipe
    ) -> None:
        self.regions, self.recipe, self._store = regions, recipe, store
        anchors = [_list_anchors(region, recipe.task) for region in regions]
        self._region_indices = np.repeat(range(len(regions)), [len(xy_px) for xy_px, _ in anchors])
        self._xy_px = np.concatenate([xy_px for xy_px, _ in anchors])
        classes = np.concatenate([region_classes for _, region_classes in anchors])
        _, inverse, counts = np.unique(classes, return_inverse=True, return_counts=True)
        # Outlined nuclei without a class get as many patches as all classes together.
        weights = np.where(classes == _UNCLASSIFIED, max(1, len(counts) - 1), 1) / counts[inverse]
        self._cumulative = weights.cumsum() / weights.sum()

    def sample_patch(self, rng: Generator) -> tuple[int, Pixels, AffineView]:
        """Return a region's index, a patch of it, and the view that warps its labels to match."""
        size_px, mpp = self.recipe.patch_px, self.recipe.mpp
        index, anchor_um = self._sample_anchor(rng)
        stain_index, stain_um = self._sample_anchor(rng)
        region = self._store[index]
        max_xy_um = (np.array([region.width_px, region.height_px]) - 1) * mpp
        centre_um = (anchor_um + rng.uniform(-0.35, 0.35, 2) * size_px * mpp).clip(0, max_xy_um)
        view = sample_view(region, centre_um, size_px, mpp, rng)
        pixels = view.pixels
        if rng.random() < STAIN_AUGMENTATION_PROBABILITY:
            target_stain = compute_stain_statistics(self._store[stain_index], stain_um)
            source_stain = compute_stain_statistics(region, centre_um)
            pixels = augment_stain(pixels, source_stain, target_stain, rng)
        pixels = degrade_quality(pixels, rng, downsample_probability=0.0)
        return index, fill_background(pixels, view.valid_mask), view

    def _sample_anchor(self, rng: Generator) -> tuple[int, Floats]:
        anchor_index = np.searchsorted(self._cumulative[:-1], rng.random())
        index = int(self._region_indices[anchor_index])
        return index, self._xy_px[anchor_index] * self.regions[index].labelled.mpp


def _list_anchors(region: SegmentedRegion, task: str) -> tuple[Floats, NDArray[Any]]:
    """Return the points that patches are sampled around, and their classes."""
    if task == "tissue":
        assert region.tissue is not None
        subsampled = region.tissue[::_TISSUE_STEP_PX, ::_TISSUE_STEP_PX]
        return np.argwhere(subsampled >= 0)[:, ::-1] * float(_TISSUE_STEP_PX), subsampled.ravel()
    if len(region.classes) or region.instances is None:
        return region.points_px, region.classes
    centres_px = compute_centroids(region.instances)
    return centres_px, np.full(len(centres_px), _UNCLASSIFIED)
