"""`count` over several runs into one output directory, with a stub model."""

import csv
import os
from pathlib import Path

import pytest
import tifffile
from typer.testing import CliRunner

import mitoguard
from mitoguard.batch.inputs import list_input_files
from mitoguard.cli import cli
from mitoguard.errors import OutputError
from tests.helpers import make_stub_model, make_synthetic_region


@pytest.fixture(autouse=True)
def _use_stub_model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mitoguard.cli.count.load_model", lambda *_: make_stub_model())


def write_image(name, mitosis_count=2, mpp=0.5):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    points = [(40 + 60 * index, 100) for index in range(mitosis_count)]
    scale = {"resolution": (1e4 / mpp,) * 2, "resolutionunit": "CENTIMETER"} if mpp else {}
    tifffile.imwrite(name, make_synthetic_region(256, 256, 0.5, points).pixels, **scale)


def run_count(*arguments):
    return CliRunner().invoke(cli, ["count", *arguments])


def read_column(directory, column):
    with Path(directory, "summary.csv").open(encoding="utf-8-sig") as file:
        return {row["image"]: row[column] for row in csv.DictReader(file)}


def test_a_machine_result_never_replaces_decisions():
    write_image("in/a.tif")
    arguments = ("in", "--export=review,csv", "--out=out")
    run_count(*arguments)
    review_path = Path("out/a.tif.review.json")
    image, unreviewed = mitoguard.open_review(review_path), mitoguard.open_review(review_path)
    image.review.reject(0)
    mitoguard.export(image, "review", folder="out", overwrite=True)
    saved_content = review_path.read_bytes()

    assert run_count(*arguments, "--overwrite").exit_code == 0
    assert "rejected" in Path("out/a.tif.cells.csv").read_text("utf-8")
    for options in (["--mpp=0.4"], ["--mpp=0.4", "--overwrite"]):
        run = run_count(*arguments, *options)
        assert (run.exit_code, "decisions" in run.stderr) == (1, True)
        assert "--overwrite" not in run.stderr
    assert run_count("in", "--out=out", "--mpp=0.4").exit_code == 0
    assert review_path.read_bytes() == saved_content

    for name in ("review", "csv", "geojson", "report"):
        mitoguard.export(image, name, folder="other")
        with pytest.raises(OutputError, match="decisions"):
            mitoguard.export(unreviewed, name, folder="other", overwrite=True)
    mitoguard.save_case([image])
    with pytest.raises(OutputError, match="decisions"):
        mitoguard.save_case([unreviewed], overwrite=True)


def test_directories_with_one_name_keep_their_own_rows_and_exports():
    write_image("a/HE/x.tif", 1)
    write_image("b/HE/x.tif", 3)
    for name in ("a/HE", "b/HE", "a/HE"):
        run_count(name)
        run_count(name, "--out=shared")
    assert read_column("HE-counts", "count") == {"a/HE/x.tif": "1"}
    assert read_column("b-HE-counts", "count") == {"b/HE/x.tif": "3"}
    assert read_column("shared", "count") == {"a/HE/x.tif": "1", "b/HE/x.tif": "3"}
    assert run_count("a/HE", "b/HE", "--export=csv", "--out=both").exit_code == 0
    assert all(Path("both", name, "HE/x.tif.cells.csv").exists() for name in "ab")


def test_no_export_of_other_settings_stays_beside_the_summary():
    write_image("in/a.tif", mpp=None)
    run_count("in", "--out=out", "--mpp=0.5", "--export=review")
    run_count("in", "--out=out", "--mpp=0.5", "--export=csv")
    assert {path.suffix for path in Path("out").glob("a.*")} == {".json", ".csv"}
    run_count("in", "--out=out", "--mpp=0.4")
    assert {path.suffix for path in Path("out").glob("a.*")} == {".stale"}


def test_a_replaced_file_of_equal_size_and_mtime_is_counted_again():
    write_image("in/a.tif", 1)
    run_count("in")
    status = Path("in/a.tif").stat()
    write_image("in/a.tif", 3)
    os.utime("in/a.tif", ns=(status.st_atime_ns, status.st_mtime_ns))
    assert Path("in/a.tif").stat().st_size == status.st_size
    run_count("in")
    assert read_column("in-counts", "count") == {"in/a.tif": "3"}


def test_default_mpp_fills_gaps_and_a_contradicting_mpp_is_flagged():
    write_image("in/a.tif", mpp=0.5)
    write_image("in/b.tif", mpp=None)
    assert "--default-mpp" in run_count("in").stderr
    run_count("in", "--default-mpp=0.4")
    assert list(read_column("in-counts", "mpp").values()) == ["0.5", "0.4"]
    assert list(read_column("in-counts", "mpp_source").values()) == ["file", "given"]
    assert list(read_column("in-counts", "needs_review").values()) == ["False", "False"]
    run_count("in", "--mpp=0.4")
    assert list(read_column("in-counts", "needs_review").values()) == ["True", "False"]
    assert "The file records 0.5" in read_column("in-counts", "review_reason")["in/a.tif"]
    run_count("in", "--mpp=0.49")
    assert list(read_column("in-counts", "needs_review").values()) == ["False", "False"]


def test_symlinks_are_followed_and_unreadable_entries_get_an_error(monkeypatch):
    write_image("elsewhere/a.tif")
    Path("in/locked").mkdir(parents=True)
    for name, target in {"linked": "../elsewhere", "broken": "missing", "loop": "."}.items():
        Path("in", name).symlink_to(target)
    iterdir = Path.iterdir

    def list_unless_locked(path):  # Permission bits do not stop root.
        if path.name == "locked":
            raise PermissionError(13, "Permission denied")
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", list_unless_locked)
    assert {file.name: file.error for file in list_input_files(["in"], ["tif"])} == {
        "in/broken": "The link's target cannot be opened: No such file or directory.",
        "in/linked/a.tif": "",
        "in/locked": "The directory cannot be read: Permission denied.",
    }
