"""Gemini's frames against the official SDK's types, and the reader's edges that no case covers."""

import json

import pytest
from google.genai import types

from llm_conformance import protocols
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Expect, FinishedCall, Frame, Tokens, UnfinishedCall, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think
from llm_conformance.protocols.describing import wire_lines
from llm_conformance.protocols.gemini import PROTOCOL
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus

CORPUS = Corpus()
IN_SPEC = [case for case in CORPUS.select(["gemini/*"]) if "off-spec" not in case.transcript.tags]

# The SDK's enums only warn about a value that they lack.
pytestmark = pytest.mark.filterwarnings("error:.*is not a valid")


def validate(delivery):
    for message in PROTOCOL.framing.split(delivery.body).messages:
        if "error" in message.value:  # the SDK raises this, and has no type for it
            assert message.value["error"].keys() == {"code", "message", "status"}
        else:  # the SDK renames the Gemini API's citationSources before it validates
            types.GenerateContentResponse.model_validate_json(message.data.replace("citationSources", "citations"))


def chunk(*parts, finish=None, **keys):
    return {"candidates": [{"content": {"parts": list(parts)}, "finishReason": finish}], **keys}


def call(**keys):
    return {"functionCall": keys}


def delivered(*chunks):
    return PROTOCOL.delivery(Wire(frames=[Frame(data=data) for data in chunks]))


def reading(*chunks):
    return read(PROTOCOL, delivered(*chunks))


def tolerated(found):
    return [other.name for other in found.tolerate]


@pytest.mark.parametrize("case", IN_SPEC, ids=lambda case: case.id)
def test_the_sdk_accepts_a_case(case):
    validate(protocols.delivery_of(case.transcript))


@pytest.mark.parametrize("name", ["unknown-fields", "unknown-finish-reason"])
def test_the_sdk_refuses_an_off_spec_case(name):
    with pytest.raises((ValueError, UserWarning)):
        validate(protocols.delivery_of(CORPUS.get(f"gemini/{name}").transcript))


@pytest.mark.parametrize("reason", ["stop", "tool_calls", "length", "content_filter", "error"])
def test_the_sdk_accepts_what_is_written(reason):
    steps = [Think("Hm."), Say("Hi"), Open("a", "lookup"), Arguments("a", '{"n":1}'), Close("a"), End(reason, 3, 4)]
    validate(PROTOCOL.delivery(PROTOCOL.write(steps, "1")))


def test_a_call_that_never_closes_is_not_written():
    wire = PROTOCOL.write([Open("a", "lookup"), Arguments("a", '{"city":"Par'), End("length")], "1")
    assert read(PROTOCOL, PROTOCOL.delivery(wire)).expect == Expect(ending="length", usage=Tokens(0, 0))


def test_late_text_is_written_with_another_finish_reason_so_that_no_client_may_reject_it():
    found = read(PROTOCOL, PROTOCOL.delivery(PROTOCOL.write([Say("a"), End("stop"), Say("b")], "1")))
    assert (found.expect.text, found.expect.ending, found.tolerate) == ("ab", "stop", [])


def test_any_block_reason_is_a_content_filter():
    assert reading({"promptFeedback": {"blockReason": "OTHER"}}).expect.ending == "content_filter"


def test_a_turn_that_goes_on_and_gives_no_second_reason_may_be_called_cut():
    found = reading(chunk({"text": "a"}, finish="STOP"), chunk({"text": "b"}))
    assert (found.expect, tolerated(found)) == (Expect(text="ab", ending="stop"), ["wants-last-finish"])


@pytest.mark.parametrize(("word", "meaning"), [("MAX_TOKENS", "length"), ("MALFORMED_FUNCTION_CALL", "error")])
def test_nothing_takes_back_a_bad_ending_and_no_call_runs_after_one(word, meaning):
    found = reading(chunk(finish=word), chunk(call(name="f", args={}), finish="STOP"))
    assert found.expect == Expect(unfinished_calls=[UnfinishedCall(name="f")], ending=meaning)


@pytest.mark.parametrize(
    ("key", "usage"),
    [
        ("cachedContentTokenCount", Tokens(3, 4, cached_tokens=1)),
        ("thoughtsTokenCount", Tokens(3, 5, reasoning_tokens=1)),
        ("toolUsePromptTokenCount", None),
    ],
)
def test_the_totals_include_their_details_or_are_unchecked(key, usage):
    counts = {"promptTokenCount": 3, "candidatesTokenCount": 4}
    assert reading(chunk(usageMetadata=counts | {key: 0})).expect.usage == Tokens(3, 4)
    assert reading(chunk(usageMetadata=counts), chunk(usageMetadata=counts | {key: 1})).expect.usage == usage


