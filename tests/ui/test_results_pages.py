"""Compares each page's values with values recomputed from the raw records."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from html import unescape
from types import SimpleNamespace

import numpy as np
import pytest
from sklearn.metrics import silhouette_score
from streamlit.runtime.pages_manager import PagesManager
from streamlit.testing.v1 import AppTest

import mitoguard
from mitoguard.evaluation.records import TUNED_SYSTEM, EvaluationRecord
from mitoguard.evaluation.summary import SUMMARY_NAME, summarise_records
from mitoguard.evaluation.training_domains import TrainingDomains
from mitoguard.ui.results.findings import describe_count_error
from mitoguard.ui.state.settings import AppSettings
from mitoguard.utils.paths import ASSETS_DIRECTORY, DEFAULT_RESULTS, DEMO_DIRECTORY
from tests.helpers import ROOT, SYNTHETIC_IMAGE, read_tables, run_page, write_csv

PAGES = ("domains", "calibration", "counts", "features", "robustness", "benchmarks")


def read_json(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def read_frame_outcomes(dataset=None):
    record = read_json(next(DEFAULT_RESULTS.glob("records/bundle-*")))
    pairs = zip(record["regions"], record["systems"][TUNED_SYSTEM]["outcomes"], strict=True)
    datasets = [dataset] if dataset else ["ATYPIA14", "MiDeSeC"]
    return [
        outcome
        for region, outcome in pairs
        if region["is_countable"] and region["dataset"] in datasets
    ]


def get_counts(outcomes):
    return np.array([(o["tally"]["labelled"], o["tally"]["counted"]) for o in outcomes]).T


def compute_f1(outcomes):
    return 2 * sum(outcome["found"] for outcome in outcomes) / get_counts(outcomes).sum()


def get_summary_sentence(app):
    assert (list(app.exception), list(app.error)) == ([], [])
    sentence = next(text.value for text in app.markdown if text.value.startswith("#####"))
    assert app.get("download_button"), "Every results page offers its table."
    return re.sub("[\\\\\u2060]", "", sentence)


def read_cards(app):
    """Return the text of each card, by its title."""
    bodies = (e.proto.body for e in app.get("html") if 'class="mg-card"' in e.proto.body)
    texts = [re.findall(r">([^<\n]+)<", unescape(body)) for body in bodies]
    return {title: " ".join(parts) for title, *parts in texts}


def read_legend(app):
    return [trace["name"] for trace in json.loads(app.get("plotly_chart")[0].proto.spec)["data"]]


def use_settings(monkeypatch, **fields):
    monkeypatch.setattr(AppSettings, "from_environment", lambda: AppSettings(**fields))


@pytest.fixture(scope="module")
def fold_results(tmp_path_factory):
    """Four frames of one scanner, and a fold whose model finds none of their mitoses."""
    record = EvaluationRecord.read(next(DEFAULT_RESULTS.glob("records/bundle-*")))
    indices = [n for n, region in enumerate(record.regions) if region.dataset == "MiDeSeC"][:4]
    system = record.systems[TUNED_SYSTEM]
    system.outcomes, record.systems = [system.outcomes[n] for n in indices], {TUNED_SYSTEM: system}
    record.regions = [record.regions[n].model_copy(update={"scanner": "X"}) for n in indices]
    fold = record.model_copy(update={"protocol": "scanner", "held_out": "X"}, deep=True)
    for outcome in fold.systems[TUNED_SYSTEM].outcomes:
        outcome.true_positives = 0
    counts = {"scanner": {"X": 7}, "tumour": {}, "domain": {}}
    training = TrainingDomains(case_counts=counts, case_count=7, located_case_count=7)
    directory = tmp_path_factory.mktemp("results")
    summarise_records([record, fold], training=training).write(directory / SUMMARY_NAME)
    return directory


def test_home_shows_each_sources_f1_false_positives_and_coverage_on_large_areas():
    app, summary = run_page("home"), read_json(DEFAULT_RESULTS / SUMMARY_NAME)
    cards = read_cards(app)
    f1s = sorted(compute_f1(read_frame_outcomes(name)) for name in ("ATYPIA14", "MiDeSeC"))
    assert cards["F1 on held-out frames"].startswith("{:.2f} to {:.2f}".format(*f1s))
    labelled, counted = get_counts(quiet := read_frame_outcomes("Atlas quiet"))
    rate = counted.sum() / sum(outcome["tally"]["area_mm2"] for outcome in quiet)
    assert (labelled.sum(), cards["False positives per mm²"][:4]) == (0, f"{rate:.2f}")
    pool = next(g for g in summary["groups"] if (g["protocol"], g["name"]) == ("bundle", "All"))
    band = pool["scores"][TUNED_SYSTEM]["frames"]["counts"]["coverage_by_area"][-1]
    expected = f"{round(band['share'] * band['count'])} of {band['count']} "
    assert cards["Counts inside the 90% interval"].startswith(expected)
    assert len(app.button) == 1


def test_domains_opens_on_the_shipped_model_and_a_card_opens_its_scanner(fold_results, monkeypatch):
    use_settings(monkeypatch, results=fold_results)
    app = run_page("domains")
    card = read_cards(app)["X"]
    assert card.startswith(f"F1 {compute_f1(read_frame_outcomes('MiDeSeC')[:4]):.2f} 95% interval")
    assert "4 frames" in card
    assert "Seen in training: 7 other cases. Retrained without this scanner: F1 0.00" in card
    tumour_card = read_cards(app)["Human breast carcinoma"]
    assert "Not seen in training. Retrained without this tumour: not run." in tumour_card
    assert read_legend(app) == ["Shipped model"]
    assert get_summary_sentence(app.button[0].click().run()) == "##### Shipped model, on X"


def test_a_card_names_its_datasets_so_model_labelled_data_is_marked():
    cards = read_cards(run_page("domains"))
    assert "Atlas model-labelled: 26 crops" in cards["Unknown scanner (Atlas)"]
    assert "MIDOG++: 570 crops" in cards["3D Histech"]


def test_a_grouped_folds_figures_state_its_budget_its_control_and_what_it_excludes():
    summary = read_json(DEFAULT_RESULTS / SUMMARY_NAME)
    note = run_page("domains").info[0].value.replace("\\", "")
    assert f"{summary['provenance']['fold_budget']:.0%} of the steps" in note
    assert 'control is "Retrained without other domains"' in note
    warning = run_page("domains", model="Retrained without this tumour").warning[0].value
    assert "Model 1 is trained without 3D Histech, Aperio CS2, canine lung" in warning.replace(
        "\\", ""
    )


def test_a_folds_figures_never_have_the_shipped_models_name(fold_results, monkeypatch):
    use_settings(monkeypatch, results=fold_results, regions=DEMO_DIRECTORY)
    label = "Retrained without this scanner"
    app = run_page("domains", model=label)
    assert (read_legend(app), read_tables(app)[0][0][label][:5]) == ([label], "0.000")
    assert read_cards(app)["X"].startswith("F1 0.00")
    assert read_legend(run_page("calibration", regions=f"{label}: X")) == [label]
    counts = run_page("counts", regions=f"{label}: X")
    assert get_summary_sentence(counts).startswith(f"##### {label}: on X")
    assert not counts.get("plotly_chart")[0].proto.selection_mode
    assert run_page("counts").get("plotly_chart")[0].proto.selection_mode
    missing = run_page("domains", model="Retrained without this tumour")
    assert ("was not run" in missing.info[0].value, missing.get("plotly_chart")) == (True, [])


def test_another_models_version_1_evaluation_is_not_called_shipped(monkeypatch):
    directory = ROOT / "tests" / "fixtures" / "v1" / "evaluation"
    use_settings(monkeypatch, results=directory)
    fingerprint = read_json(directory / SUMMARY_NAME)["provenance"]["weights"]
    app = run_page("domains")
    assert get_summary_sentence(app).startswith(f"##### Model {fingerprint}")
    assert any("does not record whether training" in text for text in read_cards(app).values())


def test_a_card_shows_examples_from_the_images_at_hand(fold_results, tmp_path, monkeypatch):
    shutil.copy(SYNTHETIC_IMAGE, tmp_path / "a.jpg")
    regions = [("image", "mpp", "scanner", "split"), ("a.jpg", 0.25, "X", "test")]
    write_csv(tmp_path / "regions.csv", regions)
    write_csv(tmp_path / "cells.csv", [("image", "x", "y", "label"), ("a.jpg", 1, 1, "mitosis")])
    use_settings(monkeypatch, results=fold_results, regions=tmp_path)
    html = "".join(e.proto.body for e in run_page("domains", domain="Scanner: X").get("html"))
    expected = [0, 1, min(12, mitoguard.count(SYNTHETIC_IMAGE, mpp=0.25).count)]
    assert [html.count(f'alt="{n}"') for n in ("Hits", "Misses", "False positives")] == expected


def test_a_link_to_an_unknown_option_is_reported():
    assert "Nonesuch" in run_page("calibration", regions="Nonesuch").warning[0].value


def test_calibration_leads_with_the_error_on_reviewable_candidates():
    hits, others = (
        [p for o in read_frame_outcomes() for p in o[f"{k}_probabilities"] if p > 0.05]
        for k in ("hit", "other")
    )
    scores, truths = np.array(hits + others), np.arange(len(hits + others)) < len(hits)
    gaps = np.bincount(np.minimum(10 * scores, 9).astype(int), scores - truths)
    expected = f"is {round(np.abs(gaps).sum() / len(scores), 3):g} on the {len(scores)} candidates"
    assert expected in get_summary_sentence(run_page("calibration"))


def test_counts_leads_with_each_sources_relative_error_and_concordance():
    sentence = get_summary_sentence(run_page("counts"))
    for source in ("ATYPIA14", "MiDeSeC"):
        x, y = get_counts(read_frame_outcomes(source))
        ccc = 1 - np.mean((x - y) ** 2) / np.mean((x[:, None] - y) ** 2)
        assert f"{y.sum()} counted, {x.sum()} labelled), with a concordance (CCC) of " in sentence
        assert f"of {round(ccc, 3):g}" in sentence
    assert sentence.count("CCC") == 2
    points = [SimpleNamespace(counted=74, labelled=100)]
    assert describe_count_error(points).startswith("26% too low")


def test_features_names_the_encoder_with_the_best_lowest_probe():
    encoders = read_json(DEFAULT_RESULTS / "features.json.gz")["encoders"]
    auroc, name = max((min(p["auroc"] for p in e["probes"]), n) for n, e in encoders.items())
    sentence = get_summary_sentence(run_page("features"))
    assert (f'"{name}" features (AUROC {auroc:.2f}' in sentence, "unseen" in sentence) == (
        True,
        False,
    )


def test_robustness_gives_the_silhouette_of_the_map_that_it_draws():
    (study,) = read_json(ASSETS_DIRECTORY / "robustness" / "cr-ai4skin.robustness.json.gz")[
        "studies"
    ]
    worst = max(silhouette_score(encoder["xy"], study["centres"]) for encoder in study["encoders"])
    sentence = get_summary_sentence(app := run_page("robustness", study=study["title"]))
    specs = "".join(chart.proto.spec for chart in app.get("plotly_chart"))
    assert re.findall(r'X_|"[01]"', sentence + specs + str(read_tables(app))) == []
    assert (f"as high as {worst:.2f}" in sentence, "Higher is worse" in sentence) == (True, True)


def test_robustness_measures_an_uploaded_table():
    vectors = np.random.default_rng(0).normal(size=(40, 2))
    rows = [f"s{n};{'AB'[n % 2]};{x + 30 * (n % 2)};{y}" for n, (x, y) in enumerate(vectors)]
    app, content = run_page("robustness"), "\n".join(["Slide;Centre;f1;f2", *rows]).encode()
    app.file_uploader[0].set_value(("own.csv", content, "text/csv")).run()
    assert re.search(
        r"40 samples from 2 centres, FM-SI is 0\.[89]\d for .own\.csv", get_summary_sentence(app)
    )
    assert "Study" not in [selectbox.label for selectbox in app.selectbox]


def test_benchmarks_gives_our_speed_and_marks_what_others_published():
    speed, app = json.loads((ASSETS_DIRECTORY / "speed.json").read_bytes()), run_page("benchmarks")
    assert re.search(f"about {speed['region_s']:.1f} s .* an estimate", get_summary_sentence(app))
    assert "not reproduced here" in app.warning[0].value


@pytest.mark.parametrize("name", [name for name in PAGES if name != "robustness"])
@pytest.mark.parametrize("content", [None, b"half"])
def test_missing_or_damaged_outputs_name_the_command(name, content, tmp_path, monkeypatch):
    for output in ("summary.json.gz", "features.json.gz") if content else ():
        (tmp_path / output).write_bytes(content)
    use_settings(monkeypatch, results=tmp_path)
    # Or AppTest would run the page's script by itself, outside app.py.
    monkeypatch.setattr(PagesManager, "is_pages_directory_enabled", False)
    app = AppTest.from_file(ROOT / "app.py", default_timeout=90).run()
    assert "mitoguard evaluate" in app.switch_page(f"pages/{name}.py").run().error[0].value


def test_the_pages_load_no_model_and_no_training_library():
    script = f"""
import sys
from streamlit.testing.v1 import AppTest
sys.modules.update(dict.fromkeys(["torch", "umap", "sklearn", "openvino"]))
for name in {PAGES}:
    app = AppTest.from_file({str(ROOT / "app.py")!r}, default_timeout=90)
    assert app.switch_page(f"pages/{{name}}.py").run().get("plotly_chart"), name
    assert not app.exception, app.exception
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_counts_charts_the_stored_guided_review():
    curve = read_json(DEFAULT_RESULTS / "guided-review.json.gz")["curves"][0]
    chart = json.loads(run_page("counts").get("plotly_chart")[-2].proto.spec)
    assert chart["data"][0]["y"] == curve["estimate_errors"]
