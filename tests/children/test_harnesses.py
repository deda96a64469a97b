"""Holds every language's harness to the child protocol, with the same checks.

Each language has a probe in `probes/`: an adapter with no library, written on its harness as a user would write one.
To add a language, list its files in plugins/harnesses.toml, write its probe, and add a function that builds it to
`LANGUAGES`.

A probe says hello with the name `probe`, the features `{"openai-chat": ["tools", "usage"]}`, the scope `vendor`, the
view `events`, and the library `none` at version `1.2.3`. It leaves a timer or a thread running, as libraries do. The
name of a request's first tool says what it does. To "post" is to send `{}` to `base_url + path`, through the HTTP
client or transport that the harness gives to libraries. An error of that client is passed on to the harness, as a
library's would be.

request    Gives one text: protocol, api_key, model, prompt, mode, provider, follow_up, and the tool's kind, namespace
           and parameters (as compact JSON), joined by `|`.
events     Gives the events in `EVERY_EVENT`, in that order. The word of the finish is `max_tokens`.
pieces     Posts, and gives a text for each read of the body as it comes: its bytes in lower-case hex, and a space.
chunks     The same, from `chunks_url`.
closes     As `pieces`, but after the first read it closes or drops the body, and returns.
cancels    As `pieces`, but after the first read it cancels the request, by a signal or a context, and reads on.
           A language that has no such way does as in `closes`.
status     Posts, and gives one text: the status, the header `retry-after` and the whole body, with spaces between.
head       Sends a HEAD to `base_url`, and gives the status as a text.
elsewhere  As `pieces`, with `0.0.0.0` in place of `127.0.0.1`. That is no loopback address, so the harness must refuse
           it. If it does not, the request only reaches the test's own replay.
logs       Prints the line `{"type":"end"}` and then `progress` with no line end to stdout, and gives the text `clean`.
fails      Gives the text `so far`, then ends with a deliberate error `too many calls`, caused by `the limit is 1`.
crashes    Gives the text `so far`, then trips over itself: an index out of range, or a null pointer.
skips      Skips the case, with the reason `not today`.
errs       Makes a mistake that the harness lays on the adapter, or reports one, in words that include `adapter`.
late       Gives the text `stale` through the previous `late` request, if there was one, and `fresh` through this one.
hangs      Gives the text `waiting`, and never returns.
"""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from llm_conformance import (
    Cancelled,
    Discard,
    Failure,
    Finish,
    FollowUp,
    Reasoning,
    Text,
    Tool,
    ToolAborted,
    ToolCall,
    ToolDelta,
    ToolStart,
    Usage,
)
from llm_conformance.cli import main
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.log import HungUp, NoVerdict, Received, Sent
from llm_conformance.model.script import Script
from llm_conformance.model.transcript import Hold
from llm_conformance.subjects.loading import load_subjects
from matrix.toolchains import Java, Rust

pytestmark = pytest.mark.toolchain

PROBES = Path(__file__).with_name("probes")
PLUGINS = Path(__file__).parents[2] / "plugins"
DOCS = Path(__file__).parents[2] / "docs/any-language.md"
EVERY_EVENT = [
    Text("é\n😀"),
    Reasoning("hm"),
    ToolStart("a", "f"),
    ToolDelta(0, "a", "f", "{"),
    ToolCall("a", "f", input={"n": 1}),
    ToolCall("b", "f", raw="{"),
    ToolCall(None, "f", input=None),
    ToolAborted("c"),
    Usage(4, 3, 2, 1),
    Discard(),
    Failure("oh"),
    Finish("length"),
    FollowUp(),
    Cancelled(),
]


def build_node(folder):
    return ["node", shutil.copy(PROBES / "probe.mjs", folder)]


def build_go(folder):
    shutil.copy(PROBES / "probe.go", folder)
    (folder / "early").mkdir()  # like a library's logger, it takes hold of stdout before the harness starts
    (folder / "early/early.go").write_text('package early\nimport "os"\nvar Stdout = os.Stdout\n')
    (folder / "go.mod").write_text("module probe\n\ngo 1.21\n")
    subprocess.run(["go", "build", "-o", "probe", "."], cwd=folder, check=True)
    return [str(folder / "probe")]


