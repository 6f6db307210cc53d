"""The trace functions, which turn a running program into steps."""

import sys
from collections.abc import Callable
from sys import getrecursionlimit, setrecursionlimit
from time import monotonic
from types import FrameType
from typing import Any, Final, NoReturn

from . import alarm, limits, tape
from .changes import Changes
from .console import Halt
from .frames import GLOBAL, MISSING, OWN, Call, Function
from .heap import Heap

FILE: Final = "<program>"
# Python makes calls of these, but a student sees only an expression.
EXPRESSIONS: Final = {"<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"}

# The first steps are sent one by one, in case the next line never ends.
EAGER_STEPS: Final = 200
FLUSH_SECONDS: Final = 0.05
LONGEST_STRIDE: Final = 512

# Told of each event in a recorded call, with the number of the latest step.
Watch = Callable[[FrameType, str, Any, int], object]


class _Rearm:
    """Python drops a trace function that raises, and then the frame's. This puts them back."""

    def __init__(self, tracer: "Tracer", frame: FrameType | None) -> None:
        self._tracer, self._frame = tracer, frame

    def __del__(self) -> None:
        sys.settrace(self._tracer.on_call)
        if self._frame:
            self._frame.f_trace = self._tracer.on_unrecorded


class Tracer:
    def __init__(
        self, heap: Heap, changes: Changes, flush: Callable[[], None], watch: Watch | None
    ) -> None:
        self.step = 0
        self.recursion_limit = 1000
        self.most_steps: int | None = None
        self.recording = True
        self.halted: Halt | None = None
        self._heap, self._changes, self._flush, self._watch = heap, changes, flush, watch
        self._tape, self._kept, self._restless = heap.tape, changes.kept, heap.restless
        # By identity, since hashing a code object reads the whole of it.
        self._functions: dict[int, Function] = {}
        self._calls: list[Call] = []
        self._depth = 0
        # Calls that an exception has ended. They become steps only if the program goes on, so
        # that the last step of a failed run shows the stack as it was.
        self._unwound = 0
        self._started = self._checked = self._flushed = monotonic()
        self._stride = self._countdown = 1
        self._recorded = self._on_watched if watch else self._on_recorded

    def on_call(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE:
            return None
        if self._depth >= self.recursion_limit:
            frame.f_trace = _Rearm(self, None)  # type: ignore[assignment]
            raise RecursionError("maximum recursion depth exceeded")
        self._depth += 1
        if not self.recording or code.co_name in EXPRESSIONS:
            return self.on_unrecorded
        if self._calls:
            self._catch_up(self._calls[-1], self._calls[-1].frame.f_lineno)
        function = self._functions.get(id(code))
        if function is None:
            function = self._functions[id(code)] = Function(code, self._heap)
        call = Call(function, frame, self._tape.call(function.thing, frame.f_lineno or 0))
        self._calls.append(call)
        variables = frame.f_locals
        for name in function.on_entry:
            call.set(name, variables.get(name, MISSING), self._heap)
        if self._watch:
            self._watch(frame, event, None, self.step)
        return self._recorded

    def on_unrecorded(self, frame: FrameType, event: str, _: object) -> None:
        if event == "line":
            self._countdown -= 1
            if self._countdown <= 0:
                self._check(frame)
        elif event == "return":
            self._depth -= 1

    def _on_watched(self, frame: FrameType, event: str, arg: Any) -> None:
        self._on_recorded(frame, event, arg)
        if self._watch and self.recording:
            self._watch(frame, event, arg, self.step + self._unwound)

    def _on_recorded(self, frame: FrameType, event: str, arg: Any) -> None:
        if not self.recording:
            return self.on_unrecorded(frame, event, arg)
        call = self._calls[-1]
        if event == "line":
            line = frame.f_lineno or 0
            if call.stores or call.pending or self._kept or self._unwound or self._restless:
                self._catch_up(call, line)
            call.stores = call.function.stores.get(line)
            call.raised = False
            self._tape.words.append(line)
        elif event == "return":
            if not self._on_return(call, arg):
                return None
        else:
            call.raised = arg[0] is not GeneratorExit
            return None
        self.step += 1
        self._countdown -= 1
        if self._countdown <= 0:
            self._check(frame)
        return None

    def _on_return(self, call: Call, value: object) -> bool:
        """Says whether that made a step. The program's own end is the tape's."""
        self._depth -= 1
        how = call.how_it_ended()
        if how != tape.RAISED or not self._unwound:
            self._catch_up(call, 0)
        if len(self._calls) == 1:
            call.stores = None
            return False
        self._calls.pop()
        if how == tape.RAISED:
            self._unwound += 1
            return False
        self._tape.words.extend((tape.RETURN, how, self._heap.value(value)))
        return True

    def _catch_up(self, call: Call, next_line: int) -> None:
        """Records what `call` has done since its last event."""
        heap = self._heap
        if self._unwound:
            self._tape.words.extend((tape.RETURN, tape.RAISED, tape.UNBOUND) * self._unwound)
            self.step += self._unwound
            self._unwound = 0
        if call.stores:
            frame = call.frame
            variables = frame.f_globals if call is self._calls[0] else frame.f_locals
            for name, owner in call.stores:
                if owner == OWN:
                    call.set(name, variables.get(name, MISSING), heap)
                elif owner == GLOBAL:
                    self._calls[0].set(name, frame.f_globals.get(name, MISSING), heap)
                else:
                    self._owner(name, call).set(name, variables.get(name, MISSING), heap)
        if call.pending or self._kept:
            self._changes.record(heap, call.pending, next_line)
        if heap.restless:
            for container in list(heap.restless.values()):
                heap.update(container)

    def _owner(self, name: str, call: Call) -> Call:
        """The call that a `nonlocal` belongs to, unless that has returned."""
        owners = (it for it in self._calls if name in it.function.code.co_cellvars)
        return next(owners, call)

    def _check(self, frame: FrameType) -> None:
        """Looks at the clock: seldom while lines are quick, and at each one while they are slow."""
        now = monotonic()
        is_over = self.most_steps is not None and self.step >= self.most_steps
        if self.halted or is_over or now - self._started > limits.SECONDS:
            frame.f_trace = _Rearm(self, frame)  # type: ignore[assignment]
            self.halt(tape.OUT_OF_TIME)
        is_eager = self.recording and self.step < EAGER_STEPS
        is_quick = now - self._checked < FLUSH_SECONDS and not is_eager
        self._countdown = self._stride = min(2 * self._stride, LONGEST_STRIDE) if is_quick else 1
        self._checked = now
        if self.recording:
            steps_left = limits.STEPS - 1 - self.step
            self._countdown = min(
                self._countdown, steps_left, (self.most_steps or limits.STEPS) - self.step
            )
            is_full = self._tape.sent + len(self._tape.words) > limits.TAPE_WORDS
            if steps_left <= 0 or is_full or now - self._started > limits.RECORDING_SECONDS:
                self.stop_recording()
                sys.settrace(None)
                alarm.set_to(self._on_alarm)
        if is_eager or now - self._flushed > FLUSH_SECONDS:
            self._flushed = now
            self._flush()

    def _on_alarm(self, _: int, frame: FrameType | None) -> None:
        """Keeps the time once nothing is traced. Our own code might be half-way through a write."""
        if not frame or frame.f_code.co_filename != FILE:
            return
        if not self.halted and monotonic() - self._started < limits.SECONDS:
            self._flush()
        else:
            # The program may have left the trace functions no room.
            setrecursionlimit(min(getrecursionlimit() + 100, 2**31 - 1))
            while frame:
                if frame.f_code.co_filename == FILE:
                    frame.f_trace = self.on_unrecorded
                frame = frame.f_back
            self._countdown = 0
            sys.settrace(self.on_call)
            self.halt(tape.OUT_OF_TIME)

    def stop_recording(self) -> None:
        if self.recording:
            self._tape.note(tape.UNRECORDED)
            self._let_go()

    def _let_go(self) -> None:
        self.recording = False
        self._changes.stop()

    def halt(self, ending: int) -> NoReturn:
        """Raises now and at every line from now on, so that no `except` can keep the run alive."""
        if not self.halted:
            frame: FrameType | None = sys._getframe()
            while frame and frame.f_code.co_filename != FILE:
                frame = frame.f_back
            self.halted = Halt(ending, frame and frame.f_lineno or 0)
            self._let_go()
        self._countdown = 0
        raise Halt(self.halted.ending)
