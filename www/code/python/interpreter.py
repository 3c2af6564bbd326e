"""Loads and calls a learner's Python. The dictionaries have the shapes of `Loading` and `JudgeReply` in TypeScript."""

import json
import numbers
import sys
from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js

from .loader import File, Refusal, describe
from .output import Output
from .recorder import Recorder, add_recording, number_of

ERROR_KINDS: dict[type, str] = {IndexError: "index", RecursionError: "recursion", MemoryError: "memory"}
TYPE_NAMES = {type(None): "none", str: "string", bool: "boolean", list: "list"}


def returned(value: object) -> dict[str, Any]:
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        return {"kind": "value", "value": number_of(value)}
    return {"kind": "other", "type": TYPE_NAMES.get(type(value), type(value).__name__), "text": repr(value)[:200]}


class Interpreter:
    def __init__(self, print_limit: int, event_limit: int) -> None:
        self.output = sys.stdout = sys.stderr = Output(print_limit)
        self.event_limit = event_limit

    def load(self, source: str, signature: str) -> object:
        self.source, self.signature = source, json.loads(signature)
        self.recording: File | None = None
        try:
            self.plain = File(source, self.signature["function"], self.output)
            # The copy that is kept from one input to the next.
            self.kept = self.plain.load()
        except Refusal as refusal:
            return to_js({"kind": "refused", "fault": refusal.fault})
        return to_js({"kind": "ready", "skipped": self.plain.skipped})

    def run(self, text: str, fresh: bool) -> object:
        solution = self.plain.load() if fresh else self.kept
        return to_js({"outcomes": [self.call(solution, json.loads(text))]})

    def record(self, text: str) -> object:
        self.recording = self.recording or File(self.source, self.signature["function"], self.output, add_recording)
        recorder = Recorder(self.event_limit)
        solution = self.recording.load(__recorder__=recorder)
        arguments = json.loads(text)
        recorder.begin(arguments, self.signature["parameters"])
        outcome = self.call(solution, arguments)
        return to_js({"outcomes": [outcome], "events": recorder.events, "truncated": recorder.truncated})

    def call(self, solution: Callable[..., object], arguments: list[Any]) -> dict[str, Any]:
        self.output.clear()
        try:
            result = returned(solution(*arguments))
        except KeyboardInterrupt:
            result = {"kind": "timeout"}
        except BaseException as error:
            fault = describe(self.plain.cause_of(error))
            fault["message"] += self.plain.error_note
            result = {"kind": "error", "error": ERROR_KINDS.get(type(error), "other"), **fault}
        return {"result": result, "printed": self.output.text or None}
