"""What a run collects, and what it says."""

import re
import shlex
import subprocess
import sys
from xml.etree import ElementTree

from own_cases import HELLO, OVERLOADED, OWN, samples

SPLIT_CALL = "openai-chat/nvidia-late-tool-split-arguments"


def test_adapters_can_be_sync_async_or_in_process(run_pytest):
    run = run_pytest(*samples("right", "right_async", "right_in_process", "service.stream", "moves"), *OWN)
    assert run.status == 0
    assert [result["outcome"] for result in run.results] == ["passed"] * 10


def test_the_failure_text_and_the_summary(run_pytest, snapshot):
    run = run_pytest(
        *samples("hasty", "right"),
        f"--adapter-case={SPLIT_CALL}",
        *OWN,
        "-q",
        "-rN",
        "--disable-warnings",
        report=False,
    )
    assert run.status == 1
    assert re.sub(r"\(pytest \S+\)", "(pytest X)", run.output).rpartition("\n")[0] == snapshot


def test_the_reproduce_line_and_the_node_id_work_when_pasted(run_pytest, pytester):
    (pytester.path / "own").rename(pytester.path / "my $own [cases]")
    first = run_pytest(*samples("hasty"), "--adapter-corpus=my $own [cases]", "--adapter-case=*/own-*")
    line = next(line for line in first.output.splitlines() if line.startswith("Reproduce: "))
    again = run_pytest(*shlex.split(line)[2:])
    assert [(result["case"], result["outcome"]) for result in again.results] == [(OVERLOADED, "failed")]

    pasted = run_pytest(f"llm-conformance::samples:hasty::{SPLIT_CALL}")
    assert [(result["case"], result["outcome"]) for result in pasted.results] == [(SPLIT_CALL, "failed")]


def test_a_configured_adapter_and_a_pasted_node_id_work_in_a_subfolder(run_pytest, pytester, monkeypatch):
    pytester.makeini("[pytest]\nadapter = samples:hasty\nadapter_corpus = own")
    monkeypatch.chdir(pytester.mkdir("below"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    first = run_pytest("--adapter-case=*/own-*", "-rf")
    node_id = next(line.split()[1] for line in first.output.splitlines() if line.startswith("FAILED "))
    assert [(result["case"], result["outcome"]) for result in run_pytest(node_id).results] == [(HELLO, "failed")]


def test_pytests_ways_to_order_and_rerun(run_pytest):
    arguments = [*samples("right", "hasty"), *OWN]
    assert len(run_pytest(*arguments, "--new-first").results) == 4
    assert [result["adapter"] for result in run_pytest(*arguments, "--last-failed").results] == ["samples:hasty"] * 2


def test_runxfail_shows_a_known_failure_in_full(run_pytest):
    arguments = [*samples("hasty"), *OWN, "--adapter-baseline=known.json"]
    assert run_pytest(*arguments, "--adapter-baseline-update").status == 0
    run = run_pytest(*arguments, "--runxfail", report=False)
    assert run.status == 1
    assert 'ToolCall("call_1", "lookup", input={})' in run.output


def test_the_projects_own_tests_run_only_with_paths_or_a_configured_adapter(run_pytest, pytester):
    pytester.makepyfile(test_mine="def test_mine(): pass")
    assert "= 2 passed" in run_pytest(*samples("right"), *OWN).output
    assert "= 3 passed" in run_pytest(*samples("right"), *OWN, "test_mine.py").output
    pytester.makeini("[pytest]\nadapter = samples:right\nadapter_corpus = own\nadapter_timeout = 30")
    assert "= 3 passed" in run_pytest("--adapter-case=*/own-*").output


def test_without_an_adapter_nothing_heavy_is_imported(run_pytest, pytester):
    pytester.makepyfile("""
        import sys

        def test_imports():
            assert "llm_conformance.plugin" in sys.modules
            assert "llm_conformance.model" not in sys.modules
            assert not {"yaml", "msgspec", "h11", "hypothesis", "jinja2", "click"} & set(sys.modules)
    """)
    run = run_pytest(report=False, fresh=True)
    assert run.status == 0
    assert "llm conformance" not in run.output


def test_tags_work_with_k(run_pytest):
    assert [result["case"] for result in run_pytest(*samples("right"), *OWN, "-k", "greeting").results] == [HELLO]


def test_a_should_fails_only_when_strict(run_pytest, monkeypatch):
    monkeypatch.setenv("FAULTS", "message")
    lenient, strict = run_pytest(*samples("moody"), *OWN), run_pytest(*samples("moody"), *OWN, "--adapter-strict")
    assert (lenient.status, lenient.broken(OVERLOADED)) == (0, ["ending-explained"])
    assert re.search(r"1 cause breaking only a should:\n.* 1 test  ending-explained ", lenient.output)
    assert (strict.status, strict.result(OVERLOADED)["outcome"]) == (1, "failed")


def test_real_keys_are_out_of_an_adapters_reach_and_back_afterwards(run_pytest, pytester, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "real")
    monkeypatch.setenv("GROQ_API_KEY", "real")
    pytester.makeconftest("import os\ndef pytest_sessionfinish(): assert os.environ['GROQ_API_KEY'] == 'real'")
    assert run_pytest(*samples("sealed"), *OWN).status == 0


def test_outside_text_stays_text_in_the_terminal_and_in_junit(run_pytest, pytester):
    run = run_pytest(*samples("escapes"), *OWN, "--junitxml=junit.xml")
    assert "\x1b" not in run.output
    case = ElementTree.parse(pytester.path / "junit.xml").find(f".//testcase[@name='{HELLO}']")
    assert case.find("properties/property").attrib == {"name": "broken-must", "value": "text-kept"}
    assert 'text-kept: the text is "\\u001b[2J\\u0000\\ud800]]><b>"' in case.find("failure").get("message")


def test_a_module_in_the_current_folder_is_found_by_bare_pytest(pytester):
    script = f"{sys.executable.rpartition('python')[0]}pytest"
    assert subprocess.run([script, *samples("right"), *OWN], cwd=pytester.path, capture_output=True).returncode == 0
