import os
import time
from concurrent.futures import wait
from io import BytesIO
from threading import Event

import pytest
from PIL import Image

import mitoguard
from mitoguard.counting.model import read_manifest
from mitoguard.counting.scheme import SCHEMES
from mitoguard.datasets.demo_regions import list_demo_regions
from mitoguard.datasets.midog_files import LABELS_FILE_ID
from mitoguard.errors import CapacityError
from mitoguard.review import reviewed_image
from mitoguard.review.case import Case
from mitoguard.ui.allowed_hosts import set_allowed_hosts_variable
from mitoguard.ui.state import downloads, session
from mitoguard.ui.state.job_queue import JobQueue
from mitoguard.ui.state.settings import AppSettings
from mitoguard.utils.paths import DEFAULT_WEIGHTS
from tests.helpers import SAMPLE_IMAGE, SYNTHETIC_IMAGE, run_page, serve_files, write_csv


def get_metrics(app):
    assert not app.exception
    return {metric.label: metric.value for metric in app.metric}


def make_png(size_px=600, **options):
    file = BytesIO()
    Image.open(SYNTHETIC_IMAGE).crop((0, 0, size_px, size_px)).save(file, "PNG", **options)
    return file.getvalue()


@pytest.fixture
def model_runs(monkeypatch):
    runs, count_region = [], reviewed_image.count_region

    def spy(region, *arguments, **options):
        runs.append(region.mpp)
        return count_region(region, *arguments, **options)

    monkeypatch.setattr(reviewed_image, "count_region", spy)
    return runs


def test_home_says_that_it_is_no_medical_device():
    assert "not a medical device" in run_page("home").warning[0].value


def test_explore_opens_on_the_bundled_sample_with_the_librarys_figures():
    result, metrics = (
        mitoguard.count(SAMPLE_IMAGE, mpp=0.25),
        get_metrics(app := run_page("explore")),
    )
    assert any(f"{result.area_mm2:.2f} mm²" in text.value for text in (*app.caption, *app.markdown))
    assert metrics["Model count"] == str(result.count)
    assert metrics["90% interval"] == "{}–{}".format(*result.interval)
    assert "Reference count" not in metrics


@pytest.mark.parametrize(
    ("is_blocked", "expected"), [(False, "059.tiff"), (True, SAMPLE_IMAGE.name)]
)
def test_explore_prefetches_the_first_region_if_the_server_offers_it(
    monkeypatch, is_blocked, expected
):
    monkeypatch.setattr(downloads, "_jobs", {})
    monkeypatch.setattr(downloads, "_PROBE_TIMEOUT_S", 30)
    with serve_files({LABELS_FILE_ID: b"{}"}) as server:
        monkeypatch.setenv("MITOGUARD_MIDOG_URL", server.url)
        server.blocked = {list_demo_regions()[0].file_id} if is_blocked else set()
        server.flowing.clear()
        assert run_page("explore").selectbox[3].value == expected
        server.flowing.set()
        wait([job.future for job in downloads._jobs.values()])
    assert server.requested == ([] if is_blocked else [LABELS_FILE_ID])


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, "localhost 127.0.0.1 ::1"),
        ({"STREAMLIT_SERVER_ADDRESS": "0.0.0.0"}, None),
        ({"STREAMLIT_SERVER_ALLOWED_HOSTS": "lab.test"}, "lab.test"),
    ],
)
def test_only_a_local_launch_restricts_host_names(monkeypatch, variables, expected):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", dict(variables))
        set_allowed_hosts_variable()
        assert os.environ.get("STREAMLIT_SERVER_ALLOWED_HOSTS") == expected


def test_the_drawing_is_marked_synthetic_and_credits_no_pathologist():
    app = run_page("explore")
    app.selectbox[1].select("synthetic practice region").run()
    assert get_metrics(app)["Drawn count"] == "8"
    assert (
        int(get_metrics(app)["Model count"]) == mitoguard.count(SYNTHETIC_IMAGE, mpp=0.25).count > 0
    )
    assert "a drawing" in app.caption[0].value


@pytest.mark.parametrize("held_out", [False, True])
def test_a_region_that_trained_the_model_is_marked(tmp_path, monkeypatch, held_out):
    seen_case = read_manifest(DEFAULT_WEIGHTS).training_cases[0]
    regions = [("a.png", 0.25, seen_case, "train"), ("b.png", 0.25, "new", "test")]
    for name, *_ in regions:
        (tmp_path / name).write_bytes(make_png())
    write_csv(tmp_path / "regions.csv", [("image", "mpp", "case", "split"), *regions])
    write_csv(tmp_path / "cells.csv", [("image", "x", "y", "label"), ("b.png", 9, 9, "mitosis")])
    monkeypatch.setattr(
        AppSettings, "from_environment", lambda: AppSettings(regions=tmp_path, held_out=held_out)
    )
    app = run_page("explore")
    assert get_metrics(app)["Reference count"] == ("1" if held_out else "0")
    assert any("was trained" in warning.value for warning in app.warning) != held_out


def upload_file(app, name, content):
    return app.file_uploader[0].set_value([(name, content, "image/png")]).run()


def upload_files(app, **contents):
    files = [(name.replace("_", "."), content, "image/png") for name, content in contents.items()]
    return app.file_uploader[0].set_value(files).run()


def submit_scale(app, text, button="Count"):
    next(field for field in app.text_input if "of a pixel" in field.label).set_value(text)
    return next(each for each in app.button if each.label == button).click().run()


def get_scheme_control(app):
    return next(control for control in app.selectbox if control.label == "Scoring scheme")


def get_uploads(app):
    return session._sessions[app.session_state["session_token"]].uploads


