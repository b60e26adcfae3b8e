import cv2
import numpy as np
import pytest
import torch
from artefacts import INK_COLOURS, add_defocus, add_fold, add_ink, apply_lighting
from train_scale_network import ScaleNetwork

from mitoguard.datasets.collection import read_collection
from mitoguard.imaging.quality.assessment import (
    assess_quality,
    list_input_faults,
    pool_fault_scores,
)
from mitoguard.imaging.quality.nuclear_scale import run_network
from mitoguard.imaging.quality.outlines import remove_artefacts, trace_artefacts
from mitoguard.imaging.readers import read_region
from mitoguard.imaging.region import Region
from mitoguard.imaging.stain import validate_h_and_e
from mitoguard.imaging.tissue import segment_tissue
from tests.helpers import SAMPLE_IMAGE, make_textured_tissue

TISSUE = make_textured_tissue(800, 800)
BACKGROUND = np.full((800, 800, 3), 244, np.uint8)
AREA_MM2 = 0.16


def assess(pixels, mpp=0.5):
    return assess_quality(Region(np.ascontiguousarray(pixels), mpp))


def assert_is_clean(quality):
    assert (quality.excluded_mm2, list_input_faults(quality.fault_scores)) == ({}, [])


@pytest.mark.parametrize(
    ("kind", "synthesise", "options"),
    [
        *(("ink", add_ink, {"colour": colour}) for colour in INK_COLOURS),
        ("fold", add_fold, {}),
        ("out_of_focus", add_defocus, {}),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_an_artefact_on_tissue_is_masked_with_its_cause(kind, synthesise, options, seed):
    pixels, expected = synthesise(TISSUE, rng=np.random.default_rng(seed), **options)
    validate_h_and_e(pixels)
    quality, expected = assess(pixels), expected[4::8, 4::8]
    assert list(quality.excluded_mm2) == [kind]
    assert quality.artefact_masks[kind][expected].mean() > 0.8
    assert quality.tissue.mask[~expected].mean() > 0.85
    assert quality.tissue.area_mm2 + quality.excluded_mm2[kind] == pytest.approx(AREA_MM2, rel=0.01)


@pytest.mark.parametrize("colour", INK_COLOURS)
def test_a_pen_stroke_larger_than_the_tissue_beside_it_adds_no_area(colour):
    stroke = np.full((800, 1200, 3), INK_COLOURS[colour][-1], np.uint8)
    pixels = np.hstack([TISSUE, BACKGROUND[:, :200], stroke])
    validate_h_and_e(pixels)
    quality = assess(pixels)
    assert quality.tissue.area_mm2 == pytest.approx(AREA_MM2, rel=0.01)
    assert quality.excluded_mm2 == {"ink_on_glass": pytest.approx(0.24, rel=0.01)}


def test_a_thin_line_of_marking_ink_is_masked():
    pixels = cv2.line(TISSUE.copy(), (0, 400), (800, 400), (30, 130, 90), 28)
    quality = assess(pixels)
    assert list(quality.excluded_mm2) == ["ink"]
    assert not quality.tissue.mask[49:51].any()


def test_opaque_ink_is_reported_and_an_unscanned_border_is_not():
    pixels = TISSUE.copy()
    pixels[300:500] = 5
    assert assess(pixels).excluded_mm2 == {"ink": pytest.approx(0.04, rel=0.2)}
    assert_is_clean(assess(np.pad(TISSUE, [(200, 200), (200, 200), (0, 0)])))


@pytest.mark.parametrize("background_px", [0, 800])
@pytest.mark.parametrize(
    ("gains", "vignetting"),
    [((0.6, 0.6, 0.6), 0), ((1, 0.92, 0.7), 0), ((1, 1, 1), 0.5), ((0.8, 0.72, 0.55), 0.4)],
    ids=["dim", "yellow", "vignetting", "all"],
)
def test_lighting_changes_neither_the_area_nor_the_findings(gains, vignetting, background_px):
    pixels = apply_lighting(np.hstack([TISSUE, BACKGROUND[:, :background_px]]), gains, vignetting)
    original = pixels.copy()
    validate_h_and_e(pixels)
    quality = assess(pixels)
    assert_is_clean(quality)
    assert quality.tissue.area_mm2 == pytest.approx(AREA_MM2, rel=0.02)
    assert np.array_equal(quality.tissue.mask, segment_tissue(Region(pixels, 0.5)).mask)
    assert np.array_equal(pixels, original)


def add_granules(density, radius_px, count):
    opacity = np.zeros((800, 800), np.float32)
    for centre in np.random.default_rng(0).integers(0, 800, (count, 2)).tolist():
        cv2.circle(opacity, centre, radius_px, 1, -1)
    opacity = cv2.GaussianBlur(opacity, (0, 0), 1)[..., None]
    return (TISSUE * np.exp(-opacity * density)).astype(np.uint8)


def add_smooth_stroma():
    pixels = TISSUE.copy()
    pixels[200:600] = np.random.default_rng(0).normal((228, 160, 200), 1, (400, 800, 3))
    return pixels


def add_trabeculae(period_px):
    pixels = make_textured_tissue(800, 800, nuclei_per_mm2=3000)
    is_dense = (np.arange(800) + 450) % period_px < 110
    pixels[is_dense] = make_textured_tissue(800, 800, nuclei_per_mm2=25_000)[is_dense]
    return pixels


@pytest.mark.parametrize(
    "build_image",
    [
        pytest.param(lambda: cv2.GaussianBlur(TISSUE, (0, 0), 1), id="soft optics"),
        pytest.param(lambda: add_granules((0.6, 0.95, 1.15), 5, 1500), id="melanin"),
        pytest.param(lambda: add_granules((0.5, 0.9, 1.3), 4, 8000), id="dense melanin"),
        pytest.param(lambda: add_granules((2, 2, 2), 12, 150), id="carbon"),
        pytest.param(lambda: add_granules((0.15, 1, 0.8), 6, 4000), id="blood"),
        add_smooth_stroma,
        pytest.param(lambda: add_trabeculae(220), id="trabeculae"),
        pytest.param(lambda: add_trabeculae(800), id="one strip of epithelium"),
    ],
)
def test_tissue_that_resembles_an_artefact_is_countable(build_image):
    assert_is_clean(assess(build_image()))


def test_swapped_red_and_blue_are_detected():
    assert list_input_faults(assess(TISSUE[..., ::-1]).fault_scores) == ["swapped_channels"]


@pytest.mark.parametrize(
    ("zoom", "expected"), [(1, []), (2, ["mpp_too_high"]), (0.5, ["mpp_too_low"])]
)
@pytest.mark.parametrize("gains", [(1, 1, 1), (0.7, 0.64, 0.5)], ids=["white", "dim and yellow"])
def test_nuclei_of_twice_or_half_the_size_are_a_wrong_scale(zoom, expected, gains):
    pixels = apply_lighting(read_region(SAMPLE_IMAGE, mpp=0.25).pixels, gains)
    assert list_input_faults(assess(pixels, 0.25 * zoom).fault_scores) == expected


@pytest.mark.parametrize("seed", range(3))
def test_the_exported_scale_network_matches_its_torch_module(seed):
    torch.manual_seed(seed)
    network, windows = ScaleNetwork(), torch.randn(4, 64, 64, 3)
    network(3 * windows + 1)  # Moves the batch norms' statistics from their defaults.
    expected = network.eval()(windows).numpy(force=True)
    actual = run_network(windows.numpy(), network.export_weights())
    assert actual == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (63, 2000), (200, 200)])
