"""The strict grammars accept what owners send, and name what is wrong with the rest."""

import json
import random
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.captures.files import read_responses
from llm_conformance.captures.streams import find_streams
from llm_conformance.fuzz import generators, turns
from llm_conformance.fuzz.samples import StreamBuilder
from llm_conformance.fuzz.steps import unusual_orders_in
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Frame
from llm_conformance.protocols.grammar import Code
from llm_conformance.protocols.reply_cases import as_reply
from llm_conformance.reports.irregularities import SENTENCES, sentence_for
from llm_conformance.transcripts.corpus import Corpus

CORPUS = Corpus()
CAPTURES = Path(__file__).resolve().parents[3] / "shared/captures"
CHAT, MISTRAL, RESPONSES, MESSAGES, GEMINI = map(protocols.get, protocols.NAMES[:5])
each_protocol = pytest.mark.parametrize("protocol", [*map(protocols.get, protocols.NAMES)], ids=protocols.NAMES)
OWNERS = {
    "openai-chat": ("openai", "azure"),
    "mistral-chat": ("mistral",),
    "openai-responses": ("openai", "azure"),
    "anthropic-messages": ("anthropic", "vertex"),
    "gemini": ("google", "vertex"),
    "bedrock-converse": ("bedrock",),
    "ollama-chat": ("ollama",),
}


def written(protocol, steps=turns.TWO_CALLS):
    return protocol.delivery(protocol.write(steps, "1"))


def sentences(protocol, delivery):
    return [sentence_for(irregularity) for irregularity in protocol.irregularities(delivery)]


@each_protocol
def test_the_writers_usual_orders_are_accepted(protocol):
    builder, choose = StreamBuilder(protocol), generators.Chooser(random.Random(0).randrange)
    drawn = [generators.turn(choose, builder) for _ in range(100)]
    for steps in (*turns.BASE_TURNS, *turns.OTHER_TURNS, *turns.LOOP_TURNS, *drawn):
        if builder.allows(steps) and unusual_orders_in(steps) <= {"interleaved-calls"}:
            assert sentences(protocol, written(protocol, steps)) == [], steps


@each_protocol
def test_the_writers_replies_are_accepted(protocol):
    cases = [case for case in CORPUS.select([f"{protocol.name}/*"]) if case.transcript.non_streamed]
    assert cases
    for case in cases:
        assert sentences(protocol, protocols.delivery_of(as_reply(case.transcript))) == [], case.id


