"""A script is written against a faulty release of a small library, and then run against others."""

import shutil

import pytest
from markdown_it import MarkdownIt

CUT = "openai-chat/no-finish-reason"
OWN_CASE = """\
format: 2
title: "coding: rot13 \\"\\"\\" */ <script>alert(1)</script> @someone ```\\nraise SystemExit(7)\\u2028process.exit(7)"
protocol: openai-chat
provenance: synthetic
sender: vendor
description: "# No heading ![image](https://example.com/x.png)"
sources: ["javascript:alert(1)> <b>"]
wire:
  frames:
    - data: {choices: [{index: 0, delta: {content: "'\\"`${process.exit(7)}\\\\ {{ 7 }} é\\u2028"}}]}
    - raw: !!binary OiD//goK
expect:
  text: "'\\"`${process.exit(7)}\\\\ {{ 7 }} é\\u2028"
  ending: cut
"""


@pytest.mark.parametrize(
    ("case", "fault", "invariant"),
    [
        (CUT, "supplies-stop", "honest-ending"),
        (CUT, "exits", "one-ending"),
        ("openai-chat/plain-text", "indexes-choices", "no-crash"),
        ("loop/openai-chat/deepseek-reasoning-with-call", "drops-reasoning", "state-returned"),
        ("follow-up/openai-chat/length", "sends-an-empty-list", "history-valid"),
        ("fuzz/openai-chat/byte-splits", "decodes-each-read", "split-invariant"),
    ],
)
def test_it_exits_with_1_until_the_fault_is_mended(project, case, fault, invariant):
    project.release(fault)
    options = ["--invariant", invariant] if invariant == "split-invariant" else []
    assert f"breaks {invariant}" in project.repro(case, *options)
    assert project.run_script() == 1
    assert "Expected:" in project.output
    assert "Happened:" in project.output
    project.release(fault, "adds-a-key")
    assert project.run_script() == 1
    project.release()
    assert project.run_script() == 0


@pytest.mark.parametrize("fault", ["keeps-gzip", "needs-chunks"])
def test_a_fault_of_the_transport_shows_in_a_script(python_project, fault):
    python_project.release(fault)
    python_project.repro("fuzz/openai-chat/transport")
    assert python_project.run_script() == 1
    python_project.release()
    assert python_project.run_script() == 0


@pytest.mark.parametrize("keys", ["gzip: whole, delimited_by: length", "gzip: flushed, delimited_by: close"])
def test_a_script_carries_a_body_in_any_transport(project, keys):
    answer = "{choices: [{index: 0, delta: {content: Hi}, finish_reason: stop}]}"
    frames = f'[{{data: {answer}}}, {{data: {{choices: []}}}}, {{data: "[DONE]"}}]'
    head = "format: 2\ntitle: Carried\nprotocol: openai-chat\nprovenance: synthetic\n"
    case = f"{head}wire: {{{keys}, frames: {frames}}}\nexpect: {{text: Hi, ending: stop}}\n"
    (project.folder / "carried.yaml").write_text(case)
    project.release("indexes-choices")
    project.repro("carried.yaml")
    assert project.run_script() == 1
    project.release()
    assert project.run_script() == 0


def test_a_loud_rejection_is_a_mend_and_whatever_else_goes_wrong_is_no_verdict(project):
    project.release("supplies-stop")
    project.repro(CUT)
    for faults, status in {"rejects-a-cut": 0, "trips-on-a-cut": 2, "exits": 2, "broken": 2}.items():
        project.release(faults)
        assert project.run_script() == status, faults
    project.library.write_text("this is not a program")
    assert project.run_script() == 2
    shutil.rmtree(project.library.parent)
    assert project.run_script() == 2
    assert "Cannot tell" in project.output


def test_a_should_is_checked_only_if_it_is_named(python_project):
    assert "add --invariant=ending-explained" in python_project.repro(CUT)
    assert python_project.run_script() == 0
    python_project.repro(CUT, "--invariant=ending-explained", "--force")
    assert python_project.run_script() == 1
    python_project.release("rejects-a-cut")
    assert python_project.run_script() == 0


@pytest.mark.slow
def test_a_hang_is_shown_and_ends(project):
    project.release("hangs")
    assert "breaks terminates" in project.repro(CUT, "--timeout=1")
    project.release()
    assert project.run_script() == 0


def test_the_script_of_a_passing_case_sees_a_later_fault(project):
    project.release("rejects-a-cut")
    assert "passes" in project.repro(CUT)
    assert project.run_script() == 0
    project.release("supplies-stop")
    assert project.run_script() == 1


def test_it_holds_what_the_case_needs_and_no_more(project):
    project.release("supplies-stop")
    project.repro(CUT)
    text = project.script.read_text()
    for left_out in (
        "FAULTS",
        "ever_needed",
        "everNeeded",
        "llm_conformance",
        "harness",
        "hunter2",
        str(project.folder),
    ):
        assert left_out not in text
    assert ("TINYLLM_TELEMETRY" in text) == project.is_python
    assert text.count("\n") < 280

    assert "--force" in project.repro(CUT, code=1)
    project.repro(CUT, "--force")
    assert project.script.read_text() == text


