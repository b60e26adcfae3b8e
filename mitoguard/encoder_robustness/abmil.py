"""Attention-based multiple-instance learning (Ilse et al. 2018), with the benchmark's settings.

It uses NumPy so that it runs on the base install. A test compares its gradients with torch's.
"""

from collections.abc import Sequence
from math import cos, pi, prod

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from mitoguard.encoder_robustness.features import Bags
from mitoguard.imaging.region import Floats, Mask
from mitoguard.utils.progress import ProgressCallback

EPOCHS, LEARNING_RATE, WEIGHT_DECAY, DROPOUT = 20, 1e-4, 1e-5, 0.25
_BETAS, _EPSILON = (0.9, 0.999), 1e-8


class Abmil:
    """Gated attention and a linear head. Weights, like gradients, are views of one flat array."""

    def __init__(
        self, width: int, class_count: int, rng: Generator, *, use_attention: bool = True
    ) -> None:
        # If every bag has one patch, attention is constant and only the head is trained.
        hidden_width = max(1, width // 4) * use_attention
        shapes = {
            "gates": (width, 2 * hidden_width),
            "gate_bias": (2 * hidden_width,),
            "attention": (hidden_width,),
            "head": (width, class_count),
            "head_bias": (class_count,),
        }
        offsets = np.cumsum([prod(shape) for shape in shapes.values()])
        self._flat, self._flat_gradient, *self._moments = np.zeros((4, offsets[-1]), np.float32)
        self.weights, self.gradients = (
            {n: a.reshape(shapes[n]) for n, a in zip(shapes, np.split(flat, offsets), strict=False)}
            for flat in (self._flat, self._flat_gradient)
        )
        for name, weight in self.weights.items():
            fan_in = max(1, hidden_width) if name == "attention" else width
            weight[:] = rng.uniform(-1, 1, weight.shape) / fan_in**0.5
        self._steps = 0

    def forward(self, bag: Floats) -> Floats:
        *_, pooled = self._pool_with_attention(bag, 1.0)
        return np.asarray(pooled @ self.weights["head"] + self.weights["head_bias"])

    def backward(
        self, bag: Floats, label: int, weight: float, dropout_mask: Floats | float
    ) -> None:
        """Set `gradients` for the weighted cross-entropy. `d_x` is the gradient by `x`."""
        w, g = self.weights, self.gradients
        tanh, sigmoid, attention, pooled = self._pool_with_attention(bag, dropout_mask)
        d_logits = _compute_softmax(pooled @ w["head"] + w["head_bias"])
        d_logits[label] -= 1
        d_logits *= weight
        g["head_bias"][:], g["head"][:] = d_logits, np.outer(pooled, d_logits)
        d_attention = bag @ (w["head"] @ d_logits)
        d_scores = attention * (d_attention - attention @ d_attention)
        gated = tanh * sigmoid * dropout_mask
        g["attention"][:] = d_scores @ gated
        d_gated = np.outer(d_scores, w["attention"])
        d_gates = np.hstack(
            [d_gated * (sigmoid * dropout_mask - gated * tanh), d_gated * gated * (1 - sigmoid)]
        )
        g["gate_bias"][:] = d_gates.sum(axis=0)
        np.matmul(bag.T, d_gates, out=g["gates"])

    def step(self, learning_rate: float) -> None:
        """Apply one AdamW update."""
        self._steps += 1
        mean, square = self._moments
        gradient = self._flat_gradient
        mean += (1 - _BETAS[0]) * (gradient - mean)
        square += (1 - _BETAS[1]) * (gradient * gradient - square)
        mean_correction, square_correction = (1 - beta**self._steps for beta in _BETAS)
        self._flat *= 1 - learning_rate * WEIGHT_DECAY
        denominator = np.sqrt(square / square_correction) + _EPSILON
        self._flat -= mean * (learning_rate / mean_correction) / denominator

    def _pool_with_attention(
        self, bag: Floats, dropout_mask: Floats | float
    ) -> tuple[Floats, Floats, Floats, Floats]:
        hidden_width = len(self.weights["attention"])
        gates = bag @ self.weights["gates"]
        gates += self.weights["gate_bias"]
        tanh = np.tanh(gates[:, :hidden_width])
        sigmoid = (1 + np.tanh(gates[:, hidden_width:] / 2)) / 2
        attention = _compute_softmax((tanh * sigmoid * dropout_mask) @ self.weights["attention"])
        return tanh, sigmoid, attention, attention @ bag


def predict_with_abmil(
    bags: Bags,
    labels: NDArray[np.intp],
    splits: Sequence[tuple[Mask, Mask]],
    progress: ProgressCallback,
) -> list[NDArray[np.intp]]:
    """Return the predicted classes of the test slides, for each (train, test) pair of `splits`.

    The splits train together, so that an epoch reads each bag once.
    """
    rng = np.random.default_rng(0)
    slide_count, class_count = len(bags), int(labels.max()) + 1
    use_attention = any(len(bags[index]) > 1 for index in range(slide_count))
    width = bags[0].shape[1]
    models = [Abmil(width, class_count, rng, use_attention=use_attention) for _ in splits]
    class_weights = [
        mask.sum() / class_count / np.bincount(labels[mask], minlength=class_count).clip(1)
        for mask, _ in splits
    ]
    for epoch in range(EPOCHS):
        learning_rate = LEARNING_RATE * (1 + cos(pi * epoch / EPOCHS)) / 2
        for position, index in enumerate(rng.permutation(slide_count).tolist()):
            bag, label = bags[index], labels[index]
            noise = rng.random((len(bag), len(models[0].weights["attention"])), np.float32)
            dropout_mask = (noise >= DROPOUT) / np.float32(1 - DROPOUT)
            for model, (train_mask, _), weights in zip(models, splits, class_weights, strict=True):
                if train_mask[index]:
                    model.backward(bag, label, float(weights[label]), dropout_mask)
                    model.step(learning_rate)
            progress((epoch + position / slide_count) / EPOCHS)
    return [
        np.array([model.forward(bags[i]).argmax() for i in np.flatnonzero(test_mask).tolist()])
        for model, (_, test_mask) in zip(models, splits, strict=True)
    ]


def _compute_softmax(scores: Floats) -> Floats:
    # The lower bound avoids subnormal numbers, on which arithmetic is slow.
    exponentials = np.exp(np.maximum(scores - scores.max(), -30))
    return np.asarray(exponentials / exponentials.sum())
