import os
import subprocess
import sys
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import mitoguard
from mitoguard.encoder_robustness.bags import BagDirectory
from mitoguard.errors import MissingExtraError
from tests.helpers import ROOT, SYNTHETIC_IMAGE, run_mitoguard

SMOKE_TEST_SCRIPT = """
import sys, mitoguard
from mitoguard.utils.paths import APP_SCRIPT, DEMO_DIRECTORY
from streamlit.testing.v1 import AppTest
for path in sorted(APP_SCRIPT.parent.glob("pages/*.py")):
    app = AppTest.from_file(str(APP_SCRIPT), default_timeout=90)
    app.switch_page(f"pages/{path.name}").run()
    assert not app.exception and not app.error, (path, app.exception, app.error)
result = mitoguard.count(DEMO_DIRECTORY / "synthetic_practice.jpg", mpp=0.25)
print(APP_SCRIPT, result.count, "torch" in sys.modules)
"""


def test_a_wheel_counts_and_renders_every_page_without_writing_to_the_package(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site_packages = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site_packages)
    files = set(site_packages.rglob("*"))
    environment = os.environ | {"PYTHONPATH": str(site_packages)}
    command = [sys.executable, "-B", "-c", SMOKE_TEST_SCRIPT]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    script = site_packages / "mitoguard" / "shipped" / "app.py"
    assert run.stdout == f"{script} {mitoguard.count(SYNTHETIC_IMAGE, mpp=0.25).count} False\n"
    assert (script.parent / ".streamlit" / "config.toml").exists()
    assert set(site_packages.rglob("*")) == files


def test_only_the_container_disables_xsrf_protection():
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    assert config["server"]["address"] == "localhost"
    assert not {"enableXsrfProtection", "enableCORS"} & set(config["server"])
    assert config["browser"]["gatherUsageStats"] is False
    assert "ENV STREAMLIT_SERVER_ENABLE_XSRF_PROTECTION=false" in (ROOT / "Dockerfile").read_text()
    assert "\nsdk: docker\napp_port: 7860\n" in (ROOT / "README.md").read_text().split("---")[1]


def test_the_constraints_pin_every_dependency_to_a_public_release():
    lines = (ROOT / "constraints.txt").read_text().splitlines()[1:]
    pins = {
        canonicalize_name(name): version for name, version in (line.split("==") for line in lines)
    }
    assert not set("+@/") & set("".join(lines))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for requirement in map(Requirement, group):
            if requirement.name != "mitoguard":
                assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_a_checkout_with_autocrlf_has_intact_weights(tmp_path):
    names = ["weights/detector-restained.xml", "weights/nuclei/network.xml"]
    command = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path}/", *names]
    subprocess.run(command, cwd=ROOT, check=True)
    for name in names:
        assert (tmp_path / name).read_bytes() == (ROOT / name).read_bytes()


def test_redirected_output_is_utf8_under_a_windows_code_page(tmp_path):
    (tmp_path / "κ.jpg").write_bytes(SYNTHETIC_IMAGE.read_bytes())
    options = {"env": os.environ | {"PYTHONIOENCODING": "cp1252"}, "encoding": "utf-8"}
    run = run_mitoguard("count", tmp_path / "κ.jpg", "--mpp=0.25", **options)
    assert run.returncode == 0, run.stderr
    assert "κ.jpg" in run.stdout


def test_hdf5_features_without_h5py_name_the_extra(tmp_path, monkeypatch):
    (tmp_path / "slide.h5").touch()
    monkeypatch.setitem(sys.modules, "h5py", None)
    with pytest.raises(MissingExtraError, match=r"h5py.*\[hdf5\]"):
        BagDirectory(tmp_path, ["slide"])[0]
