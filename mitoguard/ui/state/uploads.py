"""Validates uploaded files, and submits their counting jobs."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO

from streamlit.runtime.uploaded_file_manager import UploadedFile

from mitoguard.counting.scheme import Scheme
from mitoguard.errors import CapacityError, MitoGuardError, ReviewError, ScaleError
from mitoguard.imaging.mpp import resolve_mpp
from mitoguard.imaging.readers import hash_image_file, read_mpp, read_region
from mitoguard.review.case import Case
from mitoguard.review.review import Review
from mitoguard.review.reviewed_image import ReviewedImage
from mitoguard.review.snapshot import ReviewSnapshot
from mitoguard.ui.state.job_queue import IMAGE_QUEUE, Job
from mitoguard.ui.state.session import Upload, UserSession, release_memory
from mitoguard.ui.state.settings import AppSettings
from mitoguard.ui.state.viewer_data import ViewerData, build_viewer_data
from mitoguard.utils.progress import ProgressCallback

MAX_IMAGES = 20
MAX_TOTAL_UPLOAD_MB = 2000
_SCALE_TOLERANCE = 5e-4  # A scale is displayed with four significant digits.


def add_files(session: UserSession, files: Sequence[UploadedFile]) -> None:
    session.error_messages, session.has_expired_case = [], False
    # Cases and reviews go first, so that their images are reopened and not counted.
    handlers = {"zip": _add_case, "json": _add_review}
    pairs = [(handlers.get(f.name.lower().rpartition(".")[2], _add_image), f) for f in files]
    for handler in (_add_case, _add_review, _add_image):
        for file in (file for file_handler, file in pairs if file_handler is handler):
            try:
                handler(session, file)
            except MitoGuardError as error:
                session.error_messages.append(f"{file.name}: {error}")


def reserve_memory(size_bytes: int) -> None:
    if not release_memory(MAX_TOTAL_UPLOAD_MB * 1e6 - size_bytes):
        raise CapacityError("The server holds as many images as it can. Remove some, or try later.")


def _find_upload(session: UserSession, sha256: str) -> Upload | None:
    return next((upload for upload in session.uploads if upload.sha256 == sha256), None)


def _add_case(session: UserSession, file: UploadedFile) -> None:
    if session.uploads:
        raise ReviewError("A case is already open. Start a new case before you open a saved one.")
    reserve_memory(2 * file.size)
    case = Case.read(file)
    if len(case.images) > MAX_IMAGES:
        raise CapacityError(f"The case has {len(case.images)} images; the limit is {MAX_IMAGES}.")
    session.uploads = [
        Upload(image.review.image_name, image.review.image_sha256, None, viewer_data=data)
        for image, data in zip(case.images, map(build_viewer_data, case.images), strict=True)
    ]
    session.schemes["case"] = case.images[0].review.result.scheme
    session.details[session.case_id] = case.details


def _add_review(session: UserSession, file: UploadedFile) -> None:
    review = Review.from_json(file.getvalue())
    upload = _find_upload(session, review.image_sha256)
    if upload and upload.viewer_data:
        image = upload.viewer_data.image
        if image.review.actions != review.actions[: len(image.review.actions)]:
            raise ReviewError("Its image already has another review here. Remove the image first.")
        upload.viewer_data = build_viewer_data(ReviewedImage(review, image.pyramid))
        _adopt_scheme(session, upload, review.result.scheme)
        return
    if len(session.saved_reviews) >= MAX_IMAGES:
        raise CapacityError(f"{MAX_IMAGES} saved reviews are already waiting for their images.")
    session.saved_reviews[review.image_sha256] = review
    if upload:
        upload.scale_prompt = ""
        upload.cancel_job()


def _add_image(session: UserSession, file: UploadedFile) -> None:
    reserve_memory(file.size)
    sha256, content = hash_image_file(file), file.getvalue()
    if upload := _find_upload(session, sha256):
        upload.content = content
        if upload.is_awaiting_file:
            set_scale(upload, upload.mpp)
        return
    if len(session.uploads) >= MAX_IMAGES:
        raise CapacityError(f"A case holds at most {MAX_IMAGES} images.")
    upload = Upload(file.name, sha256, content)
    if sha256 not in session.saved_reviews:
        try:
            set_scale(upload, None)
        except ScaleError as error:
            upload.scale_prompt = str(error)
    session.uploads.append(upload)


def _adopt_scheme(session: UserSession, upload: Upload, scheme: Scheme) -> None:
    """A reopened review sets the scheme only if it is the case's first counted image."""
    if not any(other.viewer_data for other in session.uploads if other is not upload):
        session.schemes["case"] = scheme


