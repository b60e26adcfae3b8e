import pickle
from io import BytesIO, StringIO

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

import mitoguard
from mitoguard.cli import cli
from tests.helpers import make_stub_model, make_synthetic_region, write_pyramid

PIXELS = make_synthetic_region(300, 200, 0.5, [(60, 60), (240, 140)], [(60, 140)]).pixels


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("mitoguard.api.load_model", lambda *_: make_stub_model())
    Image.fromarray(PIXELS).save(tmp_path / "<b>.png")
    return tmp_path / "<b>.png"


@pytest.mark.parametrize(
    "convert",
    [
        lambda _: PIXELS,
        lambda _: PIXELS / 255,
        lambda _: PIXELS.astype(int),
        lambda _: PIXELS.astype(np.uint16) * 257,
        lambda _: PIXELS.transpose(2, 0, 1),
        lambda _: np.array(Image.fromarray(PIXELS).convert("RGBA")),
        lambda path: Image.open(BytesIO(path.read_bytes())),
        lambda path: BytesIO(path.read_bytes()),
    ],
)
def test_an_image_in_memory_gives_the_result_of_its_file(path, convert):
    expected = mitoguard.count(path, mpp=0.5)
    assert expected.count == 2
    assert mitoguard.count(convert(path), mpp=np.float32(0.5)).cells == expected.cells
    assert mitoguard.start_review(convert(path), mpp=0.5).review.result.cells == expected.cells


@pytest.mark.parametrize("is_in_memory", [False, True])
def test_a_result_has_a_table_an_overlay_and_short_views(path, is_in_memory):
    result = pickle.loads(pickle.dumps(mitoguard.count(PIXELS if is_in_memory else path, mpp=0.5)))
    assert result.to_pandas()["counted"].tolist() == [True, True, False]
    green_x = np.nonzero(np.asarray(result.overlay())[..., 1] > 230)[1]
    assert (green_x.min(), green_x.max()) == pytest.approx((42, 258), abs=3)
    assert "count=2" in repr(result)
    assert len(repr(result)) < 150 + len(result.image)
    html = result._repr_html_()
    assert ("data:image/jpeg" in html, "<b>" in html) == (True, False)


def test_a_changed_file_is_not_drawn_under_the_old_cells(path):
    result = mitoguard.count(path, mpp=0.5)
    Image.fromarray(PIXELS[:100]).save(path)
    with pytest.raises(mitoguard.MitoGuardError, match="has changed"):
        result.overlay()
    assert "<img" not in result._repr_html_()


def test_reviews_and_slides_have_the_same_views(path):
    image = mitoguard.start_review(PIXELS, mpp=0.5)
    image.review.reject(0)
    assert image.to_pandas()["review"][0] == "rejected"
    assert "count=1" in repr(image)
    assert "1 made" in image._repr_html_()
    slide = mitoguard.count_slide(write_pyramid(path.with_name("s.tif"), PIXELS, 0.5), mpp=0.4)
    assert (slide.overlay().size, len(slide.to_pandas())) == ((300, 200), len(slide.cells))
    assert "contradicts the file" in slide._repr_html_()


@pytest.mark.parametrize(
    ("function", "arguments", "options", "expected_message"),
    [
        ("count", [PIXELS], {}, "Pass mpp"),
        ("count", [PIXELS], {"mpp": "0.5"}, "mpp is '0.5'"),
        ("count", [PIXELS], {"mpp": 0.5, "scheme": 3}, "scheme is 3"),
        ("count", [PIXELS[..., 0]], {"mpp": 0.5}, r"image is an array .* \(200, 300\)"),
        ("count", [PIXELS / 255 - 0.5], {"mpp": 0.5}, "image has float64 values"),
        ("count", [["a.png"]], {}, "image is a list"),
        ("start_review", [StringIO()], {}, "image is a StringIO"),
        ("count_slide", [PIXELS], {}, "slide is a ndarray"),
        ("export", ["a.png", "csv"], {}, "image is 'a.png'"),
        ("reviewed_count", [[]], {}, "An item of images is a list"),
        ("save_case", [[None]], {}, "images is a list"),
        ("open_review", [None], {}, "path is None"),
    ],
)
def test_an_invalid_argument_is_named(function, arguments, options, expected_message):
    with pytest.raises(mitoguard.MitoGuardError, match=expected_message):
        getattr(mitoguard, function)(*arguments, **options)


def test_the_command_prints_the_version():
    assert CliRunner().invoke(cli, ["--version"]).stdout == f"mitoguard {mitoguard.__version__}\n"
