"""Compiles a program so that `sum(dfs(n) for n in near)` and its like go through `deep`.

That line runs as `consume(sum, (lambda items, take: [0 for n in items if take(dfs(n))], near))`.
The lambda is then named as the generator was, so it makes no step either.
"""

import ast
import builtins
import sys
from collections import defaultdict
from types import CodeType
from typing import Final

from . import deep

DEEP: Final = "__dfs_lab_deep__"
ITEMS, TAKE = "<items>", "<take>"
SOURCES: Final = {"map": "mapped", "filter": "filtered"}
# Python compiles one of these, called on a generator, as a loop in the caller.
INLINED: Final = {"any", "all", "tuple"} if sys.version_info >= (3, 14) else set()
# These mean something else inside a lambda.
SCOPED: Final = (ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom)


def _mentions(tree: ast.AST) -> set[str]:
    names = (getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(tree))
    return set(filter(None, names))


def _recursive_calls(program: ast.AST) -> set[ast.Call]:
    """The calls whose arguments name a function that may lead back to the one that they are in."""
    functions: list[tuple[str, ast.AST]] = []
    for node in ast.walk(program):
        match node:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)], ast.Lambda()):
                functions.append((name, node))
    callers = defaultdict(set)
    for name, function in functions:
        for mentioned in _mentions(function):
            callers[mentioned].add(name)
    found = set()
    for name, function in functions:
        leading_back, waiting = {name}, [name]
        while waiting:
            waiting += (new := callers[waiting.pop()] - leading_back)
            leading_back |= new
        for call in ast.walk(function):
            if isinstance(call, ast.Call) and _mentions(call.func) & deep.CONSUMERS.keys():
                if any(_mentions(part) & leading_back for part in (*call.args, *call.keywords)):
                    found.add(call)
    return found


def _bound_names(program: ast.AST) -> set[object]:
    return {
        node.id if isinstance(node, ast.Name) else getattr(node, field, None)
        for node in ast.walk(program)
        if not isinstance(getattr(node, "ctx", None), ast.Load)
        for field in ("name", "asname", "arg")
    }


def _ours(name: str, at: ast.expr) -> ast.expr:
    """It is all on the first line of `at`, since Python puts a call on its attribute's last."""
    module = ast.Name(DEEP, ast.Load())
    function = ast.Attribute(module, name, ast.Load())
    for node in (module, function):
        node.lineno = node.end_lineno = at.lineno
        node.col_offset = node.end_col_offset = at.col_offset
    return function


def _named_as_generators(code: CodeType) -> CodeType:
    constants = tuple(
        _named_as_generators(constant) if isinstance(constant, CodeType) else constant
        for constant in code.co_consts
    )
    name = "<genexpr>" if code.co_varnames[:1] == (ITEMS,) else code.co_name
    return code.replace(co_consts=constants, co_name=name)


class Flattener:
    """It studies the whole program as written, and then compiles any part of it."""

    def __init__(self, program: ast.AST) -> None:
        self._calls = _recursive_calls(program)
        self._rebound = _bound_names(program) if self._calls else set()
        setattr(builtins, DEEP, deep)

    def compile(self, tree: ast.Module, file: str, flags: int = 0) -> CodeType:
        calls = [node for node in ast.walk(tree) if node in self._calls] if self._calls else []
        for call in calls:
            if self._is_consumer(call) and (pair := self._as_source(call)):
                call.args[:1] = [call.func, ast.copy_location(pair, call.args[0])]
                call.func = _ours("consume", call)
                ast.fix_missing_locations(call)
        code = compile(tree, file, "exec", flags, dont_inherit=True)
        return _named_as_generators(code) if calls else code

    def _is_consumer(self, call: ast.Call) -> bool:
        match call.func, len(call.args):
            case ast.Attribute(ast.Constant(str()), "join"), 1:
                return True
            case (ast.Name(name), 1) | (ast.Name("sum" | "next" as name), 2):
                return name in deep.CONSUMERS and name != "join" and name not in self._rebound
        return False

    def _as_source(self, call: ast.Call) -> ast.expr | None:
        match given := call.args[0]:
            case ast.GeneratorExp(item, loops):
                if any(
                    isinstance(node, SCOPED) or getattr(node, "is_async", 0)
                    for node in ast.walk(given)
                ):
                    return None
                items, loops[0].iter = loops[0].iter, ast.Name(ITEMS, ast.Load())
                loops[-1].ifs.append(ast.Call(ast.Name(TAKE, ast.Load()), [item], []))
                parameters = ast.arguments(
                    [], [ast.arg(ITEMS), ast.arg(TAKE)], None, [], [], None, []
                )
                source = ast.Lambda(parameters, ast.ListComp(ast.Constant(0), loops))
                if _mentions(call.func) & INLINED and not call.keywords:
                    return ast.Call(_ours("stepping", given), [source, items], [])
                return ast.Tuple([source, items], ast.Load())
            case ast.Call(ast.Name(name), [_, _, *_] as arguments, []) if name in SOURCES:
                if name not in self._rebound:
                    return ast.Call(_ours(SOURCES[name], given), arguments, [])
        if _mentions(call.func) & {"max", "min"} and call.keywords:
            return (
                None
                if isinstance(given, ast.Starred)
                else ast.Tuple([_ours("each", given), given], ast.Load())
            )
        return None
