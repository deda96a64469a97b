"""The proof's data and its verdicts. The releases here are stand-ins on disk, so nothing is downloaded."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from llm_conformance.judge.rules import RULES
from llm_conformance.model.modes import modes_of
from llm_conformance.reports.results import Charge, Result
from llm_conformance.transcripts.corpus import Corpus
from proof.judging import controls, side_of
from proof.pairs import load_catalogue

CHECKOUT = Path(__file__).parent.parent
CATALOGUE = load_catalogue(CHECKOUT / "proof/pairs.toml")
CORPUS = Corpus()
CASE = "openai-chat/late-text"

# Stands in for npm. Version 0 does not exist.
NPM = """
import json, pathlib, sys
version = json.loads(pathlib.Path("package.json").read_text())["dependencies"]["toy"]
with open(pathlib.Path(__file__).with_name("calls"), "a") as calls:
    print(*sys.argv[1:], file=calls)
if version == "0.0":
    sys.exit("no such version")
pathlib.Path("toy.mjs").write_text(f"export const version = {version};")
"""

# Version 1 stops at the finish reason, 2 reads on, and 3 is broken on every stream.
ADAPTER = """
import { serve } from "../harness.mjs";
import { version } from "../toy.mjs";

await serve({ name: "toy", features: { "openai-chat": ["tools"] } }, async function* (request) {
  const body = await (await fetch(request.base_url + request.path, { method: "POST" })).text();
  const calls = [];
  let reason;
  for (const [, data] of body.matchAll(/^data: (\\{.*)$/gm)) {
    const { delta = {}, finish_reason } = JSON.parse(data).choices[0] ?? {};
    if (delta.content && version !== 3) yield { type: "text", text: delta.content };
    for (const { index, id, function: { name, arguments: piece = "" } } of delta.tool_calls ?? []) {
      (calls[index] ??= { type: "tool_call", id, name, raw: "" }).raw += piece;
    }
    reason ??= finish_reason;
    if (reason && version === 1) break;
  }
  yield* calls;
  yield { type: "finish", reason };
});
"""


def transcript_of(test_id):
    """Fails unless the case runs in the mode that the id names."""
    *mode, protocol, name = test_id.split("/")
    transcript = CORPUS.get(f"{protocol}/{name}").transcript
    assert (mode[0] if mode else "turn") in modes_of(transcript)
    return transcript


@pytest.mark.parametrize("pair", CATALOGUE.pairs, ids=lambda pair: f"{pair.library}: {pair.fault}")
def test_a_pair_names_what_exists(pair):
    before, after = CATALOGUE.releases(pair)
    assert before != after
    assert before.language == "python" or (CHECKOUT / before.adapter).is_file()
    for case, invariant in pair.cases.items():
        assert RULES[invariant].level == transcript_of(case).level == "must"
        assert all("plain" in transcript_of(control).tags for control in controls(case))
        assert {transcript_of(control).protocol for control in controls(case)} == {transcript_of(case).protocol}


def test_a_release_whose_plain_loop_fails_is_neither_red_nor_green():
    case = "loop/openai-chat/call-signature"
    results = {name: Result(adapter="toy", case=name, outcome="passed") for name in [case, *controls(case)]}
    assert side_of(results, case, "state-returned").colour == "green"

    results["loop/openai-chat/one-call"] = Result(adapter="toy", case="loop/openai-chat/one-call", outcome="error")
    assert side_of(results, case, "state-returned").colour == "neither"


@pytest.mark.parametrize(
    ("outcome", "broken", "colour"),
    [
        ("passed", None, "green"),
        ("failed", "text-kept", "red"),
        ("failed", "terminates", "neither"),
        ("error", "text-kept", "neither"),
        ("skipped", None, "neither"),
        (None, None, "neither"),
    ],
)
def test_only_the_named_invariant_is_red_and_only_a_pass_is_green(outcome, broken, colour):
    results = {case: Result(adapter="toy", case=case, outcome="passed") for case in controls(CASE)}
    if outcome:
        violations = [Charge(invariant=broken, level="must", message="it broke")] if broken else []
        results[CASE] = Result(adapter="toy", case=CASE, outcome=outcome, violations=violations)

    assert side_of(results, CASE, "text-kept").colour == colour


@pytest.mark.parametrize(
    ("broken", "colour"), [("text-kept", "red"), ("survives", "neither"), ("tool-lifecycle", "green")]
)
def test_a_pass_outside_the_scope_is_not_taken_for_a_fix(broken, colour):
    results = {case: Result(adapter="toy", case=case, outcome="passed") for case in controls(CASE)}
    lowered = Charge(invariant=broken, level="should", message="it broke")
    results[CASE] = Result(adapter="toy", case=CASE, outcome="passed", violations=[lowered])

    side = side_of(results, CASE, "text-kept")
    assert (side.colour, side.is_should) == (colour, colour == "red")


@pytest.fixture
def prove(tmp_path):
    npm = tmp_path / "npm"
    npm.write_text(f"#!{sys.executable}{NPM}")
    npm.chmod(0o755)
    (tmp_path / "adapter.mjs").write_text(ADAPTER)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"

    def run(*pairs, arguments=()):
        text = f'libraries.toy = {{ language = "node", adapter = {json.dumps(str(tmp_path / "adapter.mjs"))} }}\n'
        for before, after in pairs:
            text += '[[pairs]]\nfault = "drops late text"\nlibrary = "toy"\nsource = "its changelog"\n'
            text += f'before.toy = "{before}"\nafter.toy = "{after}"\ncases."{CASE}" = "text-kept"\n'
        (tmp_path / "pairs.toml").write_text(text)
        options = [f"--pairs={tmp_path / 'pairs.toml'}", f"--installs={tmp_path / 'installs'}", *arguments]
        environment = os.environ | {"PATH": path, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [sys.executable, "-m", "proof", *options]
        return subprocess.run(command, cwd=CHECKOUT, env=environment, capture_output=True, text=True)

    return run


def rows(done):
    return [line.split()[:2] for line in done.stdout.splitlines() if line.endswith("text-kept")]


@pytest.mark.toolchain("node")
def test_a_pair_that_flips_passes_and_is_installed_once(prove, tmp_path):
    for _ in range(2):
        done = prove(("1.0", "2.0"))
        assert (done.returncode, rows(done)) == (0, [["red", "green"]]), done.stdout + done.stderr

    calls = (tmp_path / "calls").read_text().splitlines()
    assert [call.split()[:2] for call in calls] == [["install", "--ignore-scripts"]] * 2


@pytest.mark.toolchain("node")
def test_a_pair_that_does_not_flip_fails_and_says_why(prove):
    done = prove(("1.0", "2.0"), ("2.0", "2.0"), ("1.0", "1.0"), ("2.0", "1.0"), ("3.0", "2.0"), ("0.0", "2.0"))

    assert done.returncode == 1
    assert rows(done) == [
        ["red", "green"],
        ["green", "green"],
        ["red", "red"],
        ["green", "red"],
        ["neither", "green"],
        ["neither", "green"],
    ]
    assert "before: the plain case openai-chat/plain-text: failed: text-kept" in done.stdout
    assert "before: no such version" in done.stdout
    assert "1 of 6 faults went from red to green." in done.stdout


@pytest.mark.parametrize(
    ("version", "arguments", "message"),
    [("^1.0", [], "A version is exact"), ("1.0", ["tyo"], "there is no library named tyo")],
)
def test_bad_input_is_refused_before_any_install(prove, tmp_path, version, arguments, message):
    done = prove((version, "2.0"), arguments=arguments)

    assert done.returncode == 2
    assert message in done.stderr
    assert not (tmp_path / "installs").exists()
