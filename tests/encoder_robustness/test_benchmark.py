import json
import os

import h5py
import numpy as np
import pytest
import torch
from sklearn.manifold import TSNE
from sklearn.metrics import silhouette_score

import mitoguard
from mitoguard.datasets.splits import assign_case_folds
from mitoguard.encoder_robustness import bags, metrics
from mitoguard.encoder_robustness.abmil import Abmil, predict_with_abmil
from mitoguard.encoder_robustness.benchmark import run_benchmark
from mitoguard.encoder_robustness.features import EncoderFeatures, read_encoders
from mitoguard.encoder_robustness.result import StudyFile
from mitoguard.encoder_robustness.slide_table import SlideTable
from mitoguard.utils.paths import ASSETS_DIRECTORY
from mitoguard.utils.progress import ignore_progress
from tests.helpers import run_mitoguard, write_csv

HEADER = ("slide", "centre", "case", "label")
ROWS = [(f"s{n}", "AB"[n % 2], f"p{n // 2}", "xy"[n // 2 % 2]) for n in range(24)]


@pytest.fixture
def data_directory(tmp_path):
    """Bags whose features depend on the class, and not on the centre."""
    (tmp_path / "encoder").mkdir()
    for n, (slide, *_, label) in enumerate(ROWS):
        bag = np.random.default_rng(n).normal(size=(5 + n, 8))
        bag[:, "xy".index(label)] += 4
        write_bag(tmp_path / "encoder" / f"{slide}.h5", bag)
    write_csv(tmp_path / "slides.csv", [HEADER, *ROWS])
    return tmp_path


def write_bag(path, bag):
    with h5py.File(path, "w") as file:
        file["features"], file["coords"] = bag.astype(np.float32), np.zeros((len(bag), 2), int)


def read_features(data_directory):
    return read_encoders([data_directory / "encoder"], data_directory / "slides.csv")


def test_the_command_compares_encoders_and_saves_a_study(data_directory):
    shifted = np.random.default_rng(0).normal(size=(24, 8)) + 9 * (np.arange(24) % 2)[:, None]
    np.save(data_directory / "shifted.npy", shifted)
    arguments = ("encoder", "shifted.npy", "--slides", "slides.csv", "--out", "study.json.gz")
    run = run_mitoguard("robustness", *arguments, "--json", cwd=data_directory)
    assert run.returncode == 0, run.stderr
    unbiased, biased = map(json.loads, run.stdout.splitlines())
    assert (unbiased["encoder"], biased["encoder"]) == ("encoder", "shifted")
    assert unbiased["balanced_accuracy"]["mi_simpleshot"] == 1
    assert unbiased["confusion"]["balanced_accuracy.mi_simpleshot"] == [[12, 0], [0, 12]]
    assert unbiased["fm_si"] < unbiased["fm_si_permuted"]["percentile_95"] < 0.5 < biased["fm_si"]
    assert biased["fm_si_permuted"]["p_value"] == 1 / 200
    assert biased["raw_silhouette"] == pytest.approx(
        silhouette_score(shifted, np.arange(24) % 2), abs=1e-4
    )
    (study,) = StudyFile.read(data_directory / "study.json.gz").studies
    assert study.encoders[1].fm_si == biased["fm_si"]
    assert "exists" in run_mitoguard("robustness", *arguments, cwd=data_directory).stderr


def test_fm_si_matches_the_published_formula_and_rises_with_a_centre_shift():
    vectors, centres = np.random.default_rng(0).normal(size=(60, 12)), np.arange(60) % 3
    table = SlideTable.from_columns(range(60), centres)
    shifted_vectors = [
        (vectors + shift * np.eye(12)[centres]).astype("f4") for shift in (0, 2.5, 6)
    ]
    encoders = [EncoderFeatures.from_vectors("", shifted, table) for shifted in shifted_vectors]
    results = run_benchmark("", encoders, table).encoders
    assert results[0].fm_si + 0.1 < results[1].fm_si < results[2].fm_si - 0.1
    expected = silhouette_score(TSNE(2, random_state=42).fit_transform(shifted_vectors[1]), centres)
    assert results[1].fm_si == pytest.approx(expected, abs=1e-4)
    assert (results[0].balanced_accuracy, results[0].robustness_index) == (None, None)


def test_the_robustness_index_counts_neighbours_of_the_class_and_of_the_centre(monkeypatch):
    monkeypatch.setattr(metrics, "NEIGHBOUR_COUNT", 1)
    angles = np.array([0, 0.1, 1, 1.1])
    means = np.column_stack([np.cos(angles), np.sin(angles)]) * [[1], [9], [1], [9]]
    neighbour_counts = metrics.count_matching_neighbours(
        means, np.array([*"xxyy"]), np.array([*"AAAB"])
    )
    assert [counts.tolist() for counts in neighbour_counts] == [[1, 1, 1, 1], [1, 1, 0, 0]]


def test_abmil_gradients_and_updates_match_torch():
    rng = np.random.default_rng(0)
    model = Abmil(12, 3, rng)
    parameters = {
        name: torch.tensor(weight, requires_grad=True) for name, weight in model.weights.items()
    }
    optimiser = torch.optim.AdamW(parameters.values(), lr=0.01, weight_decay=1e-5)
    for label in (2, 0, 1):
        bag = rng.normal(size=(7, 12)).astype("f4")
        dropout_mask = (rng.random((7, 3)) > 0.25).astype("f4") / 0.75
        model.backward(bag, label, 1.5, dropout_mask)
        patches = torch.tensor(bag)
        first, second = (patches @ parameters["gates"] + parameters["gate_bias"]).chunk(2, dim=1)
        scores = (first.tanh() * second.sigmoid() * torch.tensor(dropout_mask)) @ parameters[
            "attention"
        ]
        logits = scores.softmax(0) @ patches @ parameters["head"] + parameters["head_bias"]
        optimiser.zero_grad()
        (-1.5 * logits.log_softmax(0)[label]).backward()
        optimiser.step()
        model.step(0.01)
        for name, weight in parameters.items():
            assert model.gradients[name] == pytest.approx(weight.grad.numpy(), abs=1e-5)
            assert model.weights[name] == pytest.approx(weight.detach().numpy(), abs=1e-4)


def test_abmil_finds_a_rare_instance_that_mean_pooling_misses():
    rng, labels = np.random.default_rng(0), np.arange(260) % 2
    features = rng.normal(size=(260, 100, 192)).astype("f4")
    features[labels == 1, 0] += 0.8
    train_mask = np.arange(260) < 200
    (abmil_labels,) = predict_with_abmil(
        list(features), labels, [(train_mask, ~train_mask)], ignore_progress
    )
    means = features.mean(axis=1)
    pooled_labels = metrics.predict_with_simpleshot(
        means[train_mask], labels[train_mask], means[~train_mask]
    )
    assert (
        np.mean(abmil_labels == labels[~train_mask])
        > 0.9
        > 0.75
        > np.mean(pooled_labels == labels[~train_mask])
    )


def test_slides_of_one_case_do_not_leak_between_train_and_test():
    rng = np.random.default_rng(0)
    vectors, cases = rng.normal(size=(40, 300)).repeat(2, axis=0), np.arange(80) // 2
    table = SlideTable.from_columns(range(80), np.arange(80) // 3 % 2, cases, cases % 2)
    (result,) = run_benchmark(
        "", [EncoderFeatures.from_vectors("", vectors, table)], table
    ).encoders
    assert result.balanced_accuracy["mi_simpleshot"] < 0.75
    assert result.balanced_accuracy_centre_left_out["mi_simpleshot"] < 0.75


@pytest.mark.parametrize("seed", range(5))
def test_folds_are_grouped_stratified_and_independent_of_row_order(seed):
    rng = np.random.default_rng(seed)
    cases, order = rng.integers(40, size=100), rng.permutation(100)
    folds = assign_case_folds(cases.astype(str), cases % 3, 5)
    assert len({*zip(cases, folds, strict=True)}) == len({*cases})
    assert np.ptp([len({*cases[(folds == n) & (cases % 3 == 0)]}) for n in range(5)]) <= 1
    assert (assign_case_folds(cases[order].astype(str), cases[order] % 3, 5) == folds[order]).all()


def test_pt_files_and_a_spreadsheets_table_give_the_same_features(data_directory, monkeypatch):
    (expected,), table = read_features(data_directory)
    for n, path in enumerate(expected.bags.paths):
        torch.save(torch.tensor(expected.bags[n]), path.with_suffix(".PT"))
        path.unlink()
    lines = [f"{s}.svs;{c.lower() if s == 's2' else c} ;{p};{k}" for s, c, p, k in ROWS]
    text = "\r\n".join(["\ufeffOur slides;;;", "Slide;Center;CASE;Label", ";;;", *lines])
    (data_directory / "slides.csv").write_text(text, "utf-8")
    monkeypatch.setattr(bags, "MAX_CACHE_MB", 0)
    (actual,), actual_table = read_features(data_directory)
    assert (actual.means == expected.means).all()
    assert (actual_table.centres == table.centres).all()
    assert actual.bags[0] is not actual.bags[0], "Bags over the memory limit are not cached."


def test_a_pt_file_cannot_run_code(data_directory):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(data_directory / "ran"),)

    (data_directory / "encoder" / "s3.h5").unlink()
    torch.save(Trap(), data_directory / "encoder" / "s3.pt")
    with pytest.raises(mitoguard.MitoGuardError, match=r"s3\.pt holds more than tensors"):
        read_features(data_directory)
    assert not (data_directory / "ran").exists()


@pytest.mark.parametrize(
    ("rows", "bag", "expected_message"),
    [
        ([(s, "A", *rest) for s, _, *rest in ROWS], None, "one centre, A"),
        ([*ROWS, ("lost", "A", "p", "x")], None, "no features for these slides: lost"),
        ([*ROWS, ROWS[0]], None, "listed twice: s0"),
        ([*ROWS[:-1], ("s23", "A", "p", "")], None, "line 25: label is empty"),
        (ROWS, np.full((3, 8), np.nan), "NaN or infinite values, in s3"),
        (ROWS, np.ones((3, 9)), r"unequal widths: 8, except for s3 \(9\)"),
        (ROWS, np.ones((0, 8)), "a row for each patch"),
    ],
)
def test_the_error_for_invalid_features_names_the_cause(
    data_directory, rows, bag, expected_message
):
    write_csv(data_directory / "slides.csv", [HEADER, *rows])
    if bag is not None:
        write_bag(data_directory / "encoder" / "s3.h5", bag)
    with pytest.raises(mitoguard.MitoGuardError, match=expected_message):
        read_features(data_directory)


def test_a_class_confined_to_one_centre_is_named_and_no_centre_is_left_out(data_directory):
    rows = [
        (name, "A" if label == "x" else centre, case, label) for name, centre, case, label in ROWS
    ]
    table_path = data_directory / "slides.csv"
    write_csv(table_path, [HEADER, *rows])
    (result,) = mitoguard.robustness(data_directory / "encoder", slides=table_path)
    assert "class x is confined to one centre, A" in result.notes[0]
    assert result.balanced_accuracy_centre_left_out is None


def test_fm_si_on_cr_ai4skin_matches_the_reference_and_cached_values(real_data_directory):
    archive = real_data_directory.parent / "slide_features" / "cr_ai4skin.npz"
    results = [result.fm_si for result in mitoguard.robustness(archive)]
    assert results == pytest.approx([0.06, 0.15, 0.40], abs=0.03)
    study_path = ASSETS_DIRECTORY / "robustness" / "cr-ai4skin.robustness.json.gz"
    (cached,) = StudyFile.read(study_path).studies
    assert results == pytest.approx([result.fm_si for result in cached.encoders], abs=0.03)
