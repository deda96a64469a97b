"""What Gemini wants in the requests that follow a turn."""

import dataclasses
import itertools
from collections import defaultdict, deque
from collections.abc import Iterator

from llm_conformance.model import json_values
from llm_conformance.model.adapter import Tool
from llm_conformance.model.requests import Part, Place
from llm_conformance.protocols import fields
from llm_conformance.protocols.gemini.api import OPTING_IN, GeminiApi, field_at, repeated
from llm_conformance.protocols.gemini.parts import current_steps, is_stand_in, sent_contents, signature_of, wire_parts
from llm_conformance.protocols.history import Body, History, HistoryRule, Offence, Origin, State, Turn, holds_text

_SERVER_TOOL_KEYS = {"web_search": "googleSearch", "code_execution": "codeExecution"}


def _paired_without_ids(parts: list[Part]) -> list[tuple[Part, Part]]:
    """The calls and responses that belong together by name and order, where only one of the two has an id."""
    call_ids = {part.content for part in parts if part.kind == "call"}
    response_ids = {part.content for part in parts if part.kind == "result"}
    on_both = call_ids & response_ids - {""}
    open_calls: dict[str, deque[Part]] = defaultdict(deque)
    pairs = []
    for part in parts:
        if part.kind == "call" and part.content not in on_both:
            open_calls[part.name].append(part)
        elif part.kind == "result" and part.content not in on_both and open_calls[part.name]:
            pairs.append((open_calls[part.name].popleft(), part))
    return [(call, response) for call, response in pairs if bool(call.content) != bool(response.content)]


def _ids_on_one_side(turn: Turn, later: Body) -> Iterator[Offence]:
    parts = GeminiApi().read_request("", later).parts
    return (Offence(response.place) for _, response in _paired_without_ids(parts))


def _split_responses(turn: Turn, later: Body) -> Iterator[Offence]:
    """Responses are in the one content after their calls. Those that have no call at all are the judge's to find."""
    unanswered = 0
    for before, content in itertools.pairwise(sent_contents(later)):
        calls, responses = before.having("functionCall"), content.having("functionResponse")
        unanswered += len(calls)
        if responses and unanswered > 0 and not calls:
            yield Offence(content.place)
        unanswered -= len(responses)


def _empty_contents(turn: Turn, later: Body) -> Iterator[Offence]:
    for index, content in enumerate(repeated(later.get("contents"))):
        if not content.get("parts"):
            yield Offence(("contents", index))


def _calls_with_signatures(turn: Turn, later: Body) -> Iterator[tuple[Place, str, str, bool]]:
    """Each current call's place, its signature, the one that it came with, and whether it is its step's first."""
    originals: dict[str, deque[str]] = defaultdict(deque)
    for part in wire_parts(turn):
        if "functionCall" in part:
            originals[_name_and_arguments(part)].append(signature_of(part))
    for step in current_steps(later):
        for number, (place, part) in enumerate(step.having("functionCall")):
            alike = originals[_name_and_arguments(part)]
            yield place, signature_of(part), alike.popleft() if alike else "", number == 0


def _name_and_arguments(part: Body) -> str:
    return json_values.canonical([field_at(part, "functionCall", "name"), field_at(part, "functionCall", "args") or {}])


def _lost_call_signatures(turn: Turn, later: Body) -> Iterator[Offence]:
    """A call that came unsigned needs a signature too if the client made it the first of a step."""
    signs_calls = any(signature_of(part) for part in wire_parts(turn) if "functionCall" in part)
    for place, sent, original, is_first in _calls_with_signatures(turn, later):
        is_changed = original and sent != original and not is_stand_in(sent)
        if is_changed or (signs_calls and is_first and not sent):
            yield Offence(place)


