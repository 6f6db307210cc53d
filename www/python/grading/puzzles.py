"""`permutations` and `queens`."""

import itertools
from collections.abc import Iterator
from random import Random
from typing import Any, Final

from .built_in import SPARE_LINES, BuiltIn
from .exercise import LONGEST_ANSWER, Case, Cause, Failure, Fault, Given, plain

# How many cases have 1, 2, ... items. The long ones are few, because each has many answers.
LISTS_BY_LENGTH: Final = (10, 50, 90, 42, 7, 1)
POOLS: Final = (
    range(10),
    range(-9, 30),
    "abcdefgh",
    ("red", "green", "blue", "pink", "grey", "tan"),
)
SOLUTIONS: Final = {1: 1, 2: 0, 3: 0, 4: 2, 5: 10, 6: 4}
WITH_ONE_DIAGONAL: Final = {1: 1, 2: 1, 3: 3, 4: 7, 5: 23, 6: 83}
# Enough to try every choice of n squares.
QUEENS_LINES: Final = {1: 10**5, 2: 10**5, 3: 10**6, 4: 10**7, 5: 2 * 10**7, 6: 2 * 10**8}


class OneList(list[Any]):
    """Answers that were all the same object."""

    shared: object = None


class Permutations(BuiltIn):
    function = seed = "permutations"
    compare = "any-order"

    def inputs(self, random: Random) -> list[Given]:
        inputs: list[Given] = []
        for length, count in enumerate(LISTS_BY_LENGTH, 1):
            lists: list[list[Any]] = [list(range(1, length + 1))]
            while len(lists) < count:
                if (items := random.sample(list(random.choice(POOLS)), length)) not in lists:
                    lists.append(items)
            inputs += [(items,) for items in lists]
        return inputs

    def lines(self, given: Given) -> int:
        length = len(given[0])
        return SPARE_LINES + 200 * int(length**length)

    def solve(self, given: Given) -> list[list[Any]]:
        return [list(it) for it in itertools.permutations(given[0])]

    def read(self, value: object) -> object:
        if isinstance(value, Iterator):
            value = list(itertools.islice(value, LONGEST_ANSWER))
        if not isinstance(value, list) or len(value) < 2 or len(set(map(id, value))) > 1:
            return plain(value)
        answers = OneList(plain(value))
        answers.shared = value[0]
        return answers if type(answers.shared) is list else list(answers)

    def fault(self, case: Case, answer: Any) -> Fault | None:
        return Fault("one-list") if isinstance(answer, OneList) else super().fault(case, answer)

    def smaller(self, given: Given) -> Iterator[Given]:
        items = given[0]
        return ((items[:i] + items[i + 1 :],) for i in range(len(items)) if len(items) > 1)

    def cause(self, failure: Failure) -> Cause | None:
        if not isinstance(answers := failure.answer, OneList):
            return None
        return Cause("same-list", failure.evidence.first_stored(lambda _, it: it is answers.shared))


class Queens(BuiltIn):
    function = "count_queens"
    # A search of the 6 x 6 board places over 70 queens, even if it uses symmetry.
    fewest_lines = 70

    def inputs(self, random: Random) -> list[Given]:
        # Down again, for what one call leaves behind for the next.
        return [(n,) for n in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)]

    def lines(self, given: Given) -> int:
        return QUEENS_LINES[given[0]]

    def solve(self, given: Given) -> int:
        return SOLUTIONS[given[0]]

    def rivals(self, case: Case, answer: Any) -> list[str]:
        return ["one-diagonal"] if answer == WITH_ONE_DIAGONAL[case.given[0]] else []
