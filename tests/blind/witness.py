"""Tiny streams on which a wrong client departs from its parent, and a server that plays them."""

import contextlib
import itertools
import json
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace


@dataclass
class Witness:
    pieces: list  # texts, and numbers for pauses of that many seconds
    mode: str = "turn"
    status: int = 200
    content_type: str = "text/event-stream"


def sse(*messages, **options):
    texts = [message if isinstance(message, str) else json.dumps(message) for message in messages]
    return Witness([f"data: {text}\n\n" for text in texts], **options)


def delta(finish=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish}]}


def entry(arguments, name="look"):
    if name is None:
        return [{"index": 0, "function": {"arguments": arguments}}]
    return [{"index": 0, "id": "abc123xyz", "function": {"name": name, "arguments": arguments}}]


def chat(*chunks, finish="stop", **options):
    return sse(*chunks, delta(finish), "[DONE]", **options)


MESSAGE_START = {"type": "message_start", "message": {"usage": {"input_tokens": 3, "output_tokens": 1}}}
OVERLOADED = {"type": "error", "error": {"type": "overloaded_error", "message": "Too busy"}}


def block(index, content, *deltas):
    return [
        {"type": "content_block_start", "index": index, "content_block": content},
        *({"type": "content_block_delta", "index": index, "delta": change} for change in deltas),
        {"type": "content_block_stop", "index": index},
    ]


def text_block(*texts):
    return block(0, {"type": "text", "text": ""}, *({"type": "text_delta", "text": text} for text in texts))


def tool_block(index, arguments):
    content = {"type": "tool_use", "id": f"toolu_{index}", "name": "look", "input": {}}
    return block(index, content, {"type": "input_json_delta", "partial_json": arguments})


def messages(*events, stop="end_turn", **options):
    last = {"type": "message_delta", "delta": {"stop_reason": stop}}
    return sse(MESSAGE_START, *events, last, {"type": "message_stop"}, **options)


FUNCTION_CALL = {"functionCall": {"name": "look", "args": {"at": 1}}}


def candidate(*parts, **fields):
    return {"candidates": [{"content": {"role": "model", "parts": list(parts)}, **fields}]}


MESSAGE = {"type": "message", "id": "msg_1", "role": "assistant", "content": [{"type": "output_text", "text": "Hi"}]}
REASONING = {"type": "reasoning", "id": "rs_1", "summary": []}
CALL = {"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": "look", "arguments": "{}"}
OUT_OF_TOKENS = {"reason": "max_output_tokens"}


def response(*items, status="completed", mode="turn", **fields):
    done = [{"type": "response.output_item.done", "output_index": n, "item": item} for n, item in enumerate(items)]
    final = {"id": "resp_1", "status": status, "output": list(items), **fields}
    return sse(*done, {"type": f"response.{status}", "response": final}, mode=mode)


LATER_TURNS = {
    "openai-chat": chat(delta(content="Done")),
    "mistral-chat": chat(delta(content="Done")),
    "anthropic-messages": messages(*text_block("Done")),
    "gemini": sse(candidate({"text": "Done"}, finishReason="STOP")),
    "openai-responses": response(),
}


class Player(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        self.server.bodies.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        witness = self.server.witness if len(self.server.bodies) == 1 else self.server.later
        self.send_response(witness.status)
        self.send_header("Content-Type", witness.content_type)
        self.send_header("Transfer-Encoding", "chunked")
        self.send_header("Connection", "close")
        self.end_headers()
        with contextlib.suppress(ConnectionError):  # a client may hang up during a pause
            for is_text, run in itertools.groupby([*witness.pieces, ""], lambda piece: isinstance(piece, str)):
                if is_text:
                    self.wfile.write(b"".join(b"%x\r\n%s\r\n" % (len(piece), piece) for piece in map(str.encode, run)))
                else:
                    time.sleep(seconds := sum(run))
                    self.server.seen.append(f"({seconds} s have passed)")

    def log_message(self, *_):
        pass


def observe(client, witness):
    """Gives the client's events on the witness, its exception if any, and then its later requests."""
    with HTTPServer(("127.0.0.1", 0), Player) as server:
        server.witness, server.later, server.bodies = witness, LATER_TURNS[client.protocol], []
        server.seen = seen = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        url = f"http://127.0.0.1:{server.server_port}"
        request = SimpleNamespace(base_url=url, mode=witness.mode, model="m", prompt="Go", follow_up="More", tools=[])
        try:
            for event in client().stream(request):
                seen.append(repr(event))
        except Exception as error:
            seen.append(f"raised {error!r}")
        finally:
            server.shutdown()
        return seen + [json.dumps(body) for body in server.bodies[1:]]
