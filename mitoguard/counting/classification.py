"""Stage two: classify each candidate under test-time augmentation (TTA)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mitoguard.imaging.region import Floats, Pixels, Region
from mitoguard.imaging.resampling import crop_with_padding, resize_pixels
from mitoguard.inference.network import Network
from mitoguard.utils.progress import ProgressCallback, ignore_progress

# (quarter turns, mirrored). The first views differ most, since early exit may skip the rest.
TTA_VIEWS = ((0, 0), (1, 1), (2, 0), (3, 1), (1, 0), (2, 1), (3, 0), (0, 1))
BATCH_SIZE = 8


@dataclass(frozen=True)
class Classifier:
    network: Network
    crop_um: float
    crop_px: int

    def extract_crop(self, region: Region, xy_um: Floats) -> Pixels:
        native_px = round(self.crop_um / region.mpp)
        left, top = (round(float(um) / region.mpp - native_px / 2) for um in xy_um)
        window = crop_with_padding(region.pixels, left, top, native_px, native_px)
        return resize_pixels(window, self.crop_px, self.crop_px)

    def predict_views(
        self,
        region: Region,
        xy_um: Floats,
        views: Sequence[tuple[int, int]] = TTA_VIEWS,
        progress: ProgressCallback = ignore_progress,
    ) -> Floats:
        """Return the logits, with a row for each candidate and a column for each view."""

        def generate_batches() -> Iterator[Pixels]:
            step = max(1, BATCH_SIZE // len(views))
            for start in range(0, len(xy_um), step):
                progress(start / len(xy_um))
                crops = [self.extract_crop(region, xy) for xy in xy_um[start : start + step]]
                augmented_crops = [
                    np.rot90(crop[::-1] if mirrored else crop, turns)
                    for crop in crops
                    for turns, mirrored in views
                ]
                yield np.stack(augmented_crops)

        logits = np.concatenate([[], *self.network(generate_batches())])
        return logits.reshape(len(xy_um), len(views))
