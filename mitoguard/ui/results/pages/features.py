"""Feature space: whether an encoder separates cells by class or by scanner."""

from functools import partial
from pathlib import Path

from mitoguard.evaluation import tables
from mitoguard.evaluation.embeddings import FEATURES_NAME, EmbeddingStudy, EncoderEmbedding
from mitoguard.evaluation.labels import get_bundle_label
from mitoguard.evaluation.summary import Summary
from mitoguard.evaluation.training_domains import SOURCE
from mitoguard.ui.results.blocks import Blocks, Chart, Choice, DataTable, Text, arrange_in_columns
from mitoguard.ui.results.charts import assign_domain_markers
from mitoguard.ui.results.embedding_plot import plot_embedding
from mitoguard.ui.results.findings import format_range
from mitoguard.ui.results.outputs import load_output, load_summary

_LABEL_MARKERS = {
    "mitosis": {"color": "#CC3311", "symbol": "circle"},
    "imposter": {"color": "#33BBEE", "symbol": "diamond"},
    "other": {"color": "#999933", "symbol": "square"},
}
_COLOURINGS = {"Class": "label", "Scanner": "scanner", "Tumour": "tumour"}


def build_page(directory: Path) -> Blocks:
    study, summary = load_output(EmbeddingStudy, directory / FEATURES_NAME), load_summary(directory)

    def build_maps(attribute: str) -> Blocks:
        values = [getattr(cell, attribute) for cell in study.cells]
        markers = _LABEL_MARKERS if attribute == "label" else assign_domain_markers(summary, values)
        charts = [
            Chart(name, plot_embedding(e.xy, values, markers), _describe(e), cells=study.cells)
            for name, e in study.encoders.items()
        ]
        return arrange_in_columns(charts)

    options = {title: partial(build_maps, name) for title, name in _COLOURINGS.items()}
    method = (
        f"UMAP of {len(study.cells):,} cells from cases outside the tuned encoder's training set. "
        f'That encoder is a member of "{get_bundle_label(study.provenance.weights)}". Most sources '
        "gave mitoses alone, so a cluster of one class may be one of a source: the probes use "
        "only sources with both classes, and the scanner probe uses mitoses alone."
    )
    return [
        *_build_headline(study, summary),
        Choice("Colour by", "colour", options),
        Text(method, "caption"),
        DataTable("probes", tables.tabulate_probes(study)),
    ]


def _build_headline(study: EmbeddingStudy, summary: Summary) -> Blocks:
    aurocs = {name: [p.auroc for p in e.probes] for name, e in study.encoders.items() if e.probes}
    if not aurocs:
        return [Text("Each map shows the same cells, in one encoder's feature space.", "headline")]
    best, worst = (extreme(aurocs, key=lambda name: min(aurocs[name])) for extreme in (max, min))
    headline = (
        f'On a source that the probe left out, a linear probe finds mitoses best from "{best}" '
        f'features (AUROC {format_range(aurocs[best])}) and worst from "{worst}" '
        f"({format_range(aurocs[worst])}). Only the probe left it out: the tuned encoder may have "
        "trained on other cases of that source."
    )
    training = summary.training
    return [Text(headline, "headline")] + [
        Text(f"{probe.domain}. {training.describe_exposure(SOURCE, probe.domain)}.", "caption")
        for probe in study.encoders[best].probes
        if training
    ]


def _describe(encoder: EncoderEmbedding) -> str:
    aurocs, accuracy = [probe.auroc for probe in encoder.probes], encoder.scanner_accuracy
    text = (
        f"Mitosis or not, on a source that the probe left out: AUROC {format_range(aurocs)}."
        if aurocs
        else "No two sources hold both classes."
    )
    if accuracy is not None:
        text += f" Scanner accuracy: {accuracy:.0%} (chance {1 / encoder.scanners:.0%})."
    return text
