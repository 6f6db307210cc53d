"""One run of a program, from its source to the end of its tape."""

import ast
import inspect
import linecache
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any, Final

from . import alarm, clock, limits, tape, usage
from .changes import Changes
from .console import Console, Halt, replacing, supply
from .flatten import Flattener
from .heap import Heap
from .reads import Reads
from .steps import EAGER_STEPS, FILE, Tracer, Watch
from .tape import Tape

Send = Callable[[str, bytes], object]

# Calls that the tracer and the console may make on top of the program's deepest.
HEADROOM: Final = 60
# It leaves `deep` room to raise the limit further.
HIGHEST_LIMIT: Final = 1 << 30
# Memory held back, to end the tape with when the program has taken all the rest.
RESERVE_BYTES: Final = 8 << 20

# Freeing a long chain, such as a deep traceback, overflows a browser's stack. The worker is thrown
# away after one run.
_never_freed: list[object] = []


def run(request: dict[str, Any], send: Send) -> None:
    """The sandbox's way in to `record`."""
    record(send=send, **request)


def record(
    code: str,
    stdin: str,
    seed: int,
    send: Send,
    epilogue: str = "",
    name: str = "__main__",
    watch: Watch | None = None,
    most_steps: int | None = None,
    args: str = "",
    files: dict[str, str] | None = None,
) -> int:
    """Runs `code` as the module `name`, then `epilogue`, whose own lines make no steps.

    The tape goes to `send("tape", ...)` piece by piece. Returns the number of its last step.
    After `most_steps`, the program is out of time.
    """
    run = _Run(code, stdin, send, name, watch)
    _never_freed.append(run)
    return run.to_end(seed, epilogue, most_steps, lambda: supply(args, files or {}))


class _Run(Console):
    def __init__(self, code: str, stdin: str, send: Send, name: str, watch: Watch | None) -> None:
        super().__init__(stdin)
        self._code, self._send = code, send
        self._module = ModuleType(name)
        self._module.__file__ = "main.py"
        self._tape = Tape(lambda data: send("tape", data))
        self._heap = Heap(self._tape, name, code)
        self._changes = Changes(code)
        self._tracer = Tracer(self._heap, self._changes, self._flush, watch)
        self._expects_end = False
        self._prints = 0

    def show(self, stream: int, data: bytes) -> None:
        if data and not self._tracer.halted:
            self._tape.print(stream, data)
            self._prints += 1
            if self._prints < EAGER_STEPS:
                self._flush()

    def halt(self, ending: int) -> None:
        self._tracer.halt(ending)

    def input_ran_out(self, by_input: bool) -> None:
        if not self.stdin or (by_input and not self._expects_end):
            self.halt(tape.WANTS_INPUT)
        self._tape.note(tape.INPUT_RAN_OUT)

    def _flush(self) -> None:
        self._tape.flush()
        strokes = getattr(sys.modules.get("turtle"), "recording", None)
        if strokes and (data := strokes.take()):
            self._send("turtle", data)

    def _compile(self) -> CodeType:
        source = self._code.removeprefix("\ufeff")
        linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
        # As written first, so that any error is about what the student wrote.
        compile(source, FILE, "exec", dont_inherit=True)
        tree = ast.parse(source, FILE)
        self._expects_end = usage.expects_end_of_input(tree)
        # A sum of hundreds of terms is too deep to mark. It still runs.
        with suppress(RecursionError):
            for read in Reads(tree).found:
                self._tape.note(tape.READ, self._heap.value(read))
            return Flattener(tree).compile(self._changes.visit(tree), FILE)
        return compile(source, FILE, "exec", dont_inherit=True)

    def _execute(self, epilogue: str) -> None:
        program, tracer = self._compile(), self._tracer
        set_real_limit, real_limit = sys.setrecursionlimit, sys.getrecursionlimit()
        below = len(inspect.stack(0)) + HEADROOM

        def set_limit(limit: int) -> None:
            if limit < 1:
                raise ValueError("recursion limit must be greater or equal than 1")
            set_real_limit(min(limit + below, HIGHEST_LIMIT))
            tracer.recursion_limit = limit

        replaced: list[tuple[object, str, object]] = [
            (sys, "setrecursionlimit", set_limit),
            (sys, "getrecursionlimit", lambda: tracer.recursion_limit),
            (clock, "step", lambda: tracer.step),
        ]
        with replacing(replaced):
            set_limit(tracer.recursion_limit)
            self._changes.start()
            sys.settrace(tracer.on_call)
            try:
                exec(program, vars(self._module))
                exec(epilogue, vars(self._module))
            finally:
                still_traced = sys.gettrace() == tracer.on_call
                sys.settrace(None)
                if not tracer.recording:
                    alarm.set_to(None)
                set_real_limit(real_limit)
                if not still_traced:
                    tracer.stop_recording()
                self._changes.stop()

    def to_end(
        self, seed: int, epilogue: str, most_steps: int | None, set_up: Callable[[], None]
    ) -> int:
        self._tracer.most_steps = most_steps
        reserve = bytearray(RESERVE_BYTES)
        name = self._module.__name__
        outer = sys.modules.get(name)
        sys.modules[name] = self._module
        random.seed(seed)
        ending = (tape.FINISHED, 0, "", "")
        with self.installed():
            try:
                set_up()
                self._execute(epilogue)
            except SystemExit as leaving:
                _never_freed.append(leaving)
                if isinstance(leaving.code, str):
                    self.show(tape.STDERR, f"{leaving.code}\n".encode(errors="replace"))
            except BaseException as error:
                del reserve
                _never_freed.append(error)
                ending = (tape.FAILED, _line_of(error), type(error).__name__, _message_of(error))
            # The program may have put a buffer of its own in front of ours.
            with suppress(Exception, Halt):
                sys.stdout.flush()
        if halted := self._tracer.halted:
            ending = (halted.ending, halted.line, "", "")
        self._tape.end(*ending)
        self._flush()
        if outer:
            sys.modules[name] = outer
        return self._tracer.step + 1


def _line_of(error: BaseException) -> int:
    """The program's innermost line that led to `error`, or 0."""
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno or 0
    steps = traceback.walk_tb(error.__traceback__)
    calls = [(frame.f_code, line) for frame, line in steps if frame.f_code.co_filename == FILE]
    # A call refused for its depth never began: the fault is the caller's.
    is_deep = isinstance(error, RecursionError) and len(calls) > 1
    if is_deep and calls[-1][1] == calls[-1][0].co_firstlineno:
        calls.pop()
    return next((line for _, line in reversed(calls) if line), 0)


def _message_of(error: BaseException) -> str:
    """Python's own words, with its "Did you mean" where it has one."""
    if isinstance(error, SyntaxError):
        return str(error.msg)
    with suppress(Exception):
        if isinstance(error, NameError | AttributeError):
            report = traceback.TracebackException.from_exception(error, limit=0)
            return str(report)[: limits.TEXT_CHARACTERS]
        return str(error)[: limits.TEXT_CHARACTERS]
    return ""
