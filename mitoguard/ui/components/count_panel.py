"""The model's and the reviewed counts, beside the viewer."""

import streamlit as st

from mitoguard.counting.messages import (
    describe_category,
    describe_distribution_shift,
    describe_excluded_area,
    describe_scale_conflicts,
)
from mitoguard.counting.result import Count
from mitoguard.exporters.viewer.header import get_label_author
from mitoguard.review.counts import ReviewedCount
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.open_case import OpenCase


def show_counts(case: OpenCase, model_count: Count, reviewed: ReviewedCount) -> None:
    if not model_count.area_mm2:
        st.info(describe_category(model_count))
        _show_excluded_area(model_count)
        return
    if len(case.reviews) > 1:
        terms = " + ".join(str(review.result.count) for review in case.reviews)
        st.caption(f"For the whole case, pooling {len(case.reviews)} images ({terms})")
    with st.container(horizontal=True, gap="medium"):
        st.metric("Model count", model_count.count, width="content")
        st.metric(
            "90% interval",
            "{}–{}".format(*model_count.interval),
            width="content",
            help="Calibrated to contain the reference count in nine regions out of ten. "
            "It does not cover the choice of where to count.",
        )
        if (labelled := case.viewer_data.labelled) and labelled.exhaustive:
            label = f"{get_label_author(labelled)} count"
            st.metric(label, len(labelled.mitoses_px), width="content")
    st.markdown(_format_details(model_count))
    if reviewed.action_count:
        with st.container(border=True):
            with st.container(horizontal=True, gap="medium"):
                label = "Reviewed count" if reviewed.decision_count else "Count in the outline"
                st.metric(label, reviewed.count, width="content")
                st.metric("Interval now", "{}–{}".format(*reviewed.interval), width="content")
            st.markdown(_format_details(reviewed))
    show = st.success if reviewed.is_settled else st.warning if reviewed.category else st.info
    (st.error if reviewed.input_faults else show)(escape_markdown(reviewed.status_message))
    if len(case.reviews) > 1 and reviewed.input_faults:
        names = ", ".join(r.image_name for r in case.reviews if r.result.input_faults)
        st.warning(escape_markdown(f"The faulty images are: {names}"))
    _show_excluded_area(reviewed)
    if reviewed.unfamiliar:
        st.warning(escape_markdown(describe_distribution_shift(reviewed)))
    if reviewed.scale_conflicts:
        st.warning(escape_markdown(describe_scale_conflicts(reviewed)))


def _show_excluded_area(count: Count) -> None:
    if message := describe_excluded_area(count):
        (st.warning if count.is_largely_excluded else st.caption)(message)


def _format_details(count: Count) -> str:
    density = f"**{count.density_per_mm2:.1f}** per mm² on " if count.area_mm2 else ""
    category = f" · category **{escape_markdown(count.category)}**" if count.category else ""
    return f"{density}**{count.area_mm2:.2f} mm²** of tissue{category}"
