"""The messages about a count that the app, the CLI and the report share."""

from math import ceil

from mitoguard.counting.result import AssessedTotals, Count, Result
from mitoguard.counting.roi import Roi
from mitoguard.imaging.quality.assessment import ArtefactKind, InputFault

RESEARCH_NOTICE = "Research software. It is not a medical device, and is not for patient care."
ARTEFACT_NAMES: dict[ArtefactKind, str] = {
    "ink": "pen or ink",
    "ink_on_glass": "pen on glass",
    "fold": "folds",
    "out_of_focus": "out of focus",
}
_INPUT_FAULT_MESSAGES: dict[InputFault, str] = {
    "swapped_channels": "Red and blue appear to be swapped (BGR instead of RGB). "
    "Save the image as RGB.",
    "mpp_too_high": "The scale appears to be wrong: nuclei are about twice their usual size. "
    "Check whether the true µm per pixel is half of the value used.",
    "mpp_too_low": "The scale appears to be wrong: nuclei are about half their usual size. "
    "Check whether the true µm per pixel is twice the value used.",
}


def describe_category(count: Count) -> str:
    scheme = count.scheme
    if count.input_faults:
        return f"No category. {describe_input_faults(count)}"
    if not count.area_mm2:
        return describe_missing_tissue(count)
    if not scheme.categories:
        return _describe_rate(count)
    if count.category is None:
        missing_mm2 = ceil(round(100 * (scheme.min_area_mm2 - count.area_mm2), 6)) / 100
        return (
            f"No category: its cut-offs are for {scheme.area_mm2:g} mm², and at least "
            f"{missing_mm2:g} mm² more tissue is needed."
        )
    low, high = (scheme.get_category(end, count.area_mm2) for end in count.interval)
    if count.crosses_cut_off:
        return f'Needs review: the category could be from "{low}" to "{high}".'
    return f'The whole interval is in the category "{count.category}".'


def describe_missing_tissue(totals: AssessedTotals) -> str:
    return "No countable tissue was found." if totals.excluded_fraction else "No tissue was found."


def describe_input_faults(totals: AssessedTotals) -> str:
    return " ".join(_INPUT_FAULT_MESSAGES[fault] for fault in totals.input_faults)


def describe_excluded_area(totals: AssessedTotals) -> str:
    areas = ", ".join(
        f"{ARTEFACT_NAMES[kind]} {area_mm2:.3f} mm²"
        for kind, area_mm2 in totals.excluded_mm2.items()
    )
    if totals.is_largely_excluded:
        return f"Needs review: {totals.excluded_fraction:.0%} of the tissue was left out ({areas})."
    return f"Left out of the area: {areas}." if areas else ""


def _describe_rate(count: Count) -> str:
    scheme = count.scheme
    if count.area_mm2 < scheme.area_mm2:
        return f"Whole count: {count.count}, since the tissue is under {scheme.area_mm2:g} mm²."
    rate = scheme.scale_count(count.count, count.area_mm2)
    return (
        f"Mitotic rate: {rate} per {scheme.area_mm2:g} mm², averaged over {count.area_mm2:.2f} mm²."
    )


def describe_distribution_shift(count: Count) -> str:
    if not count.unfamiliar:
        return ""
    return (
        f"Needs review: {' and '.join(count.unfamiliar)} than in the images that calibrated the "
        "model, so the interval may not hold."
    )


def describe_roi(roi: Roi | None) -> str:
    if roi and roi.included:
        return "Only tissue inside the tumour outline was counted."
    scope = "all tissue outside the excluded areas" if roi else "all tissue"
    return f"No tumour outline was given, so {scope} was counted, tumour or not."


def describe_scale_conflicts(count: Count) -> str:
    return f"Needs review: {' '.join(count.scale_conflicts)}" if count.scale_conflicts else ""


def describe_scale(result: Result) -> str:
    source = "read from the file" if result.mpp_source == "file" else "given by the user"
    return f"{result.mpp:.4g} µm per pixel, {source}"
