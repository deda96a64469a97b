"""The tools that a case's request offers."""

from typing import Any

from llm_conformance.model.adapter import FEATURE_FOR_KIND, Tool, ToolKind
from llm_conformance.model.transcript import FinishedCall, Transcript, UnfinishedCall

_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}


def offered_tools(transcript: Transcript) -> list[Tool]:
    calls = _calls(transcript)
    if transcript.tools is None:
        kinds: dict[str, ToolKind] = {call.name: call.kind for call in calls if call.name}
    else:
        kinds = {tool.name: tool.kind for tool in transcript.tools}
    inputs: dict[str, list[Any]] = {name: [] for name in kinds}
    for call in calls:
        if isinstance(call, FinishedCall) and call.name in inputs:
            inputs[call.name].append(call.input)
    return [Tool(name, kind, _parameters(inputs[name])) for name, kind in kinds.items()]


def needed_features(transcript: Transcript) -> set[str]:
    """Those of its calls, and of the built-in tools that it offers: a library without one would never be sent this."""
    offered = [tool.kind for tool in transcript.tools or [] if tool.kind != "function"]
    return {FEATURE_FOR_KIND[kind] for kind in [*offered, *(call.kind for call in _calls(transcript))]}


def _calls(transcript: Transcript) -> list[FinishedCall | UnfinishedCall]:
    calls: list[FinishedCall | UnfinishedCall] = []
    for expect in (transcript.expect, *(other.over(transcript.expect) for other in transcript.tolerate)):
        calls += [*expect.tool_calls, *expect.unfinished_calls]
    return calls


def _parameters(inputs: list[Any]) -> dict[str, Any]:
    """Lists every key, with its type where the inputs agree on one, and allows any other."""
    types: dict[str, set[str | None]] = {}
    for key, value in (item for input_ in inputs if isinstance(input_, dict) for item in input_.items()):
        types.setdefault(key, set()).add(_JSON_TYPES.get(type(value)))
    return {"type": "object", "properties": {key: _schema(found) for key, found in types.items()}}


def _schema(types: set[str | None]) -> dict[str, Any]:
    if len(types) > 1 or None in types:
        return {}
    return {"type": "array", "items": {}} if "array" in types else {"type": next(iter(types))}
