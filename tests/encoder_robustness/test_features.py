import numpy as np
import pandas as pd
import pytest

from mitoguard.encoder_robustness.features import read_encoders
from mitoguard.errors import MitoGuardError

FEATURES = np.random.default_rng(0).normal(size=(12, 3)).round(4)


@pytest.fixture
def frame():
    columns = {"slide": [f"s{n}" for n in range(12)], "centre": ["A"] * 6 + ["B"] * 6}
    return pd.DataFrame(columns | {f"f{n}": FEATURES[:, n] for n in range(3)})


def read_frame(frame, directory):
    frame.to_csv(directory / "features.csv", index=False)
    (encoder,), table = read_encoders([directory / "features.csv"], None)
    return encoder, table


@pytest.mark.parametrize(
    ("name", "values"),
    [("Unnamed: 0", [*range(6), *range(6)]), ("No.", range(1, 13)), ("X", range(5, 41, 3))],
)
def test_a_row_number_is_not_a_feature(frame, tmp_path, name, values):
    frame.insert(0, name, values)
    encoder, _ = read_frame(frame, tmp_path)
    assert encoder.means == pytest.approx(FEATURES)
    assert name in encoder.notes[0]


@pytest.mark.parametrize("column", ["patient", "Patient ID", "patient_id", "subject"])
@pytest.mark.parametrize("other_columns", [{}, {"case": range(12)}])
def test_a_patient_column_groups_the_slides(frame, tmp_path, column, other_columns):
    patients = {column: ["NA", "NA", *(n // 2 for n in range(10))]}
    encoder, table = read_frame(frame.assign(**patients, **other_columns), tmp_path)
    assert (len(set(table.cases[2:])), encoder.means.shape) == (5, (12, 3))
    assert "NA" not in table.cases


@pytest.mark.parametrize("value", ["NA", "n/a", "NaN", "#N/A", "None"])
def test_a_missing_centre_is_rejected_with_its_line(frame, tmp_path, value):
    frame.loc[3, "centre"] = value
    with pytest.raises(MitoGuardError, match=f"line 5: centre is '{value}'"):
        read_frame(frame, tmp_path)


@pytest.mark.parametrize("names", [("Total", ""), ("TOTAL:", "2"), ("Mean", "all")])
def test_a_total_row_is_not_a_slide(frame, tmp_path, names):
    frame.loc[12] = [*names, *FEATURES.sum(axis=0)]
    encoder, _ = read_frame(frame, tmp_path)
    assert encoder.means == pytest.approx(FEATURES)
