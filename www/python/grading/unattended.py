"""What a program finds around it while it is tested."""

import builtins
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final

from tracer.console import Console, replacing

RECURSION_LIMIT: Final = 1000
# Calls of ours below and above the program's.
OUR_DEPTH: Final = 50
OUTPUT_KEPT: Final = 1 << 16

_output = bytearray()


class _Sink(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        _output.extend(data)
        del _output[:-OUTPUT_KEPT]
        return len(data)

    def close(self) -> None:
        """A wrapper that the program put round it may be dropped, and would close it."""


def take_output() -> str:
    """The end of what was printed since it was last taken."""
    with suppress(Exception):
        sys.stdout.flush()
    text = _output.decode(errors="replace")
    _output.clear()
    return text


@contextmanager
def unattended() -> Iterator[None]:
    """Printing has no limit, `input()` gets an empty line, and the recursion limit stays put."""
    sink: Any = _Sink()
    output = io.TextIOWrapper(sink, "utf-8", "replace")
    set_limit, limit = sys.setrecursionlimit, sys.getrecursionlimit()
    replaced: list[tuple[object, str, object]] = [
        (sys, "stdout", output),
        (sys, "stderr", output),
        (builtins, "input", lambda prompt="": ""),
        (sys, "setrecursionlimit", lambda limit: None),
    ]
    set_limit(RECURSION_LIMIT + OUR_DEPTH)
    try:
        with Console().installed(), replacing(replaced):
            yield
    finally:
        set_limit(limit)
