"""Read the GeoJSON that QuPath exports: plain, gzipped or zipped."""

import gzip
import json
import os
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import shapely
from shapely.errors import ShapelyError

from mitoguard.errors import CollectionError, MitoGuardError

MAX_GEOJSON_MB = 500
UNCLASSIFIED = "unclassified"
EXCLUDED_CLASSES = ("ignore", "exclude", "excluded")


@dataclass(frozen=True)
class Feature:
    class_name: str
    geometry: Mapping[str, Any]
    is_annotation: bool
    """False for the objects that software makes: detections, cells and tiles."""
    metadata: Mapping[str, Any]

    def build_shape(self) -> shapely.Geometry:
        return shapely.from_geojson(json.dumps(self.geometry, allow_nan=False))


@contextmanager
def read_features(
    source: Any, label: str, error_type: type[MitoGuardError] = CollectionError
) -> Iterator[Iterator[Feature]]:
    """Yield the features of a path, a binary file or a parsed document.

    Parsing errors in the block become `error_type`, with a message that starts with `label`.
    """
    try:
        yield _generate_features(_load_document(source))
    except OverflowError as error:
        raise error_type(f"{label} is too large: {error}.") from error
    except OSError as error:
        raise error_type(f"{label} cannot be opened: {error.strerror or error}.") from error
    except (
        *(ValueError, LookupError, TypeError, AttributeError, RuntimeError),
        *(EOFError, BadZipFile, zlib.error, ShapelyError),
    ) as error:
        raise error_type(f"{label} is not valid GeoJSON ({error}).") from error


def split_class(name: str) -> list[str]:
    """Return the normalised parts of a derived class.

    >>> split_class("Tumour: Invasive"), split_class("Region*")
    (['tumor', 'invasive'], ['region'])
    """
    return [part.strip(" *") for part in name.casefold().replace("tumour", "tumor").split(":")]


def matches_class(name: str, candidates: Sequence[str]) -> bool:
    """A class also matches its derived classes, as Tumor does "Tumor: Invasive"."""
    parts = split_class(name)
    return any(parts[: len(prefix)] == prefix for prefix in map(split_class, candidates))


def _load_document(source: Any) -> Any:
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            return _load_document(file)
    if not hasattr(source, "read"):
        return source
    content = _read_limited(source)
    if content.startswith(b"\x1f\x8b"):
        content = _read_limited(gzip.GzipFile(fileobj=BytesIO(content)))
    elif content.startswith(b"PK"):
        with ZipFile(BytesIO(content)) as archive:
            names = [
                n for n in archive.namelist() if not (n.startswith("__MACOSX") or n[-1] == "/")
            ]
            if len(names) != 1:
                raise ValueError(f"the archive holds {len(names)} files, and must hold one")
            content = _read_limited(archive.open(names[0]))
    return json.loads(content)


def _read_limited(file: Any) -> bytes:
    content: bytes = file.read(MAX_GEOJSON_MB * 10**6 + 1)
    if len(content) > MAX_GEOJSON_MB * 10**6:
        raise OverflowError(f"the limit is {MAX_GEOJSON_MB} MB")
    return content


def _generate_features(node: Any) -> Iterator[Feature]:
    """Depending on its export options, QuPath writes a collection, a list or one feature."""
    node = getattr(node, "__geo_interface__", node)
    if isinstance(node, list | tuple) or "features" in node:
        for child in node if isinstance(node, list | tuple) else node["features"]:
            yield from _generate_features(child)
        return
    properties = node.get("properties") or {}
    if (geometry := node.get("geometry", node)) is not None:
        kind = properties.get("objectType") or properties.get("object_type") or "annotation"
        name = properties.get("classification") or UNCLASSIFIED
        if isinstance(name, dict):
            name = name.get("name") or ": ".join(name["names"])
        is_annotation = kind.casefold() in ("annotation", "tmacore")
        yield Feature(str(name).strip(), geometry, is_annotation, properties.get("metadata") or {})
