"""The selector of a group of exhaustively labelled frames."""

from collections.abc import Callable
from functools import partial

from mitoguard.evaluation.labels import RETRAINED_MODELS, get_model_label
from mitoguard.evaluation.summary import BUNDLE, POOLED, ScoreGroup, Summary
from mitoguard.ui.results.blocks import Blocks, Choice, Text


def get_group_title(group: ScoreGroup) -> str:
    return "All frames" if group.name == POOLED else group.name


def build_group_choice(summary: Summary, build_view: Callable[[ScoreGroup], Blocks]) -> Blocks:
    groups = [
        group
        for protocol in (BUNDLE, *RETRAINED_MODELS)
        for group in sorted(summary.get_distinct_groups(protocol), key=lambda g: g.name != POOLED)
        if group.is_countable
    ]
    if not groups:
        text = "This evaluation has no exhaustively labelled frames, and crops give recall alone."
        return [Text(text, "info")]
    options = {
        f"{get_model_label(summary, g.protocol)}: {get_group_title(g)}": partial(build_view, g)
        for g in groups
    }
    return [Choice("Model and regions", "regions", options)]
