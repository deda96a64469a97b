"""The reader's edges that no case covers, and the writer's streams as the fuzzer cuts them."""

import pytest

from llm_conformance.model.transcript import Frame, Tokens, Wire
from llm_conformance.model.turn import Arguments, Close, End, Open, Say
from llm_conformance.protocols.describing import wire_lines
from llm_conformance.protocols.openai_responses import PROTOCOL
from llm_conformance.protocols.reading import read
from llm_conformance.transcripts.corpus import Corpus

PARIS = '{"city":"Paris"}'


def event(name, **keys):
    return {"type": f"response.{name}", **keys}


def call(stage, number=1, index=0, **keys):
    item = {"type": "function_call", "id": f"fc_{number}", "call_id": f"call_{number}", "name": "lookup"}
    return event(f"output_item.{stage}", output_index=index, item=item | keys)


def patch(stage, **keys):
    item = {"type": "apply_patch_call", "id": "apc_1", "call_id": "call_1", "status": "in_progress"}
    operation = {"type": "update_file", "path": "a", "diff": ""} | keys
    return event(f"output_item.{stage}", output_index=0, item=item | {"operation": operation})


def end(name, **response):
    return event(name, response=response)


def reading(*events):
    return read(PROTOCOL, PROTOCOL.delivery(Wire(frames=[Frame(data=data) for data in events])))


def summary(found):
    """The calls that run, those that do not, and the tolerated readings."""
    calls = [[call.id for call in calls] for calls in (found.expect.tool_calls, found.expect.unfinished_calls)]
    return *calls, [other.name for other in found.tolerate]


def test_each_prefix_of_a_call_allows_what_the_wire_has_shown_so_far():
    steps = [Open("a", "lookup"), Arguments("a", '{"city":'), Arguments("a", '"Paris"}'), Close("a"), End("tool_calls")]
    events = [frame.data for frame in PROTOCOL.write(steps, "1").frames]

    assert [summary(reading(*events[:count])) for count in range(2, len(events) + 1)] == [
        ([], [], []),
        ([], ["a"], []),
        ([], ["a"], []),
        ([], ["a"], ["runs-whole-json"]),
        ([], ["a"], ["runs-done-input"]),
        (["a"], [], ["trusts-done-items"]),
        (["a"], [], []),
    ]


def test_open_calls_with_different_evidence_have_a_reading_for_each_kind_of_client():
    found = reading(
        call("added"),
        call("added", 2, 1),
        event("function_call_arguments.delta", item_id="fc_1", delta=PARIS),
        event("function_call_arguments.done", item_id="fc_2", arguments=PARIS),
    )

    assert {other.name: [call.id for call in other.tool_calls] for other in found.tolerate} == {
        "runs-done-input": ["call_2"],
        "runs-whole-json": ["call_1", "call_2"],
    }


DIFF_DONE = event("apply_patch_call_operation_diff.done", item_id="apc_1", diff="-a\n")
NO_ARGUMENTS = event("function_call_arguments.done", item_id="fc_1", arguments="")
CALL_EDGES = {
    "a number may be a prefix": (
        [call("added"), event("function_call_arguments.delta", item_id="fc_1", delta="12")],
        ([], ["call_1"], []),
    ),
    "empty arguments that are done may still be cut": ([call("added"), NO_ARGUMENTS], ([], ["call_1"], [])),
    "unless the response completes": (
        [call("added"), NO_ARGUMENTS, end("completed")],
        ([], ["call_1"], ["runs-done-input"]),
    ),
    "whole arguments in an incomplete item": (
        [call("done", status="incomplete", arguments=PARIS), end("incomplete")],
        ([], ["call_1"], ["runs-done-input"]),
    ),
    "a done diff in an item that is then cut": (
        [patch("added"), DIFF_DONE, patch("done", diff="-a\n"), end("incomplete")],
        ([], ["call_1"], []),
    ),
    "a deletion has no diff to wait for": ([patch("added", type="delete_file")], ([], ["call_1"], ["runs-done-input"])),
    "a computer call that is cut": (
        [call("added", type="computer_call", actions=[{"type": "wait"}]), end("incomplete")],
        ([], ["call_1"], []),
    ),
    "a batch of computer actions": (
        [call("done", type="computer_call", actions=[{"type": "wait"}]), end("completed")],
        (["call_1"], [], []),
    ),
    "a call with no name": ([call("done", name="", arguments=PARIS), end("completed")], ([], ["call_1"], [])),
    "two done calls at one index": (
        [call("done", arguments=PARIS), call("done", 2, arguments=PARIS), end("completed")],
        (["call_1", "call_2"], [], []),
    ),
    "two calls with one item id": (
        [call(stage, n, n, id="fc", arguments=PARIS) for stage in ("added", "done") for n in (1, 2)],
        (["call_1", "call_2"], [], ["trusts-done-items"]),
    ),
    "two calls with one call_id": (
        [call(stage, n, n, call_id="a", arguments=PARIS) for stage in ("added", "done") for n in (1, 2)],
        (["a", "a"], [], ["trusts-done-items"]),
    ),
    "an item that is added twice": (
        [call("added"), call("added"), call("done", arguments=PARIS), end("completed")],
        (["call_1"], [], []),
    ),
    "a call after the terminal event": ([end("incomplete"), call("done", arguments=PARIS)], ([], [], [])),
    "a shell call that the server answered": (
        [
            call("done", type="shell_call", action={"commands": ["ls"]}),
            call("done", index=1, type="shell_call_output", id="sho_1"),
            end("completed"),
        ],
        ([], [], []),
    ),
}


@pytest.mark.parametrize(("events", "expected"), CALL_EDGES.values(), ids=CALL_EDGES)
def test_which_calls_are_finished(events, expected):
    assert summary(reading(*events)) == expected


@pytest.mark.parametrize(
    ("events", "ending"),
    [
        ([end("incomplete", incomplete_details={"reason": "max_messages"})], "length"),
        ([end("done", status="incomplete")], "length"),
        ([end("done", status="cancelled")], "error"),
        ([{"type": "error", "message": "No."}, end("completed")], "error"),
        ([end("completed"), {"type": "error", "message": "No."}], "stop"),
        ([end("incomplete"), end("completed")], "length"),
    ],
)
def test_the_ending(events, ending):
    assert reading(*events).expect.ending == ending


def test_a_message_that_is_done_as_incomplete_is_no_whole_answer():
    events = [frame.data for frame in PROTOCOL.write([Say("The weather in"), End("length")], "1").frames]

    assert reading(*events[:-1]).tolerate == []


def test_reasoning_that_is_in_both_of_an_items_lists_counts_once():
    item = {"type": "reasoning", "summary": [{"text": "Hm."}], "content": [{"text": "Hm."}]}

    assert reading(event("output_item.done", item=item)).expect.reasoning == "Hm."


def test_the_output_includes_the_reasoning_tokens():
    usage = {"input_tokens": 3, "output_tokens": 9, "output_tokens_details": {"reasoning_tokens": 4}}

    assert reading(end("completed", usage=usage)).expect.usage == Tokens(3, 9, reasoning_tokens=4)


def test_the_wire_column_of_a_failure():
    wire = Corpus().get("openai-responses/stateless-partial-diff").transcript.wire

    assert wire_lines(PROTOCOL, PROTOCOL.delivery(wire)) == [
        "1  created",
        '2  item.added 0 apply_patch_call call_1 in_progress {"type": "update_file", "path": "city.txt", "diff": ""}',
        r"3  apply_patch_call_operation_diff.delta 0 '@@\n-Lyon\n'",
        "4  completed output [] usage 12 in, 5 out",
    ]
