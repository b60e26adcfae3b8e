"""The viewer and its review controls, with the counts beside them.

Only the counts are redrawn after an action: the image is sent once, in a separate component.
"""

from dataclasses import replace
from typing import Literal

import streamlit as st

from mitoguard.exporters.viewer.assets import VIEWER_SCRIPTS
from mitoguard.review.counts import pool_model_counts, pool_reviewed_counts
from mitoguard.ui.components.browser_storage import sync_browser_storage
from mitoguard.ui.components.count_panel import show_counts
from mitoguard.ui.components.export_menu import show_export_menu
from mitoguard.ui.components.frontend import register_component
from mitoguard.ui.components.review_channel import mount_review_channel
from mitoguard.ui.components.scheme_selector import select_scheme
from mitoguard.ui.components.segmentation_panel import show_segmentation_panel
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.open_case import OpenCase, get_session_review
from mitoguard.ui.state.session import get_current_session
from mitoguard.ui.state.viewer_data import ViewerData


def show_viewer(viewer_data: ViewerData, key: Literal["viewer", "preview"]) -> None:
    """A preview has no review."""
    mount_viewer(viewer_data.payload, key)


def mount_viewer(payload: bytes, key: str) -> None:
    scripts = (*VIEWER_SCRIPTS, "streamlit/viewer.js")
    viewer = register_component("viewer", *scripts, html="viewer.html", css="viewer.css")
    viewer(data=payload, key=key)


def show_case(viewer_data: ViewerData) -> None:
    """Show one uploaded image, with the counts of the whole case."""
    session = get_current_session()
    images = {u.viewer_data.id: u.viewer_data.image for u in session.uploads if u.viewer_data}
    show_result(OpenCase(session, "case", viewer_data, images))


def show_shared_image(viewer_data: ViewerData) -> None:
    """Show an image that all sessions share, with this session's review."""
    image = replace(viewer_data.image, review=get_session_review(viewer_data))
    sync_browser_storage(image.review)
    show_result(OpenCase(get_current_session(), "shared", viewer_data, {viewer_data.id: image}))


def show_result(case: OpenCase) -> None:
    viewer_column, panel_column = st.columns([3, 1], gap="medium")
    with viewer_column:
        show_viewer(case.viewer_data, "viewer")
    panel = panel_column.container()
    with panel_column:
        image = replace(case.current_image, panoptic=show_segmentation_panel(case.viewer_data))
    with panel:
        _show_review_panel(replace(case, images={**case.images, case.viewer_data.id: image}))


@st.fragment
def _show_review_panel(case: OpenCase) -> None:
    count_container, scheme = st.container(), select_scheme(case.scope)
    for review in case.reviews:
        review.set_scheme(scheme)
    st.caption(escape_markdown(f"{scheme.format_description()} {scheme.source}"))
    model_count, reviewed = pool_model_counts(case.reviews), pool_reviewed_counts(case.reviews)
    with count_container:
        show_counts(case, model_count, reviewed)
    show_export_menu(case)
    mount_review_channel(case, model_count, reviewed)
