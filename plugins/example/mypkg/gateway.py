"""A gateway that serves Anthropic's Messages from a Chat Completions provider, on the standard library alone.

Three rules shape it. Text goes out as it comes, but a call only once the stream is over and shows it to be whole. A
stream that breaks ends in an error, and never in a stop reason. And what the provider wants back of a turn travels to
the client in an opaque block, so the gateway keeps nothing between requests.

It translates text and tools. It does not notice that a client has hung up until it has something to send.
"""

import base64
import contextlib
import json
import uuid
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from mypkg.client import ChatError, Client, Delta, Json, Reply

_TRUNCATIONS = {"length": "max_tokens", "content_filter": "refusal"}


class Server(ThreadingHTTPServer):
    def __init__(self, provider: Client, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.provider = provider


class _Handler(BaseHTTPRequestHandler):
    server: Server
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        tools = [{"name": tool["name"], "parameters": tool["input_schema"]} for tool in request.get("tools", [])]
        turn = self.server.provider.stream(request["model"], _chat_history(request), tools)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            for event in _events(request["model"], turn):
                self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


def _events(model: str, turn: Iterator[Delta | Reply]) -> Iterator[Json]:
    identity = {"id": f"msg_{uuid.uuid4().hex}", "type": "message", "role": "assistant", "model": model}
    yield {"type": "message_start", "message": identity | {"content": [], "usage": _usage({})}}
    blocks = _Blocks()
    try:
        for item in turn:
            yield from blocks.extend(item) if isinstance(item, Delta) else _closing_events(blocks, item)
    except ChatError as error:
        yield {"type": "error", "error": {"type": "api_error", "message": str(error)}}


def _closing_events(blocks: "_Blocks", reply: Reply) -> Iterator[Json]:
    if "error" in reply.finish_reason:
        raise ChatError(f"the provider ended the turn with {reply.finish_reason}")
    stop_reason = _TRUNCATIONS.get(reply.finish_reason)
    # A nameless fragment in a turn that asks for no tool is only noise.
    meant_calls = [call for call in reply.calls if call.name or reply.finish_reason == "tool_calls"]
    whole_calls = [call for call in meant_calls if call.arguments is not None]
    if len(whole_calls) < len(meant_calls) and not stop_reason:
        raise ChatError("the model wrote a call that is not whole")

    # The provider's ids may repeat, so the client gets new ones, and the opaque block remembers the old.
    calls = {f"toolu_{uuid.uuid4().hex}": call for call in whole_calls}
    if reply.messages:
        state = {"message": reply.messages[0], "ids": {new_id: call.id for new_id, call in calls.items()}}
        yield from blocks.start(type="redacted_thinking", data=base64.b64encode(json.dumps(state).encode()).decode())
    for new_id, call in calls.items():
        yield from blocks.start(type="tool_use", id=new_id, name=call.name, input={})
        yield blocks.delta(type="input_json_delta", partial_json=json.dumps(call.arguments))
    yield from blocks.stop()
    delta = {"stop_reason": stop_reason or ("tool_use" if calls else "end_turn"), "stop_sequence": None}
    yield {"type": "message_delta", "delta": delta, "usage": _usage(reply.usage or {})}
    yield {"type": "message_stop"}


def _usage(usage: Json) -> Json:
    """Anthropic's `input_tokens` leave out those that were read from a cache."""
    cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
    return {
        "input_tokens": (usage.get("prompt_tokens") or 0) - cached,
        "cache_read_input_tokens": cached,
        "output_tokens": usage.get("completion_tokens") or 0,
    }


class _Blocks:
    """Writes a message's blocks, one at a time."""

    def __init__(self) -> None:
        self._index = -1
        self._open_type: str | None = None

    def extend(self, delta: Delta) -> Iterator[Json]:
        kind = "text" if delta.channel == "text" else "thinking"
        if self._open_type != kind:
            yield from self.start(type=kind, **{kind: ""})
        yield self.delta(type=f"{kind}_delta", **{kind: delta.text})

    def start(self, **block: object) -> Iterator[Json]:
        yield from self.stop()
        self._index, self._open_type = self._index + 1, str(block["type"])
        yield {"type": "content_block_start", "index": self._index, "content_block": block}

    def delta(self, **delta: str) -> Json:
        return {"type": "content_block_delta", "index": self._index, "delta": delta}

    def stop(self) -> Iterator[Json]:
        if self._open_type == "thinking":  # clients expect a signature, and Chat Completions has none
            yield self.delta(type="signature_delta", signature="unsigned")
        if self._open_type:
            yield {"type": "content_block_stop", "index": self._index}
        self._open_type = None


def _chat_history(request: Json) -> list[Json]:
    history: list[Json] = [{"role": "system", "content": _text(request["system"])}] if request.get("system") else []
    ids: dict[str, str] = {}
    for message in request["messages"]:
        blocks = message["content"] if isinstance(message["content"], list) else []
        for block in blocks:
            if block["type"] == "tool_result":
                result = _text(block.get("content", ""))
                history.append({"role": "tool", "tool_call_id": ids[block["tool_use_id"]], "content": result})
        if opaque := [block["data"] for block in blocks if block["type"] == "redacted_thinking"]:
            state = json.loads(base64.b64decode(opaque[0]))
            history.append(state["message"])
            ids |= state["ids"]
        elif text := _text(message["content"]):
            history.append({"role": message["role"], "content": text})
    return history


def _text(content: str | list[Json]) -> str:
    return content if isinstance(content, str) else "".join(block.get("text", "") for block in content)
