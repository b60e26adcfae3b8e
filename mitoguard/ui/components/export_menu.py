"""The report's details, and the download menu."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from mitoguard.exporters.file_names import make_file_name
from mitoguard.exporters.formats import EXPORT_FORMATS
from mitoguard.exporters.report import CASE_REPORT_NAME, render_report
from mitoguard.exporters.viewer.standalone import render_viewer
from mitoguard.review.case import Case, CaseDetails
from mitoguard.ui.state.open_case import OpenCase
from mitoguard.ui.state.uploads import list_waiting_fields


def show_export_menu(open_case: OpenCase, failed_fields: Sequence[tuple[str, str]] = ()) -> None:
    """Each file is rendered on click, from the current reviews."""
    with st.popover("Report details", icon=":material/edit_note:", width="stretch"):
        case = Case(list(open_case.images.values()), _edit_details(open_case))
    image, is_uploaded = open_case.current_image, open_case.scope == "case"
    waiting_fields = list_waiting_fields(open_case.session) if is_uploaded else failed_fields
    with st.popover("Download", icon=":material/download:", width="stretch"):
        report_name = make_file_name(image.review.image_name, EXPORT_FORMATS["report"].suffix)
        show_download(
            "Report",
            partial(render_report, case, waiting_fields),
            CASE_REPORT_NAME if len(case.images) > 1 else report_name,
            "text/html",
        )
        show_download("Saved case, with images", case.encode, case.file_name, "application/zip")
        st.caption("For the current image:")
        for name, export_format in EXPORT_FORMATS.items():
            render = export_format.render
            if name == "viewer":  # It also shows the reference labels.
                render = partial(render_viewer, labelled=open_case.viewer_data.labelled)
            if name != "report":
                show_download(
                    export_format.title,
                    partial(render, image),
                    make_file_name(image.review.image_name, export_format.suffix),
                    export_format.mime_type,
                )


def show_download(label: str, render: Callable[[], str | bytes], name: str, mime: str) -> None:
    st.download_button(label, render, name, mime, on_click="ignore", width="stretch")


def _edit_details(case: OpenCase) -> CaseDetails:
    key, details_by_key = case.details_key, case.session.details
    details = details_by_key.get(key, CaseDetails(date=datetime.date.today()))
    details_by_key[key] = CaseDetails(
        case_id=st.text_input("Case ID", details.case_id, key=f"case-id-{key}"),
        reviewer=st.text_input("Reviewer", details.reviewer, key=f"reviewer-{key}"),
        date=st.date_input("Date", details.date, format="YYYY-MM-DD", key=f"date-{key}"),
        comment=st.text_area("Comment", details.comment, key=f"comment-{key}"),
    )
    return details_by_key[key]
