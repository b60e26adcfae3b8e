"""Measure the image-quality checks on held-out images, and print Markdown tables.

python benchmarks/image_quality.py DATA
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from artefacts import INK_COLOURS, MPP, add_defocus, add_fold, add_ink, apply_lighting

from mitoguard.datasets.collection import read_collection
from mitoguard.errors import ImageError
from mitoguard.imaging.mpp import MAX_MPP
from mitoguard.imaging.quality.assessment import (
    QualityAssessment,
    assess_quality,
    list_input_faults,
    pool_fault_scores,
)
from mitoguard.imaging.region import Mask, Pixels, Region
from mitoguard.imaging.resampling import resample_to_mpp
from mitoguard.imaging.slide import Slide
from mitoguard.imaging.stain import validate_h_and_e
from mitoguard.imaging.statistics import compute_image_statistics
from mitoguard.slides.blocks import plan_blocks

COLLECTIONS = ("mitosis", "atlas/quiet", "nuclei/brca_m2c", "nuclei/monuseg")
SLIDES = {"sarcoma-in-liver.tif": 0.5, "cmu-1-small-region.svs": None}
MAX_LOSS = 0.02
ARTEFACT_WINDOW_PX = 768

type Transform = Callable[[Pixels], Pixels]
type Synthesiser = Callable[..., tuple[Pixels, Mask]]

BENIGN_CHANGES: dict[str, Transform] = {
    "clean": lambda pixels: pixels,
    "dim light (70%)": partial(apply_lighting, gains=(0.7, 0.7, 0.7)),
    "yellow light (blue 70%)": partial(apply_lighting, gains=(1, 0.92, 0.7)),
    "vignetting (corners 60%)": partial(apply_lighting, gains=(1, 1, 1), vignetting=0.4),
    "blur of 1 px at 20×": lambda pixels: np.asarray(cv2.GaussianBlur(pixels, (0, 0), 1)),
}
SYNTHESISERS: dict[str, Synthesiser] = {
    **{f"{colour} pen": partial(add_ink, colour=colour) for colour in INK_COLOURS},
    "fold": add_fold,
    "defocus": add_defocus,
}


def iterate_frames(data: Path) -> Iterator[Region]:
    for name in COLLECTIONS:
        for row in read_collection(data / name, labelled=False):
            if row.is_held_out and row.kind == "frame":
                yield row.read_region()


def is_refused(pixels: Pixels) -> bool:
    try:
        validate_h_and_e(pixels)
    except ImageError:
        return True
    return False


def compute_loss(quality: QualityAssessment) -> float:
    excluded_mm2 = sum(quality.excluded_mm2.values())
    return excluded_mm2 / (excluded_mm2 + quality.tissue.area_mm2 or 1)


def print_table(header: list[str], rows: list[list[object]]) -> None:
    lines: list[list[object]] = [[*header], ["---"] * len(header), *rows]
    for row in lines:
        print("|", " | ".join(map(str, row)), "|")
    print()


def measure_benign_changes(frames: list[Region]) -> None:
    rows: list[list[object]] = []
    clean_mm2 = np.array([assess_quality(frame).tissue.area_mm2 for frame in frames])
    for name, transform in BENIGN_CHANGES.items():
        refused_count = fault_count = 0
        losses, areas_mm2 = [], []
        for frame in frames:
            pixels = transform(frame.pixels)
            quality = assess_quality(Region(pixels, MPP))
            refused_count += is_refused(pixels)
            fault_count += bool(faults := list_input_faults(quality.fault_scores))
            losses.append(compute_loss(quality))
            areas_mm2.append(quality.tissue.area_mm2)
            if name == "clean" and (faults or losses[-1] > MAX_LOSS):
                print(f"{frame.name}: {faults}, {losses[-1]:.1%} lost to {[*quality.excluded_mm2]}")
        changes = np.abs(areas_mm2 / clean_mm2 - 1)
        over_count = sum(loss > MAX_LOSS for loss in losses)
        change = f"{np.quantile(changes, 0.95):.1%}, {changes.max():.1%}"
        rows.append([name, refused_count, fault_count, over_count, f"{max(losses):.1%}", change])
    header = [f"{len(frames)} frames", "refused", "input fault", "lose over 2%", "largest loss"]
    print_table([*header, "change of area: 95th percentile, largest"], rows)


def measure_artefacts(frames: list[Region]) -> None:
    rng = np.random.default_rng(0)
    fractions: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for frame in frames:
        pixels = frame.pixels[:ARTEFACT_WINDOW_PX, :ARTEFACT_WINDOW_PX]
        tissue = assess_quality(Region(pixels, MPP)).tissue.mask
        for name, synthesise in SYNTHESISERS.items():
            changed, mask = synthesise(pixels, rng=rng)
            removed = ~assess_quality(Region(changed, MPP)).tissue.mask
            inside = cv2.resize(mask.view(np.uint8), tissue.shape[::-1]) > 0
            if (tissue & inside).any() and (tissue & ~inside).any():
                fractions[name].append(
                    (removed[tissue & inside].mean(), removed[tissue & ~inside].mean())
                )
    print_table(
        ["synthetic artefact", "its tissue left out", "other tissue left out"],
        [
            [name, *(f"{mean:.0%}" for mean in np.mean(rows, axis=0))]
            for name, rows in fractions.items()
        ],
    )


def measure_input_faults(data: Path) -> None:
    totals: Counter[str] = Counter()
    detected: Counter[str] = Counter()
    for frame in iterate_frames(data):
        for fault, region in {
            "swapped_channels": Region(frame.pixels[..., ::-1].copy(), frame.mpp),
            "mpp_too_high": Region(frame.pixels, frame.mpp * 2),
            "mpp_too_low": Region(frame.pixels, frame.mpp / 2),
        }.items():
            if region.mpp <= MAX_MPP:  # The reader refuses a coarser scale.
                totals[fault] += 1
                detected[fault] += fault in list_input_faults(assess_quality(region).fault_scores)
    print_table(
        ["input fault", "frames flagged with it"],
        [[f"`{fault}`", f"{detected[fault]} of {total}"] for fault, total in totals.items()],
    )


def measure_slides(data: Path) -> None:
    rows: list[list[object]] = []
    for name, mpp in SLIDES.items():
        slide = Slide(data / "slides" / name, mpp)
        blocks = [assess_quality(slide.read_region(*b.box_px)) for b in plan_blocks(slide)]
        excluded_mm2: dict[str, float] = defaultdict(float)
        for block in blocks:
            for kind, area_mm2 in block.excluded_mm2.items():
                excluded_mm2[kind] += area_mm2
        total_mm2 = sum(block.tissue.area_mm2 for block in blocks) + sum(excluded_mm2.values())
        losses = ", ".join(
            f"`{kind}` {area / total_mm2:.1%}" for kind, area in excluded_mm2.items()
        )
        faults = list_input_faults(pool_fault_scores([block.fault_scores for block in blocks]))
        rows.append([name, losses or "none", ", ".join(faults) or "none"])
    print_table(["slide", "left out", "input fault"], rows)


def measure_cpu_time(frames: list[Region]) -> None:
    cv2.setNumThreads(1)
    times_ms = []
    for frame in (frame for frame in frames if frame.area_mm2 > 1.9):
        for _ in range(5):
            start = time.process_time()
            compute_image_statistics(frame, assess_quality(frame).tissue)
            times_ms.append((time.process_time() - start) * 1000 * 2 / frame.area_mm2)
    print(f"CPU time of the tissue mask and all checks: {np.median(times_ms):.0f} ms per 2 mm²")


def main(data: Path) -> None:
    frames = [resample_to_mpp(frame, MPP) for frame in iterate_frames(data)]
    measure_benign_changes(frames)
    measure_artefacts(frames)
    measure_input_faults(data)
    measure_slides(data)
    measure_cpu_time(frames)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help=f"the directory of slides, {', '.join(COLLECTIONS)}"
    )
    main(parser.parse_args().data)
