from pathlib import Path
from types import SimpleNamespace

import pytest

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.evaluation.training_domains import TrainingDomains

REGIONS = [
    LabelledRegion(Path(), name, 0.25, case, "lab", scanner=scanner)
    for name, case, scanner in [("1", "a", "X"), ("2", "a", "X"), ("3", "b", "X"), ("4", "c", "Y")]
]


@pytest.mark.parametrize(
    ("training_cases", "attribute", "value", "expected"),
    [
        (["A", "b"], "scanner", "X", "Seen in training: 2 other cases"),
        (["a", "b"], "scanner", "Y", "Not seen in training"),
        (["a", "z"], "scanner", "Y", "In none of the 1 training cases on record, of 2"),
        (["z"], "scanner", "Y", "Not known whether training saw it"),
        (["a"], "tumour", "unknown", "Not known whether training saw it"),
    ],
)
def test_exposure_follows_the_manifests_cases(training_cases, attribute, value, expected):
    domains = TrainingDomains.from_regions(SimpleNamespace(training_cases=training_cases), REGIONS)
    assert domains.describe_exposure(attribute, value) == expected