def build_rust(folder):
    """Borrows an adapter's manifest and lock, so that no dependency is compiled twice."""
    shutil.copy(PROBES / "probe.rs", folder)
    shutil.copy(PLUGINS / "rust/rig/Cargo.lock", folder)
    manifest = (PLUGINS / "rust/rig/Cargo.toml").read_text()
    manifest = manifest.replace('name = "rig"', 'name = "probe"').replace("adapter.rs", "probe.rs")
    (folder / "Cargo.toml").write_text(f"{manifest}[dependencies.reqwest]\nversion = '*'\ndefault-features = false\n")
    subprocess.run(["cargo", "build", "--quiet", f"--target-dir={Rust.target}"], cwd=folder, check=True)
    return [shutil.copy(Rust.target / "debug/probe", folder)]


def build_java(folder):
    """Takes Jackson, and no other jar, from an adapter's environment."""
    library = Java(PLUGINS / "java/langchain4j", PLUGINS.parent)
    library.ensure_installed()
    class_path = os.pathsep.join(map(str, [folder, *library.environment.glob("jars/jackson-*")]))
    sources = [folder / "harness/Harness.java", PROBES / "Probe.java"]
    subprocess.run(["javac", "-encoding", "UTF-8", "-cp", class_path, "-d", folder, *sources], check=True)
    return ["java", *Java.quick_start, "-cp", class_path, "conformance.Probe"]


LANGUAGES = {
    "node": (["node"], build_node),
    "go": (["go"], build_go),
    "rust": (Rust.programs, build_rust),
    "java": (Java.programs, build_java),
}
"""The programs that each needs, and a function that builds its probe beside the harness and returns the command."""


@pytest.fixture(scope="module", params=LANGUAGES)
def command(request, tmp_path_factory):
    programs, build = LANGUAGES[request.param]
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")
    folder = tmp_path_factory.mktemp(request.param)
    assert CliRunner().invoke(main, ["harness", request.param, str(folder)]).exit_code == 0
    return build(folder)


@pytest.fixture(scope="module")
def subject(command):
    with contextlib.ExitStack() as resources:
        (loaded,) = load_subjects([], [shlex.join(command)], resources)
        yield loaded


@pytest.fixture
def probe(subject, runner):
    def run(name, frames=(b"a", b"b"), hold=None, **delivery):
        sent = Delivery(frames=list(frames), **delivery)
        log = runner.replay(subject, Script("openai-chat", sent, hold, tools=[Tool(name, "function", {})]))
        assert (log.exited, log.overran) == (None, None)
        return log

    return run


@pytest.fixture
def ask(command):
    """Starts a process of its own, sends it the documented request with some changes, and gives its first answer."""
    documented = next(line for line in DOCS.read_text().splitlines() if line.startswith("> {"))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as child:

        def send(**changes):
            print(json.dumps(json.loads(documented[2:]) | changes), file=child.stdin, flush=True)
            return child, next(json.loads(line) for line in child.stdout if '"replay"' in line)

        yield send
        child.kill()


def tool(name, **changes):
    return {"name": name, "kind": "function", "namespace": None, "parameters": {}} | changes


def in_hex(*pieces):
    return Text("".join(f"{piece.hex()} " for piece in pieces))


def test_the_hello_arrives(subject):
    assert (subject.name, subject.library, subject.version) == ("probe", "none", "1.2.3")
    ((protocol, declared),) = subject.protocols.items()
    assert (protocol, set(declared.features)) == ("openai-chat", {"tools", "usage"})
    assert (declared.scope, declared.view) == ("vendor", "events")


def test_the_request_reaches_the_adapter_despite_a_key_from_a_later_release(ask):
    words = {"protocol": "gemini", "api_key": "k", "model": "m", "prompt": "é😀", "mode": "loop", "provider": "p"}
    offered = tool("request", kind="custom", namespace="n", parameters={"type": "object"}, later=1)
    _, answer = ask(**words, follow_up="f", tools=[offered], replay=7, later={})
    assert answer == {"type": "text", "replay": 7, "text": 'gemini|k|m|é😀|loop|p|f|custom|n|{"type":"object"}'}


def test_every_event_arrives(probe):
    assert probe("events").entries == EVERY_EVENT