@each_protocol
def test_a_socket_may_be_cut_at_any_byte(protocol):
    body = written(protocol, turns.UNICODE).body
    for end in range(0, len(body), 1 + len(body) // 1000):
        assert sentences(protocol, Delivery(frames=[body[:end]], abort=True)) == [], body[:end]


@each_protocol
def test_an_error_status_may_have_any_body(protocol):
    refusal = Delivery(status=502, headers={"content-type": "text/html"}, frames=[b"<h1>Bad Gateway</h1>"])

    assert protocol.irregularities(refusal) == []
    assert "wrong-content-type" in {found.code for found in protocol.irregularities(replace(refusal, status=200))}


@each_protocol
def test_unknown_fields_are_accepted(protocol):
    wire, unknown = protocol.write(turns.TWO_CALLS, "1"), {"x_cost": [{}]}
    if protocol.framing.binary:  # the fields stand under the event's name
        frames = [Frame(data={name: fields | unknown}) for frame in wire.frames for name, fields in frame.data.items()]
        wire = replace(wire, frames=frames)
    else:
        wire = replace(wire, envelope=wire.envelope | unknown)
    assert sentences(protocol, protocol.delivery(wire)) == []


@each_protocol
def test_a_reply_with_no_answer_in_it_is_irregular(protocol):
    for body in (b"", b"[]", b"data: {}\n\n", b'{"candidates": 1}'):
        assert protocol.irregularities(Delivery(frames=[body], streamed=False)), body


@pytest.mark.skipif(not CAPTURES.is_dir(), reason="the recordings are not beside this checkout")
@each_protocol
def test_the_owners_own_recordings_are_accepted(protocol):
    manifest = (CAPTURES / "MANIFEST.tsv").read_text("utf-8").replace("\tollama-native\t", "\tollama-chat\t")
    rows = [line.split("\t") for line in manifest.splitlines()]
    files = [row[0] for row in rows if row[6] == protocol.name and row[7] in OWNERS[protocol.name]]
    truths = map(json.loads, (CAPTURES / "TRUTH.jsonl").read_text("utf-8").splitlines())
    dumped = {truth["file"] for truth in truths if truth["provenance"] == "sdk-dump"}  # an SDK shows no [DONE]
    assert files
    for name in files:
        with (CAPTURES / name).open("rb") as file:
            streams, _ = find_streams(read_responses(file))
        for stream in streams:
            delivery = Delivery(frames=[stream.response.body], abort=name in dumped)
            assert sentences(protocol, delivery) == [], name


def with_junk(value, choose):
    """With one value somewhere in it replaced."""
    if not (isinstance(value, dict | list) and value) or choose.random() < 0.2:
        return choose.choice([None, True, -1, 1.5, "", "x", [], [None], [[]], [{}], {}, {"type": []}])
    if isinstance(value, list):
        return [with_junk(value[0], choose), *value[1:]]
    key = choose.choice(list(value))
    return value | {key: with_junk(value[key], choose)}


@each_protocol
def test_any_json_gets_sentences_and_no_exception(protocol):
    choose, wire = random.Random(0), protocol.write(turns.LOOP_TURNS[-2], "1")
    irregular = 0
    for _ in range(200):
        frames = list(wire.frames)
        for index in choose.sample(range(len(frames)), 3):
            frames[index] = replace(frames[index], data=json.dumps(with_junk(frames[index].data, choose)))
        irregular += bool(sentences(protocol, protocol.delivery(replace(wire, frames=frames))))

    assert irregular > 100


def dropped(index):
    return lambda frames: frames[:index] + frames[index:][1:]


def doubled(index):
    return lambda frames: [*frames[:index], frames[index], *frames[index:]]


def swapped(index):
    return lambda frames: [*frames[:index], frames[index + 1], frames[index], *frames[index + 2 :]]


def edited(index, old, new):
    def edit(frames):
        assert old.encode() in frames[index]
        frames[index] = frames[index].replace(old.encode(), new.encode("latin-1"))
        return frames

    return edit


# Each changes the frames of "Both." and two calls.
FAULTS = [
    (CHAT, edited(0, "Both", "B\xf6th"), "not-utf-8", None),
    (CHAT, edited(0, "data: ", "oops\ndata: "), "stray-text", None),
    (CHAT, edited(9, "\n\n", "\n"), "unterminated-frame", 9),
    (CHAT, edited(2, "{", "<"), "not-an-object", 2),
    (CHAT, edited(0, '"role":"assistant",', ""), "missing-field", 0),
    (CHAT, edited(1, '"call00001"', '""'), "missing-field", 1),
    (CHAT, edited(0, '"Both."', "7"), "wrong-type", 0),
    (CHAT, edited(7, "tool_calls", "tool_use"), "unknown-word", 7),
    (CHAT, doubled(1), "sent-again", 2),
    (CHAT, doubled(7), "sent-again", 8),
    (CHAT, edited(8, "chatcmpl-1", "chatcmpl-2"), "value-changed", 8),
    (CHAT, edited(4, "call00002", "call00001"), "duplicate-id", 4),
    (CHAT, edited(4, '"index":1', '"index":0'), "wrong-index", 4),
    (CHAT, swapped(6), "after-ending", 7),
    (CHAT, swapped(7), "usage-not-last", 8),
    (CHAT, dropped(7), "no-ending", 8),
    (CHAT, dropped(9), "no-last-event", None),
    (CHAT, swapped(8), "after-last-event", 9),
    (MISTRAL, edited(0, ',"finish_reason":null', ""), "missing-field", 0),
    (MISTRAL, edited(2, '"name":"",', ""), "missing-field", 2),
    (MESSAGES, edited(2, "event: content_block_delta\n", ""), "wrong-event-name", 2),
    (MESSAGES, dropped(0), "before-start", 0),
    (MESSAGES, swapped(1), "never-opened", 1),
    (MESSAGES, swapped(2), "already-closed", 3),
    (MESSAGES, swapped(3), "overlap", 4),
    (MESSAGES, dropped(3), "left-open", 13),
    (MESSAGES, edited(2, 'text_delta","text', 'thinking_delta","thinking'), "wrong-kind", 2),
    (MESSAGES, dropped(14), "no-ending", 14),
    (MESSAGES, dropped(15), "no-last-event", None),
    (RESPONSES, doubled(1), "out-of-sequence", 2),
    (RESPONSES, dropped(0), "before-start", 0),
    (RESPONSES, dropped(3), "never-opened", 3),
    (RESPONSES, dropped(7), "left-open", 17),
    (RESPONSES, dropped(9), "copies-differ", 10),
    (RESPONSES, edited(18, "Rome", "Oslo"), "copies-differ", 18),
    (GEMINI, edited(1, '"name":"lookup",', ""), "missing-field", 1),
    (GEMINI, edited(1, '{"city":"Paris"}', '"{}"'), "wrong-type", 1),
    (GEMINI, edited(3, "STOP", "stop"), "unknown-word", 3),
]


@pytest.mark.parametrize(("protocol", "change", "code", "frame"), FAULTS, ids=[f"{r[0].name}-{r[2]}" for r in FAULTS])
def test_a_fault_is_named_with_its_frame(protocol, change, code, frame):
    found = protocol.irregularities(Delivery(frames=change(written(protocol).frames)))

    assert (found[0].code, found[0].frame) == (code, frame)
    assert found[0].subject in sentence_for(found[0])


def test_an_extra_list_that_the_sdk_cannot_merge_is_irregular():
    def with_blocks(entry):
        wire = CHAT.write(turns.PLAIN, "1")
        extra = Frame(data={"choices": [{"index": 0, "delta": {"thinking_blocks": [entry]}}]})
        return CHAT.delivery(replace(wire, frames=[wire.frames[0], extra, extra, *wire.frames[1:]]))

    assert sentences(CHAT, with_blocks({"index": 0, "thinking": "a"})) == []
    assert sentences(CHAT, with_blocks({"thinking": "a"})) == [
        "choices[].delta.thinking_blocks comes again with entries that have no index, which the SDK cannot merge"
    ]


def test_a_gateway_may_pass_on_an_irregularity_and_may_add_none():
    given = Delivery(frames=edited(0, '"role":"assistant",', "")(written(CHAT).frames))
    regrouped = Delivery(frames=[given.body])
    worse = Delivery(frames=edited(1, '"call00001"', '""')(list(given.frames)))

    assert CHAT.added_irregularities(given, regrouped) == []
    assert [sentence_for(found) for found in CHAT.added_irregularities(given, worse)] == [
        "choices[].delta.tool_calls[].id is missing or empty"
    ]


def test_each_code_has_a_sentence_and_is_in_the_docs():
    page = (Path(__file__).parents[2] / "docs/well-formed.md").read_text("utf-8")

    assert list(SENTENCES) == list(get_args(Code))
    assert [code for code in SENTENCES if f"`{code}`" not in page] == []


def test_a_credential_is_masked_in_a_sentence():
    key = "sk-ant-api03-" + "Zx9" * 20
    delivery = Delivery(frames=[f"data: invalid key {key}\n\n".encode()])

    assert "Zx9Zx9" not in sentences(CHAT, delivery)[0]
