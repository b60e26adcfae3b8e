"""A study's list of cases, and the review of one of them."""

import datetime
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import streamlit as st

from mitoguard.batch.tables import Row
from mitoguard.review.case import CaseDetails
from mitoguard.review.counts import pool_model_counts, pool_reviewed_counts
from mitoguard.studies.fields import StudyField
from mitoguard.studies.tables import CASE_COLUMNS
from mitoguard.ui.components.count_panel import show_counts
from mitoguard.ui.components.export_menu import show_export_menu
from mitoguard.ui.components.progress import wait_with_progress
from mitoguard.ui.components.result_view import show_viewer
from mitoguard.ui.components.review_channel import mount_review_channel
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.job_queue import IMAGE_QUEUE, Job
from mitoguard.ui.state.session import get_current_session
from mitoguard.ui.state.study_case import LoadedCase, StudyCase

CASE_PARAMETER = "case"
"""Holds the case's number in the manifest, so that no patient ID enters the browser's history."""
_JOB_KEY = "worklist_job"


def _open_case(index: int | None) -> None:
    st.session_state.pop(_JOB_KEY, None)
    if index is None:
        st.query_params.pop(CASE_PARAMETER, None)
    else:
        st.query_params[CASE_PARAMETER] = str(index + 1)


def _show_next_button(rows: Sequence[Row], label: str, current_index: int = -1) -> None:
    flagged = [
        index
        for index, row in enumerate(rows)
        if row["needs_review"] and row["count"] is not None and index != current_index
    ]
    index = min(flagged, key=lambda index: index < current_index, default=None)
    st.button(label, type="primary", disabled=index is None, on_click=_open_case, args=[index])


def _format_row(row: Row) -> Row:
    is_counted = row["count"] is not None
    status = "Reviewed" if row["decision_count"] else "Not flagged"
    return {
        "Case": row["case"],
        "Status": "Needs review" if row["needs_review"] else status,
        "Count": row["count"],
        "90% interval": f"{row['interval_low']}–{row['interval_high']}" if is_counted else "",
        "Tissue, mm²": row["area_mm2"],
        "Category": row["category"] or "",
        "Images": row["image_count"],
        "Decisions": row["decision_count"],
        "Reason": row["review_reason"] or row["category_note"] or "",
    }


def show_case_list(rows: Sequence[Row]) -> None:
    st.session_state.pop(_JOB_KEY, None)
    flagged_count = sum(bool(row["needs_review"]) for row in rows)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(f"Flagged for review: {flagged_count:,} of {len(rows):,} cases", anchor=False)
        _show_next_button(rows, "Open the first flagged case")
    order = sorted(range(len(rows)), key=lambda index: not rows[index]["needs_review"])
    table = [_format_row(rows[index]) for index in order]
    for shown, index in zip(table, order, strict=True):
        for column, value in rows[index].items():
            if column not in (*CASE_COLUMNS, *shown):
                shown[column] = "" if value is None else str(value)

    def open_selected_case() -> None:
        for position, _ in st.session_state["worklist"].selection.cells:
            _open_case(order[position])

    st.dataframe(
        table,
        column_config={"Tissue, mm²": st.column_config.NumberColumn(format="%.2f")},
        height="content" if len(table) < 16 else 600,
        placeholder="",
        on_select=open_selected_case,
        selection_mode="single-cell",
        key="worklist",
    )
    st.caption(
        "Click a case to review it. Each decision is saved in the study's directory at once, and "
        "this table and its cases.csv follow."
    )


def show_study_case(directory: Path, rows: Sequence[Row], index: int) -> None:
    name = str(rows[index]["case"])
    header = st.container(horizontal=True, vertical_alignment="center")
    with header:
        st.button("Worklist", icon=":material/arrow_back:", on_click=_open_case, args=[None])
        st.markdown(f"**{escape_markdown(name)}**", width="content")
    if st.session_state.get(_JOB_KEY, ("", None))[0] != name:
        job = Job(IMAGE_QUEUE, partial(LoadedCase.load, directory, name))
        st.session_state[_JOB_KEY] = name, job
    with st.container():
        loaded: LoadedCase = wait_with_progress(st.session_state[_JOB_KEY][1], "Opening the case…")
        for image, field in zip(loaded.images, loaded.fields, strict=True):
            if isinstance(field, str):
                st.error(escape_markdown(f"{image.image} is not in the count. {field}"))
    if not loaded.viewer_data:
        return
    fields = list(loaded.viewer_data)
    with header:
        position = st.selectbox(
            "Image",
            range(len(fields)),
            format_func=partial(_format_field, fields),
            key=f"worklist-image-{index}",
            label_visibility="collapsed",
        )
        _show_next_button(rows, "Next flagged case", index)
    images = {data.id: data.image for data in loaded.viewer_data.values()}
    viewer_data, session = loaded.viewer_data[fields[position]], get_current_session()
    case = StudyCase(session, "shared", viewer_data, images, loaded=loaded)
    details = CaseDetails(case_id=name, date=datetime.date.today())
    session.details.setdefault(case.details_key, details)
    viewer_column, panel_column = st.columns([3, 1], gap="medium")
    with viewer_column:
        show_viewer(viewer_data, "viewer")
    with panel_column:
        _show_panel(case)


def _format_field(fields: Sequence[StudyField], position: int) -> str:
    field = fields[position]
    return f"{position + 1}. {field.image.image}" + " (hotspot)" * bool(field.slide)


@st.fragment
def _show_panel(case: StudyCase) -> None:
    """The scheme is the manifest's, so it has no selector."""
    model_count, reviewed = pool_model_counts(case.reviews), pool_reviewed_counts(case.reviews)
    with st.container():
        show_counts(case, model_count, reviewed)
    st.caption(escape_markdown(f"{reviewed.scheme.title}. {reviewed.scheme.format_description()}"))
    loaded = case.loaded
    pairs = zip(loaded.images, loaded.fields, strict=True)
    show_export_menu(case, [(i.path.name, "it failed") for i, f in pairs if isinstance(f, str)])
    mount_review_channel(case, model_count, reviewed)
