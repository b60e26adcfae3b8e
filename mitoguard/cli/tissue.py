"""`mitoguard tissue`: segment nuclei and compartments, and count within them."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mitoguard.batch.inputs import InputFile
from mitoguard.batch.scale import ScaleOptions
from mitoguard.batch.summary import resolve_output_directory
from mitoguard.cli import options
from mitoguard.cli.batch import BatchRunner
from mitoguard.loading import load_model, load_segmenters
from mitoguard.utils.paths import write_files
from mitoguard.utils.progress import ProgressCallback

if TYPE_CHECKING:
    from mitoguard.counting.model import Model
    from mitoguard.segmentation.result import TissueResult
    from mitoguard.segmentation.segmenter import Segmenter


def run_tissue(
    images: Annotated[list[str], typer.Argument(metavar="IMAGE", help="Files or directories.")],
    mpp: options.Mpp = None,
    default_mpp: options.DefaultMpp = None,
    as_json: options.JsonLines = False,
    geojson: Annotated[
        bool,
        typer.Option("--geojson", help="Write the nuclei, compartments and mitoses for QuPath."),
    ] = False,
    out: options.OutputDirectory = None,
    overwrite: options.Overwrite = False,
    weights: options.Weights = None,
    nuclei_weights: options.NucleiWeights = None,
    tissue_weights: options.TissueWeights = None,
) -> None:
    """Segment nuclei and compartments, and count the mitotic figures in each compartment."""
    from mitoguard.imaging.readers import IMAGE_EXTENSIONS
    from mitoguard.segmentation.result import TissueResult

    model = load_model(weights)
    segmenters = load_segmenters(nuclei_weights, tissue_weights)
    out = resolve_output_directory(images, out, "tissue")
    geojson_directory = (out or Path.cwd()) if geojson else None
    task = TissueTask(
        model, *segmenters, ScaleOptions(mpp, default_mpp), geojson_directory, overwrite
    )
    BatchRunner(task, TissueResult, IMAGE_EXTENSIONS, out, overwrite).run(images, as_json=as_json)


@dataclass(frozen=True)
class TissueTask:
    model: Model
    nuclei_segmenter: Segmenter
    tissue_segmenter: Segmenter | None
    scale: ScaleOptions
    geojson_directory: Path | None
    overwrite: bool

    def get_cache_key(self) -> list[object]:
        segmenters = (self.nuclei_segmenter, self.tissue_segmenter)
        fingerprints = [segmenter.manifest.fingerprint for segmenter in segmenters if segmenter]
        return ["tissue", self.model.fingerprint, *fingerprints, repr(self.scale)]

    def get_output_paths(self, file: InputFile) -> list[Path]:
        from mitoguard.exporters.file_names import make_file_name

        name = make_file_name(file.name, ".tissue.geojson")
        return [self.geojson_directory / file.subdirectory / name] if self.geojson_directory else []

    def run(self, file: InputFile, progress: ProgressCallback) -> TissueResult:
        from mitoguard.exporters.decisions import require_no_decisions
        from mitoguard.exporters.geojson import render_geojson
        from mitoguard.imaging.readers import hash_image_file, read_mpp, read_region
        from mitoguard.review.reviewed_image import ReviewedImage
        from mitoguard.segmentation.panoptic import segment_and_count
        from mitoguard.segmentation.result import TissueResult

        scale = self.scale.resolve(lambda: read_mpp(file.path))
        region = read_region(file.path, mpp=scale.mpp, name=file.name)
        panoptic_map, count_result = segment_and_count(
            region, self.model, self.nuclei_segmenter, self.tissue_segmenter, progress
        )
        count_result = scale.flag_count(count_result)
        require_no_decisions(self.get_output_paths(file))
        for path in self.get_output_paths(file):
            image = ReviewedImage.from_region(
                region, count_result, self.model, hash_image_file(file.path), panoptic_map
            )
            write_files({path: render_geojson(image)}, overwrite=self.overwrite)
        return TissueResult.from_panoptic_map(panoptic_map, count_result)

    def format_result(self, result: TissueResult) -> str:
        measurements = result.get_measurements().items()
        lines = [f"{name}: {'n/a' if value is None else value}" for name, value in measurements]
        return "\n  ".join([result.image, *lines, result.note, *result.scale_conflicts])

    def build_summary_row(self, result: TissueResult) -> dict[str, object]:
        return {
            **result.get_measurements(),
            "compartments from": result.compartments_from,
            "mpp": result.mpp,
            "review_reason": " ".join(result.scale_conflicts),
        }