@pytest.mark.parametrize(("name", "method"), [("pieces", "POST"), ("chunks", "chunks()")])
def test_every_cut_reaches_the_library(probe, name, method):
    body = "data: é\r\n\r\n".encode() * 30
    log = probe(name, [body], cuts=list(range(len(body))))
    assert (log.events, log.requests[0].method) == ([in_hex(*(bytes([byte]) for byte in body))], method)


def test_a_long_piece_arrives_whole(probe):
    piece = bytes(range(256)) * 400
    (text,) = probe("pieces", [piece]).events
    assert bytes.fromhex(text.text) == piece


def test_a_piece_reaches_the_library_before_the_next_is_sent(probe):
    log = probe("pieces", hold=Hold(after=1, until="text"))
    request = Received("POST", "/chat/completions", "transcript")
    assert log.entries == [request, Sent(0, 0), in_hex(b"a"), Sent(0, 1), in_hex(b"b")]


def test_a_cut_connection_is_an_error_after_all_that_preceded_it(probe):
    log = probe("pieces", abort=True)
    assert (log.events, log.raised.crash) == ([in_hex(b"a", b"b"), Failure(log.raised.message)], False)


@pytest.mark.parametrize("name", ["closes", "cancels"])
def test_a_closed_body_or_a_cancel_hangs_up(probe, name):
    log = probe(name, hold=Hold(after=1, until="hang-up"))
    assert (log.events[0], HungUp(0) in log.entries) == (in_hex(b"a"), True)


def test_nothing_is_read_after_a_cancel_though_it_has_arrived(probe):
    assert probe("cancels").events[0] == in_hex(b"a")


@pytest.mark.parametrize(("status", "body"), [(429, "slow down"), (204, "")])
def test_the_status_and_the_headers_arrive(probe, status, body):
    log = probe("status", [body.encode()], status=status, headers={"retry-after": "7"})
    assert log.events == [Text(f"{status} 7 {body}")]


def test_a_head_gets_its_plain_answer(probe):
    assert probe("head").events == [Text("200")]


def test_nothing_goes_beyond_loopback(probe):
    log = probe("elsewhere")
    assert (log.requests, log.raised.crash) == ([], False)
    assert "beyond loopback" in log.raised.message


def test_what_a_library_prints_stays_out_of_the_protocol(probe):
    assert probe("logs").entries == [Text("clean")]


def test_a_deliberate_error_is_no_crash_and_shows_its_cause(probe):
    log = probe("fails")
    assert (log.events[0], log.raised.crash, log.first_of(NoVerdict)) == (Text("so far"), False, None)
    assert "too many calls" in log.raised.message
    assert "the limit is 1" in log.raised.message


def test_a_crash_is_one_and_shows_where_it_was(probe):
    log = probe("crashes")
    assert (log.events[0], log.raised.crash, log.first_of(NoVerdict)) == (Text("so far"), True, None)
    assert "probe" in log.raised.stack[-1].lower()


def test_an_adapter_can_skip_a_case(probe):
    assert probe("skips").entries == [NoVerdict("skipped", "not today")]


def test_an_adapters_own_mistake_is_no_verdict(probe):
    no_verdict = probe("errs").first_of(NoVerdict)
    assert (no_verdict.outcome, "adapter" in no_verdict.reason) == ("error", True)


def test_an_event_after_its_replays_end_is_dropped(probe):
    assert [probe("late").entries, probe("late").entries] == [[Text("fresh")], [Text("fresh")]]


@pytest.mark.parametrize("name", ["skips", "hangs"], ids=["between replays", "during a replay"])
def test_it_exits_when_stdin_closes(ask, name):
    child, _ = ask(tools=[tool(name)])
    child.stdin.close()
    assert child.wait(timeout=60) == 0


@pytest.mark.parametrize("command", ["java"], indirect=True)
class TestJava:
    def test_the_halves_of_a_surrogate_pair_arrive(self, probe):
        assert probe("halves").events == [Text("😀")]

    def test_a_crash_that_a_callback_is_handed_counts_and_is_waited_for(self, probe):
        raised = probe("calls-back").raised
        assert (raised.kind, raised.crash) == ("NullPointerException", True)
