"""Counts collection regions, with one cached result for all sessions."""

from functools import partial

import streamlit as st

from mitoguard.api import count_demo_region
from mitoguard.counting.model import read_manifest
from mitoguard.counting.pipeline import count_region
from mitoguard.datasets.demo_regions import DemoRegion
from mitoguard.evaluation.labels import get_bundle_label
from mitoguard.imaging.readers import hash_image_file
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.ui.components.downloads import require_download
from mitoguard.ui.components.progress import wait_with_progress
from mitoguard.ui.components.region_selector import RegionEntry
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.job_queue import IMAGE_QUEUE, Job, has_not_failed
from mitoguard.ui.state.settings import AppSettings
from mitoguard.ui.state.viewer_data import ViewerData, build_viewer_data
from mitoguard.utils.progress import ProgressCallback


def open_region(entry: RegionEntry) -> ViewerData:
    """Count a region, and show its metadata and any warning about training overlap."""
    if isinstance(entry, DemoRegion):
        require_download(entry)
    manifest = read_manifest(AppSettings.from_environment().weights)
    job = _get_count_job(entry, str(entry.path), manifest.fingerprint)
    viewer_data = wait_with_progress(job, "Counting mitoses…")
    if manifest.was_fitted_on(entry.case):
        st.warning("The model was trained or calibrated on this case, so its result is optimistic.")
    note = viewer_data.labelled.note if viewer_data.labelled else ""
    label = get_bundle_label(manifest.fingerprint)
    st.caption(escape_markdown(f"{label} · {entry.tumour} · {entry.scanner}. {note}"))
    return viewer_data


@st.cache_resource(max_entries=12, show_spinner=False, validate=has_not_failed)
def _get_count_job(_entry: RegionEntry, path: str, model_fingerprint: str) -> Job[ViewerData]:
    """The last two arguments are the cache's key."""
    return Job(IMAGE_QUEUE, partial(_count_entry, _entry))


def _count_entry(entry: RegionEntry, progress: ProgressCallback) -> ViewerData:
    model = AppSettings.from_environment().load_model()
    labelled = entry.fetch_region() if isinstance(entry, DemoRegion) else entry
    region = labelled.read_region()
    if isinstance(entry, DemoRegion):
        result, window_px = count_demo_region(entry, region, model), entry.window_px
    else:
        result, window_px = count_region(region, model, progress=progress), None
    image = ReviewedImage.from_region(region, result, model, hash_image_file(labelled.path))
    return build_viewer_data(image, labelled, window_px=window_px)
