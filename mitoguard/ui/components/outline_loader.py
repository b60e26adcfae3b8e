"""Adds outlines from an uploaded GeoJSON file to the open slide."""

import streamlit as st

from mitoguard.datasets import roi_reader
from mitoguard.errors import RoiError
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.components.upload import discard_uploaded_files
from mitoguard.ui.state.open_slide import OpenSlide

_MAX_UPLOAD_MB = 100


def show_outline_loader(slide: OpenSlide) -> None:
    """A file with one class loads at once. With several, the user selects those to count."""
    state, key = st.session_state, f"annotations-{slide.id}"
    with st.popover("Load outlines", icon=":material/upload:"):
        st.file_uploader(
            "Annotations that QuPath exported as GeoJSON",
            type=["geojson", "json", "gz", "zip"],
            key=(uploader_key := f"outline-uploader-{state.setdefault('uploader_version', 0)}"),
            max_upload_size=_MAX_UPLOAD_MB,
            on_change=_read_file,
            args=(slide, uploader_key, key),
        )
        if error := state.pop("outline_error", ""):
            st.error(escape_markdown(error))
        if annotations := state.get(key):
            st.caption("The file has several classes. Select one to count; you can add more.")
            for name in roi_reader.list_countable_classes(annotations):
                st.button(escape_markdown(name), on_click=_add_class, args=(slide, key, name))


def _read_file(slide: OpenSlide, uploader_key: str, key: str) -> None:
    if not (file := st.session_state[uploader_key]):
        return
    discard_uploaded_files([file])
    st.session_state.pop(key, None)
    try:
        annotations = roi_reader.read_annotations(file)
        if (names := roi_reader.infer_classes(annotations)) is None:
            st.session_state[key] = annotations
        else:
            slide.add_outline(roi_reader.select_annotations(annotations, names))
    except RoiError as error:
        st.session_state["outline_error"] = f"{file.name}: {error}"


def _add_class(slide: OpenSlide, key: str, class_name: str) -> None:
    try:
        slide.add_outline(roi_reader.select_annotations(st.session_state[key], [class_name]))
    except RoiError as error:
        st.session_state["outline_error"] = str(error)