def streamed(*pieces):
    return reading(chunk(call(name="f", willContinue=True)), chunk(call(partialArgs=list(pieces)))).expect


def test_paths_may_quote_their_keys_and_strings_may_take_turns():
    found = streamed(
        {"jsonPath": "$['zip code']", "stringValue": "7", "willContinue": True},
        {"jsonPath": '$["a.b"][0][0]', "stringValue": "x"},
        {"jsonPath": "$['zip code']", "stringValue": "5"},
        {"jsonPath": "$.none", "nullValue": None},
    )
    assert found.tool_calls == [FinishedCall(name="f", input={"zip code": "75", "a.b": [["x"]], "none": None})]


@pytest.mark.parametrize("path", ["", "$", "city", "$[0]", "$.a[999999999]", "$.n.x", "$.a[", "$" + ".a" * 5000])
def test_a_path_that_does_not_fit_leaves_the_call_unfinished(path):
    found = streamed({"jsonPath": "$.n", "numberValue": 1}, {"jsonPath": path, "boolValue": True})
    assert (found.tool_calls, found.unfinished_calls) == ([], [UnfinishedCall(name="f")])


def test_a_new_name_abandons_the_open_call_unless_the_id_is_the_same():
    opening, piece = call(id="a", name="f", willContinue=True), [{"jsonPath": "$.n", "numberValue": 1}]
    assert reading(chunk(opening, call(id="a", name="f", partialArgs=piece))).expect == Expect(
        tool_calls=[FinishedCall(id="a", name="f", input={"n": 1})], ending="cut"
    )
    assert reading(chunk(opening, call(name="g"))).expect.unfinished_calls == [UnfinishedCall(id="a", name="f")]


def test_a_call_needs_a_name_and_an_object():
    found = reading(chunk(call(), call(args={"n": 1}), call(name="f", args="{}"))).expect
    assert (found.tool_calls, found.unfinished_calls) == ([], [UnfinishedCall(), UnfinishedCall(name="f")])


ELEMENT = json.dumps(chunk({"text": "Hi"}, finish="STOP"))


@pytest.mark.parametrize(
    ("body", "readings"),
    [
        (f" [\n{ELEMENT}\n]\n", []),
        (f"[{ELEMENT}", ["wants-closing-bracket"]),
        (f"[{ELEMENT},", ["wants-closing-bracket"]),
        (f'[{ELEMENT},{{"a":"}}]\\', ["wants-closing-bracket"]),
        (f"[1,{ELEMENT}]", ["rejects-stray-lines"]),
        (f"[{ELEMENT}]<html>", ["rejects-stray-lines"]),
    ],
)
def test_an_array_that_is_cut_or_has_debris_may_be_rejected(body, readings):
    found = read(PROTOCOL, Delivery(frames=[body.encode()]))
    assert (found.expect, tolerated(found)) == (Expect(text="Hi", ending="stop"), readings)


def test_frames_are_described_alike_in_both_forms():
    events = delivered(
        chunk({"text": "Hm.", "thought": True}, {"text": "Hi"}, {"executableCode": {"code": "1"}}),
        chunk(call(name="f", willContinue=True), call(partialArgs=[{"jsonPath": "$.n", "numberValue": 1}])),
        chunk(call(id="a", name="g", args={}), finish="STOP", usageMetadata={"promptTokenCount": 3}),
        {"error": {"message": "Busy."}},
    )
    array = PROTOCOL.api.in_form_asked_for(events, "/m:streamGenerateContent", json.loads(PROTOCOL.request))
    assert wire_lines(PROTOCOL, events) == [
        '1  thought "Hm."; text "Hi"; executableCode',
        "2  call f (continues); call $.n 1 (ends)",
        "3  call a g {}; finish STOP; usage 3 in",
        '4  error "Busy."',
    ]
    assert wire_lines(PROTOCOL, array) == wire_lines(PROTOCOL, events)


@pytest.mark.parametrize("path", ["${}", "$.{}"])
def test_a_terminator_of_the_whole_input_adds_nothing(path):
    pieces = [{"jsonPath": "$.city", "stringValue": "Paris"}, {"jsonPath": path}]
    found = reading(chunk(call(name="lookup", partialArgs=pieces), finish="STOP"))

    assert found.expect.tool_calls == [FinishedCall(name="lookup", input={"city": "Paris"})]