def test_a_small_or_narrow_image_has_no_fault_scores(shape):
    pixels = np.tile(TISSUE, (1, 3, 1))[: shape[0], : shape[1], ::-1]
    assert assess(pixels).fault_scores == {}


def test_tissue_without_nuclei_has_no_fault_scores():
    assert assess(np.full((800, 800, 3), (200, 150, 225), np.uint8)).fault_scores == {}


def test_a_slides_fault_needs_a_majority_of_its_scored_blocks():
    faulty, clean = {"mpp_too_high": 4.0}, {"mpp_too_high": -1.0}
    assert list_input_faults(pool_fault_scores([faulty, clean, clean])) == []
    assert list_input_faults(pool_fault_scores([faulty, faulty, clean, {}, {}])) == ["mpp_too_high"]
    swapped = [{"swapped_channels": 0.3}] * 2 + [{"swapped_channels": -0.1} | faulty]
    assert list_input_faults(pool_fault_scores(swapped)) == ["swapped_channels"]


def test_real_frames_are_flagged_only_at_a_wrong_scale(real_data_directory):
    rows = [row for row in read_collection(real_data_directory) if row.is_countable]
    frames = [row.read_region() for row in rows if row.split == "train"][::16]
    for factor, expected, min_fraction in [
        (1, [], 1),
        (2, ["mpp_too_high"], 0.7),
        (0.5, ["mpp_too_low"], 0.85),
    ]:
        faults = [list_input_faults(assess(f.pixels, f.mpp * factor).fault_scores) for f in frames]
        assert faults.count(expected) >= min_fraction * len(frames)


def test_a_lymph_nodes_small_nuclei_are_not_a_wrong_scale(real_data_directory):
    rows = read_collection(real_data_directory.parent / "atlas" / "quiet")
    frames = [row for row in rows if row.is_countable and row.case == "atlas-anthracosis"]
    faults = [list_input_faults(assess_quality(row.read_region()).fault_scores) for row in frames]
    assert faults == [[]] * 6


@pytest.mark.parametrize("seed", range(10))
def test_outlines_reproduce_their_mask(seed):
    rng = np.random.default_rng(seed)
    mask = rng.random(rng.integers(1, 30, 2)) < rng.uniform(0.2, 0.8)
    size_px = np.array(mask.shape[::-1]) * rng.uniform(7, 18)
    artefacts = trace_artefacts({"fold": mask}, (0, 0), size_px)
    assert np.array_equal(remove_artefacts(np.ones_like(mask), artefacts, size_px), ~mask)
