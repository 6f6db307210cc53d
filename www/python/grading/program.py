"""A student's program as a source of one function, whatever else it does at its top level."""

import __future__

import ast
import builtins
import inspect
import io
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from types import CodeType, FrameType, ModuleType
from typing import Any, Final

from tracer.console import Console, replacing
from tracer.steps import FILE

from .budget import Meter

# Not `__main__`, so that a demonstration under the usual guard is left out.
MODULE: Final = "exercise"
SEED: Final = 0
LINES_OF_A_STATEMENT: Final = 2_500_000
LINES_OF_A_DEMONSTRATION: Final = 300_000
RECURSION_LIMIT: Final = 1000
# Calls of ours below and above the program's.
OUR_DEPTH: Final = 50


class _Nowhere(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        return len(data)

    def close(self) -> None:
        """A wrapper that the program put round it may be dropped, and would close it."""


@contextmanager
def unattended() -> Iterator[None]:
    """Printing goes nowhere, `input()` gets an empty line, and the recursion limit stays put."""
    nowhere: Any = _Nowhere()
    output = io.TextIOWrapper(nowhere, "utf-8", "replace")
    set_limit, limit = sys.setrecursionlimit, sys.getrecursionlimit()
    replaced: list[tuple[object, str, object]] = [
        (sys, "stdout", output),
        (sys, "stderr", output),
        (builtins, "input", lambda prompt="": ""),
        (sys, "setrecursionlimit", lambda limit: None),
    ]
    set_limit(RECURSION_LIMIT + OUR_DEPTH)
    try:
        with Console().installed(), replacing(replaced):
            yield
    finally:
        set_limit(limit)


@dataclass(frozen=True)
class Loaded:
    function: Callable[..., object] | None
    # How to write the function: its name, or `Solution().name`.
    expression: str
    # Top-level statements that raised or did not end, and those that called the function.
    failed: set[int]
    demonstrations: set[int]
    lines: int


@dataclass(frozen=True)
class Program:
    source: str
    name: str
    meter: Meter
    statements: list[tuple[ast.stmt, CodeType]]
    module: str = MODULE
    left_out: frozenset[int] = frozenset()

    @staticmethod
    def compiled(
        source: str, name: str, meter: Meter, changes: ast.NodeTransformer | None = None
    ) -> "Program":
        """Statement by statement, so that one that fails does not hide the definitions after it."""
        whole = compile(source, FILE, "exec", dont_inherit=True)
        flags = whole.co_flags & __future__.annotations.compiler_flag
        statements = []
        for statement in ast.parse(source, FILE).body:
            tree = ast.Module([statement], [])
            if changes:
                tree = ast.fix_missing_locations(changes.visit(tree))
            code = compile(tree, FILE, "exec", flags, dont_inherit=True)
            meter.watch(code)
            statements.append((statement, code))
        return Program(source, name, meter, statements)

    def without(self, statements: set[int]) -> "Program":
        return replace(self, left_out=self.left_out | statements)

    def changed(self, changes: ast.NodeTransformer) -> "Program":
        compiled = Program.compiled(self.source, self.name, self.meter, changes)
        return replace(self, statements=compiled.statements)

    def load(self, extras: dict[str, object] | None = None) -> Loaded:
        """Runs the top level in a new module."""
        module = sys.modules[self.module] = ModuleType(self.module)
        names = vars(module)
        names.update(extras or {}, __file__="main.py")
        failed, demonstrations, lines = set(), set(), 0

        def on_call(frame: FrameType, event: str, _: object) -> None:
            if frame.f_code.co_name == self.name and frame.f_code.co_filename == FILE:
                demonstrations.add(index)
                self.meter.start(LINES_OF_A_DEMONSTRATION)
                sys.settrace(None)

        random.seed(SEED)
        for index, (_, code) in enumerate(self.statements):
            if index in self.left_out:
                continue
            self.meter.start(LINES_OF_A_STATEMENT)
            sys.settrace(on_call)
            try:
                exec(code, names)
            except BaseException:
                failed.add(index)
            finally:
                sys.settrace(None)
            lines += self.meter.used
        return Loaded(*self._find(names), failed, demonstrations, lines)

    def _find(self, names: dict[str, Any]) -> tuple[Callable[..., object] | None, str]:
        function = names.get(self.name)
        if callable(function):
            return function, self.name
        for name, owner in names.items():
            if inspect.isclass(owner) and callable(vars(owner).get(self.name)):
                return _method(owner, self.name), f"{name}().{self.name}"
        return None, self.name

    def failed_import(self, loaded: Loaded, name: str | None) -> str | None:
        """The module that should have supplied `name`, if importing it failed."""
        for statement in (self.statements[index][0] for index in loaded.failed):
            if isinstance(statement, ast.Import | ast.ImportFrom):
                for alias in statement.names:
                    if name == (alias.asname or alias.name.partition(".")[0]):
                        return getattr(statement, "module", alias.name)
        return None

    def text(self) -> str:
        """The source with `pass` for each statement left out. Every line keeps its number."""
        lines = [line.encode() for line in io.StringIO(self.source, newline=None)]
        for index in sorted(self.left_out, reverse=True):
            statement = self.statements[index][0]
            first = min(it.lineno for it in [statement, *getattr(statement, "decorator_list", [])])
            last = statement.end_lineno or first
            before = lines[first - 1][: statement.col_offset]
            after = lines[last - 1][statement.end_col_offset :]
            lines[first - 1 : last] = [before + b"pass" + after] + [b"\n"] * (last - first)
        return b"".join(lines).decode()


def _method(owner: type, name: str) -> Callable[..., object]:
    return lambda *arguments: getattr(owner(), name)(*arguments)
