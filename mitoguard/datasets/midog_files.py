"""URLs, label parsing and validation for the published MIDOG++ files."""

import json
import os
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from mitoguard.datasets.collection import make_points
from mitoguard.datasets.download import download_file
from mitoguard.errors import DownloadError, ImageError
from mitoguard.imaging.readers import read_region
from mitoguard.imaging.region import Floats

FILES_URL = "https://ndownloader.figshare.com/files"
REPOSITORY_URL = "https://raw.githubusercontent.com/DeepMicroscopy/MIDOGpp/main"
LABELS_FILE_ID = 41265615
_MITOSIS, _IMPOSTER = 1, 2
_PLACEHOLDER_MPP = 0.25


def get_file_url(file_id: int) -> str:
    return f"{os.environ.get('MITOGUARD_MIDOG_URL', FILES_URL).rstrip('/')}/{file_id}"


def get_repository_url(relative_path: str) -> str:
    base_url = os.environ.get("MITOGUARD_MIDOG_REPOSITORY_URL", REPOSITORY_URL).rstrip("/")
    return f"{base_url}/{quote(relative_path)}"


def download_labels(path: Path, validate: Callable[[Path], object]) -> None:
    """Download the label file from figshare, or else from the data set's repository."""
    try:
        download_file(get_file_url(LABELS_FILE_ID), path, validate)
    except DownloadError as first_error:
        try:
            download_file(get_repository_url("databases/MIDOG++.json"), path, validate)
        except DownloadError as error:
            raise DownloadError(f"{first_error} The second label source failed: {error}") from error


def get_case_id(number: str) -> str:
    return f"MIDOG++-{number}"


class MidogLabels:
    def __init__(self, path: Path) -> None:
        self._centres_px = defaultdict(list)
        try:
            labels = json.loads(path.read_bytes())
            names = {image["id"]: image["file_name"] for image in labels["images"]}
            self.sizes_px = {i["file_name"]: (i["width"], i["height"]) for i in labels["images"]}
            for annotation in labels["annotations"]:
                left, top, right, bottom = annotation["bbox"]  # Two corners, unlike COCO.
                key = names[annotation["image_id"]], annotation["category_id"]
                self._centres_px[key].append(((left + right) / 2, (top + bottom) / 2))
        except (ValueError, KeyError, TypeError) as error:
            raise DownloadError("The downloaded file is not the MIDOG++ label file.") from error

    def get_points_px(self, name: str) -> tuple[Floats, Floats]:
        """Return the positions of the mitoses and of the imposters in the image `name`."""
        centres = self._centres_px
        return make_points(centres[name, _MITOSIS]), make_points(centres[name, _IMPOSTER])


def validate_image_size(path: Path, *, name: str, size_px: tuple[int, int]) -> None:
    try:
        region = read_region(path, mpp=_PLACEHOLDER_MPP)
    except ImageError as error:
        raise DownloadError(f"The downloaded {name} is invalid. {error}") from error
    if (region.width_px, region.height_px) != size_px:
        raise DownloadError(
            f"The downloaded {name} is {region.width_px} by {region.height_px} pixels, "
            f"not the expected {size_px[0]} by {size_px[1]}."
        )
