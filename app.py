import streamlit as st

from mitoguard.ui.allowed_hosts import set_allowed_hosts_option
from mitoguard.ui.components.page_scripts import mount_page_scripts
from mitoguard.ui.components.text import display_errors
from mitoguard.ui.state.settings import AppSettings

set_allowed_hosts_option()
has_study = AppSettings.from_environment().cohort is not None
st.set_page_config(page_title="MitoGuard", page_icon="🔬", layout="wide")
# The storage and channel components are invisible, so they must take no gap in the layout.
st.html(
    "<style>.stMainBlockContainer { padding-top: 4.5rem; padding-bottom: 2rem }"
    ".st-key-page_scripts, .st-key-browser_storage, .st-key-review_channel, .st-key-tile_channel,"
    ":has(> .st-key-slide_channels) { position: absolute }</style>"
)
page = st.navigation(
    {
        "": [
            st.Page("pages/home.py", title="Home", default=not has_study),
            st.Page(
                "pages/worklist.py",
                title="Worklist",
                default=has_study,
                visibility="visible" if has_study else "hidden",
            ),
            st.Page("pages/explore.py", title="Explore"),
            st.Page("pages/upload.py", title="Upload"),
            st.Page("pages/slides.py", title="Slides"),
        ],
        "Results": [
            st.Page("pages/domains.py", title="Per-domain F1"),
            st.Page("pages/calibration.py", title="Calibration"),
            st.Page("pages/counts.py", title="Counts"),
            st.Page("pages/features.py", title="Feature space"),
            st.Page("pages/robustness.py", title="Centre robustness"),
            st.Page("pages/benchmarks.py", title="Benchmarks and ablations"),
        ],
    },
    position="top",
)
mount_page_scripts()
with display_errors():
    page.run()
