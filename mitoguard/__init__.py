"""Count mitotic figures in H&E tumour images, with a conformal prediction interval."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from mitoguard.errors import MissingScaleError, MitoGuardError

if TYPE_CHECKING:
    from mitoguard.api import (
        CaseDetails,
        Scheme,
        cohort,
        count,
        count_slide,
        export,
        export_case,
        open_case,
        open_review,
        reviewed_count,
        robustness,
        save_case,
        score,
        start_review,
        tissue,
    )

__all__ = [
    "CaseDetails",
    "MissingScaleError",
    "MitoGuardError",
    "Scheme",
    "cohort",
    "count",
    "count_slide",
    "export",
    "export_case",
    "open_case",
    "open_review",
    "reviewed_count",
    "robustness",
    "save_case",
    "score",
    "start_review",
    "tissue",
]

# Without this, importing OpenVINO or NNCF sends telemetry.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"


def __getattr__(name: str) -> object:
    """Import the API on first use, so that `mitoguard --help` starts quickly."""
    if name == "__version__":
        return import_module("importlib.metadata").version("mitoguard")
    if name not in __all__:
        raise AttributeError(f"module 'mitoguard' has no attribute {name!r}")
    return getattr(import_module("mitoguard.api"), name)


def __dir__() -> list[str]:
    """List the lazy names too, for tab completion."""
    return [*__all__, "__version__"]
