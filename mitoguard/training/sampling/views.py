"""Batches of rotated, mirrored and rescaled views of a pixel store, on the training device."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from mitoguard.training.augmentation.grids import get_pixel_centres
from mitoguard.training.sampling.pixel_store import PixelStore

MAX_LOG_ZOOM, MAX_LOG_ASPECT = 0.17, 0.05
_MAX_GPU_MEMORY_FRACTION = 0.25


@dataclass(frozen=True)
class Views:
    """`images` are (n, 3, size, size), from 0 to 1, and mirrored where `is_covered` is false."""

    images: Tensor
    is_covered: Tensor
    centres_um: Tensor
    to_source: Tensor

    def locate_points(self, source_xy_um: Tensor) -> Tensor:
        """Map (n, points, 2) source positions to offsets from each view's centre, in µm."""
        inverses: Tensor = torch.linalg.inv_ex(self.to_source)[0]
        return (source_xy_um - self.centres_um[:, None]) @ inverses.mT


class ViewSampler:
    def __init__(self, store: PixelStore, device: torch.device) -> None:
        self._store, self._device = store, device
        self._starts = torch.tensor(store.starts // 3, device=device)
        self._sizes_px = torch.tensor(store.shapes[:, [1, 0]], device=device)
        self._mpps = torch.tensor(store.mpps, dtype=torch.float32, device=device)
        self._gpu_pixels = None
        if device.type == "cuda":
            free_bytes, _ = torch.cuda.mem_get_info(device)
            if store.starts[-1] < _MAX_GPU_MEMORY_FRACTION * free_bytes:
                self._gpu_pixels = torch.from_numpy(store.map_pixels()).to(device)

    def sample_views(
        self,
        region_indices: Tensor,
        centres_um: Tensor,
        size_px: int,
        mpp: float,
        limits_um: Tensor | None = None,
    ) -> Views:
        """`limits_um` (n, 2) moves the right and bottom edges of each source inwards."""
        source_mpps, sizes_px = self._mpps[region_indices, None], self._sizes_px[region_indices]
        limits_px = sizes_px
        if limits_um is not None:
            limits_px = sizes_px.minimum((limits_um / source_mpps).long().clamp(min=2))
        max_radius_um = size_px * mpp / math.sqrt(2) * math.exp(MAX_LOG_ZOOM + MAX_LOG_ASPECT)
        radius_px = math.ceil(max_radius_um / self._store.finest_mpp) + 2
        anchors_px = (centres_um / source_mpps).long()
        windows = self._read_windows(region_indices, anchors_px, radius_px, limits_px)

        to_source = _sample_linear_maps(len(centres_um), self._device)
        offsets_um = get_pixel_centres(size_px, self._device) * mpp
        (x_axes, y_axes), (x_um, y_um) = to_source[:, None, None].unbind(4), offsets_um.split(1, 2)
        xy_um = centres_um[:, None, None] + x_um * x_axes + y_um * y_axes
        xy_px = xy_um / source_mpps[:, None, None]
        grid = (xy_px - anchors_px[:, None, None]) / radius_px
        images = functional.grid_sample(windows, grid, "bicubic", align_corners=False)
        is_covered = ((xy_px >= 0) & (xy_px < limits_px[:, None, None])).all(dim=3)
        return Views((images / 255).clamp(0, 1), is_covered[:, None], centres_um, to_source)

    def _read_windows(
        self, region_indices: Tensor, anchors_px: Tensor, radius_px: int, limits_px: Tensor
    ) -> Tensor:
        """Gather axis-aligned windows, reflected at 0 and at `limits_px`."""
        indices = anchors_px[..., None] + torch.arange(-radius_px, radius_px, device=self._device)
        period_px = 2 * limits_px[..., None]
        indices = indices % period_px
        columns, rows = indices.minimum(period_px - 1 - indices).unbind(dim=1)
        row_starts = self._starts[region_indices, None] + rows * self._sizes_px[region_indices, :1]
        flat_indices = row_starts[:, :, None] + columns[:, None]
        pixels = self._gpu_pixels
        if pixels is None:
            pixels = torch.from_numpy(self._store.map_pixels())
        windows = pixels.view(-1, 3)[flat_indices.to(pixels.device)]
        return windows.to(self._device).permute(0, 3, 1, 2).float()


def _sample_linear_maps(count: int, device: torch.device) -> Tensor:
    angle, zoom, x_aspect, y_aspect, mirror = torch.rand(5, count, device=device) * 2 - 1
    cosine, sine = (math.pi * angle).cos(), (math.pi * angle).sin()
    rotations = torch.stack([cosine, -sine, sine, cosine], dim=1).view(count, 2, 2)
    x_scale, y_scale = (
        (MAX_LOG_ZOOM * zoom + MAX_LOG_ASPECT * aspect).exp() for aspect in (x_aspect, y_aspect)
    )
    return rotations * torch.stack([x_scale.copysign(mirror), y_scale], dim=1)[:, None]
