"""The counts, hotspots and downloads beside a slide, and the commands from its viewer."""

from functools import partial
from typing import Any

import streamlit as st

from mitoguard.counting.messages import describe_excluded_area, describe_input_faults, describe_roi
from mitoguard.counting.result import Count
from mitoguard.errors import CapacityError, MitoGuardError
from mitoguard.exporters.file_names import make_file_name
from mitoguard.exporters.formats import EXPORT_FORMATS
from mitoguard.exporters.slide_export import SlideExport
from mitoguard.imaging.slide import Slide
from mitoguard.review.case import CaseDetails
from mitoguard.review.counts import ReviewedCount
from mitoguard.review.slide_review import SlideReview
from mitoguard.slides.detections import SlideDetections
from mitoguard.slides.pipeline import SlideCounter
from mitoguard.slides.result import Hotspot, SlideResult
from mitoguard.ui.components.export_menu import show_download
from mitoguard.ui.components.frontend import register_component
from mitoguard.ui.components.outline_loader import show_outline_loader
from mitoguard.ui.components.progress import show_job_progress
from mitoguard.ui.components.review_channel import mount_channel
from mitoguard.ui.components.scheme_selector import select_scheme
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.open_slide import OpenSlide
from mitoguard.ui.state.session import get_current_session
from mitoguard.ui.state.settings import AppSettings

_POLL_MS = 1000


@st.fragment
def show_slide_panel() -> None:
    session = get_current_session()
    if not (slide := session.open_slide):
        return
    if slide.open_hotspot:
        st.rerun()
    channel_container = st.container(key="slide_channels")
    summary_container, scheme = st.container(), select_scheme("shared")
    with st.container(horizontal=True):
        show_outline_loader(slide)
        with st.popover("Forget", disabled=slide.review.is_empty):
            st.caption("Deletes this slide's outlines and decisions, also from this browser.")
            st.button("Forget them", on_click=slide.replace_review, args=[SlideReview()])
        download_container = st.container(width="content")
    with summary_container:
        is_counting = _update_count(slide)
        result, detections = slide.get_result(scheme), slide.detections
        hotspots = []
        if result and detections:
            hotspots = _show_result(slide, detections, result)
    if result and detections and not detections.pending_block_count:
        details = session.details.get(slide.storage_key, CaseDetails())
        with download_container:
            _show_downloads(SlideExport(detections, result, slide.review, details))
        st.caption(result.selection_bias_message)
    state = {
        "imageId": slide.id,
        "pollMs": _POLL_MS * is_counting,
        "isProvisional": bool(detections and detections.pending_block_count),
        "isHotspotPlaced": bool(slide.review.hotspot_at),
        "outlineCount": len(slide.review.outlines),
        "hotspots": hotspots,
        "snapshots": session.build_slide_snapshots(slide),
    }
    with channel_container:
        layers = register_component("slide_layers", "streamlit/slide_layers.js")
        layers(data=slide.layers_payload, key="slide_layers")
        mount_channel(state, partial(_apply_command, slide))


def _apply_command(slide: OpenSlide, command: dict[str, Any]) -> None:
    if command.get("imageId") == slide.id:
        slide.apply_command(command)


@st.cache_resource(max_entries=4, show_spinner=False)
def _get_shared_counter(_slide: Slide, key: object) -> SlideCounter:
    return SlideCounter(_slide, AppSettings.from_environment().load_model())


def _create_counter(slide: Slide) -> SlideCounter:
    """Sessions share the blocks of a file on the server, but never those of an upload."""
    model = AppSettings.from_environment().load_model()
    if not slide.path:
        return SlideCounter(slide, model)
    return _get_shared_counter(
        slide, (slide.signature, slide.mpp, slide.mpp_source, model.fingerprint)
    )


