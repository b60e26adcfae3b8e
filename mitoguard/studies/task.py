"""Counts one row of a manifest: a region, or a slide's hotspot."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from mitoguard.batch.inputs import InputFile
from mitoguard.batch.scale import ScaleOptions
from mitoguard.counting.scheme import Scheme
from mitoguard.datasets.roi_reader import read_roi
from mitoguard.errors import ImageError
from mitoguard.imaging.base_reader import translate_read_errors
from mitoguard.imaging.readers import MAX_MEGAPIXELS, open_reader, read_mpp
from mitoguard.imaging.slide import SLIDE_EXTENSIONS, Slide
from mitoguard.imaging.slide_files import matches_extensions
from mitoguard.loading import Device, load_model
from mitoguard.review.hotspots import review_hotspot
from mitoguard.review.review import Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.slides.pipeline import detect_slide_cells
from mitoguard.slides.result import Hotspot
from mitoguard.studies.record import get_versions
from mitoguard.utils.paths import write_files
from mitoguard.utils.progress import ProgressCallback


class SlideTotals(BaseModel):
    hotspot: Hotspot
    mpp: float
    count: int
    area_mm2: float


class StoredCount(BaseModel):
    """The model's count, as a review without actions. For a slide it is of the hotspot."""

    format_version: Literal[1] = 1
    review: Review
    slide: SlideTotals | None = None


class TaskReceipt(BaseModel):
    """A count stays on disk, so that memory does not grow with the study."""

    count: int


def get_result_path(directory: Path, result_id: str) -> Path:
    return directory / "results" / f"{result_id}.json"


def is_whole_slide(path: Path) -> bool:
    """A TIFF is a slide if it is a pyramid, or is too large for a region."""
    if path.suffix.lower() not in (".tif", ".tiff"):
        return path.is_dir() or matches_extensions(path, SLIDE_EXTENSIONS)
    with translate_read_errors(), ExitStack() as resources:
        reader = open_reader(path, resources)
        width_px, height_px = reader.size_px
        return len(reader.downsamples) > 1 or width_px * height_px > MAX_MEGAPIXELS * 1e6


@dataclass(frozen=True)
class StudyTask:
    directory: Path
    result_id: str
    model_directory: Path
    fingerprint: str
    device: Device
    scale: ScaleOptions
    scheme: Scheme
    kind: str | None
    roi_path: Path | None
    roi_sha256: str | None
    roi_class: str | None

    def get_cache_key(self) -> list[object]:
        """`result_id` is a hash of the row's other settings. run.json names only one release."""
        release = get_versions()["mitoguard"]
        return [f"cohort {self.result_id}", release, self.fingerprint, self.device, self.roi_sha256]

    def get_output_paths(self, file: InputFile) -> list[Path]:
        return [get_result_path(self.directory, self.result_id)]

    def run(self, file: InputFile, progress: ProgressCallback) -> TaskReceipt:
        is_slide = self.kind == "slide" if self.kind else is_whole_slide(file.path)
        stored = (self._count_slide if is_slide else self._count_region)(file, progress)
        (path,) = self.get_output_paths(file)
        write_files({path: stored.model_dump_json().encode()}, overwrite=True)
        return TaskReceipt(count=stored.review.result.count)

    def _count_region(self, file: InputFile, progress: ProgressCallback) -> StoredCount:
        scale = self.scale.resolve(lambda: read_mpp(file.path))
        review = ReviewedImage.from_source(
            file.path,
            load_model(self.model_directory, self.device),
            mpp=scale.mpp,
            name=file.path.name,
            scheme=self.scheme,
            roi=read_roi(self.roi_path, self.roi_class),
            progress=progress,
        ).review
        review.result = scale.flag_count(review.result)
        return StoredCount(review=review)

    def _count_slide(self, file: InputFile, progress: ProgressCallback) -> StoredCount:
        scale = self.scale.resolve(lambda: Slide(file.path).mpp)
        roi, model = (
            read_roi(self.roi_path, self.roi_class),
            load_model(self.model_directory, self.device),
        )
        with Slide(file.path, scale.mpp) as slide:
            detections = detect_slide_cells(slide, model, progress, roi)
            result = scale.flag_hotspots(detections.build_result(self.scheme, file.name))
            if not result.hotspot:
                raise ImageError(result.selection_bias_message)
            review = review_hotspot(detections, result.hotspot).review
        totals = SlideTotals(
            hotspot=result.hotspot, mpp=result.mpp, count=result.count, area_mm2=result.area_mm2
        )
        return StoredCount(review=review, slide=totals)
