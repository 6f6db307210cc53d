"""What a program finds around it: standard streams, a sleep that takes no time, and threads."""

import builtins
import io
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from . import limits, tape


class Halt(BaseException):
    """Ends the program from outside. `ending` is one of the tape's."""

    def __init__(self, ending: int, line: int = 0) -> None:
        super().__init__()
        self.ending, self.line = ending, line


class _Pipe(io.RawIOBase):
    def __init__(self, take: Callable[[bytes], None]) -> None:
        self._take = take

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._take(bytes(data))
        return len(data)


class _Source(io.BytesIO):
    def __init__(self, text: str, ran_out: Callable[[], None]) -> None:
        super().__init__(text.encode(errors="replace"))
        self._ran_out = ran_out

    def _checked(self, data: bytes) -> bytes:
        if not data:
            self._ran_out()
        return data

    def read(self, size: int | None = -1) -> bytes:
        if size is None or size < 0:
            self._ran_out()
        return self._checked(super().read(size))

    def read1(self, size: int | None = -1) -> bytes:
        return self._checked(super().read1(size))

    def readline(self, size: int | None = -1) -> bytes:
        return self._checked(super().readline(size))


class Console:
    """Keeps what is printed in `output`. A subclass may send it elsewhere, or ask for input."""

    def __init__(self, stdin: str = "") -> None:
        self.stdin = stdin
        self.output = bytearray()
        self._room = limits.OUTPUT_BYTES
        self._slept = 0.0

    def show(self, stream: int, data: bytes) -> None:
        if stream == tape.STDOUT:
            self.output += data

    def halt(self, ending: int) -> None:
        raise Halt(ending)

    def input_ran_out(self, by_input: bool) -> None:
        """Called before the program is told so, by `input()` or else by `sys.stdin`."""

    def _write(self, stream: int, data: bytes) -> None:
        self.show(stream, data[: max(self._room, 0)])
        self._room -= len(data)
        if self._room < 0:
            self.halt(tape.TOO_MUCH_OUTPUT)

    def _input(self, prompt: object = "", /) -> str:
        print(prompt, end="", flush=True)
        line = sys.stdin.readline()
        if not line:
            self.input_ran_out(by_input=True)
            raise EOFError("EOF when reading a line")
        line = line.removesuffix("\n")
        self.show(tape.TYPED, f"{line}\n".encode(errors="replace"))
        return line

    def _sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._slept += seconds

    def _writer(self, stream: int, errors: str) -> io.TextIOWrapper:
        pipe: Any = _Pipe(partial(self._write, stream))
        return io.TextIOWrapper(pipe, "utf-8", errors, newline="\n", write_through=True)

    @contextmanager
    def installed(self) -> Iterator[None]:
        source = _Source(self.stdin, lambda: self.input_ran_out(by_input=False))
        stdin = io.TextIOWrapper(source, "utf-8")
        real_open = open

        def open_file(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
            if file == 0:
                return source if "b" in mode else stdin
            return real_open(file, mode, *rest, **options)

        def later(now: Callable[[], float]) -> Callable[[], float]:
            return lambda: now() + self._slept

        replaced: list[tuple[object, str, object]] = [
            (sys, "stdin", stdin),
            (sys, "stdout", self._writer(tape.STDOUT, "strict")),
            (sys, "stderr", self._writer(tape.STDERR, "backslashreplace")),
            (sys, "argv", ["main.py"]),
            (builtins, "input", self._input),
            (builtins, "open", open_file),
            (builtins, "exit", sys.exit),
            (builtins, "quit", sys.exit),
            (time, "sleep", self._sleep),
            *((time, it, later(getattr(time, it))) for it in ("time", "monotonic", "perf_counter")),
            # A browser's Python has no threads. Programs start one only to get a deeper stack.
            (threading, "stack_size", lambda size=0: 0),
            (threading.Thread, "start", lambda thread: thread.run()),
            (threading.Thread, "join", lambda thread, timeout=None: None),
        ]
        with replacing(replaced):
            yield


@contextmanager
def replacing(attributes: list[tuple[object, str, object]]) -> Iterator[None]:
    before = [(owner, name, getattr(owner, name, None)) for owner, name, _ in attributes]
    try:
        for owner, name, value in attributes:
            setattr(owner, name, value)
        yield
    finally:
        for owner, name, value in before:
            setattr(owner, name, value)
