"""The times of the app and the static site, as seen in the browser."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from driver import (
    launch_chromium,
    serve_app,
    upload_file,
    wait_for_actions,
    wait_for_canvas,
    wait_for_cell,
    wait_until,
)
from playwright.sync_api import Page
from site_speed import measure_site
from timing import time_function

from mitoguard.evaluation.speed import Measurement
from mitoguard.utils.csv_table import encode_csv

RESULTS_PAGES = ("domains", "calibration", "counts", "features", "robustness", "benchmarks")
_ACTION_COUNT = 15
_CHART_SELECTOR = ".js-plotly-plot .main-svg"


def measure_app(image: Path, mpp: float, model_s: float) -> Iterator[Measurement]:
    """`image` is 2 mm², in a directory that becomes a collection."""
    directory = image.parent
    (directory / "regions.csv").write_bytes(encode_csv([("image", "mpp"), (image.name, mpp)]))
    (directory / "cells.csv").write_bytes(encode_csv([("image", "x", "y", "label")]))
    with launch_chromium() as browser:
        page, start = browser.new_page(), time.perf_counter()
        with serve_app(directory, "--regions=.") as (url, _):
            page.goto(url)
            _wait_for_selector(page, "h1")
            yield Measurement.from_value(
                "App, from launch to first page", time.perf_counter() - start, "s", 4
            )
            wait_for_canvas(page)
            _wait_for_selector(page, _CHART_SELECTOR)

            def open_explore() -> None:
                _navigate_to(page, "explore")
                _wait_for_selector(page, "[data-testid=stSelectbox]")
                wait_for_canvas(page)

            open_explore()
            yield Measurement.from_value(
                "Cached 2 mm² region on screen", _time_navigation(page, open_explore), "s", 1
            )

            _navigate_to(page, "upload")
            _wait_for_selector(page, "[data-testid=stFileUploader]")
            upload_file(page, image)
            wait_for_canvas(page)

            counts = iter(range(1, _ACTION_COUNT + 1))

            def accept_cell() -> None:
                page.keyboard.press("a")
                wait_for_actions(page, next(counts))
                wait_for_cell(page)

            wait_for_cell(page)
            yield Measurement.from_value(
                "Review action on 2 mm²",
                1000 * time_function(accept_cell, _ACTION_COUNT),
                "ms",
                200,
            )

            def open_results(name: str) -> None:
                _navigate_to(page, name)
                _wait_for_selector(page, _CHART_SELECTOR)

            slowest_s = max(_time_navigation(page, partial(open_results, n)) for n in RESULTS_PAGES)
            yield Measurement.from_value(
                "The slowest results page, within a visit", slowest_s, "s", 1
            )

            page = browser.new_page()

            def follow_shared_link() -> None:
                page.goto(f"{url}/{RESULTS_PAGES[0]}")
                _wait_for_selector(page, _CHART_SELECTOR)

            linked_s = time_function(follow_shared_link, repeats=1)
            yield Measurement.from_value(
                "A link to one, in a browser with nothing loaded", linked_s, "s", 1
            )
    yield from measure_site(image, model_s)


def _time_navigation(page: Page, navigate: Callable[[], None]) -> float:
    """Start from an empty page, so that no stale element satisfies the wait."""
    _navigate_to(page, "slides")
    _wait_for_selector(page, "[data-testid=stAlert]")
    page.wait_for_function("!document.querySelector('[data-stale=true], .js-plotly-plot')")
    return time_function(navigate, repeats=1)


def _navigate_to(page: Page, name: str) -> None:
    """Navigate client-side, without reloading the app."""
    page.evaluate(f"history.pushState(null, '', '/{name}'); dispatchEvent(new Event('popstate'))")


def _wait_for_selector(page: Page, selector: str) -> None:
    wait_until(page.locator("body"), f"body => body.querySelector({selector!r})")
