"""A count as a row of a table."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mitoguard.counting.result import Count


def list_review_reasons(count: Count) -> list[str]:
    """Return a sentence for each cause of `count.needs_review`."""
    from mitoguard.counting import messages

    reasons = [
        messages.describe_input_faults(count),
        messages.describe_scale_conflicts(count),
        messages.describe_excluded_area(count) if count.is_largely_excluded else "",
        messages.describe_distribution_shift(count),
    ]
    if count.crosses_cut_off:
        values = (count.count, *count.interval)
        low, high = (count.scheme.get_category(end(values), count.area_mm2) for end in (min, max))
        reasons.append(f'The category could be from "{low}" to "{high}".')
    texts = [reason.removeprefix("Needs review: ") for reason in reasons if reason]
    return [text[0].upper() + text[1:] for text in texts]


def build_count_row(count: Count) -> dict[str, object]:
    return {
        "count": count.count,
        "interval_low": count.interval[0],
        "interval_high": count.interval[1],
        "area_mm2": count.area_mm2,
        "density_per_mm2": count.density_per_mm2,
        "scheme": count.scheme.title,
        "category": count.category,
        "needs_review": count.needs_review,
        "review_reason": " ".join(list_review_reasons(count)),
        "unfamiliar": "; ".join(count.unfamiliar),
        "excluded_mm2": round(sum(count.excluded_mm2.values()), 6),
        "artefacts": "; ".join(count.excluded_mm2),
        "input_faults": "; ".join(count.input_faults),
    }