def _update_count(opened: OpenSlide) -> bool:
    """Show the button or the progress of counting, and return whether it is in progress."""
    slide, requested = opened.slide, get_current_session().requested_slides
    if (key := (opened.storage_key, slide.mpp)) not in requested:
        st.button("Count this slide", type="primary", on_click=requested.add, args=[key])
        st.caption(
            f"{slide.width_px:,} × {slide.height_px:,} px at {slide.mpp:.4g} µm per pixel. Outline "
            "the tumour first, and only that is counted. Counting goes on if you leave this page."
        )
        return False
    try:
        if not opened.counter:
            with st.spinner("Finding the tissue…"):
                opened.counter = _create_counter(slide)
        opened.update_detections()
    except MitoGuardError as error:
        (st.warning if isinstance(error, CapacityError) else st.error)(escape_markdown(str(error)))
        st.button("Try again", on_click=opened.cancel_job)
        opened.clear_detections()
        return False
    is_counting = bool(opened.detections and opened.detections.pending_block_count)
    if is_counting and opened.job:
        show_job_progress(st.empty(), opened.job, "Counting")
    return is_counting


def _show_result(
    slide: OpenSlide, detections: SlideDetections, result: SlideResult
) -> list[dict[str, object]]:
    """Return the hotspots as the viewer draws them."""
    is_provisional = bool(detections.pending_block_count)
    total = f"**{result.count:,}** on **{result.area_mm2:.1f} mm²** of tissue"
    if is_provisional:
        st.warning(f"Provisional: {total} so far. The hotspot may move.")
    else:
        st.markdown(f"The model counts {total}. {describe_roi(result.roi)}")
    if result.input_faults and not is_provisional:
        st.error(describe_input_faults(result))
    if result.excluded_mm2:
        st.caption(describe_excluded_area(result))
    hotspots: list[dict[str, object]] = []
    for number, hotspot in enumerate(result.hotspots[: 1 if is_provisional else None], start=1):
        reviewed = None if is_provisional else slide.review.count_hotspot(detections, hotspot)
        hotspots.append(
            {
                "box": hotspot.box_px,
                "count": hotspot.count,
                "reviewedCount": reviewed and reviewed.count,
            }
        )
        if is_provisional:
            continue
        with st.container(horizontal=True, vertical_alignment="center", border=True, gap="xsmall"):
            placed = " (placed by you)" * bool(number == 1 and result.hotspot_at)
            st.markdown(
                f"**{number}.** Count {_format_count(hotspot)}{placed}"
                + _format_reviewed(reviewed),
                width="stretch",
            )
            arguments = slide, result, hotspot
            st.button("Review", key=f"review {number}", on_click=_start_review, args=arguments)
            if hotspot.is_largely_excluded:
                st.caption(describe_excluded_area(hotspot))
    return hotspots


def _start_review(slide: OpenSlide, result: SlideResult, hotspot: Hotspot) -> None:
    try:
        slide.start_hotspot_review(result, hotspot)
    except CapacityError as error:
        st.session_state["command_error"] = str(error)


def _format_count(count: Count) -> str:
    return (
        "**{}** ({}–{})".format(count.count, *count.interval)
        + f" on {count.area_mm2:.2f} mm²: {escape_markdown(count.category or 'no category')}"
        + " (too small)" * (count.area_mm2 < count.scheme.min_area_mm2)
        + ", needs review" * count.needs_review
    )


def _format_reviewed(reviewed: ReviewedCount | None) -> str:
    if not reviewed:
        return ""
    label = "Reviewed" if reviewed.decision_count else "In your outline"
    return f"  \n{label} {_format_count(reviewed)}"


def _show_downloads(export: SlideExport) -> None:
    with st.popover("Download", icon=":material/download:"):
        st.caption("In the slide's pixels, with your decisions. The report is of hotspot 1.")
        for name in ("geojson", "csv", "overlay", *["report"] * bool(export.result.hotspot)):
            export_format = EXPORT_FORMATS[name]
            show_download(
                export_format.title,
                partial(export.render, name),
                make_file_name(export.result.image, export_format.suffix),
                export_format.mime_type,
            )
