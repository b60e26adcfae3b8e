"""Escaping of user-supplied text, and error display."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from mitoguard.errors import MitoGuardError


def escape_markdown(text: str) -> str:
    """Return Markdown that renders `text` literally."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))
    # URLs and :shortcodes: are recognised after escapes are undone. A word joiner stops that.
    return re.sub(r"\\[:@]|(?<=www)\\\.", "\u2060\\g<0>\u2060", escaped)


@contextmanager
def display_errors() -> Iterator[None]:
    """Show a MitoGuardError as a message, and stop the script."""
    try:
        yield
    except MitoGuardError as error:
        st.error(escape_markdown(str(error)))
        st.stop()
