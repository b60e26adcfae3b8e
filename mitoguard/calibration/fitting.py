"""Fits the probabilities, the threshold and the interval to scored regions."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from mitoguard.calibration.error_model import fit_error_model
from mitoguard.calibration.scored_region import ScoredRegion, group_regions
from mitoguard.counting.calibration import MIN_CONFORMAL_SCORES, Calibration
from mitoguard.errors import CalibrationError
from mitoguard.imaging.region import Floats, Mask
from mitoguard.imaging.statistics import OUTLIER_DESCRIPTIONS

IN_DISTRIBUTION_PERCENTILES = (2.5, 97.5)
SHIFT_PRIOR_LOGITS = 2.0  # A weak prior, which keeps the shift finite if all decisions agree.


def validate_frame_count(count: int) -> None:
    if count < MIN_CONFORMAL_SCORES:
        raise CalibrationError(
            f"A 90% interval needs at least {MIN_CONFORMAL_SCORES} calibration frames, "
            f"and there are {count}. Add exhaustively labelled frames."
        )


def fit_calibration(
    regions: Sequence[ScoredRegion], partial_reviews: Sequence[ScoredRegion] = ()
) -> Calibration:
    """Crops have no false positives to count, so they set only the shift and the image ranges.

    `partial_reviews` hold only their decided cells, which join the fit of the probabilities.
    """
    frames = [region for region in regions if region.labelled.is_countable]
    logits = np.concatenate([frame.logits for frame in frames])
    slope, intercept = _fit_platt(*concatenate_cells([*frames, *partial_reviews]))

    def calibrate(raw_logits: Floats) -> Floats:
        return slope * raw_logits + intercept

    labelled_count = sum(len(frame.labelled.mitoses_px) for frame in frames)
    threshold = _fit_threshold(expit(calibrate(logits)), labelled_count)
    error_model = fit_error_model(regions, calibrate, logit(threshold))

    def compute_score(pool: Sequence[ScoredRegion]) -> float:
        probabilities = expit(calibrate(np.concatenate([frame.logits for frame in pool])))
        area_mm2 = sum(frame.area_mm2 for frame in pool)
        distribution = error_model.predict(probabilities, threshold, area_mm2)
        return distribution.compute_score(sum(len(frame.labelled.mitoses_px) for frame in pool))

    slides = group_regions(frames, lambda r: (r.case, r.domain))
    pools = [[frame] for frame in frames] + [slide for slide in slides if len(slide) > 1]
    return Calibration(
        platt_slope=slope,
        platt_intercept=intercept,
        threshold=threshold,
        error_model=error_model,
        conformal_scores=sorted(round(compute_score(pool), 4) for pool in pools),
        in_distribution_ranges=_fit_in_distribution_ranges(regions),
    )


def concatenate_cells(regions: Sequence[ScoredRegion]) -> tuple[Floats, Mask]:
    logits = np.concatenate([region.logits for region in regions])
    return logits, np.concatenate([region.is_mitosis for region in regions])


def shift_calibration(calibration: Calibration, regions: Sequence[ScoredRegion]) -> Calibration:
    """Refit only the intercept. A review decides doubtful cells, which say little of the slope."""
    logits, is_mitosis = concatenate_cells(regions)
    calibrated = calibration.platt_slope * logits + calibration.platt_intercept

    def compute_loss(shift: Floats) -> float:
        losses = np.logaddexp(0, calibrated + shift) - is_mitosis * (calibrated + shift)
        return float(losses.sum() + (shift[0] / SHIFT_PRIOR_LOGITS) ** 2 / 2)

    intercept = calibration.platt_intercept + float(minimize(compute_loss, [0.0]).x[0])
    return calibration.model_copy(update={"platt_intercept": round(intercept, 5)})


def _fit_platt(logits: Floats, is_mitosis: Mask) -> tuple[float, float]:
    # Platt's softened targets keep the slope finite when the classes do not overlap.
    positive_count, negative_count = is_mitosis.sum(), (~is_mitosis).sum()
    positive_target = (positive_count + 1) / (positive_count + 2)
    targets = np.where(is_mitosis, positive_target, 1 / (negative_count + 2))

    def compute_loss(coefficients: Floats) -> float:
        scaled = coefficients[0] * logits + coefficients[1]
        return float(np.sum(np.logaddexp(0, scaled) - targets * scaled))

    slope, intercept = minimize(compute_loss, (1.0, 0.0)).x
    if not positive_count or not negative_count or slope <= 0:
        raise CalibrationError(
            "On the calibration frames the networks do not score mitoses above other cells "
            f"({positive_count} and {negative_count} candidates, Platt slope {slope:.2f}). "
            "Train for more steps, or check the labels."
        )
    return round(float(slope), 5), round(float(intercept), 5)


def _fit_threshold(probabilities: Floats, labelled_count: int) -> float:
    """Calibrated probabilities give the best F1 at a threshold of half that F1.

    The expected F1 has far less variance than the best observed F1 on a few dozen mitoses.
    """
    expected_positives = np.cumsum(np.sort(probabilities)[::-1])
    expected_f1 = 2 * expected_positives / (np.arange(1, len(probabilities) + 1) + labelled_count)
    return round(float(expected_f1.max() / 2), 5)


def _fit_in_distribution_ranges(regions: Sequence[ScoredRegion]) -> dict[str, tuple[float, float]]:
    """Return each statistic's range over the domains' percentile ranges."""
    domains = group_regions([r for r in regions if r.image_statistics], lambda r: r.domain)
    statistics = [[list(r.image_statistics.values()) for r in domain] for domain in domains]
    bounds = np.array([np.percentile(s, IN_DISTRIBUTION_PERCENTILES, 0) for s in statistics]).round(
        4
    )
    return {
        name: (float(bounds[:, 0, index].min()), float(bounds[:, 1, index].max()))
        for index, name in enumerate(OUTLIER_DESCRIPTIONS if domains else ())
    }
