import json

import pandas as pd
import pytest
from PIL import Image
from typer.testing import CliRunner

import mitoguard
from mitoguard.cli import cli
from mitoguard.datasets.collection import read_collection
from mitoguard.errors import MitoGuardError
from mitoguard.evaluation.predictions import read_predictions
from mitoguard.ui.state.settings import AppSettings
from tests.helpers import make_stub_model, make_synthetic_region, read_tables, run_page, write_csv

MITOSES = [(60, 60), (190, 190)]
NAMES = [f"{case}{number}.png" for case in "abcd" for number in (1, 2)]
# Correct on cases a to c. On case d it misses both figures, and counts one other point.
PREDICTIONS = pd.DataFrame(
    [(name, *xy, 0.2 if name[0] == "d" else 0.9) for name in NAMES for xy in MITOSES]
    + [(name, 120, 20, 0.8) for name in NAMES[6:]],
    columns=["image", "x", "y", "score"],
)


@pytest.fixture
def collection(tmp_path, monkeypatch):
    for module in ("mitoguard.api", "mitoguard.cli.score"):
        monkeypatch.setattr(f"{module}.load_model", lambda *_: make_stub_model())
    for name in NAMES:
        Image.fromarray(make_synthetic_region(256, 256, 0.5, MITOSES).pixels).save(tmp_path / name)
    regions = [(name, 0.5, name[0], "test", "one" if name < "c" else "two") for name in NAMES]
    write_csv(tmp_path / "regions.csv", [("image", "mpp", "case", "split", "Lab"), *regions])
    cells = [(name, *xy, "mitosis") for name in NAMES for xy in MITOSES]
    write_csv(tmp_path / "cells.csv", [("image", "x", "y", "label"), *cells])
    return tmp_path


def test_a_detector_is_compared_by_group_with_a_case_bootstrap(collection):
    table = mitoguard.score(collection, predictions={"mine": PREDICTIONS}, by="lab")
    rows = table.set_index(["system", "group"])
    assert rows.loc["MitoGuard", "f1"].tolist() == [1, 1, 1]
    pooled = rows.loc["mine", "All"]
    assert [pooled.precision, pooled.recall, pooled.f1] == pytest.approx([12 / 14, 12 / 16, 0.8])
    assert pooled.difference == pytest.approx(-0.2)
    # Two cases give three resamples: case d twice, c and d, and c twice.
    two = rows.loc["mine", "two"]
    assert [two.f1_low, two.f1, two.f1_high] == pytest.approx([0, 8 / 14, 1])
    with pytest.raises(MitoGuardError, match=r"by is 'site'.*lab"):
        mitoguard.score(collection, by="site")


def test_every_format_gives_the_same_predictions(collection):
    regions = read_collection(collection)
    expected = read_predictions(PREDICTIONS, regions)
    rows = [
        f"C:\\data\\{n.upper()};{x};{y};{str(s).replace('.', ',')}"
        for n, x, y, s in PREDICTIONS.values
    ]
    (collection / "mine.csv").write_text("\n".join(["My run", "", "Image;X;Y;Confidence", *rows]))
    PREDICTIONS.to_excel(collection / "mine.xlsx")
    (collection / "midog").mkdir()
    annotations = []
    for name, group in PREDICTIONS.groupby("image"):
        points = [
            {"point": [x / 2000, y / 2000, 0], "probability": s} for _, x, y, s in group.values
        ]
        (collection / "midog" / f"{name[:2]}.json").write_text(json.dumps({"points": points}))
        annotations += [
            {"image_id": name, "bbox": [x - 25, y - 25, x + 25, y + 25], "score": s}
            for _, x, y, s in group.values
        ]
    images = [{"id": name, "file_name": name} for name in NAMES]
    (collection / "mine.json").write_text(
        json.dumps({"images": images, "annotations": annotations})
    )
    for name in ("mine.csv", "mine.xlsx", "midog", "mine.json"):
        assert read_predictions(collection / name, regions) == expected


@pytest.mark.parametrize(
    ("change", "expected_message"),
    [
        ({"image": "z.png"}, "z.png is not an image"),
        ({"score": 90}, "score is 90"),
        ({"x": 5000}, "prediction at x=5000"),
    ],
)
def test_invalid_predictions_are_rejected(collection, change, expected_message):
    with pytest.raises(MitoGuardError, match=expected_message):
        mitoguard.score(collection, predictions=PREDICTIONS.assign(**change))


def test_the_results_pages_show_the_detector_without_an_interval(collection, monkeypatch):
    PREDICTIONS.to_csv(collection / "mine.csv", index=False)
    options = [f"--predictions={collection / 'mine.csv'}", f"--out={collection / 'results'}"]
    run = CliRunner().invoke(cli, ["score", str(collection), *options])
    assert "| All | frames | mine | 4 | 8 | 16 | 14 | 0.800" in run.stdout
    settings = AppSettings(results=collection / "results")
    monkeypatch.setenv("MITOGUARD_APP_SETTINGS", settings.model_dump_json())
    pages = [run_page(name, system="mine") for name in ("domains", "calibration", "counts")]
    assert [list(page.exception) for page in pages] == [[], [], []]
    assert read_tables(pages[0])[0][0]["paired gain, mine over MitoGuard"].startswith("-0.200")
    assert {row["system"]: row["coverage"] for row in read_tables(pages[1])[0]}["mine"] == "n/a"
