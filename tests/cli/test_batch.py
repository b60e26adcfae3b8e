import csv
import os
import signal
import subprocess
import sys
import time

import pytest
from distributed import Client
from PIL import Image

import mitoguard
from tests.helpers import SAMPLE_IMAGE, run_mitoguard


@pytest.fixture
def cohort_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cohort" / "more").mkdir(parents=True)
    for index, name in enumerate(["=a.png", "b.PNG", "more/b.PNG", "組織.tif"]):
        crop = Image.open(SAMPLE_IMAGE).crop((200 * index, 0, 200 * index + 600, 600))
        crop.save(tmp_path / "cohort" / name)
    (tmp_path / "cohort" / "broken.jpg").write_text("no image")
    return tmp_path / "cohort"


def read_summary(directory):
    with (directory / "summary.csv").open(encoding="utf-8-sig") as file:
        return {row["image"]: row for row in csv.DictReader(file)}


def test_the_summary_lists_failures_and_a_rerun_skips_cached_files(cohort_directory):
    arguments = ("count", "cohort", "--mpp", 0.5, "--export", "csv,review")
    output_directory = cohort_directory.with_name("cohort-counts")
    first_run = run_mitoguard(*arguments)
    rows = read_summary(output_directory)
    assert (first_run.returncode, len(rows)) == (1, 5)
    assert [name for name, row in rows.items() if row["error"]] == ["cohort/broken.jpg"]
    export_mtimes = {
        path: path.stat().st_mtime_ns for path in output_directory.rglob("*.cells.csv")
    }
    assert len(export_mtimes) == 4

    Image.open(SAMPLE_IMAGE).crop((0, 0, 300, 300)).save(cohort_directory / "broken.jpg")
    assert run_mitoguard(*arguments).returncode == 0
    assert all(path.stat().st_mtime_ns == mtime_ns for path, mtime_ns in export_mtimes.items())
    assert read_summary(output_directory)["cohort/b.PNG"] == rows["cohort/b.PNG"]

    run_mitoguard("count", "cohort", "--mpp", 0.4, "--export=review", "--overwrite")
    assert read_summary(output_directory)["cohort/b.PNG"]["mpp"] == "0.4"
    (output_directory / "summary.csv").write_text("my notes")
    assert "--overwrite" in run_mitoguard(*arguments).stderr
    assert (output_directory / "summary.csv").read_text() == "my notes"

    reviews = [output_directory / name for name in ("b.PNG.review.json", "more/b.PNG.review.json")]
    run = run_mitoguard("export", *reviews, "--case", "--format=midog", "--overwrite")
    assert run.returncode == 0
    exports = [cohort_directory.parent / f"{name}.midog.json" for name in ("b.PNG", "more/b.PNG")]
    assert all(path.exists() for path in exports)
    report = cohort_directory.with_name("case.report.html").read_text("utf-8")
    assert ("b.PNG" in report, "more/b.PNG" in report) == (True, False)


@pytest.mark.parametrize("arguments", [("count", "--export=csv"), ("tissue", "--geojson")])
def test_inputs_with_one_name_get_mirrored_exports(cohort_directory, arguments):
    images = ("cohort/b.PNG", "cohort/more/b.PNG")
    run = run_mitoguard(*arguments, *images, "--mpp=0.5", "--out=output", "--overwrite")
    output_directory = cohort_directory.with_name("output")
    assert run.returncode == 0
    assert {path.parent.name for path in output_directory.rglob("b.PNG.*")} == {"output", "more"}


def test_exports_are_rewritten_after_a_run_with_other_settings(cohort_directory):
    arguments = ("count", "cohort/b.PNG", "--export=review", "--out=output", "--overwrite")
    for mpp in (0.25, 0.3, 0.25):
        run_mitoguard(*arguments, "--mpp", mpp)
        assert mitoguard.open_review("output/b.PNG.review.json").review.result.mpp == mpp


def test_a_cluster_matches_a_local_run_when_a_worker_is_killed(cohort_directory, cluster):
    arguments = ["count", "cohort", "--mpp=0.5", "--json"]
    local_run = run_mitoguard(*arguments, "--out=local")
    command = [sys.executable, "-m", "mitoguard", *arguments, "--out=cluster"]
    command += ["--scheduler", cluster.scheduler_address]
    with Client(cluster) as client:
        process_ids = client.run(os.getpid)
        run = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        while not (busy_workers := [name for name, jobs in client.processing().items() if jobs]):
            assert run.poll() is None
            time.sleep(0.02)
        os.kill(process_ids[busy_workers[0]], signal.SIGKILL)
        assert run.communicate()[0] == local_run.stdout
    assert len(local_run.stdout.splitlines()) == 4
    local_summary = read_summary(cohort_directory.with_name("local"))
    assert read_summary(cohort_directory.with_name("cluster")) == local_summary
