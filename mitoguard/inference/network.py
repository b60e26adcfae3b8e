"""The backend-independent interface of a network."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from mitoguard.imaging.region import Floats, Pixels, Region


class Network(Protocol):
    """Maps batches of RGB bytes, shaped (n, height, width, 3), to outputs in the same order.

    A detector returns (n, height / 8, width / 8, 4): p(mitosis), p(imposter), and the x and y
    offset in pixels from the grid cell's centre to the object. A classifier returns n logits.
    Batches are streamed so that a backend can run several concurrently.
    """

    def __call__(self, batches: Iterable[Pixels]) -> Iterator[Floats]: ...


type FeatureExtractor = Callable[[Region, Floats], Floats]
"""Returns an embedding for each position in µm: the crop's features, then its centre's."""
