"""Run independent jobs in worker processes or on a Dask cluster."""

import os
import platform
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from mitoguard.errors import ClusterError
from mitoguard.utils.extras import require_extra
from mitoguard.utils.progress import log_progress

_CpuSet = tuple[str, frozenset[int], str | None]

_CONNECT_TIMEOUT_S = 10
_is_worker = False


def run_in_parallel[JobT, ResultT](
    function: Callable[[JobT], ResultT], jobs: Sequence[JobT], workers: int
) -> Iterator[ResultT]:
    """Yield the results in order. Workers divide the cores, and a nested call runs serially."""
    from joblib import Parallel, cpu_count, delayed, parallel_config

    workers = min(workers, len(jobs))
    if workers <= 1 or _is_worker:
        yield from map(function, jobs)
        return
    with parallel_config("loky", inner_max_num_threads=max(1, cpu_count() // workers)):
        run = Parallel(workers, return_as="generator", batch_size=1)
        yield from run(delayed(_run_as_worker)(function, job) for job in jobs)


def run_on_cluster[JobT, ResultT](
    function: Callable[[JobT], ResultT], jobs: Sequence[JobT], scheduler: str
) -> Iterator[ResultT | ClusterError]:
    """Yield the results in order. Dask retries a lost worker's job a limited number of times."""
    with require_extra("cluster"):
        from distributed import Client, KilledWorker
    try:
        client = Client(scheduler, timeout=_CONNECT_TIMEOUT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(f"Cannot connect to the Dask scheduler at {scheduler}.") from error
    with client:
        if not client.nthreads():
            log_progress("The cluster has no worker yet. Waiting for one.")
        slot_counts: Counter[_CpuSet] = Counter()
        for cpu_set, slot_count in client.run(_get_worker_slots, on_error="ignore").values():
            slot_counts[cpu_set] += slot_count
        run_job = partial(_run_on_dask_worker, slot_counts, function)
        # `job` is bound with `partial`, or Dask would traverse it in search of task keys.
        futures = [client.submit(partial(run_job, job), pure=False) for job in jobs]
        while futures:
            try:
                yield futures.pop(0).result()
            except KilledWorker:
                yield ClusterError("Several workers died on this job. It may need more memory.")


def _get_worker_slots(dask_worker: Any) -> tuple[_CpuSet, int]:
    """Identify the cores of `dask_worker`, and count the jobs that it runs concurrently."""
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    cpu_set = platform.node(), frozenset(cores), os.environ.get("SLURM_JOB_ID")
    return cpu_set, dask_worker.state.nthreads


def _run_on_dask_worker[JobT, ResultT](
    slot_counts: Counter[_CpuSet], function: Callable[[JobT], ResultT], job: JobT
) -> ResultT:
    """Give `job` its share of the cores. Dask starts workers with OMP_NUM_THREADS=1."""
    from dask.system import CPU_COUNT
    from distributed import get_worker
    from threadpoolctl import threadpool_limits

    cpu_set, worker_slot_count = _get_worker_slots(get_worker())
    core_count = min(CPU_COUNT, int(os.environ.get("SLURM_CPUS_PER_TASK", CPU_COUNT)))
    thread_count = max(1, core_count // max(worker_slot_count, slot_counts[cpu_set]))
    # The variables configure libraries that load later; the calls configure those already loaded.
    for library in ("OMP", "MKL", "OPENBLAS"):
        os.environ[f"{library}_NUM_THREADS"] = str(thread_count)
    threadpool_limits(thread_count)
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(thread_count)
    return _run_as_worker(function, job)


def _run_as_worker[JobT, ResultT](function: Callable[[JobT], ResultT], job: JobT) -> ResultT:
    import cv2

    global _is_worker
    _is_worker = True
    cv2.setNumThreads(1)
    return function(job)
