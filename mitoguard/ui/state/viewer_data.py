"""Serialises an image and its markers into the viewer's payload."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.exporters.viewer.header import build_header, serialise_tile
from mitoguard.imaging.region import Region
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.ui.state.job_queue import Job


@dataclass(eq=False)
class ViewerData:
    """An image with its cached payload.

    The payload is sent over the session's WebSocket, so an uploaded image never has a URL.
    """

    id: str
    image: ReviewedImage
    labelled: LabelledRegion | None
    payload: bytes
    read_original: Callable[[], Region] | None = None
    """Decodes the original file, if that is still available."""
    segmentation_job: Job[Any] | None = None

    def read_region(self) -> Region:
        if self.read_original:
            return self.read_original()
        result = self.image.review.result
        return Region(
            self.image.pyramid.read_window(0, 0, result.width_px, result.height_px), result.mpp
        )


def encode_payload(header: dict[str, Any], parts: Iterable[bytes]) -> bytes:
    """Concatenate a 4-byte header length, the JSON header and `parts`."""
    encoded = json.dumps(header).encode()
    return b"".join([len(encoded).to_bytes(4), encoded, *parts])


def build_viewer_data(
    image: ReviewedImage,
    labelled: LabelledRegion | None = None,
    *,
    window_px: tuple[int, int, int, int] | None = None,
    read_original: Callable[[], Region] | None = None,
) -> ViewerData:
    image_id, tiles = uuid4().hex, image.pyramid.tiles
    header = build_header(image_id, image.review, labelled, window_px)
    header["tiles"] = list(map(serialise_tile, tiles))
    payload = encode_payload(header, (tile.jpeg for tile in tiles))
    read_original = labelled.read_region if labelled else read_original
    return ViewerData(image_id, image, labelled, payload, read_original)
