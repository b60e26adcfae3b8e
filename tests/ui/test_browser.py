import http.client
import json
import re
import shutil
from contextlib import closing
from urllib.parse import urlsplit

import numpy as np
import pytest
import shapely
from driver import (
    drag_through,
    get_hotspot,
    get_metric,
    select_option,
    serve_app,
    upload_file,
    wait_for_actions,
    wait_for_canvas,
    wait_for_cell,
    wait_until,
)
from playwright.sync_api import expect

import mitoguard
from mitoguard.datasets.demo_regions import list_demo_regions
from mitoguard.exporters.report import render_report
from mitoguard.imaging.readers import read_region
from mitoguard.review.case import Case
from tests.helpers import (
    SAMPLE_IMAGE,
    SYNTHETIC_IMAGE,
    make_midog_files,
    make_reviewed_image,
    serve_files,
    write_csv,
    write_pyramid,
)

DEMO = list_demo_regions()[0]
MARKUP = "**bold** <b>x</b> ![i](/i.png) :red[r] :smile: $m$ www.example.com a@example.com"


@pytest.fixture(scope="module")
def mirror():
    with serve_files(make_midog_files(DEMO)) as server:
        yield server


@pytest.fixture(scope="module")
def app_directory(tmp_path_factory):
    return tmp_path_factory.mktemp("app")


@pytest.fixture(scope="module")
def app_url(browser, mirror, app_directory):
    directory = app_directory
    shutil.copy(SAMPLE_IMAGE, directory / "own.jpg")
    write_csv(directory / "regions.csv", [("image", "mpp", "note"), ("own.jpg", 0.25, MARKUP)])
    write_csv(directory / "cells.csv", [("image", "x", "y", "label")])
    pixels = read_region(SYNTHETIC_IMAGE, mpp=0.25).pixels
    write_pyramid(directory / "slide.tiff", np.tile(pixels, (1, 2, 1)), 0.25)
    options = ("--regions=.", "--slides=.")
    variables = {
        "MITOGUARD_MIDOG_URL": mirror.url,
        "STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": "0",
    }
    with serve_app(directory, *options, **variables) as (app_url, _):
        yield app_url


@pytest.fixture
def page(browser, app_url):
    page, errors = browser.new_page(base_url=app_url, viewport={"width": 1280, "height": 800}), []
    page.route(
        lambda url: urlsplit(url).hostname != "localhost",
        lambda route: (errors.append(route.request.url), route.abort()),
    )
    page.on("pageerror", errors.append)
    yield page
    page.close()
    assert errors == [], "The page requested an external URL, or a script failed."


def get_viewport(page):
    return [float(n) for n in wait_for_canvas(page).get_attribute("data-view").split(",")]


def capture_canvas(page):
    return wait_for_canvas(page).evaluate("canvas => canvas.toDataURL()")


def upload_sample(page, path=SAMPLE_IMAGE):
    page.goto("/upload")
    upload_file(page, path)
    page.get_by_role("textbox", name="Size of a pixel").fill("0,25")
    page.get_by_role("button", name="Count", exact=True).click()


def close_case(page, button):
    page.get_by_role("button", name="Remove").first.click()
    page.get_by_role("button", name=button).click()
    expect(get_metric(page, "Model count")).to_have_count(0)


@pytest.fixture
def case_path(tmp_path):
    """A saved case of three fields from the stub model, so that no test depends on the weights."""
    images = [make_reviewed_image(tmp_path / f"{n}.png", shift=30 * n) for n in range(3)]
    return mitoguard.save_case(images, tmp_path)


def get_stored_actions(page):
    entries = page.evaluate("Object.entries(localStorage)")
    snapshots = [json.loads(entry)["snapshot"] for key, entry in entries if "mitoguard" in key]
    return sorted(action["kind"] for snapshot in snapshots for action in snapshot["actions"])


def test_a_first_visit_by_link_has_navigation_and_users_text_stays_text(page):
    page.goto("/explore")
    expect(page.get_by_role("link", name="Home")).to_be_visible()
    caption = page.get_by_test_id("stCaptionContainer").filter(has_text="bold")
    expect(caption).to_be_visible()  # The first count also compiles the networks.
    assert MARKUP in caption.inner_text().replace("\u2060", "")
    expect(caption.locator("a, img, b, strong")).to_have_count(0)


