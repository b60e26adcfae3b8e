"""Atomic, validated HTTP downloads."""

from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

import requests

from mitoguard.errors import DownloadError
from mitoguard.utils.paths import write_atomically
from mitoguard.utils.progress import ProgressCallback, ignore_progress

MAX_DOWNLOAD_MB = 500
_TIMEOUTS_S = (5, 30)  # The connect timeout and the read timeout.
_CHUNK_BYTES = 1 << 18


def download_file(
    url: str,
    path: Path,
    validate: Callable[[Path], object],
    progress: ProgressCallback = ignore_progress,
) -> None:
    """Save `url` as `path`, unless `validate` raises an error on the downloaded file."""
    try:
        with write_atomically(path) as temporary_path:
            _stream_to_file(url, temporary_path, progress)
            validate(temporary_path)
    except requests.HTTPError as error:
        raise DownloadError(f"The server refused the download: {error}.") from error
    except requests.RequestException as error:
        raise DownloadError(
            f"{url} could not be reached, or the connection broke. Check the network and try again."
        ) from error
    except OSError as error:
        raise DownloadError(f"{path} could not be saved: {error.strerror}.") from error


def is_reachable(url: str) -> bool:
    """Return whether `url` responds with 200 or a redirect. No body is downloaded."""
    try:
        with requests.get(url, stream=True, allow_redirects=False, timeout=_TIMEOUTS_S) as response:
            return response.status_code == HTTPStatus.OK or response.is_redirect
    except requests.RequestException:
        return False


def _stream_to_file(url: str, path: Path, progress: ProgressCallback) -> None:
    with requests.get(url, stream=True, timeout=_TIMEOUTS_S) as response, path.open("wb") as file:
        response.raise_for_status()
        if response.status_code == HTTPStatus.ACCEPTED:  # A bot filter's empty response.
            raise requests.HTTPError(f"HTTP 202 and no file for url: {response.url}")
        total_bytes = int(response.headers.get("Content-Length", 0))
        for chunk in response.iter_content(_CHUNK_BYTES):
            if max(total_bytes, file.tell() + len(chunk)) > MAX_DOWNLOAD_MB * 1e6:
                raise DownloadError(f"{url} is over the limit of {MAX_DOWNLOAD_MB} MB.")
            file.write(chunk)
            progress(min(1.0, file.tell() / total_bytes) if total_bytes else 0.0)
