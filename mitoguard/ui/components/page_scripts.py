"""Scripts that every page of the app needs."""

from pathlib import Path

import streamlit as st

_PATHS = (
    Path(__file__).with_name("navigation.js"),
    Path(__file__).parents[1] / "results" / "touch_scrolling.js",
)


def mount_page_scripts() -> None:
    """A component's module runs once, however often it is mounted."""
    js = "\n".join([*(path.read_text("utf-8") for path in _PATHS), "export default () => {};"])
    st.components.v2.component("mitoguard_page_scripts", js=js)(key="page_scripts")
