"""The viewer's files. They work in any page; only those in scripts/streamlit/ need Streamlit."""

from pathlib import Path

VIEWER_SCRIPTS = (
    "markers.js",
    "tiles.js",
    "viewport.js",
    "shapes.js",
    "annotation_tool.js",
    "gallery.js",
    "guide.js",
    "review_controls.js",
    "slide_controls.js",
    "threshold_slider.js",
    "url_state.js",
    "viewer.js",
)
STANDALONE_SCRIPTS = (*VIEWER_SCRIPTS, "standalone.js")


def read_assets(*names: str) -> str:
    """Return the concatenated text of files in scripts/."""
    directory = Path(__file__).with_name("scripts")
    return "\n".join((directory / name).read_text("utf-8") for name in names)