@pytest.mark.parametrize(("host", "expected_status"), [("localhost", 101), ("other.test", 403)])
def test_a_local_server_accepts_only_local_host_names(app_url, host, expected_status):
    port = urlsplit(app_url).port
    headers = {
        "Host": f"{host}:{port}",
        "Origin": f"http://{host}:{port}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/_stcore/stream", headers=headers)
        assert connection.getresponse().status == expected_status


def test_picking_a_region_and_switching_layers_keeps_the_view(page):
    page.goto("/")
    wait_for_canvas(page)
    expect(page.locator(".review")).to_be_hidden()
    shown_layers = page.locator(".layers label:has(input:checked)").all_inner_texts()
    assert sum(int(text.split()[-1]) for text in shown_layers) > 0
    page.get_by_role("button", name="Explore real regions").click()
    select_option(page, "Collection", "Bundled samples")
    select_option(page, "Tumour", "synthetic practice region")
    expect(get_metric(page, "Drawn count")).to_have_text("8")
    expect(page.locator(".layers input")).to_have_count(7)
    expect(page.get_by_role("checkbox", name="Below threshold")).not_to_be_checked()

    wait_for_canvas(page).press("+")
    wait_for_canvas(page).press("ArrowLeft")
    before, screenshot, requests = get_viewport(page), capture_canvas(page), []
    page.on("request", requests.append)
    page.get_by_role("checkbox", name="All candidates").check()
    assert capture_canvas(page) != screenshot
    page.get_by_role("checkbox", name="All candidates").uncheck()
    assert (capture_canvas(page), get_viewport(page), requests) == (screenshot, before, [])

    page.get_by_role("button", name="Native pixels").click()
    assert get_viewport(page)[2] == 1
    expect(page.locator(".scale")).to_have_text("20 µm")
    assert page.locator(".scale div").bounding_box()["width"] == pytest.approx(20 / 0.25)


def test_an_upload_is_counted_and_its_tooltips_show_the_probability(page):
    result = mitoguard.count(SYNTHETIC_IMAGE, mpp=0.25)
    assert result.count > 0
    upload_sample(page, SYNTHETIC_IMAGE)
    expect(get_metric(page, "Model count")).to_have_text(str(result.count))
    page.get_by_role("checkbox", name="Below threshold").check()

    x, y, zoom = get_viewport(page)
    box, counted = wait_for_canvas(page).bounding_box(), result.cells[: result.count]
    cell = min(counted, key=lambda cell: abs(cell.y - y))  # Clear of the toolbar.
    left, top = box["width"] / 2 + (cell.x - x) * zoom, box["height"] / 2 + (cell.y - y) * zoom
    wait_for_canvas(page).hover(position={"x": left, "y": top})
    expect(page.locator(".tooltip")).to_contain_text(
        f"Probability of mitosis: {cell.probability:.2f}"
    )

    upload_file(page, SAMPLE_IMAGE)
    expect(page.get_by_role("textbox", name="Size of a pixel")).to_have_value("")


def test_a_review_by_keyboard_and_mouse_survives_navigation_and_reopens_from_its_file(
    page, tmp_path
):
    upload_sample(page, SYNTHETIC_IMAGE)
    for key in "arrau":
        wait_for_cell(page)
        page.keyboard.press(key)
    wait_for_cell(page)
    page.locator(".card[data-decision='']").first.get_by_role("button", name="Reject").click()
    wait_for_actions(page, 4)
    page.get_by_role("button", name="Whole region").click()
    page.get_by_role("button", name="Add a missed figure").click()
    box = wait_for_canvas(page).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(x - 40, y + 30)
    page.get_by_role("button", name="Draw area to exclude").click()
    page.mouse.move(x, y)
    page.mouse.down()
    for corner in ((x + 150, y), (x + 150, y + 150), (x, y + 150)):
        page.mouse.move(*corner, steps=3)
    page.mouse.up()
    wait_for_actions(page, 6)

    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("heading", name="How it works")).to_be_visible()
    page.get_by_role("link", name="Upload").click()
    select_option(page, "Scoring scheme", "Gastrointestinal")
    expect(page.get_by_text("Mitoses per 5 mm²")).to_be_visible()
    page.get_by_role("button", name="Report details").click()
    page.get_by_role("textbox", name="Case ID").press_sequentially("aru-27")
    page.get_by_role("textbox", name="Case ID").press("Enter")
    page.get_by_role("button", name="Report details").click()
    page.get_by_role("button", name="Download").click()
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
    with page.expect_download() as download:
        page.get_by_role("button", name="Report", exact=True).click()
    assert "<td>aru-27</td>" in download.value.path().read_text("utf-8")
    with page.expect_download() as download:
        page.get_by_role("button", name="Saved review").click()
    download.value.save_as(tmp_path / "saved.review.json")
    shutil.copy(SYNTHETIC_IMAGE, tmp_path)
    saved = mitoguard.open_review(tmp_path / "saved.review.json")
    kinds = [action.kind for action in saved.review.actions]
    assert kinds[:4] + kinds[5:] == ["accept", "reject", "reject", "reject", "exclude"]
    assert mitoguard.reviewed_count(saved).count > 0
    assert saved.review.area_mm2 < 0.95 * saved.review.result.area_mm2

    close_case(page, "Forget this case")
    page.locator("input[type=file]").set_input_files(
        [tmp_path / "saved.review.json", SYNTHETIC_IMAGE]
    )
    expect(get_metric(page, "Reviewed count")).to_have_text(
        str(mitoguard.reviewed_count(saved).count)
    )
    expect(page.get_by_text("Mitoses per 5 mm²")).to_be_visible()


