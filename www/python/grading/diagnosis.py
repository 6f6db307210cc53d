"""From failed tests to one smallest case, and to its cause where that can be proved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Final

from .attempts import Attempt, attempt
from .evidence import PROBE, Evidence, Probes
from .exercise import Case, Cause, Exercise, Failure
from .program import Loaded, Program

MOST_KINDS: Final = 4
MOST_SHRINKS: Final = 120
MOST_EARLIER_CALLS_TRIED: Final = 30
# Enough to see that a tiny case goes round and round. Only the whole budget decides a verdict.
GLANCE_LINES: Final = 10_000
UNPROVED: Final = Cause("wrong-answer")


@dataclass(frozen=True)
class Diagnosis:
    attempt: Attempt
    cause: Cause
    # What fails again: this program, after these calls.
    program: Program
    earlier: Sequence[Case] = ()


@dataclass(frozen=True)
class Examiner:
    exercise: Exercise
    program: Program
    # Lines that the function needs whatever the case.
    overhead: int

    def run(self, case: Case, earlier: Sequence[Case] = (), most: int | None = None) -> Attempt:
        """In a module of its own."""
        function = self.program.load().function
        for each in (*earlier, case):
            budget = self.overhead + (most or self.exercise.lines(each))
            last = attempt(self.exercise, function, each, self.program.meter, budget)
        return last

    def diagnose(self, attempts: list[Attempt], loaded: Loaded) -> Diagnosis:
        """The first failure, unless one of another kind shows a mistake that has a name."""
        firsts: dict[str | None, int] = {}
        for index, it in enumerate(attempts):
            if it.fault:
                firsts.setdefault(it.kind, index)
        quiet = self._without_demonstrations(loaded, attempts[min(firsts.values())])
        found = []
        for index in list(firsts.values())[:MOST_KINDS]:
            failed = attempts[index]
            alone = quiet.run(failed.case, most=GLANCE_LINES if failed.kind == "endless" else None)
            if alone.kind == "endless" and failed.kind == "endless":
                found.append(quiet._explain(quiet._shrunk(failed)))
            elif alone.fault:
                found.append(quiet._explain(quiet._shrunk(alone)))
            else:
                found.append(
                    self._after_earlier(quiet, [it.case for it in attempts[:index]], failed)
                )
            if found[-1].cause.mistake != UNPROVED.mistake:
                return found[-1]
        return found[0]

    def _without_demonstrations(self, loaded: Loaded, failed: Attempt) -> "Examiner":
        program = self.program.without(loaded.demonstrations | loaded.failed)
        quiet = replace(self, program=program.without(program.load().failed))
        # A statement that was left out may also have defined something.
        broken = ("NameError", "missing")
        is_broken = (
            failed.kind not in broken and quiet.run(failed.case, most=GLANCE_LINES).kind in broken
        )
        return self if is_broken else quiet

    def _after_earlier(self, quiet: "Examiner", before: list[Case], failed: Attempt) -> Diagnosis:
        """For a case that passes alone: the fewest earlier calls that make it fail."""
        singles = [[it] for it in [failed.case, *before[::-1]][:MOST_EARLIER_CALLS_TRIED]]
        trials = [(quiet, it) for it in (*singles, before)] + [(self, []), (self, before)]
        for examiner, earlier in trials:
            if (again := examiner.run(failed.case, earlier)).fault:
                return Diagnosis(again, Cause("stale-state", 1), examiner.program, earlier)
        return Diagnosis(failed, UNPROVED, quiet.program)

    def _shrunk(self, failed: Attempt) -> Attempt:
        most = GLANCE_LINES if failed.kind == "endless" else None
        smallest, candidates = failed, self.exercise.smaller(failed.case)
        for _ in range(MOST_SHRINKS):
            if (case := next(candidates, None)) is None:
                break
            # One that runs far longer than the failure did is not failing in the same way.
            tried = self.run(case, most=most or GLANCE_LINES + 2 * failed.lines)
            if tried.kind == failed.kind:
                smallest, candidates = tried, self.exercise.smaller(case)
        is_sure = not most or smallest is failed or self.run(smallest.case).kind == failed.kind
        return smallest if is_sure else failed

    def _explain(self, failed: Attempt) -> Diagnosis:
        return Diagnosis(failed, self._cause(failed) or UNPROVED, self.program)

    def _cause(self, failed: Attempt) -> Cause | None:
        exercise, case = self.exercise, failed.case
        evidence = Evidence(partial(exercise.places, case), case[0])
        function = self.program.changed(Probes()).load({PROBE: evidence}).function
        budget = self.overhead + (GLANCE_LINES if failed.is_endless else 2 * failed.lines + 100)
        seen = attempt(exercise, function, case, self.program.meter, budget, evidence.watching())
        is_alike = seen.kind == failed.kind or (seen.is_endless and failed.is_endless)
        if not is_alike or not seen.fault:
            return None
        if seen.is_endless:
            moment = evidence.endless_return(partial(exercise.leads_to_itself, case))
            return Cause("no-visited", moment) if moment else None
        if seen.error:
            strays = [stray for stray, error in evidence.past_edge if error is seen.error]
            return Cause("off-grid", strays[0].moment) if strays else None
        failure = Failure(
            case, seen.fault, seen.answer, evidence, lambda it: not self.run(it).fault
        )
        return exercise.cause(failure)
