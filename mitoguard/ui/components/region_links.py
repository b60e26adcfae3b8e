"""Links from the results pages to a region on Explore."""

import streamlit as st

from mitoguard.counting.model import read_manifest
from mitoguard.evaluation.labels import get_bundle_label
from mitoguard.ui.components.region_selector import find_user_region
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.settings import AppSettings

MISSING_IMAGES_HINT = "Start the app with `--regions` and their collection."


def has_region(name: str) -> bool:
    return find_user_region(name) is not None


def require_same_model(fingerprint: str) -> bool:
    """Return whether the app runs the model that was evaluated. If not, say so."""
    app_fingerprint = read_manifest(AppSettings.from_environment().weights).fingerprint
    if app_fingerprint != fingerprint:
        message = (
            f'These results are of "{get_bundle_label(fingerprint)}", and the app runs '
            f'"{get_bundle_label(app_fingerprint)}", which would show other cells.'
        )
        st.info(f"{escape_markdown(message)} Start it with `--weights` and the evaluated bundle.")
    return app_fingerprint == fingerprint


def open_in_explore(name: str, model_fingerprint: str) -> None:
    if not has_region(name):
        st.info(f"These images are not on this machine. {MISSING_IMAGES_HINT}")
    elif require_same_model(model_fingerprint):
        st.switch_page("pages/explore.py", query_params={"region": name})
