import json
import re
import shutil
from contextlib import closing
from dataclasses import replace

import pytest
from driver import serve_directory
from playwright.sync_api import expect
from typer.testing import CliRunner

from mitoguard.cli import cli
from mitoguard.datasets.demo_regions import list_demo_regions
from mitoguard.errors import EvaluationError, OutputError
from mitoguard.ui.site import regions
from mitoguard.ui.site.build import build_site
from mitoguard.utils.paths import DEFAULT_RESULTS, DEFAULT_WEIGHTS
from tests.helpers import ROOT, SAMPLE_IMAGE, make_midog_files, serve_files, write_csv

DEMO, MISSING_DEMO = (
    replace(demo, size_px=(1024, 768), window_px=(0, 0, 512, 512))
    for demo in list_demo_regions()[:2]
)
MARKUP = "<b>x</b></script>"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The directory and the command's output. It replaces a site of another collection."""
    directory = tmp_path_factory.mktemp("site")
    (output := directory / "out" / "regions" / "99").mkdir(parents=True)
    for path in (output / "stale.jpg", directory / "out" / "mitoguard-site.js"):
        path.touch()
    for name in ("test.jpg", "train.jpg"):
        shutil.copy(SAMPLE_IMAGE, directory / name)
    rows = [(f"{split}.jpg", 0.25, split, MARKUP) for split in ("test", "train")]
    write_csv(directory / "regions.csv", [("image", "mpp", "split", "note"), *rows])
    write_csv(directory / "cells.csv", [("image", "x", "y", "label")])
    with pytest.MonkeyPatch.context() as patch, serve_files(make_midog_files(DEMO)) as mirror:
        patch.setenv("MITOGUARD_CACHE", str(directory / "cache"))
        patch.setenv("MITOGUARD_MIDOG_URL", mirror.url)
        patch.setenv("MITOGUARD_MIDOG_REPOSITORY_URL", "unset://")
        patch.setattr(regions, "list_demo_regions", lambda: [DEMO, MISSING_DEMO])
        options = [f"--out={directory / 'out'}", f"--regions={directory}", "--held-out"]
        run = CliRunner().invoke(cli, ["site", *options, "--overwrite"], catch_exceptions=False)
    return directory / "out", run.output


def test_the_site_has_only_the_named_regions_and_says_which_are_left_out(site):
    directory, output = site
    assert f"4 regions. Left out, since they could not be fetched: {MISSING_DEMO.name}." in output
    assert sorted(path.name for path in directory.glob("regions/*")) == list("0123")
    explore = (directory / "explore.html").read_text("utf-8")
    assert f"was built: {MISSING_DEMO.name}" in explore
    assert ("test.jpg" in explore, "train.jpg" in explore) == (True, False)
    assert "sdk: static" in (directory / "README.md").read_text("utf-8")
    files = (path for path in directory.rglob("*") if path.is_file())
    assert not any(str(directory.parent).encode() in path.read_bytes() for path in files)


def test_a_site_replaces_no_other_directory_and_mixes_no_models(site, tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(OutputError, match="neither an empty directory nor a site"):
        build_site(tmp_path, [], DEFAULT_WEIGHTS, DEFAULT_RESULTS, overwrite=True)
    with pytest.raises(OutputError, match="--overwrite"):
        build_site(site[0], [], DEFAULT_WEIGHTS, DEFAULT_RESULTS)
    with pytest.raises(EvaluationError, match="A site shows one model"):
        build_site(tmp_path / "new", [], DEFAULT_WEIGHTS, ROOT / "tests/fixtures/v1/evaluation")


def test_the_vendored_plotly_bundle_has_every_trace_type_that_the_pages_use(site, browser):
    html = "".join(path.read_text("utf-8") for path in site[0].glob("*.html"))
    figures = re.findall(
        r'class="chart"[^>]*></div>\s*<script type="application/json">(.*?)</', html
    )
    used_types = {trace["type"] for figure in figures for trace in json.loads(figure)["data"]}
    with closing(browser.new_page()) as page:
        page.goto((site[0] / "benchmarks.html").as_uri())
        bundled_types = set(page.evaluate("Object.keys(Plotly.PlotSchema.get().traces)"))
    assert {"scatter"} < used_types <= bundled_types


def test_the_site_works_in_a_cross_origin_frame_and_requests_no_other_host(site, browser, tmp_path):
    with (
        serve_directory(site[0]) as url,
        serve_directory(tmp_path) as parent_url,
        closing(browser.new_page()) as page,
    ):
        errors, urls = [], []
        page.on("pageerror", errors.append)
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("request", lambda request: urls.append(request.url))
        sandbox = "allow-scripts allow-same-origin allow-downloads"
        (tmp_path / "index.html").write_text(
            f'<link rel=icon href="data:,"><iframe src="{url}/" sandbox="{sandbox}" '
            'width="1200" height="680"></iframe>'
        )
        page.goto(parent_url.replace("127.0.0.1", "localhost"))
        frame = page.frames[1]
        canvas = frame.locator(".stage > canvas")
        expect(canvas).to_have_attribute("data-ready", "true")
        expect(frame.get_by_text("needs the full app")).to_be_visible()

        frame.get_by_role("link", name="Explore real regions").click()
        expect(frame.get_by_role("checkbox", name="Reference mitoses 11")).to_be_checked()
        frame.get_by_role("checkbox", name="False negatives").check()
        frame.wait_for_url("**falseNegatives**")
        frame.get_by_role("combobox").select_option("test.jpg")
        expect(frame.locator("#region-caption")).to_contain_text(MARKUP)
        frame.evaluate("history.back()")
        expect(frame.get_by_role("checkbox", name="False negatives")).to_be_checked()
        expect(frame.get_by_role("combobox")).to_have_value(DEMO.name)
        frame.goto(f"{url}/explore.html?region=nonesuch")
        expect(frame.get_by_text('"nonesuch", which is not here')).to_be_visible()
        expect(canvas).to_be_hidden()

        frame.get_by_role("link", name="Per-domain F1").click()
        frame.locator(f'button[value="Scanner: {DEMO.scanner}"]').click()
        expect(frame.locator("img[alt=Hits], img[alt=Misses]")).to_have_count(11)
        expect(frame.locator(".js-plotly-plot").first).to_contain_text("Shipped model")
        frame.evaluate("history.back()")
        expect(frame.get_by_role("heading", name="Shipped model, by scanner")).to_be_visible()
    assert errors == []
    assert [other for other in urls[1:] if not other.startswith(url)] == []
