"""Small tensors that are cached on their device, since each upload would stall a GPU."""

from functools import cache

import torch
from torch import Tensor


@cache
def get_constant(values: tuple[object, ...], device: torch.device) -> Tensor:
    return torch.tensor(values, dtype=torch.float32, device=device)


@cache
def get_pixel_centres(size_px: int, device: torch.device) -> Tensor:
    """Return (size_px, size_px, 2) x and y offsets from a square's centre, in pixels."""
    axis = torch.arange(size_px, device=device) + (1 - size_px) / 2
    return torch.stack(torch.meshgrid(axis, axis, indexing="xy"), dim=2)
