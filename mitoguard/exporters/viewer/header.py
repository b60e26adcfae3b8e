"""The viewer's description of an image, apart from its pixels."""

from typing import Any

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.exporters.viewer import layers
from mitoguard.imaging.pyramid import TILE_PX, Tile
from mitoguard.review.review import Review, ReviewedCell
from mitoguard.utils.paths import DEMO_DIRECTORY

CONTEXT_CROP_UM = 72


def get_label_author(labelled: LabelledRegion | None) -> str:
    # The only labels among the bundled samples are those of the drawing.
    return "Drawn" if labelled and labelled.path.parent == DEMO_DIRECTORY else "Reference"


def build_header(
    image_id: str,
    review: Review,
    labelled: LabelledRegion | None,
    window_px: tuple[int, int, int, int] | None,
) -> dict[str, Any]:
    result, extra_layer = review.result, None
    markers = layers.build_marker_layers(result, labelled)
    if labelled and labelled.path.parent == DEMO_DIRECTORY and not labelled.has_labels:
        # The bundled tissue may have no counted cell, and should not open without a marker.
        has_markers = markers["belowThreshold"] or markers["counted"]
        extra_layer = "belowThreshold" if has_markers else "candidates"
    return {
        "id": image_id,
        "width": result.width_px,
        "height": result.height_px,
        "mpp": result.mpp,
        "window": window_px,
        "labelAuthor": get_label_author(labelled),
        "layers": markers,
        "artefactLayers": layers.build_artefact_layers(result.artefacts),
        "outlines": layers.list_roi_outlines(result.roi),
        "extraLayer": extra_layer,
        "sweep": labelled and layers.sweep_thresholds(review, labelled),
        "tileSize": TILE_PX,
    }


def serialise_tile(tile: Tile) -> dict[str, int]:
    column, row = tile.left // TILE_PX, tile.top // TILE_PX
    return {"level": tile.level, "column": column, "row": row, "length": len(tile.jpeg)}


def serialise_cell(cell: ReviewedCell) -> dict[str, Any]:
    names = ("index", "x", "y", "probability", "counted", "decision")
    return {name: getattr(cell, name) for name in names}
