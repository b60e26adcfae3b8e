"""Format a count as terminal lines."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mitoguard.counting.result import Count


def format_count_lines(count: Count) -> list[str]:
    from mitoguard.counting.messages import (
        describe_category,
        describe_distribution_shift,
        describe_excluded_area,
        describe_scale_conflicts,
    )

    lines = [
        describe_category(count),
        describe_excluded_area(count),
        describe_distribution_shift(count),
        describe_scale_conflicts(count),
    ]
    if count.density_per_mm2 is not None:
        lines[:0] = [
            "mitoses  {} (90% interval {} to {})".format(count.count, *count.interval),
            f"tissue   {count.area_mm2:.3f} mm²",
            f"density  {count.density_per_mm2:.1f} per mm²",
        ]
    return [line for line in lines if line]
