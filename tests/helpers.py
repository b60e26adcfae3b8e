"""Synthetic images, stub networks and a local file server."""

import csv
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from html import unescape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image
from scipy import ndimage
from streamlit.testing.v1 import AppTest
from typer.testing import CliRunner

from mitoguard.cli import cli
from mitoguard.counting.calibration import Calibration
from mitoguard.counting.classification import Classifier
from mitoguard.counting.detection import Detector
from mitoguard.counting.ensemble import Ensemble
from mitoguard.counting.model import Model, PipelineStages
from mitoguard.counting.scheme import Scheme
from mitoguard.datasets.midog_files import LABELS_FILE_ID
from mitoguard.datasets.roi_reader import read_roi
from mitoguard.imaging.readers import read_region
from mitoguard.imaging.region import BACKGROUND_LEVEL, Region
from mitoguard.imaging.slide import Slide
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.slides.pipeline import detect_slide_cells
from mitoguard.utils.paths import DEMO_DIRECTORY

ROOT = Path(__file__).parent.parent
SYNTHETIC_IMAGE = DEMO_DIRECTORY / "synthetic_practice.jpg"
SAMPLE_IMAGE = DEMO_DIRECTORY / "hgsc_nest.jpg"
PINK, MITOSIS_COLOUR, HARD_NEGATIVE_COLOUR = (225, 150, 205), (20, 10, 60), (20, 10, 160)


