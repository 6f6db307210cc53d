"""`permutations` and `queens`."""

import itertools
from collections.abc import Iterator
from random import Random
from typing import Any, Final

from .exercise import SPARE_LINES, Case, Cause, Exercise, Failure, Fault, as_list, first_repeat

# How many cases have 1, 2, ... items. The long ones are few, because each has many answers.
LISTS_BY_LENGTH: Final = (10, 50, 90, 42, 7, 1)
POOLS: Final = (
    range(10),
    range(-9, 30),
    "abcdefgh",
    ("red", "green", "blue", "pink", "grey", "tan"),
)
SOLUTIONS: Final = {1: 1, 2: 0, 3: 0, 4: 2, 5: 10, 6: 4}
# Enough to try every choice of n squares.
QUEENS_LINES: Final = {1: 10**5, 2: 10**5, 3: 10**6, 4: 10**7, 5: 2 * 10**7, 6: 2 * 10**8}


class OneList(list[Any]):
    """Answers that were all the same object."""

    shared: object = None


class Permutations(Exercise):
    function = "permutations"

    def cases(self) -> list[Case]:
        random = Random("permutations")
        cases: list[Case] = []
        for length, count in enumerate(LISTS_BY_LENGTH, 1):
            lists: list[list[Any]] = [list(range(1, length + 1))]
            while len(lists) < count:
                if (items := random.sample(list(random.choice(POOLS)), length)) not in lists:
                    lists.append(items)
            cases += [(items,) for items in lists]
        return cases

    def lines(self, case: Case) -> int:
        length = len(case[0])
        return SPARE_LINES + 200 * int(length**length)

    def expected(self, case: Case) -> list[list[Any]]:
        return [list(it) for it in itertools.permutations(case[0])]

    def read(self, value: object) -> object:
        answers = list(value) if isinstance(value, set | frozenset) else as_list(value)
        if not isinstance(answers, list):
            return answers
        copies = [as_list(it) for it in answers]
        if len(answers) > 1 and type(answers[0]) is list and len(set(map(id, answers))) == 1:
            copies = OneList(copies)
            copies.shared = answers[0]
        return copies

    def fault(self, case: Case, answer: Any) -> Fault | None:
        if not isinstance(answer, list) or not all(isinstance(it, list) for it in answer):
            return Fault("not-lists")
        if isinstance(answer, OneList):
            return Fault("one-list")
        wanted = self.expected(case)
        if sorted(map(repr, answer)) == sorted(map(repr, wanted)):
            return None
        if strangers := [it for it in answer if it not in wanted]:
            return Fault("not-permutation", strangers[0])
        missing = (Fault("leaves-out", it) for it in wanted if it not in answer)
        return first_repeat(answer) or next(missing, None)

    def smaller(self, case: Case) -> Iterator[Case]:
        items = case[0]
        return ((items[:i] + items[i + 1 :],) for i in range(len(items)) if len(items) > 1)

    def cause(self, failure: Failure) -> Cause | None:
        if not isinstance(answers := failure.answer, OneList):
            return None
        return Cause("same-list", failure.evidence.first_stored(lambda _, it: it is answers.shared))


class Queens(Exercise):
    function = "count_queens"

    def cases(self) -> list[Case]:
        # Down again, for what one call leaves behind for the next.
        return [(n,) for n in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)]

    def lines(self, case: Case) -> int:
        return QUEENS_LINES[case[0]]

    def expected(self, case: Case) -> int:
        return SOLUTIONS[case[0]]
