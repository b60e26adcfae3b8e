"""Background downloads of demo regions. All sessions share one job for each region."""

from threading import Event, Lock, Thread

import streamlit as st

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.datasets.demo_regions import DemoRegion
from mitoguard.datasets.download import is_reachable
from mitoguard.datasets.midog_files import get_file_url
from mitoguard.ui.state.job_queue import DOWNLOAD_QUEUE, Job

_PROBE_TIMEOUT_S, _PROBE_TTL_S = 1.0, 300
_jobs: dict[DemoRegion, Job[LabelledRegion]] = {}
_lock = Lock()


def get_download_job(demo: DemoRegion, *, restart: bool = False) -> Job[LabelledRegion]:
    with _lock:
        if demo not in _jobs or (restart and _jobs[demo].future.done()):
            _jobs[demo] = Job(DOWNLOAD_QUEUE, demo.fetch_region)
        return _jobs[demo]


def prefetch_region(demo: DemoRegion) -> bool:
    """Download `demo` if its server responds. Return whether it is cached or downloading."""
    is_started = _start_prefetch(demo, get_file_url(demo.file_id)).is_set()
    return (is_started and not get_download_job(demo).future.done()) or demo.is_cached


@st.cache_resource(ttl=_PROBE_TTL_S, show_spinner=False)
def _start_prefetch(_demo: DemoRegion, url: str) -> Event:
    """Block for at most _PROBE_TIMEOUT_S. A server that answers later still starts the download."""
    started = Event()

    def probe_and_download() -> None:
        if is_reachable(url):
            get_download_job(_demo)
            started.set()

    thread = Thread(target=probe_and_download, daemon=True)
    thread.start()
    thread.join(_PROBE_TIMEOUT_S)
    return started
