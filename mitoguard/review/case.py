"""A whole case as one ZIP file: its details, reviews and image pyramids."""

import datetime
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from itertools import product
from typing import BinaryIO, Literal, Self
from zipfile import BadZipFile, ZipFile, ZipInfo

from PIL import Image
from pydantic import BaseModel, Field

from mitoguard.errors import ReviewError
from mitoguard.imaging.pyramid import TILE_PX, Pyramid, Tile
from mitoguard.review.counts import validate_case
from mitoguard.review.review import Review, validate_fields
from mitoguard.review.reviewed_image import ReviewedImage, SlideContext
from mitoguard.utils.versioned_json import parse_versioned_json

CASE_SUFFIX = ".case.zip"
MAX_CASE_MB = 2000
_MANIFEST_NAME = "case.json"
_DAMAGE_MESSAGE = "This is not a saved MitoGuard case, or it is damaged: {error}."


class CaseDetails(BaseModel, extra="forbid"):
    """The report's header. An empty field prints as a blank line."""

    case_id: str = ""
    reviewer: str = ""
    date: datetime.date | None = None
    comment: str = ""


class _Manifest(BaseModel):
    format_version: Literal[1] = 1
    details: CaseDetails
    image_count: int = Field(gt=0)


@dataclass(frozen=True)
class Case:
    images: Sequence[ReviewedImage]
    details: CaseDetails = field(default_factory=CaseDetails)

    @property
    def file_name(self) -> str:
        return (re.sub(r"[^\w-]+", "_", self.details.case_id)[:60] or "saved") + CASE_SUFFIX

    def encode(self) -> bytes:
        validate_case([image.review for image in self.images])
        manifest, file = _Manifest(details=self.details, image_count=len(self.images)), BytesIO()
        # ZipInfo has a fixed date, so an unchanged case gives the same bytes.
        with ZipFile(file, "w") as archive:
            archive.writestr(ZipInfo(_MANIFEST_NAME), manifest.model_dump_json())
            for index, image in enumerate(self.images):
                archive.writestr(ZipInfo(f"{index}/review.json"), image.review.to_json())
                if context := image.slide_context:
                    archive.writestr(ZipInfo(f"{index}/slide.json"), context.model_dump_json())
                for tile in image.pyramid.tiles:
                    name = _get_tile_name(index, tile.level, tile.left, tile.top)
                    archive.writestr(ZipInfo(name), tile.jpeg)
        return file.getvalue()

    @classmethod
    def read(cls, source: BinaryIO) -> Self:
        try:
            with ZipFile(source) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > MAX_CASE_MB * 1e6:
                    raise ReviewError(f"The case is over the limit of {MAX_CASE_MB:,} MB.")
                with parse_versioned_json(
                    archive.read(_MANIFEST_NAME),
                    _Manifest,
                    "This case",
                    ReviewError,
                    _DAMAGE_MESSAGE,
                ) as fields:
                    manifest = validate_fields(_Manifest, fields)
                    images = [_read_image(archive, index) for index in range(manifest.image_count)]
        except (OSError, KeyError, RuntimeError, EOFError, BadZipFile, zlib.error) as error:
            raise ReviewError(_DAMAGE_MESSAGE.format(error=error)) from error
        validate_case([image.review for image in images])
        return cls(images, manifest.details)


def _get_tile_name(image_index: int, level: int, left: int, top: int) -> str:
    return f"{image_index}/{level}-{left}-{top}.jpg"


def _read_image(archive: ZipFile, index: int) -> ReviewedImage:
    review = Review.from_json(archive.read(f"{index}/review.json"))
    sizes_px, tiles = [(review.result.width_px, review.result.height_px)], []
    while max(sizes_px[-1]) > TILE_PX:
        sizes_px.append((max(1, sizes_px[-1][0] // 2), max(1, sizes_px[-1][1] // 2)))
    for level, (width, height) in enumerate(sizes_px):
        for top, left in product(range(0, height, TILE_PX), range(0, width, TILE_PX)):
            name = _get_tile_name(index, level, left, top)
            tiles.append(Tile(level, left, top, archive.read(name)))
            expected_px = min(TILE_PX, width - left), min(TILE_PX, height - top)
            if Image.open(BytesIO(tiles[-1].jpeg), formats=["JPEG"]).size != expected_px:
                raise ValueError(f"the size of {name} is not {expected_px} pixels")
    context = None
    if (name := f"{index}/slide.json") in archive.namelist():
        context = SlideContext.model_validate_json(archive.read(name))
    return ReviewedImage(review, Pyramid(sizes_px, tiles), slide_context=context)
