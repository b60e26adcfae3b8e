"""Job queues. Each runs one job at a time, which bounds memory."""

import gc
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock, Timer
from typing import Any

from mitoguard.errors import CapacityError
from mitoguard.utils.progress import EtaEstimator, ProgressCallback

_COLLECT_AFTER_S = 1.0


class JobQueue:
    def __init__(self, max_jobs: int) -> None:
        self._max_jobs, self._executor, self._lock = max_jobs, ThreadPoolExecutor(1), Lock()
        self._futures: list[Future[Any]] = []

    def submit_job[T](self, task: Callable[[], T]) -> Future[T]:
        with self._lock:
            if len(self._futures) >= self._max_jobs:
                raise CapacityError(
                    f"The queue is full, with {self._max_jobs} waiting. Try again soon."
                )
            future = self._executor.submit(task)
            self._futures.append(future)
        future.add_done_callback(self._remove_job)
        return future

    def get_queue_position(self, future: Future[Any]) -> int:
        with self._lock:
            return self._futures.index(future) if future in self._futures else 0

    def _remove_job(self, future: Future[Any]) -> None:
        with self._lock:
            self._futures.remove(future)
        # Decoders leave reference cycles that hold whole files. Collect them after rendering.
        collector = Timer(_COLLECT_AFTER_S, gc.collect)
        collector.daemon = True
        collector.start()


# Slides and downloads take minutes, so they must not block uploads.
IMAGE_QUEUE, SLIDE_QUEUE, DOWNLOAD_QUEUE = JobQueue(16), JobQueue(4), JobQueue(16)


class Job[T]:
    """Runs outside the script thread, so that a rerun of the page does not restart it."""

    def __init__(self, queue: JobQueue, task: Callable[[ProgressCallback], T]) -> None:
        self._queue, self.fraction, self.eta = queue, 0.0, ""
        estimator = EtaEstimator()

        def set_progress(fraction: float) -> None:
            self.fraction, self.eta = fraction, estimator.format_eta(fraction)

        self.future = queue.submit_job(lambda: task(set_progress))

    @property
    def queue_position(self) -> int:
        return self._queue.get_queue_position(self.future)


def has_not_failed(job: Job[Any]) -> bool:
    return not (job.future.done() and job.future.exception())
