import streamlit as st

from mitoguard.evaluation import tables
from mitoguard.ui.results.charts import assign_domain_markers, show_chart, show_table
from mitoguard.ui.results.feature_view import (
    LABEL_MARKERS,
    describe_encoder,
    plot_embedding,
    show_cells,
)
from mitoguard.ui.results.outputs import (
    load_embedding_study,
    load_summary,
    select_option,
    show_summary_sentence,
)

features = load_embedding_study()
aurocs = {
    name: encoder.mean_auroc
    for name, encoder in features.encoders.items()
    if encoder.mean_auroc is not None
}
if aurocs:
    best, worst = (extreme(aurocs, key=aurocs.__getitem__) for extreme in (max, min))
    show_summary_sentence(
        f"Among {len(features.cells):,} cells, a linear probe finds mitoses on an unseen source "
        f'best from "{best}" features (AUROC {aurocs[best]:.2f}) and worst from "{worst}" '
        f"({aurocs[worst]:.2f})."
    )
else:
    show_summary_sentence(
        f"Each map shows the same {len(features.cells):,} cells, in one encoder's feature space."
    )

colouring = select_option("Colour by", ["class", "scanner", "tumour"], "colour")
values = [getattr(cell, "label" if colouring == "class" else colouring) for cell in features.cells]
markers = LABEL_MARKERS if colouring == "class" else assign_domain_markers(load_summary(), values)
for index, (name, encoder) in enumerate(features.encoders.items()):
    if index % 2 == 0:
        columns = st.columns(2, gap="large")
    with columns[index % 2]:
        figure = plot_embedding(encoder.xy, values, markers)
        event = show_chart(
            name,
            figure,
            describe_encoder(encoder),
            on_select="rerun",
            selection_mode=("lasso", "box"),
        )
        if selected := [features.cells[point["customdata"][0]] for point in event.selection.points]:
            show_cells(selected)
st.caption(
    "UMAP of cells from cases outside the encoder's training set. Select some to see "
    "them. Most sources gave mitoses alone, so a cluster of one class may be one of a source: "
    "the probes use only sources with both classes, and the scanner probe uses mitoses alone."
)
show_table(tables.tabulate_probes(features), "probes")
