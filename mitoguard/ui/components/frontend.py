"""The viewer's scripts, as Streamlit components."""

from typing import Any

import streamlit as st

from mitoguard.exporters.viewer.assets import read_assets


def register_component(
    name: str, *scripts: str, html: str | None = None, css: str | None = None
) -> Any:
    """Concatenate shared.js and `scripts` into one module."""
    js = read_assets("streamlit/shared.js", *scripts)
    return st.components.v2.component(
        f"mitoguard_{name}", js=js, html=html and read_assets(html), css=css and read_assets(css)
    )