def test_input_acts_once_and_only_on_the_visible_cell(page, case_path):
    page.goto("/upload")
    upload_file(page, case_path)
    first_cell, reject = wait_for_cell(page), page.locator(".guide [data-kind=reject]")
    for control in (reject, page.locator(".progress"), page.get_by_text("Add a missed figure")):
        expect(control).to_be_in_viewport(ratio=1)

    for key in "aur":
        page.keyboard.press(key)
    assert wait_for_cell(page) != first_cell
    assert get_stored_actions(page) == ["reject"]
    page.keyboard.press("u")
    wait_for_actions(page, 0)
    assert wait_for_cell(page) == first_cell

    reject.click()
    second_cell = wait_for_cell(page)
    page.mouse.down(click_count=2)  # The second click of a slow double click.
    page.mouse.up(click_count=2)
    assert (wait_for_cell(page), get_stored_actions(page)) == (second_cell, ["reject"])

    select_option(page, "Image", "2. 1.png")
    expect(page.get_by_role("combobox", name="Image")).not_to_be_focused()
    page.wait_for_function("mitoguardChannel.state.cells.some(cell => Math.abs(cell.x - 130) < 5)")
    action_count = 1
    while page.evaluate("mitoguardChannel.state.nextCell"):
        wait_for_cell(page)
        page.keyboard.press("r")
        wait_for_actions(page, action_count := action_count + 1)
    page.keyboard.press("a")
    assert page.evaluate("mitoguardChannel.commands") == []
    assert get_stored_actions(page) == ["reject"] * 15
    expect(page.locator(".progress")).to_contain_text("Category settled after 15 decisions")
    expect(page.get_by_role("checkbox", name="Counted mitotic figures 0")).to_be_checked()
    expect(page.locator(".in-view")).to_have_text("Counted figures in view: 0")

    page.get_by_role("button", name="Remove").first.click()
    page.get_by_role("button", name="Remove this image").dblclick(delay=100)
    expect(page.get_by_text("pooling 2 images")).to_be_visible()
    select_option(page, "Scoring scheme", "Melanoma")
    expect(page.get_by_text("tissue is under 1 mm²")).to_be_visible()
    expect(page.get_by_text("pooling 2 images")).to_be_visible()


def test_a_case_survives_disconnection_and_its_decisions_survive_its_expiry(page):
    page.add_init_script(
        "WebSocket = class extends WebSocket {"
        "  constructor(...args) { super(...args); window.socket = this } }"
    )
    upload_sample(page, SYNTHETIC_IMAGE)
    wait_for_cell(page)
    # With a TTL of 0, Streamlit drops its own session as it would after two minutes offline.
    page.context.set_offline(True)
    page.evaluate("new Promise(done => { socket.addEventListener('close', done); socket.close() })")
    page.keyboard.press("r")
    page.context.set_offline(False)
    expect(get_metric(page, "Reviewed count")).to_be_visible()
    page.reload()
    wait_for_actions(page, 1)
    tab_state = page.evaluate("JSON.parse(sessionStorage['mitoguard:tab'])")
    assert (len(tab_state["token"]) > 40, urlsplit(page.url).query) == (True, "")

    # To the server, an unknown token is an expired one.
    expired = json.dumps(tab_state | {"token": "expired"})
    page.evaluate("state => sessionStorage.setItem('mitoguard:tab', state)", expired)
    page.reload()
    expect(page.get_by_text("have expired")).to_be_visible()
    upload_file(page, SYNTHETIC_IMAGE)
    wait_for_actions(page, 1)
    close_case(page, "Forget this case")
    page.wait_for_function("!Object.keys(localStorage).some(key => key.includes('mitoguard'))")


