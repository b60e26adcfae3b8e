"""A detector's batches and loss: unbroken tissue, with cells of other images pasted into it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from mitoguard.counting.detection import STRIDE_PX
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.imaging.region import Pixels
from mitoguard.inference.tiling import ALIGN_PX
from mitoguard.models.detector import CellDetector
from mitoguard.models.device import select_device, use_full_precision
from mitoguard.models.recipe import DetectorRecipe
from mitoguard.training.augmentation.colour import augment_colour, transfer_stain
from mitoguard.training.augmentation.compositing import fill_with_background, sample_edge_mask
from mitoguard.training.augmentation.distributions import sample_mask, sample_uniform
from mitoguard.training.augmentation.grids import get_pixel_centres
from mitoguard.training.augmentation.optics import augment_optics
from mitoguard.training.sampling.distribution import SampleDistribution
from mitoguard.training.sampling.pixel_store import PixelStore
from mitoguard.training.sampling.samples import Role, TrainingSamples
from mitoguard.training.sampling.views import ViewSampler

CANVAS_UM = 80.0
POSITIVE_RADIUS_UM = 3.2  # Just over half a grid cell's diagonal, so every label has a grid cell.
IGNORED_RADIUS_UM = 6.5
CELL_RADIUS_UM = 3.0
POSITIVE_WEIGHT, OFFSET_WEIGHT = 2.0, 0.3
IMPOSTER_TARGET = 0.3
CANVAS_FRACTIONS = {
    Role.FRAME_SOURCE_MITOSIS: 0.2,
    Role.CROP_SOURCE_MITOSIS: 0.02,
    Role.IMPOSTER: 0.04,
    Role.OTHER: 0.02,
    Role.FRAME_NEGATIVE: 0.3,
    Role.MITOSIS_FREE: 0.22,
    Role.UNLABELLED: 0.24,
}
INSET_FRACTIONS = {
    Role.FRAME_SOURCE_MITOSIS: 0.08,
    Role.CROP_SOURCE_MITOSIS: 0.42,
    Role.IMPOSTER: 0.03,
    Role.OTHER: 0.01,
    Role.FRAME_NEGATIVE: 0.04,
    Role.CROP_NEGATIVE: 0.28,
    Role.MITOSIS_FREE: 0.11,
    Role.UNLABELLED: 0.03,
}
_FAR_UM = 1e6  # The position of a label that is padding or is hidden.


class DetectorTask:
    """Most mitoses come as crops and most negatives as frames. Each quadrant of a canvas can get
    a disc-shaped inset, and both classes are inset alike, so that the rim predicts nothing."""

    def __init__(
        self,
        store: PixelStore,
        samples: TrainingSamples,
        recipe: DetectorRecipe,
        *,
        restained: bool,
    ) -> None:
        device, regions = select_device(), store.regions
        self.state: dict[str, Any] = {}
        self._recipe, self._is_restained = recipe, restained
        self._sampler = ViewSampler(store, device)
        self._canvas_px = round(CANVAS_UM / recipe.mpp / ALIGN_PX) * ALIGN_PX
        is_in_frame = np.array([region.kind == "frame" for region in regions])[samples.region]
        self._canvases = SampleDistribution(samples[is_in_frame], regions, CANVAS_FRACTIONS, device)
        self._insets = SampleDistribution(samples, regions, INSET_FRACTIONS, device)
        self._labels = _pad_labels(regions).to(device)

    def compute_loss(self, model: nn.Module, rng: Generator) -> Tensor:
        assert isinstance(model, CellDetector)
        with use_full_precision():
            pixels, labels = self._sample_batch(self._recipe.schedule.batch_size)
        classes, weights, expected_offsets, has_offset = self._build_targets(labels)
        logits, offsets = model.predict_raw(pixels)
        class_loss = functional.binary_cross_entropy_with_logits(
            logits, classes, weights, reduction="sum"
        )
        offset_loss: Tensor = ((offsets - expected_offsets).abs() * has_offset).sum()
        return (class_loss + OFFSET_WEIGHT * offset_loss) / (4 * len(pixels))

    def sample_quantisation_batches(self, count: int, rng: Generator) -> list[Pixels]:
        """Return `count` augmented canvases, from which to set the int8 ranges."""
        torch.manual_seed(rng.integers(2**63))
        return list(self._sample_batch(count)[0].round().byte().cpu().numpy()[:, None])

    def _sample_batch(self, size: int) -> tuple[Tensor, Tensor]:
        """Return pixels and labels: rows of x and y from the centre in µm, class, and is-cut."""
        indices, mpp = self._canvases.sample_indices(size), self._recipe.mpp
        region_indices, xy_um = (
            self._canvases.region_indices[indices],
            self._canvases.xy_um[indices],
        )
        centres_um = xy_um + torch.empty_like(xy_um).uniform_(-0.3, 0.3) * self._canvas_px * mpp
        views = self._sampler.sample_views(region_indices, centres_um, self._canvas_px, mpp)
        labels = self._labels[region_indices]
        labels[..., :2] = views.locate_points(labels[..., :2])
        insets, opacity, inset_labels = self._sample_insets(views.images)
        images = views.images.lerp(insets, opacity)
        if self._is_restained:
            images = augment_colour(images)
        is_background = ~views.is_covered | sample_edge_mask(images, 0.06, -0.1)
        images = fill_with_background(augment_optics(images, max_blur_sigma_px=1.0), is_background)
        visible_labels = [
            self._mark_hidden(labels, (1 - opacity) * ~is_background),
            self._mark_hidden(inset_labels, opacity * ~is_background),
        ]
        return (255 * images).permute(0, 2, 3, 1).contiguous(), torch.cat(visible_labels, dim=1)

    def _sample_insets(self, canvases: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return a layer with an inset in each quadrant, its opacity, and its labels."""
        mpp, size_px = self._recipe.mpp, self._canvas_px // 2
        indices = self._insets.sample_indices(4 * len(canvases))
        region_indices, xy_um = self._insets.region_indices[indices], self._insets.xy_um[indices]
        views = self._sampler.sample_views(
            region_indices,
            xy_um + torch.empty_like(xy_um).uniform_(-3.5, 3.5),
            size_px,
            mpp,
            self._insets.sample_limits_um(indices),
        )
        images = views.images
        if self._is_restained:
            images = transfer_stain(images, canvases[..., ::4, ::4].repeat_interleave(4, dim=0))
        disc_centres_um = views.locate_points(self._insets.sample_centres_um(indices)[:, None])
        pixel_centres_um = get_pixel_centres(size_px, images.device) * mpp
        distances_um = (pixel_centres_um - disc_centres_um[:, None]).norm(dim=3)[:, None]
        is_used = sample_mask(images, 0.8) & sample_mask(canvases, 0.85).repeat_interleave(4, dim=0)
        opacity = ((sample_uniform(images, 9, 14) - distances_um) / 1.5).clamp(0, 1)
        opacity = opacity * functional.avg_pool2d(views.is_covered.float(), 3, 1, 1) * is_used

        labels = self._labels[region_indices]
        offsets_um = views.locate_points(labels[..., :2])
        is_outside = offsets_um.abs().amax(dim=2, keepdim=True) > size_px * mpp / 2
        quadrants_um = get_pixel_centres(2, images.device).view(4, 1, 2) * size_px * mpp
        labels[..., :2] = offsets_um + quadrants_um.repeat(len(canvases), 1, 1)
        labels[..., :2] += _FAR_UM * is_outside
        return _tile_quadrants(images), _tile_quadrants(opacity), labels.view(len(canvases), -1, 4)

    def _mark_hidden(self, labels: Tensor, visibility: Tensor) -> Tensor:
        """Remove labels whose cell is invisible, and mark those whose cell is partly cut off."""
        side_px = 2 * round(CELL_RADIUS_UM / self._recipe.mpp / 2) + 1
        smoothed = functional.avg_pool2d(visibility, side_px, 1, side_px // 2)
        grid = labels[:, None, :, :2] / (self._canvas_px * self._recipe.mpp / 2)
        fractions = functional.grid_sample(smoothed, grid, "bilinear", "border", False)[:, 0, 0]
        labels[..., :2] += _FAR_UM * (fractions < 0.03)[..., None]
        labels[..., 3] = fractions < 0.85
        return labels

    def _build_targets(self, labels: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Return each grid cell's two class targets, their weights, its offset, and its mask."""
        cell_um = STRIDE_PX * self._recipe.mpp
        centres_um = get_pixel_centres(self._canvas_px // STRIDE_PX, labels.device) * cell_um
        distances_um = (labels[:, None, None, :, :2] - centres_um[:, :, None]).norm(dim=4)
        distances_um, nearest = distances_um.min(dim=3, keepdim=True)
        rows = torch.arange(len(labels), device=labels.device)[:, None, None]
        xy_um, is_imposter, is_cut = labels[rows, nearest[..., 0]].split([2, 1, 1], dim=3)
        is_near = distances_um <= IGNORED_RADIUS_UM
        is_positive = (distances_um <= POSITIVE_RADIUS_UM) & (is_cut == 0)
        classes = torch.cat([1 - (1 - IMPOSTER_TARGET) * is_imposter, is_imposter], 3) * is_positive
        weights = torch.where(is_positive, POSITIVE_WEIGHT, ~is_near)
        offsets = ((xy_um - centres_um) / cell_um).clamp(-3, 3)
        return classes, weights, offsets, is_near & (is_cut == 0)


def _pad_labels(regions: Sequence[LabelledRegion]) -> Tensor:
    """Return (regions, most labels, 4) rows of x and y in µm, is-imposter, and is-cut."""
    points_um = [np.concatenate([r.mitoses_px, r.imposters_px]) * r.mpp for r in regions]
    labels = np.zeros((len(regions), max(1, *map(len, points_um)), 4), np.float32)
    labels[..., :2] = _FAR_UM
    for rows, region, xy_um in zip(labels, regions, points_um, strict=True):
        rows[: len(xy_um), :2] = xy_um
        rows[len(region.mitoses_px) :, 2] = 1
    return torch.from_numpy(labels)


def _tile_quadrants(quadrants: Tensor) -> Tensor:
    channel_count, size_px = quadrants.shape[1:3]
    grid = quadrants.reshape(-1, 2, 2, channel_count, size_px, size_px).permute(0, 3, 1, 4, 2, 5)
    return grid.reshape(-1, channel_count, 2 * size_px, 2 * size_px)
