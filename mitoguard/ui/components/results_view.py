"""Renders the blocks of a results page with Streamlit."""

from collections.abc import Callable
from itertools import batched
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mitoguard.ui.components.cell_galleries import show_cell_examples, show_selected_cells
from mitoguard.ui.components.region_links import has_region, open_in_explore
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.results import blocks, markup
from mitoguard.ui.results.charts import PLOTLY_CONFIG
from mitoguard.ui.state.settings import AppSettings

_CARDS_PER_ROW = 4


def show_page(build_page: Callable[[Path], blocks.Blocks]) -> None:
    st.html(markup.STYLESHEET_PATH)
    _show_blocks(build_page(AppSettings.from_environment().results))


def _show_blocks(content: blocks.Blocks, selector_row: DeltaGenerator | None = None) -> None:
    """A leading `Choice` joins `selector_row`, which holds that of its parent."""
    for index, block in enumerate(content):
        match block:
            case blocks.Text():
                _show_text(block)
            case blocks.Chart():
                _show_chart(block)
            case blocks.DataTable():
                _show_table(block)
            case blocks.Cards():
                _show_cards(block)
            case blocks.CellExamples():
                show_cell_examples(block)
            case blocks.Columns():
                columns = st.columns(len(block.columns), gap="large")
                for column, column_content in zip(columns, block.columns, strict=True):
                    with column:
                        _show_blocks(column_content)
            case blocks.Choice():
                row = (not index and selector_row) or st.container(horizontal=True)
                _show_blocks(block.options[_select_option(block, row)](), row)


def _select_option(choice: blocks.Choice, row: DeltaGenerator) -> str:
    options, linked = list(choice.options), st.query_params.get(choice.key)
    if linked not in (None, *options) and choice.key not in st.session_state:
        message = f'The link names "{linked}", which this page lacks, so it shows "{options[0]}".'
        st.warning(escape_markdown(message))
    return row.selectbox(choice.label, options, key=choice.key, bind="query-params", width=400)


def _show_text(block: blocks.Text) -> None:
    text = escape_markdown(block.text)
    match block.style:
        case "headline":
            st.markdown(f"##### {text}", anchors=False)
        case "heading":
            st.subheader(text, anchor=False)
        case "body":
            st.markdown(text)
        case style:
            getattr(st, style)(text)


def _show_chart(chart: blocks.Chart) -> None:
    st.markdown(f"**{escape_markdown(chart.title)}**")
    key, caption = f"chart {chart.title}", chart.caption
    has_images = AppSettings.from_environment().regions is not None
    if not (has_images and (chart.cells or chart.linked_model)):
        st.plotly_chart(chart.figure, config=PLOTLY_CONFIG, key=key)
        st.caption(escape_markdown(caption))
        return
    event = st.plotly_chart(
        chart.figure,
        config=PLOTLY_CONFIG,
        key=key,
        on_select="rerun",
        selection_mode=("lasso", "box") if chart.cells else "points",
    )
    hint = "Use the toolbar's lasso to see cells." if chart.cells else "Click a point to open it."
    st.caption(escape_markdown(f"{caption} {hint}"))
    if not (selected := [point["customdata"][0] for point in event.selection.points]):
        return
    if chart.cells:
        show_selected_cells([chart.cells[index] for index in selected])
    else:
        open_in_explore(selected[0], chart.linked_model)


def _show_table(table: blocks.DataTable) -> None:
    if not table.rows:
        return
    with st.expander(table.collapsed_title) if table.collapsed_title else st.container():
        st.html(markup.MACROS.table(table.rows))
        row = st.container(horizontal=True)
        row.download_button(
            "Download as CSV",
            markup.encode_table(table),
            f"{table.name}.csv",
            "text/csv",
            key=f"table {table.name}",
            on_click="ignore",
        )
        frames = (str(r[markup.FRAME_COLUMN]) for r in table.rows) if table.linked_model else ()
        if (names := list(filter(has_region, frames))) and (
            name := row.menu_button("Open a frame", names, format_func=escape_markdown)
        ):
            open_in_explore(name, table.linked_model)


def _show_cards(block: blocks.Cards) -> None:
    column_count = min(_CARDS_PER_ROW, len(block.cards))
    for cards in batched(block.cards, column_count, strict=False):
        for column, card in zip(st.columns(column_count), cards, strict=False):
            with column.container(border=True, height="stretch", vertical_alignment="distribute"):
                st.html(markup.MACROS.card(card))
                if card.selection:
                    update = dict([card.selection])
                    key = f"card {card.selection[1]}"
                    st.button("Details", key, on_click=st.session_state.update, args=(update,))
