"""Replace a transformer's linear layers with 1×1 convolutions, which are faster in int8."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from mitoguard.imaging.region import Pixels


class _PointwiseLinear(nn.Module):
    """A linear layer as a 1×1 convolution, for which OpenVINO has far faster int8 code on AVX2.

    The scale of outlier input channels is partly moved into the weights, as in SmoothQuant. NNCF
    does that for a linear layer, but skips convolutions.
    """

    def __init__(self, linear: nn.Linear, input_peaks: Tensor) -> None:
        super().__init__()
        scale = (input_peaks / linear.weight.abs().amax(dim=0)).sqrt().clamp(min=1e-4)
        self.weight = nn.Parameter((linear.weight * scale)[..., None, None])
        self.bias, self.input_scale = linear.bias, nn.Parameter(1 / scale)

    def forward(self, tokens: Tensor) -> Tensor:
        outputs, inputs = self.weight.shape[:2]
        row = (tokens * self.input_scale).reshape(1, 1, -1, inputs).permute(0, 3, 1, 2)
        convolved = nn.functional.conv2d(row, self.weight, self.bias)
        return convolved.permute(0, 2, 3, 1).reshape(-1, *map(int, tokens.shape[1:-1]), outputs)


@torch.no_grad()
def replace_linear_layers(model: nn.Module, samples: Sequence[Pixels]) -> bool:
    """Replace each linear layer on tokens with an equivalent one. Return whether there was any."""
    layers = {name: m for name, m in model.named_modules() if isinstance(m, nn.Linear)}
    peaks: dict[nn.Module, Tensor] = {}

    def record_peaks(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        if inputs[0].ndim > 2:
            batch_peaks = inputs[0].abs().flatten(0, -2).amax(dim=0)
            peaks[layer] = torch.maximum(batch_peaks, peaks.get(layer, batch_peaks))

    hooks = [layer.register_forward_pre_hook(record_peaks) for layer in layers.values()]
    for batch in samples:
        model(torch.from_numpy(batch))
    for (name, layer), hook in zip(layers.items(), hooks, strict=True):
        hook.remove()
        if layer in peaks:
            model.set_submodule(name, _PointwiseLinear(layer, peaks[layer]))
    return bool(peaks)
