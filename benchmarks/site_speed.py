"""The static site's time to its first chart, and the app's time from an upload to its overlay."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from driver import (
    OFFLINE_MIRRORS,
    launch_chromium,
    serve_app,
    serve_directory,
    upload_file,
    wait_for_canvas,
)
from playwright.sync_api import Browser

from mitoguard.evaluation.speed import Measurement
from mitoguard.ui.site.build import build_site
from mitoguard.utils.paths import DEFAULT_RESULTS, DEFAULT_WEIGHTS

_PAGES = ("index", "domains", "calibration", "counts", "features", "robustness", "benchmarks")
# Timed in the page, from the navigation's start, since later charts would delay a reply to Python.
_RECORD_FIRST_CHART = """requestAnimationFrame(function check() {
  if (!document.querySelector(".js-plotly-plot .trace")) requestAnimationFrame(check);
  else setTimeout(() => (window.firstChartMs = performance.now()));  // After this frame's paint.
})"""


def measure_site(image: Path, model_s: float, repeats: int = 3) -> Iterator[Measurement]:
    """`image` is 2 mm² with its scale, and `model_s` is the model's time on it."""
    with TemporaryDirectory() as name, launch_chromium() as browser:
        directory = Path(name)
        with patch.dict("os.environ", OFFLINE_MIRRORS):
            build_site(directory / "site", [], DEFAULT_WEIGHTS, DEFAULT_RESULTS)
        with serve_directory(directory / "site") as url:
            slowest_s = max(
                median(_time_first_chart(browser, f"{url}/{page}.html") for _ in range(repeats))
                for page in _PAGES
            )
        yield Measurement.from_value(
            "Static site, first chart of the slowest page, with nothing loaded", slowest_s, "s", 1
        )
        with serve_app(directory) as (url, _):
            _time_upload(browser, url, image)  # Loads the model.
            upload_s = median(_time_upload(browser, url, image) for _ in range(repeats))
        yield Measurement.from_value(
            "Upload finished to overlay, less model time", upload_s - model_s, "s", 1.5
        )


def _time_first_chart(browser: Browser, url: str) -> float:
    with closing(browser.new_page()) as page:  # A new context has an empty cache.
        page.add_init_script(_RECORD_FIRST_CHART)
        page.goto(url)
        return float(page.wait_for_function("window.firstChartMs").json_value()) / 1000


def _time_upload(browser: Browser, url: str, image: Path) -> float:
    with closing(browser.new_page()) as page:
        page.goto(f"{url}/upload")
        with page.expect_response("**/upload_file/**"):
            upload_file(page, image)
        start = time.perf_counter()
        wait_for_canvas(page)
        return time.perf_counter() - start
