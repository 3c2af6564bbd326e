"""Python 2 runs as Python 3 where the two agree, and is named where they do not."""

import ast
import re

OLD_NAMES = {"xrange", "maxint", "iteritems", "itervalues", "has_key", "raw_input"}
PRINT_STATEMENT = re.compile(r"(^|:)\s*print\s+[^\s(=]")
ERROR_NOTE = ". This looks like Python 2, but it ran as Python 3"


def syntax_message(error: SyntaxError) -> str | None:
    if not PRINT_STATEMENT.search(error.text or ""):
        return None
    return "This is Python 2, and only Python 3 runs here. Write print(x) in place of print x."


def uses_old_names(tree: ast.Module) -> bool:
    return any((getattr(node, "id", None) or getattr(node, "attr", None)) in OLD_NAMES for node in ast.walk(tree))


def has_old_starter(source: str) -> bool:
    """LeetCode's starter for Python 2, which some people also use with Python 3."""
    return "class Solution(object)" in source and ":rtype" in source


def unrounded_division(tree: ast.Module) -> int | None:
    """The line of a `/` that no call rounds. Python 2 would round it down."""
    rounded = {
        inner
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in ("int", "floor", "ceil", "round")
        for inner in ast.walk(node)
    }
    for node in ast.walk(tree):
        if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div) and node not in rounded:
            return node.lineno
    return None
