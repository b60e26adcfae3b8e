"""Measures the centre robustness of an uploaded feature table."""

from functools import partial

import streamlit as st

from mitoguard.encoder_robustness.result import Study
from mitoguard.errors import FeatureError
from mitoguard.ui.components.progress import wait_with_progress
from mitoguard.ui.state.job_queue import SLIDE_QUEUE, Job
from mitoguard.utils.csv_table import parse_table
from mitoguard.utils.progress import ProgressCallback

MAX_UPLOAD_MB, MAX_UPLOAD_SLIDES = 50, 2000


def get_uploaded_study() -> Study | None:
    file = st.file_uploader(
        f"Measure your own: a CSV of up to {MAX_UPLOAD_SLIDES:,} slides, with the columns "
        "slide, centre, optionally case and label, and one for each feature",
        type=["csv", "tsv", "txt"],
        max_upload_size=MAX_UPLOAD_MB,
    )
    if not file:
        st.session_state.pop("study_job", None)
        return None
    if st.session_state.get("study_job", [None])[0] != file.file_id:
        job = Job(SLIDE_QUEUE, partial(_run_uploaded_study, file.getvalue(), file.name))
        st.session_state["study_job"] = file.file_id, job
    study: Study = wait_with_progress(st.session_state["study_job"][1], "Measuring…")
    return study


def _run_uploaded_study(content: bytes, name: str, progress: ProgressCallback) -> Study:
    # Imported here, so that the page opens without waiting for scikit-learn.
    from mitoguard.encoder_robustness.benchmark import run_benchmark
    from mitoguard.encoder_robustness.features import REQUIRED_COLUMNS, parse_feature_rows
    from mitoguard.encoder_robustness.slide_table import SlideTable

    rows = list(parse_table(content, name, REQUIRED_COLUMNS))
    if len(rows) > MAX_UPLOAD_SLIDES:
        raise FeatureError(
            f"{name} has {len(rows):,} slides, and this page takes up to {MAX_UPLOAD_SLIDES:,}. "
            "Use `mitoguard robustness`."
        )
    table = SlideTable.from_rows(rows, None)
    return run_benchmark(
        f"Your table, {name}", [parse_feature_rows(name, rows, table)], table, progress
    )
