"""The result of counting a slide. `mitoguard slide --json` prints it."""

import shapely

from mitoguard.counting.messages import describe_missing_tissue
from mitoguard.counting.result import AssessedTotals, Count, ImageCells
from mitoguard.imaging.quality.outlines import Point


class Hotspot(Count):
    """A square window trimmed to its tissue, in level-0 pixels."""

    x: int
    y: int
    width: int
    height: int

    @property
    def box_px(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.width, self.height

    @property
    def shape(self) -> shapely.Polygon:
        return shapely.box(self.x, self.y, self.x + self.width, self.y + self.height)


class SlideResult(AssessedTotals, ImageCells):
    """The slide's totals have no category, since a scheme's cut-offs apply to the hotspot."""

    hotspot: Hotspot | None
    hotspot_at: Point | None = None
    """Where the user put `hotspot`. If None, it is the densest window."""
    other_hotspots: list[Hotspot]
    hotspot_count_by_chance: int | None
    """The median hotspot count if the slide's mitotic figures were distributed at random."""

    @property
    def hotspots(self) -> list[Hotspot]:
        return [self.hotspot, *self.other_hotspots] if self.hotspot else []

    @property
    def selection_bias_message(self) -> str:
        if not self.hotspot:
            return describe_missing_tissue(self)
        mean_count = self.count * self.hotspot.area_mm2 / self.area_mm2
        selection = (
            "The hotspot was placed by the user."
            if self.hotspot_at
            else "Selecting the densest area biases the count upwards."
        )
        return (
            f"{selection} An area of this size has a mean "
            f"count of {mean_count:.1f}, and the densest would have about "
            f"{self.hotspot_count_by_chance} by chance alone. A cluster of false positives can "
            "also be selected, which the interval does not account for."
        )
