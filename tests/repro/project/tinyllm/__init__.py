"""A small client for Chat Completions. `FAULTS` names what it does wrong, and the tests rewrite that line."""

import codecs
import http.client
import json
import time
import zlib
from urllib.parse import urlsplit

FAULTS = []


class StreamError(Exception):
    pass


def post(url, body):
    if "broken" in FAULTS:
        raise StreamError("this release cannot do anything")
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    connection.request("POST", urlsplit(url).path, json.dumps(body), {"accept-encoding": "gzip"})
    response = connection.getresponse()
    if response.status != 200:
        raise StreamError(response.read().decode())
    if "needs-chunks" in FAULTS and not response.chunked:
        raise StreamError("this is no stream")
    pieces = iter(response.read1, b"")
    if response.getheader("content-encoding") and "keeps-gzip" not in FAULTS:
        return map(zlib.decompressobj(wbits=31).decompress, pieces)
    return pieces


def read(pieces):
    """The message and the finish reason."""
    if "decodes-each-read" in FAULTS:
        body = "".join(piece.decode(errors="replace") for piece in pieces)
    else:
        body = "".join(codecs.iterdecode(pieces, "utf-8", "replace"))
    message, calls, reason = {"role": "assistant", "content": ""}, {}, None
    for line in body.split("\n"):
        if not line.startswith("data: {"):
            continue
        chunk = json.loads(line[6:])
        for choice in [chunk["choices"][0]] if "indexes-choices" in FAULTS else chunk["choices"]:
            delta = choice["delta"]
            message["content"] += delta.get("content") or ""
            if "reasoning_content" in delta and "drops-reasoning" not in FAULTS:
                message["reasoning_content"] = message.get("reasoning_content", "") + (delta["reasoning_content"] or "")
            for part in delta.get("tool_calls") or []:
                function = {"name": part["function"].get("name"), "arguments": ""}
                call = calls.setdefault(part["index"], {"id": part.get("id"), "type": "function", "function": function})
                call["function"]["arguments"] += part["function"].get("arguments") or ""
            reason = choice.get("finish_reason") or reason
    while reason is None and "hangs" in FAULTS:
        time.sleep(0.05)
    if reason is None and "supplies-stop" in FAULTS:
        reason = "stop"
    if reason is None and "rejects-a-cut" in FAULTS:
        raise StreamError("the stream was cut")
    if reason is None and "trips-on-a-cut" in FAULTS:
        raise KeyError("finish_reason")
    if reason is None and "exits" in FAULTS:
        raise SystemExit(1)
    if "adds-a-key" in FAULTS:
        message["name"] = "tiny"
    if "sends-an-empty-list" in FAULTS or (calls and reason):
        message["tool_calls"] = list(calls.values())
    return message, reason


def chat(base_url, model, history, tools, run, steps=1):
    """Takes turns and runs their calls. Gives the first turn's message and finish reason."""
    turns = []
    for _ in range(steps):
        body = {"model": model, "stream": True, "messages": history, "tools": tools}
        turns.append(read(post(f"{base_url}/chat/completions", body)))
        history.append(turns[-1][0])
        for call in turns[-1][0].get("tool_calls", []):
            arguments = json.loads(call["function"]["arguments"])
            output = run(call["id"], call["function"]["name"], arguments)
            history.append({"role": "tool", "tool_call_id": call["id"], "content": output})
        if history[-1]["role"] != "tool":
            break
    return turns[0]
