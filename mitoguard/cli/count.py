"""`mitoguard count`: count the mitotic figures in regions."""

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
from mitoguard.loading import Device, load_model, resolve_weights
from mitoguard.utils.progress import ProgressCallback

if TYPE_CHECKING:
    from mitoguard.counting.result import Result
    from mitoguard.counting.roi import Roi
    from mitoguard.counting.scheme import Scheme

_SETTING_FIELDS = ("mpp", "mpp_source", "model")


def run_count(
    images: Annotated[list[str], typer.Argument(metavar="IMAGE", help="Files or directories.")],
    mpp: options.Mpp = None,
    default_mpp: options.DefaultMpp = None,
    as_json: options.JsonLines = False,
    scheme: options.SchemeName = None,
    cut_offs: options.CutOffs = None,
    area: options.SchemeArea = None,
    roi: options.RoiPath = None,
    roi_class: options.RoiClass = None,
    export: Annotated[
        list[str] | None, typer.Option(metavar="FORMATS", help=options.FORMAT_HELP)
    ] = None,
    out: options.OutputDirectory = None,
    overwrite: options.Overwrite = False,
    weights: options.Weights = None,
    device: options.DeviceOption = "cpu",
    scheduler: options.Scheduler = None,
) -> None:
    """Count the mitotic figures in each image."""
    from mitoguard.counting.model import read_manifest
    from mitoguard.counting.result import Result
    from mitoguard.imaging.readers import IMAGE_EXTENSIONS

    model_directory = resolve_weights(weights)
    output_directory = resolve_output_directory(images, out)
    task = CountTask(
        model_directory,
        read_manifest(model_directory).fingerprint,
        device,
        ScaleOptions(mpp, default_mpp),
        options.parse_scheme(scheme, cut_offs, area),
        options.parse_formats(export),
        output_directory or Path.cwd(),
        overwrite,
        options.parse_roi(roi, roi_class, images),
    )
    runner = BatchRunner(task, Result, IMAGE_EXTENSIONS, output_directory, overwrite, scheduler)
    runner.run(images, as_json=as_json)


@dataclass(frozen=True)
class CountTask:
    model_directory: Path
    fingerprint: str
    device: Device
    scale: ScaleOptions
    scheme: Scheme
    formats: list[str]
    export_directory: Path
    overwrite: bool
    roi: Roi | None = None

    def get_cache_key(self) -> list[object]:
        scheme = self.scheme.model_dump(mode="json")
        roi = self.roi and self.roi.model_dump(mode="json")
        return ["count", self.fingerprint, self.device, repr(self.scale), scheme, self.formats, roi]

    def get_output_paths(self, file: InputFile) -> list[Path]:
        if not self.formats:
            return []
        from mitoguard.exporters.files import get_export_paths

        directory = self.export_directory / file.subdirectory
        return list(get_export_paths(file.name, self.formats, directory))

    def run(self, file: InputFile, progress: ProgressCallback) -> Result:
        from mitoguard.counting.pipeline import count_region
        from mitoguard.imaging.readers import read_mpp, read_region

        scale = self.scale.resolve(lambda: read_mpp(file.path))
        if not self.formats:
            region = read_region(file.path, mpp=scale.mpp, name=file.name)
            model = load_model(self.model_directory, self.device)
            result = count_region(
                region, model, scheme=self.scheme, roi=self.roi, progress=progress
            )
            return scale.flag_count(result)
        from mitoguard.batch.exports import export_machine_result
        from mitoguard.review.reviewed_image import ReviewedImage

        model = load_model(self.model_directory, self.device)
        image = ReviewedImage.from_source(
            file.path,
            model,
            mpp=scale.mpp,
            name=file.name,
            scheme=self.scheme,
            roi=self.roi,
            progress=progress,
        )
        image.review.result = scale.flag_count(image.review.result)
        directory = self.export_directory / file.subdirectory
        export_machine_result(image, self.formats, directory, overwrite=self.overwrite)
        return image.review.result

    def format_result(self, result: Result) -> str:
        from mitoguard.counting.messages import describe_scale

        lines = [result.image, f"scale    {describe_scale(result)}", *format_count_lines(result)]
        return "\n  ".join(lines)

    def build_summary_row(self, result: Result) -> dict[str, object]:
        return build_count_row(result) | {key: getattr(result, key) for key in _SETTING_FIELDS}