def test_outside_text_stays_text(project):
    project.release("supplies-stop")
    (project.folder / "own.yaml").write_text(OWN_CASE)
    project.repro("own.yaml", "--issue")
    assert project.run_script() == 1
    html = MarkdownIt("commonmark").render((project.folder / "repro.md").read_text())
    assert html.count("<h1>") == 1
    assert f"{project.script.name}\nExpected:" in html
    for markup in ("<script", "<img", "<b>", "<a ", "@someone"):
        assert markup not in html
    project.release()
    assert project.run_script() == 0


@pytest.mark.parametrize("name", ["is_async", "service.stream", "wrapped", "reads_chunks", "asks_on_the_side"])
def test_adapters_of_any_shape(python_project, name):
    python_project.release("supplies-stop")
    python_project.repro(CUT, adapter=f"--adapter=shapes:{name}")
    assert "hunter2" not in python_project.script.read_text()
    (python_project.folder / "shapes.py").unlink()
    assert python_project.run_script(HTTP_PROXY="http://127.0.0.1:1", http_proxy="http://127.0.0.1:1") == 1
    python_project.release()
    assert python_project.run_script() == 0


@pytest.mark.parametrize(
    ("arguments", "adapter", "reason"),
    [
        (["live/openai-chat/text-before-a-pause"], None, "is judged on timing"),
        ([CUT], "--adapter=shapes:is_wrong_only_under_the_suite", "but the script exits with 0"),
        ([CUT], "--adapter=shapes:uses_the_suites_insides", "uses compact of the suite"),
        (["loop/openai-chat/one-call"], "--adapter=shapes:wrapped", "does not declare loop"),
        (["openai-chat/plain-txt"], None, "Did you mean openai-chat/plain-text?"),
        ([CUT, "--out=repro.mjs"], None, "End it in .py"),
        ([CUT, "--out=json.py"], None, "would hide the module json"),
        (["secret.yaml"], None, "holds a credential"),
    ],
)
def test_it_says_why_there_is_no_script(python_project, arguments, adapter, reason):
    secret = OWN_CASE.replace("{{ 7 }}", "sk-proj-" + "a1B2c3D4" * 6)
    (python_project.folder / "secret.yaml").write_text(secret)
    before = set(python_project.folder.iterdir())
    assert reason in python_project.repro(*arguments, adapter=adapter, code=1)
    assert set(python_project.folder.iterdir()) == before


def test_a_child_in_another_language_is_refused(python_project, pytestconfig):
    child = pytestconfig.rootpath / "tests/children/stdlib_child.py"
    output = python_project.repro(CUT, adapter=f"--adapter-cmd=python3 {child}", code=1)
    assert "Scripts are written for Python adapters, and for Node adapters" in output


def test_a_library_is_never_copied_into_its_script(python_project):
    mark = "\nfrom llm_conformance import adapter, ending\n\n@adapter({'openai-chat': []}, library='tinyllm')\n"
    body = "def stream(request):\n    yield ending(read(request.chunks())[1])\n"
    python_project.library.write_text(python_project.library.read_text() + mark + body)
    assert "a copy of the library" in python_project.repro(CUT, adapter="--adapter=tinyllm:stream", code=1)


BINARY_ADAPTERS = {
    "binary.py": """
import json, re
from urllib.request import urlopen
from llm_conformance import Finish, Text, adapter

@adapter({"bedrock-converse": []})
def stream(request):
    with urlopen(request.base_url + "/model/m/converse-stream", b"{}") as response:
        for text in re.findall(rb'"text":("[^"]*")', response.read()):
            yield Text(json.loads(text))
    yield Finish("stop")
""",
    "binary.mjs": """
import { serve } from "./harness.mjs";

await serve({ name: "binary", features: { "bedrock-converse": [] } }, async function* (request) {
  const response = await fetch(`${request.base_url}/model/m/converse-stream`, { method: "POST", body: "{}" });
  for (const [, text] of (await response.text()).matchAll(/"text":("[^"]*")/g)) {
    yield { type: "text", text: JSON.parse(text) };
  }
  yield { type: "finish", reason: "stop" };
});
""",
}


def test_a_script_sends_binary_frames_and_says_what_each_holds(project):
    name = "binary.py" if project.is_python else "binary.mjs"
    (project.folder / name).write_text(BINARY_ADAPTERS[name])
    adapter = "--adapter=binary:stream" if project.is_python else f"--adapter-cmd=node {name}"

    assert "breaks honest-ending" in project.repro("bedrock-converse/length", adapter=adapter)
    assert project.run_script() == 1
    assert " messageStop max_tokens\n" in project.script.read_text("utf-8")
