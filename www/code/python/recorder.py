"""Logs the calls, reads and writes of a learner's code. The events have the shape of `CodeEvent` in TypeScript."""

import ast
import functools
import math
import numbers
from array import array
from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import Any

from .output import is_print

SEQUENCES = (list, tuple, deque, array)
CONTAINERS = (*SEQUENCES, dict)
# The most numbers in a list that counts as one value, such as a pair.
LONGEST_TUPLE = 4
WATCHED_METHODS = ("get", "append")
# These must stay outside any other decorator.
DESCRIPTORS = ("staticmethod", "classmethod", "property")

Index = float | str
# Where a container is, such as ("dp", [2], {}) for the row dp[2]. The flags go into the events of its cells.
Place = tuple[str, list[Index], dict[str, bool]]


def number_of(value: object) -> float | None:
    if not isinstance(value, numbers.Real):
        return None
    try:
        return float(value)
    except OverflowError:
        return -math.inf if value < 0 else math.inf


def text_of(value: object) -> str | None:
    """For a value that is not just a number."""
    if isinstance(value, (bool, str)):
        return f'"{value[:20]}"' if isinstance(value, str) else str(value)
    if not isinstance(value, (tuple, list, set, frozenset)):
        return None
    items = ("…" if isinstance(item, CONTAINERS) else str(item)[:20] for item in islice(value, 8))
    return ", ".join(items).replace("inf", "∞") or "[]"


def indices_of(container: Any, key: object) -> list[Index]:
    if isinstance(key, tuple):
        return [index for part in key for index in indices_of(None, part)]
    if not isinstance(key, int):
        return [str(key)]
    return [float(key + len(container) if key < 0 and isinstance(container, SEQUENCES) else key)]


def key_of(argument: object) -> Index | None:
    """A list may be the input or a memo, so it is no part of a call's name."""
    if isinstance(argument, (bool, tuple, frozenset)):
        return str(argument)
    return argument if isinstance(argument, str) else number_of(argument)


class Watched:
    """A stand-in for a container, for one use on one line."""

    def __init__(self, container: Any, note: Callable[[str, object, object], None]) -> None:
        self.container, self.note = container, note

    def __getitem__(self, key: object) -> object:
        try:
            value = self.container[key]
        except IndexError:
            self.note("outside", key, None)
            raise
        self.note("read", key, value)
        return value

    def __setitem__(self, key: object, value: object) -> None:
        self.container[key] = value
        self.note("write", key, value)

    def __delitem__(self, key: object) -> None:
        del self.container[key]

    def get(self, key: object, default: object = None) -> object:
        value = self.container.get(key, default)
        self.note("read", key, value)
        return value

    def append(self, value: object) -> None:
        self.container.append(value)
        self.note("write", -1, value)


