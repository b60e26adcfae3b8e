"""Times slides of real tissue, on the command line and in the app. It needs an idle machine."""

import argparse
import json
import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import driver
import inputs
from playwright.sync_api import Page
from timing import time_command

from mitoguard.evaluation.speed import Measurement, SpeedReport
from mitoguard.evaluation.tables import format_markdown
from mitoguard.utils.paths import DEMO_DIRECTORY

AREAS_MM2 = (10, 100)
TARGETS_S_PER_MM2 = {"20×": 0.6, "40×": 0.9}
_DRAG_COUNT = 5
_YOLO_SAMPLE_PX = 2752  # Six tiles a side.


@dataclass(frozen=True)
class SlideTiming:
    magnification: str
    area_mm2: float
    seconds: float
    peak_gb: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a directory with mitosis/ and slides/")
    parser.add_argument("--areas", type=int, nargs="+", default=AREAS_MM2, help="in mm²")
    arguments = parser.parse_args()
    with TemporaryDirectory() as directory:
        timings, app_measurements = time_slides(arguments.data, Path(directory), arguments.areas)

    import baselines  # Last, since its imports change how many threads later commands get.

    region = inputs.build_mosaic(inputs.list_held_out_frames(arguments.data))
    yolo_s = baselines.time_yolo_pass(region.pixels[:_YOLO_SAMPLE_PX, :_YOLO_SAMPLE_PX])
    yolo_s_per_mm2 = yolo_s / (_YOLO_SAMPLE_PX * region.mpp / 1000) ** 2
    measurements = [
        Measurement.from_value("One fp32 YOLO11s pass at 40×", yolo_s_per_mm2, "s per mm²"),
        *describe_timings(timings, yolo_s_per_mm2),
        *app_measurements,
    ]
    print(format_markdown(SpeedReport.model_construct(measurements=measurements).build_table()))


def time_slides(
    data: Path, directory: Path, areas_mm2: Sequence[int] = AREAS_MM2
) -> tuple[list[SlideTiming], list[Measurement]]:
    """Return the command's timings, and the app's measurements on the largest slides."""
    os.environ["MITOGUARD_CACHE"] = str(directory / "cache")
    patches, timings, paths = inputs.read_slide_patches(data), [], {}
    time_command("count", DEMO_DIRECTORY / "hgsc_nest.jpg", "--mpp=0.25", repeats=1)  # Compiles.
    for magnification, area_mm2 in product(patches, sorted(areas_mm2)):
        path = paths[magnification] = directory / f"{magnification[:2]}x-{area_mm2}.tiff"
        inputs.write_slide(patches[magnification], area_mm2, path)
        run = time_command("slide", path, "--json", repeats=1)
        counted_mm2 = json.loads(run.output)["area_mm2"]
        timings.append(SlideTiming(magnification, counted_mm2, run.seconds, run.peak_gb))
    uncounted_path = paths["40×"].rename(directory / "uncounted.tiff")
    return timings, list(_measure_app(directory, paths["20×"], uncounted_path, max(areas_mm2)))


def describe_timings(
    timings: Sequence[SlideTiming], yolo_s_per_mm2: float
) -> Iterator[Measurement]:
    for timing in timings:
        s_per_mm2, target = (
            timing.seconds / timing.area_mm2,
            TARGETS_S_PER_MM2[timing.magnification],
        )
        name = f"`mitoguard slide`, {timing.area_mm2:.0f} mm² at {timing.magnification}"
        yield Measurement.from_value(name, s_per_mm2, "s per mm²", target)
        yield Measurement.from_value("Its speed-up over YOLO11s", yolo_s_per_mm2 / s_per_mm2, "×")
        yield Measurement.from_value("Its peak memory", timing.peak_gb, "GB", 2)


def _measure_app(
    directory: Path, counted_path: Path, uncounted_path: Path, area_mm2: int
) -> Iterator[Measurement]:
    with driver.launch_chromium() as browser, driver.serve_app(directory) as (url, _):
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        page.goto(f"{url}/slides")
        driver.select_option(page, "Open", "Path")
        _time_first_hotspot(page, counted_path)
        drags = [_time_drag(page) for _ in range(_DRAG_COUNT)]
        name = f"Hotspot dragged on {area_mm2} mm²"
        follow_s, confirm_s = map(median, zip(*drags, strict=True))
        yield Measurement.from_value(f"{name}, to its count", 1000 * follow_s, "ms", 200)
        yield Measurement.from_value(f"{name}, release to its interval", 1000 * confirm_s, "ms")
        provisional_s = _time_first_hotspot(page, uncounted_path)
        yield Measurement.from_value(
            f"Provisional hotspot on {area_mm2} mm² at 40×", provisional_s, "s", 15
        )


def _time_first_hotspot(page: Page, path: Path) -> float:
    driver.fill_textbox(page, "Path on this computer", str(path))
    button = page.get_by_role("button", name="Count this slide")
    button.wait_for()
    canvas = driver.wait_for_canvas(page)
    driver.wait_until(canvas, "canvas => !canvas.dataset.hotspot")
    start = time.perf_counter()
    button.click()
    driver.wait_until(canvas, "canvas => canvas.dataset.hotspot")
    return time.perf_counter() - start


def _time_drag(page: Page) -> tuple[float, float]:
    """Return the seconds from a move to the redrawn count, and from the release to the reply."""
    x, y, width, height, _ = driver.get_hotspot(page)
    canvas = driver.wait_for_canvas(page)
    shift_px = 384 if x < float((canvas.get_attribute("data-view") or "").split(",")[0]) else -384
    centre_x, centre_y = x + width / 2, y + height / 2
    start, end = driver.convert_to_screen(
        page, (centre_x, centre_y), (centre_x + shift_px, centre_y)
    )
    page.mouse.move(*start)
    page.mouse.down()
    handle, moved_at = canvas.element_handle(), time.perf_counter()
    page.mouse.move(*end)
    page.wait_for_function(f"canvas => !canvas.dataset.hotspot.startsWith('{x},')", arg=handle)
    released_at = time.perf_counter()
    page.mouse.up()
    page.wait_for_function("!mitoguardChannel.commands.length")
    return released_at - moved_at, time.perf_counter() - released_at


if __name__ == "__main__":
    main()
