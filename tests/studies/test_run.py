import json
import shutil
from hashlib import sha256
from pathlib import Path

import pandas as pd
import pytest
from PIL import Image
from typer.testing import CliRunner

import mitoguard
from mitoguard.cli import cli
from mitoguard.counting.model import read_manifest
from mitoguard.errors import MitoGuardError, ReviewError
from mitoguard.studies.fields import read_case_fields
from mitoguard.studies.labels import read_labels
from mitoguard.studies.record import StudyRecord
from mitoguard.ui.state.session import UserSession
from mitoguard.ui.state.settings import AppSettings
from mitoguard.ui.state.study_case import LoadedCase, StudyCase
from mitoguard.utils.progress import ignore_progress
from tests.helpers import make_stub_model, make_synthetic_region, run_page, write_csv
from tests.studies.conftest import MANIFEST

SCHEME = mitoguard.Scheme.own([4], 0.1)


def read_fields(case):
    return read_case_fields(Path("out"), StudyRecord.read(Path("out")).group_by_case()[case])


def test_cases_are_pooled_as_in_the_app(manifest_path):
    study = mitoguard.cohort(manifest_path, out="out", scheme=SCHEME)
    cases = study.cases.set_index("case")
    assert cases["count"].to_dict() == {"007": 3, "P2": 3, "P3": 4}
    assert study.images["counted_as"].tolist() == ["region", "region", "slide", "region"]
    images = [mitoguard.start_review(f"data/{d}/1.png", mpp=0.5, scheme=SCHEME) for d in "ab"]
    expected, row = mitoguard.reviewed_count(*images), cases.loc["007"]
    assert (row.interval_low, row.interval_high) == expected.interval
    assert row.interval_high < study.images["interval_high"][:2].sum()
    assert (row.area_mm2, row.category) == (expected.area_mm2, "0 to 3")
    assert row.review_reason == 'The category could be from "0 to 3" to "4 or more".'
    assert (row.needs_review, row.Age, row.site) == (True, 61, "left; right")
    assert "<td>007</td>" in study._repr_html_()
    written = pd.read_csv("out/cases.csv", dtype={"case": str})
    assert written.to_json() == study.cases.to_json()
    record = json.loads(Path("out/run.json").read_bytes())
    assert record["versions"]["mitoguard"] == mitoguard.__version__
    assert record["inputs"][0]["sha256"] == sha256(Path("data/a/1.png").read_bytes()).hexdigest()


def test_a_failed_image_flags_its_case_and_a_rerun_counts_only_that(manifest_path, monkeypatch):
    Path("data/b/1.png").rename("moved.png")
    run = CliRunner().invoke(cli, ["cohort", str(manifest_path), "--out=out"])
    row = pd.read_csv("out/cases.csv").iloc[0]
    assert (run.exit_code, row["count"], row.failed_count, row.needs_review) == (1, 1, 1, True)
    assert row.review_reason.startswith("1 of 2 images failed")
    assert row.error.startswith("b/1.png: The file cannot be opened")

    Path("moved.png").rename("data/b/1.png")
    loads = []
    monkeypatch.setattr(
        "mitoguard.studies.task.load_model", lambda *_: loads.append(1) or make_stub_model()
    )
    assert mitoguard.cohort(manifest_path, out="out").cases["count"].tolist() == [3, 3, 4]
    assert len(loads) == 1


def test_a_manifest_reads_the_same_however_it_is_saved(manifest_path):
    expected = mitoguard.cohort(manifest_path, out="out").cases
    rows = [";".join(str(v or "NA").replace("0.5", "0,5") for v in row) for row in MANIFEST[1:]]
    lines = ["My study", "", "IMAGE;Patient ID;MPP;Age;site", *rows, ";;;;", "Total;4;;;"]
    Path("data/saved.csv").write_text("\r\n".join(lines), "utf-8-sig")
    frame = pd.DataFrame(MANIFEST[1:], columns=MANIFEST[0])
    frame.to_excel("data/saved.xlsx", startrow=2)
    for manifest in (
        "data/saved.csv",
        "data/saved.xlsx",
        frame.assign(image="data/" + frame.image),
    ):
        pd.testing.assert_frame_equal(mitoguard.cohort(manifest, out="out").cases, expected)


