"""The reference readers against other projects' real recordings, whose model-labelled meaning is in TRUTH.jsonl."""

import json
from pathlib import Path

import pytest

from llm_conformance import protocols
from llm_conformance.authoring.drafting import Story, draft
from llm_conformance.captures.files import read_responses
from llm_conformance.captures.streams import find_streams

CAPTURES = Path(__file__).resolve().parents[2] / "shared/captures"
if not CAPTURES.is_dir():
    pytest.skip("the recordings are not beside this checkout", allow_module_level=True)

TRUTHS = [json.loads(line) for line in (CAPTURES / "TRUTH.jsonl").read_text(encoding="utf-8").splitlines()]
TRUTHS = [truth | {"protocol": "ollama-chat"} if truth["protocol"] == "ollama-native" else truth for truth in TRUTHS]
NORMAL = ("stop", "tool_calls")
ENDINGS = {
    **dict.fromkeys(["stop", "tool_calls", "end_turn", "tool_use", "stop_sequence", "STOP"], NORMAL),
    **dict.fromkeys(["length", "max_tokens", "MAX_TOKENS", "response.incomplete"], ("length",)),
    **dict.fromkeys(["RECITATION", "blockReason:SAFETY"], ("content_filter",)),
    **dict.fromkeys(["eos", "NO_IMAGE"], ("other",)),
    "response.completed": NORMAL,
    "[DONE]": ("cut",),
}


def name(truth):
    return f"{truth['protocol']}/{truth['file']}"


def first_stream(truth):
    with (CAPTURES / truth["file"]).open("rb") as file:
        return find_streams(read_responses(file))[0][0]


@pytest.mark.parametrize("truth", TRUTHS, ids=name)
def test_the_reader_agrees_with_the_truth(truth):
    stream = first_stream(truth)
    transcript = draft(stream, Story(), redact=False).transcript
    expect = transcript.expect

    text = stream.protocol.framing.text
    pairs = zip(text(protocols.delivery_of(transcript).body), text(stream.response.body), strict=True)
    assert {chr(saved) for saved, sent in pairs if saved != sent} <= {"*"}
    assert stream.protocol.name == truth["protocol"]
    assert expect.text == truth["text"] + truth.get("refusal", "")
    assert expect.reasoning == truth["reasoning"]
    assert expect.ending in (("error",) if "error" in truth else ENDINGS[truth["ending"]])
    assert expect.error == truth.get("error", {}).get("message")
    calls = [(call.id, call.name) for call in (*expect.tool_calls, *expect.unfinished_calls)]
    assert calls == [(call["id"], call["name"]) for call in truth["tool_calls"]]
    for call, true in zip(expect.tool_calls, truth["tool_calls"], strict=False):
        assert call.input == ({} if true["input"] is None else true["input"])
    for true in truth["tool_calls"][len(expect.tool_calls) :]:
        # With no finish reason, nothing shows that empty arguments are not cut ones.
        assert isinstance(true["input"], str) or (not true["input"] and expect.ending not in NORMAL)


@pytest.mark.parametrize("truth", TRUTHS, ids=name)
def test_a_real_stream_can_be_redacted(truth):
    expect = draft(first_stream(truth), Story()).transcript.expect

    assert len(expect.text) == len(truth["text"] + truth.get("refusal", ""))
    assert [call.name for call in (*expect.tool_calls, *expect.unfinished_calls)] == [
        call["name"] for call in truth["tool_calls"]
    ]
