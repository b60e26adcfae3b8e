"""Paths of the shipped files and of the cache, and atomic file writes."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import file_digest
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

from mitoguard.errors import OutputError

_PACKAGE_DIRECTORY = Path(__file__).parents[1]
# A wheel has these files inside the package. A checkout has them beside it.
_DATA_DIRECTORY = (
    _PACKAGE_DIRECTORY / "shipped"
    if (_PACKAGE_DIRECTORY / "shipped").is_dir()
    else _PACKAGE_DIRECTORY.parent
)

APP_SCRIPT = _DATA_DIRECTORY / "app.py"
DEMO_DIRECTORY = _DATA_DIRECTORY / "demo_regions"
ASSETS_DIRECTORY = _DATA_DIRECTORY / "assets"
DEFAULT_RESULTS = ASSETS_DIRECTORY / "mitosis"
DEFAULT_WEIGHTS = _DATA_DIRECTORY / "weights"
DEFAULT_NUCLEI_WEIGHTS = DEFAULT_WEIGHTS / "nuclei"


def get_cache_directory() -> Path:
    path = Path(os.environ.get("MITOGUARD_CACHE") or user_cache_path("mitoguard"))
    path.mkdir(parents=True, exist_ok=True)
    return path


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which is renamed to `path` if the block raises no exception."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_name(f".{uuid4().hex}-{path.name[-40:]}")
    try:
        yield temporary_path
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


def write_files(contents: Mapping[Path, bytes], *, overwrite: bool) -> None:
    """Write each file atomically. Without `overwrite`, write none if one exists and differs."""
    try:
        for path, content in contents.items():
            if not overwrite and path.exists() and path.read_bytes() != content:
                raise OutputError(f"{path} exists. Move it, or use --overwrite.")
        for path, content in contents.items():
            with write_atomically(path) as temporary_path:
                temporary_path.write_bytes(content)
    except OSError as error:
        raise OutputError(f"{path} could not be written: {error.strerror}.") from error


def get_file_signature(path: Path) -> tuple[str, int, int]:
    """Return the resolved path, size and mtime + ctime. Restoring an mtime changes the ctime."""
    status = path.stat()
    return str(path.resolve()), status.st_size, status.st_mtime_ns + status.st_ctime_ns


def hash_content(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def evict_oldest_files(directory: Path, max_count: int) -> None:
    with suppress(FileNotFoundError):  # Another process may be evicting concurrently.
        for old_path in sorted(directory.iterdir(), key=lambda path: path.stat().st_mtime)[
            :-max_count
        ]:
            old_path.unlink()


def delete_partial_files(directory: Path) -> None:
    """Delete the temporary files that `write_atomically` left when its process was killed."""
    for path in directory.glob(f".{'[0-9a-f]' * 32}-*"):
        path.unlink()
