"""Compute every metric for each encoder, with intervals from a bootstrap over cases."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import confusion_matrix, silhouette_samples

from mitoguard.datasets.splits import assign_case_folds
from mitoguard.encoder_robustness import metrics
from mitoguard.encoder_robustness.abmil import predict_with_abmil
from mitoguard.encoder_robustness.features import EncoderFeatures
from mitoguard.encoder_robustness.result import PermutationTest, RobustnessResult, Study
from mitoguard.encoder_robustness.slide_table import SlideTable
from mitoguard.imaging.region import Mask
from mitoguard.metrics.bootstrap import Estimate, bootstrap_mean_ratio
from mitoguard.utils.progress import ProgressCallback, ignore_progress, split_progress

FOLD_COUNT = 5


def run_benchmark(
    title: str,
    encoders: Sequence[EncoderFeatures],
    table: SlideTable,
    progress: ProgressCallback = ignore_progress,
) -> Study:
    columns = [None if column is None else column.tolist() for column in vars(table).values()]
    digest = sha256(repr(columns).encode())
    for encoder in encoders:
        digest.update(encoder.means.tobytes())
    return Study(
        title=title,
        data_digest=digest.hexdigest()[:16],
        centres=table.centres.tolist(),
        labels=None if table.labels is None else table.labels.tolist(),
        encoders=[
            _EncoderBenchmark(encoder, table).run(split_progress(progress, index, len(encoders)))
            for index, encoder in enumerate(encoders)
        ],
    )


class _EncoderBenchmark:
    def __init__(self, encoder: EncoderFeatures, table: SlideTable) -> None:
        self._encoder, self._table = encoder, table
        self._case_indices = np.unique(table.cases, return_inverse=True)[1]
        self._intervals: dict[str, tuple[float, float]] = {}
        self._notes = list(encoder.notes)

    def run(self, progress: ProgressCallback) -> RobustnessResult:
        table, means = self._table, self._encoder.means
        xy = metrics.compute_tsne(means)
        fm_si = self._bootstrap_metric("fm_si", silhouette_samples(xy, table.centres), 1)
        silhouettes = silhouette_samples(means, table.centres)
        raw_silhouette = self._bootstrap_metric("raw_silhouette", silhouettes, 1)
        permuted = metrics.compute_permuted_silhouettes(xy, table.centres, table.cases)
        assert fm_si is not None
        assert raw_silhouette is not None
        label_warning = table.check_labels()
        class_metrics = {} if label_warning else self._compute_class_metrics(progress)
        return RobustnessResult(
            encoder=self._encoder.name,
            slides=len(means),
            width=means.shape[1],
            fm_si=fm_si,
            fm_si_permuted=PermutationTest(
                mean=round(float(permuted.mean()), 4),
                percentile_95=round(float(np.percentile(permuted, 95)), 4),
                p_value=(1 + np.sum(permuted >= fm_si)) / (1 + len(permuted)),
            ),
            raw_silhouette=raw_silhouette,
            intervals=self._intervals,
            notes=[*self._notes, label_warning] if label_warning else self._notes,
            xy=xy.astype(float).round(2).tolist(),
            **class_metrics,
        )

    def _compute_class_metrics(self, progress: ProgressCallback) -> dict[str, Any]:
        table, means = self._table, self._encoder.means
        assert table.labels is not None
        classes, labels = np.unique(table.labels, return_inverse=True)
        neighbour_counts = metrics.count_matching_neighbours(means, table.labels, table.centres)
        results: dict[str, Any] = {
            "classes": classes.tolist(),
            "robustness_index": self._bootstrap_metric("robustness_index", *neighbour_counts),
            "confusion": {},
        }
        folds = assign_case_folds(table.cases, table.labels, FOLD_COUNT)
        protocols = {"balanced_accuracy": [folds == fold for fold in np.unique(folds)]}
        if warning := table.check_confounding():
            self._notes.append(warning)
        else:
            left_out = {name: table.centres == name for name in np.unique(table.centres).tolist()}
            # A case with slides from two centres must not be in both the train and test sets.
            if all(self._get_train_mask(test_mask).any() for test_mask in left_out.values()):
                protocols["balanced_accuracy_centre_left_out"] = list(left_out.values())
                results["by_centre_left_out"] = {name: {} for name in left_out}
            else:
                self._notes.append("No centre can be left out: one has slides of every case.")
        splits = [(self._get_train_mask(m), m) for masks in protocols.values() for m in masks]
        predictions = {
            "abmil": predict_with_abmil(self._encoder.bags, labels, splits, progress),
            "mi_simpleshot": [
                metrics.predict_with_simpleshot(
                    means[train_mask], labels[train_mask], means[test_mask]
                )
                for train_mask, test_mask in splits
            ],
        }
        one_hot = labels[:, None] == range(len(classes))
        for method, split_predictions in predictions.items():
            for protocol, test_masks in protocols.items():
                name = f"{protocol}.{method}"
                predicted = np.empty_like(labels)
                for test_mask in test_masks:
                    predicted[test_mask] = split_predictions.pop(0)
                is_correct = one_hot & (predicted == labels)[:, None]
                accuracy = self._bootstrap_metric(name, is_correct, one_hot)
                results.setdefault(protocol, {})[method] = accuracy
                results["confusion"][name] = confusion_matrix(labels, predicted).tolist()
            for centre, recalls in results.get("by_centre_left_out", {}).items():
                test_mask = left_out[centre]
                recalls[method] = _compute_mean_recall(is_correct[test_mask], one_hot[test_mask])
        return results

    def _get_train_mask(self, test_mask: Mask) -> Mask:
        return ~np.isin(self._case_indices, self._case_indices[test_mask])

    def _bootstrap_metric(
        self, name: str, numerators: NDArray[Any], denominators: ArrayLike
    ) -> float | None:
        """Return a ratio and store its interval. Rows are slides, and any columns are classes."""
        terms = np.stack(np.broadcast_arrays(numerators, denominators), axis=-1)
        terms = terms.reshape(len(numerators), -1, 2)
        by_case = np.zeros((self._case_indices.max() + 1, *terms.shape[1:]))
        np.add.at(by_case, self._case_indices, terms)
        if not (estimate := Estimate.from_samples(bootstrap_mean_ratio(by_case))):
            return None
        self._intervals[name] = round(estimate.low, 4), round(estimate.high, 4)
        return round(estimate.value, 4)


def _compute_mean_recall(is_correct: Mask, one_hot: Mask) -> float:
    present = one_hot.any(axis=0)
    return round(float(np.mean(is_correct.sum(axis=0)[present] / one_hot.sum(axis=0)[present])), 4)
