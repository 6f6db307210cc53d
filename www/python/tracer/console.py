"""What a program finds around it: standard streams, a sleep that takes no time, and threads."""

import builtins
import functools
import io
import os
import shlex
import stat
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Final

from . import deep, limits, tape

DEVICES: Final = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
CLEAR_SCREEN: Final = b"\x1b[H\x1b[2J"


class Halt(BaseException):
    """Ends the program from outside. `ending` is one of the tape's."""

    def __init__(self, ending: int, line: int = 0) -> None:
        super().__init__()
        self.ending, self.line = ending, line


class _Pipe(io.RawIOBase):
    def __init__(self, descriptor: int, take: Callable[[bytes], None]) -> None:
        self._descriptor, self._take = descriptor, take

    def fileno(self) -> int:
        return self._descriptor

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._take(bytes(data))
        return len(data)


class _Source(io.BytesIO):
    def __init__(self, text: str, ran_out: Callable[[], None]) -> None:
        super().__init__(text.encode(errors="replace"))
        self._ran_out = ran_out

    def fileno(self) -> int:
        return 0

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

    def _writer(self, descriptor: int) -> io.TextIOWrapper:
        stream, errors = {1: (tape.STDOUT, "strict"), 2: (tape.STDERR, "backslashreplace")}[
            descriptor
        ]
        pipe: Any = _Pipe(descriptor, partial(self._write, stream))
        writer = io.TextIOWrapper(pipe, "utf-8", errors, newline="\n", write_through=True)
        vars(writer)["mode"] = "w"
        return writer

    def _streams(self) -> list[tuple[object, str, object]]:
        """The standard streams, whether they are reached by name or by number."""
        source = _Source(self.stdin, lambda: self.input_ran_out(by_input=False))
        stdin = io.TextIOWrapper(source, "utf-8")
        vars(stdin)["mode"] = "r"
        real_open, real_read, real_write, real_fstat = open, os.read, os.write, os.fstat

        def open_file(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
            descriptor = DEVICES.get(file, file) if isinstance(file, str) else file
            if descriptor not in (0, 1, 2):
                return real_open(file, mode, *rest, **options)
            if descriptor == 0:
                return source if "b" in mode else stdin
            writer = self._writer(descriptor)
            return writer.detach() if "b" in mode else writer

        def read(descriptor: int, size: int, /) -> bytes:
            return real_read(descriptor, size) if descriptor else source.read(size)

        def write(descriptor: int, data: Any, /) -> int:
            if descriptor not in (1, 2):
                return real_write(descriptor, data)
            pipe: Any = self._writer(descriptor).detach()
            return int(pipe.write(data))

        def fstat(descriptor: int) -> os.stat_result:
            if descriptor:
                return real_fstat(descriptor)
            return os.stat_result((stat.S_IFREG, 0, 0, 1, 0, 0, len(source.getvalue()), 0, 0, 0))

        return [
            (sys, "stdin", stdin),
            (sys, "stdout", self._writer(1)),
            (sys, "stderr", self._writer(2)),
            (builtins, "open", open_file),
            (io, "open", open_file),
            (os, "read", read),
            (os, "write", write),
            (os, "fstat", fstat),
        ]

    def _system(self, command: str) -> int:
        """There is no shell, but the screen can be cleared. That is no part of `stdout`."""
        if command.strip().lower().partition(" ")[0].partition("|")[0] not in ("clear", "cls"):
            return -1
        self._write(tape.STDERR, CLEAR_SCREEN)
        return 0

    @contextmanager
    def installed(self) -> Iterator[None]:
        def later(now: Callable[[], float]) -> Callable[[], float]:
            return lambda: now() + self._slept

        replaced: list[tuple[object, str, object]] = [
            *self._streams(),
            (os, "system", self._system),
            (functools, "_lru_cache_wrapper", deep.cache_wrapper),
            (sys, "argv", ["main.py"]),
            (builtins, "input", self._input),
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


def supply(args: str, files: dict[str, str]) -> None:
    """Gives the program its arguments, and its data files in the folder that it runs in."""
    try:
        sys.argv += shlex.split(args)
    except ValueError as error:
        raise ValueError(f"args: {error}") from None
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode(errors="replace"))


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
