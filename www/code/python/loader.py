"""Runs a whole file as people have it, with the names that LeetCode preloads."""

import ast
import functools
import sys
import textwrap
import traceback
from collections.abc import Callable
from types import FunctionType
from typing import Any

from . import caches, python2
from .output import Output, SkipPrintsWhenFull

FILE_NAME = "solution.py"
LIBRARIES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator"
    " io sys json builtins"
).split()
# Deep enough for any solution, and shallow enough to end an endless recursion before the browser's stack does.
RECURSION_LIMIT = 1500


def preloaded_names() -> dict[str, Any]:
    vars(functools).update(cache=caches.cache, lru_cache=caches.lru_cache)
    vars(sys).update(maxint=sys.maxsize)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.setrecursionlimit = lambda limit: None
    names: dict[str, Any] = {"xrange": range}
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
    return {"message": f"{type(error).__name__}: {text}".removesuffix(": "), "line": lines[-1] if lines else None}


def parse(source: str) -> ast.Module:
    # Compiling finds the errors that parsing does not, such as `return` outside a function.
    try:
        tree = ast.parse(textwrap.dedent(source), FILE_NAME)
        compile(tree, FILE_NAME, "exec")
    except SyntaxError as error:
        raise Refusal(python2.syntax_message(error) or f"{type(error).__name__}: {error.msg}", error.lineno) from None
    if (python2.uses_old_names(tree) or python2.has_old_starter(source)) and (line := python2.unrounded_division(tree)):
        raise Refusal("This looks like Python 2, where / rounds down. Only Python 3 runs here, so write //.", line)
    return tree


def refuse_test_calls(tree: ast.Module, name: str) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == name:
            guard = ast.parse("if __solution__.loading: __solution__.refuse_test_call()")
            node.body[:0] = ast.increment_lineno(guard, node.lineno - 1).body


def defined_names(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [alias.asname or alias.name.split(".")[0] for alias in statement.names]
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    return [node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


class File:
    """A compiled file. Each top-level statement runs alone, and the file goes on after one that fails."""

    def __init__(
        self, source: str, name: str, output: Output, edit: Callable[[ast.Module], None] | None = None
    ) -> None:
        tree = parse(source)
        self.name, self.output = name, output
        self.error_note = python2.ERROR_NOTE if python2.uses_old_names(tree) else ""
        if edit:
            edit(tree)
        refuse_test_calls(tree, name)
        ast.fix_missing_locations(SkipPrintsWhenFull().visit(tree))
        self.statements = [(node, compile(ast.Module([node], []), FILE_NAME, "exec")) for node in tree.body]
        self.loading = False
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
        self.failures |= dict.fromkeys(defined_names(statement), error)
        if not self.skipped and not isinstance(error, (ImportError, SystemExit, TestCall)):
            self.skipped = {**describe(error), "line": statement.lineno}

    def cause_of(self, error: BaseException) -> BaseException:
        """For a name that is missing because its statement failed, the error of that statement."""
        return self.failures.get(error.name or "", error) if isinstance(error, NameError) else error

    def solution_in(self, names: dict[str, Any]) -> Callable[..., object]:
        own: dict[str, object] = {key: value for key, value in names.items() if key not in PRELOADED}
        classes = [it for it in (own.get("Solution"), *reversed(own.values())) if isinstance(it, type)]
        holder = next((it for it in classes if hasattr(it, self.name)), None)
        if not holder and callable(function := own.get(self.name)):
            if not self.takes_self():
                return function
            # The methods were pasted without their class.
            holder = type("Solution", (), {key: it for key, it in own.items() if isinstance(it, FunctionType)})
        if holder:
            return lambda *arguments: getattr(holder(), self.name)(*arguments)
        if error := self.failures.get("Solution") or self.failures.get(self.name):
            raise Refusal(**describe(error))
        raise Refusal(f"There is no function named {self.name}.")

    def takes_self(self) -> bool:
        definitions = [it for it, _ in self.statements if isinstance(it, ast.FunctionDef) and it.name == self.name]
        return any(parameter.arg == "self" for it in definitions for parameter in it.args.args)
