"""The Node harness, as `llm-conformance node-harness` hands it out. No npm package is needed."""

import contextlib
import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from llm_conformance import Failure, Finish, Text, Tool, ToolCall
from llm_conformance.cli import main
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.log import Exited, HungUp, NoVerdict, Received, Sent
from llm_conformance.model.script import Script
from llm_conformance.model.transcript import Hold
from llm_conformance.subjects.loading import load_subjects

DOCS = Path(__file__).parents[2] / "docs/any-language.md"
BODY = "data: é\r\n\r\n".encode() * 300
LIBRARY = """
const { fetch } = globalThis;
export class Client {
  constructor({ baseUrl }) { this.url = `${baseUrl}/chat/completions`; }
  async *stream() {
    const body = await (await fetch(this.url, { method: "POST" })).text();
    for (const [data] of body.matchAll(/{.*}/g)) {
      const [choice] = JSON.parse(data).choices;
      yield { text: choice?.delta.content, finishReason: choice?.finish_reason };
    }
  }
}
"""

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")


def copy_harness(*arguments):
    return CliRunner().invoke(main, ["node-harness", *map(str, arguments)])


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    folder = tmp_path_factory.mktemp("node")
    copy_harness(folder)
    return shutil.copy(Path(__file__).with_name("probe.mjs"), folder)


@pytest.fixture(scope="module")
def probe(script, runner):
    with contextlib.ExitStack() as resources:
        (subject,) = load_subjects([], [shlex.join(["node", script])], resources)

        def run(name, protocol="openai-chat", hold=None, **delivery):
            sent = Delivery(**{"frames": [BODY], **delivery})
            return runner.replay(subject, Script(protocol, sent, hold, tools=[Tool(name, "function", {})]))

        yield run


def in_hex(*pieces):
    return Text("".join(f"{piece.hex()} " for piece in pieces))


@needs_node
@pytest.mark.parametrize(("name", "method"), [("pieces", "POST"), ("chunks", "chunks()")])
def test_every_cut_reaches_the_library(probe, name, method):
    log = probe(name, cuts=list(range(len(BODY))))
    assert (log.events, log.requests[0].method) == ([in_hex(*(bytes([byte]) for byte in BODY))], method)


@needs_node
def test_all_that_precedes_a_cut_connection_arrives(probe):
    log = probe("pieces", frames=[b"a", b"b", b"c"], abort=True)
    failure = Failure("TypeError: terminated, caused by SocketError: other side closed")
    assert (log.events, log.raised.crash) == ([in_hex(b"a", b"b", b"c"), failure], False)


@needs_node
def test_the_status_and_the_headers_arrive(probe):
    log = probe("head", frames=[b"slow down"], status=429, headers={"retry-after": "7"})
    assert log.events == [Text("429 Too Many Requests 7 slow down")]
    assert probe("head", frames=[], status=204).events == [Text("204 No Content null ")]


@needs_node
def test_the_librarys_abort_signal_ends_the_body(probe):
    log = probe("signal", frames=[b"a", b"b"])
    assert (log.events[0], log.raised.kind) == (in_hex(b"a"), "AbortError")


@needs_node
def test_a_piece_reaches_the_library_before_the_next_is_sent(probe):
    log = probe("pieces", frames=[b"a", b"b"], hold=Hold(after=1, until="text"))
    request = Received("POST", "/chat/completions", "transcript")
    assert log.entries == [request, Sent(0, 0), in_hex(b"a"), Sent(0, 1), in_hex(b"b")]


@needs_node
@pytest.mark.parametrize("name", ["signal", "cancels"])
def test_an_abort_or_a_cancelled_body_hangs_up(probe, name):
    log = probe(name, frames=[b"a", b"b"], hold=Hold(after=1, until="end"))
    assert HungUp(0) in log.entries
    assert (log.events[0], log.overran) == (in_hex(b"a"), None)


@needs_node
def test_side_requests_are_answered(probe):
    assert probe("side").events == [Text("200 conformance-model")]


@needs_node
@pytest.mark.parametrize("name", ["logs", "pipes"])
def test_logging_leaves_the_channel_alone(probe, name):
    log = probe(name)
    assert (log.events, log.first_of(NoVerdict), log.overran) == ([Text("clean")], None, None)


@needs_node
def test_an_exit_loses_nothing_that_was_written(probe, capsys):
    log = probe("exits")
    assert (log.exited, [len(event.text) for event in log.events]) == (Exited("exited with status 3"), [300_000])
    assert capsys.readouterr().err.endswith("the last words\n")


@needs_node
def test_an_emitted_event_counts_in_its_own_replay_only(probe):
    log = probe("emits")
    failure = Failure("RangeError: too many calls, caused by Error: the limit is 1")
    assert (log.events, log.raised.crash) == ([ToolCall(None, "lookup", input=None), failure], False)
    assert probe("late").events == [Text("from this one")]