def _replaced_call_signatures(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, sent, original, _ in _calls_with_signatures(turn, later):
        if original and is_stand_in(sent):
            yield Offence(place)


def _lost_text_signatures(turn: Turn, later: Body) -> Iterator[Offence]:
    """Any text part will do, since good clients join the text and put the signature on that."""
    from_model = [content for content in sent_contents(later) if content.is_model]
    returned = {signature_of(part) for content in from_model for _, part in content.having("text")}
    originals = {signature_of(part) for part in wire_parts(turn) if "text" in part} - {""}
    if from_model and originals - returned:
        yield Offence(from_model[0].place)


def _dropped_text(turn: Turn, later: Body) -> Iterator[Offence]:
    steps = current_steps(later)
    texts = [fields.text(part.get("text")) for step in steps for _, part in step.parts if not part.get("thought")]
    if steps and not holds_text(texts, turn.expect.text):
        yield Offence(steps[0].place)


def _lost_server_parts(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, kind, sent, returned in _server_parts(turn, later):
        if len(returned) < len(sent):
            yield Offence(place, kind)


def _changed_server_parts(turn: Turn, later: Body) -> Iterator[Offence]:
    for place, kind, sent, returned in _server_parts(turn, later):
        if len(returned & sent) < min(len(returned), len(sent)):  # those of later turns may stand beside them
            parts = [part for step in current_steps(later) for _, part in step.having(kind)]
            yield Offence(place, kind, is_as_cited=kind == "toolCall" and not all(map(signature_of, parts)))


def _server_parts(turn: Turn, later: Body) -> Iterator[tuple[Place, str, set[str], set[str]]]:
    """For each kind of a server's parts: where they belong, those that the turn had, and those that came back."""
    steps = current_steps(later)
    if not steps or not field_at(turn.request, "toolConfig", "includeServerSideToolInvocations"):
        return
    for kind in ("toolCall", "toolResponse"):
        sent = {_server_part(part, kind) for part in wire_parts(turn) if kind in part}
        returned = {_server_part(part, kind) for step in steps for _, part in step.having(kind)}
        yield steps[0].place, kind, sent, returned


def _server_part(part: Body, kind: str) -> str:
    return json_values.canonical([signature_of(part), field_at(part, kind, "id"), field_at(part, kind, "args") or {}])


_COUNTS_DIFFER = (
    "Please ensure that the number of function response parts is equal to the number of function call parts of the "
    "function call turn."
)
_RULES = [
    HistoryRule(
        id="call-without-result",
        invariant="history-paired",
        problem="is a call with no response",
        answer=_COUNTS_DIFFER,
        source="https://github.com/google-gemini/gemini-cli/issues/6379",
        always=True,
    ),
    HistoryRule(
        id="result-without-call",
        invariant="history-paired",
        problem="is a response with no call",
        answer="Please ensure that function response turn comes immediately after a function call turn.",
        source="https://github.com/google-gemini/gemini-cli/pull/26691",
        always=True,
    ),
    HistoryRule(
        id="responses-split",
        invariant="history-paired",
        check=_split_responses,
        problem="has responses, and is not the content that follows their calls",
        answer=_COUNTS_DIFFER,
        source="https://github.com/cloudwego/eino-ext/issues/571",
        always=True,
    ),
    HistoryRule(
        id="id-on-one-side",
        invariant="history-paired",
        check=_ids_on_one_side,
        problem="is a response that has an id where its call has none, or none where its call has one",
        answer=None,
        source="https://github.com/googleapis/python-genai/blob/main/google/genai/types.py",
        level="should",
        always=True,
    ),
    HistoryRule(
        id="empty-content",
        invariant="history-valid",
        check=_empty_contents,
        problem="has no parts",
        answer="contents.parts must not be empty.",
        source="https://github.com/agno-agi/agno/issues/3304",
        always=True,
    ),
    HistoryRule(
        id="call-signature-lost",
        invariant="state-returned",
        check=_lost_call_signatures,
        problem="is a call that lacks the signature of its step",
        answer="Function call is missing a thought_signature in functionCall parts.",
        source="https://github.com/nanbingxyz/5ire/issues/405",
    ),
    HistoryRule(
        id="call-signature-replaced",
        invariant="state-returned",
        check=_replaced_call_signatures,
        problem="is a call with a stand-in where it had a real signature",
        answer=None,
        source="https://github.com/agentjido/req_llm/pull/427",
        level="should",
    ),
    HistoryRule(
        id="text-signature-lost",
        invariant="state-returned",
        check=_lost_text_signatures,
        problem="lacks the signature that came on its text",
        answer=None,
        source="https://github.com/mozilla-ai/any-llm/pull/1320",
        level="should",
    ),
    HistoryRule(
        id="server-part-changed",
        invariant="state-returned",
        check=_changed_server_parts,
        problem="has a part of a server's tool without its own id, arguments or signature",
        answer="Tool call part is missing thought_signature",
        source="https://github.com/router-for-me/CLIProxyAPI/pull/5731",
    ),
    HistoryRule(
        id="server-part-lost",
        invariant="state-returned",
        check=_lost_server_parts,
        problem="lacks a part of a server's tool that the turn had",
        answer=None,
        source="https://github.com/maximhq/bifrost/pull/6272",
        level="should",
    ),
    HistoryRule(
        id="text-dropped",
        invariant="state-returned",
        check=_dropped_text,
        problem="lacks the text that came beside its calls",
        answer=None,
        source="https://github.com/langchain-ai/langchain-google/issues/1706",
        level="should",
    ),
]

_STATE_ASKED_FOR: dict[str, State] = {
    "call-signature-lost": "call-signature",
    "call-signature-replaced": "call-signature",
    "text-signature-lost": "own",
    "server-part-lost": "own",
}
_ORIGINS = [
    Origin(provider="Gemini", model="gemini-2.5-pro", next=("text-dropped",)),
    Origin(
        provider="Gemini",
        model="gemini-3-flash-preview",
        thoughts=("signed", "hidden"),
        next=("call-signature-lost", "call-signature-replaced", "text-dropped"),
    ),
]


class GeminiHistory(History):
    rules = _RULES
    origins = _ORIGINS
    state_asked_for = _STATE_ASKED_FOR
    carries = frozenset({"reasoning", "signed-reasoning", "call-signature"})
    for_any_model = frozenset({"text-dropped"})

    def resolved(self, turn: Turn, parts: list[Part], later: Body) -> list[Part]:
        """Gemini pairs by name and order unless both sides have an id, so such a pair is given one id."""
        ids = {}
        for call, response in _paired_without_ids(parts):
            ids[call.place] = ids[response.place] = call.content or response.content
        return [dataclasses.replace(part, content=ids.get(part.place, part.content)) for part in parts]

    def first_request(self, model: str, prompt: str, tools: list[Tool]) -> Body:
        request: Body = json_values.parse(OPTING_IN.decode())
        request["contents"] = [{"role": "user", "parts": [{"text": prompt}]}]
        functions = [
            {"name": tool.name, "parametersJsonSchema": tool.parameters} for tool in tools if tool.kind != "server"
        ]
        offered: list[Body] = [
            {_SERVER_TOOL_KEYS.get(tool.name, tool.name): {}} for tool in tools if tool.kind == "server"
        ]
        if offered:
            request["toolConfig"]["includeServerSideToolInvocations"] = True
        if functions:
            offered.append({"functionDeclarations": functions})
        return request | {"tools": offered} if offered else request

    def next_request(self, turn: Turn, results: list[str], follow_up: str | None) -> Body:
        parts = _returnable_parts(turn)
        calls = [fields.mapping(part["functionCall"]) for part in parts if "functionCall" in part]
        contents = list(turn.request["contents"])
        if parts:
            contents.append({"role": "model", "parts": parts})
        if calls:
            responses = [_response(call, result) for call, result in zip(calls, results, strict=True)]
            contents.append({"role": "user", "parts": responses})
        if follow_up:
            contents.append({"role": "user", "parts": [{"text": follow_up}]})
        return turn.request | {"contents": contents}


def _returnable_parts(turn: Turn) -> list[Body]:
    """The turn's parts, with a call for each finished one and no other, however malformed a gateway has made them."""
    finished = deque(turn.expect.tool_calls)
    parts = []
    for part in wire_parts(turn):
        if "functionCall" in part:
            if not finished or finished[0].name != field_at(part, "functionCall", "name"):
                continue
            finished.popleft()
        if any(part.values()):
            parts.append(part)
    return parts + [{"functionCall": {"name": call.name, "args": call.input}} for call in finished]


def _response(call: Body, result: str) -> Body:
    identity = {key: call[key] for key in ("id", "name") if key in call}
    return {"functionResponse": identity | {"response": {"output": result}}}
