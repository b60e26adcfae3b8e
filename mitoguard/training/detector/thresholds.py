"""Sets a detector's thresholds from a budget of candidates per mm²."""

from collections.abc import Sequence

import cv2
import numpy as np

from mitoguard.counting.detection import NMS_RADIUS_UM, STRIDE_PX, Detector, predict_score_grid
from mitoguard.datasets.collection import LabelledRegion, sample_evenly
from mitoguard.imaging.resampling import resample_to_mpp
from mitoguard.inference.network import Network
from mitoguard.models.recipe import CandidateBudget
from mitoguard.utils.progress import ignore_progress

_MAX_FRAMES = 40
_MIN_THRESHOLD = 1e-5


def fit_detector_thresholds(
    network: Network, budget: CandidateBudget, regions: Sequence[LabelledRegion], mpp: float
) -> Detector:
    """Spend `budget`, beyond the labelled mitoses, on the frames of `regions` that have any."""
    side = 2 * round(NMS_RADIUS_UM / mpp / STRIDE_PX) + 1
    peak_scores: tuple[list[float], list[float]] = ([], [])
    area_mm2, mitosis_count = 0.0, 0
    frames = [region for region in regions if region.kind == "frame" and len(region.mitoses_px)]
    for frame in sample_evenly(frames, _MAX_FRAMES):
        mitosis_count += len(frame.mitoses_px)
        region = resample_to_mpp(frame.read_region(), mpp)
        area_mm2 += region.area_mm2
        scores = predict_score_grid(region, network, None, ignore_progress)[..., :2].copy()
        is_peak = scores == cv2.dilate(scores, np.ones((side, side), np.uint8))
        for channel, peaks in enumerate(peak_scores):
            peaks += scores[..., channel][is_peak[..., channel]].tolist()

    def get_threshold(peaks: list[float], count: float) -> float:
        return float(f"{max(_MIN_THRESHOLD, np.sort(peaks)[-round(count + 1) :][0]):.3g}")

    return Detector(
        network,
        get_threshold(peak_scores[0], budget.mitosis * area_mm2 + mitosis_count),
        get_threshold(peak_scores[1], budget.imposter * area_mm2),
    )
