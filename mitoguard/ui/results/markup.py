"""The HTML of cards, tables and galleries, which the app and the static site share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mitoguard.evaluation.labels import get_bundle_label
from mitoguard.evaluation.tables import flatten_table, format_value, get_columns
from mitoguard.ui.results.blocks import CellExamples, DataTable
from mitoguard.ui.results.examples import ExampleCrops, pool_examples
from mitoguard.utils.csv_table import encode_csv

TEMPLATE_DIRECTORY = Path(__file__).parent
STYLESHEET_PATH = TEMPLATE_DIRECTORY / "blocks.css"
TOUCH_SCRIPT_PATH = TEMPLATE_DIRECTORY / "touch_scrolling.js"
FRAME_COLUMN = "frame"


def create_environment(*directories: Path) -> Environment:
    loader = FileSystemLoader([*directories, TEMPLATE_DIRECTORY])
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    environment.globals.update(format_value=format_value, get_columns=get_columns)
    return environment


MACROS: Any = create_environment().get_template("macros.html").module


def encode_table(table: DataTable) -> bytes:
    return encode_csv(flatten_table(table.rows))


def render_examples(block: CellExamples, examples: Sequence[ExampleCrops]) -> Any:
    """`examples` has one item for each image."""
    image_count = len(examples)
    caption = (
        f"{get_bundle_label(block.model_fingerprint)}: examples from {image_count} held-out "
        f"{'image' if image_count == 1 else 'images'}. Their numbers are not rates."
    )
    return MACROS.gallery(pool_examples(examples), caption)
