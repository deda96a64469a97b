"""A streaming Chat Completions client, on the standard library alone.

Two rules shape it. A finish reason says how the turn ended, not that the stream has, so the client reads on. And
nothing marks the end of a tool call, so calls are handed over only when the stream is over.

To go on, add `Reply.messages` and the `result` of each call that ran to the history, and stream again.
"""

import http.client
import io
import json
import urllib.error
import urllib.request
import uuid
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]

_TRUNCATIONS = ("length", "content_filter")
_FAILURES = ("error", "network_error")


class ChatError(Exception):
    """The provider reported an error, or the stream broke."""


@dataclass(frozen=True)
class Delta:
    """The next piece of the answer, or of the reasoning."""

    channel: Literal["text", "reasoning"]
    text: str


@dataclass(frozen=True)
class Call:
    """A tool call. Without `arguments` it was cut short or malformed, and must not be run."""

    id: str
    name: str
    arguments: Json | None

    def result(self, output: str) -> Json:
        return {"role": "tool", "tool_call_id": self.id, "content": output}


@dataclass(frozen=True)
class Reply:
    """The last item of a stream."""

    finish_reason: str
    calls: list[Call]
    usage: Json | None
    messages: list[Json]
    """What the turn adds to the history: its message without the calls that must not run, or nothing if it is empty."""


@dataclass(frozen=True)
class Client:
    base_url: str
    api_key: str
    timeout: float = 60

    def stream(self, model: str, messages: Sequence[Json], tools: Sequence[Json] = ()) -> Iterator[Delta | Reply]:
        """Yields deltas as they arrive, then one `Reply`. Each tool has a `name` and `parameters`."""
        streaming = {"stream": True, "stream_options": {"include_usage": True}}
        turn = _Turn()
        for data in _event_data(self._post(_body(model, messages, tools) | streaming)):
            if data == "[DONE]":
                turn.confirm_calls()
                break
            yield from turn.read(data)
        yield turn.reply()

    def complete(self, model: str, messages: Sequence[Json], tools: Sequence[Json] = ()) -> list[Delta | Reply]:
        """The same items, from a request that is not streamed. One reader serves both, so the two cannot disagree."""
        turn = _Turn()
        deltas = list(turn.read("".join(self._post(_body(model, messages, tools))), content_key="message"))
        return [*deltas, turn.reply()]

    def _post(self, body: Json) -> Iterator[str]:
        """The lines of the response."""
        headers = {"Authorization": f"Bearer {self.api_key}", "Content-Type": "application/json"}
        request = urllib.request.Request(f"{self.base_url}/chat/completions", json.dumps(body).encode(), headers)
        try:
            with urllib.request.urlopen(request, timeout=self.timeout) as response:
                # Unlike str.splitlines, this ends lines at CR and LF only, as server-sent events do.
                yield from io.TextIOWrapper(response, encoding="utf-8-sig", errors="replace")
        except urllib.error.HTTPError as error:
            with error:
                raise ChatError(f"HTTP {error.code}: {error.read().decode(errors='replace')}") from None
        except (OSError, http.client.HTTPException) as error:
            raise ChatError("the connection failed") from error


def _body(model: str, messages: Sequence[Json], tools: Sequence[Json]) -> Json:
    offer = {"tools": [{"type": "function", "function": tool} for tool in tools]} if tools else {}
    return {"model": model, "messages": messages} | offer


def _event_data(lines: Iterable[str]) -> Iterator[str]:
    """The data of each server-sent event that has any."""
    data: list[str] = []
    for line in lines:
        if line.startswith("data:"):
            data.append(line.removeprefix("data:"))
        elif line == "\n":
            if joined := "".join(data).strip():
                yield joined
            data = []


@dataclass
class _Draft:
    """A call that may still grow."""

    id: str | None = None
    name: str = ""
    fragments: list[str] = field(default_factory=list)
    state: Json = field(default_factory=dict)  # what the provider wants back on the call
    confirmed: bool = False  # a normal ending followed it, so empty arguments mean that it has none
    barred: bool = False  # it went on after the turn was truncated

    def call(self) -> Call:
        text = "".join(self.fragments).strip()
        try:
            arguments = {} if self.confirmed and text in ("", "null") else json.loads(text)
        except ValueError:
            arguments = None
        runnable = self.name and not self.barred and isinstance(arguments, dict)
        return Call(self.id or f"call_{uuid.uuid4().hex}", self.name, arguments if runnable else None)


