"""Train the network that detects a wrong scale, and write it into the package.

    python benchmarks/train_scale_network.py DATA

It uses the training splits alone. All their cases set the thresholds, and a quarter of them is
left out of training, so that the thresholds also allow for unseen cases.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
import torch
from image_quality import BENIGN_CHANGES
from numpy.random import Generator
from scale_windows import CROP_DATASETS, Case, read_training_cases, sample_window
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from mitoguard.imaging.quality import nuclear_scale
from mitoguard.imaging.quality.assessment import sample_scale_windows
from mitoguard.imaging.quality.nuclear_scale import WINDOW_MPP, Weights
from mitoguard.imaging.region import Floats, Pixels, Region
from mitoguard.imaging.resampling import resample_to_mpp
from mitoguard.imaging.tissue import segment_tissue
from mitoguard.models.recipe import Schedule
from mitoguard.training.augmentation.colour import augment_colour
from mitoguard.training.loop import fit_network

WIDTHS, KERNELS_PX = (16, 32, 48, 64, 96), (4, 3, 3, 3, 1)
MPP_FACTORS = (1, 2, 0.5)  # Right, too high, too low.
SCHEDULE = Schedule(steps=9000, batch_size=64, learning_rate=6e-3)
SMALL_IMAGE_PX = 256
MIN_CROPS_PER_CASE = 8
THRESHOLD_QUANTILE, THRESHOLD_MARGIN_LOG_ODDS = 0.999, 0.5


class ScaleNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential()
        for shape in zip((3, *WIDTHS[:-1]), WIDTHS, KERNELS_PX, nuclear_scale.STRIDES, strict=True):
            self.features.append(nn.Conv2d(*shape, bias=False))
            self.features.extend(nn.Sequential(nn.BatchNorm2d(shape[1]), nn.ReLU()))
        self.head = nn.Linear(WIDTHS[-1], len(MPP_FACTORS) - 1)

    def forward(self, windows: Tensor) -> Any:
        return self.head(self.features(windows.permute(0, 3, 1, 2)).mean((2, 3)))

    @torch.no_grad()
    def export_weights(self) -> Weights:
        layers: list[Any] = list(self.features)
        tensors = {"head_kernel": self.head.weight.T, "head_bias": self.head.bias}
        for index, pair in enumerate(zip(layers[::3], layers[1::3], strict=True)):
            fused = fuse_conv_bn_eval(*pair)
            tensors[f"kernel_{index}"] = fused.weight.permute(2, 3, 1, 0)
            tensors[f"bias_{index}"] = fused.bias
        return {name: tensor.contiguous().numpy(force=True) for name, tensor in tensors.items()}


class ScaleTask:
    def __init__(self, cases: Sequence[Case]) -> None:
        self.state: dict[str, Any] = {}
        case_counts = Counter(case.dataset for case in cases)
        datasets = list(case_counts)
        self.cases = sorted(cases, key=lambda case: datasets.index(case.dataset))
        # Without these weights, most windows would be mosaics of crops.
        weights = np.array([case_counts[case.dataset] ** -0.7 for case in self.cases])
        self.probabilities = weights / weights.sum()

    def compute_loss(self, model: nn.Module, rng: Generator) -> Tensor:
        labels = rng.integers(len(MPP_FACTORS), size=SCHEDULE.batch_size)
        case_indices = rng.choice(len(self.cases), len(labels), p=self.probabilities)
        windows = np.stack(
            [
                sample_window(
                    self.cases[index],
                    mpp_factor=MPP_FACTORS[label] * 2 ** rng.uniform(-0.17, 0.17),
                    blur_px=rng.uniform(0.6, 1.7) * (rng.random() < 0.65),
                    rng=rng,
                )
                for index, label in zip(case_indices, labels, strict=True)
            ]
        )
        images = augment_colour(torch.from_numpy(windows).permute(0, 3, 1, 2).contiguous() / 255)
        windows = (255 * images.clamp(0, 1)).round().byte().permute(0, 2, 3, 1).contiguous().numpy()
        inputs = np.stack([nuclear_scale.normalise_window(window)[0] for window in windows])
        logits = model(torch.from_numpy(inputs).to(next(model.parameters()).device)).float().cpu()
        # The right scale has the logit 0, so that the other two are log odds against it.
        return functional.cross_entropy(functional.pad(logits, (1, 0)), torch.from_numpy(labels))


def generate_clean_window_sets(case: Case, rng: Generator) -> Iterator[list[Pixels]]:
    """Yield the windows of each image that must pass: small, blurred or badly lit ones too."""
    if case.dataset in CROP_DATASETS:
        if len(case.regions) >= MIN_CROPS_PER_CASE:
            for blur_px in (0, 1.2):
                yield [
                    sample_window(case, 1, blur_px, rng) for _ in range(nuclear_scale.WINDOW_COUNT)
                ]
        return
    for region in case.regions:
        frame = resample_to_mpp(region, WINDOW_MPP).pixels
        small_image = frame[:SMALL_IMAGE_PX, :SMALL_IMAGE_PX]
        for pixels in (small_image, *(change(frame) for change in BENIGN_CHANGES.values())):
            image = Region(pixels, WINDOW_MPP)
            yield sample_scale_windows(image, segment_tissue(image).mask)


def fit_thresholds(cases: Sequence[Case], weights: Weights) -> Floats:
    """The thresholds are high, since a false fault removes the category of a whole case."""
    rng = np.random.default_rng(0)
    clean_log_odds = [
        log_odds
        for case in cases
        for windows in generate_clean_window_sets(case, rng)
        if (log_odds := nuclear_scale.compute_mean_log_odds(windows, weights)) is not None
    ]
    thresholds = np.quantile(clean_log_odds, THRESHOLD_QUANTILE, axis=0) + THRESHOLD_MARGIN_LOG_ODDS
    print(f"Thresholds from {len(clean_log_odds)} clean images, in log odds: {thresholds.round(2)}")
    return np.asarray(thresholds)


def main(data: Path, checkpoint: Path) -> None:
    cases = read_training_cases(data)
    training = [case for case in cases if crc32(case.name.encode()) % 4]
    torch.manual_seed(0)
    network = ScaleNetwork()
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    fit_network(network, ScaleTask(training), SCHEDULE, checkpoint, seed=0)
    weights = network.export_weights()
    weights["thresholds"] = fit_thresholds(cases, weights)
    np.savez(nuclear_scale.WEIGHTS_PATH, allow_pickle=False, **weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory of the labelled collections")
    parser.add_argument("--checkpoint", type=Path, default=Path("runs/scale-network.pt"))
    main(**vars(parser.parse_args()))
