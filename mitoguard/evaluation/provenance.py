"""The base of every evaluation output, which records the inputs that it was computed from."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel

from mitoguard.counting.model import Manifest
from mitoguard.datasets.collection import LabelledRegion, hash_labels
from mitoguard.utils.versioned_json import CompressedJson, alias_fields


class Provenance(BaseModel):
    """What an output was computed from. Outputs are reused only if that is unchanged."""

    model_config = alias_fields(data_digest="data", unlabelled_digest="background")

    data_digest: str
    unlabelled_digest: str
    weights: str
    recipe: dict[str, Any]
    seed: int
    fold_budget: float | None
    fold_groups: int | None = None

    @classmethod
    def from_inputs(
        cls,
        manifest: Manifest,
        regions: Sequence[LabelledRegion],
        unlabelled_regions: Sequence[LabelledRegion] = (),
        fold_budget: float | None = None,
        fold_groups: int | None = None,
    ) -> Self:
        return cls(
            data_digest=hash_labels(regions),
            unlabelled_digest=hash_labels(unlabelled_regions),
            weights=manifest.fingerprint,
            recipe=manifest.recipe,
            seed=manifest.recipe["seed"],
            fold_budget=fold_budget,
            fold_groups=fold_groups,
        )

    def has_same_inputs(self, other: Self) -> bool:
        """Compare every field but those on which only the folds depend."""
        fold_settings = {"fold_budget", "fold_groups"}
        return self.model_dump(exclude=fold_settings) == other.model_dump(exclude=fold_settings)


class EvaluationOutput(CompressedJson):
    format_version: Literal[1, 2] = 2
    provenance: Provenance

    @classmethod
    def get_rebuild_command(cls, path: Path) -> str:
        return f"mitoguard evaluate REGIONS --out {path.parent}"
