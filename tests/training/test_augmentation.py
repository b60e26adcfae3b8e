from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from mitoguard.datasets.collection import LabelledRegion
from mitoguard.training.augmentation.colour import jitter_tone_curve
from mitoguard.training.augmentation.optics import simulate_jpeg
from mitoguard.training.sampling.pixel_store import PixelStore
from mitoguard.training.sampling.samples import Role, collect_samples
from mitoguard.training.sampling.views import ViewSampler
from mitoguard.training.segmenters.augmentation import sample_view
from tests.helpers import SAMPLE_IMAGE, make_synthetic_region

# isort: split
import torch


def make_store(directory, *regions):
    """Each region has one dark cell, at 50.125 by 45.125 µm."""
    Image.fromarray(make_synthetic_region(400, 400, 0.25, [(200, 180)]).pixels).save(
        path := directory / "cell.png"
    )
    labelled = [LabelledRegion(path, "", 0.25, "case", **fields) for fields in regions]
    return PixelStore(labelled, directory / "pixels.bin", None)


def test_points_follow_their_cells_into_a_batch_of_views(tmp_path):
    torch.manual_seed(0)
    sampler = ViewSampler(make_store(tmp_path, {"dataset": "set"}), torch.device("cpu"))
    cells_um = torch.tensor([[50.125, 45.125]]).repeat(20, 1)
    views = sampler.sample_views(torch.zeros(20).long(), cells_um + 8, 96, 0.5)
    centroids_px = [(image[0] < 0.47).nonzero().float().mean(0).flip(0) for image in views.images]
    expected_px = views.locate_points(cells_um[:, None])[:, 0] / 0.5 + 47.5
    assert torch.stack(centroids_px).numpy() == pytest.approx(expected_px.numpy(), abs=0.4)


@pytest.mark.parametrize("seed", range(10))
def test_points_follow_their_cells_into_a_segmenters_view(seed):
    cell_um, region = (
        np.array([[50.125, 45.125]]),
        make_synthetic_region(400, 400, 0.25, [(200, 180)]),
    )
    view = sample_view(region, cell_um[0] + 8, 96, 0.5, np.random.default_rng(seed))
    rows, columns = np.nonzero(view.pixels[..., 0] < 120)
    expected_px = columns.mean() + 0.5, rows.mean() + 0.5
    assert view.transform_points(cell_um)[0] == pytest.approx(expected_px, abs=0.4)


def test_tone_curves_are_monotonic_and_reach_a_badly_faded_slide():
    torch.manual_seed(0)
    curves = 255 * jitter_tone_curve(torch.linspace(0, 1, 256).expand(300, 3, 1, 256))[:, 0, 0]
    assert curves.diff().min() >= 0
    assert curves[:, 40].min() < 25 < 120 < curves[:, 40].max()


def test_simulated_jpeg_loses_about_as_much_as_a_real_encoder():
    torch.manual_seed(0)
    image, encoded = Image.open(SAMPLE_IMAGE).resize((400, 400)).crop((0, 0, 96, 96)), BytesIO()
    image.save(encoded, "JPEG", quality=75)
    real_error = np.abs(np.array(Image.open(encoded), int) - np.array(image)).mean()
    images = torch.tensor(np.array(image)).permute(2, 0, 1).expand(16, 3, 96, 96) / 255
    simulated_error = 255 * (simulate_jpeg(images) - images).abs().mean().item()
    assert simulated_error == pytest.approx(real_error, rel=0.2)


def test_candidates_become_negatives_by_source_unless_they_are_labelled(tmp_path):
    cell_px = np.array([[200.0, 180.0]])
    store = make_store(
        tmp_path,
        {"dataset": "tumour", "mitoses_px": cell_px},
        {"dataset": "tumour", "imposters_px": cell_px},
        {"dataset": "tumour", "exhaustive": False},
        {"dataset": "benign"},
    )
    samples = collect_samples(store, 4, lambda _: (np.array([[51.0, 45], [9, 9]]), np.ones(2)))
    assert samples.groupby("region").role.agg(list).to_dict() == {
        0: [Role.FRAME_SOURCE_MITOSIS, Role.FRAME_NEGATIVE],
        1: [Role.IMPOSTER, Role.FRAME_NEGATIVE],
        3: [Role.MITOSIS_FREE] * 2,
    }
