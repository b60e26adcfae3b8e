"""Timing a function, or the `mitoguard` command from the start of its process."""

import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

# Forked from a large process, a command would inherit its peak memory. So it has a go-between.
_WRAPPER_SCRIPT = (
    "import resource, subprocess, sys, time; start = time.perf_counter();"
    "subprocess.run(sys.argv[1:], check=True);"
    "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def time_function(work: Callable[[], object], repeats: int = 3) -> float:
    """The median."""
    durations = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        durations.append(time.perf_counter() - start)
    return median(durations)


@dataclass(frozen=True, order=True)
class CommandRun:
    seconds: float
    peak_gb: float
    output: str


def time_command(*arguments: object, repeats: int = 3) -> CommandRun:
    """The run of median time."""
    line, runs = [sys.executable, "-c", _WRAPPER_SCRIPT, sys.executable, "-m", "mitoguard"], []
    for _ in range(repeats):
        printed = subprocess.check_output([*line, *map(str, arguments)], text=True)
        output, duration, peak = printed.rsplit(maxsplit=2)
        peak_bytes = int(peak) * (1 if sys.platform == "darwin" else 1024)
        runs.append(CommandRun(float(duration), peak_bytes / 1e9, output))
    return sorted(runs)[repeats // 2]
