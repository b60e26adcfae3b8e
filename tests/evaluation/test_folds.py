from hashlib import sha256

import pytest

from mitoguard.counting.model import read_manifest
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.errors import EvaluationError
from mitoguard.evaluation.folds import require_no_leakage
from mitoguard.utils.paths import DEFAULT_WEIGHTS

IMAGE_HASH = sha256(b"pixels").hexdigest()[:16]


@pytest.mark.parametrize(
    "fields",
    [
        {"training_cases": ["LAB-03"]},
        {"recalibration_cases": ["Lab 03"]},
        {"training_hashes": [IMAGE_HASH]},
        {"recalibration_hashes": [IMAGE_HASH]},
        {"recalibration_cases": [IMAGE_HASH]},
    ],
    ids=str,
)
def test_a_fitted_case_or_image_cannot_test_the_model(tmp_path, fields):
    (tmp_path / "a.png").write_bytes(b"pixels")
    regions = [LabelledRegion(tmp_path / "a.png", "a.png", 0.25, "lab-03", "lab")]
    manifest = read_manifest(DEFAULT_WEIGHTS)
    require_no_leakage(regions, manifest)
    with pytest.raises(EvaluationError, match="lab-03"):
        require_no_leakage(regions, manifest.model_copy(update=fields))
