"""Run the evaluation protocols on a model and its recipe. A rerun skips finished parts."""

import re
import shutil
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from mitoguard.counting.model import Manifest, Model, read_manifest
from mitoguard.datasets.collection import LabelledRegion, find_mitosis_sources, hash_labels
from mitoguard.encoder_robustness.result import ROBUSTNESS_NAME
from mitoguard.errors import CalibrationError, EvaluationError, TooFewCasesError
from mitoguard.evaluation.ablations import build_ablations, build_cross_fitted_system
from mitoguard.evaluation.baselines import Baselines
from mitoguard.evaluation.embeddings import FEATURES, FEATURES_NAME, EmbeddingStudy
from mitoguard.evaluation.feature_space import analyse_feature_space
from mitoguard.evaluation.fold_groups import group_folds
from mitoguard.evaluation.folds import (
    IN_DOMAIN,
    SCANNER,
    TUMOUR,
    Fold,
    find_scanner_pairs,
    make_folds,
    select_test_regions,
)
from mitoguard.evaluation.provenance import Provenance
from mitoguard.evaluation.records import (
    DETECTOR_SYSTEM,
    FROZEN_SYSTEM,
    TUNED_SYSTEM,
    EvaluationRecord,
    RegionMetadata,
)
from mitoguard.evaluation.summary import (
    ABLATIONS,
    BUNDLE,
    PAIRED,
    SUMMARY_NAME,
    Summary,
    summarise_records,
)
from mitoguard.evaluation.systems import OutcomeCache, System, build_tuned_system, run_systems
from mitoguard.evaluation.training_domains import TrainingDomains
from mitoguard.inference.manifest import MANIFEST_NAME
from mitoguard.loading import load_model
from mitoguard.models.encoders import find_vit_index, load_comparison_encoders, load_frozen_encoder
from mitoguard.models.recipe import Recipe
from mitoguard.training.run import train_model
from mitoguard.utils.parallel import run_in_parallel, run_on_cluster
from mitoguard.utils.progress import log_progress


