"""Controls that build a case from uploaded files."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import CancelledError

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from mitoguard.counting.messages import describe_scale
from mitoguard.errors import CapacityError, MitoGuardError
from mitoguard.imaging.readers import IMAGE_EXTENSIONS, MAX_MEGAPIXELS
from mitoguard.ui.components.browser_storage import close_case
from mitoguard.ui.components.progress import wait_with_progress
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state import uploads
from mitoguard.ui.state.session import SESSION_TIMEOUT_S, Upload, UserSession

PRIVACY_NOTICE = (
    "Your images are counted on the machine that runs this app. They stay in its memory for up to "
    f"{SESSION_TIMEOUT_S // 60} minutes after you leave, and are never written to its disk. This "
    "browser keeps your decisions, without pixels or file names, for 30 days."
)
_MIXED_SCALE_RATIO = 1.02
_SCALE_HELP = (
    "Your slide viewer lists it as MPP or pixel size. A 40× scan is near 0.25 and a 20× scan near "
    "0.5, unless the image was resized on export."
)


def show_file_uploader(session: UserSession) -> None:
    files = st.file_uploader(
        f"H&E tumour regions of one case, scanned at 40× or 20×, of up to {MAX_MEGAPIXELS} "
        "megapixels each. Or a saved case, or saved reviews with their images.",
        type=[*IMAGE_EXTENSIONS, "json", "zip"],
        accept_multiple_files=True,
        key=f"uploader-{st.session_state.setdefault('uploader_version', 0)}",
        label_visibility="collapsed" if session.uploads else "visible",
    )
    if files:
        uploads.add_files(session, files)
        discard_uploaded_files(files)
        st.rerun()


def discard_uploaded_files(files: Sequence[UploadedFile]) -> None:
    """Reset the uploaders, or Streamlit would retain every file's bytes."""
    if context := get_script_run_ctx():
        for file in files:
            context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)  # type: ignore[attr-defined]
    st.session_state["uploader_version"] += 1


def process_pending_uploads(session: UserSession) -> None:
    """Submit one job at a time, so that a session occupies one queue slot."""
    for upload in [u for u in session.uploads if not u.viewer_data and not u.scale_prompt]:
        try:
            label = escape_markdown(f"Counting {upload.name}…")
            viewer_data = wait_with_progress(uploads.start_job(session, upload), label)
        except CapacityError as error:
            st.warning(str(error))
            st.button("Try again")
            break
        except (MitoGuardError, CancelledError) as error:
            session.remove_upload(upload)
            session.error_messages.append(f"{upload.name}: {error}")
        else:
            uploads.finish_job(session, upload, viewer_data)
            session.selected_sha256 = upload.sha256


def show_case_notices(session: UserSession) -> None:
    for message in session.error_messages:
        st.error(escape_markdown(message))
    if session.has_expired_case:
        st.warning(
            "The images of your case have expired on the server. "
            "Add the same files again, and their reviews are restored from this browser."
        )
        _show_forget_button()
    for review in session.saved_reviews.values():
        name = escape_markdown(review.image_name)
        st.info(f"To reopen the saved review, add its image: {name}, unchanged.")
    by_prompt, by_mpp = defaultdict(list), defaultdict(list)
    for upload in session.uploads:
        if upload.is_awaiting_file:
            name = escape_markdown(upload.name)
            st.warning(f"To count {name} at {upload.mpp:g} µm per pixel, add its file again.")
        if upload.scale_prompt:
            by_prompt[upload.scale_prompt].append(upload)
        elif upload.viewer_data:
            by_mpp[upload.viewer_data.image.review.result.mpp].append(upload)
    if by_mpp and max(by_mpp) > _MIXED_SCALE_RATIO * min(by_mpp):
        scales = "; ".join(f"{mpp:.4g} for {_join_names(group)}" for mpp, group in by_mpp.items())
        st.warning(f"This case mixes scales, in µm per pixel: {scales}. Check that each is right.")
    for group in by_prompt.values():
        _show_scale_form(session, group)


