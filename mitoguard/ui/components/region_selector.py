"""Controls that select a collection and a region."""

from collections.abc import Sequence
from pathlib import Path

import streamlit as st

from mitoguard.datasets.collection import LabelledRegion, read_collection
from mitoguard.datasets.demo_regions import DemoRegion, list_demo_regions
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.downloads import prefetch_region
from mitoguard.ui.state.settings import AppSettings
from mitoguard.utils.paths import DEMO_DIRECTORY

type RegionEntry = DemoRegion | LabelledRegion

MIDOG_COLLECTION, SAMPLE_COLLECTION = "MIDOG++ test regions", "Bundled samples"
_NO_FILTER = "All"


def list_samples() -> list[LabelledRegion]:
    return list(_read_collection(DEMO_DIRECTORY).values())


def list_user_regions() -> list[LabelledRegion]:
    directory = AppSettings.from_environment().regions
    return list(_read_collection(directory).values()) if directory else []


def find_user_region(name: str) -> LabelledRegion | None:
    """Return the named region of the `--regions` collection, if its image file exists."""
    directory = AppSettings.from_environment().regions
    region = _read_collection(directory).get(name) if directory else None
    return region if region and region.path.is_file() else None


def get_preview_region() -> RegionEntry:
    """Return real tissue that is on this machine, with labelled mitoses if there is any."""
    if demo := next((demo for demo in list_demo_regions() if demo.is_cached), None):
        return demo
    frames = [
        r for r in list_user_regions() if r.is_held_out and r.is_countable and r.path.exists()
    ]
    return max([list_samples()[0], *frames], key=lambda region: len(region.mitoses_px))


def select_region() -> RegionEntry:
    """The `region` query parameter holds the selection, so that a link opens it."""
    state, linked_name = st.session_state, st.query_params.get("region")
    collections = _list_collections(linked_name)
    if linked_name and not any(e.name == linked_name for c in collections.values() for e in c):
        st.error(escape_markdown(f'The link names the region "{linked_name}", which is not here.'))
        st.button("Choose another region", on_click=st.query_params.clear)
        st.stop()
    if not state.get("linked_name") or linked_name not in (None, state["linked_name"]):
        _set_selection(linked_name, collections)

    def select(
        column: st.delta_generator.DeltaGenerator, label: str, options: Sequence[str]
    ) -> str:
        key = f"explore-{label}"
        if state.get(key) not in options:
            state[key] = options[0]
        return column.selectbox(label, options, key=key, persist_state="session")

    columns = st.columns([1, 1.4, 1, 1.2])
    entries = collections[select(columns[0], "Collection", list(collections))]
    tumour = select(
        columns[1], "Tumour", [_NO_FILTER, *sorted({entry.tumour for entry in entries})]
    )
    entries = [entry for entry in entries if tumour in (_NO_FILTER, entry.tumour)]
    scanner = select(
        columns[2], "Scanner", [_NO_FILTER, *sorted({entry.scanner for entry in entries})]
    )
    by_name = {entry.name: entry for entry in entries if scanner in (_NO_FILTER, entry.scanner)}
    name = state["linked_name"] = select(columns[3], "Region", list(by_name))
    if name != linked_name:  # This also drops the last region's view, which url_state.js wrote.
        st.query_params.from_dict({"region": name})
    return by_name[name]


def _list_collections(linked_name: str | None) -> dict[str, Sequence[RegionEntry]]:
    settings = AppSettings.from_environment()
    collections: dict[str, Sequence[RegionEntry]] = {MIDOG_COLLECTION: list_demo_regions()}
    user_regions = [
        region
        for region in list_user_regions()
        if not settings.held_out
        or (region.is_held_out and region.kind == "frame")
        or region.name == linked_name
    ]
    if user_regions:
        collections["Held-out frames" if settings.held_out else "Your regions"] = user_regions
    return collections | {SAMPLE_COLLECTION: list_samples()}


def _set_selection(name: str | None, collections: dict[str, Sequence[RegionEntry]]) -> None:
    """Select the region `name`, or else the first that is cached, local or being prefetched."""
    pairs = [(title, entry) for title, entries in collections.items() for entry in entries]
    if not AppSettings.from_environment().held_out:
        pairs.sort(key=lambda pair: pair[0] in (MIDOG_COLLECTION, SAMPLE_COLLECTION))
    available = [(t, e) for t, e in pairs if not isinstance(e, DemoRegion) or e.is_cached]
    title, entry = next((pair for pair in pairs if pair[1].name == name), available[0])
    first_title, first_entry = pairs[0]
    needs_default = entry.name != name and title != MIDOG_COLLECTION
    if needs_default and isinstance(first_entry, DemoRegion) and prefetch_region(first_entry):
        title, entry = first_title, first_entry
    choices = {
        "Collection": title,
        "Tumour": _NO_FILTER,
        "Scanner": _NO_FILTER,
        "Region": entry.name,
    }
    st.session_state.update({f"explore-{label}": value for label, value in choices.items()})


@st.cache_resource(show_spinner=False)
def _read_collection(directory: Path) -> dict[str, LabelledRegion]:
    return {r.name: r for r in sorted(read_collection(directory), key=lambda r: r.kind != "frame")}
