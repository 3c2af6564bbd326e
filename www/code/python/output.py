"""Keeps what one call prints. Once that is full, printing costs nothing."""

import ast
import io

# Calls that only format a value, so that a print statement with no others can be left out.
FORMATTERS = {"print", "pprint", "str", "repr", "len", "join", "format", "map", "list", "range", "rjust", "ljust"}


class Output(io.TextIOBase):
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.clear()

    def clear(self) -> None:
        self.text = ""
        self.full = False

    def write(self, text: str) -> int:
        if not self.full:
            self.text += text
            self.full = len(self.text) > self.limit
            if self.full:
                self.text = self.text[: self.limit] + "…"
        return len(text)


def called_name(call: ast.Call) -> str | None:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def is_print(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and called_name(node) in ("print", "pprint")


def only_prints(statement: ast.Expr) -> bool:
    return is_print(statement.value) and not any(
        isinstance(node, ast.NamedExpr) or (isinstance(node, ast.Call) and called_name(node) not in FORMATTERS)
        for node in ast.walk(statement)
    )


class SkipPrintsWhenFull(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        if not only_prints(node):
            return node
        full = ast.Attribute(ast.Name("__output__", ast.Load()), "full", ast.Load())
        return ast.copy_location(ast.If(full, [ast.Pass()], [node]), node)