def test_a_dataframe_keeps_its_types_and_its_rows_set_roi_scale_and_scheme(manifest_path):
    outline = {"type": "Polygon", "coordinates": [[[0, 0], [210, 0], [210, 500], [0, 500], [0, 0]]]}
    Path("left.geojson").write_text(json.dumps(outline))
    shutil.copy("data/b/2.png", "copy.png")
    frame = pd.DataFrame(
        {
            "image": ["data/b/2.png", "data/slide.tif", "data/b/2.png", "copy.png"],
            "case": [1, 2, 3, 3],
            "roi": ["left.geojson", "left.geojson", None, None],
            "mpp": [None, 0.4, None, None],
            "scheme": [None, None, None, "GIST"],
            "count": [9, 9, 9, 9],
            "relapsed": [True, False, True, True],
        }
    )
    cases = mitoguard.cohort(frame, out="out", default_mpp=0.5).cases
    assert (cases["count"].tolist(), cases["manifest_count"].tolist()) == ([2, 2, 4], [9, 9, 9])
    assert (cases["case"].tolist(), cases["relapsed"].tolist()) == ([1, 2, 3], [True, False, True])
    assert "contradicts the file" in cases["review_reason"][1]
    assert cases["scheme"][2] == "Gastrointestinal stromal tumour"
    assert "It is a copy of data/b/2.png" in cases["error"][2]


