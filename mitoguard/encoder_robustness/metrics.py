"""Metrics and classifiers on the mean-pooled features of slides."""

import numpy as np
from numpy.typing import NDArray
from sklearn.manifold import TSNE
from sklearn.metrics import pairwise_distances, silhouette_score
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import normalize

from mitoguard.encoder_robustness.slide_table import Strings
from mitoguard.imaging.region import Floats

NEIGHBOUR_COUNT, PERPLEXITY, PERMUTATION_COUNT = 20, 30, 199


def compute_tsne(means: Floats) -> Floats:
    perplexity = PERPLEXITY if len(means) > PERPLEXITY else (len(means) - 1) / 3
    return np.asarray(TSNE(2, perplexity=perplexity, random_state=42).fit_transform(means))


def compute_permuted_silhouettes(xy: Floats, centres: Strings, cases: Strings) -> Floats:
    """Return the silhouette for each random permutation of the centres among the cases."""
    # The slides of a case are correlated, so they are permuted as a group.
    groups = np.unique(np.column_stack([cases, centres]), axis=0, return_inverse=True)[1].ravel()
    group_centres = np.empty(groups.max() + 1, np.intp)
    group_centres[groups] = np.unique(centres, return_inverse=True)[1]
    rng, distances = np.random.default_rng(0), pairwise_distances(xy)
    return np.array(
        [
            silhouette_score(
                distances, rng.permutation(group_centres)[groups], metric="precomputed"
            )
            for _ in range(PERMUTATION_COUNT)
        ]
    )


def count_matching_neighbours(
    means: Floats, labels: Strings, centres: Strings
) -> tuple[Floats, Floats]:
    """Count each slide's nearest neighbours with the same class, and with the same centre."""
    search = NearestNeighbors(n_neighbors=min(NEIGHBOUR_COUNT, len(means) - 1), metric="cosine")
    neighbours = search.fit(means).kneighbors(return_distance=False)
    same_class = (labels[neighbours] == labels[:, None]).sum(axis=1)
    return same_class, (centres[neighbours] == centres[:, None]).sum(axis=1)


def predict_with_simpleshot(
    train_features: Floats, labels: NDArray[np.intp], test_features: Floats
) -> NDArray[np.intp]:
    """MI-SimpleShot: the class whose normalised mean has the largest dot product."""
    classes = np.unique(labels)
    prototypes = normalize([train_features[labels == label].mean(axis=0) for label in classes])
    return np.asarray(classes[(test_features @ prototypes.T).argmax(axis=1)])
