import json
import os
import re
import shutil
import subprocess
import sys

import pytest

import mitoguard
from mitoguard.datasets.demo_regions import list_demo_regions
from mitoguard.errors import BundleError
from mitoguard.imaging.base_reader import UNSUPPORTED_FORMAT
from mitoguard.utils.paths import DEFAULT_WEIGHTS
from tests.helpers import (
    SAMPLE_IMAGE,
    SYNTHETIC_IMAGE,
    make_midog_files,
    run_mitoguard,
    serve_files,
)

# Simulates a base install: the extras cannot be imported. Any network access exits the process.
BASE_INSTALL_OFFLINE = """
import os, sys
sys.modules.update(dict.fromkeys(["torch", "nncf", "timm", "ultralytics", "joblib"]))
def exit_on_network_access(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto", "urllib.Request"):
        os._exit(99)
sys.addaudithook(exit_on_network_access)
from mitoguard.cli import main
main()
"""


def run_without_extras(home, *arguments):
    # OpenVINO disables its telemetry when CI is set, which would hide a leak.
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
    command = [sys.executable, "-c", BASE_INSTALL_OFFLINE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=environment, check=False)


def test_json_has_a_line_for_each_valid_image_despite_an_invalid_one(tmp_path):
    invalid_path = tmp_path / "broken.png"
    invalid_path.write_text("not an image")
    run = run_mitoguard(
        "count", SYNTHETIC_IMAGE, invalid_path, SAMPLE_IMAGE, "--mpp", 0.25, "--json"
    )
    assert run.returncode == 1
    # On a busy machine, stderr also has progress lines.
    errors = re.sub(r"(?m)^.* \(\d of 3\): \d+%.*\n", "", run.stderr)
    assert errors == f"error: {invalid_path}: {UNSUPPORTED_FORMAT}\n"
    first, second = map(json.loads, run.stdout.splitlines())
    assert (first["image"], second["image"]) == (str(SYNTHETIC_IMAGE), str(SAMPLE_IMAGE))
    assert first["mpp"] == 0.25
    assert first["area_mm2"] == pytest.approx(0.1475, rel=0.1)
    assert (first["category"], first["needs_review"]) == (None, bool(first["unfamiliar"]))
    assert [type(bound) for bound in first["interval"]] == [int, int]
    assert first["count"] == sum(cell["counted"] for cell in first["cells"]) > 0
    assert set(first["cells"][0]) == {"x", "y", "probability", "counted"}
    assert first == mitoguard.count(SYNTHETIC_IMAGE, mpp=0.25).model_dump(mode="json")


def test_help_imports_no_slow_library():
    command = [sys.executable, "-X", "importtime", "-m", "mitoguard", "count", "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    modules = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert modules & {"typer", "numpy", "cv2", "rich", "PIL", "openvino"} == {"typer"}


def test_the_missing_scale_error_names_the_mpp_option():
    run = run_mitoguard("count", SAMPLE_IMAGE)
    assert (run.returncode, run.stdout) == (1, "")
    assert "--mpp" in run.stderr


def test_counting_needs_no_torch_and_sends_no_telemetry(tmp_path):
    run = run_without_extras(tmp_path, "count", SYNTHETIC_IMAGE, "--mpp", 0.25)
    assert (run.returncode, run.stderr) == (0, "")
    assert "90% interval" in run.stdout
    assert "No category" in run.stdout
    assert not (tmp_path / "intel").exists()


def test_training_on_a_base_install_names_the_extra(tmp_path):
    run = run_without_extras(tmp_path, "train", tmp_path, "--out", tmp_path / "out")
    assert run.returncode == 1
    assert ".[train]" in run.stderr


def test_data_demo_downloads_regions_and_reports_each_failure(monkeypatch):
    demo = list_demo_regions()[2]
    with serve_files(make_midog_files(demo)) as server:
        monkeypatch.setenv("MITOGUARD_MIDOG_URL", server.url)
        run = run_mitoguard("data", "demo")
    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 7
    assert "20 labelled" in run.stdout
    assert demo.is_cached
    assert len(list(demo.path.parent.glob(f"{demo.number}-*.json"))) == 1


@pytest.mark.parametrize(
    ("name", "content", "expected_message"),
    [
        ("member-1.bin", b"half", "checksum"),
        ("manifest.json", b"{", "damaged"),
        ("manifest.json", b'{"format_version": 3}', "newer release"),
    ],
)
def test_an_invalid_bundle_is_rejected(tmp_path, name, content, expected_message):
    bundle = shutil.copytree(DEFAULT_WEIGHTS, tmp_path / "bundle")
    (bundle / name).write_bytes(content)
    with pytest.raises(BundleError, match=expected_message):
        mitoguard.count(SYNTHETIC_IMAGE, mpp=0.25, weights=bundle)
