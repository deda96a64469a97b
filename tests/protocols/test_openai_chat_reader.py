"""The edges of the Chat reader that no case covers, and what tells Mistral's chunks from others."""

import json

import pytest

from llm_conformance import protocols
from llm_conformance.framing import Message, sse
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import FinishedCall, Tokens, UnfinishedCall
from llm_conformance.model.turn import End, Say
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus

CHAT, MISTRAL = protocols.get("openai-chat"), protocols.get("mistral-chat")
DONE = "[DONE]"


def chunk(finish=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def entry(index=None, call_id=None, name=None, arguments=None):
    return chunk(tool_calls=[{"index": index, "id": call_id, "function": {"name": name, "arguments": arguments}}])


def reading(*data):
    lines = [item if isinstance(item, str) else json.dumps(item) for item in data]
    return read(CHAT, Delivery(frames=[f"data: {line}\n\n".encode() for line in lines]))


@pytest.mark.parametrize("index", [None, 0])
def test_ids_tell_interleaved_calls_apart_when_indexes_do_not(index):
    opening = entry(index, "a", "f", '{"x":'), entry(index, "b", "g", '{"y":')
    expect = reading(*opening, entry(index, "a", None, "1}"), entry(index, "b", None, "2}"), chunk("stop")).expect

    assert [(call.id, call.input) for call in expect.tool_calls] == [("a", {"x": 1}), ("b", {"y": 2})]


def test_a_name_opens_a_call_when_there_is_neither_index_nor_id():
    expect = reading(entry(None, "", "f", "{}"), entry(None, "", "f", "{}"), chunk("stop")).expect

    assert expect.tool_calls == [FinishedCall(name="f", input={})] * 2


def test_a_late_name_continues_a_nameless_call_without_an_index():
    expect = reading(entry(None, "a", None, "{"), entry(None, None, "f", "}"), chunk("stop")).expect

    assert expect.tool_calls == [FinishedCall(id="a", name="f", input={})]


def test_a_blank_entry_is_no_call():
    assert reading(entry(0, "", "", ""), chunk("stop")).expect.unfinished_calls == []


@pytest.mark.parametrize(
    ("rest", "finished"),
    [([], False), ([DONE], True), ([chunk("stop")], True), ([chunk("length"), DONE], False)],
)
def test_a_late_call_has_no_arguments_only_once_the_wire_confirms_it(rest, finished):
    expect = reading(chunk("stop"), entry(0, "a", "now", ""), *rest).expect

    assert (len(expect.tool_calls), len(expect.unfinished_calls)) == (finished, not finished)


def test_arguments_that_become_whole_after_length_are_unfinished():
    expect = reading(entry(0, "a", "f", '{"x":'), chunk("length"), entry(0, arguments="1}"), DONE).expect

    assert expect.unfinished_calls == [UnfinishedCall(id="a", name="f")]


def test_done_alone_is_not_trusted_for_an_empty_turn():
    empty = reading(chunk(role="assistant"), DONE)

    assert (empty.expect.ending, empty.tolerate) == ("cut", [])


def test_content_after_done_is_no_part_of_the_turn():
    late = reading(chunk("stop", content="Hi"), DONE, chunk(content="!"))

    assert (late.expect.text, late.oddities) == ("Hi", ["data after [DONE]"])


@pytest.mark.parametrize(
    ("details", "usage"),
    [
        ({"prompt_tokens_details": {"cached_tokens": 0}}, Tokens(9, 4)),
        ({"prompt_tokens_details": {"cached_tokens": 5}}, Tokens(9, 4, cached_tokens=5)),
        ({"completion_tokens_details": {"reasoning_tokens": 2}}, Tokens(9, 4, reasoning_tokens=2)),
        ({"cache_read_input_tokens": 5}, None),
    ],
)
def test_the_totals_include_their_details_or_are_unchecked(details, usage):
    counts = {"usage": {"prompt_tokens": 9, "completion_tokens": 4, **details}}

    assert reading(chunk("stop") | counts, DONE).expect.usage == usage


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (chunk("stop", reasoning="Hm", content="Hi"), 'reasoning "Hm"; text "Hi"; finish stop'),
        (entry(0, "a", "f", '{"x":'), "call 0 a f '{\"x\":'"),
        ({"usage": {"prompt_tokens": 9, "completion_tokens": None}}, "usage 9 in, null out"),
        ({"choices": [{"index": 1, "delta": {"content": "Hi"}}]}, "another choice"),
        ({"error": "It broke."}, 'error "It broke."'),
        (chunk(role="assistant"), "no content"),
        ({"type": "ping"}, ""),
    ],
)
def test_a_chunk_in_words(data, words):
    assert CHAT.describe(Message(json.dumps(data))) == words


@pytest.mark.parametrize(
    "value",
    [
        chunk(content="Hi") | {"p": "abc"},
        chunk("model_length"),
        chunk(content=[{"type": "thinking", "thinking": []}]),
        entry(None, "k3Fq9ZpA1", "f", "{}"),
        sse.split(MISTRAL.delivery(MISTRAL.write([Say("Hi"), End("stop")], "1")).body).messages[0].value,
    ],
)
def test_mistral_is_recognised_by_its_own_signs(value):
    assert MISTRAL.recognises(value)


def test_no_other_chat_stream_is_taken_for_mistral():
    recognised = [
        case.id
        for case in Corpus().select(["openai-chat/*"])
        for message in sse.split(protocols.delivery_of(case.transcript).body).messages
        if MISTRAL.recognises(message.value)
    ]

    assert recognised == ["openai-chat/thinking-parts"]  # which is Mistral's
    assert not MISTRAL.recognises(chunk(content="Hi") | {"model": "mistral-small-latest"})


def custom(index, text, name=None):
    return chunk(tool_calls=[{"index": index, "custom": {"name": name, "input": text}}])


CUSTOM_CALL_EDGES = {
    "a normal finish": ([custom(0, "SEL", "sql"), custom(0, "ECT"), chunk("tool_calls"), DONE], ["SELECT"], {}),
    "no input": ([custom(0, "", "sql"), chunk("stop"), DONE], [""], {}),
    "text that looks like whole JSON, then the limit": ([custom(0, "{}", "sql"), chunk("length"), DONE], [], {}),
    "the body ends": ([custom(0, "SEL", "sql")], [], {}),
    "late input": ([custom(0, "SEL", "sql"), chunk("stop"), custom(0, "ECT"), DONE], ["SELECT"], {}),
    "late input with no [DONE]": ([custom(0, "S", "sql"), chunk("stop"), custom(0, "E")], [], {"wants-done": []}),
    "[DONE] alone": ([custom(0, "SELECT", "sql"), DONE], [], {"trusts-done": ["SELECT"]}),
    "the limit cuts the next call": (
        [custom(0, "SELECT", "sql"), custom(1, "DRO", "sql"), chunk("length"), DONE],
        [],
        {"runs-earlier-custom-call": ["SELECT"]},
    ),
}


@pytest.mark.parametrize(("data", "inputs", "tolerated"), CUSTOM_CALL_EDGES.values(), ids=CUSTOM_CALL_EDGES)
def test_only_a_normal_finish_shows_that_a_custom_calls_text_is_whole(data, inputs, tolerated):
    found = reading(*data)
    others = {other.name: other.over(found.expect) for other in found.tolerate}

    assert [call.input for call in found.expect.tool_calls] == inputs
    assert {call.kind for call in [*found.expect.tool_calls, *found.expect.unfinished_calls]} == {"custom"}
    assert {name: [call.input for call in other.tool_calls] for name, other in others.items()} == tolerated
