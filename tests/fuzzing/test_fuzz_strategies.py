"""`llm_conformance.strategies`, as a user's own `@given` meets it."""

import json
import re
from types import SimpleNamespace

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

from clients.openai_chat import ChatClient
from llm_conformance import Finish, Text, strategies
from llm_conformance.model.errors import UserError
from llm_conformance.transcripts.loader import load_case

QUICK = settings(max_examples=30, derandomize=True, database=None, deadline=None)
SEARCH = settings(QUICK, max_examples=5_000)  # it stops at the first find


def parse(chunks):
    client = ChatClient()
    client.in_process = True
    return client.stream(SimpleNamespace(chunks=lambda: chunks))


@QUICK
@given(strategies.streams("openai-chat"))
def test_a_right_parser_breaks_nothing(stream):
    assert stream.violations(parse(stream.chunks)) == []


def test_a_wrong_parser_is_told_what_it_broke_and_gets_a_transcript(tmp_path):
    events = [Text("something else"), Finish("stop")]
    stream = find(strategies.streams("gemini", "framing"), lambda stream: stream.violations(events), settings=QUICK)
    assert stream.violations(events)[0].invariant == "text-kept"
    (tmp_path / "found.yaml").write_text(stream.yaml(), encoding="utf-8")
    assert load_case(tmp_path / "found.yaml").transcript == stream.transcript


@QUICK
@given(strategies.streams("anthropic-messages", features=["usage"]))
def test_without_tools_there_are_no_calls(stream):
    assert b"tool_use" not in b"".join(stream.chunks)


@QUICK
@given(strategies.streams("openai-responses"))
def test_by_default_all_calls_are_of_functions(stream):
    assert {call.kind for call in (*stream.expect.tool_calls, *stream.expect.unfinished_calls)} <= {"function"}


def test_a_feature_brings_its_kind_of_call():
    streams = strategies.streams("openai-chat", features=["tools", "custom-tools"])
    find(streams, lambda stream: any(call.kind == "custom" for call in stream.expect.tool_calls), settings=SEARCH)


@QUICK
@given(st.data(), st.binary(max_size=300), strategies.tool_inputs().map(json.dumps) | st.just(""))
def test_pieces_join_to_the_whole(data, body, text):
    assert b"".join(data.draw(strategies.byte_splits(body))) == body
    assert "".join(data.draw(strategies.delta_splits(text))) == text


def test_cuts_are_aimed_at_the_one_character_of_a_long_body():
    body = ("a" * 5000 + "\xe9" + "a" * 5000).encode()
    assert find(strategies.byte_splits(body), lambda pieces: pieces[0].endswith(b"\xc3"), settings=QUICK)


@pytest.mark.parametrize("trap", ["\U0001f600", "\u2028", '"', "\\", "}", "   ", "[DONE]"], ids=ascii)
def test_texts_hold_each_trap(trap):
    assert trap in find(strategies.texts(), lambda text: trap in text, settings=SEARCH)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["openai"], "unknown protocol openai"),
        (["gemini", "turn"], "Did you mean turns?"),
        (["gemini", "loop"], "unknown fuzz property loop"),
        (["gemini", "turns", ["tool"]], "unknown feature tool"),
    ],
)
def test_a_wrong_name_is_refused(arguments, message):
    with pytest.raises(UserError, match=re.escape(message)):
        strategies.streams(*arguments)
