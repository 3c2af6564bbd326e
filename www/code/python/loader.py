"""Runs a whole file as people have it, with the names that LeetCode preloads."""

import ast
import functools
import sys
import textwrap
import traceback
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import Any

from . import caches, python2
from .output import Output, SkipPrintsWhenFull

FILE_NAME = "solution.py"
LIBRARIES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator"
    " io sys json builtins sortedcontainers"
).split()
# Deep enough for any solution, and shallow enough to end an endless recursion before the browser's stack does.
RECURSION_LIMIT = 3000


def preloaded_names() -> dict[str, Any]:
    vars(functools).update(cache=caches.cache, lru_cache=caches.lru_cache)
    vars(sys).update(maxint=sys.maxsize)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.setrecursionlimit = lambda limit: None
    names: dict[str, Any] = dict(python2.HELPERS)
    exec("\n".join(f"from {library} import *" for library in LIBRARIES), names)
    exec(f"import {', '.join(LIBRARIES)}", names)
    return names | {"__name__": "solution"}


PRELOADED = preloaded_names()


class Refusal(Exception):
    """The file cannot be checked."""

    def __init__(self, message: str, line: int | None = None) -> None:
        self.fault = {"message": message, "line": line}


class TestCall(BaseException):
    """Ends a call that the file makes to its own solution, so that it cannot fail, loop or leave state behind."""


def describe(error: BaseException) -> dict[str, Any]:
    """An error's message, and the innermost line of the learner's file that it came through."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]
    text = f"The module “{error.name}” is not available here" if isinstance(error, ModuleNotFoundError) else str(error)
    name = "" if isinstance(error, python2.Python2Error) else f"{type(error).__name__}: "
    return {"message": f"{name}{text}".removesuffix(": "), "line": lines[-1] if lines else None}


def parse(source: str) -> ast.Module:
    while True:
        # Compiling finds the errors that parsing does not, such as `return` outside a function.
        try:
            compile(source, FILE_NAME, "exec")
            return ast.parse(source, FILE_NAME)
        except SyntaxError as error:
            changed = python2.without_print_statement(source, error)
            if changed is None:
                raise Refusal(f"{type(error).__name__}: {error.msg}", error.lineno) from None
            source = changed


def refuse_test_calls(tree: ast.Module, name: str) -> None:
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and node.name == name:
            guard = ast.parse("if __solution__.loading: __solution__.refuse_test_call()")
            node.body[:0] = ast.increment_lineno(guard, node.lineno - 1).body


def takes_self(function: Callable[..., object]) -> bool:
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    return code is not None and code.co_varnames[:1] == ("self",)


def defined_names(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [alias.asname or alias.name.split(".")[0] for alias in statement.names]
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    return [node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def compile_statements(
    source: str, signature: dict[str, Any], edit: Callable[[ast.Module], None] | None = None
) -> list[tuple[ast.stmt, CodeType]]:
    tree = parse(textwrap.dedent(source))
    # Only definitions are changed. The rest may be test data, which takes long to look through.
    definitions = ast.Module([node for node in tree.body if not is_data(node)], [])
    if python2.may_round_down(source, signature["returns"]):
        ast.fix_missing_locations(python2.CheckDivisions().visit(definitions))
    if edit:
        edit(definitions)
    refuse_test_calls(definitions, signature["function"])
    changed = iter(ast.fix_missing_locations(SkipPrintsWhenFull().visit(definitions)).body)
    nodes = [node if is_data(node) else next(changed) for node in tree.body]
    return [(node, compile(ast.Module([node], []), FILE_NAME, "exec")) for node in nodes]


def is_data(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and isinstance(statement.value, (ast.List, ast.Tuple, ast.Dict))


def compile_whole(source: str) -> list[tuple[ast.stmt, CodeType]]:
    """Many times quicker than `compile_statements`, for a file in which no statement fails."""
    return [(ast.Pass(lineno=1), compile(textwrap.dedent(source), FILE_NAME, "exec"))]


class File:
    """A compiled file. Each top-level statement runs alone, and the file goes on after one that fails."""

    def __init__(self, statements: list[tuple[ast.stmt, CodeType]], name: str, output: Output) -> None:
        self.statements, self.name, self.output = statements, name, output
        self.loading = False
        self.has_failed = False
        # The first statement that failed, apart from imports and test calls.
        self.skipped: dict[str, Any] | None = None
        # For each name that was left undefined, the error that did it.
        self.failures: dict[str, BaseException] = {}

    def refuse_test_call(self) -> None:
        raise TestCall("Calls outside the function are not run here")

    def load(self, **hooks: object) -> Callable[..., object]:
        """Runs the file in a new namespace, and gives its solution."""
        names = PRELOADED | hooks | {"__output__": self.output, "__solution__": self}
        self.loading = True
        try:
            for statement, code in self.statements:
                try:
                    exec(code, names)
                except (Exception, SystemExit, TestCall) as error:
                    self.skip(statement, self.cause_of(error))
        finally:
            self.loading = False
        return self.solution_in(names)

    def skip(self, statement: ast.stmt, error: BaseException) -> None:
        self.has_failed = True
        self.failures |= dict.fromkeys(defined_names(statement), error)
        if not self.skipped and not isinstance(error, (ImportError, SystemExit, TestCall, python2.Python2Error)):
            self.skipped = {**describe(error), "line": statement.lineno}

    def cause_of(self, error: BaseException) -> BaseException:
        """For a name that is missing because its statement failed, the error of that statement."""
        return self.failures.get(error.name or "", error) if isinstance(error, NameError) else error

    def solution_in(self, names: dict[str, Any]) -> Callable[..., object]:
        own: dict[str, object] = {key: value for key, value in names.items() if key not in PRELOADED}
        classes = [it for it in (own.get("Solution"), *reversed(own.values())) if isinstance(it, type)]
        holder = next((it for it in classes if hasattr(it, self.name)), None)
        if not holder and callable(function := own.get(self.name)):
            if not takes_self(function):
                return function
            # The methods were pasted without their class.
            holder = type("Solution", (), {key: it for key, it in own.items() if isinstance(it, FunctionType)})
        if holder:
            return lambda *arguments: getattr(holder(), self.name)(*arguments)
        if error := self.failures.get("Solution") or self.failures.get(self.name):
            raise Refusal(**describe(error))
        raise Refusal(f"There is no function named {self.name}.")
