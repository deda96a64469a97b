"""What only the Node harness does. test_harnesses.py has what all must. No npm package is needed."""

import contextlib
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from llm_conformance import Failure, Finish, Text, Tool
from llm_conformance.cli import main
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.log import Exited, NoVerdict
from llm_conformance.model.script import Script
from llm_conformance.subjects.loading import load_subjects

DOCS = Path(__file__).parents[2] / "docs/any-language.md"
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

needs_node = pytest.mark.toolchain("node")


def copy_harness(*arguments):
    return CliRunner().invoke(main, ["node-harness", *map(str, arguments)])


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    folder = tmp_path_factory.mktemp("node")
    copy_harness(folder)
    return shutil.copy(Path(__file__).with_name("probes") / "probe.mjs", folder)


@pytest.fixture(scope="module")
def probe(script, runner):
    with contextlib.ExitStack() as resources:
        (subject,) = load_subjects([], [shlex.join(["node", script])], resources)

        def run(name, **delivery):
            sent = Delivery(frames=[b"a", b"b"], **delivery)
            return runner.replay(subject, Script("openai-chat", sent, tools=[Tool(name, "function", {})]))

        yield run


@needs_node
def test_a_cut_and_an_abort_throw_what_nodes_own_fetch_does(probe):
    cut = probe("pieces", abort=True).raised
    assert cut.message == "TypeError: terminated, caused by SocketError: other side closed"
    assert probe("cancels").raised.kind == "AbortError"


@needs_node
def test_the_reason_of_a_status_arrives(probe):
    assert probe("reason", status=429).events == [Text("Too Many Requests")]


@needs_node
def test_another_loopback_address_is_fetched_as_it_is(probe):
    assert probe("side").events == [Text("conformance-model")]


@needs_node
def test_a_stream_that_is_piped_to_stdout_does_not_stall(probe):
    assert probe("pipes").entries == [Text("clean")]


@needs_node
def test_an_exit_loses_nothing_that_was_written(probe, capsys):
    log = probe("exits")
    assert (log.exited, [len(event.text) for event in log.events]) == (Exited("exited with status 3"), [300_000])
    assert capsys.readouterr().err.endswith("the last words\n")


@needs_node
def test_a_thrown_object_is_shown_and_is_no_crash(probe):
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
    assert "txet is not defined" in probe("errs").first_of(NoVerdict).reason
    assert "no-such-package" in probe("imports").first_of(NoVerdict).reason


@needs_node
def test_an_unhandled_rejection_is_charged_to_its_own_replay(probe, capsys):
    assert probe("rejects").exited == Exited("exited with status 1")
    assert "nobody waits for this" in capsys.readouterr().err


@needs_node
def test_an_event_that_is_not_json_is_not_blamed_on_the_library(probe):
    log = probe("bigint")
    assert (log.events, "input_tokens: 1n" in log.first_of(NoVerdict).reason) == ([], True)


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
    (tmp_path / "harness.mjs").write_text("mine")
    refused = copy_harness(tmp_path, "--adapters")
    assert (refused.exit_code, "harness.mjs exists and differs" in refused.output) == (1, True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("harness.mjs", "mine")]

    assert copy_harness(tmp_path, "--adapters", "--force").exit_code == 0
    assert copy_harness(tmp_path, "--adapters").exit_code == 0
    assert {file.parent.name for file in tmp_path.glob("*/adapter.mjs")} >= {
        "openai-node",
        "opencode",
        "tanstack",
        "vercel",
    }
    assert '"resolved"' not in (tmp_path / "vercel/package-lock.json").read_text()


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
