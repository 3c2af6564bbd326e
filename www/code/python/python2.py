"""Python 2 runs as Python 3 where the two agree, and is named where they do not."""

import ast
import re
from typing import Any

OLD_NAMES = re.compile(r"\b(xrange|maxint|iteritems|itervalues|has_key|raw_input)\b")
PRINT_STATEMENT = re.compile(r"((?:^|[:;])\s*)print(?=\s*[\"']|\s+[^\s(=])")
ERROR_NOTE = ". This looks like Python 2, but it ran as Python 3"
ROUNDING_CALLS = ("int", "floor", "ceil", "round")


class Python2Error(Exception):
    """The code has reached something that only Python 2 has."""


def without_print_statement(source: str, error: SyntaxError) -> str | None:
    """If the error is at `print x`, that becomes `__old_print__(), x`, which fails only when it is reached."""
    lines = source.split("\n")
    index = min((error.lineno or 1) - 1, len(lines) - 1)
    lines[index], count = PRINT_STATEMENT.subn(r"\1__old_print__(),", lines[index], count=1)
    return "\n".join(lines) if count else None


def old_print() -> None:
    raise Python2Error("This is Python 2, and only Python 3 runs here. Write print(x) in place of print x")


def old_division(left: Any, right: Any) -> Any:
    if isinstance(left, int) and isinstance(right, int):
        raise Python2Error("This looks like Python 2, where / rounds down. Only Python 3 runs here, so write //")
    return left / right


HELPERS = {"__old_print__": old_print, "__old_division__": old_division, "xrange": range}


def uses_old_names(source: str) -> bool:
    return OLD_NAMES.search(source) is not None


def may_round_down(source: str, returns: str) -> bool:
    """Whether a `/` may be Python 2's. Some people also use LeetCode's starter for Python 2 with Python 3."""
    has_old_starter = "class Solution(object)" in source and ":rtype" in source
    return (uses_old_names(source) or has_old_starter) and returns != "float" and "import division" not in source


class CheckDivisions(ast.NodeTransformer):
    """Passes each `/` that no call rounds through `old_division`."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        return node if ast.unparse(node.func).split(".")[-1] in ROUNDING_CALLS else self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        return ast.copy_location(ast.Call(ast.Name("__old_division__", ast.Load()), [node.left, node.right], []), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        if not isinstance(node.op, ast.Div):
            return self.generic_visit(node)
        target = ast.parse(ast.unparse(node.target), mode="eval").body
        division = ast.copy_location(
            ast.BinOp(ast.increment_lineno(target, node.lineno - 1), node.op, node.value), node
        )
        return ast.copy_location(ast.Assign([node.target], self.visit(division)), node)
