"""What the marking needs to know of an exercise."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar, Final

from .evidence import Evidence

# The arguments of one call. The program only ever gets a copy.
Case = tuple[Any, ...]

# Enough for any way of solving a tiny case, with printing on every line.
SPARE_LINES: Final = 100_000
LONGEST_ANSWER: Final = 5000


@dataclass(frozen=True)
class Fault:
    """What is wrong with an answer. The page has a sentence for each `kind`."""

    kind: str
    # The cell, node or item that shows it.
    place: object = None


@dataclass(frozen=True)
class Cause:
    mistake: str
    # When it happened, as `Evidence` counts. None stands for the end of the call.
    moment: int | None = None


@dataclass(frozen=True)
class Failure:
    case: Case
    fault: Fault
    answer: Any
    evidence: Evidence
    # Tries the program on another case.
    passes: Callable[[Case], bool]


class Exercise(ABC):
    function: ClassVar[str]

    @abstractmethod
    def cases(self) -> list[Case]:
        """The same on every machine, smallest first."""

    @abstractmethod
    def lines(self, case: Case) -> int:
        """The budget, which the slowest correct method must fit with room to spare."""

    @abstractmethod
    def expected(self, case: Case) -> object:
        """One right answer."""

    def read(self, value: object) -> object:
        """What was returned, as plain data. It may run the program's generators."""
        return value

    def fault(self, case: Case, answer: Any) -> Fault | None:
        if not isinstance(answer, int | float) or isinstance(answer, bool):
            return Fault("not-number")
        return None if answer == self.expected(case) else Fault("differs")

    def smaller(self, case: Case) -> Iterator[Case]:
        return iter(())

    def places(self, case: Case, values: Iterable[object]) -> tuple[object, ...]:
        """The cells or nodes that some arguments stand for."""
        return ()

    def leads_to_itself(self, case: Case, place: object) -> bool:
        return False

    def cause(self, failure: Failure) -> Cause | None:
        """A mistake of this exercise's own, if the failure proves one."""
        return None


def as_list(value: Any) -> Any:
    """A tuple, deque or generator as a list. Anything with no order of its own is left as it is."""
    if isinstance(value, set | frozenset | dict) or not isinstance(value, Iterable):
        return value
    return list(islice(value, LONGEST_ANSWER))


def first_repeat(items: Iterable[object]) -> Fault | None:
    seen = []
    for item in items:
        if item in seen:
            return Fault("twice", item)
        seen.append(item)
    return None