@dataclass
class _Turn:
    """What the chunks have said so far."""

    finish_reason: str | None = None
    usage: Json | None = None
    text: list[str] = field(default_factory=list)
    reasoning: dict[str, list[str]] = field(default_factory=dict)
    details: dict[tuple[str, int | None], Json] = field(default_factory=dict)
    drafts: list[_Draft] = field(default_factory=list)
    draft_at: dict[int | None, _Draft] = field(default_factory=dict)

    def read(self, data: str, content_key: str = "delta") -> Iterator[Delta]:
        try:
            chunk = json.loads(data) or {}
        except ValueError:
            raise ChatError(f"the provider sent something other than JSON: {data}") from None
        choices = [choice for choice in chunk.get("choices") or [] if not choice.get("index")]
        if any(map(_is_error, [chunk, *choices])):
            raise ChatError(f"the provider reported an error: {data}")

        self.usage = chunk.get("usage") or self.usage
        for choice in choices:
            delta = choice.get(content_key) or {}
            pieces = [piece for piece in _pieces(delta) if piece.text]
            yield from pieces
            self.text += [piece.text for piece in pieces if piece.channel == "text"]
            self._keep_reasoning(delta)
            for entry in delta.get("tool_calls") or [{"function": delta.get("function_call")}]:
                self._extend_call(entry)
            if choice.get("finish_reason") and self.finish_reason not in _TRUNCATIONS:
                self.finish_reason = choice["finish_reason"]
                self.confirm_calls()

    def confirm_calls(self) -> None:
        if self.finish_reason and self.finish_reason not in _TRUNCATIONS:
            for draft in self.drafts:
                draft.confirmed = True

    def reply(self) -> Reply:
        if self.finish_reason is None:
            raise ChatError("the stream stopped without a finish reason")
        calls = [draft.call() for draft in self.drafts]
        return Reply(self.finish_reason, calls, self.usage, self._messages(calls))

    def _messages(self, calls: list[Call]) -> list[Json]:
        message: Json = {"role": "assistant", "content": "".join(self.text) or None}
        message |= {name: "".join(pieces) for name, pieces in self.reasoning.items()}
        if self.details:
            message["reasoning_details"] = list(self.details.values())
        for draft, call in zip(self.drafts, calls, strict=True):
            if call.arguments is not None:
                function = {"name": call.name, "arguments": json.dumps(call.arguments)}
                entry = {"id": call.id, "type": "function", "function": function}
                message.setdefault("tool_calls", []).append(entry | draft.state)
        return [message] if self.text or "tool_calls" in message else []

    def _keep_reasoning(self, delta: Json) -> None:
        """It goes back under the name that it came with, since some servers demand a name that others refuse."""
        for name in ("reasoning_content", "reasoning"):
            if isinstance(delta.get(name), str):
                self.reasoning.setdefault(name, []).append(delta[name])
        # A signature covers a whole block, so the fragments of one are joined.
        for fragment in delta.get("reasoning_details") or []:
            block = self.details.setdefault((fragment.get("type"), fragment.get("index")), {})
            for key, value in fragment.items():
                block[key] = block.get(key, "") + (value or "") if key in ("text", "summary") else value

    def _extend_call(self, entry: Json) -> None:
        function = entry.get("function") or {}
        index, call_id, name = entry.get("index"), entry.get("id") or None, function.get("name") or ""
        arguments = function.get("arguments")
        fragment = json.dumps(arguments) if isinstance(arguments, dict) else arguments or ""
        if not (call_id or name or fragment):
            return

        # Some servers give every call the same index, or none. A name with a new identity is a new call.
        draft = self.draft_at.get(index)
        if draft is None or (name and draft.name and (call_id != draft.id if call_id else index is None)):
            draft = self.draft_at[index] = _Draft()
            self.drafts.append(draft)
        draft.id = draft.id or call_id
        if name != draft.name:  # some servers repeat it with every fragment
            draft.name += name
        draft.fragments.append(fragment)
        if entry.get("extra_content"):
            draft.state["extra_content"] = entry["extra_content"]
        draft.barred = self.finish_reason in _TRUNCATIONS


def _is_error(item: Json) -> bool:
    return bool(item.get("error")) or item.get("object") == "error" or item.get("finish_reason") in _FAILURES


def _pieces(delta: Json) -> Iterator[Delta]:
    """A delta's reasoning and text, under the names that servers use for them."""
    details = "".join(item.get("text") or item.get("summary") or "" for item in delta.get("reasoning_details") or [])
    # Only the first spelling counts, since some servers send the same words under two.
    reasoning = delta.get("reasoning_content") or delta.get("reasoning") or delta.get("reasoning_text") or details
    yield Delta("reasoning", reasoning)

    content = "" if delta.get("content") is None else delta["content"]
    # Some servers send a token that looks like a number as one.
    parts: list[Json] = content if isinstance(content, list) else [{"type": "text", "text": str(content)}]
    for part in parts:
        for thought in part.get("thinking") or part.get("summary") or []:
            yield Delta("reasoning", thought.get("text", ""))
        if part["type"] == "text":
            yield Delta("text", part["text"])
    yield Delta("text", delta.get("refusal") or "")
