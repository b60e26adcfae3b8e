"""The eight MIDOG++ demo regions (Aubreville et al., Sci Data 2023, CC0), fetched on demand."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.datasets.download import download_file
from mitoguard.datasets.midog_files import (
    MidogLabels,
    download_labels,
    get_case_id,
    get_file_url,
    validate_image_size,
)
from mitoguard.errors import DownloadError
from mitoguard.imaging.region import Floats
from mitoguard.utils.csv_table import CsvRow, read_table
from mitoguard.utils.paths import DEMO_DIRECTORY, get_cache_directory
from mitoguard.utils.progress import ProgressCallback, ignore_progress

WINDOW_PX = 1536


@dataclass(frozen=True)
class DemoRegion:
    """The metadata of a region, which is available before its download."""

    number: str
    tumour: str
    scanner: str
    mpp: float
    file_id: int
    size_px: tuple[int, int]
    window_px: tuple[int, int, int, int]
    label_counts: tuple[int, int]

    @property
    def case(self) -> str:
        return get_case_id(self.number)

    @property
    def name(self) -> str:
        return f"{self.number}.tiff"

    @property
    def path(self) -> Path:
        return get_cache_directory() / "midogpp" / self.name

    @property
    def is_cached(self) -> bool:
        return self.path.exists() and self._labels_path.exists()

    @property
    def _labels_path(self) -> Path:
        """A copy of the small label file, validated for this region only."""
        return self.path.with_suffix(".labels.json")

    def fetch_region(self, progress: ProgressCallback = ignore_progress) -> LabelledRegion:
        """Return the labelled region, downloading the image and labels unless they are cached."""
        if not self._labels_path.exists():
            download_labels(self._labels_path, self._read_labels)
        mitoses_px, imposters_px = self._read_labels(self._labels_path)
        if not self.path.exists():
            validate = partial(validate_image_size, name=self.name, size_px=self.size_px)
            download_file(get_file_url(self.file_id), self.path, validate, progress)
        return LabelledRegion(
            path=self.path,
            name=self.name,
            mpp=self.mpp,
            case=self.case,
            dataset="MIDOG++",
            tumour=self.tumour,
            scanner=self.scanner,
            split="test",
            note="From the MIDOG++ test split: Aubreville et al., Scientific Data 2023, CC0.",
            mitoses_px=mitoses_px,
            imposters_px=imposters_px,
        )

    def _read_labels(self, path: Path) -> tuple[Floats, Floats]:
        mitoses, imposters = MidogLabels(path).get_points_px(self.name)
        if (len(mitoses), len(imposters)) != self.label_counts:
            raise DownloadError(
                f"The label file has {len(mitoses)} mitoses and {len(imposters)} imposters for "
                f"{self.name}, not the expected {self.label_counts[0]} and {self.label_counts[1]}."
            )
        return mitoses, imposters


def list_demo_regions() -> list[DemoRegion]:
    rows = read_table(DEMO_DIRECTORY / "midogpp.csv", ["number"])
    return [_parse_demo_region(row) for row in rows]


def _parse_demo_region(row: CsvRow) -> DemoRegion:
    def get_integer(column: str) -> int:
        return int(row.get_number(column))

    return DemoRegion(
        number=row.get_text("number"),
        tumour=row.get_text("tumour"),
        scanner=row.get_text("scanner"),
        mpp=row.get_number("mpp"),
        file_id=get_integer("file_id"),
        size_px=(get_integer("width_px"), get_integer("height_px")),
        window_px=(get_integer("window_x"), get_integer("window_y"), WINDOW_PX, WINDOW_PX),
        label_counts=(get_integer("mitoses"), get_integer("imposters")),
    )
