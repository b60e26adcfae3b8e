"""`mitoguard evaluate`: run the evaluation protocols."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from mitoguard.cli.options import Collections, Scheduler, UnlabelledDirectories, Weights
from mitoguard.loading import resolve_weights
from mitoguard.utils.extras import require_extra


class EvaluationPart(StrEnum):
    BUNDLE = "bundle"
    ABLATIONS = "ablations"
    FEATURES = "features"
    IN_DOMAIN = "in-domain"
    SCANNER = "scanner"
    TUMOUR = "tumour"


def run_evaluate(
    regions: Collections,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The output directory. Default: assets/FIRST_COLLECTION."),
    ] = None,
    unlabelled_regions: UnlabelledDirectories = None,
    weights: Weights = None,
    only: Annotated[
        list[EvaluationPart] | None,
        typer.Option(help="Run only these parts. The last three retrain the model."),
    ] = None,
    fold_budget: Annotated[
        float, typer.Option(min=0.001, max=1, help="Each fold's fraction of the recipe's steps.")
    ] = 0.05,
    fold_groups: Annotated[
        int | None,
        typer.Option(
            min=2,
            help="Retrain this many models, each without several domains. Default: one per fold.",
        ),
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, help="Folds in parallel. Default: one per core, or 1 on a GPU."),
    ] = None,
    work: Annotated[Path, typer.Option(metavar="DIR", help="Checkpoints.")] = Path("runs/folds"),
    scheduler: Scheduler = None,
) -> None:
    """Compare three systems on unseen scanners and tumours. Run it again to resume."""
    from mitoguard.counting.model import read_manifest
    from mitoguard.datasets.collection import read_collections, read_unlabelled_regions
    from mitoguard.evaluation import tables
    from mitoguard.evaluation.embeddings import FEATURES_NAME, EmbeddingStudy
    from mitoguard.evaluation.guided_review import run_guided_review_benchmark
    from mitoguard.evaluation.provenance import Provenance

    with require_extra("train"):
        from mitoguard.evaluation.protocol import Evaluation
        from mitoguard.models.device import select_device
        from mitoguard.models.recipe import Recipe

    bundle_directory = resolve_weights(weights)
    out = out or Path("assets") / regions[0].resolve().name
    manifest = read_manifest(bundle_directory)
    collection = read_collections(regions)
    unlabelled = read_unlabelled_regions(
        [directory.resolve() for directory in unlabelled_regions or ()]
    )
    summary = Evaluation(
        collection,
        unlabelled,
        bundle_directory,
        Recipe.model_validate(manifest.recipe),
        Provenance.from_inputs(manifest, collection, unlabelled, fold_budget, fold_groups),
        out.resolve(),
        work.resolve(),
    ).run(
        only or list(EvaluationPart),
        workers or (select_device().type == "cpu" and os.cpu_count()) or 1,
        scheduler,
    )
    tables_by_title = tables.tabulate_summary(summary)
    for path in out.glob(FEATURES_NAME):
        tables_by_title["Linear probes"] = tables.tabulate_probes(EmbeddingStudy.read(path))
    if study := run_guided_review_benchmark(out):
        tables_by_title["Guided review"] = study.build_table()
    typer.echo(tables.format_sections(tables_by_title))
