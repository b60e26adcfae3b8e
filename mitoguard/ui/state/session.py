"""Per-user server state. It outlives the connection, under a secret token, until a timeout."""

import secrets
import time
from dataclasses import dataclass, field
from threading import Lock, Thread
from typing import Literal
from uuid import uuid4

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from mitoguard.counting.scheme import Scheme
from mitoguard.review.case import CaseDetails
from mitoguard.review.review import Review
from mitoguard.review.slide_review import SlideReview
from mitoguard.review.snapshot import ReviewSnapshot
from mitoguard.ui.state.job_queue import Job
from mitoguard.ui.state.open_slide import OpenSlide
from mitoguard.ui.state.viewer_data import ViewerData

SESSION_TIMEOUT_S = 30 * 60
_MIN_IDLE_S = 120  # Streamlit's reconnection timeout. No session is evicted sooner.
_EVICTION_INTERVAL_S = 10

type Scope = Literal["case", "shared"]
"""The uploaded case, or what is open on Explore and Slides."""


@dataclass(eq=False)
class Upload:
    """An uploaded image and its processing state."""

    name: str
    sha256: str
    content: bytes | None
    """None if it came from a saved case, or was released to free memory."""
    scale_prompt: str = ""
    """The reason why the user must enter a scale, or empty."""
    mpp: float | None = None
    job: Job[ViewerData] | None = None
    viewer_data: ViewerData | None = None
    snapshot: ReviewSnapshot | None = None
    """Earlier actions, to apply once the image is counted."""
    is_awaiting_file: bool = False
    """Whether `mpp` is a correction that needs `content` again."""

    @property
    def memory_bytes(self) -> int:
        payload = self.viewer_data.payload if self.viewer_data else b""
        return len(self.content or b"") + 2 * len(payload)

    def cancel_job(self) -> None:
        if self.job:
            self.job.future.cancel()
        self.job = None

    def release_pixels(self) -> None:
        """Streamlit keeps a removed widget's callback, which can still refer to this upload."""
        self.cancel_job()
        if self.viewer_data:
            self.viewer_data.read_original = None
        self.content = self.viewer_data = None


@dataclass(eq=False)
class UserSession:
    token: str = field(default_factory=secrets.token_urlsafe, repr=False)
    session_id: str = ""
    last_active_at: float = field(default_factory=time.monotonic)
    case_id: str = field(default_factory=lambda: uuid4().hex)
    uploads: list[Upload] = field(default_factory=list)
    selected_sha256: str = ""
    saved_reviews: dict[str, Review] = field(default_factory=dict)
    """Reviews whose image is not uploaded yet, by image hash."""
    error_messages: list[str] = field(default_factory=list)
    shared_reviews: dict[str, Review] = field(default_factory=dict)
    """Reviews of shared regions, by image hash and name."""
    schemes: dict[Scope, Scheme] = field(default_factory=dict)
    details: dict[str, CaseDetails] = field(default_factory=dict)
    """By `case_id`, or by the hash of a shared image."""
    action_history: list[str] = field(default_factory=list)
    """The image hash of each action, so that undo works across a case's images."""
    last_sequence: int = 0
    synced_keys: set[str] = field(default_factory=set)
    """The browser storage keys that have been read, and may therefore be overwritten."""
    has_expired_case: bool = False
    slide_upload: Upload | None = None
    open_slide: OpenSlide | None = None
    slide_choices: dict[str, str] = field(default_factory=dict)
    """The values of the controls that select a slide."""
    slide_reviews: dict[str, SlideReview] = field(default_factory=dict)
    """By browser storage key."""
    requested_slides: set[tuple[str, float]] = field(default_factory=set)
    """The storage key and MPP of each slide that the user asked to count."""

    @property
    def memory_bytes(self) -> int:
        return sum(upload.memory_bytes for upload in (*self.uploads, self.slide_upload) if upload)

    @property
    def has_uploads(self) -> bool:
        return bool(self.uploads or self.slide_upload)

    def close_slide(self) -> None:
        """A file on the server is counted to the end, since its checkpoint keeps the blocks."""
        if self.open_slide and not self.open_slide.slide.path:
            self.open_slide.close()
        self.open_slide = None

    def remove_slide_upload(self) -> None:
        self.close_slide()
        if self.slide_upload:
            self.slide_upload.release_pixels()
        self.slide_upload = None

    def build_slide_snapshots(self, slide: OpenSlide) -> dict[str, str | None]:
        """Return what the browser should store for `slide`. None deletes the entry."""
        if slide.storage_key not in self.synced_keys:
            return {}
        return {
            slide.storage_key: None if slide.review.is_empty else slide.review.model_dump_json()
        }

    def remove_upload(self, upload: Upload) -> None:
        upload.release_pixels()
        self.uploads = [other for other in self.uploads if other is not upload]
        self.synced_keys.discard(get_storage_key("case", upload.sha256))

    def clear_case(self) -> None:
        for upload in self.uploads:
            self.remove_upload(upload)
        self.details.pop(self.case_id, None)
        self.case_id, self.has_expired_case = uuid4().hex, False
        self.error_messages, self.saved_reviews = [], {}


def get_storage_key(scope: Scope, image_sha256: str) -> str:
    return f"{scope}:{image_sha256}"


_sessions: dict[str, UserSession] = {}
_lock = Lock()


def get_current_session() -> UserSession:
    context = get_script_run_ctx()
    assert context
    with _lock:
        if not _eviction_thread.is_alive():
            _eviction_thread.start()
        session = _sessions.get(st.session_state.get("session_token", "")) or UserSession()
        session.session_id, session.last_active_at = context.session_id, time.monotonic()
        _sessions[session.token] = session
    st.session_state["session_token"] = session.token
    return session


def resume_session(token: str) -> bool:
    """Attach this connection to the session `token`, if it exists and nothing would be lost."""
    if get_current_session().has_uploads or token not in _sessions:
        return False
    st.session_state["session_token"] = token
    return True


def get_total_upload_bytes() -> int:
    with _lock:
        return sum(session.memory_bytes for session in _sessions.values())


def release_memory(target_bytes: float) -> bool:
    """Free counted files, then disconnected sessions, until uploads fit in `target_bytes`."""
    with _lock:
        sessions = sorted(_sessions.values(), key=lambda session: session.last_active_at)
    for upload in (upload for session in sessions for upload in session.uploads):
        if upload.viewer_data and get_total_upload_bytes() > target_bytes:
            upload.content = upload.viewer_data.read_original = None
    for session in sessions:
        is_idle = time.monotonic() - session.last_active_at > _MIN_IDLE_S
        if is_idle and session.has_uploads and get_total_upload_bytes() > target_bytes:
            _evict_session(session)
    return get_total_upload_bytes() <= target_bytes


def evict_expired_sessions(now: float) -> None:
    with _lock:
        sessions = list(_sessions.values())
    for session in sessions:
        if runtime.exists() and runtime.get_instance().is_active_session(session.session_id):
            session.last_active_at = now
        elif now - session.last_active_at > SESSION_TIMEOUT_S:
            _evict_session(session)


def _evict_session(session: UserSession) -> None:
    with _lock:
        _sessions.pop(session.token, None)
    session.clear_case()
    session.remove_slide_upload()


def _run_eviction_loop() -> None:
    while True:
        time.sleep(_EVICTION_INTERVAL_S)
        evict_expired_sessions(time.monotonic())


_eviction_thread = Thread(target=_run_eviction_loop, daemon=True)
