import json
import shutil
from io import BytesIO

import numpy as np
import pytest
import shapely

import mitoguard
from mitoguard.counting.scheme import SCHEMES
from mitoguard.errors import ReviewError
from mitoguard.exporters.formats import EXPORT_FORMATS
from mitoguard.imaging.region import BACKGROUND_LEVEL
from mitoguard.review.case import Case
from mitoguard.review.counts import pool_model_counts
from mitoguard.review.labels import read_review_labels
from mitoguard.review.review import Review
from mitoguard.review.snapshot import ReviewSnapshot
from tests.helpers import ROOT, make_reviewed_image

LEFT_HALF = [(0, 0), (500, 0), (500, 1000), (0, 1000)]


def test_the_gallery_starts_with_the_most_uncertain_even_under_the_threshold(image):
    gallery = image.review.list_gallery_cells()
    assert [(round(c.x, -2), c.counted) for c in gallery[:2]] == [(700, False), (300, True)]
    assert len(gallery) == 5


def test_decisions_change_the_reviewed_count_alone_and_can_be_undone(image):
    review, (under, over, *_) = image.review, image.review.list_gallery_cells()
    review.reject(over.index)
    review.add(500, 600)
    review.add(under.x + 3, under.y)  # Snaps to the existing cell.
    review.add(501, 600)  # A repeat, which is not recorded.
    reviewed = mitoguard.reviewed_count(image)
    assert (reviewed.count, reviewed.density_per_mm2, review.result.count) == (5, 25, 4)
    assert len(review.list_cells()) == len(review.result.cells) + 1
    for expected in (4, 3, 4, 4):
        review.undo()
        assert mitoguard.reviewed_count(image).count == expected


def test_following_next_cell_decides_each_reviewable_cell_once_and_settles(image):
    review, visited = image.review, []
    assert not mitoguard.reviewed_count(image).is_settled
    while (index := review.next_cell()) is not None:
        visited.append(index)
        review.accept(index)
        review.accept(index)
    assert set(visited) >= {c.index for c in review.list_cells() if c.is_reviewable}
    assert len(review.actions) == len(set(visited)) == len(visited)
    reviewed = mitoguard.reviewed_count(image)
    assert f"Category settled after {len(visited)} decisions" in reviewed.status_message
    assert reviewed.interval[0] <= reviewed.count <= reviewed.interval[1]


def test_a_drawn_area_measures_its_tissue_and_not_its_background(image):
    image.review.include(LEFT_HALF)
    reviewed = mitoguard.reviewed_count(image)
    assert (reviewed.count, reviewed.area_mm2) == (3, pytest.approx(0.1, rel=0.01))
    image.review.exclude([(0, 0), (1000, 0), (1000, 200), (0, 200)])
    reviewed = mitoguard.reviewed_count(image)
    assert (reviewed.count, reviewed.area_mm2) == (1, pytest.approx(0.075, rel=0.01))


@pytest.mark.parametrize("seed", range(10))
def test_any_outline_splits_the_area_and_the_count_between_inside_and_outside(image, seed):
    outline = np.random.default_rng(seed).uniform(-100, 1100, (8, 2)).tolist()
    parts = []
    for draw in (image.review.include, image.review.exclude):
        draw(outline)
        parts.append(mitoguard.reviewed_count(image))
        features = json.loads(EXPORT_FORMATS["geojson"].render(image))["features"]
        assert all(shapely.from_geojson(json.dumps(f["geometry"])).is_valid for f in features)
        image.review.undo()
    assert sum(part.count for part in parts) == 4
    assert sum(part.area_mm2 for part in parts) == pytest.approx(0.2, abs=1e-4)


@pytest.mark.parametrize(
    "action",
    [
        {"kind": "accept", "cell": 99},
        {"kind": "reject", "cell": -1},
        {"kind": "add", "x": 5000, "y": 5},
        {"kind": "add", "x": float("nan"), "y": 5},
        {"kind": "include", "points": [(0, 0), (5, 5), (9, 9)]},
    ],
)
def test_an_invalid_action_is_rejected_and_changes_nothing(image, action):
    with pytest.raises(ReviewError):
        image.review.apply_action(action)
    assert image.review.actions == []


def test_a_case_pools_areas_and_counts_but_no_image_twice(image, tmp_path):
    other = make_reviewed_image(tmp_path / "b.png", shift=30)
    other.review.add(500, 600)
    model_count, reviewed = (
        pool_model_counts([image.review, other.review]),
        mitoguard.reviewed_count(image, other),
    )
    assert (model_count.count, reviewed.count, model_count.area_mm2) == (8, 9, pytest.approx(0.4))
    with pytest.raises(ReviewError, match="twice"):
        mitoguard.reviewed_count(image, image)