@dataclass(frozen=True)
class Evaluation:
    regions: Sequence[LabelledRegion]
    unlabelled_regions: Sequence[LabelledRegion]
    bundle_directory: Path
    recipe: Recipe
    provenance: Provenance
    output_directory: Path
    work_directory: Path

    def run(
        self, protocols: Collection[str], workers: int, scheduler: str | None = None
    ) -> Summary:
        """Run the unfinished `protocols`, and summarise all records in `output_directory`."""
        self._read_records()  # Raises if the directory holds another evaluation.
        if self._is_pending(BUNDLE, protocols) or self._is_pending(ABLATIONS, protocols):
            self._evaluate_bundle(protocols)
        if FEATURES in protocols and not (self.output_directory / FEATURES_NAME).exists():
            self._analyse_feature_space()
        # Folds that train on the same cases share one model.
        folds_by_training_set: dict[str, list[Fold]] = defaultdict(list)
        folds = make_folds(self.regions, self.unlabelled_regions)
        if group_count := self.provenance.fold_groups:
            folds = group_folds(folds, group_count)
        for fold in folds:
            if self._is_pending(fold.protocol, protocols, fold.name):
                folds_by_training_set[hash_labels(fold.training + fold.unlabelled_regions)].append(
                    fold
                )
        jobs = list(folds_by_training_set.items())
        failures = (
            run_on_cluster(self._evaluate_folds, jobs, scheduler)
            if scheduler
            else run_in_parallel(self._evaluate_folds, jobs, workers)
        )
        for done_count, failure in enumerate(failures, start=1):
            if failure:
                raise failure
            log_progress(f"Folds: {done_count} of {len(folds_by_training_set)} done")
        if not (records := self._read_records()):
            raise EvaluationError("The collection has no labelled region to test on.")
        training = TrainingDomains.from_regions(
            read_manifest(self.bundle_directory), [*self.regions, *self.unlabelled_regions]
        )
        summary = summarise_records(records, training=training)
        summary.provenance = self.provenance  # An earlier record can have other fold settings.
        summary.write(self.output_directory / SUMMARY_NAME)
        return summary

    def _is_pending(self, protocol: str, protocols: Collection[str], held_out: str = "") -> bool:
        return protocol in protocols and not self._get_record_path(protocol, held_out).exists()

    def _get_record_path(self, protocol: str, held_out: str) -> Path:
        words = re.findall(r"[a-z0-9]+", f"{protocol} {held_out}".lower())[:8]
        digest = sha256(held_out.encode()).hexdigest()[:6]
        return self.output_directory / "records" / f"{'-'.join(words)[:80]}-{digest}.json.gz"

    def _read_records(self) -> list[EvaluationRecord]:
        records = [
            EvaluationRecord.read(path)
            for path in sorted(self.output_directory.glob("records/[!.]*.json.gz"))
        ]
        features = [EmbeddingStudy.read(path) for path in self.output_directory.glob(FEATURES_NAME)]
        folds = [r for r in records if r.protocol in (IN_DOMAIN, SCANNER, TUMOUR)]
        if any(fold.provenance != self.provenance for fold in folds) or not all(
            self.provenance.has_same_inputs(output.provenance) for output in (*records, *features)
        ):
            raise EvaluationError(
                f"{self.output_directory} holds an evaluation of other data, weights or settings. "
                "Use another --out, or empty it."
            )
        return records

    def _evaluate_bundle(self, protocols: Collection[str]) -> None:
        model_under_test = _ModelUnderTest(
            self.bundle_directory, self.regions, self.unlabelled_regions, self.recipe
        )
        held_out = select_test_regions(self.regions, model_under_test.manifest)
        held_out_cases = model_under_test.manifest.held_out_cases
        if held_out and self._is_pending(BUNDLE, protocols):
            held_out_regions = [
                r
                for r in model_under_test.training
                if any(r.case in cases for cases in held_out_cases)
            ]
            if paired := [
                region for pair in find_scanner_pairs(held_out_regions) for region in pair
            ]:
                systems = {
                    TUNED_SYSTEM: build_cross_fitted_system(model_under_test.model, held_out_cases)
                }
                self._evaluate_systems(model_under_test, systems, paired, PAIRED)
            self._evaluate_systems(model_under_test, model_under_test.systems, held_out, BUNDLE)
        sources = find_mitosis_sources(held_out)
        frames = [r for r in held_out if r.is_countable and r.dataset in sources]
        if frames and model_under_test.baselines and self._is_pending(ABLATIONS, protocols):
            variants = build_ablations(
                model_under_test.model,
                model_under_test.baselines,
                model_under_test.training,
                held_out_cases,
            )
            self._evaluate_systems(model_under_test, variants, frames, ABLATIONS)

    def _analyse_feature_space(self) -> None:
        log_progress("Analysing the feature space")
        manifest = read_manifest(self.bundle_directory)
        encoders = load_comparison_encoders(self.recipe, self.bundle_directory)
        member = find_vit_index(self.recipe)
        training_cases = set(manifest.training_cases) - set(manifest.held_out_cases[member])
        held_out_regions = [region for region in self.regions if region.case not in training_cases]
        if outputs := analyse_feature_space(held_out_regions, encoders, self.provenance):
            features, studies = outputs
            studies.write(self.output_directory / ROBUSTNESS_NAME)
            features.write(self.output_directory / FEATURES_NAME)

    def _evaluate_folds(self, job: tuple[str, list[Fold]]) -> None:
        data_digest, folds = job
        key = sha256(f"{data_digest} {self.provenance}".encode()).hexdigest()[:12]
        work_directory = self.work_directory / key
        bundle_directory = work_directory / "bundle"
        try:
            if not (bundle_directory / MANIFEST_NAME).exists():
                shutil.rmtree(bundle_directory, ignore_errors=True)
                recipe = self.recipe.scale_steps(self.provenance.fold_budget or 1)
                train_model(
                    folds[0].training,
                    folds[0].unlabelled_regions,
                    recipe,
                    output_directory=bundle_directory,
                    work_directory=work_directory,
                )
        except (TooFewCasesError, CalibrationError) as error:
            for fold in folds:
                skipped = EvaluationRecord(
                    provenance=self.provenance,
                    protocol=fold.protocol,
                    held_out=fold.name,
                    skipped=str(error),
                )
                skipped.write(self._get_record_path(fold.protocol, fold.name))
        else:
            model_under_test = _ModelUnderTest(
                bundle_directory, folds[0].training, folds[0].unlabelled_regions, self.recipe
            )
            outcome_cache: OutcomeCache = {}  # A tumour's regions are in a scanner's fold too.
            for fold in folds:
                self._evaluate_systems(
                    model_under_test,
                    model_under_test.systems,
                    fold.held_out + fold.paired_scans,
                    fold.protocol,
                    held_out=fold.name,
                    excluded_domains=fold.excluded_domains,
                    outcome_cache=outcome_cache,
                )
        shutil.rmtree(work_directory, ignore_errors=True)

    def _evaluate_systems(
        self,
        model_under_test: _ModelUnderTest,
        systems: dict[str, System],
        regions: Sequence[LabelledRegion],
        protocol: str,
        *,
        held_out: str = "",
        excluded_domains: Sequence[str] = (),
        outcome_cache: OutcomeCache | None = None,
    ) -> None:
        log_progress(f"Testing {protocol} {held_out}".strip() + f" on {len(regions)} images")
        EvaluationRecord(
            provenance=self.provenance,
            protocol=protocol,
            held_out=held_out,
            excluded_domains=list(excluded_domains),
            model=model_under_test.model.fingerprint,
            regions=[RegionMetadata.from_region(region) for region in regions],
            systems=run_systems(
                systems,
                regions,
                model_under_test.model,
                model_under_test.extract_features,
                outcome_cache=outcome_cache,
            ),
        ).write(self._get_record_path(protocol, held_out))


class _ModelUnderTest:
    """A model, with the baselines that its training cases are sufficient for."""

    def __init__(
        self,
        directory: Path,
        regions: Sequence[LabelledRegion],
        unlabelled_regions: Sequence[LabelledRegion],
        recipe: Recipe,
    ) -> None:
        self.manifest: Manifest = read_manifest(directory)
        self.model: Model = load_model(directory)
        cases = set(self.manifest.training_cases)
        self.training = [r for r in regions if r.case in cases]
        self.baselines, self.extract_features = None, None
        if len({r.case for r in self.training if r.is_countable}) > 1:
            self.extract_features = load_frozen_encoder(recipe)
            unlabelled_training = [r for r in unlabelled_regions if r.case in cases]
            self.baselines = Baselines(
                self.model,
                self.extract_features,
                self.training,
                unlabelled_training,
                self.manifest.held_out_cases,
            )

    @cached_property
    def systems(self) -> dict[str, System]:
        systems: dict[str, System] = {}
        if self.baselines:
            for name, fit in (
                (DETECTOR_SYSTEM, self.baselines.fit_detector_only),
                (FROZEN_SYSTEM, self.baselines.fit_linear_probe),
            ):
                try:
                    systems[name] = fit()
                except CalibrationError as error:
                    log_progress(f"{name} is skipped. {error}")
        return systems | {TUNED_SYSTEM: build_tuned_system(self.model)}
