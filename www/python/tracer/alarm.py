"""Calls back every so often, with no trace function. In a browser the worker sends the signal."""

import signal
import sys
from collections.abc import Callable
from types import FrameType
from typing import Final

SECONDS: Final = 0.05


def set_to(handler: Callable[[int, FrameType | None], None] | None) -> None:
    interval = SECONDS if handler else 0
    signal.signal(signal.SIGALRM, handler or signal.SIG_IGN)
    if sys.platform != "emscripten":
        signal.setitimer(signal.ITIMER_REAL, interval, interval)
