"""The wire of a failure shows what is odd about its stream."""

import json
import random
from collections import defaultdict

import pytest
from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.reports.evidence import wire_evidence
from llm_conformance.reports.failure_text import side_by_side
from llm_conformance.transcripts.corpus import Corpus

CORPUS = Corpus()
KEY = "sk-proj-" + "a1B2c3D4e5" * 9


def evidence(case_id):
    return wire_evidence(CORPUS.get(case_id).transcript)


def chat(*frames, **keys):
    plain = CORPUS.get("openai-chat/plain-text").transcript
    return wire_evidence(replace(plain, wire=Wire(envelope=plain.wire.envelope, frames=list(frames), **keys)))


def chunk(**delta):
    return Frame(data={"choices": [{"index": 0, "delta": {"role": "assistant", **delta}, "finish_reason": None}]})


def what_is_sent(transcript):
    protocol = protocols.get(transcript.protocol)
    wires = [transcript.wire, *([transcript.retry.wire] if transcript.retry else [])]
    return repr([(protocol.delivery(wire), wire.hold) for wire in wires])


@pytest.mark.parametrize("protocol", protocols.NAMES)
def test_cases_with_different_wires_have_different_evidence(protocol):
    by_evidence = defaultdict(dict)
    for case in CORPUS.select([f"{protocol}/*"]):
        by_evidence[tuple(evidence(case.id))][what_is_sent(case.transcript)] = case.id
    assert [list(alike.values()) for alike in by_evidence.values() if len(alike) > 1] == []


@pytest.mark.parametrize("protocol", protocols.NAMES)
def test_no_quirk_looks_like_a_plain_case_and_no_plain_case_has_a_remark(protocol):
    cases = CORPUS.select([f"{protocol}/*"])
    plain = [case for case in cases if "plain" in case.transcript.tags]
    assert len(plain) >= 4
    looks_plain = [evidence(case.id) for case in plain]
    assert [line for lines in looks_plain for line in lines if "  [" in line[4:] or " | " in line] == []
    assert [case.id for case in cases if case not in plain and evidence(case.id) in looks_plain] == []


@pytest.mark.parametrize(
    ("case_id", "shown"),
    [
        ("openai-chat/refusal", '"refusal":"I cannot "'),
        ("openai-chat/content-parts", '"content":[{"type":"text","text":"Hello"}]'),
        ("openai-chat/sse-id-then-comment", "| id: 1\\ndata: {"),
        ("openai-chat/missing-charset", "content-type: text/event-stream"),
        ("openai-chat/finish-key-absent", "[lacks finish_reason]"),
        ("openai-responses/refusal", '"part":{"type":"refusal"'),
        ("openai-responses/rotating-ids-text", '"item_id":"id_b"'),
        ("openai-responses/rotating-ids-text", '[new item_id "id_i"]'),
        ("openai-responses/no-event-lines", '| data: {"type":"response.created"'),
        ("anthropic-messages/no-event-lines", "[no event name]"),
        ("anthropic-messages/padded-json", '"Hello"}     }'),
        ("mistral-chat/continuation-id-null", '"id":"null"'),
        ("gemini/data-without-space", '| data:{"candidates"'),
    ],
)
def test_the_quirk_is_shown(case_id, shown):
    assert shown in "\n".join(evidence(case_id))


def test_a_long_frame_keeps_its_odd_part():
    _, as_sent = chat(chunk(content="a" * 5000, odd={"x": 1}, reasoning_content="b" * 5000))[:2]
    assert '"odd":{"x":1}' in as_sent
    assert len(as_sent) < 420

    frame = chunk(content="a" * 500 + "é" + "b" * 500)
    _, as_sent = chat(Frame(data=json.dumps(frame.data, separators=(",", ":"))))
    assert "a\\u00e9b" in as_sent
    assert len(as_sent) < 160


