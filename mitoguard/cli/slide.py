"""`mitoguard slide`: count whole slides and find their hotspots."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mitoguard.batch.inputs import InputFile
from mitoguard.batch.rows import build_count_row
from mitoguard.batch.scale import ScaleOptions
from mitoguard.batch.summary import resolve_output_directory
from mitoguard.cli import options
from mitoguard.cli.batch import BatchRunner
from mitoguard.cli.formatting import format_count_lines
from mitoguard.errors import RoiError
from mitoguard.loading import Device, load_model, resolve_weights
from mitoguard.utils.progress import ProgressCallback

if TYPE_CHECKING:
    from mitoguard.counting.roi import Roi
    from mitoguard.counting.scheme import Scheme
    from mitoguard.slides.result import SlideResult


def run_slide(
    slides: Annotated[list[str], typer.Argument(metavar="SLIDE", help="Files or directories.")],
    mpp: options.Mpp = None,
    default_mpp: options.DefaultMpp = None,
    as_json: options.JsonLines = False,
    scheme: options.SchemeName = None,
    cut_offs: options.CutOffs = None,
    area: options.SchemeArea = None,
    roi: options.RoiPath = None,
    roi_class: options.RoiClass = None,
    hotspot_at: Annotated[
        str | None, typer.Option(metavar="X,Y", help="Centre the hotspot on this pixel.")
    ] = None,
    export: Annotated[
        list[str] | None, typer.Option(metavar="FORMATS", help=options.FORMAT_HELP)
    ] = None,
    out: options.OutputDirectory = None,
    overwrite: options.Overwrite = False,
    weights: options.Weights = None,
    device: options.DeviceOption = "cpu",
    scheduler: options.Scheduler = None,
) -> None:
    """Count each whole slide, and find its hotspot. Run the same command again to resume."""
    from mitoguard.counting.model import read_manifest
    from mitoguard.imaging.slide import SLIDE_EXTENSIONS
    from mitoguard.slides.result import SlideResult

    model_directory = resolve_weights(weights)
    scoring_scheme = options.parse_scheme(scheme, cut_offs, area)
    fingerprint = read_manifest(model_directory).fingerprint
    if hotspot_at is not None:
        options.require_single_file("--hotspot-at", slides)
    out = resolve_output_directory(slides, out)
    task = SlideTask(
        model_directory,
        fingerprint,
        device,
        ScaleOptions(mpp, default_mpp),
        scoring_scheme,
        options.parse_roi(roi, roi_class, slides),
        None if hotspot_at is None else _parse_point(hotspot_at),
        options.parse_formats(export),
        out or Path.cwd(),
        overwrite,
    )
    runner = BatchRunner(task, SlideResult, SLIDE_EXTENSIONS, out, overwrite, scheduler)
    runner.run(slides, as_json=as_json)


def _parse_point(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.replace(",", " ").split())
    except ValueError:
        x = y = math.nan
    if not math.isfinite(x + y):
        raise RoiError(f"--hotspot-at needs two pixel coordinates, such as 900,400; got {text!r}.")
    return x, y


@dataclass(frozen=True)
class SlideTask:
    model_directory: Path
    fingerprint: str
    device: Device
    scale: ScaleOptions
    scheme: Scheme
    roi: Roi | None = None
    hotspot_at: tuple[float, float] | None = None
    formats: Sequence[str] = ()
    export_directory: Path = Path()
    overwrite: bool = False

    def get_cache_key(self) -> list[object]:
        scheme = self.scheme.model_dump(mode="json")
        roi = self.roi and self.roi.model_dump(mode="json")
        return [
            "slide",
            self.fingerprint,
            self.device,
            repr(self.scale),
            scheme,
            roi,
            self.hotspot_at,
            self.formats,
        ]

    def get_output_paths(self, file: InputFile) -> list[Path]:
        if not self.formats:
            return []
        from mitoguard.exporters.files import get_export_paths

        directory = self.export_directory / file.subdirectory
        return list(get_export_paths(file.name, self.formats, directory))

    def run(self, file: InputFile, progress: ProgressCallback) -> SlideResult:
        from mitoguard.imaging.slide import Slide
        from mitoguard.slides.pipeline import detect_slide_cells

        scale = self.scale.resolve(lambda: Slide(file.path).mpp)
        slide = Slide(file.path, scale.mpp)
        model = load_model(self.model_directory, self.device)
        detections = detect_slide_cells(slide, model, progress, self.roi)
        result = detections.build_result(self.scheme, file.name, self.hotspot_at)
        result = scale.flag_hotspots(result)
        if self.formats:
            from mitoguard.exporters.slide_export import SlideExport

            directory = self.export_directory / file.subdirectory
            SlideExport(detections, result).write(self.formats, directory, overwrite=self.overwrite)
        return result

    def format_result(self, result: SlideResult) -> str:
        from mitoguard.counting.messages import describe_excluded_area, describe_roi

        lines = [result.image, describe_roi(result.roi)]
        if result.excluded_mm2:
            lines.append(f"slide    {describe_excluded_area(result)}")
        if hotspot := result.hotspot:
            size = f"{hotspot.width} by {hotspot.height} pixels"
            lines += [
                f"slide    {result.count} mitoses on {result.area_mm2:.2f} mm² of tissue",
                f"hotspot  {size} at x={hotspot.x}, y={hotspot.y}",
                *format_count_lines(hotspot),
            ]
        return "\n  ".join([*lines, result.selection_bias_message])

    def build_summary_row(self, result: SlideResult) -> dict[str, object]:
        row = result.model_dump(include={"count", "area_mm2", "density_per_mm2", "mpp", "model"})
        row["mpp_source"] = result.mpp_source
        row["excluded_mm2"] = round(sum(result.excluded_mm2.values()), 6)
        if hotspot := result.hotspot:
            box = hotspot.model_dump(include={"x", "y", "width", "height"})
            row |= {f"hotspot_{k}": v for k, v in (build_count_row(hotspot) | box).items()}
            row["hotspot_count_by_chance"] = result.hotspot_count_by_chance
        return row
