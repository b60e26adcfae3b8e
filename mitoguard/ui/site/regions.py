"""Counts the regions of a static site, and writes their tiles and layers."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from mitoguard.api import count_demo_region
from mitoguard.counting.model import Manifest, Model
from mitoguard.counting.pipeline import count_region
from mitoguard.datasets.collection import LabelledRegion, read_collection, subsample_crops
from mitoguard.datasets.demo_regions import DemoRegion, list_demo_regions
from mitoguard.errors import MitoGuardError
from mitoguard.exporters.viewer.header import serialise_tile
from mitoguard.exporters.viewer.standalone import build_standalone_data
from mitoguard.imaging.readers import hash_image_file
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.ui.results.examples import MAX_CROP_IMAGES, ExampleCrops, crop_examples
from mitoguard.utils.paths import DEMO_DIRECTORY
from mitoguard.utils.progress import log_progress

REGIONS_DIRECTORY = "regions"


@dataclass(frozen=True)
class SiteRegion:
    key: str
    """The value of the `region` query parameter."""
    collection: str
    title: str
    caption: str
    url: str


@dataclass
class RegionWriter:
    directory: Path
    model: Model
    manifest: Manifest
    regions: list[SiteRegion] = field(default_factory=list)
    examples: list[tuple[LabelledRegion, ExampleCrops]] = field(default_factory=list)
    omitted: dict[str, str] = field(default_factory=dict)
    """The reason why each MIDOG++ region could not be fetched, by its name."""

    def write_regions(self, collections: Sequence[Sequence[LabelledRegion]]) -> None:
        """Crops of single cells appear only in the galleries."""
        for demo in list_demo_regions():
            log_progress(f"Adding MIDOG++ {demo.name}")
            try:
                labelled = demo.fetch_region()
            except MitoGuardError as error:
                self.omitted[demo.name] = str(error)
            else:
                self._add_region(labelled, "MIDOG++ test regions", demo)
        for collection in collections:
            regions = [r for r in collection if r.kind == "frame" or r.is_held_out]
            regions = subsample_crops(regions, MAX_CROP_IMAGES)
            log_progress(f"Adding {len(regions):,} of a collection's images")
            for labelled in regions:
                self._add_region(labelled, labelled.dataset)
        for labelled in read_collection(DEMO_DIRECTORY):
            self._add_region(labelled, "Bundled samples")

    def _add_region(
        self, labelled: LabelledRegion, collection: str, demo: DemoRegion | None = None
    ) -> None:
        region, model = labelled.read_region(), self.model
        result = count_demo_region(demo, region, model) if demo else count_region(region, model)
        was_fitted = self.manifest.was_fitted_on(labelled.case, labelled.path)
        if labelled.is_held_out and labelled.has_labels and not was_fitted:
            self.examples.append((labelled, crop_examples(labelled, region, result)))
        if labelled.kind != "frame":
            return
        url = f"{REGIONS_DIRECTORY}/{len(self.regions)}"
        (directory := self.directory / url).mkdir(parents=True)
        image = ReviewedImage.from_region(region, result, model, hash_image_file(labelled.path))
        for tile in image.pyramid.tiles:
            name = "{level}-{column}-{row}.jpg".format_map(serialise_tile(tile))
            (directory / name).write_bytes(tile.jpeg)
        data = build_standalone_data(image, labelled, demo.window_px if demo else None)
        # A script, unlike a fetch, also loads from file://.
        (directory / "region.js").write_text(f"showRegion({json.dumps(data)});\n", "utf-8")
        is_taken = any(other.key == labelled.name for other in self.regions)
        key = f"{labelled.name} ({len(self.regions)})" if is_taken else labelled.name
        title = f"{labelled.name}: {labelled.tumour}, {labelled.scanner}"
        warning = " The model was trained or calibrated on this case, so its result is optimistic."
        caption = f"{labelled.tumour} · {labelled.scanner}. {labelled.note}{warning * was_fitted}"
        self.regions.append(SiteRegion(key, collection, title, caption, url))