@needs_node
def test_a_crash_is_told_from_a_deliberate_error(probe):
    raised = probe("crashes").raised
    assert (raised.kind, raised.crash) == ("TypeError", True)
    assert "probe.mjs" in raised.stack[-1]
    thrown = probe("throws-object")
    assert (thrown.events, thrown.raised.crash) == ([Failure("Thrown: { error: { message: 'Overloaded' } }")], False)


@needs_node
def test_a_crash_that_the_library_catches_and_hands_on_is_still_one(probe):
    log = probe("hands-on-its-crash")
    assert (log.raised.kind, log.raised.crash) == ("TypeError", True)
    assert Finish("stop") in log.events
    wrapped = probe("hands-on-an-error")
    [failure] = wrapped.events
    assert wrapped.raised is None
    assert failure.message.startswith("bad chunk, caused by TypeError: Cannot read")


@needs_node
def test_a_mistake_in_the_adapters_own_file_is_no_verdict(probe):
    assert "txet is not defined" in probe("misspells").first_of(NoVerdict).reason
    assert "no-such-package" in probe("imports").first_of(NoVerdict).reason
    assert probe("crashes").first_of(NoVerdict) is None


@needs_node
def test_an_adapter_can_skip_a_case(probe):
    assert probe("skips").entries == [NoVerdict("skipped", "not today")]


@needs_node
def test_an_unhandled_rejection_is_charged_to_its_own_replay(probe, capsys):
    assert probe("rejects").exited == Exited("exited with status 1")
    assert "nobody waits for this" in capsys.readouterr().err


@needs_node
def test_an_event_that_is_not_json_is_not_blamed_on_the_library(probe):
    log = probe("bigint")
    assert (log.events, "input_tokens: 1n" in log.first_of(NoVerdict).reason) == ([], True)


@needs_node
def test_nothing_is_fetched_beyond_loopback(probe):
    refusal = "the harness fetches nothing beyond loopback, but was asked for https://provider.invalid"
    assert probe("elsewhere").events == [Text(f"http://localhost/gateway; {refusal}")]


@needs_node
def test_it_exits_when_stdin_closes_despite_a_timer(script):
    assert subprocess.run(["node", script], input="", capture_output=True, timeout=60).returncode == 0


@needs_node
def test_the_documented_adapter_passes(run_pytest, pytester):
    copy_harness(".")
    Path("adapter.mjs").write_text(re.search(r"```js\n(.*?)```", DOCS.read_text(), re.DOTALL)[1])
    package = pytester.mkdir("node_modules") / "my-library"
    package.mkdir()
    (package / "package.json").write_text('{"version": "1.4.0", "exports": "./index.mjs"}')
    (package / "index.mjs").write_text(LIBRARY)

    run = run_pytest("--adapter-cmd=node adapter.mjs", "--adapter-case=openai-chat/plain-text")
    assert run.result("openai-chat/plain-text", "mine")["outcome"] == "passed"
    assert json.loads(Path("last-report.json").read_text())["adapters"]["mine"]["version"] == "1.4.0"


def test_copying_overwrites_nothing_unasked(tmp_path):
    (tmp_path / "package.json").write_text("mine")
    refused = copy_harness(tmp_path, "--adapters")
    assert (refused.exit_code, "package.json exists and differs" in refused.output) == (1, True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("package.json", "mine")]

    assert copy_harness(tmp_path, "--adapters", "--force").exit_code == 0
    assert copy_harness(tmp_path, "--adapters").exit_code == 0
    assert {file.stem for file in tmp_path.glob("adapters/*")} == {"openai-node", "opencode", "tanstack", "vercel"}
    assert '"resolved"' not in (tmp_path / "package-lock.json").read_text()


LATE_MARK = """
import { serve } from "./harness.mjs";

await serve({ name: "late", features: { "openai-chat": ["follow-up"] } }, async function* (request) {
  const messages = [];
  for (const content of [request.prompt, request.follow_up]) {
    messages.push({ role: "user", content });
    const body = JSON.stringify({ model: request.model, messages, stream: true });
    await (await fetch(request.base_url + request.path, { method: "POST", body })).text();
    messages.push({ role: "assistant", content: "Sunny." });
  }
  yield { type: "follow_up" };
});
"""


@needs_node
def test_a_follow_up_counts_even_if_its_request_overtakes_the_mark(run_pytest):
    copy_harness(".")
    Path("adapter.mjs").write_text(LATE_MARK)
    case = "follow-up/openai-chat/answer-then-follow-up"

    result = run_pytest("--adapter-cmd=node adapter.mjs", f"--adapter-case={case}").result(case, "late")
    assert (result["outcome"], result["violations"]) == ("passed", [])
