"""The progress of a demo region's download."""

import streamlit as st

from mitoguard.datasets.demo_regions import DemoRegion
from mitoguard.errors import MitoGuardError
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.downloads import get_download_job


def require_download(demo: DemoRegion) -> None:
    """Return if `demo` is cached. Otherwise show the download's status, and stop the script."""
    if demo.is_cached:
        return
    future = get_download_job(demo).future
    if not future.done():
        _show_progress(demo)
    elif demo.is_cached:
        return
    else:
        error = future.exception()
        message = str(error) if isinstance(error, MitoGuardError) else "The download stopped."
        st.error(escape_markdown(message))
        if st.button("Try again"):
            get_download_job(demo, restart=True)
            st.rerun()
        st.caption("The bundled samples and the Upload page work without a network.")
    st.stop()


@st.fragment(run_every=0.5)
def _show_progress(demo: DemoRegion) -> None:
    job = get_download_job(demo)
    if job.future.done():
        st.rerun()
    st.progress(job.fraction, f"Downloading {demo.name}: {job.fraction:.0%}")
    st.caption("About 130 MB, fetched once. You can view other regions meanwhile.")