@pytest.mark.parametrize("padding", range(0, 300, 37))
def test_no_part_of_a_credential_is_left_by_shortening(padding):
    frames = [chunk(content=f"{'a' * padding} {KEY}", debug=f"{'a' * padding} {KEY} {'b' * padding}")]
    lines = chat(*frames, headers={"x-api-key": KEY}, cuts=[200 + padding])
    assert "x-api-key: ***" in lines
    assert "B2c3" not in "\n".join(lines)


def test_outside_text_stays_text():
    hostile = "\x1b[2J\n\u202e"
    lines = chat(chunk(**{hostile: hostile}), Frame(raw="event: \x1b[2J\ndata: {}\r\r"), Frame(raw=b"data: \xff\n\n"))
    assert len(lines) > 3
    assert all(line.isprintable() for line in lines)


def test_a_hold_is_shown_between_its_frames():
    transcript = CORPUS.get("openai-chat/text-before-a-pause").transcript
    frames = [chunk(content="a", odd=1), *transcript.wire.frames[1:]]
    lines = wire_evidence(replace(transcript, wire=replace(transcript.wire, frames=frames)))
    waits = lines.index("(the replay waits for the first text)")
    assert [lines[waits - 1][0], lines[waits + 1][0]] == ["3", "4"]


def test_folding_loses_nothing():
    for line in evidence("anthropic-messages/thinking-between-searches"):
        assert "".join(side_by_side([line], [])).replace(" ", "") == line.replace(" ", "")


def test_a_result_says_what_the_case_is_about_who_sends_it_and_why_a_reading_is_tolerated(run_pytest, pytester):
    pytester.makepyfile(
        strict="""
        from llm_conformance import Failure, Finish, Text, adapter

        @adapter({"openai-chat": []})
        def rejects_lists(request):
            body = b"".join(request.chunks())
            if b'"content":[' in body:
                yield Failure("no string")
            else:
                yield from [Text("Hello, world."), Finish("content_filter" if b"refusal" in body else "stop")]
        """
    )
    parts, refusal = "openai-chat/content-parts", "openai-chat/refusal"
    run = run_pytest("--adapter=strict:rejects_lists", f"--adapter-case={parts}", f"--adapter-case={refusal}")
    assert run.result(parts)["tolerated_why"] == CORPUS.get(parts).transcript.tolerate[0].why
    assert run.result(refusal)["description"].startswith("OpenAI sends a refusal in a field of its own.")
    for shown in ("OpenAI sends a refusal in a field of its own.", "\nSender: OpenAI\n", '"refusal":""'):
        assert shown in run.output
    assert "a tolerated reading: A refusal may be reported as a filtered turn." in run.output


@pytest.mark.parametrize("protocol", protocols.NAMES)
def test_any_damage_to_a_stream_can_be_shown(protocol):
    chance = random.Random(1)
    pieces = [
        b"\xff",
        b"\n",
        b"\r",
        b"\n\n",
        b"{",
        b"[",
        b'"',
        b'"x":[{}],',
        b"\\ud83d",
        b"data:",
        b" ",
        b"\x1b",
        b"1e999",
    ]
    for case in chance.sample(CORPUS.select([f"{protocol}/*"]), 60):
        frames = []
        for frame in protocols.delivery_of(case.transcript).frames:
            start = chance.randrange(len(frame) + 1)
            frames.append(Frame(raw=frame[:start] + chance.choice(pieces) + frame[start + chance.randrange(3) :]))
        lines = wire_evidence(replace(case.transcript, wire=replace(case.transcript.wire, frames=frames)))
        assert [line for line in lines if not line.isprintable() or len(line) > 2000] == []


@pytest.mark.parametrize("depth", [400, 900, 990, 5000])
def test_a_deeply_nested_value_can_be_shown(depth):
    (summary, *_) = chat(Frame(data='{"choices":[],"odd":' + "[" * depth + "]" * depth + "}"))
    assert summary.startswith('1  {"choices":[],"odd":[[[')