def skip_or_fail(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def run_mitoguard(*arguments, **options):
    command = [sys.executable, "-m", "mitoguard", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def invoke_mitoguard(*arguments):
    """Run a command in this process, where the training libraries are already imported."""
    result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result


def run_page(name, **query_params):
    app = AppTest.from_file(ROOT / "app.py", default_timeout=90).switch_page(f"pages/{name}.py")
    app.query_params.update(query_params)
    return app.run()


def read_tables(app):
    """Return each table of a results page as a list of rows."""
    bodies = (element.proto.body for element in app.get("html"))
    return [
        [
            {unescape(k): unescape(v) for k, v in re.findall('data-label="(.*?)">(.*?)</td>', row)}
            for row in body.split("<tr>")[2:]
        ]
        for body in bodies
        if "<table>" in body
    ]


def make_synthetic_region(width_px, height_px, mpp, mitoses=(), hard_negatives=()):
    pixels = np.full((height_px, width_px, 3), PINK, np.uint8)
    for points, colour in ((mitoses, MITOSIS_COLOUR), (hard_negatives, HARD_NEGATIVE_COLOUR)):
        for x, y in points:
            cv2.circle(pixels, (int(x), int(y)), round(2.5 / mpp), colour, -1)
    return Region(pixels, mpp, "synthetic")


def make_textured_tissue(width_px, height_px, nuclei_per_mm2=7000):
    """Return pixels at 0.5 µm of nuclei 6 to 9 µm wide in porous cytoplasm."""
    rng = np.random.default_rng(0)

    def generate_noise(sigma_px):
        noise = cv2.GaussianBlur(rng.standard_normal((height_px, width_px)), (0, 0), sigma_px)
        return noise / noise.std()

    nuclei = np.zeros((height_px, width_px))
    for _ in range(round(nuclei_per_mm2 * nuclei.size * 0.25e-6)):
        centre, axes = rng.uniform(0, (width_px, height_px)), rng.uniform(12, 18, 2)
        cv2.ellipse(nuclei, (centre, axes, rng.uniform(0, 180)), rng.uniform(0.6, 1), -1)
    haematoxylin = nuclei * (0.9 + 0.15 * generate_noise(1))
    eosin = (0.45 + 0.2 * generate_noise(2.5) + 0.1 * generate_noise(1)).clip(0)
    density = haematoxylin[..., None] * (0.55, 0.8, 0.3) + eosin[..., None] * (0.1, 1, 0.25)
    return cv2.GaussianBlur((244 * np.exp(-density)).astype(np.uint8), (0, 0), 0.5)


def make_stub_detector(score=0.9, channel=0):
    """Like a real detector, it responds in every grid cell that a dot overlaps."""

    def run_network(batches):
        for (tile,) in batches:
            grid = np.zeros((1, tile.shape[0] // 8, tile.shape[1] // 8, 4), np.float32)
            dots, count = ndimage.label(tile[..., 0] < 100)
            for dot, box in zip(range(1, count + 1), ndimage.find_objects(dots), strict=True):
                rows, columns = np.nonzero(dots[box] == dot)
                rows, columns = rows + box[0].start, columns + box[1].start
                row, column = rows // 8, columns // 8
                grid[0, row, column, channel] = score
                grid[0, row, column, 2] = columns.mean() - column * 8 - 3.5
                grid[0, row, column, 3] = rows.mean() - row * 8 - 3.5
            yield grid

    return Detector(run_network, min_mitosis=0.05, min_imposter=0.1)


def run_stub_classifier(batches):
    for batch in batches:
        yield (110.0 - batch[:, 12:20, 12:20, 2].min(axis=(1, 2))) / 10


def make_calibration(**overrides):
    fields = {
        "platt_slope": 1,
        "platt_intercept": 0,
        "threshold": 0.5,
        "early_exit_margins": {1: 2, 2: 1, 4: 0.5},
        "relative_bias": 0,
        "conformal_scores": [1.5] * 9,
    }
    return Calibration(**fields | overrides)


def make_stub_model(detectors=None, classifier=run_stub_classifier):
    stages = PipelineStages(
        0.5, detectors or [make_stub_detector()], Ensemble([Classifier(classifier, 16, 32)])
    )
    return Model(stages, make_calibration(), "stub")


def write_csv(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


def write_pyramid(path, pixels, mpp, levels=2, compression="deflate"):
    """A tiled TIFF that OpenSlide opens."""
    with tifffile.TiffWriter(path) as tiff:
        for level in range(levels):
            resolution = {"resolution": (1e4 / mpp / 4**level,) * 2, "resolutionunit": "CENTIMETER"}
            options = {
                "tile": (256, 256),
                "compression": compression,
                "subfiletype": int(level > 0),
            }
            tiff.write(pixels[:: 4**level, :: 4**level], metadata=None, **options, **resolution)
    return path


def make_midog_files(demo, *, pyramidal=False):
    """Return MIDOG++-like files by id: an RGBA TIFF, and labels with corner boxes."""
    width_px, height_px = demo.size_px
    tile = read_region(SYNTHETIC_IMAGE, mpp=0.25).pixels
    rgba = cv2.cvtColor(np.tile(tile, (4, 5, 1))[:height_px, :width_px], cv2.COLOR_RGB2RGBA)
    image = BytesIO()
    if pyramidal:
        write_pyramid(image, rgba, demo.mpp, compression="lzw")
    else:
        tifffile.imwrite(image, rgba, resolution=(25_400 / demo.mpp,) * 2, resolutionunit="INCH")
    annotations = [
        {"image_id": image_id, "category_id": category, "bbox": [20 * n, 100, 20 * n + 50, 150]}
        for image_id in (7, 8)
        for category, count in enumerate(demo.label_counts, start=1)
        for n in range(count)
    ]
    size = {"width": width_px, "height": height_px}
    images = [{"id": 7, "file_name": demo.name, **size}, {"id": 8, "file_name": "001.tiff", **size}]
    labels = json.dumps({"images": images, "annotations": annotations}).encode()
    return {demo.file_id: image.getvalue(), LABELS_FILE_ID: labels}


@contextmanager
def serve_files(files):
    """Serve `files` by id or path, after a redirect, as figshare does.

    Bodies of the ids in `truncated` are truncated, and the ids in `blocked` get an empty 202.
    Clearing the `flowing` event stalls every body.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = unquote(self.path.removeprefix("/storage").removeprefix("/"))
            file_id = int(name) if name.isdigit() else name
            if not self.path.startswith("/storage/"):
                self.send_response(202 if file_id in server.blocked else 302)
                self.send_header("Location", f"/storage{self.path}")
                self.send_header("Content-Length", "0")
                self.end_headers()
                return
            server.requested.append(file_id)
            if file_id not in files:
                self.send_error(404)
                return
            body = files[file_id]
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[: len(body) // 2])
            server.flowing.wait(60)
            if file_id not in server.truncated:
                self.wfile.write(body[len(body) // 2 :])

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.requested, server.truncated = files, [], set()
        server.url, server.flowing = f"http://127.0.0.1:{server.server_port}", threading.Event()
        server.blocked = set()
        server.flowing.set()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.flowing.set()
            server.shutdown()


SMALL_AREA_SCHEME = Scheme.own([4], 0.2)


def make_reviewed_image(path, shift=0):
    """0.2 mm² of tissue with 3 mitoses, a cell on each side of the threshold, and a negative."""
    mitoses = [(100 + shift, 100), (300, 100), (700, 100)]
    region = make_synthetic_region(1000, 1000, 0.5, mitoses, [(100, 500)])
    region.pixels[295:305, 295:305] = (20, 10, 100)
    region.pixels[295:305, 695:705] = (20, 10, 115)
    region.pixels[800:] = BACKGROUND_LEVEL
    Image.fromarray(region.pixels).save(path, "PNG")
    return ReviewedImage.from_source(path, make_stub_model(), mpp=0.5, scheme=SMALL_AREA_SCHEME)


SLIDE_SCHEME = Scheme.own([4], 0.25)
SLIDE_POINTS = [(300, 300), (400, 700), (700, 400), (800, 800), (1500, 600), (2200, 900)]


def detect_synthetic_slide(directory, roi=None, mpp=0.5):
    """0.72 mm² of tissue with glass to its right. `SLIDE_POINTS` are in pixels of 0.5 µm."""
    zoom = 0.5 / mpp
    points = np.multiply(SLIDE_POINTS, zoom)
    pixels = make_synthetic_region(round(3000 * zoom), round(1200 * zoom), mpp, points).pixels
    pixels[:, round(2400 * zoom) :] = BACKGROUND_LEVEL
    slide = Slide(write_pyramid(directory / "slide.tiff", pixels, mpp))
    return detect_slide_cells(slide, make_stub_model(), roi=read_roi(roi))