def select_upload(session: UserSession) -> Upload | None:
    counted = {upload.sha256: upload for upload in session.uploads if upload.viewer_data}
    if not counted:
        return None
    labels = {key: f"{n}. {upload.name}" for n, (key, upload) in enumerate(counted.items(), 1)}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        key = st.selectbox(
            "Image",
            labels,
            list(labels).index(session.selected_sha256) if session.selected_sha256 in labels else 0,
            format_func=labels.__getitem__,
            key=f"image-{hash(tuple(upload.viewer_data for upload in counted.values()))}",
            label_visibility="collapsed",
        )
        session.selected_sha256, upload = key, counted[key]
        assert upload.viewer_data
        scale = describe_scale(upload.viewer_data.image.review.result)
        with st.popover(f"Scale: {scale}", key=f"scale-menu-{upload.viewer_data.id}"):
            _show_scale_correction(session, upload)
        # The key closes the menu once its image is removed.
        with st.popover("Remove", key=f"remove-menu-{key}"):
            st.caption("Adding a file again restores its review, unless you forget the case.")
            st.button(
                "Remove this image",
                key=f"remove-{key}",
                on_click=session.remove_upload,
                args=[upload],
            )
            st.button("Start a new case", on_click=close_case, kwargs={"should_forget": False})
            _show_forget_button()
    return upload


def _show_forget_button() -> None:
    st.button(
        "Forget this case",
        help="Deletes its images from the server, and its decisions from this browser.",
        on_click=close_case,
        kwargs={"should_forget": True},
    )


def _join_names(group: Sequence[Upload]) -> str:
    return escape_markdown(", ".join(upload.name for upload in group))


def _show_scale_form(session: UserSession, group: Sequence[Upload]) -> None:
    key = f"mpp-{group[0].sha256}"  # A typed scale must never pass to a later file unconfirmed.
    given_scales = {upload.mpp for upload in session.uploads if upload.mpp}
    with st.form(f"form-{key}"):
        request = "Enter it" if len(group) == 1 else f"Enter one scale for these {len(group)} files"
        prompt = escape_markdown(group[0].scale_prompt)
        st.info(f"{_join_names(group)}: {prompt} {request} to get a count.")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.text_input("Size of a pixel, in µm", key=key, width=240, help=_SCALE_HELP)
            st.form_submit_button(
                "Count", type="primary", on_click=_submit_scale, args=(session, group, key)
            )
            if len(given_scales) == 1:
                (mpp,) = given_scales
                st.form_submit_button(
                    f"Use {mpp:g}, as for the other fields",
                    on_click=_set_scales,
                    args=(session, group, str(mpp)),
                )
            st.form_submit_button("Cancel", on_click=_remove_uploads, args=(session, group))


def _show_scale_correction(session: UserSession, upload: Upload) -> None:
    key = f"corrected-mpp-{upload.sha256}"
    with st.form(f"form-{key}", border=False):
        st.text_input("Correct size of a pixel, in µm", key=key, help=_SCALE_HELP)
        st.caption("Another scale counts the image again. Your decisions carry over by position.")
        groups = {"Correct this image": [upload], "Correct every image": session.uploads}
        for label, group in list(groups.items())[: len(session.uploads)]:
            st.form_submit_button(label, on_click=_submit_scale, args=(session, group, key))


def _submit_scale(session: UserSession, group: Sequence[Upload], key: str) -> None:
    _set_scales(session, group, st.session_state[key])


def _set_scales(session: UserSession, group: Sequence[Upload], text: str) -> None:
    session.error_messages = []
    try:
        for upload in group:
            uploads.set_scale(upload, uploads.parse_scale(text))
    except MitoGuardError as error:
        session.error_messages.append(str(error))


def _remove_uploads(session: UserSession, group: Sequence[Upload]) -> None:
    for upload in group:
        session.remove_upload(upload)
