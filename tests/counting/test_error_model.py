import numpy as np
import pytest
from scipy.special import expit, logit

from mitoguard.counting.error_model import ErrorModel


@pytest.mark.parametrize("seed", range(5))
def test_quantiles_match_a_simulation_of_shifted_cases(seed):
    rng = np.random.default_rng(seed)
    probabilities = expit(rng.normal(-3, 3, rng.integers(30, 400)))
    model = ErrorModel(
        shift_scale=rng.uniform(0.3, 1),
        shift_degrees_of_freedom=8,
        unproposed_ratio=0.1,
        false_positives_per_mm2=0,
    )
    shifted = expit(logit(probabilities) + model.shift_scale * rng.standard_t(8, (8000, 1)))
    counts = (rng.random(shifted.shape) < shifted).sum(axis=1) + rng.poisson(0.1 * shifted.sum(1))
    distribution = model.predict(probabilities, threshold=0.4, area_mm2=2)
    for level in (0.05, 0.5, 0.95):
        quantile = distribution.compute_quantile(level)
        assert quantile == pytest.approx(np.quantile(counts, level), abs=1, rel=0.04)
        assert distribution.compute_score(quantile) <= max(level, 1 - level)
