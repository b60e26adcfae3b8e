import sys
from io import BytesIO
from threading import Event
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import shapely
from streamlit import config

from mitoguard.errors import ImageError, RoiError
from mitoguard.imaging.slide import Slide
from mitoguard.review.slide_review import SlideReview
from mitoguard.slides import pipeline
from mitoguard.slides.blocks import plan_blocks
from mitoguard.ui import allowed_hosts
from mitoguard.ui.state.open_slide import OpenSlide
from mitoguard.ui.state.session import Upload, UserSession
from mitoguard.ui.state.slide_layers import render_density_map
from tests.helpers import (
    SLIDE_SCHEME,
    detect_synthetic_slide,
    make_stub_model,
    make_synthetic_region,
    write_pyramid,
)


def test_the_density_map_is_transparent_on_glass_and_outside_the_roi(tmp_path):
    detections = detect_synthetic_slide(tmp_path, shapely.box(0, 0, 3000, 1000))
    png, pixel_um, _ = render_density_map(detections)
    alpha = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED)[..., 3]
    rows, columns = np.nonzero(alpha)
    assert (np.array([rows.max(), columns.max()]) + 1).tolist() == [500 / pixel_um, 1200 / pixel_um]


def test_the_most_cellular_block_gives_a_provisional_hotspot(tmp_path, monkeypatch):
    pixels = make_synthetic_region(4992, 600, 0.5, [(4500, 300), (300, 300)]).pixels
    pixels[::2, 3400:, 0] = 170
    slide = Slide(write_pyramid(tmp_path / "a.tiff", pixels, 0.5))
    assert [block.column for block in plan_blocks(slide)] == [2, 1, 0]
    is_released, has_progressed, count_block = Event(), Event(), pipeline.count_block

    def count_when_released(block, *arguments):
        assert block.column == 2 or is_released.wait(60)
        return count_block(block, *arguments)

    monkeypatch.setattr(pipeline, "count_block", count_when_released)
    monkeypatch.setattr(pipeline.SlideCheckpoint, "append_block", lambda *_: has_progressed.set())
    opened = OpenSlide(slide, "", SlideReview())
    opened.counter = pipeline.SlideCounter(slide, make_stub_model())
    opened.update_detections()
    assert has_progressed.wait(60)
    opened.clear_detections()
    opened.update_detections()
    hotspot = opened.get_result(SLIDE_SCHEME).hotspot
    assert (opened.detections.pending_block_count, hotspot.count, hotspot.x > 3000) == (2, 1, True)

    is_released.set()
    opened.job.future.result()
    opened.update_detections()
    assert (opened.detections.pending_block_count, opened.get_result(SLIDE_SCHEME).count) == (0, 2)
    with pytest.raises(RoiError, match="no counted tissue"):
        opened.apply_command({"kind": "hotspot", "point": [9000, 9000]})
    assert opened.review.hotspot_at is None


def test_a_removed_slide_is_released_although_old_callbacks_refer_to_it(tmp_path):
    pixels = make_synthetic_region(600, 600, 0.5, [(300, 300)]).pixels
    content = write_pyramid(tmp_path / "a.tiff", pixels, 0.5).read_bytes()
    reference_count = sys.getrefcount(content)
    opened = OpenSlide(Slide(BytesIO(content), name="a.tiff"), "", SlideReview())
    session = UserSession(slide_upload=Upload("a.tiff", "0" * 64, content), open_slide=opened)
    opened.tiles.read_jpeg(0, 0, 0)
    session.remove_slide_upload()
    assert sys.getrefcount(content) == reference_count
    with pytest.raises(ImageError):
        opened.tiles.read_jpeg(0, 0, 0)


LOCAL_HEADERS = {"Origin": "http://localhost:8501"}


@pytest.mark.parametrize(
    ("address", "hosts", "headers", "expected"),
    [
        ("localhost", ["localhost", "::1"], LOCAL_HEADERS, True),
        ("0.0.0.0", [], LOCAL_HEADERS, False),
        ("localhost", ["localhost", "example.org"], LOCAL_HEADERS, False),
        ("localhost", ["localhost"], {"Origin": "https://example.org"}, False),
        ("localhost", ["localhost"], LOCAL_HEADERS | {"X-Forwarded-For": "192.0.2.1"}, False),
        ("localhost", ["localhost"], {}, False),
    ],
)
def test_only_a_local_visitor_may_open_a_path(monkeypatch, address, hosts, headers, expected):
    options = {"server.address": address, "server.allowedHosts": hosts}
    monkeypatch.setattr(config, "get_option", options.get)
    context = SimpleNamespace(headers=headers)
    monkeypatch.setattr(allowed_hosts, "st", SimpleNamespace(context=context))
    assert allowed_hosts.is_local_request() is expected