def test_a_saved_review_reopens_whole_and_only_with_its_own_image(image, tmp_path):
    image.review.include(LEFT_HALF)
    image.review.add(400, 600)
    image.review.set_scheme(SCHEMES["gist"])
    (saved,) = mitoguard.export(image, "review", folder=tmp_path / "moved")
    shutil.move(tmp_path / "a.png", tmp_path / "moved")
    reopened = mitoguard.open_review(saved)
    assert mitoguard.reviewed_count(reopened) == mitoguard.reviewed_count(image)
    assert all(
        export.render(reopened) == export.render(image) for export in EXPORT_FORMATS.values()
    )
    make_reviewed_image(tmp_path / "moved" / "a.png", shift=1)
    with pytest.raises(ReviewError, match="unchanged"):
        mitoguard.open_review(saved)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format_version": 3}, "newer release"),
        ({"actions": [{"kind": "accept", "cell": 99}]}, "refers to cell 99"),
        ({"tissue_png": "AAAA"}, "damaged"),
        ({"tissue_png": ""}, "damaged"),
        ({"result": None}, "result: Input should be"),
        ({"image_sha256": "../name"}, "image_sha256"),
    ],
)
def test_an_invalid_review_is_rejected(image, change, cause):
    with pytest.raises(ReviewError, match=cause):
        Review.from_json(json.dumps(image.review.model_dump() | change).encode())


def test_only_decided_cells_become_labels_and_only_inside_the_area(image, tmp_path):
    image.review.include(LEFT_HALF)
    unreviewed = read_review_labels(*mitoguard.export(image, "review", folder=tmp_path))
    assert (unreviewed.exhaustive, unreviewed.has_labels) == (False, False)
    for cell in image.review.list_gallery_cells():
        (image.review.accept if cell.y < 200 else image.review.reject)(cell.index)
    labelled = read_review_labels(
        *mitoguard.export(image, "review", folder=tmp_path, overwrite=True)
    )
    assert (len(labelled.mitoses_px), len(labelled.imposters_px), labelled.exhaustive) == (
        2,
        1,
        True,
    )
    assert (labelled.read_region().pixels[:, 510:] == BACKGROUND_LEVEL).all()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"actions"', '"action"', "lacks the key actions"),
        ('"area_mm2":0.036864', '"area_mm2":NaN', "area_mm2"),
        ('"area_mm2":0.036864', '"area_mm2":-1', "area_mm2"),
        ('"area_mm2":0.036864', '"area_mm2":2', "area_mm2 is 2.0, on an image of 0.0369"),
        ('"count":2', '"count":3', "count is 3, but 2 cells"),
        ('"interval":[0,5]', '"interval":[5,0]', "does not contain count 2"),
    ],
)
def test_an_inconsistent_v1_review_is_rejected_with_the_cause(old, new, cause):
    content = (ROOT / "tests/fixtures/v1/region.jpg.review.json").read_text("utf-8")
    with pytest.raises(ReviewError, match=cause):
        Review.from_json(content.replace(old, new).encode())


def test_a_saved_case_reopens_whole_without_its_image_files(image, tmp_path):
    images = [image, mitoguard.open_review(ROOT / "tests/fixtures/v1/region.jpg.review.json")]
    image.review.set_scheme(images[1].review.result.scheme)
    image.review.reject(0)
    details = mitoguard.CaseDetails(case_id="H/27", reviewer="A. B.", date="2027-01-02")
    path = mitoguard.save_case(images, tmp_path, details=details)
    (tmp_path / "a.png").unlink()
    case = mitoguard.open_case(path)
    assert (path.name, case.details) == ("H_27.case.zip", details)
    assert [each.pyramid for each in case.images] == [each.pyramid for each in images]
    assert mitoguard.reviewed_count(*case.images) == mitoguard.reviewed_count(*images)
    content = path.read_bytes()
    for damaged in (content[:-200], content.replace(b"JFIF", b"XXXX")):
        with pytest.raises(ReviewError, match="damaged"):
            Case.read(BytesIO(damaged))


def test_a_snapshot_applies_by_position_and_never_overrides_other_decisions(image, tmp_path):
    moved = next(cell for cell in image.review.list_cells() if cell.x < 200 and cell.y < 200)
    image.review.accept(moved.index)
    image.review.reject(image.review.find_cell(700, 100))
    snapshot = ReviewSnapshot.from_review(image.review)
    recounted = make_reviewed_image(tmp_path / "b.png", shift=30).review
    for _ in range(2):
        snapshot.apply_to(recounted)
    decided = [(c.status, round(c.x, -1)) for c in recounted.list_cells() if c.decision]
    assert decided == [("rejected", 700), ("added", 100)]
    image.review.actions.clear()
    image.review.reject(moved.index)
    snapshot.apply_to(image.review)
    assert len(image.review.actions) == 1
