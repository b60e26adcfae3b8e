"""The file names of exports."""

import re
from pathlib import PureWindowsPath


def make_file_name(image_name: str, suffix: str) -> str:
    """Return a portable file name. It keeps the extension, so a.png and a.tif do not collide.

    >>> make_file_name("../slides/<b>Ünï</b>.TIF", ".csv"), make_file_name("a.png", ".csv")
    ('b_.TIF.csv', 'a.png.csv')
    """
    safe = re.sub(r'[\x00-\x1f<>:"|?*]', "_", PureWindowsPath(image_name).name).lstrip(". ")
    return (safe or "image").encode(errors="replace")[-200:].decode(errors="ignore") + suffix
