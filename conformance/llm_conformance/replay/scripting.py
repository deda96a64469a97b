"""Makes a script of a transcript: what the replay answers in one mode, and the tools that the request offers."""

import re
from typing import Any

from llm_conformance import protocols
from llm_conformance.model.adapter import FEATURE_FOR_KIND, Mode, Tool, ToolKind
from llm_conformance.model.modes import TIMED_MODES
from llm_conformance.model.script import MODEL, Script
from llm_conformance.model.transcript import FinishedCall, Transcript, UnfinishedCall

_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}


def script_for(transcript: Transcript, mode: Mode = "turn") -> Script:
    protocol = protocols.get(transcript.protocol)
    provider = re.sub(r"\W+", "-", (transcript.provider or "").lower()).strip("-")
    return Script(
        protocol=protocol.name,
        delivery=protocol.delivery(transcript.wire),
        hold=transcript.wire.hold if mode in TIMED_MODES else None,
        retry=protocol.delivery(transcript.retry.wire) if transcript.retry else None,
        text=transcript.expect.text,
        fails=transcript.expect.ending in ("error", "cut"),
        error=transcript.expect.error,
        streams=transcript.wire.streamed and mode != "non-streamed",
        mode=mode,
        model=transcript.model or MODEL,
        provider=provider if transcript.model else None,
        tools=offered_tools(transcript),
    )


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
    namespaces = {tool.name: tool.namespace for tool in transcript.tools or []}
    return [Tool(name, kind, _parameters(inputs[name]), namespaces.get(name)) for name, kind in kinds.items()]


def needed_features(transcript: Transcript) -> set[str]:
    """Those of its calls, and of the built-in tools that it offers: a library without one would never be sent this."""
    needed = {FEATURE_FOR_KIND[call.kind] for call in _calls(transcript)}
    for tool in transcript.tools or []:
        if (tool.kind, tool.name) == ("server", "shell"):  # many libraries have the other server tools, and not this
            needed.add("hosted-shell")
        elif tool.kind != "function":
            needed.add(FEATURE_FOR_KIND[tool.kind])
        if tool.namespace:
            needed.add("namespaces")
    return needed


def _calls(transcript: Transcript) -> list[FinishedCall | UnfinishedCall]:
    calls: list[FinishedCall | UnfinishedCall] = []
    for expect in transcript.readings:
        calls += [*expect.tool_calls, *expect.unfinished_calls]
    return [*calls, *transcript.retry.expect.tool_calls] if transcript.retry else calls


def _parameters(inputs: list[Any]) -> dict[str, Any]:
    """Lists every key, with its type where the inputs agree on one, and allows any other."""
    types: dict[str, set[str | None]] = {}
    for key, value in (item for input_ in inputs if isinstance(input_, dict) for item in input_.items()):
        types.setdefault(key, set()).add(_json_type(value))
    return {"type": "object", "properties": {key: _schema(found) for key, found in types.items()}}


def _json_type(value: Any) -> str | None:
    """Validators in JavaScript refuse an `integer` that a double may not hold, and the tool would never run."""
    return "number" if type(value) is int and abs(value) >= 2**53 else _JSON_TYPES.get(type(value))


def _schema(types: set[str | None]) -> dict[str, Any]:
    if len(types) > 1 or None in types:
        return {}
    return {"type": "array", "items": {}} if "array" in types else {"type": next(iter(types))}
