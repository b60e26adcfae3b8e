"""Progress callbacks and estimates of the remaining time."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

type ProgressCallback = Callable[[float], None]
"""Called with the completed fraction of the work, from 0 to 1."""

_MIN_ELAPSED_S = 3
_LOG_INTERVAL_S = 10


def ignore_progress(fraction: float) -> None:
    """The default callback."""


def split_progress(progress: ProgressCallback, index: int, part_count: int) -> ProgressCallback:
    """Return the callback for part `index` of `part_count` equal parts of the work."""
    return lambda fraction: progress((index + fraction) / part_count)


class EtaEstimator:
    """Measures the rate from the first reported fraction, since resumed work starts above 0."""

    def __init__(self) -> None:
        self._start: tuple[float, float] | None = None

    def format_eta(self, fraction: float) -> str:
        self._start = self._start or (time.monotonic(), fraction)
        start_time, start_fraction = self._start
        elapsed_s = time.monotonic() - start_time
        if elapsed_s < _MIN_ELAPSED_S or fraction <= start_fraction:
            return ""
        eta_s = elapsed_s / (fraction - start_fraction) * (1 - fraction)
        return f", about {eta_s / 60:.0f} min left" if eta_s > 90 else f", about {eta_s:.0f} s left"


def log_progress(message: str) -> None:
    """Print a line to stderr. Unlike a bar, it is readable in a log and from several processes."""
    print(message, file=sys.stderr, flush=True)


@contextmanager
def show_progress(label: str) -> Iterator[ProgressCallback]:
    """Yield a callback that draws a progress bar on a terminal, and otherwise logs periodically."""
    if not sys.stderr.isatty():
        yield _make_progress_logger(label)
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(escape(label), total=1)
        yield lambda fraction: bar.update(task, completed=fraction)


def _make_progress_logger(label: str) -> ProgressCallback:
    eta_estimator = EtaEstimator()
    last_log_time = time.monotonic()

    def log_fraction(fraction: float) -> None:
        nonlocal last_log_time
        eta_text = eta_estimator.format_eta(fraction)
        if time.monotonic() - last_log_time > _LOG_INTERVAL_S:
            last_log_time = time.monotonic()
            log_progress(f"{label}: {fraction:.0%}{eta_text}")

    return log_fraction
