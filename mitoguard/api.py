"""The public API, which `import mitoguard` exposes.

`image` is a path, an RGB array, a PIL image or a binary file.
`mpp` is the pixel size in µm. It overrides the file's scale, and is required if the file has none.
`weights` is the directory of a model bundle, by default the shipped one.
`roi` limits the count to an area in the image's pixels: a GeoJSON path or object, or a Shapely
geometry. `roi_class` selects its annotations by class.
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from mitoguard.batch.scale import ScaleOptions
from mitoguard.counting.model import Model, read_manifest
from mitoguard.counting.pipeline import count_region
from mitoguard.counting.result import Result
from mitoguard.counting.scheme import Scheme, get_scheme
from mitoguard.datasets.roi_reader import RoiSource, read_roi
from mitoguard.exporters import files as export_functions
from mitoguard.imaging.readers import read_mpp, read_region
from mitoguard.imaging.region import Region
from mitoguard.imaging.slide import Slide
from mitoguard.loading import Device, load_model, load_segmenters, resolve_weights
from mitoguard.notebook.arguments import PATH, REVIEWED_IMAGE, validate_arguments
from mitoguard.notebook.sources import ImageLike, convert_to_source
from mitoguard.notebook.thumbnails import make_thumbnail_reader
from mitoguard.notebook.views import RegionView, ReviewView, SlideView
from mitoguard.review import counts, files
from mitoguard.review.case import Case, CaseDetails
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.segmentation.panoptic import segment_and_count
from mitoguard.segmentation.result import TissueResult
from mitoguard.slides.pipeline import detect_slide_cells
from mitoguard.utils.csv_table import TableSource
from mitoguard.utils.paths import write_atomically
from mitoguard.utils.progress import show_progress

if TYPE_CHECKING:
    import pandas as pd

    from mitoguard.datasets.demo_regions import DemoRegion
    from mitoguard.encoder_robustness.result import RobustnessResult
    from mitoguard.studies.result import Study

__all__ = [
    "CaseDetails",
    "Scheme",
    "cohort",
    "count",
    "count_slide",
    "export",
    "export_case",
    "open_case",
    "open_review",
    "reviewed_count",
    "robustness",
    "save_case",
    "score",
    "start_review",
    "tissue",
]

type PathLike = str | os.PathLike[str]

export_case = validate_arguments()(export_functions.export_case)
save_case = validate_arguments()(export_functions.save_case)


@validate_arguments()
def count(
    image: ImageLike,
    *,
    mpp: float | None = None,
    scheme: str | Scheme = "default",
    roi: RoiSource | None = None,
    roi_class: str | Sequence[str] | None = None,
    weights: PathLike | None = None,
    device: Device = "cpu",
) -> RegionView:
    """Count the mitotic figures in an image."""
    parsed_roi, (source, name) = read_roi(roi, roi_class), convert_to_source(image, mpp)
    scale = ScaleOptions(mpp).resolve(lambda: read_mpp(source))
    region = read_region(source, mpp=scale.mpp, name=name)
    model = load_model(weights, device)
    result = count_region(region, model, scheme=get_scheme(scheme), roi=parsed_roi)
    return RegionView.from_result(
        scale.flag_count(result), make_thumbnail_reader(source, region.mpp)
    )


@validate_arguments()
def count_slide(
    slide: PathLike,
    *,
    mpp: float | None = None,
    scheme: str | Scheme = "default",
    roi: RoiSource | None = None,
    roi_class: str | Sequence[str] | None = None,
    hotspot_at: tuple[float, float] | None = None,
    weights: PathLike | None = None,
    device: Device = "cpu",
) -> SlideView:
    """Count a whole slide and find its hotspots. An interrupted run resumes from its checkpoint."""
    scoring_scheme, parsed_roi = get_scheme(scheme), read_roi(roi, roi_class)
    scale = ScaleOptions(mpp).resolve(lambda: Slide(slide).mpp)
    with Slide(slide, scale.mpp) as opened:
        detections = detect_slide_cells(opened, load_model(weights, device), roi=parsed_roi)
        name = os.fspath(slide) if opened.path else opened.name
        result = scale.flag_hotspots(detections.build_result(scoring_scheme, name, hotspot_at))
    return SlideView.from_result(result, make_thumbnail_reader(slide, result.mpp))


@validate_arguments()
def tissue(
    image: ImageLike,
    *,
    mpp: float | None = None,
    weights: PathLike | None = None,
    nuclei_weights: PathLike | None = None,
    tissue_weights: PathLike | None = None,
) -> TissueResult:
    """Segment nuclei and compartments, and assign each mitotic figure to a compartment."""
    source, name = convert_to_source(image, mpp)
    scale = ScaleOptions(mpp).resolve(lambda: read_mpp(source))
    region = read_region(source, mpp=scale.mpp, name=name)
    segmenters = load_segmenters(nuclei_weights, tissue_weights)
    panoptic_map, count_result = segment_and_count(region, load_model(weights), *segmenters)
    return TissueResult.from_panoptic_map(panoptic_map, scale.flag_count(count_result))


@validate_arguments(out=PATH)
def cohort(
    manifest: PathLike | pd.DataFrame,
    out: PathLike,
    *,
    default_mpp: float | None = None,
    scheme: str | Scheme = "default",
    weights: PathLike | None = None,
    device: Device = "cpu",
    scheduler: str | None = None,
    overwrite: bool = False,
) -> Study:
    """Count a study, and pool it by case. The arguments are those of `mitoguard cohort`."""
    from mitoguard.studies.result import Study
    from mitoguard.studies.run import StudyOptions, run_study

    source, directory = _convert_to_table_source(manifest), Path(out).resolve()
    options = StudyOptions(
        directory,
        resolve_weights(weights),
        get_scheme(scheme),
        default_mpp,
        device,
        scheduler,
        overwrite,
    )
    return Study.from_tables(run_study(source, options), directory, source)


@validate_arguments()
def score(
    *collections: PathLike,
    predictions: PathLike | pd.DataFrame | Mapping[str, PathLike | pd.DataFrame] | None = None,
    by: str | None = None,
    threshold: float | None = None,
    frames_only: bool = False,
    weights: PathLike | None = None,
    out: PathLike | None = None,
    overwrite: bool = False,
) -> pd.DataFrame:
    """Score the model and other detectors. The arguments are those of `mitoguard score`."""
    import pandas as pd

    from mitoguard.datasets.collection import read_collections
    from mitoguard.evaluation import comparison

    if isinstance(predictions, str | os.PathLike):
        predictions = comparison.name_predictions([Path(predictions)])
    elif not isinstance(predictions, Mapping):
        predictions = {} if predictions is None else {"predictions": predictions}
    options = comparison.ScoringOptions(
        {name: _convert_to_table_source(table) for name, table in predictions.items()},
        by=by,
        threshold=threshold,
        frames_only=frames_only,
        output_directory=None if out is None else Path(out),
        overwrite=overwrite,
    )
    regions = read_collections([Path(path) for path in collections])
    manifest, model = read_manifest(resolve_weights(weights)), load_model(weights)
    with show_progress("Counting") as progress:
        _, table = comparison.score_collection(regions, manifest, model, options, progress)
    return pd.DataFrame(comparison.flatten_comparison(table))


def _convert_to_table_source(table: PathLike | pd.DataFrame) -> TableSource:
    return Path(table) if isinstance(table, str | os.PathLike) else table


@validate_arguments()
def robustness(
    *features: PathLike, slides: PathLike | None = None, label: str | None = None
) -> list[RobustnessResult]:
    """Measure each encoder's centre bias. The arguments are those of `mitoguard robustness`."""
    # Imported lazily, since scikit-learn is slow to import.
    from mitoguard.encoder_robustness.benchmark import run_benchmark
    from mitoguard.encoder_robustness.features import read_encoders

    table_path = Path(slides) if slides else None
    encoders, slide_table = read_encoders([Path(path) for path in features], table_path, label)
    return run_benchmark("", encoders, slide_table).encoders


