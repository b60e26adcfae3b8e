"""Every setting of a training run. A bundle records the recipe that made it."""

import tomllib
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt

from mitoguard.errors import TrainingError

QUANTISING_BATCHES, _MIN_QUANTISING_BATCHES = 48, 8
_RECIPE_DIRECTORY = Path(__file__).with_name("recipes")


class _Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Schedule(_Settings):
    steps: PositiveInt
    batch_size: PositiveInt
    learning_rate: PositiveFloat
    weight_decay: float = 0.05


class DetectorRecipe(_Settings):
    size: Literal["n", "s"] = "n"
    deep: bool = False
    """Whether to keep YOLO11's stride-32 stage."""
    mpp: PositiveFloat = 0.5
    schedule: Schedule = Schedule(steps=9000, batch_size=8, learning_rate=4e-3)


class MemberRecipe(_Settings):
    backbone: str
    family: Literal["timm-vit", "transformers-vit", "timm-cnn"] = "timm-vit"
    pretrained: bool = True
    depth: PositiveInt | None = None
    """How many of a ViT's blocks, or of a CNN's stages, to keep. By default all."""
    last_stage_blocks: PositiveInt | None = None
    """How many blocks to keep of a ConvNeXt's last stage."""
    context_blocks: PositiveInt | None = None
    """After this many blocks, a timm ViT drops its outer tokens."""
    crop_um: PositiveFloat
    crop_px: PositiveInt
    centre_tokens: PositiveInt = 4
    lora_rank: NonNegativeInt = 0
    """With 0, every weight is tuned."""
    lora_on: Literal["attention", "all"] = "all"
    imposter_target: float = Field(default=0.35, ge=0, lt=0.5)
    """How much of a mitosis an imposter is taught as, since pathologists disagreed about many."""
    mix_styles: bool = False
    """Whether samples also exchange their power spectra and surroundings, to hide their source."""
    schedule: Schedule


class CandidateBudget(_Settings):
    """Candidates per mm² of training tissue, for each class. They set a detector's thresholds."""

    mitosis: PositiveFloat
    imposter: PositiveFloat


class ProposalRecipe(_Settings):
    """One detector is trained for each budget: with stain augmentation, and without."""

    restained: CandidateBudget = CandidateBudget(mitosis=220, imposter=5)
    plain: CandidateBudget | None = None

    def get_budgets(self) -> dict[str, CandidateBudget]:
        return {kind: budget for kind, budget in self if budget}


_DEFAULT_MEMBERS = (
    MemberRecipe(
        backbone="timm/resnet18.a1_in1k",
        family="timm-cnn",
        depth=4,
        crop_um=20,
        crop_px=80,
        centre_tokens=3,
        mix_styles=True,
        schedule=Schedule(steps=7300, batch_size=48, learning_rate=1.5e-3),
    ),
    MemberRecipe(
        backbone="timm/vit_small_patch14_dinov2.lvd142m",
        depth=8,
        context_blocks=3,
        crop_um=18,
        crop_px=84,
        lora_rank=32,
        # At a learning rate of 1e-3 the backbone forgets what it knew, and ends up far worse.
        schedule=Schedule(steps=3600, batch_size=48, learning_rate=2.5e-4),
    ),
    MemberRecipe(
        backbone="timm/convnext_tiny.in12k_ft_in1k",
        family="timm-cnn",
        depth=3,
        last_stage_blocks=5,
        crop_um=17,
        crop_px=64,
        centre_tokens=2,
        schedule=Schedule(steps=4200, batch_size=48, learning_rate=2e-4),
    ),
)


class Recipe(_Settings):
    """The defaults train the shipped networks in one run, on as many samples as they saw."""

    seed: int = 0
    detector: DetectorRecipe = DetectorRecipe()
    proposal: ProposalRecipe = ProposalRecipe()
    members: tuple[MemberRecipe, ...] = Field(default=_DEFAULT_MEMBERS, min_length=1)
    """The first classifies every candidate, so it should be the fastest."""
    initial_weight_fraction: float = Field(default=0.33, ge=0, lt=1)
    """With `--init`, the fraction of each member's final weights that is its initial ones."""
    quantising_batches: PositiveInt = QUANTISING_BATCHES

    def scale_steps(self, fraction: float) -> Self:
        """Return this recipe with each network's steps multiplied by `fraction`."""
        fields = self.model_dump()
        for network in (fields["detector"], *fields["members"]):
            network["schedule"]["steps"] = max(1, round(fraction * network["schedule"]["steps"]))
        batches = self.quantising_batches
        fields["quantising_batches"] = min(
            batches, max(_MIN_QUANTISING_BATCHES, round(fraction * batches))
        )
        return self.model_validate(fields)


class SegmenterRecipe(_Settings):
    """For nuclei, or with DynUNet for tissue classes. The defaults are the shipped bundle's."""

    seed: int = 0
    network: Literal["unet", "mask-rcnn", "dynunet"] = "unet"
    backbone: str = "timm/resnet18.a1_in1k"
    pretrained: bool = True
    mpp: PositiveFloat = 0.5
    patch_px: PositiveInt = Field(default=128, multiple_of=32)
    folds: PositiveInt = 1
    """With more than one, each fold gets a bundle, scored on the cases that it left out."""
    filters: tuple[PositiveInt, ...] = (32, 64, 128, 256, 320)
    """DynUNet's width at each scale."""
    proposals: PositiveInt = 512
    """How many boxes of each patch Mask R-CNN learns from."""
    schedule: Schedule = Schedule(steps=4500, batch_size=10, learning_rate=1.5e-3)

    @property
    def task(self) -> Literal["nuclei", "tissue"]:
        return "tissue" if self.network == "dynunet" else "nuclei"


def read_recipe[Kind: _Settings](name_or_path: str | Path, kind: type[Kind]) -> Kind:
    """The default recipe, with whatever a named recipe or a TOML file changes."""
    named = {path.stem: path for path in _RECIPE_DIRECTORY.glob("*.toml")}
    path = named.get(str(name_or_path), Path(name_or_path))
    try:
        changes = tomllib.loads(path.read_text("utf-8-sig"))
        return kind.model_validate(_merge_settings(kind().model_dump(), changes))
    except (OSError, ValueError) as error:
        raise TrainingError(f"{path} is not a usable recipe: {error}") from error


def _merge_settings(defaults: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    nested = {
        key: _merge_settings(defaults[key], value)
        for key, value in changes.items()
        if isinstance(value, dict) and isinstance(defaults.get(key), dict)
    }
    return defaults | changes | nested
