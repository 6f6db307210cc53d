"""Runs an exercise's cases on a program, and gives the verdict."""

import json
from collections.abc import Callable
from dataclasses import replace
from time import perf_counter
from typing import Any, Final

from .attempts import Attempt, attempt, shown
from .budget import Meter
from .diagnosis import UNPROVED, Diagnosis, Examiner
from .exercise import Case, Exercise
from .graphs import HasCycle, Topological
from .grids import Islands
from .mazes import MazePath, ShortestPath
from .program import LINES_OF_A_STATEMENT, Loaded, Program, unattended
from .puzzles import Permutations, Queens
from .replay import call_text, replay

Send = Callable[[str, bytes], None]

EXERCISES: Final[dict[str, Exercise]] = {
    "maze-path": MazePath(),
    "shortest-path": ShortestPath(),
    "islands": Islands(),
    "has-cycle": HasCycle(),
    "topological": Topological(),
    "permutations": Permutations(),
    "queens": Queens(),
}
# Once failed cases have used this many lines, the rest are not tried, and do not count as passed.
MOST_LINES_WASTED: Final = 400_000
PROGRESS_SECONDS: Final = 0.1


def mark(request: dict[str, Any], send: Send) -> dict[str, Any]:
    """Takes `code`, `exercise` and `replay`. `www/sandbox/exercises` reads the result."""
    exercise = EXERCISES[request["exercise"]]
    marking = _Marking(exercise, send)
    with unattended(), marking.meter.installed():
        verdict = marking.verdict(request["code"].removeprefix("\ufeff"))
        found = marking.found if request.get("replay") else None
        loaded = found and found.program.load()
    if found and loaded:
        send("verdict", json.dumps(verdict).encode())
        verdict["focus"] = replay(exercise, found, loaded, send)
    return verdict


class _Marking:
    def __init__(self, exercise: Exercise, send: Send) -> None:
        self.meter = Meter(self._report)
        self.found: Diagnosis | None = None
        self._expression = exercise.function
        self._exercise, self._send = exercise, send
        self._cases = exercise.cases()
        self._attempts: list[Attempt] = []
        self._overhead = 0
        self._reported = -PROGRESS_SECONDS

    def _counts(self) -> dict[str, Any]:
        passed = sum(not it.fault for it in self._attempts)
        return {"passed": passed, "done": len(self._attempts), "total": len(self._cases)}

    def _report(self) -> None:
        if perf_counter() - self._reported >= PROGRESS_SECONDS:
            self._reported = perf_counter()
            self._send("progress", json.dumps(self._counts()).encode())

    def verdict(self, source: str) -> dict[str, Any]:
        self._report()
        unmarked = {**self._counts(), "mistake": UNPROVED.mistake}
        try:
            program = Program.compiled(source, self._exercise.function, self.meter)
        except (SyntaxError, ValueError, RecursionError) as error:
            return {**unmarked, "fault": "syntax", "place": str(getattr(error, "lineno", 0) or 1)}
        loaded = program.load()
        if not loaded.function:
            program = replace(program, module="__main__")
            loaded = program.load()
        # A demonstration that was cut short may have left its globals half changed, and one may
        # have kept its answer under the function's name.
        if harmful := {
            it for it in loaded.demonstrations if it in loaded.failed or not loaded.function
        }:
            shorter = program.without(harmful)
            reloaded = shorter.load()
            program, loaded = (shorter, reloaded) if reloaded.function else (program, loaded)
        if not loaded.function:
            return {**unmarked, "fault": "missing", "place": self._exercise.function}
        self._expression = loaded.expression
        self._try_cases(loaded)
        if not any(it.fault for it in self._attempts):
            return {**self._counts(), "mistake": None}
        examiner = Examiner(self._exercise, program, self._overhead)
        self.found = examiner.diagnose(self._attempts, loaded)
        verdict = {**self._counts(), **self._described(self.found)}
        raised = self.found.attempt.error
        if isinstance(raised, NameError) and (module := program.failed_import(loaded, raised.name)):
            verdict.update(fault="cannot-import", place=module)
        return verdict

    def _try_cases(self, loaded: Loaded) -> None:
        wasted = 0
        for case in self._cases:
            # The first case is trivial, so its lines are those of setting up, such as a big table.
            is_first = not self._attempts
            budget = (
                LINES_OF_A_STATEMENT if is_first else self._overhead + self._exercise.lines(case)
            )
            tried = attempt(self._exercise, loaded.function, case, self.meter, budget)
            self._attempts.append(tried)
            if is_first and not tried.is_endless:
                self._overhead = 2 * tried.lines
            wasted += tried.lines if tried.fault else 0
            if wasted > MOST_LINES_WASTED or tried.kind == "MemoryError":
                break

    def _described(self, found: Diagnosis) -> dict[str, Any]:
        failed = found.attempt
        assert failed.fault
        has_answer = not failed.error and failed.fault.kind != "endless"
        return {
            "mistake": found.cause.mistake,
            "fault": failed.fault.kind,
            "place": shown(failed.fault.place),
            "error": failed.error and type(failed.error).__name__,
            "earlier": [self._call(case) for case in found.earlier[-3:]],
            "call": self._call(failed.case),
            "expected": shown(self._exercise.expected(failed.case)),
            "got": shown(failed.answer) if has_answer else None,
        }

    def _call(self, case: Case) -> str:
        return call_text(self._expression, case)