@validate_arguments()
def start_review(
    image: ImageLike,
    *,
    mpp: float | None = None,
    scheme: str | Scheme = "default",
    roi: RoiSource | None = None,
    roi_class: str | Sequence[str] | None = None,
    weights: PathLike | None = None,
    device: Device = "cpu",
) -> ReviewView:
    """Count an image, and return it with the state needed for review and export."""
    parsed_roi, (source, name) = read_roi(roi, roi_class), convert_to_source(image, mpp)
    scale, model = ScaleOptions(mpp).resolve(lambda: read_mpp(source)), load_model(weights, device)
    view = ReviewView.from_source(
        source, model, mpp=scale.mpp, name=name, scheme=get_scheme(scheme), roi=parsed_roi
    )
    view.review.result = scale.flag_count(view.review.result)
    return view


@validate_arguments()
def open_review(path: PathLike) -> ReviewView:
    """Reopen a saved review with its image, which must be beside it or where it was counted."""
    return ReviewView(**vars(files.open_review(path)))


@validate_arguments()
def open_case(path: PathLike) -> Case:
    """Reopen a saved case. It needs no other file."""
    case = files.open_case(path)
    return replace(case, images=[ReviewView(**vars(image)) for image in case.images])


@validate_arguments(images=REVIEWED_IMAGE)
def reviewed_count(*images: ReviewedImage) -> counts.ReviewedCount:
    """Return the count after review, pooled over the `images` of one case."""
    return counts.pool_reviewed_counts([image.review for image in images])


@validate_arguments(image=REVIEWED_IMAGE)
def export(
    image: ReviewedImage, *formats: str, folder: PathLike = ".", overwrite: bool = False
) -> list[Path]:
    """Write "report", "review", "geojson", "csv", "midog", "overlay" or "viewer" files.

    Return their paths.
    """
    return export_functions.export_files(image, formats, Path(folder), overwrite=overwrite)


def count_demo_region(demo: DemoRegion, region: Region, model: Model) -> Result:
    """Count `region`, the pixels of `demo`. The result is cached beside the image. Not public."""
    path = demo.path.with_name(f"{demo.number}-{model.fingerprint}.json")
    try:
        return Result.model_validate_json(path.read_bytes())
    except OSError, ValueError:
        result = count_region(region, model)
    with write_atomically(path) as partial_path:
        partial_path.write_text(result.model_dump_json(), "utf-8")
    return result
