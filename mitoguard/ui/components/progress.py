"""The progress bar of a queued job."""

from concurrent.futures import wait
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mitoguard.ui.state.job_queue import Job

_REFRESH_INTERVAL_S = 0.15


def show_job_progress(bar: DeltaGenerator, job: Job[Any], label: str) -> None:
    queued_label = f"Waiting: {job.queue_position} ahead of you in the queue"
    bar.progress(job.fraction, queued_label if job.queue_position else label + job.eta)


def wait_with_progress[T](job: Job[T], label: str) -> T:
    bar = st.empty()
    while not job.future.done():
        show_job_progress(bar, job, label)
        wait([job.future], _REFRESH_INTERVAL_S)
    bar.empty()
    return job.future.result()
