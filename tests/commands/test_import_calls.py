"""Whatever a recorded stream asks of the client is saved as a call, or named."""

from pathlib import Path

from commands.streams import saved
from llm_conformance.model.transcript import FinishedCall

CAPTURES = Path(__file__).with_name("calls")
CLICK = {"type": "click", "button": "left", "x": 4, "y": 2}


def imported(cli, capture):
    result = cli(
        "import", capture, "--out=case.yaml", "--keep-words", "--title=A call", "--description=It is for the client."
    )
    cli("lint", "case.yaml")
    return saved("case.yaml"), result.output


def test_a_custom_tool_call_in_chat(cli):
    transcript, _ = imported(cli, CAPTURES / "chat-custom-tool.sse")

    assert transcript.expect.tool_calls == [FinishedCall(id="call_1", name="run_sql", kind="custom", input="SELECT 1")]
    assert transcript.expect.unfinished_calls == []


def test_a_computer_call(cli):
    transcript, _ = imported(cli, CAPTURES / "computer-call.sse")

    assert transcript.expect.tool_calls == [FinishedCall(id="call_1", name="computer", kind="computer", input=CLICK)]
    assert (transcript.expect.ending, transcript.format) == ("tool_calls", 2)


def test_an_item_for_the_client_that_is_no_known_call_is_named(cli):
    capture = (CAPTURES / "computer-call.sse").read_text()
    Path("search.sse").write_text(capture.replace('"computer_call"', '"tool_search_call","execution":"client"'))
    _, output = imported(cli, "search.sse")

    assert "tool_search_call" in output
