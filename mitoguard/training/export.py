"""Export torch networks as int8 OpenVINO files, beside their torch weights."""

import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path

import nncf
import numpy as np
import openvino
import torch
from nncf.quantization.range_estimator import RangeEstimatorParametersSet
from safetensors.torch import save_file
from torch import nn
from torch.export import Dim
from ultralytics.nn.modules.block import C2f

from mitoguard.errors import TrainingError
from mitoguard.imaging.region import Pixels
from mitoguard.inference.known_answers import compute_relative_error
from mitoguard.inference.openvino_backend import compile_network
from mitoguard.inference.tiling import ALIGN_PX
from mitoguard.models.classifier import CellClassifier
from mitoguard.models.torch_network import TorchNetwork
from mitoguard.training.known_answers import write_known_answers
from mitoguard.training.pointwise import replace_linear_layers

# In standard deviations of torch's output. An output unrelated to the input has at least 1.
MAX_QUANTISATION_ERROR = 0.5
# A barely trained network has an almost constant output, so smaller deviations are raised to this.
_MIN_STANDARD_DEVIATION = 0.1
_COMPARED_BATCH_COUNT = 8


def export_detector(model: nn.Module, samples: Sequence[Pixels], stem: Path) -> None:
    save_weights(model.state_dict(), stem)
    # The output layers produce scores and offsets, for which 8 bits are too coarse.
    export_tiled_network(model, samples, stem, float_output_layers=True)


def export_tiled_network(
    model: nn.Module, samples: Sequence[Pixels], stem: Path, *, float_output_layers: bool = False
) -> None:
    """Export a network whose input sides are any multiple of ALIGN_PX."""
    model = deepcopy(model).cpu().eval()
    _save_verified(_quantise_tiled(model, samples, float_output_layers), model, samples, stem)


def export_member(model: CellClassifier, samples: Sequence[Pixels], stem: Path) -> None:
    save_weights(model.get_trainable_weights(), stem)
    _save_verified(_quantise_member(deepcopy(model), samples), model, samples, stem)


def require_exportable(model: nn.Module, name: str, side_px: int = 4 * ALIGN_PX) -> None:
    """Convert and quantise a copy of an untrained `model`, so that a failure costs no training."""
    samples = [
        np.random.default_rng(0).integers(256, size=(2, side_px, side_px, 3), dtype=np.uint8)
    ]
    with _translate_errors(name):
        if isinstance(model, CellClassifier):
            _quantise_member(deepcopy(model), samples)
        else:
            _quantise_tiled(deepcopy(model), samples, float_output_layers=False)


@contextmanager
def _translate_errors(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # torch, OpenVINO and NNCF share no exception type.
        raise TrainingError(
            f"{name} cannot be exported with torch {torch.__version__} and OpenVINO "
            f"{openvino.get_version()}, so training did not start: {error}"
        ) from error


def _quantise_tiled(
    model: nn.Module, samples: Sequence[Pixels], float_output_layers: bool
) -> openvino.Model:
    for layer in model.modules():
        # An exported chunk() becomes float32 slices, whereas split() stays in int8.
        if isinstance(layer, C2f):
            layer.forward = layer.forward_split  # type: ignore[method-assign]
    graph = _convert_to_openvino(model, crop_shape=None)
    settings = _get_avx2_parameters()
    # Narrower ranges would clip the rare strong activations, which are the mitotic figures.
    settings.activations_range_estimator_params = RangeEstimatorParametersSet.MINMAX
    return nncf.quantize(
        graph,
        nncf.Dataset(samples),
        subset_size=len(samples),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.Scope(names=_find_output_layers(graph) if float_output_layers else []),
        advanced_parameters=settings,
    )


def _quantise_member(model: CellClassifier, samples: Sequence[Pixels]) -> openvino.Model:
    """Modifies `model` in place."""
    model.cpu().eval().merge_adapters()
    is_transformer = replace_linear_layers(model, samples)
    return nncf.quantize(
        _convert_to_openvino(model, samples[0].shape[1:]),
        nncf.Dataset(samples),
        subset_size=len(samples),
        model_type=nncf.ModelType.TRANSFORMER if is_transformer else None,
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.Scope(types=["MatMul"]),  # The head is the only remaining MatMul.
        advanced_parameters=_get_avx2_parameters(),
    )


def _find_output_layers(graph: openvino.Model) -> list[str]:
    """Return the last convolution on each path to the output. torch.export drops module names."""
    names = set()
    pending = list(graph.get_results())
    while pending:
        node = pending.pop()
        if node.get_type_name() == "Convolution":
            names.add(node.get_friendly_name())
        elif node.get_type_name() != "ShapeOf":
            pending += [source.get_node() for source in node.input_values()]
    return sorted(names)


def _save_verified(
    quantised: openvino.Model, model: nn.Module, samples: Sequence[Pixels], stem: Path
) -> None:
    """Write the network and its known answers, and compare the saved network with `model`."""
    xml_path = stem.with_suffix(".xml")
    batches = samples[:_COMPARED_BATCH_COUNT]
    # Default names hold a process-wide counter, which would change the bundle's fingerprint.
    quantised.set_friendly_name(stem.name)
    for index, node in enumerate(quantised.get_ordered_ops()):
        node.set_friendly_name(f"{node.get_type_name()}_{index}")
    openvino.save_model(quantised, xml_path, compress_to_fp16=False)
    write_known_answers(xml_path)
    compiled = compile_network(xml_path)
    error = compute_relative_error(
        np.concatenate([compiled(batch)[0] for batch in batches]),
        np.concatenate(list(TorchNetwork(model)(batches))),
        _MIN_STANDARD_DEVIATION,
    )
    if not error <= MAX_QUANTISATION_ERROR:
        raise TrainingError(
            f"The int8 outputs of {stem.name} differ from torch's by {error:.2f} standard "
            f"deviations, and the limit is {MAX_QUANTISATION_ERROR}. The checkpoints are kept."
        )


def save_weights(tensors: dict[str, torch.Tensor], stem: Path) -> None:
    half_precision = {n: t.half() if t.ndim > 1 else t for n, t in tensors.items()}
    save_file(
        {n: t.detach().cpu().contiguous() for n, t in half_precision.items()},
        stem.with_suffix(".safetensors"),
    )


def _convert_to_openvino(model: nn.Module, crop_shape: tuple[int, ...] | None) -> openvino.Model:
    """With `crop_shape=None`, the height and width are dynamic too.

    The batch size is always dynamic. With a static one, OpenVINO 2026.5 merges away the pointwise
    layers' transposes wrongly, and gives wrong logits without an error.
    """
    nncf.set_log_level(logging.ERROR)
    # torch.export specialises a dimension whose example size is 1.
    example = torch.zeros(2, *(crop_shape or (4 * ALIGN_PX, 5 * ALIGN_PX, 3)), dtype=torch.uint8)
    dimensions = dict.fromkeys([0] if crop_shape else [0, 1, 2], Dim.DYNAMIC)
    shape = openvino.PartialShape([-1, *(crop_shape or (-1, -1, 3))])
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):
        program = torch.export.export(model.cpu().eval(), (example,), dynamic_shapes=(dimensions,))
        return openvino.convert_model(program, input=[(shape, openvino.Type.u8)])


def _get_avx2_parameters() -> nncf.AdvancedQuantizationParameters:
    """Use 7-bit weights. With 8, CPUs without VNNI saturate, and their counts would differ."""
    return nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
