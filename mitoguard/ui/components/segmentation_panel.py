"""Tissue context beside the viewer: computed on request, then shown as layers and a panel."""

from dataclasses import dataclass
from functools import partial

import streamlit as st

from mitoguard.errors import MitoGuardError
from mitoguard.exporters.viewer.layers import build_segmentation_layers
from mitoguard.loading import load_segmenters
from mitoguard.review.area import decode_mask
from mitoguard.segmentation.compartments import MARGIN_UM
from mitoguard.segmentation.panoptic import PanopticMap, segment_region
from mitoguard.segmentation.result import TissueResult
from mitoguard.ui.components.frontend import register_component
from mitoguard.ui.components.progress import wait_with_progress
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.job_queue import IMAGE_QUEUE, Job, has_not_failed
from mitoguard.ui.state.settings import AppSettings
from mitoguard.ui.state.viewer_data import ViewerData, encode_payload
from mitoguard.utils.progress import ProgressCallback


@dataclass(frozen=True)
class _Segmentation:
    panoptic: PanopticMap
    result: TissueResult
    payload: bytes


def show_segmentation_panel(viewer_data: ViewerData) -> PanopticMap | None:
    help_text = "Nuclei, the tumour's area, and where the lymphocytes sit. It takes a few seconds."
    if not st.toggle(
        "Tissue context", help=help_text, key=f"context {viewer_data.id}", persist_state="session"
    ):
        return None
    try:
        if not (viewer_data.segmentation_job and has_not_failed(viewer_data.segmentation_job)):
            viewer_data.segmentation_job = Job(IMAGE_QUEUE, partial(_run_segmentation, viewer_data))
        segmentation: _Segmentation = wait_with_progress(
            viewer_data.segmentation_job, "Finding nuclei…"
        )
    except MitoGuardError as error:
        st.error(escape_markdown(str(error)))
        return None
    register_component("segmentation", "streamlit/segmentation.js")(
        data=segmentation.payload, key="segmentation_layers"
    )
    measurements = segmentation.result.get_measurements()
    st.table(
        {
            "Measurement": list(measurements),
            "Value": list(map(_format_measurement, measurements.values())),
        },
        hide_header=True,
    )
    st.caption(
        f"{segmentation.result.note} The margin is the stroma within {MARGIN_UM} µm of tumour. "
        "Values are for the whole image, with the model's mitotic measurements."
    )
    return segmentation.panoptic


def _format_measurement(value: float | None) -> str:
    if value is None:
        return "n/a"
    return f"{value:,.0f}" if isinstance(value, int) or value >= 100 else f"{value:.3g}"


def _run_segmentation(viewer_data: ViewerData, progress: ProgressCallback) -> _Segmentation:
    settings, result = AppSettings.from_environment(), viewer_data.image.review.result
    models = load_segmenters(settings.nuclei_weights, settings.tissue_weights)
    tissue_mask = decode_mask(viewer_data.image.review.tissue_png)
    panoptic = segment_region(viewer_data.read_region(), *models, progress, tissue_mask)
    return _Segmentation(
        panoptic,
        TissueResult.from_panoptic_map(panoptic, result),
        _build_payload(viewer_data, panoptic),
    )


def _build_payload(viewer_data: ViewerData, panoptic: PanopticMap) -> bytes:
    layers = build_segmentation_layers(panoptic, viewer_data.image.review.result.mpp)
    styles = [style | {"points": list(map(len, rings))} for style, rings in layers]
    parts = (ring.astype("<f4").tobytes() for _, rings in layers for ring in rings)
    return encode_payload({"imageId": viewer_data.id, "layers": styles}, parts)
