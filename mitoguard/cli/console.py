"""Progress and error messages on stderr."""

import sys
from io import TextIOWrapper

import typer

from mitoguard.utils.progress import show_progress

__all__ = ["configure_output_encoding", "print_error", "show_progress"]


def configure_output_encoding() -> None:
    """Write UTF-8. Redirected output on Windows defaults to a code page that has no "κ"."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def print_error(message: str) -> None:
    typer.echo(f"error: {message}", err=True)
