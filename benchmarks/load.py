"""Load test of a local server (`make load`). Fails on errors, crossed results or memory leaks.

Eight users upload at once, then one uploads a hundred files in a row. Each file has a unique size
and name, which identify the result on each page.
"""

import time
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import numpy as np
import psutil
from driver import get_metric, launch_chromium, serve_app, upload_file
from inputs import HEIGHT_PX, MPP, WIDTH_PX, write_region
from playwright.sync_api import Page, expect

import mitoguard
from mitoguard.imaging.readers import read_region
from mitoguard.imaging.region import Region
from mitoguard.imaging.resampling import resample_to_mpp
from mitoguard.utils.paths import DEMO_DIRECTORY

USER_COUNT, UPLOAD_COUNT, MAX_GB, MAX_GROWTH_GB = 8, 100, 4, 0.3
FULL_SIZE_INTERVAL = 10


def main() -> None:
    expect.set_options(timeout=300_000)  # A user may wait for the whole queue.
    sample = resample_to_mpp(read_region(DEMO_DIRECTORY / "hgsc_nest.jpg", mpp=0.25), MPP).pixels
    tissue = np.tile(sample, (ceil(HEIGHT_PX / len(sample)), ceil(WIDTH_PX / sample.shape[1]), 1))

    def write_input(name: str, width_px: int, height_px: int) -> tuple[Path, str, str]:
        path = write_region(Region(tissue[:height_px, :width_px], MPP), directory / name)
        result = mitoguard.count(path)
        return path, str(result.count), f"{result.area_mm2:.2f} mm² of tissue"

    with TemporaryDirectory() as name, launch_chromium() as browser:
        directory = Path(name)
        with serve_app(directory) as (url, pid):
            server, samples_gb, stop = psutil.Process(pid), [], Event()

            def sample_memory() -> None:
                while not stop.wait(0.05):
                    samples_gb.append(server.memory_info().rss / 1e9)

            Thread(target=sample_memory, daemon=True).start()
            files = [
                write_input(f"visitor-{n}.tiff", WIDTH_PX - 150 * n, HEIGHT_PX)
                for n in range(USER_COUNT)
            ]
            pages = [browser.new_page() for _ in files]
            for page in pages:
                page.goto(f"{url}/upload")
            start = time.perf_counter()
            for page, (path, *_) in zip(pages, files, strict=True):
                upload_file(page, path)
            for page, file in zip(pages, files, strict=True):
                _assert_result_shown(page, *file)
            elapsed_s, peak_gb = time.perf_counter() - start, max(samples_gb)
            print(f"{USER_COUNT} visitors at once: {elapsed_s:.0f} s, peak {peak_gb:.2f} GB")
            for page in pages[1:]:
                page.close()

            small = [write_input(f"window-{n}.tiff", 1536 + 200 * n, 1536) for n in range(3)]
            idle_gb = []
            for n in range(UPLOAD_COUNT):
                _start_new_case(pages[0])
                idle_gb.append(samples_gb[-1])
                file = small[n % 3] if n % FULL_SIZE_INTERVAL else files[n % USER_COUNT]
                upload_file(pages[0], file[0])
                _assert_result_shown(pages[0], *file)
            stop.set()
    early_gb, late_gb = np.median(idle_gb[10:30]), np.median(idle_gb[-20:])
    print(
        f"{UPLOAD_COUNT} uploads in a row: {early_gb:.2f} GB early on, {late_gb:.2f} GB at the end"
    )
    print(f"Peak memory: {max(samples_gb):.2f} GB")
    if max(samples_gb) > MAX_GB or late_gb - early_gb > MAX_GROWTH_GB:
        raise SystemExit("The server's memory is not flat, or not under its limit.")


def _assert_result_shown(page: Page, path: Path, count: str, area: str) -> None:
    expect(get_metric(page, "Model count")).to_have_text(count)
    expect(page.get_by_text(area)).to_be_visible()
    expect(page.get_by_role("combobox", name="Image")).to_have_value(f"1. {path.name}")
    expect(page.get_by_test_id("stException")).to_have_count(0)


def _start_new_case(page: Page) -> None:
    page.get_by_role("button", name="Remove").first.click()
    page.get_by_role("button", name="Start a new case").click()
    expect(get_metric(page, "Model count")).to_have_count(0)


if __name__ == "__main__":
    main()
