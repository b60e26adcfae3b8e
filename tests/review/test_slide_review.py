import pytest

from mitoguard.counting.scheme import Scheme
from mitoguard.review.hotspots import build_hotspot_review, get_hotspot_zoom
from mitoguard.review.slide_review import SlideReview, list_slide_actions
from tests.helpers import SLIDE_SCHEME, detect_synthetic_slide


def test_decisions_survive_another_scheme_and_another_position(tmp_path, monkeypatch):
    detections = detect_synthetic_slide(tmp_path)
    # As if a finer level 0 existed, so that the hotspot's pixels differ from the slide's.
    monkeypatch.setattr(detections.slide, "get_level_mpp", lambda _: 1.0)
    zoom = get_hotspot_zoom(detections.slide)
    hotspot = detections.build_result(SLIDE_SCHEME, "", (768, 640)).hotspot
    assert (hotspot.box_px, zoom) == ((256, 128, 1024, 1024), 0.5)
    review = build_hotspot_review(detections, hotspot)
    review.reject(review.find_cell((300 - 256) / 2, (300 - 128) / 2))
    review.add(450, 100)
    review.exclude([(0, 400), (512, 400), (512, 512), (0, 512)])
    slide_review = SlideReview(actions=list_slide_actions(review, hotspot, zoom))
    slide_review = SlideReview.model_validate_json(slide_review.model_dump_json())
    assert (slide_review.actions[1].x, slide_review.actions[1].y) == (1156, 328)

    whole = detections.build_result(Scheme.own([8], 2), "").hotspot
    reviewed = slide_review.count_hotspot(detections, whole)
    assert (whole.count, reviewed.rejected_count, reviewed.added_count) == (6, 1, 1)
    assert whole.area_mm2 - reviewed.area_mm2 == pytest.approx(1024 * 224 * 0.25e-6, rel=0.02)

    far = detections.build_result(SLIDE_SCHEME, "", (1900, 600)).hotspot
    assert slide_review.count_hotspot(detections, far) is None
    remaining = slide_review.apply_to(build_hotspot_review(detections, far), far, zoom)
    assert remaining == slide_review.actions
