"""Benchmarks and ablations, and the figures that others published."""

import json
from pathlib import Path

from mitoguard.errors import EvaluationError
from mitoguard.evaluation import tables
from mitoguard.evaluation.labels import get_bundle_label, get_model_label
from mitoguard.evaluation.speed import SpeedReport
from mitoguard.evaluation.summary import ABLATIONS, BUNDLE, POOLED, Summary
from mitoguard.ui.results.blocks import Block, Blocks, Chart, DataTable, Text
from mitoguard.ui.results.charts import REFERENCE_LINE
from mitoguard.ui.results.forest_plot import plot_forest
from mitoguard.ui.results.outputs import load_summary
from mitoguard.utils.paths import ASSETS_DIRECTORY


def build_page(directory: Path) -> Blocks:
    summary = load_summary(directory)
    try:
        speed = SpeedReport.read()
    except EvaluationError as error:  # The benchmark opens this page before it has saved its table.
        return [Text(str(error), "warning"), *_build_accuracy(summary), *_build_published()]
    label = get_bundle_label(speed.weights)
    headline = (
        f"{label}: about {speed.region_s:.1f} s for each 2 mm² on {speed.machine}, without reading "
        "the file or loading the model. This is an estimate: the median of real regions' times, "
        "each scaled to that area."
    )
    comparison = (
        f"One YOLO11s pass at 40× takes {speed.yolo_pass_s / speed.region_s:.1f} times as long. It "
        "was timed on one image with random weights, and scaled likewise. The published recipe "
        "was not run: its time is extrapolated from one candidate."
    )
    return [
        Text(headline, "headline"),
        Text(comparison, "caption"),
        *_build_accuracy(summary),
        Text(f"{label}: speed", "heading"),
        DataTable("speed", speed.build_table()),
        *_build_published(),
    ]


def _build_accuracy(summary: Summary) -> Blocks:
    blocks: list[Block] = []
    ablations = summary.get_groups(ABLATIONS)
    for group in (group for group in ablations if group.name == POOLED):
        rows = [(name, "", {"change": s.gain}) for name, s in group.scores.items() if s.gain]
        chart = Chart(
            "One thing changed at a time",
            plot_forest(rows, "Change in F1").add_vline(0, line=REFERENCE_LINE),
            f'Against "{get_model_label(summary, BUNDLE)}", on {group.size_description}, with '
            "paired 95% intervals.",
        )
        table = tables.label_systems(tables.tabulate_ablations(ablations), summary)
        blocks += [Text("Ablations", "heading"), chart, DataTable("ablations", table)]
    if external := [group for group in summary.get_distinct_groups(BUNDLE) if group.is_external]:
        table = tables.label_systems(tables.tabulate_comparison(external), summary)
        blocks += [Text("External data", "heading"), DataTable("external", table)]
    if table := tables.tabulate_scanner_pairs(summary):
        heading = Text("The same tissue on two scanners", "heading")
        blocks += [heading, DataTable("paired-scanners", table)]
    return blocks


def _build_published() -> Blocks:
    published = json.loads((ASSETS_DIRECTORY / "published.json").read_bytes())
    warning = "Measured by their authors on other data, and not reproduced here."
    blocks: list[Block] = [
        Text("Published figures, which are not ours", "heading"),
        Text(f"{warning} {published['credit']}", "warning"),
    ]
    for name, table in published["tables"].items():
        blocks += [Text(f"Published: {name}", "headline"), DataTable(f"published {name}", table)]
    return blocks
