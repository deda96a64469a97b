"""A protocol with binary frames: its transcripts are readable, and the commands show and scrub its events."""

import base64
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clients import botocore_model
from commands.streams import body_of, saved
from llm_conformance import protocols
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say
from llm_conformance.protocols.describing import wire_lines

BEDROCK = protocols.get("bedrock-converse")
FRAMING = BEDROCK.framing
CALL = [Open("tooluse_1", "lookup"), Arguments("tooluse_1", '{"city":"Zanzibar"}'), Close("tooluse_1")]
STEPS = [Say("Zanzi"), Say("bar é"), *CALL, End("tool_calls", 9, 4)]
FRAMES = BEDROCK.write(STEPS, "1").frames
KEY = "sk-ant-api03-" + "Zq8x" * 10
HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: application/vnd.amazon.eventstream\r\n\r\n"


def framed(*frames):
    return BEDROCK.delivery(Wire(frames=list(frames))).body


def text(words, **keys):
    return Frame(data={"contentBlockDelta": {"contentBlockIndex": 0, "delta": {"text": words}}}, **keys)


def error(message):
    return Frame(headers={":message-type": "error", ":error-code": "Internal", ":error-message": message}, data="")


def imported(cli, capture, *options, code=0):
    Path("capture").write_bytes(capture)
    return cli("import", "capture", "--out=case.yaml", *options, code=code)


BODY = framed(*FRAMES)
EVENTS = [json.dumps(frame.data, ensure_ascii=False, separators=(",", ":")) for frame in FRAMES]
CAPTURES = {
    "body": BODY,
    "curl -i": HEAD + BODY,
    "base64": json.dumps({"response": {"status": 200, "body": base64.b64encode(BODY).decode()}}).encode(),
    "base64 alone": base64.encodebytes(BODY),
    "hex alone": BODY.hex("\n", -30).encode(),
    "a log of the SDK's events": "".join(f"12:00:01 DEBUG {event}\n" for event in EVENTS).encode(),
    "relayed as SSE": "".join(f"data: {event}\n\n" for event in EVENTS).encode(),
}


@pytest.mark.parametrize("form", CAPTURES)
def test_a_capture_becomes_readable_frames_with_the_same_bytes(cli, form):
    imported(cli, CAPTURES[form], "--keep-words")

    assert body_of("case.yaml") == BODY
    assert """- data: '{"messageStop":{"stopReason":"tool_use"}}'""" in Path("case.yaml").read_text("utf-8")


def test_redacted_frames_have_checksums_that_the_sdk_accepts(cli):
    imported(cli, BODY)

    body = body_of("case.yaml")
    assert (len(body), len(list(botocore_model.frames_of(body)))) == (len(BODY), len(FRAMES))
    assert b"Zanzi" not in body


LEAKS = {
    "in two deltas": framed(text(KEY[:20]), text(KEY[20:])),
    "in a header": framed(text("Hi"), error(f"refused {KEY}")),
    "in a cut frame": framed(text("Hi"), text(KEY))[:-6],
    "in a damaged frame": framed(text("Hi"), text(KEY, damage="checksum")),
    "after a damaged prelude": framed(text("Hi"), text("a", damage="prelude-checksum"), text(KEY)),
    "after the frames": framed(text("Hi")) + KEY.encode(),
}


@pytest.mark.parametrize("options", [(), ("--keep-words",)])
@pytest.mark.parametrize("place", LEAKS)
def test_no_secret_is_saved_and_the_frames_stay_as_broken_as_they_were(cli, place, options):
    imported(cli, LEAKS[place], *options)

    before, after = FRAMING.split(LEAKS[place]), FRAMING.split(body_of("case.yaml"))
    assert b"Zq8x" not in body_of("case.yaml")
    assert (len(after.all_messages), after.damage) == (len(before.all_messages), before.damage)
    assert "Zq8x" not in cli("show", "case.yaml").output


@pytest.mark.parametrize("head", [HEAD, b""], ids=["curl -i", "body"])
def test_frames_that_a_recorder_saved_as_text_are_named(cli, head):
    assert "saves a body as text" in imported(cli, head + BODY.decode(errors="replace").encode(), code=1).stderr