@pytest.mark.parametrize(
    ("rows", "expected_message"),
    [
        ([("image", "mpp"), ("a.png", 0.5)], "columns image, case"),
        ([("image", "case"), ("a.png", "")], "line 2: case is empty"),
        ([("image", "case"), ("a.png", "p"), ("./a.png", "P")], "line 3: .* listed twice"),
        ([("image", "case", "mpp"), ("a.png", "p", "40x")], "line 2: mpp is '40x'"),
        ([("image", "case", "MPP (µm)"), ("a.png", "p", 0.5)], "must be named mpp"),
        (
            [("image", "case", "scheme"), ("a", "p", "gist"), ("b", "p", "default")],
            "line 3: scheme",
        ),
    ],
)
def test_an_invalid_manifest_is_rejected_before_any_count(tmp_path, rows, expected_message):
    write_csv(tmp_path / "manifest.csv", rows)
    with pytest.raises(MitoGuardError, match=expected_message):
        mitoguard.cohort(tmp_path / "manifest.csv", out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_decisions_survive_any_rerun_and_another_window(manifest_path):
    mitoguard.cohort(manifest_path, out="out")
    (field,), (outdated_field,) = read_fields("P3"), read_fields("P3")
    field.review.reject(0)
    field.save_review()
    with pytest.raises(ReviewError, match="changed elsewhere"):
        outdated_field.save_review()
    saved_content = field.review_path.read_bytes()
    write_csv(manifest_path, [*MANIFEST[:4], ("b/2.png", "P3", 0.45, None, "left")])
    row = mitoguard.cohort(manifest_path, out="out", overwrite=True).cases.iloc[2]
    assert (row["count"], row.model_count, row.decision_count) == (3, 4, 1)
    assert field.review_path.read_bytes() == saved_content


def test_an_edited_table_or_another_study_is_not_replaced(manifest_path):
    mitoguard.cohort(manifest_path, out="out")
    with pytest.raises(MitoGuardError, match="other cases"):
        mitoguard.cohort(pd.DataFrame({"image": ["a.png"], "case": ["x"]}), out="out")
    Path("out/cases.csv").write_text("my notes")
    with pytest.raises(MitoGuardError, match="modified outside"):
        mitoguard.cohort(manifest_path, out="out")


def test_partial_reviews_calibrate_under_their_case_ids(manifest_path, monkeypatch):
    monkeypatch.setattr("mitoguard.evaluation.recalibration.MIN_DECISIONS", 5)
    mitoguard.cohort(manifest_path, out="out")
    for (field,) in map(read_fields, ("P2", "P3")):
        for index in range(field.review.result.count - 1):
            field.review.reject(index)
        field.save_review()
    run = CliRunner().invoke(cli, ["calibrate", "out", "--out=bundle"])
    assert "| Before | 2 | 5 | 0 |" in run.stdout
    manifest = read_manifest(Path("bundle"))
    assert manifest.recalibration_cases == ["P2", "P3"]
    assert manifest.was_fitted_on("renamed", Path("data/b/2.png"))
    assert manifest.calibration.platt_intercept < make_stub_model().calibration.platt_intercept - 3


def test_an_image_is_exhaustive_only_if_its_case_is_finished(manifest_path):
    mitoguard.cohort(manifest_path, out="out")
    fields = read_fields("007")
    for field, expected in zip(fields, ([False], [True, True]), strict=True):
        for index in range(field.review.result.count):
            field.review.accept(index)
        field.save_review()
        labels = read_labels(sorted(Path("out/reviews").iterdir()))
        assert [region.exhaustive for region in labels] == expected


def test_the_worklist_puts_flagged_cases_first_and_opens_one(manifest_path, monkeypatch):
    write_csv(manifest_path, [*MANIFEST, ("missing.png", "P3", 0.5, None, None)])
    directory = mitoguard.cohort(manifest_path, out="out").directory
    assert "--cohort" in run_page("worklist").info[0].value
    monkeypatch.setenv("MITOGUARD_APP_SETTINGS", AppSettings(cohort=directory).model_dump_json())
    page = run_page("worklist")
    assert page.dataframe[0].value["Case"].tolist() == ["P3", "007", "P2"]
    page.button[0].click().run()
    assert (list(page.exception), page.metric[0].value) == ([], "4")
    assert "missing" in page.error[0].value


def test_an_action_in_the_worklist_is_saved_and_the_table_follows(manifest_path):
    loaded = LoadedCase.load(
        mitoguard.cohort(manifest_path, out="out").directory, "P2", ignore_progress
    )
    (data,) = loaded.viewer_data.values()
    case = StudyCase(UserSession(), "shared", data, {data.id: data.image}, loaded=loaded)
    for command, expected_counts in (
        ({"kind": "reject", "cell": 0}, [3, 2, 4]),
        ({"kind": "undo"}, [3, 3, 4]),
    ):
        case.apply_command(command | {"imageId": data.id})
        assert pd.read_csv("out/cases.csv")["count"].tolist() == expected_counts


def test_finished_reviews_refit_the_interval_and_cannot_then_be_scored(manifest_path):
    rows = [(f"{index}.png", f"Lab-{index}", 0.5) for index in range(10)]
    for index, (name, *_) in enumerate(rows):
        points = [(40 + index, 40), (120, 40), (200, 40)]
        Image.fromarray(make_synthetic_region(256, 256, 0.5, points, [(90, 200)]).pixels).save(name)
    write_csv(Path("lab.csv"), [("image", "case", "mpp"), *rows])
    mitoguard.cohort("lab.csv", out="out")
    for index in range(10):
        (field,) = read_fields(f"Lab-{index}")
        for cell_index in range(3 if index else 1):  # The first review is partial.
            field.review.accept(cell_index)
        field.save_review()
    run = CliRunner().invoke(cli, ["calibrate", "out", "--out=bundle"])
    assert "| After, cross-validated | 1.000" in run.stdout
    manifest = read_manifest(Path("bundle"))
    assert (len(manifest.calibration.conformal_scores), len(manifest.recalibration_cases)) == (
        9,
        10,
    )
    write_csv(
        Path("regions.csv"), [("image", "mpp", "case", "split"), ("3.png", 0.5, "new", "test")]
    )
    write_csv(Path("cells.csv"), [("image", "x", "y", "label")])
    with pytest.raises(MitoGuardError, match="cannot test it: new"):
        mitoguard.score(".", weights="bundle")
