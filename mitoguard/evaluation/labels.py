"""The display names of models, so that every figure says which model it is of."""

from functools import cache

from mitoguard.counting.model import Manifest
from mitoguard.evaluation.folds import IN_DOMAIN, SCANNER, TUMOUR
from mitoguard.evaluation.records import DETECTOR_SYSTEM, FROZEN_SYSTEM, TUNED_SYSTEM
from mitoguard.evaluation.summary import Summary
from mitoguard.inference.manifest import MANIFEST_NAME
from mitoguard.utils.paths import DEFAULT_WEIGHTS

SHIPPED_MODEL = "Shipped model"
RETRAINED_MODELS = {
    SCANNER: "Retrained without this scanner",
    TUMOUR: "Retrained without this tumour",
    IN_DOMAIN: "Retrained on the same cases",
}


@cache
def _get_shipped_fingerprint() -> str:
    return Manifest.model_validate_json((DEFAULT_WEIGHTS / MANIFEST_NAME).read_bytes()).fingerprint


def get_bundle_label(fingerprint: str) -> str:
    return SHIPPED_MODEL if fingerprint == _get_shipped_fingerprint() else f"Model {fingerprint}"


def get_model_label(summary: Summary, protocol: str) -> str:
    if protocol == IN_DOMAIN and summary.fold_groups:
        return "Retrained without other domains"
    return RETRAINED_MODELS.get(protocol) or get_bundle_label(summary.provenance.weights)


def get_system_labels(summary: Summary, protocol: str) -> dict[str, str]:
    """Return labels by stored system name. A system that is absent keeps its name."""
    baselines = (DETECTOR_SYSTEM, FROZEN_SYSTEM) if protocol in RETRAINED_MODELS else ()
    labels = {system: f"{system}, retrained" for system in baselines}
    return labels | {TUNED_SYSTEM: get_model_label(summary, protocol)}
