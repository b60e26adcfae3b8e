"""Crops of cells on the results pages, from the images on this machine."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import streamlit as st

from mitoguard.api import count_demo_region
from mitoguard.counting.pipeline import count_region
from mitoguard.datasets.collection import LabelledRegion, sample_evenly
from mitoguard.datasets.demo_regions import DemoRegion, list_demo_regions
from mitoguard.evaluation.embeddings import EmbeddedCell
from mitoguard.ui.components.progress import wait_with_progress
from mitoguard.ui.components.region_links import MISSING_IMAGES_HINT, require_same_model
from mitoguard.ui.components.region_selector import RegionEntry, find_user_region, list_user_regions
from mitoguard.ui.results import markup
from mitoguard.ui.results.blocks import CellExamples
from mitoguard.ui.results.examples import MAX_CROP_IMAGES, ExampleCrops, crop_cell, crop_examples
from mitoguard.ui.state.job_queue import IMAGE_QUEUE, Job, has_not_failed
from mitoguard.ui.state.settings import AppSettings
from mitoguard.utils.progress import ProgressCallback

_MAX_SELECTED_CELLS = 24
# These bound the time that one gallery takes to count.
_MAX_IMAGES = {"frame": 10, "crop": MAX_CROP_IMAGES, "demo": 1}


def show_selected_cells(cells: Sequence[EmbeddedCell]) -> None:
    crops = defaultdict(list)
    for cell in sample_evenly(cells, _MAX_SELECTED_CELLS):
        labelled = find_user_region(cell.image)
        if labelled and cell.index < len(points_px := labelled.get_points_px(cell.label)):
            crop = crop_cell(labelled.read_region(), points_px[cell.index])
            crops[cell.label.capitalize()].append(crop)
    if shown_count := sum(map(len, crops.values())):
        st.html(markup.MACROS.gallery(crops, f"{shown_count} of the {len(cells)} cells selected"))
    else:
        st.info(f"These images are not on this machine. {MISSING_IMAGES_HINT}")


def show_cell_examples(block: CellExamples) -> None:
    if not (entries := _select_images(block)):
        st.caption(f"Hits, misses and false positives need the images. {MISSING_IMAGES_HINT}")
    elif require_same_model(block.model_fingerprint):
        paths = [str(entry.path) for entry in entries]
        job = _get_examples_job(entries, paths, block.model_fingerprint)
        st.html(markup.render_examples(block, wait_with_progress(job, "Finding examples…")))


def _select_images(block: CellExamples) -> list[RegionEntry]:
    by_kind: dict[str, list[RegionEntry]] = defaultdict(list)
    entries: list[RegionEntry] = [*list_user_regions(), *list_demo_regions()]
    for entry in (entry for entry in entries if getattr(entry, block.attribute) == block.value):
        if isinstance(entry, DemoRegion):
            by_kind["demo"] += [entry] * entry.is_cached
        elif entry.is_held_out and entry.has_labels and entry.path.is_file():
            by_kind[entry.kind].append(entry)
    return [e for kind, group in by_kind.items() for e in sample_evenly(group, _MAX_IMAGES[kind])]


@st.cache_resource(max_entries=64, show_spinner=False, validate=has_not_failed)
def _get_examples_job(
    _entries: Sequence[RegionEntry], paths: list[str], model_fingerprint: str
) -> Job[list[ExampleCrops]]:
    """The last two arguments are the cache's key."""
    return Job(IMAGE_QUEUE, partial(_find_examples, _entries))


def _find_examples(
    entries: Sequence[RegionEntry], progress: ProgressCallback
) -> list[ExampleCrops]:
    model, examples = AppSettings.from_environment().load_model(), []
    for entry in entries:
        labelled = entry if isinstance(entry, LabelledRegion) else entry.fetch_region()
        region = labelled.read_region()
        count = partial(count_demo_region, entry) if isinstance(entry, DemoRegion) else count_region
        examples.append(crop_examples(labelled, region, count(region, model)))
        progress(len(examples) / len(entries))
    return examples