@pytest.mark.parametrize("options", [(), ("--protocol=bedrock-converse",)])
@pytest.mark.parametrize("capture", [b"\xff" + BODY[1:], BODY[:9] + b"\1" + BODY[10:], BODY[1:], BODY[:7]], ids=len)
def test_a_first_frame_that_is_cut_or_damaged_is_named(cli, capture, options):
    assert "first 12 bytes are cut or damaged" in imported(cli, capture, *options, code=1).stderr


def test_another_services_frames_are_refused(cli):
    assert "no protocol that is supported" in imported(cli, framed(Frame(data={"Records": {}})), code=1).stderr


def test_events_that_invoke_model_wraps_become_a_case_of_their_own_protocol(cli):
    messages = protocols.get("anthropic-messages")
    wire = messages.write([Say("Hi"), End("stop", 1, 2)], "1")
    blobs = [base64.b64encode(json.dumps(frame.data, separators=(",", ":")).encode()) for frame in wire.frames]

    result = imported(cli, framed(*(Frame(data={"chunk": {"bytes": blob.decode()}}) for blob in blobs)), "--keep-words")

    assert (saved("case.yaml").protocol, body_of("case.yaml")) == (messages.name, messages.delivery(wire).body)
    assert "wrapped in binary frames" in result.output


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("wrong-checksum", """(a frame with a wrong checksum) '{"contentBlockDelta":{"contentBlockIndex":0,"delta":"""),
        ("payload-not-json", "contentBlockDelta, with a payload that is not JSON"),
        ("cut-inside-frame", "(the first 30 bytes of a frame)"),
        ("error-frame", 'InternalFailure "The stream could not go on."'),
        ("exception-inside-text", 'throttlingException "Too many tokens, please wait."'),
        ("frames-split-across-reads", "cut at byte 2, after 2 of this frame's 118"),
        ("http-429", '{"message":"Too many requests, please wait."}'),
    ],
)
def test_show_has_events_and_no_bytes(cli, name, line):
    output = cli("show", f"bedrock-converse/{name}").output

    assert line in output
    assert "\\x" not in output


def case_with(frame, protocol="bedrock-converse", format=2, status=200):
    story = f"format: {format}\ntitle: A\nprotocol: {protocol}\nprovenance: synthetic\nexpect: {{ending: cut}}\n"
    return f"{story}wire:\n  status: {status}\n  frames:\n    - {frame}\n"


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        (case_with("data: {role: assistant, p: a}"), "must have one key, which is the event's name"),
        (case_with("data: {messageStart: {}}") + "  envelope: {p: a}\n", "remove `envelope`"),
        (case_with("{data: {messageStart: {}}, first_bytes: 500}"), "less than the frame's 100 bytes"),
        (case_with("{data: {messageStart: {}}, damage: crc}"), "damage"),
        (case_with("{raw: a, damage: checksum}"), "go with `data`"),
        (case_with('{data: "", headers: {n: 4294967296}}'), "too big"),
        (case_with("{data: {a: 1}, damage: checksum}", "openai-chat"), "this body is text"),
        (case_with("{data: {messageStart: {}}, first_bytes: 5}", format=1), "need `format: 2`"),
        (case_with("data: {message: Busy}", status=503), "write it as `raw`"),
    ],
)
def test_a_frame_that_cannot_be_made_is_named(cli, case, cause):
    Path("case.yaml").write_text(case)
    assert cause in cli("show", "case.yaml", code=1).stderr


def test_an_event_may_be_named_beside_its_fields():
    assert framed(Frame(event="messageStart", data={"role": "assistant"})) == framed(FRAMES[0])


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(at=st.integers(0, len(BODY)), lost=st.integers(0, 40), added=st.binary(max_size=8))
def test_any_bytes_can_be_read_shown_and_put_back_together(at, lost, added):
    body = BODY[:at] + added + BODY[at + lost :]

    assert FRAMING.edited(body, lambda passage: passage) == body
    longer = FRAMING.split(FRAMING.edited(body, lambda passage: passage.replace(b"Zanzi", b"Zanzibari")))
    assert len(longer.messages) == len(FRAMING.split(body).messages)
    assert all(line.isprintable() for line in wire_lines(BEDROCK, Delivery(frames=[body])))
