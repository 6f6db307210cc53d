"""Finds out which containers a line changed, so that the others need not be looked at.

The program is compiled with each container that it may change passed through a function that
remembers it and hands it back: `seen.add(cell)` runs as `keep(seen).add(keep(cell))`. That function
is a dictionary's `setdefault`. Being C, it makes no step and uses no stack.
"""

import ast
import builtins
from dataclasses import dataclass
from itertools import count
from typing import Any, Final

from .heap import IN_PLACE, ITEM, Heap

KEEP: Final = "__dfs_lab_keep__"
TICKET: Final = "__dfs_lab_ticket__"
# A ticket is a number never used before, with the site in its low bits.
SITES: Final = 1 << 17

KEYED_METHODS: Final = {"add", "discard", "remove", "pop", "setdefault"}
METHODS: Final = KEYED_METHODS | {
    *("append", "appendleft", "popleft", "popitem", "extend", "extendleft", "insert", "clear"),
    *("sort", "reverse", "rotate", "update", "subtract", "put", "put_nowait", "get_nowait"),
    *("difference_update", "intersection_update", "symmetric_difference_update"),
    *("__setitem__", "__delitem__"),
}
# These change their first argument.
FUNCTIONS: Final = {
    *("shuffle", "heapify", "heappush", "heappop", "heappushpop", "heapreplace"),
    *("insort", "insort_left", "insort_right", "setattr", "delattr", "setitem"),
}


@dataclass(frozen=True, eq=False)
class Site:
    """A place in the source that may change a container, during any of `lines`."""

    action: str
    lines: range
    # For the site of a key or an index, that of its container.
    container: "Site | None" = None


# For each site whose statement is still running: the container, and then the key if there is one.
Pending = dict[Site, list[object]]


class Changes(ast.NodeTransformer):
    """Marks the sites in a program's tree, and later reports what went through them."""

    def __init__(self, source: str) -> None:
        self.kept: dict[int, object] = {}
        self._sites: list[Site] = []
        self._lines = range(0)
        self._methods = METHODS | {"get"} if "Queue" in source else METHODS
        self._reads_add_keys = "defaultdict" in source

    def start(self) -> None:
        setattr(builtins, KEEP, self.kept.setdefault)
        setattr(builtins, TICKET, count(0, SITES).__next__)

    def stop(self) -> None:
        self.kept.clear()
        setattr(builtins, KEEP, self.kept.get)
        setattr(builtins, TICKET, int)

    def record(self, heap: Heap, pending: Pending, line: int) -> None:
        """Updates the heap, and forgets the sites that are over now that `line` is next."""
        for ticket, value in self.kept.items():
            site = self._sites[ticket % SITES]
            if site.container is None:
                if site in pending:
                    heap.update(pending[site][0], site.action, *pending[site][1:2])
                pending[site] = [value]
            elif site.container in pending:
                pending[site.container].append(value)
        self.kept.clear()
        for site, seen in list(pending.items()):
            heap.update(seen[0], site.action, *seen[1:2])
            if line not in site.lines:
                del pending[site]

    def visit(self, node: ast.AST) -> Any:
        outer = self._lines
        # A statement with a body is no unit: each expression in its head is one.
        is_simple = isinstance(node, ast.stmt) and not {"body", "cases"} & set(node._fields)
        if isinstance(node, ast.stmt | ast.expr) and not outer:
            last = node.end_lineno if is_simple or isinstance(node, ast.expr) else None
            self._lines = range(node.lineno, (last or 0) + 1)
        node = super().visit(node)
        self._lines = outer
        return node

    def _keep(self, node: ast.expr, site: Site) -> ast.expr:
        if isinstance(node, ast.Starred | ast.Slice) or len(self._sites) == SITES:
            return node
        if isinstance(node, ast.Tuple) and any(isinstance(it, ast.Slice) for it in node.elts):
            return node
        ticket = ast.Call(ast.Name(TICKET, ast.Load()), [], [])
        numbered = ast.BinOp(ticket, ast.Add(), ast.Constant(len(self._sites)))
        self._sites.append(site)
        for part in ast.walk(kept := ast.Call(ast.Name(KEEP, ast.Load()), [numbered], [])):
            ast.copy_location(part, node)
        kept.args.append(node)
        return kept

    def _keep_item(self, node: ast.Subscript) -> None:
        site = Site(ITEM, self._lines)
        node.value = self._keep(node.value, site)
        node.slice = self._keep(node.slice, Site("", self._lines, site))

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if self._reads_add_keys or not isinstance(node.ctx, ast.Load):
            self._keep_item(node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = self._keep(node.value, Site("", self._lines))
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.AST]:
        """`path += [cell]` changes a list in place; `n += 1` is too common to look at."""
        target, value = node.target, node.value
        by_number = isinstance(value, ast.Constant) and type(value.value) is int
        if by_number and not isinstance(node.op, ast.Mult):
            return self.generic_visit(node)
        if not isinstance(target, ast.Name):
            site = Site(IN_PLACE, self._lines)
            target.value = self._keep(self.visit(target.value), site)
            if isinstance(target, ast.Subscript):
                target.slice = self._keep(self.visit(target.slice), Site("", self._lines, site))
            node.value = self.visit(value)
            return node
        name = ast.copy_location(ast.Name(target.id, ast.Load()), target)
        kept = ast.Expr(self._keep(name, Site("", self._lines)))
        return [ast.copy_location(kept, target), self.generic_visit(node)]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        called = node.func
        name = getattr(called, "attr", None) or getattr(called, "id", None)
        if name in FUNCTIONS and node.args:
            node.args[0] = self._keep(node.args[0], Site("", self._lines))
        elif isinstance(called, ast.Attribute) and name in self._methods:
            site = Site(called.attr, self._lines)
            called.value = self._keep(called.value, site)
            if name in KEYED_METHODS and node.args:
                node.args[0] = self._keep(node.args[0], Site("", self._lines, site))
        return node

    # The program can read its annotations back, so they stay as written.
    def visit_arg(self, node: ast.arg) -> ast.AST:
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.target = self.visit(node.target)
        node.value = node.value and self.visit(node.value)
        return node
