"""The stored format of the feature-space analysis."""

from pydantic import BaseModel

from mitoguard.evaluation.provenance import EvaluationOutput

FEATURES, FEATURES_NAME = "features", "features.json.gz"


class EmbeddedCell(BaseModel):
    """The `index`th cell with `label` in `image`. Its position is stored in the collection only."""

    image: str
    label: str
    index: int
    scanner: str
    tumour: str


class ProbeScore(BaseModel):
    """A linear probe tested on `domain`, and trained on the other domains with both classes."""

    domain: str
    mitoses: int
    others: int
    auroc: float


class EncoderEmbedding(BaseModel):
    xy: list[tuple[float, float]]
    probes: list[ProbeScore]
    scanner_accuracy: float | None
    """Balanced accuracy, with folds grouped by case. Only mitoses are used, to exclude class."""
    scanners: int

    @property
    def mean_auroc(self) -> float | None:
        return sum(p.auroc for p in self.probes) / len(self.probes) if self.probes else None


class EmbeddingStudy(EvaluationOutput):
    cells: list[EmbeddedCell]
    encoders: dict[str, EncoderEmbedding]
