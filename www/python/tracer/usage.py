"""What the source says about how a program uses its input."""

import ast


def _name(node: ast.AST) -> str:
    return str(getattr(node, "id", "") or getattr(node, "attr", ""))


def expects_end_of_input(tree: ast.AST) -> bool:
    """Whether the program reads until there is no more, rather than until an answer will do."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler):
            caught = set(map(_name, ast.walk(node.type))) if node.type else {"Exception"}
            gives_up = isinstance(node.body[0], ast.Break | ast.Return)
            if "EOFError" in caught or ("Exception" in caught and gives_up):
                return True
    return False
