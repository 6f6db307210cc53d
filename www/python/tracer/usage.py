"""What the source says about how a program uses its data and its input."""

import ast
from collections.abc import Iterator

from . import tape


def _name(node: ast.AST) -> str:
    return str(getattr(node, "id", "") or getattr(node, "attr", "") or getattr(node, "arg", ""))


def _looked_up(node: ast.AST) -> ast.expr | None:
    """The `a` of `a[i]` or `a.get(i)`."""
    if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
        return node.value
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return node.func.value if node.func.attr == "get" else None
    return None


def name_notes(tree: ast.AST) -> Iterator[tuple[int, str]]:
    """A grid and a list of neighbour lists can look alike, but they are not used alike."""
    for node in ast.walk(tree):
        if container := _looked_up(node):
            yield tape.INDEXED, _name(container)
            if outer := _looked_up(container):
                yield tape.INDEXED_TWICE, _name(outer)
        if isinstance(node, ast.For | ast.comprehension):
            items = node.iter
            if isinstance(items, ast.Call) and _name(items.func) in ("sorted", "reversed"):
                items = items.args[0] if items.args else items
            if container := _looked_up(items):
                yield tape.ITERATED, _name(container)


def _axis(node: ast.AST) -> str:
    """`x` for `x`, `nx` or `x + 1`, and likewise `y`."""
    return _name(node.left if isinstance(node, ast.BinOp) else node)[-1:].lower()


def is_column_first(tree: ast.AST) -> bool:
    """Whether cells are written `(x, y)` and looked up as `grid[y][x]`."""
    lookups: list[str] = []
    pairs: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            lookups.append(_axis(node.value.slice) + _axis(node.slice))
        elif isinstance(node, ast.Tuple | ast.arguments):
            axes = list(map(_axis, node.elts if isinstance(node, ast.Tuple) else node.args))
            pairs += map(str.__add__, axes, axes[1:])
    return lookups.count("yx") > lookups.count("xy") and pairs.count("xy") > pairs.count("yx")


def expects_end_of_input(tree: ast.AST) -> bool:
    """Whether the program reads until there is no more, rather than until an answer will do."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler):
            caught = set(map(_name, ast.walk(node.type))) if node.type else {"Exception"}
            gives_up = isinstance(node.body[0], ast.Break | ast.Return)
            if "EOFError" in caught or ("Exception" in caught and gives_up):
                return True
    return False
