"""How often each training sample is drawn."""

from collections.abc import Mapping, Sequence

import pandas as pd
import torch
from torch import Tensor

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.training.sampling.samples import CROP_MARGIN_UM, MITOSIS_ROLES, Role, TrainingSamples

# A group's total weight grows as its size to the power of 1 minus this.
SIZE_DAMPING = {"case": 0.3, "dataset": 0.3}
# Negatives that score higher still include mitoses that nobody labelled.
MIN_HARDNESS, MAX_HARDNESS = 0.015, 0.25
# Low-scoring mitoses include doubtful labels, so they are favoured less than hard negatives.
MIN_MITOSIS_HARDNESS, MAX_MITOSIS_HARDNESS = 0.2, 0.5
CENTRING_SIGMA_UM = 1.0
EDGE_PROBABILITY = 0.5


class SampleDistribution:
    """Each role gets its fraction. Within a role, samples with wrong `scores` weigh most."""

    def __init__(
        self,
        samples: TrainingSamples,
        regions: Sequence[LabelledRegion],
        role_fractions: Mapping[Role, float],
        device: torch.device,
    ) -> None:
        def to_tensor(values: pd.Series | pd.DataFrame, dtype: torch.dtype) -> Tensor:
            return torch.tensor(values.to_numpy(), dtype=dtype, device=device)

        metadata = [(r.dataset, r.case, r.mpp) for r in regions]
        table = samples.join(pd.DataFrame(metadata, columns=["dataset", "case", "mpp"]), "region")
        weights = pd.Series(1.0, table.index)
        for level, power in SIZE_DAMPING.items():
            weights /= weights.groupby([table.role, table[level]]).transform("sum") ** power
        self.region_indices = to_tensor(table.region, torch.long)
        self.xy_um = to_tensor(table[["x_um", "y_um"]], torch.float32)
        self.mpps = to_tensor(table.mpp, torch.float32)
        self.scores = to_tensor(table.score, torch.float32)
        self.is_mitosis = to_tensor(table.role.isin(MITOSIS_ROLES), torch.bool)
        self.is_imposter = to_tensor(table.role == Role.IMPOSTER, torch.bool)
        self._is_crop_negative = to_tensor(table.role == Role.CROP_NEGATIVE, torch.bool)
        self._base_weights = to_tensor(weights, torch.float32)
        self._role_matrix = to_tensor(pd.get_dummies(table.role).T, torch.float32)
        self._fractions = to_tensor(table.role.map(role_fractions), torch.float32)

    def compute_weights(self) -> Tensor:
        hardness = MIN_HARDNESS + self.scores.clamp(max=MAX_HARDNESS)
        mitosis_hardness = MIN_MITOSIS_HARDNESS + (1 - self.scores).clamp(max=MAX_MITOSIS_HARDNESS)
        hardness = torch.where(self.is_mitosis, mitosis_hardness, hardness)
        weights = self._base_weights * hardness.masked_fill(self.is_imposter, 1)
        role_totals = (self._role_matrix @ weights) @ self._role_matrix
        return weights * self._fractions / role_totals

    def sample_indices(self, count: int) -> Tensor:
        return torch.multinomial(self.compute_weights(), count, replacement=True)

    def sample_centres_um(self, indices: Tensor) -> Tensor:
        """A detector centres its candidates less exactly than the labels do."""
        xy_um = self.xy_um[indices]
        return xy_um + CENTRING_SIGMA_UM * torch.randn_like(xy_um)

    def sample_limits_um(self, indices: Tensor) -> Tensor:
        """Crop negatives lie near an edge, so others get one too: it must not predict the class."""
        xy_um = self.xy_um[indices]
        x_fraction, y_fraction, draw = torch.rand(3, len(indices), device=xy_um.device)
        distances_um = CROP_MARGIN_UM + 0.5 + torch.stack([12 * x_fraction, 5 * y_fraction], dim=1)
        has_edge = (draw < EDGE_PROBABILITY) & ~self._is_crop_negative[indices]
        return torch.where(has_edge[:, None], xy_um + distances_um, 1e9)