class Recorder:
    def __init__(self, limit: int, note_limit: int) -> None:
        self.limit, self.note_limit = limit, note_limit
        self.return_line = 0
        self.begin([], [])

    def begin(self, arguments: list[Any], parameters: list[dict[str, str]]) -> None:
        """Forgets what happened while the file loaded, and learns which containers are the input."""
        self.events: list[dict[str, Any]] = []
        self.truncated = False
        # Where each inner container was last seen, by id. So after `row = dp[i]`, `row[j]` is logged as `dp[i][j]`.
        # The container is kept too, so that its id is not used again.
        self.places: dict[int, tuple[Place, object]] = {}
        # The indices that lead to each row of the input, and its length. A list is one row, with no index.
        self.input_rows: dict[int, tuple[list[int], int]] = {}
        for argument, parameter in zip(arguments, parameters, strict=False):
            if parameter["type"] == "list":
                self.add_input_row(parameter["name"], [], argument)
            elif parameter["type"] in ("grid", "triangle"):
                for row, cells in enumerate(argument):
                    self.add_input_row(parameter["name"], [row], cells)

    def add_input_row(self, name: str, indices: list[int], cells: list[int]) -> None:
        self.places[id(cells)] = ((name, [*indices], {}), cells)
        self.input_rows[id(cells)] = (indices, len(cells))

    def log(self, **event: object) -> None:
        if len(self.events) < self.limit:
            self.events.append(event)
        else:
            self.truncated = True

    def show(self, place: int, value: Any) -> None:
        shape: list[int] = []
        inner = value
        while isinstance(inner, list) and len(shape) < 5:
            shape.append(len(inner))
            inner = inner[0] if inner else None
        values = [value] if math.prod(shape) <= self.note_limit and not self.truncated else []
        for _ in shape:
            values = [item for row in values if isinstance(row, list) for item in row]
        self.log(kind="note", place=place, shape=shape, values=[text_of(item) or number_of(item) for item in values])

    def watch(self, container: object, variable: str, line: int, can_wrap: bool) -> object:
        (variable, indices, flags), _ = self.places.get(id(container), ((variable, [], {}), None))
        if not variable or not isinstance(container, CONTAINERS) or self.truncated:
            return container

        def note(kind: str, key: object, value: object) -> None:
            if isinstance(key, slice):
                return
            wraps = can_wrap and isinstance(key, int) and key < 0 and isinstance(container, SEQUENCES)
            place = (variable, indices + indices_of(container, key), flags | {"wraps": True} if wraps else flags)
            self.note(kind, line, container, place, value)

        return Watched(container, note)

    def note(self, kind: str, line: int, container: object, place: Place, value: object) -> None:
        variable, indices, flags = place
        if kind == "outside":
            kind, flags = "read", flags | {"outside": True}
        # A list is a value where no row can be: in a dictionary, or when it is short and has two indices.
        is_short = isinstance(value, list) and len(indices) > 1 and len(value) <= LONGEST_TUPLE
        is_listed = isinstance(value, list) and (isinstance(container, dict) or is_short)
        if isinstance(value, tuple) or kind == "write" and is_listed:
            self.log(kind=kind, line=line, variable=variable, indices=indices, text=text_of(value))
        if isinstance(value, CONTAINERS):
            rows = container if isinstance(container, list) and isinstance(value, list) else ()
            is_shared = sum(row is value for row in rows) > 1
            self.places[id(value)] = ((variable, indices, flags | {"shared": is_shared}), value)
            for field, inner in enumerate(value if kind == "write" and isinstance(value, tuple) else ()):
                self.note(kind, line, value, (variable, [*indices, field], flags | {"part": True}), inner)
            return
        row, length = self.input_rows.get(id(container), (None, 0))
        is_input = indices[:-1] == row and not isinstance(indices[-1], str) and indices[-1] < length
        extra: dict[str, object] = {**flags, "input": True} if is_input else {**flags}
        if type(value) is not int:
            extra["text"] = text_of(value)
        self.log(kind=kind, line=line, variable=variable, indices=indices, value=number_of(value), **extra)

    def returning(self, value: object, line: int) -> object:
        self.return_line = line
        return value

    def trace(self, name: str, line: int) -> Callable[[Callable[..., object]], Callable[..., object]]:
        """A decorator. It goes outside `@cache`, so that a remembered call is logged too."""

        def decorate(function: Callable[..., object]) -> Callable[..., object]:
            @functools.wraps(function)
            def traced(*arguments: object, **keywords: object) -> object:
                if self.truncated:
                    return function(*arguments, **keywords)
                shown = [key_of(it) for it in (*arguments, *keywords.values())]
                self.log(kind="call", line=line, name=name, args=shown)
                self.return_line = 0
                value = function(*arguments, **keywords)
                self.log(kind="return", line=self.return_line or line, value=number_of(value), text=text_of(value))
                self.return_line = 0
                return value

            for method in ("cache_clear", "cache_info"):
                setattr(traced, method, getattr(function, method, None))
            return traced

        return decorate


def hook(method: str, *arguments: ast.expr | str | int) -> ast.Call:
    function = ast.Attribute(ast.Name("__recorder__", ast.Load()), method, ast.Load())
    return ast.Call(function, [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments], [])


class AddRecording(ast.NodeTransformer):
    def watched(self, container: ast.expr, can_wrap: bool = False) -> ast.expr:
        """`dp[i]` becomes `watch(dp)[i]`, which works the same as a value, as a target and with `+=`."""
        variable = ast.unparse(container) if isinstance(container, (ast.Name, ast.Attribute)) else ""
        return hook("watch", self.visit(container), variable, container.lineno, can_wrap)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        # In `dp[-1]` the end is meant.
        can_wrap = not isinstance(node.slice, ast.UnaryOp)
        node.value, node.slice = self.watched(node.value, can_wrap), self.visit(node.slice)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if is_print(node):
            return node
        if not (isinstance(node.func, ast.Attribute) and node.func.attr in WATCHED_METHODS):
            return self.generic_visit(node)
        node.func.value = self.watched(node.func.value)
        node.args = [self.visit(argument) for argument in node.args]
        return node

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        node.value = node.value and hook("returning", self.visit(node.value), node.lineno)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        self.generic_visit(node)
        position = sum(ast.unparse(decorator) in DESCRIPTORS for decorator in node.decorator_list)
        node.decorator_list.insert(position, hook("trace", node.name, node.lineno))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        self.generic_visit(node)
        return ast.Call(hook("trace", "", node.lineno), [node], [])


def add_recording(tree: ast.Module) -> None:
    AddRecording().visit(tree)
