"""The content of a page, independent of its renderer. All strings are plain text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import plotly.graph_objects as go

from mitoguard.evaluation.embeddings import EmbeddedCell
from mitoguard.evaluation.tables import Table


@dataclass(frozen=True)
class Text:
    text: str
    style: Literal["headline", "heading", "body", "caption", "info", "warning"] = "body"


@dataclass(frozen=True)
class Chart:
    title: str
    figure: go.Figure
    caption: str = ""
    linked_model: str = ""
    """The fingerprint of the model whose counts the points show, if they link to regions."""
    cells: Sequence[EmbeddedCell] = ()
    """The cells that the points' `customdata` index, if a lasso shows them."""


@dataclass(frozen=True)
class DataTable:
    name: str
    """The stem of its CSV file's name."""
    rows: Table
    collapsed_title: str = ""
    linked_model: str = ""
    """As in `Chart`. The rows are then frames."""


@dataclass(frozen=True)
class Card:
    title: str
    figures: Sequence[tuple[str, str]] = ()
    """Each value, with the text that qualifies it."""
    notes: Sequence[str] = ()
    selection: tuple[str, str] | None = None
    """The key of a `Choice`, and the option that the card's button selects."""


@dataclass(frozen=True)
class Cards:
    cards: Sequence[Card]


@dataclass(frozen=True)
class CellExamples:
    """True positives, false negatives and false positives of a domain, from available images."""

    attribute: str
    value: str
    model_fingerprint: str


@dataclass(frozen=True)
class Columns:
    columns: Sequence[Blocks]


@dataclass(frozen=True)
class Choice:
    """A selector, whose value is the query parameter `key`. The first option is the default."""

    label: str
    key: str
    options: Mapping[str, Callable[[], Blocks]]


type Block = Text | Chart | DataTable | Cards | CellExamples | Columns | Choice
type Blocks = Sequence[Block]


def arrange_in_columns(blocks: Blocks) -> list[Block]:
    """Return rows of two columns."""
    return [Columns([blocks[n : n + 1], blocks[n + 1 : n + 2]]) for n in range(0, len(blocks), 2)]
