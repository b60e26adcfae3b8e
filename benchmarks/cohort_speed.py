"""The overhead and the memory of a cohort of 100 and of 1,000 small images."""

import resource
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from PIL import Image

import mitoguard
from mitoguard.counting.pipeline import count_region
from mitoguard.evaluation.speed import Measurement
from mitoguard.imaging.readers import read_region
from mitoguard.utils.csv_table import encode_csv
from mitoguard.utils.paths import DEMO_DIRECTORY

IMAGE_COUNTS, IMAGES_PER_CASE, IMAGE_PX, MPP = (100, 1000), 5, 256, 0.25
MAX_OVERHEAD_MS, MAX_MEMORY_RATIO = 20, 1.1
_CALLER_MODULE = "mitoguard.review.reviewed_image"


class _CohortRun(NamedTuple):
    overhead_ms: float
    rerun_ms: float
    peak_gb: float


def measure_cohort(
    directory: Path, image_counts: Sequence[int] = IMAGE_COUNTS
) -> Iterator[Measurement]:
    """Overhead is all of `mitoguard.cohort`'s time outside `read_region` and `count_region`."""
    paths, measure = _write_images(directory / "cohort", max(image_counts)), Measurement.from_value
    peaks_gb = []
    for image_count in image_counts:
        # A fork server's child does not inherit this process's peak memory.
        with ProcessPoolExecutor(1, get_context("forkserver")) as executor:
            run = executor.submit(_run_cohort, paths[:image_count]).result()
        label = f"Cohort of {image_count:,} small images"
        yield measure(f"{label}: overhead per image", run.overhead_ms, "ms", MAX_OVERHEAD_MS)
        yield measure(f"{label}: rerun, per image", run.rerun_ms, "ms")
        yield measure(f"{label}: peak memory", run.peak_gb, "GB")
        peaks_gb.append(run.peak_gb)
    ratio = peaks_gb[-1] / peaks_gb[0]
    yield measure("Cohort: peak memory, larger over smaller", ratio, "×", MAX_MEMORY_RATIO)


def _run_cohort(paths: Sequence[Path]) -> _CohortRun:
    directory, counting_durations_s = paths[0].parent / str(len(paths)), []

    def time_cohort(selected_paths: Sequence[Path], name: str) -> float:
        rows = [(path, index // IMAGES_PER_CASE, MPP) for index, path in enumerate(selected_paths)]
        manifest_path = directory.with_name(f"{directory.name}-{name}.csv")
        manifest_path.write_bytes(encode_csv([("image", "case", "mpp"), *rows]))
        start = time.perf_counter()
        study = mitoguard.cohort(manifest_path, out=directory / name)
        assert not study.cases["failed_count"].any()
        return time.perf_counter() - start

    def wrap_with_timer[**P, R](function: Callable[P, R]) -> Callable[P, R]:
        def call_timed(*args: P.args, **kwargs: P.kwargs) -> R:
            start = time.perf_counter()
            result = function(*args, **kwargs)
            counting_durations_s.append(time.perf_counter() - start)
            return result

        return call_timed

    time_cohort(paths[:1], "warm-up")  # Imports the libraries and loads the model.
    with (
        patch(f"{_CALLER_MODULE}.read_region", wrap_with_timer(read_region)),
        patch(f"{_CALLER_MODULE}.count_region", wrap_with_timer(count_region)),
    ):
        total_s = time_cohort(paths, "study")
    assert len(counting_durations_s) == 2 * len(paths)
    overhead_s, rerun_s = total_s - sum(counting_durations_s), time_cohort(paths, "study")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_gb = peak / (1e9 if sys.platform == "darwin" else 1e9 / 1024)
    return _CohortRun(1000 * overhead_s / len(paths), 1000 * rerun_s / len(paths), peak_gb)


def _write_images(directory: Path, image_count: int) -> list[Path]:
    """Write distinct crops of the bundled sample."""
    directory.mkdir()
    paths = [directory / f"{index}.jpg" for index in range(image_count)]
    with Image.open(DEMO_DIRECTORY / "hgsc_nest.jpg") as sample:
        for index, path in enumerate(paths):
            left = index * 37 % (sample.width - IMAGE_PX)
            top = index * 101 % (sample.height - IMAGE_PX)
            sample.crop((left, top, left + IMAGE_PX, top + IMAGE_PX)).save(path, quality=90)
    return paths


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        for result in measure_cohort(Path(temporary), list(map(int, sys.argv[1:])) or IMAGE_COUNTS):
            print(f"{result.name}: {result.value:g} {result.unit} {result.target}")
