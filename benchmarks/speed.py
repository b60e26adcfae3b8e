"""Prints the speed table, and saves it for the app: `make benchmark`. It needs an idle machine."""

import argparse
import os
import platform
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import inputs
from app_speed import measure_app
from cohort_speed import measure_cohort
from slide_speed import describe_timings, time_slides
from timing import time_command, time_function

from mitoguard.counting.pipeline import classify_candidates, count_region, detect_candidates
from mitoguard.evaluation.speed import SPEED_PATH, Measurement, SpeedReport
from mitoguard.evaluation.tables import format_markdown
from mitoguard.imaging.region import Region
from mitoguard.imaging.resampling import crop_with_padding
from mitoguard.inference.openvino_backend import get_network_cache_directory
from mitoguard.loading import load_model, load_segmenters
from mitoguard.segmentation.panoptic import segment_region

WINDOW_PX = 1536


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help="a directory with mitosis/, atlas/, nuclei/, slides/"
    )
    data, model = parser.parse_args().data, load_model()
    region = inputs.build_mosaic(inputs.list_held_out_frames(data))
    timings = {name: _time_region(real) for name, real in inputs.generate_real_regions(data)}
    with TemporaryDirectory() as directory:
        os.environ["MITOGUARD_CACHE"] = directory
        image = inputs.write_region(region, Path(directory, "region.tiff"))
        measurements = [
            *_measure_library(region),
            *_measure_commands(region, image),
            *measure_app(image, region.mpp, _time_region(region).seconds),
            *measure_cohort(Path(directory)),
        ]
        slide_timings, slide_app_measurements = time_slides(data, Path(directory))

    import baselines  # Last, since its imports change how many threads later commands get.

    yolo_s = baselines.time_yolo_pass(region.pixels) * inputs.AREA_MM2 / region.area_mm2
    region_s = median(timing.seconds for timing in timings.values())
    slowest_s = max(timing.seconds for timing in timings.values())
    candidate_count = median(timing.candidate_count for timing in timings.values())
    published_s = baselines.PUBLISHED_DETECTORS * yolo_s
    published_s += candidate_count * baselines.time_published_classifier()
    measure = Measurement.from_value
    speed = SpeedReport(
        machine=_describe_machine(),
        weights=model.fingerprint,
        region_s=region_s,
        yolo_pass_s=yolo_s,
        published_s=published_s,
        measurements=[
            measure(f"2 mm², both stages, median of {len(timings)} real regions", region_s, "s"),
            measure("One fp32 YOLO11s pass over 2 mm² at 40×", yolo_s, "s"),
            measure("Speed-up over that pass, median", yolo_s / region_s, "×", minimum=15),
            measure("Speed-up over that pass, slowest", yolo_s / slowest_s, "×", minimum=10),
            *(
                measure(f"{name}, {timing.description}", yolo_s / timing.seconds, "×")
                for name, timing in timings.items()
            ),
            measure("The published recipe, extrapolated from one candidate", published_s, "s"),
            *measurements,
            *describe_timings(slide_timings, yolo_s / inputs.AREA_MM2),
            *slide_app_measurements,
        ],
    )
    SPEED_PATH.write_text(speed.model_dump_json(indent=1) + "\n", "utf-8")
    print(f"{speed.machine}\n\n{format_markdown(speed.build_table())}")


@dataclass(frozen=True)
class RegionTiming:
    seconds: float
    candidate_count: int
    mpp: float

    @property
    def description(self) -> str:
        return f"{self.mpp:.2f} µm per pixel, {self.candidate_count} candidates"


def _time_region(region: Region) -> RegionTiming:
    """Time both stages, scaled to an image of exactly 2 mm²."""
    model = load_model()
    candidate_count = len(count_region(region, model).cells)
    seconds = time_function(lambda: count_region(region, model))
    return RegionTiming(seconds * inputs.AREA_MM2 / region.area_mm2, candidate_count, region.mpp)


def _measure_library(region: Region) -> Iterator[Measurement]:
    model, segmenters, window = load_model(), load_segmenters(None, None), _crop_window(region)
    detections = detect_candidates(region, model.stages)
    detection_s = time_function(lambda: detect_candidates(region, model.stages))
    yield Measurement.from_value("Stage one on 2 mm² of ATYPIA14 frames", detection_s, "s")
    classification_s = time_function(lambda: classify_candidates(region, detections, model))
    yield Measurement.from_value("Stage two on them", classification_s, "s")
    window_s = time_function(lambda: count_region(window, model), repeats=5)
    yield Measurement.from_value(f"{WINDOW_PX:,} px window, model loaded", window_s, "s", 0.4)
    segmentation_s = time_function(lambda: segment_region(region, *segmenters))
    yield Measurement.from_value("Nuclei and compartments of 2 mm²", segmentation_s, "s", 20)


def _measure_commands(region: Region, image: Path) -> Iterator[Measurement]:
    window = inputs.write_region(_crop_window(region), image.with_name("window.tiff"))
    yield Measurement.from_value("`mitoguard --help`", time_command("--help").seconds, "s", 0.3)
    shutil.rmtree(get_network_cache_directory(), ignore_errors=True)
    first_s = time_command("count", window, repeats=1).seconds
    yield Measurement.from_value(
        "`mitoguard count` on the window, the first time", first_s, "s", 2.5
    )
    yield Measurement.from_value(
        "The same, from then on", time_command("count", window).seconds, "s", 2.5
    )
    whole = time_command("count", image)
    yield Measurement.from_value("`mitoguard count` on 2 mm²", whole.seconds, "s")
    yield Measurement.from_value("Its peak memory", whole.peak_gb, "GB", 1.5)


def _crop_window(region: Region) -> Region:
    return Region(crop_with_padding(region.pixels, 0, 0, WINDOW_PX, WINDOW_PX), region.mpp)


def _describe_machine() -> str:
    import openvino
    import torch

    name = openvino.Core().get_property("CPU", "FULL_DEVICE_NAME").strip() or platform.machine()
    return f"{os.cpu_count()} cores of {name} with {torch.backends.cpu.get_cpu_capability()}"


if __name__ == "__main__":
    main()
