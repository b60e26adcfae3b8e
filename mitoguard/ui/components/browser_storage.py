"""Resumes the server session and restores reviews from the browser's storage."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import streamlit as st
from pydantic import ValidationError

from mitoguard.review.review import Review
from mitoguard.review.slide_review import SlideReview
from mitoguard.review.snapshot import ReviewSnapshot
from mitoguard.ui.components.frontend import register_component
from mitoguard.ui.state.open_slide import OpenSlide
from mitoguard.ui.state.session import (
    Upload,
    UserSession,
    get_current_session,
    get_storage_key,
    resume_session,
)
from mitoguard.ui.state.uploads import restore_snapshot

_COMPONENT_KEY = "browser_storage"

type _Restorers = Mapping[str, Callable[[object], None]]


def sync_browser_storage(
    shared_review: Review | None = None, slide: OpenSlide | None = None
) -> None:
    """Call once on each page that has a review."""
    session = get_current_session()
    restorers: dict[str, Callable[[object], None]] = {
        get_storage_key("case", upload.sha256): partial(_restore_upload, session, upload)
        for upload in session.uploads
    }
    case_keys = list(restorers)
    if shared_review:
        key = get_storage_key("shared", shared_review.image_sha256)
        restorers[key] = lambda fields: ReviewSnapshot.model_validate(fields).apply_to(
            shared_review
        )
    if slide:
        restorers[slide.storage_key] = partial(_restore_slide, slide)
    data = {
        "token": session.token,
        "rejectedToken": st.session_state.get("rejected_token"),
        "caseKeys": case_keys,
        "hasExpiredCase": session.has_expired_case,
        "requestedKeys": [key for key in restorers if key not in session.synced_keys],
        "closedCase": st.session_state.get("closed_case"),
    }
    register_component("storage", "streamlit/storage.js")(
        data=data, key=_COMPONENT_KEY, on_message_change=partial(_handle_message, restorers)
    )


def _restore_upload(session: UserSession, upload: Upload, fields: object) -> None:
    restore_snapshot(session, upload, ReviewSnapshot.model_validate(fields))


def _restore_slide(slide: OpenSlide, fields: object) -> None:
    if slide.review.is_empty:
        slide.replace_review(SlideReview.model_validate(fields))


def close_case(*, should_forget: bool) -> None:
    """Delete the case from the server and, if `should_forget`, its reviews from the browser."""
    session = get_current_session()
    st.session_state["closed_case"] = {"id": session.case_id, "shouldForget": should_forget}
    session.clear_case()


def _handle_message(restorers: _Restorers) -> None:
    message, session = st.session_state[_COMPONENT_KEY]["message"], get_current_session()
    if token := message.get("resumeToken"):
        if not resume_session(token):
            st.session_state["rejected_token"] = token
            session.has_expired_case = bool(message["hadCase"]) and not session.uploads
        return
    for key, fields in message["snapshots"].items():
        if key in restorers and key not in session.synced_keys:
            session.synced_keys.add(key)
            with suppress(ValidationError):  # `fields` is None if nothing is stored.
                restorers[key](fields)
