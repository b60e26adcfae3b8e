"""Fits how far whole cases depart from the calibrated probabilities."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.special import log_expit, logsumexp, softmax

from mitoguard.calibration.scored_region import ScoredRegion, group_regions
from mitoguard.counting.error_model import ErrorModel, compute_density_offset
from mitoguard.datasets.collection import find_mitosis_sources
from mitoguard.imaging.region import Floats

# The calibration cases come from few labs, and the detectors trained on them, so both can look
# better than an unseen lab's.
MIN_SHIFT_SCALE, MIN_UNPROPOSED_RATIO = 0.5, 0.05
# However many slides there are, an unseen lab's shift keeps heavy tails.
MIN_DEGREES_OF_FREEDOM, MAX_DEGREES_OF_FREEDOM = 3, 6
DEFAULT_FALSE_POSITIVES_PER_MM2 = 0.5
_SHIFTS = np.linspace(-6, 6, 121)
_SHIFT_SCALES = np.arange(MIN_SHIFT_SCALE, 3, 0.05)


def fit_error_model(
    regions: Sequence[ScoredRegion], calibrate: Callable[[Floats], Floats], threshold_logit: float
) -> ErrorModel:
    """`calibrate` maps a network's logits to calibrated ones."""
    sources = find_mitosis_sources([region.labelled for region in regions])
    countable = [r for r in regions if r.labelled.is_countable]
    frames = [r for r in countable if r.labelled.dataset in sources]
    slides = group_regions(frames, lambda r: (r.case, r.domain))
    count = sum(np.sum(calibrate(frame.logits) >= threshold_logit) for frame in countable)
    counted_per_mm2 = count / sum(frame.area_mm2 for frame in countable)

    def compute_slide_logits(slide: Sequence[ScoredRegion]) -> Floats:
        # The offset comes from the count, so it amplifies the shifts that are fitted here.
        logits = calibrate(np.concatenate([frame.logits for frame in slide]))
        expected_count = counted_per_mm2 * sum(frame.area_mm2 for frame in slide)
        slide_count = int(np.sum(logits >= threshold_logit))
        return logits + compute_density_offset(slide_count, expected_count)

    # Crops show misses but not false positives, so they can raise the scale and never lower it.
    crop_shifts = _estimate_crop_shifts(regions, frames, calibrate).clip(min=0)
    crop_scale = np.sqrt(np.sum(crop_shifts**2) / max(1, len(crop_shifts)))
    shift_scale = max(_fit_shift_scale(slides, list(map(compute_slide_logits, slides))), crop_scale)
    proposed_count = sum(frame.is_mitosis.sum() for frame in frames)
    labelled_count = sum(len(frame.labelled.mitoses_px) for frame in frames)

    false_positive_rate = DEFAULT_FALSE_POSITIVES_PER_MM2
    negatives = [r for r in countable if r.labelled.dataset not in sources]
    if area_mm2 := sum(frame.area_mm2 for frame in negatives):
        # The shift already accounts for the false positives that are nearer the threshold.
        min_logit = threshold_logit + shift_scale
        false_count = sum(np.sum(calibrate(frame.logits) >= min_logit) for frame in negatives)
        # The default counts as 1 mm², so a small clean sample cannot give a rate of 0.
        false_positive_rate = (false_count + false_positive_rate) / (area_mm2 + 1)
    return ErrorModel(
        shift_scale=round(shift_scale, 3),
        shift_degrees_of_freedom=np.clip(
            len(slides) - 1, MIN_DEGREES_OF_FREEDOM, MAX_DEGREES_OF_FREEDOM
        ),
        unproposed_ratio=round(max(labelled_count / proposed_count - 1, MIN_UNPROPOSED_RATIO), 3),
        false_positives_per_mm2=round(false_positive_rate, 3),
        counted_per_mm2=round(counted_per_mm2, 3),
    )


def _fit_shift_scale(
    slides: Sequence[Sequence[ScoredRegion]], slide_logits: Sequence[Floats]
) -> float:
    """Return the scale of a new slide's shift, given one normal shift for each of `slides`."""
    priors = softmax(-((_SHIFTS / _SHIFT_SCALES[:, None]) ** 2) / 2, axis=1)
    evidence = np.zeros(len(_SHIFT_SCALES))
    for slide, logits in zip(slides, slide_logits, strict=True):
        signs = 2 * np.concatenate([frame.is_mitosis for frame in slide]) - 1
        log_likelihoods = log_expit(signs * (logits + _SHIFTS[:, None])).sum(axis=1)
        evidence += logsumexp(log_likelihoods, b=priors, axis=1)
    # The intercept was fitted to these slides, so a new one lies further from it than they do.
    inflation = np.sqrt(1 + 2 / max(len(slides) - 1, MIN_DEGREES_OF_FREEDOM))
    posterior = softmax(evidence) / _SHIFT_SCALES**2
    return float(inflation * np.average(_SHIFT_SCALES, weights=posterior))


def _estimate_crop_shifts(
    regions: Sequence[ScoredRegion],
    frames: Sequence[ScoredRegion],
    calibrate: Callable[[Floats], Floats],
) -> Floats:
    """For each domain without frames, how far its median mitosis scores under the frames'."""

    def get_median(group: Sequence[ScoredRegion]) -> float:
        return float(np.median(calibrate(np.concatenate([r.logits[r.is_mitosis] for r in group]))))

    frame_domains = {frame.labelled.domain for frame in frames}
    crops = [r for r in regions if r.labelled.domain not in frame_domains and r.is_mitosis.any()]
    medians = [get_median(domain) for domain in group_regions(crops, lambda r: r.domain)]
    return np.array([get_median(frames) - median for median in medians])
