"""Loads and calls a learner's Python. The dictionaries have the shapes of `Loading` and `JudgeReply` in TypeScript."""

import inspect
import json
import numbers
import sys
from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js

from . import python2
from .loader import File, Refusal, compile_statements, compile_whole, describe
from .output import Output
from .recorder import Recorder, add_recording, number_of

ERROR_KINDS: dict[type, str] = {IndexError: "index", RecursionError: "recursion", MemoryError: "memory"}
TYPE_NAMES = {type(None): "none", str: "string", bool: "boolean", list: "list"}
PARTS: dict[str, Callable[[Any], object]] = {"length": len, "columns": lambda grid: len(grid[0])}

Solution = Callable[..., object]


def returned(value: object) -> dict[str, Any]:
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        return {"kind": "value", "value": number_of(value), "isFloat": not isinstance(value, int)}
    if inspect.iscoroutine(value):
        value.close()
        return {"kind": "other", "type": "pending", "text": "coroutine"}
    return {"kind": "other", "type": TYPE_NAMES.get(type(value), type(value).__name__), "text": repr(value)[:200]}


def json_of(value: object) -> str | None:
    try:
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False, allow_nan=False)[:100_000]
    except (TypeError, ValueError, RecursionError):
        return None


class Interpreter:
    def __init__(self, print_limit: int, event_limit: int, note_limit: int) -> None:
        self.output = sys.stdout = sys.stderr = Output(print_limit)
        self.limits = event_limit, note_limit
        self.fuel = 0

    def load(self, source: str, signature: str) -> object:
        self.source, self.signature = source, json.loads(signature)
        self.recording: File | None = None
        try:
            self.plain = self.file(compile_statements(source, self.signature))
            # The copy that is kept from one input to the next.
            self.kept = self.plain.load()
        except Refusal as refusal:
            return to_js({"kind": "refused", "fault": refusal.fault})
        return to_js({"kind": "ready", "skipped": self.plain.skipped})

    def file(self, statements: list[Any]) -> File:
        return File(statements, self.signature["function"], self.output)

    def run(self, text: str, fresh: bool) -> object:
        solution = self.plain.load() if fresh else self.kept
        return to_js({"outcomes": [self.call(solution, json.loads(text))]})

    def recording_of(self, noted: str) -> File:
        """The notes are put in without a parser, so in unusual code they may not compile."""
        try:
            return self.file(compile_statements(noted, self.signature, add_recording))
        except Refusal:
            return self.file(compile_statements(self.source, self.signature, add_recording))

    def record(self, source: str, text: str) -> object:
        self.recording = self.recording or self.recording_of(source)
        recorder = Recorder(*self.limits)
        solution = self.recording.load(__recorder__=recorder, dgNote=recorder.show)
        arguments = json.loads(text)
        recorder.begin(arguments, self.signature["parameters"])
        outcome = self.call(solution, arguments)
        return to_js({"outcomes": [outcome], "events": recorder.events, "truncated": recorder.truncated})

    def passed(self, arguments: list[Any]) -> list[object]:
        """The arguments that the function takes, from those of an input."""
        wanted = [(PARTS.get(passed["part"]), arguments[passed["index"]]) for passed in self.signature["passed"]]
        return [part(argument) if part else argument for part, argument in wanted]

    def call(self, solution: Solution, arguments: list[Any]) -> dict[str, Any]:
        self.output.clear()
        text = None
        try:
            value = solution(*self.passed(arguments))
            result, text = returned(value), json_of(value)
        except KeyboardInterrupt:
            result = {"kind": "timeout"}
        except BaseException as error:
            fault = describe(self.plain.cause_of(error))
            if python2.uses_old_names(self.source) and not isinstance(error, python2.Python2Error):
                fault["message"] += python2.ERROR_NOTE
            result = {"kind": "error", "error": ERROR_KINDS.get(type(error), "other"), **fault}
        return {"result": result, "json": text, "printed": self.output.text or None}

    def load_copy(self, text: str) -> bool:
        """Loads an edited copy for `answer`. Says whether that worked."""
        # Nothing that it prints is shown.
        self.output.full = True
        try:
            is_plain = not self.plain.has_failed and "print " not in text
            file = self.file(compile_whole(text) if is_plain else compile_statements(text, self.signature))
            self.copy = file.load(dgSpend=self.spend)
        except (Refusal, SyntaxError):
            return False
        return True

    def spend(self) -> bool:
        """An edited copy calls this in each `while` loop, so that one which never ends costs little."""
        self.fuel -= 1
        if self.fuel < 0:
            raise TimeoutError
        return True

    def answer(self, text: str, fuel: int) -> float | None:
        self.fuel = fuel
        try:
            value = self.copy(*self.passed(json.loads(text)))
        except (Exception, SystemExit):
            return None
        if type(value) is bool:
            return float(value) if self.signature["returns"] == "bool" else None
        return number_of(value) if type(value) is int or self.signature["returns"] == "float" else None
