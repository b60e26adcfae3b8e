"""Opens a slide from the `--slides` directory, from an upload or, on a local server, by path."""

from hashlib import sha256
from io import BytesIO
from pathlib import Path

import streamlit as st

from mitoguard.errors import MissingScaleError, MitoGuardError
from mitoguard.imaging import slide_files
from mitoguard.imaging.readers import hash_image_file
from mitoguard.imaging.slide import Slide
from mitoguard.review.slide_review import SlideReview
from mitoguard.ui.allowed_hosts import is_local_request
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.components.upload import discard_uploaded_files
from mitoguard.ui.state.open_slide import OpenSlide
from mitoguard.ui.state.session import Upload, UserSession
from mitoguard.ui.state.settings import AppSettings
from mitoguard.ui.state.uploads import parse_scale, reserve_memory

_DIRECTORY, _UPLOAD, _PATH = "The server's slides", "Upload", "Path"
_SINGLE_FILE_EXTENSIONS = ("svs", "tif", "tiff", "ndpi", "scn", "bif", "czi")


def list_slides(directory: Path) -> dict[str, Path]:
    """Return slides by relative path, excluding symlinks that resolve outside `directory`."""
    root = directory.resolve()
    return {
        path.relative_to(root).as_posix(): path
        for path in slide_files.list_slides(root)
        if path.resolve().is_relative_to(root)
    }


def select_slide(session: UserSession) -> OpenSlide | None:
    """Return the selected slide, or show why there is none."""
    directory, choices = AppSettings.from_environment().slides, session.slide_choices
    sources = [_DIRECTORY] * bool(directory) + [_UPLOAD] + [_PATH] * is_local_request()
    try:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            source_name = _select_option(session, "Open", sources, width=190)
            source: Path | Upload | None
            if directory and source_name == _DIRECTORY:
                slides = list_slides(directory)
                source = slides.get(_select_option(session, "Slide", list(slides)))
            elif source_name == _PATH:
                text = _input_text(session, "Path on this computer", "path").strip().strip("\"'")
                source = Path(text).expanduser() if text else None
            elif source := session.slide_upload:
                st.button(
                    f"Remove {escape_markdown(source.name)}", on_click=session.remove_slide_upload
                )
            if source:
                scale_key = f"mpp-{source.sha256 if isinstance(source, Upload) else source}"
                _input_text(session, "µm per pixel", scale_key, 140, "from the file")
        if source:
            mpp = parse_scale(choices[scale_key]) if choices[scale_key].strip() else None
            return _open_slide(session, source, mpp)
        _show_prompt(session, source_name)
    except MissingScaleError as error:
        st.info(f"{escape_markdown(str(error))} Enter it to open the slide.")
    except (MitoGuardError, RuntimeError) as error:  # expanduser raises for an unknown user.
        st.error(escape_markdown(str(error)))
    return None


def _select_option(
    session: UserSession, label: str, options: list[str], width: int | None = None
) -> str:
    """The session holds the choice, and its widget gets a new key when a session is resumed."""
    choices, key = session.slide_choices, f"slide-{label}-{session.case_id}"
    index = options.index(choices[label]) if choices.get(label) in options else 0
    choices[label] = st.selectbox(label, options, index, key=key, width=width or "stretch") or ""
    return choices[label]


def _input_text(
    session: UserSession, label: str, name: str, width: int | None = None, placeholder: str = ""
) -> str:
    session.slide_choices[name] = st.text_input(
        label,
        session.slide_choices.get(name, ""),
        key=f"slide-{_hash_value(name)[:16]}-{session.case_id}",
        placeholder=placeholder,
        width=width or "stretch",
    )
    return session.slide_choices[name]


def _show_prompt(session: UserSession, source_name: str) -> None:
    if source_name == _DIRECTORY:
        st.info("The `--slides` directory contains no slide.")
    elif source_name == _PATH:
        st.info("Enter the path of a slide, or of a directory with one DICOM series.")
    else:
        file = st.file_uploader(
            "A whole slide in one file, scanned at 40× or 20×",
            type=_SINGLE_FILE_EXTENSIONS,
            key=f"slide-uploader-{st.session_state.setdefault('uploader_version', 0)}",
        )
        st.info(
            "An uploaded slide stays in the server's memory, and is never written to its disk. "
            "For a larger slide, or one of several files, run `mitoguard app` on your own "
            "computer and open it by path."
        )
        if file:
            discard_uploaded_files([file])
            reserve_memory(file.size)
            session.slide_upload = Upload(file.name, hash_image_file(file), file.getvalue())
            st.rerun()


def _open_slide(session: UserSession, source: Path | Upload, mpp: float | None) -> OpenSlide:
    """Reuse the open slide unless its files or its scale have changed."""
    opened = session.open_slide
    if isinstance(source, Upload):
        key = f"slide:{source.sha256}"
    else:
        key = f"slide:{_hash_value(_read_signature(source))}"
    if opened and (opened.storage_key, _get_given_mpp(opened.slide)) == (key, mpp):
        return opened
    if isinstance(source, Upload):
        slide = Slide(BytesIO(source.content or b""), mpp, name=source.name)
    else:
        slide = Slide(source, mpp)
    session.close_slide()
    session.open_slide = OpenSlide(slide, key, session.slide_reviews.setdefault(key, SlideReview()))
    return session.open_slide


def _read_signature(path: Path) -> object:
    try:
        return slide_files.get_slide_signature(path)
    except OSError, ValueError:  # Opening the slide gives the message.
        return None


def _get_given_mpp(slide: Slide) -> float | None:
    return slide.mpp if slide.mpp_source == "given" else None


def _hash_value(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()
