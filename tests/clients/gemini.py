import itertools
import json
import re
from typing import ClassVar

from clients.base import Client, HttpError, as_text
from llm_conformance import Failure, Finish, Reasoning, Text, ToolAborted, ToolCall, ToolStart, Usage

FILTERS = ("SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "IMAGE_SAFETY")
FAULTS = ("MALFORMED_FUNCTION_CALL", "MALFORMED_RESPONSE", "UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS")


class GeminiClient(Client):
    protocol = "gemini"
    path = "/v1beta/models/m:streamGenerateContent?alt=sse"
    body: ClassVar = {
        "generationConfig": {"candidateCount": 2},
        "toolConfig": {"functionCallingConfig": {"streamFunctionCallArguments": True}},
    }
    reasons: ClassVar = {"STOP": "stop", "MAX_TOKENS": "length", "CONTINUATION": "length"} | dict.fromkeys(
        FILTERS, "content_filter"
    )

    def __init__(self):
        self.bare_lines = []
        self.call_numbers = itertools.count(1)
        self.call = self.word = self.error = self.usage = None
        self.blocked = False

    def field(self, line):
        name, value = super().field(line)
        if name not in ("", "data", "event", "id", "retry"):
            self.bare_lines.append(line)
        return name, value

    def on_message(self, event, data):
        if data != "[DONE]":
            yield from self.on_chunk(self.parse(data))

    def parse(self, data):
        return json.loads(data)

    def on_chunk(self, chunk):
        self.on_error(chunk.get("error"))
        self.on_feedback(chunk.get("promptFeedback"))
        self.on_usage(chunk.get("usageMetadata") or {})
        for candidate in self.candidates(chunk):
            yield from self.on_candidate(candidate)

    def on_error(self, error):
        if error:
            self.error = error["message"]

    def on_feedback(self, feedback):
        if feedback and not feedback.get("blockReason", "UNSPECIFIED").endswith("UNSPECIFIED"):
            self.blocked = True

    def on_usage(self, usage):
        if "promptTokenCount" in usage:
            self.usage = Usage(usage["promptTokenCount"], usage.get("candidatesTokenCount", 0))

    def candidates(self, chunk):
        return [candidate for candidate in chunk.get("candidates") or [] if not candidate.get("index")]

    def on_candidate(self, candidate):
        for part in self.parts(candidate):
            yield from self.on_part(part)
        if word := self.finish_word(candidate):
            self.on_finish(word)

    def parts(self, candidate):
        return (candidate.get("content") or {}).get("parts") or []

    def finish_word(self, candidate):
        word = candidate.get("finishReason")
        return None if word == "FINISH_REASON_UNSPECIFIED" else word

    def on_finish(self, word):
        if self.word in (None, "STOP"):
            self.word = word

    def on_part(self, part):
        if text := as_text(part.get("text")):
            yield from self.on_text(part | {"text": text})
        if part.get("functionCall") is not None:
            yield from self.on_call(part["functionCall"])

    def on_text(self, part):
        yield Reasoning(part["text"]) if part.get("thought") else Text(part["text"])

    def on_call(self, part):
        if part.get("name"):
            self.call = ToolCall(self.call_id(part), self.call_name(part), input=self.args(part))
            yield ToolStart(self.call.id, self.call.name)
        for piece in part.get("partialArgs") or []:
            self.on_piece(piece)
        if self.closes(part):
            yield from self.hand_over(self.call)
            self.call = None

    def call_id(self, part):
        return part.get("id") or f"own_{next(self.call_numbers)}"

    def call_name(self, part):
        return part["name"]

    def args(self, part):
        return part.get("args") or {}

    def closes(self, part):
        return not part.get("willContinue")

    def hand_over(self, call):
        yield call

    def on_piece(self, piece):
        node, steps = self.call.input, self.steps(piece["jsonPath"])
        for step, following in itertools.pairwise([*steps, None]):
            fresh = None if following is None else [] if isinstance(following, int) else {}
            if isinstance(node, dict):
                node.setdefault(step, fresh)
            elif step == len(node):
                node.append(fresh)
            parent, node = node, node[step]
        parent[step] = self.piece_value(piece, node)

    def steps(self, path):
        return [name or int(index) for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", path)]

    def piece_value(self, piece, so_far):
        if "stringValue" in piece:
            return (so_far or "") + piece["stringValue"]
        if piece["jsonPath"].endswith(("[]", "{}")):
            return so_far or json.loads(piece["jsonPath"][-2:])
        return piece.get("numberValue", piece.get("boolValue"))

    def on_end(self):
        self.on_bare_lines("\n".join(self.bare_lines))
        if self.call:
            yield from self.on_open_call(self.call)
        if self.usage:
            yield self.usage
        yield self.ending()

    def on_bare_lines(self, text):
        if text:
            self.on_error(json.loads(text)["error"])

    def on_open_call(self, call):
        yield ToolAborted(call.id)

    def ending(self):
        if self.error:
            return Failure(self.error)
        if self.blocked:
            return Finish("content_filter")
        return self.ending_for(self.word) if self.word else self.ending_without_reason()

    def ending_for(self, word):
        return Failure(word) if word in FAULTS else Finish(self.reasons.get(word, "other"))

    def ending_without_reason(self):
        return Failure("the stream ended without a finish reason")


class GeminiArrayClient(GeminiClient):
    """Asks for no `alt=sse`, and reads the elements of the one JSON array as they arrive."""

    path = "/v1beta/models/m:streamGenerateContent"

    def check_status(self, response):
        super().check_status(response)
        if not response.headers["content-type"].startswith("application/json"):
            raise HttpError(f"expected JSON, and got {response.headers['content-type']}")

    def lines(self, texts):
        return texts

    def messages(self, texts):
        rest = ""
        for text in texts:
            rest += text
            while end := self.element_end(rest := rest.lstrip("[, \r\n")):
                yield None, rest[:end]
                rest = rest[end:]
        self.on_rest(rest.strip())

    def element_end(self, text):
        try:
            return json.JSONDecoder().raw_decode(text)[1]
        except ValueError:
            return None

    def on_rest(self, rest):
        if rest != "]":
            self.error = self.error or "the array was never closed"
