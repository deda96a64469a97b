"""What is asked of each server, in each protocol.

A model this small was not trained to think or to call tools. But it repeats itself, so each conversation shows it the
wanted answer twice, as plain text, and asks a third time. The server parses what comes out as it would for any model.
"""

import json
from dataclasses import dataclass, field
from typing import Any

MODEL = "smollm2"
STRICT_MODEL = "smollm2-strict"
"""The same weights behind one of Ollama's built-in parsers, which raise where the general one gives up quietly."""

PATHS = {"openai-chat": "/chat/completions", "openai-responses": "/responses", "anthropic-messages": "/messages"}

_PARAMETERS = {
    "weather": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
    "clock": {"type": "object", "properties": {}},
}


@dataclass(frozen=True)
class Prompt:
    name: str
    answer: str
    """What the model is led to write."""
    question: str = "Weather?"
    max_tokens: int = 80
    tools: tuple[str, ...] = ()
    stream: bool = True
    options: dict[str, Any] = field(default_factory=dict)
    """More keys for the request's body."""
    only: str = "*"
    """A glob of the `server/protocol` pairs that know those keys."""


def _call(name: str, **arguments: str) -> str:
    return f"<tool_call>{json.dumps({'name': name, 'arguments': arguments})}</tool_call>"


_TEXT = "It is sunny."
_THOUGHT = "<think>Look up.</think>"
_PARIS, _ROME = _call("weather", city="Paris"), _call("weather", city="Rome")
_ARGUMENTS = '{"city":"Paris"}'
_WEATHER = ("weather",)
_USAGE = {"stream_options": {"include_usage": True}}
_CHAT = "*/openai-chat"
_LONE_BYTE = "218"  # SmolLM2's token for 0x80, which begins no character
_FORCED = {"tool_choice": {"type": "function", "function": {"name": "weather"}}}

PROMPTS = [
    Prompt("text", _TEXT),
    Prompt("text-cut", _TEXT, max_tokens=2),
    Prompt("text-reply", _TEXT, stream=False),
    Prompt("text-cut-reply", _TEXT, max_tokens=2, stream=False),
    Prompt("usage", _TEXT, options=_USAGE, only=_CHAT),
    Prompt("logprobs", "Sunny.", options={"logprobs": True, "top_logprobs": 1}, only=_CHAT),
    Prompt("progress", "Sunny.", options={"return_progress": True}, only="llama-cpp/openai-chat"),
    Prompt("stop-sequence", _TEXT, options={"stop_sequences": [" sunny"]}, only="*/anthropic-messages"),
    Prompt("empty", _TEXT, options={"stop": ["It"], "stop_sequences": ["It"]}),
    Prompt("character-cut", "Sun 🌞🌞", max_tokens=3),
    Prompt("thought", _THOUGHT + "Sunny."),
    Prompt("thought-cut", _THOUGHT + "Sunny.", max_tokens=5),
    Prompt("call", _PARIS, tools=_WEATHER),
    Prompt("call-reply", _PARIS, tools=_WEATHER, stream=False),
    Prompt("call-cut", _PARIS, tools=_WEATHER, max_tokens=19),
    Prompt("call-cut-reply", _PARIS, tools=_WEATHER, max_tokens=19, stream=False),
    Prompt("call-cut-after-name", _PARIS, tools=_WEATHER, max_tokens=12),
    Prompt("call-without-arguments", _call("clock"), question="Time?", tools=("clock",)),
    Prompt("two-calls", _PARIS + _ROME, tools=_WEATHER, options={"parallel_tool_calls": True}),
    Prompt("second-call-cut", _PARIS + _ROME, tools=_WEATHER, max_tokens=48, options={"parallel_tool_calls": True}),
    Prompt("thought-text-call", _THOUGHT + "One moment." + _PARIS, tools=_WEATHER),
    Prompt("thought-text-call-reply", _THOUGHT + "One moment." + _PARIS, tools=_WEATHER, stream=False),
    Prompt("text-after-call", _PARIS + "One moment.", tools=_WEATHER),
    Prompt(
        "broken-call",
        'One moment.<tool_call>{"name": weather}</tool_call>',
        tools=_WEATHER,
        options={"model": STRICT_MODEL},
        only="ollama/*",
    ),
    Prompt("forced-call", _ARGUMENTS, tools=_WEATHER, options=_FORCED, only="llama-cpp-python/*"),
    Prompt("forced-call-cut", _ARGUMENTS, tools=_WEATHER, max_tokens=3, options=_FORCED, only="llama-cpp-python/*"),
    Prompt("forced-call-reply", _ARGUMENTS, tools=_WEATHER, stream=False, options=_FORCED, only="llama-cpp-python/*"),
    Prompt("invalid-utf8", _TEXT, max_tokens=3, options={"logit_bias": {_LONE_BYTE: 100}}, only="llama-cpp/*"),
    # Ollama drops old messages, and has no such error.
    Prompt("context-full", _TEXT, question="Weather? " * 200, only="llama-cpp*"),
    Prompt("unknown-model", _TEXT, options={"model": "absent"}, only="ollama/*"),
]


def request_body(prompt: Prompt, protocol: str) -> dict[str, Any]:
    question = {"role": "user", "content": prompt.question}
    answer: dict[str, Any] = {"role": "assistant", "content": prompt.answer}
    if protocol == "openai-responses":  # llama.cpp refuses the short form
        answer |= {"type": "message", "content": [{"type": "output_text", "text": prompt.answer}]}
    messages = [question, answer, question, answer, question]
    body: dict[str, Any] = {"model": MODEL, "stream": prompt.stream, "temperature": 0, "repeat_penalty": 1}
    if protocol == "openai-responses":
        body |= {"input": messages, "max_output_tokens": prompt.max_tokens}
    else:
        body |= {"messages": messages, "max_tokens": prompt.max_tokens}
    if prompt.tools:
        body["tools"] = [_tool(name, protocol) for name in prompt.tools]
    return body | prompt.options


def _tool(name: str, protocol: str) -> dict[str, Any]:
    if protocol == "anthropic-messages":
        return {"name": name, "input_schema": _PARAMETERS[name]}
    function = {"name": name, "parameters": _PARAMETERS[name]}
    if protocol == "openai-responses":
        return {"type": "function", **function}
    return {"type": "function", "function": function}
