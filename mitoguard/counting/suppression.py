"""Non-maximum suppression (NMS) of points."""

import numpy as np
from numpy.typing import NDArray

from mitoguard.imaging.region import Floats


def suppress_non_maxima(points: Floats, scores: Floats, radius: float) -> NDArray[np.intp]:
    """Return the indices, by descending score, of the points that greedy NMS keeps.

    >>> suppress_non_maxima(np.array([[0.0, 0], [3, 0], [9, 0]]), np.array([0.2, 0.9, 0.5]), 5)
    array([1, 2])
    """
    # A spatial hash keeps this linear. Importing SciPy's KDTree would take longer than the NMS.
    buckets: dict[tuple[int, int], list[complex]] = {}
    indices = []
    order = np.argsort(-scores, kind="stable")
    for index, (x, y) in zip(order.tolist(), points[order].tolist(), strict=True):
        point, column, row = complex(x, y), int(x // radius), int(y // radius)
        neighbour_buckets = (
            buckets.get((column + i, row + j), ()) for i in (-1, 0, 1) for j in (-1, 0, 1)
        )
        if all(abs(point - other) > radius for bucket in neighbour_buckets for other in bucket):
            buckets.setdefault((column, row), []).append(point)
            indices.append(index)
    return np.array(indices, dtype=np.intp)
