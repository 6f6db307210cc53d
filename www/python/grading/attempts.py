"""One call of the student's function, and what came of it."""

import random
import reprlib
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Final

from tracer.steps import FILE

from .budget import Meter
from .exercise import Case, Exercise, Fault
from .program import SEED

_SHORT: Final = reprlib.Repr(
    maxlevel=3, maxlist=30, maxtuple=30, maxset=30, maxdict=10, maxstring=80, maxother=80
)


@dataclass(frozen=True)
class Attempt:
    case: Case
    fault: Fault | None
    lines: int
    answer: Any = None
    error: BaseException | None = None

    @property
    def kind(self) -> str | None:
        """Two failures of one kind are taken to have one cause."""
        if self.error:
            return type(self.error).__name__
        return self.fault.kind if self.fault else None

    @property
    def is_endless(self) -> bool:
        return self.kind in ("endless", "RecursionError", "MemoryError")


def attempt(
    exercise: Exercise,
    function: Callable[..., object] | None,
    case: Case,
    meter: Meter,
    budget: int,
    watching: AbstractContextManager[None] | None = None,
) -> Attempt:
    if function is None:
        return Attempt(case, Fault("missing"), 0)
    arguments = deepcopy(case)
    random.seed(SEED)
    meter.start(budget)
    try:
        with watching or nullcontext():
            answer = exercise.read(function(*arguments))
        # Comparing may run methods of the program's own classes, which may raise too.
        return Attempt(case, exercise.fault(case, answer), meter.used, answer)
    except BaseException as error:
        line = line_of(error)
        _drop_frames(error)
        if meter.is_spent:
            return Attempt(case, Fault("endless"), meter.used)
        fault = Fault("raises" if line else "cannot-call", line)
        return Attempt(case, fault, meter.used, error=error)


def _drop_frames(error: BaseException) -> None:
    """They may hold all the memory that there is."""
    error.__context__ = error.__cause__ = error.__traceback__ = None


def line_of(error: BaseException) -> int:
    line, entry = 0, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno or line
        entry = entry.tb_next
    return line


def shown(value: object) -> str:
    """A value as Python, cut short. The program's own `__repr__` may do anything."""
    try:
        return _SHORT.repr(list(value) if isinstance(value, list) else value)
    except BaseException:
        return type(value).__name__
