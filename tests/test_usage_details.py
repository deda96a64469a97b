"""Cached and reasoning tokens: the convention, and what passes without it."""

import pytest
from msgspec.structs import replace

from clients.usage_details import DETAILS_CLIENTS
from llm_conformance import Finish, Text, Usage, protocols
from llm_conformance.authoring.linting import Linter
from llm_conformance.judge.verdicts import judge
from llm_conformance.model.adapter import Declaration
from llm_conformance.model.errors import UserError
from llm_conformance.model.log import Log
from llm_conformance.model.script import CLOSING_TEXT
from llm_conformance.model.transcript import Frame, Wire
from llm_conformance.protocols.reading import read
from llm_conformance.reports.wording import event_line, message_of
from llm_conformance.subjects.messages import read_reply
from llm_conformance.transcripts.dumper import dump
from llm_conformance.transcripts.loader import load_case
from mutants.gate import CORPUS, cases_of, violations

CACHED = CORPUS.get("anthropic-messages/usage-cached-tokens").transcript  # 9 fresh, 96 read and 15 written; 40 out
THOUGHTS = CORPUS.get("gemini/usage-details").transcript  # 120 in with 96 cached; 8 out and 32 of thought


def complaints(transcript, usage, feature):
    log = Log([Text("Sunny."), usage, Finish("stop")])
    return [message_of(found) for found in judge(transcript, Declaration(frozenset([feature])), log).violations]


@pytest.mark.parametrize("client", DETAILS_CLIENTS, ids=lambda client: client.protocol)
def test_a_client_that_converts_its_counts_passes(runner, client):
    cases = [case for case in cases_of(client.protocol) if {"usage", "plain"} & set(case.transcript.tags)]

    assert any(case.transcript.expect.usage.has_details for case in cases if case.transcript.expect.usage)
    assert [case.id for case in cases if violations(runner, client, case)] == []


@pytest.mark.parametrize(
    ("transcript", "usage"),
    [
        *((CACHED, Usage(count, 40)) for count in (9, 24, 105)),
        (THOUGHTS, Usage(120, 8)),
        (THOUGHTS, Usage(24, 40)),
        (THOUGHTS, Usage(120, 40)),
        (THOUGHTS, Usage(120, 40, 96, 31)),
    ],
)
def test_only_an_adapter_with_the_feature_is_held_to_the_convention(transcript, usage):
    assert complaints(transcript, usage, "usage") == []
    assert complaints(transcript, usage, "usage-details") != []


@pytest.mark.parametrize("usage", [Usage(216, 40, 96, 32), Usage(120, 72, 96, 32), Usage(None, None, 96, 32)])
@pytest.mark.parametrize("feature", ["usage", "usage-details"])
def test_nobody_may_count_twice_or_not_at_all(usage, feature):
    assert complaints(THOUGHTS, usage, feature) != []


@pytest.mark.parametrize("feature", ["usage", "usage-details"])
def test_a_missing_count_passes_only_for_a_zero(feature):
    counts = replace(THOUGHTS.expect.usage, input_tokens=0, cached_tokens=None)
    no_input = replace(THOUGHTS, expect=replace(THOUGHTS.expect, usage=counts))

    assert complaints(no_input, Usage(None, 40, None, 32), feature) == []
    assert complaints(THOUGHTS, Usage(None, 40, 96, 32), feature) != []


def test_a_failure_names_the_detail():
    (message,) = complaints(THOUGHTS, Usage(120, 40, None, 8), "usage-details")

    assert "o cached tokens were reported, but the wire says 96" in message
    assert "8 reasoning tokens were reported, but the wire says 32" in message


def test_a_snapshot_shows_only_the_details_that_there_are():
    assert {event_line(Usage(9, 4)), event_line(Usage(9, 4, 0, 0))} == {"Usage(9, 4)"}
    assert event_line(Usage(9, 4, None, 3)) == "Usage(9, 4, reasoning_tokens=3)"


@pytest.mark.parametrize("closing", [Usage(0, 0), Usage(0, 0, 0, 0), Usage(0, 0, None, 0)])
def test_the_closing_turns_usage_is_stripped(closing):
    turn = [Usage(9, 4, 3, 2), Finish("tool_calls")]
    assert Log([*turn, Text(CLOSING_TEXT), closing, Finish("stop")]).events == turn


@pytest.mark.parametrize(
    "rest",
    [
        {"total_tokens": 16, "completion_tokens_details": {"reasoning_tokens": 3}},
        {"completion_tokens_details": {"reasoning_tokens": 5}},
        {"prompt_tokens_details": {"cached_tokens": 10}},
        {"prompt_tokens_details": {"cached_tokens": "3"}},
    ],
)
def test_counts_that_contradict_the_protocol_are_unchecked(rest):
    chat = protocols.get("openai-chat")
    wire = Wire(frames=[Frame(data={"choices": [], "usage": {"prompt_tokens": 9, "completion_tokens": 4, **rest}})])
    assert read(chat, chat.delivery(wire)).expect.usage is None


def test_a_transcript_with_a_tag_that_has_gone_still_loads(tmp_path):
    (path := tmp_path / "old.yaml").write_text(dump(replace(CACHED, tags=["usage", "beyond-events"])))
    assert load_case(path).transcript.expect == CACHED.expect


def test_a_child_gives_details():
    line = b'{"type":"usage","replay":1,"input_tokens":9,"output_tokens":4,"cached_tokens":3,"reasoning_tokens":2}'
    assert read_reply(line, 1) == Usage(9, 4, 3, 2)


def test_format_1_cannot_hold_details_and_is_not_asked_for_them(tmp_path):
    old = replace(THOUGHTS, sender=None, non_streamed=False)
    (path := tmp_path / "old.yaml").write_text(dump(replace(old, expect=replace(old.expect, usage=None))))
    assert (load_case(path).transcript.format, Linter([]).check(path).problems) == (1, [])

    path.write_text(dump(old).replace("format: 2", "format: 1"))
    with pytest.raises(UserError, match="need `format: 2`"):
        load_case(path)