def test_tissue_context_loads_on_request_and_keeps_the_view(page):
    nuclei = mitoguard.tissue(SAMPLE_IMAGE, mpp=0.25).nuclei
    upload_sample(page)
    wait_for_canvas(page).press("+")
    before, screenshot = get_viewport(page), capture_canvas(page)
    page.get_by_text("Tissue context").click()
    row = page.get_by_role("row").filter(has_text="lymphocyte nuclei")
    expect(row.get_by_role("cell").last).to_have_text(f"{nuclei['lymphocyte']:,}")
    expect(page.get_by_role("checkbox", name=f"Nuclei: tumour {nuclei['tumour']}")).to_be_checked()
    expect(page.get_by_text("derived from the classed nuclei")).to_be_visible()
    assert (get_viewport(page), capture_canvas(page) != screenshot) == (before, True)
    page.get_by_text("Tissue context").click()
    expect(page.get_by_role("checkbox", name="Nuclei: tumour")).to_have_count(0)


def test_a_slide_is_outlined_counted_and_reviewed_and_the_work_is_kept(page):
    page.goto("/slides")
    wait_for_canvas(page)
    page.get_by_role("button", name="Draw area to count").click()
    drag_through(page, (4, 4), (2900, 4), (2900, 1400), (4, 1400))
    page.get_by_role("button", name="Count this slide").click()
    expect(page.get_by_text("Only tissue inside the tumour outline")).to_be_visible()
    select_option(page, "Scoring scheme", "Your own")
    page.get_by_role("spinbutton", name="In mm²").fill("0.1")
    page.keyboard.press("Enter")
    wait_until(page.locator(".stage > canvas"), "c => c.dataset.hotspot.split(',')[2] < 2500")

    x, _, width, *_ = get_hotspot(page)
    shift_px = -256 if x else 256
    drag_through(page, (x + width / 2, 500), (x + width / 2 + shift_px, 500))
    dragged = get_hotspot(page)
    expect(page.get_by_text("placed by you")).to_contain_text(f"Count {dragged[4]} (")
    assert (get_hotspot(page), dragged[0], dragged[4] > 0) == (dragged, x + shift_px, True)

    page.get_by_role("button", name="Review").first.click()
    expect(get_metric(page, "Model count")).to_have_text(str(dragged[4]))
    wait_for_actions(page, 0)
    page.locator(".card").filter(has_text=re.compile(r"\d counted")).first.get_by_text(
        "Reject"
    ).click()
    wait_for_actions(page, 1)
    page.get_by_role("button", name="Back to the slide").click()
    expect(page.get_by_text("placed by you")).to_be_visible()  # Both views have the select box.
    select_option(page, "Scoring scheme", "Default")
    expect(page.get_by_text("(too small)")).to_be_visible()
    reviewed = f"Reviewed {get_hotspot(page)[4] - 1} ("
    expect(page.get_by_text(reviewed)).to_be_visible()

    page.evaluate("sessionStorage.clear()")  # As in a new tab, or after a restart of the server.
    page.reload()
    page.get_by_role("button", name="Count this slide").click()
    expect(page.get_by_text(reviewed)).to_be_visible()
    page.get_by_role("button", name="Forget", exact=True).click()
    page.get_by_role("button", name="Forget them").click()
    expect(page.get_by_text("No tumour outline was given")).to_be_visible()
    page.wait_for_function("!Object.keys(localStorage).some(key => key.includes('slide:'))")


