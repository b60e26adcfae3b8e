"""Torch modules behind the pipeline's Network protocol."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import torch
from torch import Tensor, nn

from mitoguard.imaging.region import Floats, Pixels


def make_tensor(pixels: Pixels, model: nn.Module) -> Tensor:
    return torch.from_numpy(pixels).to(next(model.parameters()).device)


@contextmanager
def _disable_tf32() -> Iterator[None]:
    """CUDA convolutions default to TF32, which keeps 10 of float32's 23 mantissa bits."""
    backends = (torch.backends.cudnn.conv, torch.backends.cuda.matmul)  # type: ignore[attr-defined]
    previous = [backend.fp32_precision for backend in backends]
    try:
        for backend in backends:
            backend.fp32_precision = "ieee"
        yield
    finally:
        for backend, precision in zip(backends, previous, strict=True):
            backend.fp32_precision = precision


class TorchNetwork:
    """Plain fp32 inference, on the device that holds the module."""

    def __init__(self, model: nn.Module) -> None:
        self._model = model

    def __call__(self, batches: Iterable[Pixels]) -> Iterator[Floats]:
        self._model.eval()
        for batch in batches:
            with torch.no_grad(), _disable_tf32():
                output = self._model(make_tensor(batch, self._model))
            yield output.float().cpu().numpy()
