"""Exchanges review state and commands with the viewer."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from mitoguard.counting.result import Count
from mitoguard.errors import ReviewError, RoiError
from mitoguard.exporters.overlay import crop_cells
from mitoguard.exporters.viewer.header import CONTEXT_CROP_UM, serialise_cell
from mitoguard.imaging.pyramid import encode_data_url
from mitoguard.review.counts import ReviewedCount
from mitoguard.review.review import select_next_cell
from mitoguard.ui.components.frontend import register_component
from mitoguard.ui.state.open_case import OpenCase
from mitoguard.ui.state.session import get_current_session

_COMPONENT_KEY = "review_channel"

type _CommandHandler = Callable[[dict[str, Any]], None]


def mount_review_channel(case: OpenCase, model_count: Count, reviewed: ReviewedCount) -> None:
    review = case.current_image.review
    has_categories = reviewed.category is not None
    state = {
        "imageId": case.viewer_data.id,
        "actionCount": reviewed.action_count,
        "outlines": [outline.model_dump() for outline in review.outlines],
        "cells": [serialise_cell(cell) for cell in review.list_gallery_cells()],
        "nextCell": _serialise_next_cell(case),
        "contextUm": CONTEXT_CROP_UM,
        "snapshots": case.build_snapshots(),
        "summary": {
            "estimate": reviewed.estimate,
            "interval": reviewed.interval,
            "modelInterval": model_count.interval,
            "cutOffs": reviewed.scheme.get_cut_off_counts(reviewed.area_mm2) * has_categories,
            "decisionCount": reviewed.decision_count,
            "settledMessage": reviewed.status_message * reviewed.is_settled,
        },
    }
    mount_channel(state, partial(_apply_review_command, case))


def mount_channel(state: dict[str, Any], apply_command: _CommandHandler) -> None:
    """Send `state` to the viewer, and pass each of its commands to `apply_command` once."""
    status = {
        "acknowledged": get_current_session().last_sequence,
        "errorMessage": st.session_state.pop("command_error", ""),
    }
    register_component("review_channel", "streamlit/review_channel.js")(
        data=state | status,
        key=_COMPONENT_KEY,
        on_message_change=partial(_apply_commands, apply_command),
    )


def _serialise_next_cell(case: OpenCase) -> dict[str, Any] | None:
    """After an undo this is the undone cell. A cell of another image comes with its crop."""
    selection = select_next_cell(case.reviews)
    if undone := st.session_state.pop("undone_cell", None):
        selection = undone[0], undone[0].list_cells()[undone[1]]
    for number, (image_id, image) in enumerate(case.images.items(), start=1):
        if selection and image.review is selection[0]:
            fields = serialise_cell(selection[1]) | {"imageId": image_id}
            if image_id != case.viewer_data.id:
                (crop,) = crop_cells(image, [selection[1]], CONTEXT_CROP_UM)
                fields["cropUrl"] = encode_data_url(crop)
                fields["imageLabel"] = f"{number}. {image.review.image_name}"
            return fields
    return None


def _apply_review_command(case: OpenCase, command: dict[str, Any]) -> None:
    st.session_state["undone_cell"] = case.apply_command(command)


def _apply_commands(apply_command: _CommandHandler) -> None:
    """The browser resends each command until its sequence number is acknowledged."""
    state, session = st.session_state, get_current_session()
    for command in state[_COMPONENT_KEY]["message"]["commands"]:
        if command["sequence"] > session.last_sequence:
            session.last_sequence = command["sequence"]
            try:
                apply_command(command)
            except (ReviewError, RoiError) as error:
                state["command_error"] = str(error)
