"""Reading, verifying and writing a bundle: a directory of networks with a manifest."""

import re
import shutil
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from mitoguard.errors import BundleError
from mitoguard.utils.identifiers import hash_image, normalise_case
from mitoguard.utils.paths import get_file_signature, hash_content
from mitoguard.utils.versioned_json import parse_versioned_json

MANIFEST_NAME = "manifest.json"
KNOWN_ANSWERS_SUFFIX = ".answers.npz"

FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


class FittedData:
    """The cases and images that a model has seen."""

    def __init__(self, cases: Sequence[str], image_hashes: Sequence[str]) -> None:
        self._cases = set(map(normalise_case, cases))
        # `calibrate` names the case of a saved review by its image's hash.
        hash_names = (case for case in cases if re.fullmatch("[0-9a-f]{16}", case))
        self._image_hashes = {*image_hashes, *hash_names} - {""}

    def contains(self, case: str, image_path: Path | None = None) -> bool:
        return normalise_case(case) in self._cases or bool(
            image_path and self._image_hashes and hash_image(image_path) in self._image_hashes
        )


class BaseManifest(BaseModel):
    """The fields that the manifests of all tasks share."""

    model_config = ConfigDict(frozen=True)

    format_version: Literal[1, 2] = 1
    task: str
    recipe: dict[str, Any]
    sha256: dict[FileName, str]
    training_cases: list[str]
    # Not serialised if empty, so that a manifest without it keeps its fingerprint.
    training_hashes: list[str] = Field(default=[], exclude_if=lambda hashes: not hashes)

    @property
    def fingerprint(self) -> str:
        """A hash that changes with any weight or setting."""
        return sha256(self.model_dump_json().encode()).hexdigest()[:12]

    def get_training_data(self) -> FittedData:
        return FittedData(self.training_cases, self.training_hashes)

    def get_fitted_data(self) -> FittedData:
        return self.get_training_data()

    def was_fitted_on(self, case: str, image_path: Path | None = None) -> bool:
        return self.get_fitted_data().contains(case, image_path)


def read_verified_manifest[ManifestT: BaseManifest](
    directory: Path, manifest_type: type[ManifestT], tasks: Sequence[str]
) -> ManifestT:
    """Read a bundle's manifest, and verify its task and the checksums of its files."""
    try:
        content = (directory / MANIFEST_NAME).read_bytes()
        manifest = _parse_manifest(content, directory, manifest_type, tuple(tasks))
        assert isinstance(manifest, manifest_type)
        for name, expected_checksum in manifest.sha256.items():
            if hash_file(directory / name) != expected_checksum:
                raise BundleError(f"{directory / name} is damaged: its checksum does not match.")
    except OSError as error:
        raise BundleError(f"{directory} is not a complete model bundle: {error}") from error
    return manifest


@lru_cache(maxsize=4)  # Every count reads the manifest, which holds a hash per training image.
def _parse_manifest(
    content: bytes, directory: Path, manifest_type: type[BaseManifest], tasks: tuple[str, ...]
) -> BaseManifest:
    source = f"The bundle in {directory}"
    damage_message = f"{directory / MANIFEST_NAME} is damaged: {{error}}"
    with parse_versioned_json(
        content, manifest_type, source, BundleError, damage_message
    ) as fields:
        if fields["task"] not in tasks:
            raise BundleError(
                f"{directory} holds a {fields['task']} bundle, and a {' or '.join(tasks)} "
                "bundle is needed here."
            )
        return manifest_type.model_validate(fields)


def require_empty_directory(directory: Path) -> None:
    if directory.exists() and (directory.is_file() or any(directory.iterdir())):
        raise BundleError(f"{directory} is not an empty directory. Name another, or empty it.")


def write_bundle(manifest: BaseManifest, source_directory: Path, directory: Path) -> None:
    """Copy a bundle. The manifest is written last, so an interrupted copy is never loaded."""
    require_empty_directory(directory)
    directory.mkdir(parents=True, exist_ok=True)
    # The shipped manifests omit their known answers, which would change their fingerprints.
    answer_names = (path.name for path in source_directory.glob(f"*{KNOWN_ANSWERS_SUFFIX}"))
    for name in {*manifest.sha256, *answer_names}:
        shutil.copyfile(source_directory / name, directory / name)
    (directory / MANIFEST_NAME).write_text(manifest.model_dump_json(indent=1) + "\n", "utf-8")


def compute_checksums(directory: Path) -> dict[str, str]:
    return {path.name: hash_file(path) for path in sorted(directory.iterdir())}


def hash_file(path: Path) -> str:
    return _hash_file(get_file_signature(path))


@lru_cache(maxsize=64)
def _hash_file(file_signature: tuple[str, int, int]) -> str:
    return hash_content(Path(file_signature[0]))
