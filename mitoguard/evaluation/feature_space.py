"""Measure whether an encoder's features separate cells by class or by scanner."""

import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score, roc_auc_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from mitoguard.datasets.collection import LABELS, LabelledRegion, sample_evenly
from mitoguard.datasets.splits import assign_case_folds
from mitoguard.encoder_robustness.benchmark import run_benchmark
from mitoguard.encoder_robustness.features import EncoderFeatures
from mitoguard.encoder_robustness.result import StudyFile
from mitoguard.encoder_robustness.slide_table import SlideTable, Strings
from mitoguard.errors import FeatureError
from mitoguard.evaluation.embeddings import (
    EmbeddedCell,
    EmbeddingStudy,
    EncoderEmbedding,
    ProbeScore,
)
from mitoguard.evaluation.provenance import Provenance
from mitoguard.imaging.region import Floats, Mask
from mitoguard.inference.network import FeatureExtractor

CELLS_PER_DOMAIN_AND_LABEL = 150
MIN_CELLS = 20
SCANNER_FOLDS = 3


def make_linear_probe(penalty: float = 100) -> Pipeline:
    linear = LogisticRegression(alpha=penalty, class_weight="balanced", max_iter=300)
    return make_pipeline(StandardScaler(), linear)


def analyse_feature_space(
    regions: Sequence[LabelledRegion],
    encoders: Mapping[str, FeatureExtractor],
    provenance: Provenance,
) -> tuple[EmbeddingStudy, StudyFile] | None:
    """Return None if `regions` have fewer than MIN_CELLS labelled cells."""
    pools: dict[tuple[str, str], list[tuple[LabelledRegion, str, int]]] = defaultdict(list)
    for region in regions:
        for label in LABELS:
            pools[region.domain, label] += [
                (region, label, n) for n in range(len(region.get_points_px(label)))
            ]
    by_region = defaultdict(list)
    for pool in pools.values():
        for region, label, index in sample_evenly(pool, CELLS_PER_DOMAIN_AND_LABEL):
            by_region[region].append((label, index))
    sampled = [(region, *cell) for region, cells in by_region.items() for cell in cells]
    if len(sampled) < MIN_CELLS:
        return None

    features: dict[str, list[Floats]] = {name: [] for name in encoders}
    for labelled, cells in by_region.items():
        image = labelled.read_region()
        xy_px = np.array([labelled.get_points_px(label)[index] for label, index in cells])
        xy_um = xy_px * image.mpp
        for name, extract_features in encoders.items():
            features[name].append(extract_features(image, xy_um))
    is_mitosis = np.array([label == "mitosis" for _, label, _ in sampled])
    domains, scanners, cases = np.array([(r.domain, r.scanner, r.case) for r, *_ in sampled]).T

    def analyse_encoder(embeddings: Floats) -> EncoderEmbedding:
        accuracy, count = _compute_scanner_accuracy(
            embeddings[is_mitosis], scanners[is_mitosis], cases[is_mitosis]
        )
        return EncoderEmbedding(
            xy=_compute_umap(embeddings, provenance.seed).astype(float).round(2).tolist(),
            probes=score_cross_domain_probes(embeddings, is_mitosis, domains),
            scanner_accuracy=accuracy,
            scanners=count,
        )

    matrices = {name: np.concatenate(embeddings) for name, embeddings in features.items()}
    study = EmbeddingStudy(
        provenance=provenance,
        cells=[
            EmbeddedCell(image=r.name, label=label, index=index, scanner=r.scanner, tumour=r.tumour)
            for r, label, index in sampled
        ],
        encoders={name: analyse_encoder(embeddings) for name, embeddings in matrices.items()},
    )
    return study, _benchmark_by_scanner(matrices, is_mitosis, scanners, cases)


def _benchmark_by_scanner(
    matrices: Mapping[str, Floats], is_mitosis: Mask, scanners: Strings, cases: Strings
) -> StudyFile:
    """Run the centre benchmark with cells as slides and scanners as centres, on two subsets."""
    labels = np.where(is_mitosis, "mitosis", "not a mitosis")
    subsets = {
        "Our cell encoders, on mitoses by scanner": is_mitosis,
        "Our cell encoders, on scanners with both classes": np.isin(
            scanners, _find_two_class_groups(is_mitosis, scanners)
        ),
    }
    studies = []
    for title, mask in subsets.items():
        with suppress(FeatureError):  # Too few cells or scanners.
            subset_labels = None if is_mitosis[mask].all() else labels[mask]
            table = SlideTable.from_columns(
                np.flatnonzero(mask), scanners[mask], cases[mask], subset_labels
            )
            encoders = [
                EncoderFeatures.from_vectors(n, embeddings[mask], table)
                for n, embeddings in matrices.items()
            ]
            studies.append(run_benchmark(title, encoders, table))
    return StudyFile(studies=studies)


def _find_two_class_groups(is_mitosis: Mask, groups: Strings) -> list[str]:
    return [
        group
        for group in np.unique(groups).tolist()
        if np.bincount(is_mitosis[groups == group], minlength=2).min() >= MIN_CELLS
    ]


def score_cross_domain_probes(
    embeddings: Floats, is_mitosis: Mask, domains: Strings
) -> list[ProbeScore]:
    """Exclude single-class domains, from which a probe would learn the source and not the class."""
    two_class_domains = _find_two_class_groups(is_mitosis, domains)
    probes = []
    for domain in two_class_domains if len(two_class_domains) > 1 else ():
        test_mask = domains == domain
        train_mask = np.isin(domains, two_class_domains) & ~test_mask
        probe = make_linear_probe().fit(embeddings[train_mask], is_mitosis[train_mask])
        scores = probe.decision_function(embeddings[test_mask])
        probes.append(
            ProbeScore(
                domain=domain,
                mitoses=int(is_mitosis[test_mask].sum()),
                others=int((~is_mitosis[test_mask]).sum()),
                auroc=roc_auc_score(is_mitosis[test_mask], scores),
            )
        )
    return probes


def _compute_scanner_accuracy(
    embeddings: Floats, scanners: Strings, cases: Strings
) -> tuple[float | None, int]:
    usable_scanners = [
        s for s in np.unique(scanners) if len(set(cases[scanners == s])) >= SCANNER_FOLDS
    ]
    if len(usable_scanners) < 2:
        return None, len(usable_scanners)
    mask = np.isin(scanners, usable_scanners)
    folds = PredefinedSplit(assign_case_folds(cases[mask], scanners[mask], SCANNER_FOLDS))
    predicted = cross_val_predict(make_linear_probe(), embeddings[mask], scanners[mask], cv=folds)
    return float(balanced_accuracy_score(scanners[mask], predicted)), len(usable_scanners)


def _compute_umap(embeddings: Floats, seed: int) -> Floats:
    with warnings.catch_warnings(action="ignore"):
        from umap.umap_ import UMAP  # Imported lazily, since that takes seconds.

        reducer = UMAP(metric="cosine", random_state=seed, n_jobs=1)
        return np.asarray(reducer.fit_transform(StandardScaler().fit_transform(embeddings)))
