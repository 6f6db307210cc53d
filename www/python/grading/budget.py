"""Counts a program's lines, so that a verdict does not depend on the speed of the machine."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Final

TOOL: Final = 4
LINES_BETWEEN_SIGNS_OF_LIFE: Final = 50_000


class OutOfLines(BaseException):
    """Raised at every line once the budget is spent, so that no `except` can outlast it."""


class Meter:
    def __init__(self, still_alive: Callable[[], None]) -> None:
        self.used = 0
        self._budget = self._next_look = 0
        self._still_alive = still_alive

    @property
    def is_spent(self) -> bool:
        return self.used > self._budget

    def start(self, budget: int) -> None:
        self.used, self._budget, self._next_look = 0, budget, 0

    def watch(self, code: CodeType) -> None:
        # A loop on one line begins no new line, but it does jump.
        events = sys.monitoring.events
        sys.monitoring.set_local_events(TOOL, code, events.LINE | events.JUMP)
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                self.watch(inner)

    @contextmanager
    def installed(self) -> Iterator[None]:
        monitoring = sys.monitoring
        monitoring.use_tool_id(TOOL, "grading")
        monitoring.register_callback(TOOL, monitoring.events.LINE, self._on_line)
        monitoring.register_callback(TOOL, monitoring.events.JUMP, self._on_jump)
        try:
            yield
        finally:
            monitoring.free_tool_id(TOOL)

    def _on_line(self, code: CodeType, line: int) -> None:
        self.used += 1
        if self.used > self._next_look:
            if self.used > self._budget:
                raise OutOfLines
            self._next_look = min(self._budget, self.used + LINES_BETWEEN_SIGNS_OF_LIFE)
            self._still_alive()

    def _on_jump(self, code: CodeType, source: int, target: int) -> object:
        if target > source:
            return sys.monitoring.DISABLE
        self._on_line(code, 0)
        return None
