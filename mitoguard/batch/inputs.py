"""Lists the input files of a batch, and gives each an output subdirectory."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mitoguard.errors import ImageError, OutputError
from mitoguard.imaging.slide_files import SLIDE_EXTENSIONS, matches_extensions, merge_dicom_series


@dataclass(frozen=True)
class InputFile:
    """`path` is absolute, for cluster workers. Exports go to `subdirectory` of the output."""

    name: str
    path: Path
    subdirectory: Path = Path()
    error: str = ""
    """Why `path` cannot be listed, or empty."""


def get_absolute_path(path: str | os.PathLike[str]) -> Path:
    """Normalise `path` without following a symlink, whose name is the one that users know."""
    absolute = Path(path).absolute()
    return (
        absolute.parent.resolve() / absolute.name if absolute.name != ".." else absolute.resolve()
    )


def list_input_files(names: Sequence[str], extensions: Sequence[str]) -> list[InputFile]:
    """Expand directories. With several, or with equal file names, mirror the common parent."""
    files_by_path: dict[Path, InputFile] = {}
    directories = []
    for name in names:
        root = get_absolute_path(name)
        if not root.is_dir():
            files_by_path.setdefault(root, InputFile(_format_name(name), root))
            continue
        directories.append(root)
        entries = list(_walk_directory(root, extensions, frozenset()))
        # A directory without regions may hold small scans, such as one DICOM series.
        entries = entries or list(_walk_directory(root, SLIDE_EXTENSIONS, frozenset()))
        if not entries:
            raise ImageError(f"{name} has no file with the extension {', '.join(extensions)}.")
        for path, error in entries:
            relative = path.relative_to(root)
            files_by_path[path] = InputFile(
                _format_name(name / relative), path, relative.parent, error
            )
    files = [files_by_path[path] for path in merge_dicom_series(files_by_path)]
    if len(set(directories)) > 1 or has_duplicates(f.subdirectory / f.path.name for f in files):
        parents = get_relative_parents([*files_by_path, *directories])
        return [replace(file, subdirectory=parents[file.path]) for file in files]
    return files


def has_duplicates(paths: Iterable[Path]) -> bool:
    """Letter case is ignored, so that a layout is the same on every file system."""
    keys = [str(path).casefold() for path in paths]
    return len(set(keys)) < len(keys)


def get_relative_parents(paths: Sequence[Path]) -> dict[Path, Path]:
    """Return the parent of each absolute path, relative to the parent that all share."""
    if len({path.anchor for path in paths}) > 1:  # Several Windows drives.
        return {path: Path(path.drive.strip(":\\"), *path.parent.parts[1:]) for path in paths}
    common_parent = os.path.commonpath([path.parent for path in paths])
    return {path: path.parent.relative_to(common_parent) for path in paths}


def validate_unique_outputs(outputs: Iterable[tuple[str, Path]]) -> None:
    """Raise `OutputError` if two (input name, output path) pairs write the same file."""
    input_by_output: dict[str, str] = {}
    for input_name, path in outputs:
        # File names are case-insensitive by default on macOS and Windows.
        key = str(path) if sys.platform == "linux" else str(path).casefold()
        if (first_name := input_by_output.setdefault(key, input_name)) != input_name:
            raise OutputError(
                f"{first_name} and {input_name} would both be exported to {path}. "
                "Run them separately, each with its own --out."
            )


def _format_name(path: str | Path) -> str:
    return os.fsencode(path).decode(errors="replace")


def _walk_directory(
    directory: Path, extensions: Sequence[str], ancestors: frozenset[Path]
) -> Iterator[tuple[Path, str]]:
    """Yield (path, error) pairs. Symlinks are followed, except those to an ancestor."""
    target = directory.resolve()
    if any(ancestor.is_relative_to(target) for ancestor in ancestors):
        return
    try:
        paths = sorted(path for path in directory.iterdir() if not path.name.startswith("."))
    except OSError as error:
        yield directory, f"The directory cannot be read: {error.strerror}."
        return
    for path in paths:
        try:
            path.stat()
        except OSError as error:  # Whatever its name, it may be a directory of images.
            kind = "link's target" if path.is_symlink() else "path"
            yield path, f"The {kind} cannot be opened: {error.strerror}."
            continue
        if path.is_dir():
            yield from _walk_directory(path, extensions, ancestors | {target})
        elif matches_extensions(path, extensions) and not path.name.endswith(".overlay.jpg"):
            yield path, "" if path.is_file() else "This is not a regular file."
