"""A slide in the viewer with its panel, or one of its hotspots under review."""

from functools import partial

import numpy as np
import streamlit as st

from mitoguard.errors import ImageError, MitoGuardError
from mitoguard.imaging.pyramid import encode_jpeg
from mitoguard.review.hotspots import encode_tiff, read_hotspot
from mitoguard.slides.tiles import SLIDE_TILE_PX
from mitoguard.ui.components.frontend import register_component
from mitoguard.ui.components.progress import wait_with_progress
from mitoguard.ui.components.result_view import mount_viewer, show_result
from mitoguard.ui.components.slide_panel import show_slide_panel
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.open_case import OpenCase
from mitoguard.ui.state.open_slide import OpenHotspot, OpenSlide
from mitoguard.ui.state.session import get_current_session
from mitoguard.ui.state.viewer_data import encode_payload

_TILE_CHANNEL_KEY = "tile_channel"
_MAX_TILES_PER_REQUEST = 16
_UNREADABLE_TILE_LEVEL = 60


def show_slide(slide: OpenSlide) -> None:
    if slide.open_hotspot:
        _show_hotspot(slide, slide.open_hotspot)
        return
    viewer_column, panel_column = st.columns([5, 2], gap="medium")
    with viewer_column:
        mount_viewer(slide.build_viewer_payload(), "viewer")
        _mount_tile_channel()
    with panel_column:
        show_slide_panel()


@st.fragment
def _mount_tile_channel() -> None:
    """Serve tiles of this session's slide only. They travel over its WebSocket, and have no URL."""
    if not (slide := get_current_session().open_slide):
        return
    request = (st.session_state.get(_TILE_CHANNEL_KEY) or {}).get("request") or {}
    addresses = request["tiles"] if request.get("imageId") == slide.id else []
    jpegs = {
        ",".join(map(str, address)): _read_tile(slide, *map(int, address))
        for address in addresses[:_MAX_TILES_PER_REQUEST]
    }
    tiles = [{"key": key, "length": len(jpeg)} for key, jpeg in jpegs.items()]
    header = {"imageId": slide.id, "nonce": request.get("nonce"), "tiles": tiles}
    register_component("tile_channel", "streamlit/tile_channel.js")(
        data=encode_payload(header, jpegs.values()),
        key=_TILE_CHANNEL_KEY,
        on_request_change=lambda: None,
    )


def _read_tile(slide: OpenSlide, level: int, column: int, row: int) -> bytes:
    try:
        return slide.tiles.read_jpeg(level, column, row)
    except ImageError as error:
        st.toast(escape_markdown(str(error)))
        shape = (SLIDE_TILE_PX, SLIDE_TILE_PX, 3)
        return encode_jpeg(np.full(shape, _UNREADABLE_TILE_LEVEL, np.uint8))


def _show_hotspot(slide: OpenSlide, opened: OpenHotspot) -> None:
    toolbar = st.container(horizontal=True, vertical_alignment="center")
    close = partial(setattr, slide, "open_hotspot", None)
    toolbar.button("Back to the slide", icon=":material/arrow_back:", on_click=close)
    try:
        viewer_data = wait_with_progress(opened.job, "Opening the hotspot…")
    except MitoGuardError:
        close()
        raise
    slide.sync_hotspot_review()
    toolbar.download_button(
        "Hotspot image",
        lambda: encode_tiff(read_hotspot(slide.slide, opened.hotspot)),
        viewer_data.image.review.image_name,
        "image/tiff",
        on_click="ignore",
    )
    toolbar.caption(
        "Exports here are in this image's pixels. For QuPath, download from the slide's view."
    )
    images = {viewer_data.id: viewer_data.image}
    show_result(OpenCase(get_current_session(), "shared", viewer_data, images, slide))
