from pathlib import Path

import pytest
from PIL import Image

from tests.helpers import make_stub_model, make_synthetic_region, write_csv, write_pyramid

MANIFEST = [
    ("image", "case", "mpp", "Age", "site"),
    ("a/1.png", "007", 0.5, 61, "left"),
    ("b/1.png", "007", 0.5, 61, "right"),
    ("slide.tif", "P2", None, 70, "left"),
    ("b/2.png", "P3", 0.5, None, "left"),
]


@pytest.fixture
def manifest_path(tmp_path, monkeypatch):
    """Images with 1, 2, 3 and 4 mitoses, each also with one negative, under a stub model."""
    monkeypatch.chdir(tmp_path)
    for module in ("api", "studies.task", "evaluation.recalibration"):
        monkeypatch.setattr(f"mitoguard.{module}.load_model", lambda *_: make_stub_model())
    for mitosis_count, (name, *_) in enumerate(MANIFEST[1:], start=1):
        points = [(60 + 100 * index, 100) for index in range(mitosis_count)]
        pixels = make_synthetic_region(500, 500, 0.5, points, [(100, 400)]).pixels
        path = Path("data", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".tif":
            write_pyramid(path, pixels, 0.5)
        else:
            Image.fromarray(pixels).save(path)
    write_csv(Path("data/manifest.csv"), MANIFEST)
    return Path("data/manifest.csv")
