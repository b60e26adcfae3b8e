"""Serves the app on localhost and drives it in Chromium, for benchmarks and tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, Error, Locator, Page, expect, sync_playwright

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
OFFLINE_MIRRORS = {"MITOGUARD_MIDOG_URL": "unset://", "MITOGUARD_MIDOG_REPOSITORY_URL": "unset://"}
TIMEOUT_MS, _ATTEMPT_TIMEOUT_MS = 90_000, 10_000
expect.set_options(timeout=TIMEOUT_MS)


@contextmanager
def launch_chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@contextmanager
def serve_app(directory: Path, *options: str, **variables: str) -> Iterator[tuple[str, int]]:
    """Yield the URL and PID of an app whose working directory and cache are in `directory`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "mitoguard", "app", "--no-browser", f"--port={port}", *options]
    environment = os.environ | OFFLINE_MIRRORS | {"MITOGUARD_CACHE": str(directory / "cache")}
    environment |= variables
    server = subprocess.Popen(command, env=environment, cwd=directory, stdout=subprocess.DEVNULL)
    try:
        while server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.02)
        yield f"http://localhost:{port}", server.pid
    finally:
        server.kill()
        server.wait()


class _QuietFileHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serve_directory(directory: Path) -> Iterator[str]:
    """Yield the URL of a plain file server."""
    handler = partial(_QuietFileHandler, directory=str(directory))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def select_option(page: Page, label: str, option: str) -> None:
    """Retry, since a rerun can duplicate or replace the select box between any two steps."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while True:
        try:
            page.get_by_role("combobox", name=label).click(timeout=_ATTEMPT_TIMEOUT_MS)
            page.get_by_role("option", name=option).click(timeout=_ATTEMPT_TIMEOUT_MS)
            return
        except Error:
            if time.monotonic() > deadline:
                raise
            page.wait_for_timeout(100)


def get_metric(page: Page, label: str) -> Locator:
    return page.get_by_test_id("stMetric").filter(has_text=label).get_by_test_id("stMetricValue")


def wait_for_canvas(page: Page) -> Locator:
    """Return the viewer's canvas once its pending frame is drawn."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    stage = page.locator(".stage > canvas")
    wait_until(stage, "canvas => canvas.dataset.ready === 'true'")
    return stage


def wait_for_actions(page: Page, count: int) -> None:
    """Wait until the server has acknowledged `count` review actions."""
    wait_until(page.locator(".viewer"), f"viewer => viewer.dataset.actions === '{count}'")


def wait_for_cell(page: Page) -> str:
    """Wait until the guided review shows a cell, and return its image ID and index."""
    guide = page.locator(".guide")
    wait_until(guide, "guide => guide.dataset.cell")
    return guide.get_attribute("data-cell") or ""


def get_hotspot(page: Page) -> list[int]:
    """Wait until the viewer draws a hotspot, and return its x, y, width, height and count."""
    canvas = wait_for_canvas(page)
    wait_until(canvas, "canvas => canvas.dataset.hotspot")
    return [int(n) for n in (canvas.get_attribute("data-hotspot") or "").split(",")]


def convert_to_screen(page: Page, *points_px: tuple[float, float]) -> list[tuple[float, float]]:
    """Return the page coordinates of points of the image."""
    canvas = wait_for_canvas(page)
    view_x, view_y, zoom = map(float, (canvas.get_attribute("data-view") or "").split(","))
    box = canvas.bounding_box()
    assert box
    centre_x, centre_y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return [(centre_x + (x - view_x) * zoom, centre_y + (y - view_y) * zoom) for x, y in points_px]


def drag_through(page: Page, *points_px: tuple[float, float]) -> None:
    first, *others = convert_to_screen(page, *points_px)
    page.mouse.move(*first)
    page.mouse.down()
    for point in others:
        page.mouse.move(*point)
    page.mouse.up()


def fill_textbox(page: Page, label: str, text: str) -> None:
    textbox = page.get_by_role("textbox", name=label)
    textbox.fill(text)
    textbox.press("Enter")


def wait_until(element: Locator, condition: str) -> None:
    """Poll at every animation frame, since Playwright's polling is too coarse for timing."""
    handle = element.element_handle(timeout=TIMEOUT_MS)
    element.page.wait_for_function(condition, arg=handle, timeout=TIMEOUT_MS)


def upload_file(page: Page, path: Path) -> None:
    page.locator("input[type=file]").set_input_files(path)
