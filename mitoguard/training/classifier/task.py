"""A classifier's batches and loss: mitoses, and the negatives that it still scores highest."""

from typing import Any

import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from mitoguard.counting.classification import BATCH_SIZE
from mitoguard.imaging.coarse_scan import MIN_COARSE_MPP
from mitoguard.imaging.region import Pixels
from mitoguard.models.device import select_device, use_full_precision
from mitoguard.models.recipe import MemberRecipe
from mitoguard.training.augmentation.colour import augment_colour
from mitoguard.training.augmentation.compositing import (
    fill_with_background,
    sample_edge_mask,
    swap_context,
)
from mitoguard.training.augmentation.optics import (
    augment_optics,
    halve_resolution,
    transfer_spectrum,
)
from mitoguard.training.sampling.distribution import SampleDistribution
from mitoguard.training.sampling.pixel_store import PixelStore
from mitoguard.training.sampling.samples import Role, TrainingSamples
from mitoguard.training.sampling.views import ViewSampler

ROLE_FRACTIONS = {
    # Sources with frames give most hard negatives. Unless their own mitoses balance those,
    # a network learns the source instead of the cell.
    Role.FRAME_SOURCE_MITOSIS: 0.15,
    Role.FRAME_NEGATIVE: 0.13,
    Role.IMPOSTER: 0.02,
    Role.CROP_SOURCE_MITOSIS: 0.27,
    Role.CROP_NEGATIVE: 0.24,
    Role.OTHER: 0.02,
    Role.MITOSIS_FREE: 0.11,
    Role.UNLABELLED: 0.06,
}
AUGMENTATION_MPP = 0.25
COARSE_FRACTION = 0.4
LABEL_SMOOTHING = 0.005


class ClassifierTask:
    """Keeps a running score for each sample, so that hard negatives are drawn most."""

    def __init__(self, store: PixelStore, samples: TrainingSamples, recipe: MemberRecipe) -> None:
        device = select_device()
        self._recipe, self._sampler = recipe, ViewSampler(store, device)
        self._size_px = round(recipe.crop_um / AUGMENTATION_MPP)
        self.distribution = SampleDistribution(samples, store.regions, ROLE_FRACTIONS, device)
        self.state: dict[str, Any] = {"scores": self.distribution.scores}

    def compute_loss(self, model: nn.Module, rng: Generator) -> Tensor:
        distribution = self.distribution
        scores = self.state["scores"] = distribution.scores.copy_(self.state["scores"])
        with use_full_precision():
            indices, pixels = self._sample_batch(self._recipe.schedule.batch_size)
        targets = distribution.is_mitosis[indices].float()
        targets += self._recipe.imposter_target * distribution.is_imposter[indices]
        logits = model(pixels)
        scores[indices] = (scores[indices] + logits.detach().sigmoid()) / 2
        smoothed = targets.clamp(LABEL_SMOOTHING, 1 - LABEL_SMOOTHING)
        return functional.binary_cross_entropy_with_logits(logits, smoothed)

    def sample_quantisation_batches(self, count: int, rng: Generator) -> list[Pixels]:
        """Return `count` augmented batches, from which to set the int8 ranges."""
        torch.manual_seed(rng.integers(2**63))
        _, pixels = self._sample_batch(count * BATCH_SIZE)
        return [batch.round().byte().cpu().numpy() for batch in pixels.split(BATCH_SIZE)]

    def _sample_batch(self, size: int) -> tuple[Tensor, Tensor]:
        distribution = self.distribution
        indices = distribution.sample_indices(size)
        images = self._sampler.sample_views(
            distribution.region_indices[indices],
            distribution.sample_centres_um(indices),
            self._size_px,
            AUGMENTATION_MPP,
            distribution.sample_limits_um(indices),
        ).images
        if self._recipe.mix_styles:
            images = swap_context(augment_colour(transfer_spectrum(images)), AUGMENTATION_MPP)
        else:
            images = augment_colour(images)
        images = halve_resolution(images, self._compute_halving_probabilities(indices))
        images = augment_optics(images, max_blur_sigma_px=1.6)
        images = fill_with_background(images, sample_edge_mask(images, 0.05, 0.08))
        mode = "area" if self._recipe.crop_px < 0.75 * self._size_px else "bicubic"  # As inference.
        images = functional.interpolate(images, self._recipe.crop_px, mode=mode)
        return indices, (255 * images.clamp(0, 1)).permute(0, 2, 3, 1).contiguous()

    def _compute_halving_probabilities(self, indices: Tensor) -> Tensor:
        """Most mitosis-free tissue is 20x. Each class is topped up to the same coarse fraction."""
        is_coarse = self.distribution.mpps[indices] > MIN_COARSE_MPP
        is_mitosis = self.distribution.is_mitosis[indices]
        is_same_class = is_mitosis[:, None] == is_mitosis
        coarse_fractions = (is_same_class & is_coarse).sum(dim=1) / is_same_class.sum(dim=1)
        probabilities = (COARSE_FRACTION - coarse_fractions) / (1 - coarse_fractions)
        return probabilities.masked_fill(is_coarse, 0).view(-1, 1, 1, 1)
