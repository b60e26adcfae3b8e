from contextlib import closing

from driver import wait_for_actions, wait_for_canvas, wait_for_cell
from playwright.sync_api import expect

import mitoguard
from mitoguard.review.counts import pool_reviewed_counts
from tests.helpers import make_reviewed_image


def test_a_review_from_the_one_file_viewer_reopens(browser, tmp_path):
    image = make_reviewed_image(tmp_path / "<i>&amp; <!--<script>.png")
    image.review.exclude([(0, 600), (400, 600), (400, 1000), (0, 1000)])
    (path,) = mitoguard.export(image, "viewer", folder=tmp_path)
    with closing(browser.new_page(offline=True)) as page:
        events = []
        page.on("pageerror", events.append)
        page.on("request", lambda request: events.append(request.url))
        page.goto(path.as_uri())
        expect(page.get_by_role("heading")).to_have_text(image.review.image_name)
        expect(page.get_by_text("Counted figures in view: 4")).to_be_visible()
        expect(page.get_by_role("listitem")).to_have_count(5)

        canvas = wait_for_canvas(page)
        x, y, zoom = map(float, canvas.get_attribute("data-view").split(","))
        box = canvas.bounding_box()
        page.get_by_role("button", name="Add a missed figure").click()
        for point, message in (((200, 700), "outside the counted area"), ((600, 600), "")):
            left, top = (point[0] - x) * zoom + box["width"] / 2, (point[1] - y) * zoom
            canvas.click(position={"x": left, "y": top + box["height"] / 2})
            expect(page.locator(".review .status")).to_contain_text(message)
        for key, action_count in (("a", 2), ("r", 3), ("u", 2), ("r", 3)):
            wait_for_cell(page)
            page.keyboard.press(key)
            wait_for_actions(page, action_count)
        summary = page.locator(".guide .summary").inner_text()
        with page.expect_download() as download:
            page.get_by_role("button", name="Save review").click()
        download.value.save_as(saved_path := tmp_path / download.value.suggested_filename)
    review = mitoguard.open_review(saved_path).review
    assert [action.kind for action in review.actions] == ["exclude", "add", "accept", "reject"]
    assert summary == f"Reviewed count {pool_reviewed_counts([review]).count}"
    assert (review.result.cells, events) == (image.review.result.cells, [path.as_uri()])
