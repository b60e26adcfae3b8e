"""Writes the static site."""

import json
import shutil
from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode

import plotly.graph_objects as go

from mitoguard.counting.messages import RESEARCH_NOTICE
from mitoguard.counting.model import read_manifest
from mitoguard.datasets.collection import LabelledRegion
from mitoguard.errors import EvaluationError, OutputError
from mitoguard.evaluation.labels import get_bundle_label
from mitoguard.exporters.viewer.assets import STANDALONE_SCRIPTS, read_assets
from mitoguard.loading import load_model
from mitoguard.ui.results import markup
from mitoguard.ui.results.blocks import Blocks, CellExamples, Text
from mitoguard.ui.results.charts import PLOTLY_CONFIG
from mitoguard.ui.results.outputs import load_summary
from mitoguard.ui.results.pages import (
    benchmarks,
    calibration,
    counts,
    domains,
    features,
    home,
    robustness,
)
from mitoguard.ui.site.regions import REGIONS_DIRECTORY, RegionWriter
from mitoguard.utils.paths import DEMO_DIRECTORY

_SOURCE_DIRECTORY = Path(__file__).parent
_RESULTS_PAGES = {
    "domains": ("Per-domain F1", domains.build_page),
    "calibration": ("Calibration", calibration.build_page),
    "counts": ("Counts", counts.build_page),
    "features": ("Feature space", features.build_page),
    "robustness": ("Centre robustness", robustness.build_page),
    "benchmarks": ("Benchmarks and ablations", benchmarks.build_page),
}
_MARKER_NAME = "mitoguard-site.js"


def build_site(
    output_directory: Path,
    collections: Sequence[Sequence[LabelledRegion]],
    weights: Path,
    results: Path,
    *,
    overwrite: bool = False,
) -> RegionWriter:
    """A failed build leaves `output_directory` as it was."""
    _validate_output_directory(output_directory, overwrite=overwrite)
    manifest, evaluated = read_manifest(weights), load_summary(results).provenance.weights
    if evaluated != manifest.fingerprint:
        raise EvaluationError(
            f"--results ({results}) is of model {evaluated}, and --weights ({weights}) is model "
            f"{manifest.fingerprint}. A site shows one model."
        )
    with TemporaryDirectory() as temporary_directory:
        writer = RegionWriter(Path(temporary_directory), load_model(weights), manifest)
        writer.write_regions(collections)
        for name, text in (_render_pages(writer, results) | _read_static_files()).items():
            (writer.directory / name).write_text(text, "utf-8", newline="\n")
        try:
            # The last build's regions may be of a collection that is no longer named.
            if (output_directory / REGIONS_DIRECTORY).exists():
                shutil.rmtree(output_directory / REGIONS_DIRECTORY)
            output_directory.mkdir(parents=True, exist_ok=True)
            for path in writer.directory.iterdir():
                shutil.move(path, output_directory / path.name)
        except OSError as error:
            raise OutputError(f"--out ({output_directory}) cannot be written: {error}") from error
    return writer


def _validate_output_directory(directory: Path, *, overwrite: bool) -> None:
    if not directory.exists() or (directory.is_dir() and not any(directory.iterdir())):
        return
    if not (directory / _MARKER_NAME).exists():
        raise OutputError(f"--out ({directory}) is neither an empty directory nor a site.")
    if not overwrite:
        raise OutputError(f"--out ({directory}) holds a site. Move it, or use --overwrite.")


def _read_static_files() -> dict[str, str]:
    def read_text(*paths: Path) -> str:
        return "\n".join(path.read_text("utf-8") for path in paths)

    styles = read_text(markup.STYLESHEET_PATH, _SOURCE_DIRECTORY / "site.css")
    return {
        "README.md": read_text(_SOURCE_DIRECTORY / "space_card.md"),
        "hgsc_nest.LICENSE.txt": read_text(DEMO_DIRECTORY / "hgsc_nest.LICENSE"),
        # The full bundle in the Python package takes twice as long to draw its first chart.
        "plotly.min.js": read_text(_SOURCE_DIRECTORY / "vendor" / "plotly-cartesian.min.js"),
        "plotly.LICENSE.txt": read_text(_SOURCE_DIRECTORY / "vendor" / "plotly.LICENSE"),
        "site.css": read_assets("standalone.css", "viewer.css") + styles,
        "viewer.js": read_assets(*STANDALONE_SCRIPTS) + read_text(_SOURCE_DIRECTORY / "regions.js"),
        _MARKER_NAME: read_text(markup.TOUCH_SCRIPT_PATH, _SOURCE_DIRECTORY / "site.js"),
    }


def _render_pages(writer: RegionWriter, results: Path) -> dict[str, str]:
    environment = markup.create_environment(_SOURCE_DIRECTORY)
    links = {r.key: f"explore.html?{urlencode({'region': r.key})}" for r in writer.regions}

    def render_examples(block: CellExamples) -> Any:
        crops = [c for r, c in writer.examples if getattr(r, block.attribute) == block.value]
        return crops and markup.render_examples(block, crops)

    environment.globals.update(
        pages={"index": "Home", "explore": "Explore"}
        | {name: title for name, (title, _) in _RESULTS_PAGES.items()},
        home=home,
        notice=RESEARCH_NOTICE,
        model_label=get_bundle_label(writer.manifest.fingerprint),
        writer=writer,
        region_links=links,
        read_assets=read_assets,
        render_examples=render_examples,
        serialise_figure=lambda figure: _serialise_figure(figure, links),
        encode_table=lambda table: b64encode(markup.encode_table(table)).decode(),
    )
    contents: dict[str, Blocks] = {"index": home.build_page(results), "explore": []}
    for name, (_, build_page) in _RESULTS_PAGES.items():
        try:
            contents[name] = build_page(results)
        except EvaluationError:  # Its message names local paths.
            contents[name] = [Text("This part of the evaluation is not available.", "info")]
    template = environment.get_template("page.html")
    return {f"{n}.html": template.render(page=n, content=c) for n, c in contents.items()}


def _serialise_figure(figure: go.Figure, links: Mapping[str, str]) -> dict[str, Any]:
    """site.js sets the colours, so Plotly's template is omitted."""
    fields = json.loads(figure.to_json())
    fields["layout"].pop("template", None)
    keys = (item[0] for trace in fields["data"] for item in trace.get("customdata", ()))
    point_links = {key: links[key] for key in keys if key in links}
    return {**fields, "config": PLOTLY_CONFIG, "links": point_links}
