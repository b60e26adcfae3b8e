"""Keeps a machine result from replacing a file that holds a reviewer's decisions."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from mitoguard.errors import OutputError
from mitoguard.review.case import CASE_SUFFIX
from mitoguard.review.review import REVIEW_SUFFIX

_STATUS = rb"(accepted|rejected|added)"
_DECISION_PATTERNS = {
    ".csv": re.compile(rb"[,;\t]" + _STATUS + rb"[,;\t]"),
    ".geojson": re.compile(rb'"Review": ?"' + _STATUS),
    ".html": re.compile(rb"<b>Reviewed:</b>|<html lang=.en. data-has-decisions>"),
}


def holds_decisions(path: Path) -> bool:
    """Whether `path` is a saved review, a saved case or an export with a reviewer's work."""
    with suppress(OSError, ValueError, KeyError, TypeError, BadZipFile):
        if path.name.endswith(REVIEW_SUFFIX):
            return bool(json.loads(path.read_bytes())["actions"])
        if path.name.endswith(CASE_SUFFIX):
            with ZipFile(path) as archive:
                names = [name for name in archive.namelist() if name.endswith("/review.json")]
                return any(json.loads(archive.read(name))["actions"] for name in names)
        if pattern := _DECISION_PATTERNS.get(path.suffix):
            return bool(pattern.search(path.read_bytes()))
    return False


def require_no_decisions(paths: Iterable[Path]) -> None:
    if path := next(filter(holds_decisions, paths), None):
        raise OutputError(
            f"{path} holds a reviewer's decisions, which an unreviewed result never replaces. "
            "Move it, or write to another directory."
        )
