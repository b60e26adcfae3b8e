"""Cached evaluation outputs."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from mitoguard.evaluation.summary import SUMMARY_NAME, Summary
from mitoguard.utils.versioned_json import CompressedJson


def load_summary(directory: Path) -> Summary:
    return load_output(Summary, directory / SUMMARY_NAME)


def load_output[T: CompressedJson](schema: type[T], path: Path) -> T:
    output: T = _read_cached(schema, path, path.stat().st_mtime_ns if path.exists() else 0)
    return output


@lru_cache(maxsize=8)
def _read_cached(schema: Any, path: Path, modified_ns: int) -> Any:
    return schema.read(path)
