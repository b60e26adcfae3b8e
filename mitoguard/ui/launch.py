"""Starting the Streamlit server."""

from importlib import import_module
from threading import Timer

from streamlit.runtime.pages_manager import PagesManager
from streamlit.web.cli import main as streamlit_main

from mitoguard.counting.model import read_manifest
from mitoguard.datasets.collection import read_collection
from mitoguard.loading import load_segmenters
from mitoguard.studies.record import StudyRecord
from mitoguard.ui.allowed_hosts import set_allowed_hosts_variable
from mitoguard.ui.state.settings import AppSettings
from mitoguard.utils.paths import APP_SCRIPT

_PRELOAD_DELAY_S = 3  # Lets the first page render before the imports start.


def launch_app(settings: AppSettings, port: int | None, *, browser: bool) -> None:
    """Serve until interrupted. Server options are in .streamlit/config.toml."""
    # Validate the paths now, so that errors appear in the terminal.
    read_manifest(settings.weights)
    if settings.regions:
        read_collection(settings.regions)
    if settings.cohort:
        StudyRecord.read(settings.cohort)
    if settings.nuclei_weights or settings.tissue_weights:
        load_segmenters(settings.nuclei_weights, settings.tissue_weights)
    if settings.device != "cpu":
        settings.load_model()
    settings.save_to_environment()
    set_allowed_hosts_variable()
    # Until app.py has run once, Streamlit would serve a link to a page without our navigation.
    PagesManager.uses_pages_directory = False
    options = [f"--server.port={port}"] if port else []
    if not browser:
        options.append("--server.headless=true")
    preload_timer = Timer(_PRELOAD_DELAY_S, _preload_modules)
    preload_timer.daemon = True
    preload_timer.start()
    streamlit_main(["run", str(APP_SCRIPT), *options], prog_name="streamlit")


def _preload_modules() -> None:
    """Import what tables and charts would otherwise import on first use."""
    import_module("pyarrow")
    import_module("mitoguard.ui.results.charts").create_figure("").add_scatter().add_bar().to_json()