def parse_scale(text: str) -> float:
    """
    >>> parse_scale(" 0,25 "), parse_scale(".5")
    (0.25, 0.5)
    """
    try:
        return float(text.replace(",", "."))
    except ValueError as error:
        raise ScaleError(f"The scale {text!r} is not a number, such as 0.25.") from error


def set_scale(upload: Upload, mpp: float | None) -> None:
    """Mark `upload` for counting at `mpp`. Its review carries over by position."""
    review = upload.viewer_data.image.review if upload.viewer_data else None
    if review and mpp and math.isclose(mpp, review.result.mpp, rel_tol=_SCALE_TOLERANCE):
        upload.is_awaiting_file = False
        return
    if upload.content is None:
        upload.mpp, upload.is_awaiting_file = resolve_mpp(mpp, (0, 0)), True
        return
    # Only the header is read, so that an oversized file is rejected before it is queued.
    read_mpp(BytesIO(upload.content), mpp=mpp)
    if review and review.actions:
        upload.snapshot = ReviewSnapshot.from_review(review)
    upload.cancel_job()
    upload.mpp, upload.viewer_data = mpp, None
    upload.scale_prompt, upload.is_awaiting_file = "", False


def restore_snapshot(session: UserSession, upload: Upload, snapshot: ReviewSnapshot) -> None:
    """A scale from this session or from a saved review has priority over the snapshot's."""
    upload.snapshot = snapshot
    has_actions = upload.viewer_data and upload.viewer_data.image.review.actions
    is_reopened = has_actions or upload.sha256 in session.saved_reviews
    if snapshot.given_mpp and not (upload.mpp or is_reopened):
        with suppress(ScaleError):
            set_scale(upload, snapshot.given_mpp)
    _apply_snapshot(session, upload)


def _apply_snapshot(session: UserSession, upload: Upload) -> None:
    if upload.snapshot and upload.viewer_data:
        review = upload.viewer_data.image.review
        if not review.actions:
            _adopt_scheme(session, upload, upload.snapshot.scheme)
        upload.snapshot.apply_to(review)
        upload.snapshot = None


def start_job(session: UserSession, upload: Upload) -> Job[ViewerData]:
    if not upload.job:
        assert upload.content is not None
        saved = session.saved_reviews.get(upload.sha256)
        upload.job = Job(IMAGE_QUEUE, partial(_process_upload, upload.content, upload, saved))
    return upload.job


def finish_job(session: UserSession, upload: Upload, viewer_data: ViewerData) -> None:
    upload.viewer_data, upload.job = viewer_data, None
    if saved := session.saved_reviews.pop(upload.sha256, None):
        _adopt_scheme(session, upload, saved.result.scheme)
    _apply_snapshot(session, upload)


def list_waiting_fields(session: UserSession) -> list[tuple[str, str]]:
    """Return the name of each field that is not counted yet, and the reason."""
    fields = {
        sha256: (review.image_name, "its image is missing")
        for sha256, review in session.saved_reviews.items()
    }
    for upload in session.uploads:
        if not upload.viewer_data:
            reason = "its scale is unknown" if upload.scale_prompt else "it is in the queue"
            fields[upload.sha256] = upload.name, reason
    return list(fields.values())


def _process_upload(
    content: bytes, upload: Upload, saved: Review | None, progress: ProgressCallback
) -> ViewerData:
    file = BytesIO(content)
    if saved:
        image = ReviewedImage.from_review(file, saved)
    else:
        model = AppSettings.from_environment().load_model()
        image = ReviewedImage.from_source(
            file, model, mpp=upload.mpp, name=upload.name, sha256=upload.sha256, progress=progress
        )
    read_original = partial(read_region, file, mpp=image.review.result.mpp)
    return build_viewer_data(image, read_original=read_original)