def test_upload_asks_once_for_a_scale_and_points_out_mixed_scales(model_runs):
    app = upload_files(run_page("upload"), a_png=make_png(), b_png=make_png(500))
    assert ("does not record" in app.info[0].value, len(app.text_input)) == (True, 1)
    assert "not a number" in submit_scale(app, "quarter").error[0].value
    get_scheme_control(submit_scale(app, "0,25")).select("gist").run()
    assert ("Model count" in get_metrics(app), model_runs) == (True, [0.25, 0.25])
    assert not any("mixes scales" in warning.value for warning in app.warning)

    upload_file(app, "c.png", make_png(400))
    assert (app.text_input[0].value, model_runs) == ("", [0.25, 0.25])
    assert "mixes scales" in submit_scale(app, "0.3").warning[0].value


@pytest.mark.parametrize("is_released", [False, True])
def test_a_corrected_scale_keeps_the_review(model_runs, is_released):
    app = submit_scale(upload_file(run_page("upload"), "a.png", make_png()), "0.25")
    (upload,) = get_uploads(app)
    upload.viewer_data.image.review.add(300, 20)
    upload.content = None if is_released else upload.content
    submit_scale(app, "0,250", "Correct this image")
    assert model_runs == [0.25]
    submit_scale(app, "0.26", "Correct this image")
    if is_released:
        assert "add its file again" in app.warning[0].value
        upload_file(app, "a.png", make_png())
    assert (model_runs, len(upload.viewer_data.image.review.actions)) == ([0.25, 0.26], 1)


def test_only_its_own_control_changes_an_open_cases_scheme():
    app = submit_scale(upload_file(run_page("upload"), "a.png", make_png()), "0.25")
    review = get_uploads(app)[0].viewer_data.image.review
    other = review.model_copy(update={"actions": []})
    other.set_scheme(SCHEMES["gist"])
    review.add(300, 20)
    assert "another review" in upload_files(app, a_json=other.to_json()).error[0].value
    get_scheme_control(app.switch_page("pages/explore.py").run()).select("fnclcc").run()
    assert get_scheme_control(app.switch_page("pages/upload.py").run()).value == "default"
    assert review.result.scheme == SCHEMES["default"]


def test_a_saved_case_reopens_from_one_file_with_its_details(image, model_runs):
    image.review.reject(0)
    content = Case([image], mitoguard.CaseDetails(case_id="H27")).encode()
    app = upload_files(run_page("upload"), case_zip=content)
    assert (get_metrics(app)["Reviewed count"], model_runs) == ("3", [])
    values = {field.label: field.value for field in app.text_input}
    assert (values["Case ID"], values["Cut-offs"]) == ("H27", "4")
    assert "already open" in upload_files(app, case_zip=content).error[0].value


@pytest.mark.parametrize("label", ["Remove this image", "Start a new case", "Forget this case"])
def test_a_removed_upload_holds_no_pixels_although_old_callbacks_refer_to_it(label):
    app = upload_file(run_page("upload"), "a.png", make_png(dpi=(101_600, 101_600)))
    (upload,) = get_uploads(app)
    assert upload.memory_bytes > 0
    next(button for button in app.button if button.label == label).click().run()
    assert (get_metrics(app), upload.memory_bytes) == ({}, 0)


def test_uploads_pool_into_a_case_that_no_other_session_sees(model_runs, tmp_path):
    app, counts = run_page("upload"), []
    for size_px in (1400, 1536):
        path = tmp_path / f"{size_px}.png"
        path.write_bytes(make_png(size_px, dpi=(101_600, 101_600)))
        counts.append(mitoguard.count(path).count)
        upload_file(app, path.name, path.read_bytes())
    assert (get_metrics(app)["Model count"], min(counts) > 0) == (str(sum(counts)), True)
    assert model_runs == [0.25, 0.25]
    assert get_metrics(run_page("upload")) == {}


def test_an_unreadable_upload_gets_a_plain_message():
    app = upload_file(run_page("upload"), "a.png", b"notes")
    assert "not a TIFF" in app.error[0].value
    assert get_metrics(app) == {}


def test_uploads_are_evicted_after_the_session_timeout():
    upload_file(run_page("upload"), "a.png", make_png())
    session.evict_expired_sessions(time.monotonic() + 1)
    assert session.get_total_upload_bytes() > 0
    session.evict_expired_sessions(time.monotonic() + session.SESSION_TIMEOUT_S + 1)
    assert session.get_total_upload_bytes() == 0


def test_memory_pressure_releases_counted_files_and_keeps_active_cases():
    app = submit_scale(upload_file(run_page("upload"), "a.png", make_png()), "0.25")
    assert not session.release_memory(0)
    assert (get_uploads(app)[0].content, "Model count" in get_metrics(app.run())) == (None, True)
    session._sessions[app.session_state["session_token"]].last_active_at -= 121
    session.release_memory(0)
    assert get_metrics(app.run()) == {}


def test_the_queue_reports_positions_and_rejects_jobs_over_capacity():
    queue, release = JobQueue(3), Event()
    jobs = [queue.submit_job(release.wait) for _ in range(3)]
    try:
        assert [queue.get_queue_position(job) for job in jobs] == [0, 1, 2]
        with pytest.raises(CapacityError, match="queue is full"):
            queue.submit_job(release.wait)
    finally:
        release.set()


def test_a_link_to_an_unknown_region_opens_no_other_image():
    app = run_page("explore", region="nonesuch")
    assert ("nonesuch" in app.error[0].value, get_metrics(app)) == (True, {})
    assert "Model count" in get_metrics(app.button[0].click().run())