def test_an_uploaded_slide_has_no_url_and_leaves_no_file(page, app_directory, tmp_path):
    pixels = read_region(SAMPLE_IMAGE, mpp=0.25).pixels
    outlines = [
        {
            "type": "Feature",
            "geometry": shapely.box(left, 0, left + 600, 600).__geo_interface__,
            "properties": {"classification": name},
        }
        for left, name in ((0, "Tumor"), (600, "Stroma"))
    ]
    (tmp_path / "a.geojson").write_text(json.dumps(outlines))
    checkpoints, urls = list(app_directory.glob("cache/slides/*")), []
    page.goto("/slides")
    select_option(page, "Open", "Upload")
    expect(page.get_by_text("never written to its disk")).to_be_visible()
    page.on("request", lambda request: urls.append(urlsplit(request.url).path))
    upload_file(page, write_pyramid(tmp_path / "own.tiff", pixels, 0.25))
    page.get_by_role("button", name="Native pixels").click()
    assert get_viewport(page)[2] == 1
    page.get_by_role("button", name="Load outlines").click()
    upload_file(page, tmp_path / "a.geojson")
    page.get_by_role("button", name="Tumor").click()
    wait_until(page.locator(".viewer"), "viewer => viewer.dataset.outlines === '1'")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Count this slide").click()
    expect(page.get_by_text("on 0.02 mm²")).to_be_visible()
    assert {url.split("/")[1] for url in urls if url.startswith("/")} <= {"static", "_stcore"}
    assert list(app_directory.glob("cache/slides/*")) == checkpoints
    page.get_by_role("button", name="Remove own.tiff").click()
    expect(page.locator(".viewer")).to_have_count(0)


def test_explores_url_holds_layers_view_and_threshold_and_back_restores_them(page):
    page.goto(f"/explore?region={SYNTHETIC_IMAGE.name}")
    wait_for_canvas(page)
    count = get_metric(page, "Model count").inner_text()
    page.get_by_role("checkbox", name="All candidates").check()
    page.get_by_role("button", name="Zoom in").click()
    page.get_by_role("slider", name="Try a threshold").fill("0")
    expect(page.locator(".threshold output")).to_contain_text("0.01 (pink circles")
    page.wait_for_url(re.compile(r"layers=[^&]*candidates.*threshold=0\.01"))
    viewport, url = get_viewport(page), page.url
    assert get_metric(page, "Model count").inner_text() == count
    select_option(page, "Collection", "Your regions")
    page.wait_for_url(re.compile("region=own.jpg.*view="))
    expect(page.locator(".threshold")).to_be_visible()
    assert "threshold" not in page.url
    page.get_by_role("checkbox", name="All candidates").uncheck()
    for navigate in (page.go_back, lambda: page.goto(url)):
        navigate()
        expect(page.locator(".threshold output")).to_contain_text("0.01 (pink circles")
        expect(page.get_by_role("combobox", name="Region")).to_have_value(SYNTHETIC_IMAGE.name)
        expect(page.get_by_role("checkbox", name="All candidates")).to_be_checked()
        assert get_viewport(page) == pytest.approx(viewport, rel=0.01)


def test_a_results_page_keeps_its_selection_on_back_and_fits_a_phone(page):
    page.set_viewport_size({"width": 400, "height": 800})
    page.goto("/counts")
    select_option(page, "System", "Detector alone")
    headline = page.get_by_role("heading", name=re.compile("^Detector alone.* the count is"))
    expect(headline).to_be_visible()
    assert page.locator(".mg-table").first.evaluate("e => e.scrollWidth <= e.clientWidth")
    page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_role("link", name="Upload").click()
    expect(page.get_by_test_id("stFileUploader")).to_be_visible()
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    page.go_back()
    expect(headline).to_be_visible()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_report_of_one_field_prints_on_one_page(page, paper):
    image = mitoguard.start_review(SAMPLE_IMAGE, mpp=0.25)
    for cell in range(15):
        image.review.add(40 + 60 * cell, 40)
    page.set_content(render_report(Case([image])))
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_a_demo_region_downloads_without_blocking_and_opens_on_its_window(page, mirror):
    mirror.flowing.clear()
    page.goto("/explore")
    wait_for_canvas(page)
    assert mirror.requested == []
    select_option(page, "Collection", "MIDOG++")
    expect(page.get_by_text(re.compile("Downloading 059"))).to_be_visible()
    select_option(page, "Collection", "Bundled samples")
    expect(get_metric(page, "Model count")).to_be_visible()

    select_option(page, "Collection", "MIDOG++")
    mirror.flowing.set()
    expect(get_metric(page, "Reference count")).to_have_text("11")
    expect(page.get_by_text("of tissue · category")).to_be_visible()
    assert get_viewport(page)[:2] == [3456 + 768, 768]
    page.get_by_role("button", name="Whole region").click()
    assert get_viewport(page)[:2] == [7119 / 2, 5301 / 2]

    select_option(page, "Scanner", "3D Histech")
    expect(page.get_by_text("not the expected 87")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
