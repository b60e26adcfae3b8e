"""The process's memory limits, and the errors with which libraries report a failed allocation."""

import ctypes
import math
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mitoguard.errors import CapacityError, MitoGuardError

_ADVICE = (
    "Raise the memory limit, export a smaller region, or use `mitoguard slide` on a tiled file."
)
_PROCESS_DIRECTORY, _CGROUP_ROOT = Path("/proc/self"), Path("/sys/fs/cgroup")
_RESERVED_ADDRESS_SPACE_BYTES = 320e6  # Thread stacks and libraries, which are mostly not resident.
_M_ARENA_MAX = -8  # The parameter of glibc's mallopt.
_ALLOCATION_FAILURE = re.compile(
    r"(insufficient|out of|not enough) memory|(failed to|cannot|can't|couldn't) alloc|bad_alloc"
    r"|can't start new thread",
    re.IGNORECASE,
)


@contextmanager
def translate_memory_errors() -> Iterator[None]:
    """Convert a failed allocation in the block to `CapacityError`."""
    try:
        yield
    except MitoGuardError:
        raise
    except Exception as error:
        if isinstance(error, MemoryError) or _ALLOCATION_FAILURE.search(str(error)):
            raise CapacityError(f"There is not enough memory for this image. {_ADVICE}") from error
        raise


def require_memory(required_bytes: float) -> None:
    """Raise `CapacityError` in advance, since a process at its limit may be killed or deadlock."""
    address_space_bytes = _get_free_address_space_bytes() - _RESERVED_ADDRESS_SPACE_BYTES
    available_bytes = min(address_space_bytes, _get_free_cgroup_bytes())
    if required_bytes > available_bytes:
        raise CapacityError(
            f"There is not enough memory for this image: it needs {required_bytes / 1e6:,.0f} MB, "
            f"and the limit leaves {max(0, available_bytes) / 1e6:,.0f} MB. {_ADVICE}"
        )


def limit_malloc_arenas() -> None:
    """glibc reserves 64 MB of address space for each thread, which would exhaust `ulimit -v`."""
    if _get_free_address_space_bytes() < math.inf:
        with suppress(AttributeError):  # Another C library.
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _get_free_address_space_bytes() -> float:
    if sys.platform == "linux":
        import resource

        limit_bytes, _ = resource.getrlimit(resource.RLIMIT_AS)
        with suppress(OSError):
            if limit_bytes != resource.RLIM_INFINITY:
                page_count = int((_PROCESS_DIRECTORY / "statm").read_text().split()[0])
                return limit_bytes - page_count * os.sysconf("SC_PAGE_SIZE")
    return math.inf


def _get_free_cgroup_bytes() -> float:
    """Containers and Slurm limit a version 2 cgroup, or one of its ancestors."""
    free_bytes = math.inf
    with suppress(OSError):
        group = Path((_PROCESS_DIRECTORY / "cgroup").read_text().partition("0::/")[2].strip())
        for directory in (_CGROUP_ROOT / path for path in (group, *group.parents)):
            with suppress(OSError, ValueError, KeyError):  # Without a limit, the value is "max".
                limit_bytes = int((directory / "memory.max").read_text())
                usage = dict(map(str.split, (directory / "memory.stat").read_text().splitlines()))
                free_bytes = min(free_bytes, limit_bytes - int(usage["anon"]))
    return free_bytes
