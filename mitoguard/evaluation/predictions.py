"""Reads another detector's predictions: a table, or MIDOG JSON."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from mitoguard.counting.result import Cell
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.errors import EvaluationError
from mitoguard.utils.csv_table import MAX_TABLE_MB, TableSource, read_table

DEFAULT_THRESHOLD = 0.5
_SCORE_COLUMNS = ("score", "probability", "confidence", "prob", "conf")
_POSITIVE_CLASSES = ("mitotic figure", "mitosis", "true", "1")
_NEGATIVE_CLASSES = ("non-mitotic figure", "hard negative", "imposter", "other", "false", "0")

type Predictions = dict[LabelledRegion, list[Cell]]
"""Each region's candidates in its pixels, most probable first."""


class _Point(NamedTuple):
    location: str
    image: str
    x: float
    y: float
    score: float | None
    class_name: str = ""
    is_in_mm: bool = False


def read_predictions(
    source: TableSource, regions: Sequence[LabelledRegion], threshold: float | None = None
) -> Predictions:
    """Without `threshold`, a point counts if its class says so, or else from DEFAULT_THRESHOLD."""
    if threshold is not None and not 0 <= threshold <= 1:
        raise EvaluationError(f"threshold is {threshold}, and must be from 0 to 1.")
    index, predictions = _RegionIndex(regions), defaultdict(list)
    is_json = isinstance(source, Path) and (source.is_dir() or source.suffix.lower() == ".json")
    for point in _read_json_points(Path(source)) if is_json else _read_table_points(source):
        region = index.find_region(point.image, point.location)
        px_per_unit = 1000 / region.mpp if point.is_in_mm else 1
        is_positive = _is_positive(point, threshold)
        probability = float(is_positive) if point.score is None else point.score
        x, y = point.x * px_per_unit, point.y * px_per_unit
        predictions[region].append(Cell(x=x, y=y, probability=probability, counted=is_positive))
    return {
        region: sorted(cells, key=lambda cell: -cell.probability)
        for region, cells in predictions.items()
    }


def _is_positive(point: _Point, threshold: float | None) -> bool:
    class_name = point.class_name.lower()
    if class_name not in ("", *_POSITIVE_CLASSES, *_NEGATIVE_CLASSES):
        raise EvaluationError(
            f'{point.location}: the class is {point.class_name!r}, and must be "mitotic figure" '
            'or "non-mitotic figure".'
        )
    if point.score is not None and not 0 <= point.score <= 1:
        raise EvaluationError(
            f"{point.location}: score is {point.score:g}, and must be a probability from 0 to 1."
        )
    if point.score is None or (class_name and threshold is None):
        return class_name not in _NEGATIVE_CLASSES
    return point.score >= (DEFAULT_THRESHOLD if threshold is None else threshold)


class _RegionIndex:
    """Finds a region by its name, by a longer path, by its file name, or by that name's stem."""

    def __init__(self, regions: Sequence[LabelledRegion]) -> None:
        self._regions_by_key: dict[str, set[LabelledRegion]] = defaultdict(set)
        self._regions_by_name: dict[str, set[LabelledRegion]] = defaultdict(set)
        for region in regions:
            self._regions_by_name[region.name].add(region)
            for key in _list_path_suffixes(region.path.as_posix()):
                self._regions_by_key[key].add(region)
                self._regions_by_key[key.removesuffix(region.path.suffix.casefold())].add(region)

    def find_region(self, name: str, location: str) -> LabelledRegion:
        matches = self._regions_by_name.get(name) or next(
            filter(None, map(self._regions_by_key.get, _list_path_suffixes(name))), set()
        )
        if len(matches) != 1:
            problem = f"matches {len(matches)} images" if matches else "is not an image"
            raise EvaluationError(f"{location}: {name} {problem} in regions.csv.")
        return next(iter(matches))


def _list_path_suffixes(name: str) -> list[str]:
    """
    >>> _list_path_suffixes("A\\\\b/c.png")
    ['a/b/c.png', 'b/c.png', 'c.png']
    """
    parts = PurePosixPath(name.replace("\\", "/").casefold()).parts
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _read_table_points(source: TableSource) -> Iterator[_Point]:
    for row in read_table(source, ["image", "x", "y"]):
        if not row.has_value("x") and not row.has_value("y"):  # An image without a detection.
            continue
        score_column = next((column for column in _SCORE_COLUMNS if column in row.fields), None)
        class_name = row.get_text("counted", "") or row.get_text("label", "")
        if not (score_column or class_name) and (
            others := [name for name in row.fields if name not in ("", "image", "x", "y")]
        ):
            raise row.make_error(f"there is no score column. Rename or delete {', '.join(others)}")
        has_score = score_column and (row.has_value(score_column) or not class_name)
        score = row.get_number(score_column) if score_column and has_score else None
        x, y = row.get_number("x"), row.get_number("y")
        yield _Point(row.location, row.get_text("image"), x, y, score, class_name)


def _read_json_points(source: Path) -> Iterator[_Point]:
    """A file without image names is named after its image, as IMAGE.json or IMAGE.midog.json."""
    paths = [source]
    if source.is_dir():
        paths = sorted(source.rglob("[!.]*.midog.json")) or sorted(source.rglob("[!.]*.json"))
    if not paths:
        raise EvaluationError(f"{source} has no .json file.")
    for path in paths:
        try:
            if path.stat().st_size > MAX_TABLE_MB * 1e6:
                raise EvaluationError(f"{path} is over the limit of {MAX_TABLE_MB} MB.")
            document = json.loads(path.read_bytes(), parse_constant=_reject_constant)
            if "annotations" in document:
                yield from _parse_annotations(document, str(path))
                continue
            image = path.with_suffix("").as_posix().removesuffix(".midog")
            for name, fields in ({image: document} if "points" in document else document).items():
                yield from _parse_submission(fields, name, str(path))
        except OSError as error:
            raise EvaluationError(f"{path} cannot be opened: {error.strerror}.") from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise EvaluationError(f"{path} is not MIDOG JSON ({error!r}).") from error


def _reject_constant(name: str) -> None:
    raise ValueError(f"{name} is not a finite number")


def _parse_submission(document: Any, image: str, location: str) -> Iterator[_Point]:
    for point in document["points"]:
        x, y = map(float, point["point"][:2])
        score = float(point["probability"]) if "probability" in point else None
        yield _Point(location, image, x, y, score, str(point.get("name", "")), is_in_mm=True)


def _parse_annotations(document: Any, location: str) -> Iterator[_Point]:
    """MIDOG's label files give each box by its corners, and category 1 to a mitotic figure."""
    names = {image["id"]: str(image["file_name"]) for image in document["images"]}
    for annotation in document["annotations"]:
        left, top, right, bottom = map(float, annotation["bbox"])
        if right < left or bottom < top:
            raise ValueError(f"bbox {annotation['bbox']} is not left, top, right, bottom")
        if annotation.get("category_id", 1) == 1:
            score = float(annotation["score"]) if "score" in annotation else None
            image = names[annotation["image_id"]]
            yield _Point(location, image, (left + right) / 2, (top + bottom) / 2, score)
