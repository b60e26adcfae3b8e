"""Small recipes on synthetic images in PUMA's format. These do not measure real accuracy."""

import json

import cv2
import numpy as np
import pytest
import shapely
import tifffile

import mitoguard
from mitoguard.datasets.segmentation_labels import read_segmented_regions
from mitoguard.errors import CollectionError, TrainingError
from mitoguard.evaluation.segmenter_scores import score_segmenter
from mitoguard.imaging.region import Region
from mitoguard.loading import load_segmenter
from mitoguard.models import mask_rcnn as mask_rcnn_model
from mitoguard.models.mask_rcnn import NucleiMaskRcnn
from mitoguard.models.recipe import Schedule, SegmenterRecipe, read_recipe
from mitoguard.training.segmenters import patches
from mitoguard.training.segmenters.augmentation import sample_view
from mitoguard.training.segmenters.run import train_segmenter
from tests.helpers import invoke_mitoguard

# isort: split
from torchvision.models.detection import faster_rcnn, mask_rcnn

NUCLEI = {
    "tumor": (12, (120, 60, 170)),
    "plasma_cell": (9, (50, 20, 90)),
    "stroma": (9, (190, 40, 90)),
}


def write_puma(directory, count=4, size_px=192):
    def write_labels(name, shapes):
        features = [
            {
                "geometry": shape.__geo_interface__,
                "properties": {"classification": {"name": class_name}},
            }
            for class_name, shape in shapes
        ]
        (directory / "labels" / name).write_text(json.dumps({"features": features}))

    rng, nuclei = np.random.default_rng(0), list(NUCLEI.items())
    for name in ("images", "labels"):
        (directory / name).mkdir(parents=True)
    for n in range(count):
        pixels = np.full((size_px, size_px, 4), 255, np.uint8)
        border = 70 + 15 * n
        pixels[:, :border, :3], pixels[:, border:, :3] = (190, 130, 205), (240, 175, 200)
        shapes = []
        for index, corner in enumerate(np.argwhere(np.ones((size_px // 38,) * 2)) * 38):
            kind, (radius, colour) = nuclei[index % 3]
            xy = corner + rng.integers(15, 24, 2)
            cv2.circle(pixels, xy.tolist(), radius, (*colour, 255), -1)
            shapes.append((f"nuclei_{kind}", shapely.Point(xy + 0.5).buffer(radius)))
        tifffile.imwrite(directory / "images" / f"roi_{n}.tif", pixels)
        write_labels(f"roi_{n}_nuclei.geojson", shapes)
        halves = shapely.box([0, border], 0, [border, size_px], size_px)
        write_labels(
            f"roi_{n}_tissue.geojson", zip(("tissue_tumor", "tissue_stroma"), halves, strict=True)
        )
    return directory


@pytest.fixture(scope="module")
def puma(tmp_path_factory):
    return write_puma(tmp_path_factory.mktemp("puma"))


def test_a_puma_directory_has_outlines_classes_and_tissue(puma):
    first, *rest = read_segmented_regions(puma)
    assert (len(rest), first.instances.max(), first.classes[:3].tolist()) == (3, 25, [0, 1, 2])
    columns, rows = first.points_px.astype(int).T
    assert first.instances[rows, columns].tolist() == list(range(1, 26))
    assert (first.tissue[99, 60], first.tissue[99, 80]) == (3, 1)


def test_the_error_for_an_unknown_class_names_it(tmp_path):
    path = write_puma(tmp_path, 1) / "labels" / "roi_0_nuclei.geojson"
    path.write_text(path.read_text().replace("nuclei_stroma", "nuclei_odd"))
    with pytest.raises(CollectionError, match="nuclei_odd"):
        read_segmented_regions(tmp_path)


@pytest.mark.parametrize("seed", range(5))
def test_labels_and_pixels_are_warped_identically(seed):
    rng = np.random.default_rng(seed)
    labels = rng.integers(2, size=(10, 12), dtype=np.uint8).repeat(16, 0).repeat(16, 1)
    region = Region(np.dstack([200 * labels[::2, ::2]] * 3), 0.5)
    view = sample_view(region, rng.uniform(10, 30, 2), 64, 0.5, rng)
    agrees = view.warp_labels(labels, 0.25, 9) == (view.pixels[..., 0] > 100)
    assert agrees[view.valid_mask].mean() > 0.97


def test_dynunet_cross_validates_from_the_cli_and_runs_in_the_pipeline(puma, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "small.toml").write_text(
        'network = "dynunet"\nmpp = 0.92\npatch_px = 32\nfolds = 2\nfilters = [8, 16, 16]\n'
        "schedule = { steps = 150, batch_size = 8, learning_rate = 0.02 }"
    )
    report = invoke_mitoguard("train-tissue", puma, "--out=out", "--recipe=small.toml").stdout
    dice = [float(line.split()[7]) for line in report.splitlines() if "Dice" in line]
    assert (len(dice), min(dice) > 0.8) == (2, True)
    image, bundle = puma / "images" / "roi_0.tif", tmp_path / "out" / "fold-1"
    result = mitoguard.tissue(image, mpp=0.23, tissue_weights=bundle)
    assert result.compartments_from == "tissue model"
    assert result.tumour_area_mm2 / result.area_mm2 == pytest.approx(70 / 192, abs=0.1)


def narrow_mask_rcnn(monkeypatch, width=32):
    """torchvision's heads have 256 or 1,024 channels for any backbone, which makes a step slow."""

    def override_arguments(module, name, transform):
        original = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *arguments: original(*transform(*arguments)))

    override_arguments(mask_rcnn_model, "BackboneWithFPN", lambda *given: (*given[:3], width))
    override_arguments(faster_rcnn, "TwoMLPHead", lambda inputs, _: (inputs, 4 * width))
    override_arguments(faster_rcnn, "FastRCNNPredictor", lambda _, classes: (4 * width, classes))
    override_arguments(mask_rcnn, "MaskRCNNHeads", lambda inputs, *_: (inputs, [width] * 4, 1))
    override_arguments(mask_rcnn, "MaskRCNNPredictor", lambda *sizes: (width, width, sizes[2]))


@pytest.mark.parametrize(("network", "steps"), [("unet", 80), ("mask-rcnn", 200)])
def test_a_nuclei_network_learns_and_its_bundle_loads(puma, tmp_path, monkeypatch, network, steps):
    # The synthetic classes differ only in colour.
    monkeypatch.setattr(patches, "STAIN_AUGMENTATION_PROBABILITY", 0)
    narrow_mask_rcnn(monkeypatch)
    *training, test_region = read_segmented_regions(puma)
    recipe = SegmenterRecipe(
        network=network,
        backbone="timm/test_resnet",
        pretrained=False,
        mpp=0.23,
        patch_px=64,
        proposals=24,
        schedule=Schedule(steps=steps, batch_size=3, learning_rate=0.004),
    )
    train_segmenter(
        training, recipe, output_directory=tmp_path / "out", work_directory=tmp_path / "work"
    )
    segmenter = load_segmenter(tmp_path / "out", "nuclei")
    table = score_segmenter([test_region], segmenter)
    scores = {row["measure"]: row["value"].value for row in table}
    assert min(scores["PQ"], scores["Macro F1, detection and classification"]) > 0.5
    with pytest.raises(mitoguard.MitoGuardError, match="trained the model"):
        score_segmenter(training, segmenter)


def test_the_published_recipes_have_five_folds_and_resnet50_with_its_anchors():
    nuclei, tissue = (read_recipe(n, SegmenterRecipe) for n in ("puma-nuclei", "puma-tissue"))
    assert (nuclei.folds, tissue.folds, tissue.task) == (5, 5, "tissue")
    net = NucleiMaskRcnn(nuclei.model_copy(update={"pretrained": False})).net
    anchors = net.rpn.anchor_generator
    assert (np.min(anchors.sizes), np.max(anchors.sizes)) == (4, 256)
    assert len(net.backbone.body.layer3) == 6


def test_the_error_for_missing_labels_names_them(tmp_path):
    for path in write_puma(tmp_path / "puma", 2).rglob("*_tissue.geojson"):
        path.unlink()
    regions, recipe = read_segmented_regions(tmp_path / "puma"), SegmenterRecipe(network="dynunet")
    with pytest.raises(TrainingError, match="needs tissue classes"):
        train_segmenter(
            regions, recipe, output_directory=tmp_path / "out", work_directory=tmp_path / "work"
        )
