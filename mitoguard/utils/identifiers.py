"""Identifies a case by its ID, however it is typed, and an image by its content."""

import re
import unicodedata
from pathlib import Path

from mitoguard.utils.paths import hash_content

_IMAGE_HASH_LENGTH = 16


def normalise_case(case: str) -> str:
    """
    >>> normalise_case(" ATYPIA14_03") == normalise_case("atypia14-03")
    True
    """
    return re.sub(
        r"[\s_\u2010-\u2015-]+", "-", unicodedata.normalize("NFKC", case).casefold().strip()
    )


def hash_image(path: Path) -> str:
    """Return the prefix of the file's SHA-256 that a bundle stores, or "" if it is unreadable."""
    try:
        return hash_content(path)[:_IMAGE_HASH_LENGTH]
    except OSError:  # The image's reader reports the cause.
        return ""
