"""Unix's `resource`, which programs import to get a deeper stack. Its limits do nothing."""

import time
from types import SimpleNamespace
from typing import Final

RLIM_INFINITY: Final = -1
RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CORE = range(5)
RLIMIT_RSS, RLIMIT_NPROC, RLIMIT_NOFILE, RLIMIT_MEMLOCK, RLIMIT_AS = range(5, 10)
RUSAGE_SELF, RUSAGE_CHILDREN = 0, -1

error = OSError
_limits: dict[int, tuple[int, int]] = {}


def getrlimit(resource: int, /) -> tuple[int, int]:
    return _limits.get(resource, (RLIM_INFINITY, RLIM_INFINITY))


def setrlimit(resource: int, limits: tuple[int, int], /) -> None:
    soft, hard = limits
    _limits[resource] = (soft, hard)


def getrusage(who: int, /) -> SimpleNamespace:
    """Memory is not measured, and reads 0."""
    return SimpleNamespace(ru_utime=time.process_time(), ru_stime=0.0, ru_maxrss=0)


def getpagesize() -> int:
    return 1 << 16
