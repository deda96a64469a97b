"""The tool that lists the findings, on made-up reports and on one real fault."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from findings.__main__ import main
from findings.notes import WORST_KEPT, read_notes
from findings.pages import MARKER
from findings.scripts import why_no_proof
from llm_conformance.transcripts.corpus import Corpus
from matrix import CHECKOUT
from matrix.columns import find_columns
from matrix.toolchains import Node

NOTES = read_notes(find_columns())
EMPTY_BODY = "openai-chat/empty-body"
ROUTE = """
@gateway(speaks="openai-chat", upstreams={"openai-chat": FEATURES})
def limit(upstream):
    with gateway_process([sys.executable, RELAY, "{port}", upstream.base_url, "hides-limit"]) as address:
        yield Endpoint(f"{address}/v1", model="any", api_key="local")
"""


def failure(case, cause, invariant="no-crash", sender="vendor", level="must", **more):
    charge = {"invariant": invariant, "level": level, "message": f"the message of {case}", "cause": cause, **more}
    return {"adapter": "openai", "case": case, "outcome": "known", "sender": sender, "violations": [charge]}


def note(*tests, severity="minor", fault="It trips.", invariant="no-crash", more=""):
    evidence = "".join(f'evidence."{test}" = "{invariant}"\n' for test in tests)
    return f'[[findings]]\nseverity = "{severity}"\nfault = "{fault}"\n{more}\n{evidence}'


class Project:
    """A checkout with notes, a report and a doc for the library `openai`, whose environment is this one."""

    def __init__(self, folder):
        self.folder = folder
        self.doc = folder / "docs/findings.md"
        for name in ("docs", "build/matrix", "build/environments", "plugins/python/openai"):
            (folder / name).mkdir(parents=True)
        (folder / "plugins/python/openai/requirements.txt").touch()
        (folder / "plugins/python/openai/adapter.py").touch()
        (folder / "build/environments/openai").symlink_to(sys.prefix)
        self.doc.write_text(f"An introduction.\n\n{MARKER}\n")
        self.name = "openai"

    @property
    def column(self):
        return find_columns([self.name], self.folder)[0]

    def run(self, notes, results, *options):
        report = {"format": 2, "adapters": {self.name: {"name": "openai", "version": "9.9"}}, "results": results}
        self.column.report.write_text(json.dumps(report))
        self.column.notes.write_text("\n".join(notes))
        return CliRunner().invoke(main, [f"--root={self.folder}", *options], catch_exceptions=False)

    def update(self, notes, results):
        done = self.run(notes, results, "--update-doc")
        assert done.exit_code == 0, done.output
        return (self.folder / "build/findings.md").read_text()


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_the_list_joins_a_sentence_with_the_run(project):
    results = [failure("p/a", "one", inherited_from="sdk"), failure("p/b", "one"), failure("p/c", "two")]
    listed = project.update([note("p/a", "p/c", more='caveat = "A switch avoids it."\npackage = "pytest"')], results)
    assert listed.endswith(
        f"## Minor\n\n- **openai 9.9 with pytest {pytest.__version__}**: Has no clean end (`no-crash`). "
        "Inherited from `sdk`. 3 tests in `one`, `two`.\\\n"
        "  It trips. A switch avoids it.\\\n"
        "  `llm-conformance run --adapter=openai --adapter-case=p/a`\n"
    )


def test_a_cause_with_no_sentence_is_listed_if_its_sender_is_known(project):
    results = [
        failure("p/described", "one"),
        failure("p/beside-it", "one"),
        failure("p/a-guarded", "two", sender="guarded"),
        failure("p/new", "two", sender="compatible"),
        failure("p/only-guarded", "three", sender="guarded"),
        failure("p/out-of-scope", "four", sender="compatible", level="should"),
        failure("fuzz/p/turns", "five", sender=None),
    ]
    rest = project.update([note("p/described")], results).partition("## With no sentence yet")[2]
    assert rest.count("\n- ") == 1
    assert "the message of p/new" in rest
    assert "p/new" not in project.doc.read_text()


@pytest.mark.parametrize(
    "now",
    [
        [],
        [{"adapter": "openai", "case": "p/b", "outcome": "passed"}],
        [failure("p/b", "two", invariant="survives")],
        [failure("p/b", "two", level="should")],
        [failure("p/b", "two", sender="guarded")],
    ],
    ids=["gone", "mended", "another-invariant", "a-should", "no-known-sender"],
)
def test_evidence_that_no_longer_fails_is_an_error(project, now):
    done = project.run([note("p/a", "p/b")], [failure("p/a", "one"), *now], "--update-doc")
    assert done.exit_code == 1
    assert "openai/findings.toml: p/b does not break no-crash" in done.output


def test_the_doc_keeps_the_worst_and_outlasts_new_cases_and_ids(project):
    tests = [f"p/{number}" for number in range(WORST_KEPT + 1)]
    notes = [note(tests[0], severity="marginal"), *map(note, tests[1:-1]), note(tests[-1], severity="worst")]
    project.update(notes, [failure(test, test) for test in tests])
    doc = project.doc.read_text()
    assert doc.startswith("An introduction.")
    assert shown_tests(doc) == [tests[-1], *tests[1:-1]]

    project.update(notes, [failure(test, "regrouped") for test in [*tests, "p/new"]])
    assert project.doc.read_text() == doc


def test_a_doc_that_is_out_of_date_is_an_error(project):
    project.update([note("p/a")], [failure("p/a", "one")])
    done = project.run([note("p/a", fault="It falls.")], [failure("p/a", "one")])
    assert done.exit_code == 1
    assert "findings.md is out of date" in done.output
    assert "It trips." in project.doc.read_text()


@pytest.mark.parametrize(
    ("bad_note", "named"),
    [
        (note("p/a", severity="grave"), "'grave'"),
        (note("p/a", invariant="no-crush"), "Did you mean no-crash?"),
        (note("p/a", more="tests = 3"), "unknown field `tests`"),
        (note("p/a", more='package = "no-such-package"'), "no-such-package, which is not installed"),
        (note(), "`evidence`"),
    ],
)
def test_a_bad_note_is_named(project, bad_note, named):
    done = project.run([bad_note], [failure("p/a", "one")])
    assert done.exit_code == 1
    assert named in done.output


@pytest.mark.slow
def test_a_real_fault_gets_a_script_and_a_false_one_fails(project):
    notes, results = [note(EMPTY_BODY)], [failure(EMPTY_BODY, "one")]
    project.update(notes, results)
    done = project.run(notes, results)
    assert done.exit_code == 0, done.output
    script = project.folder / "build/findings/openai/openai-chat-empty-body-no-crash.py"
    assert subprocess.run([sys.executable, script], capture_output=True).returncode == 1

    notes, results = [note("openai-chat/plain-text")], [failure("openai-chat/plain-text", "one")]
    project.update(notes, results)
    done = project.run(notes, results)
    assert done.exit_code == 1
    assert "openai, openai-chat/plain-text: " in done.output


def test_a_gateways_fault_gets_a_script_and_a_false_one_fails(project):
    shutil.copytree(Path(__file__).with_name("gateway_runs") / "project", project.folder / "plugins/gateways/relay")
    (project.folder / "plugins/gateways/relay/requirements.txt").touch()
    with (project.folder / "plugins/gateways/relay/routes.py").open("a") as routes:
        routes.write(ROUTE)
    project.name = "relay-limit"
    for test, status in [("openai-chat/length", 0), ("openai-chat/plain-text", 1)]:
        notes, results = [note(test, invariant="honest-ending")], [failure(test, "one", invariant="honest-ending")]
        assert "--adapter=plugins.gateways.relay.routes:limit " in project.update(notes, results)
        done = project.run(notes, results)
        assert done.exit_code == status, done.output
    assert (project.folder / "build/findings/relay-limit/openai-chat-length-honest-ending.py").exists()


@pytest.mark.parametrize(
    ("beginning", "status", "is_proof"),
    [
        ("import click", 1, True),
        ("import click", 0, False),
        ("import click", 2, False),
        ("import llm_conformance.model", 1, False),
        ("import llm_conformance_adapters", 1, False),
    ],
)
def test_a_script_must_exit_with_1_and_without_the_suite(project, tmp_path, beginning, status, is_proof):
    script = tmp_path / "script.py"
    script.write_text(f"{beginning}\nprint('The fault is there.')\nraise SystemExit({status})")
    assert (why_no_proof(script, project.column.toolchain) is None) == is_proof


@pytest.mark.toolchain("node")
@pytest.mark.parametrize(("imported", "is_proof"), [("package/index.mjs", True), ("./harness.mjs", False)])
def test_a_node_script_finds_packages_and_no_file_beside_it(tmp_path, imported, is_proof):
    shutil.copy(CHECKOUT / "plugins/node/harness.mjs", tmp_path)
    (tmp_path / "node_modules/package").mkdir(parents=True)
    (tmp_path / "node_modules/package/index.mjs").touch()
    script = tmp_path / "script.mjs"
    script.write_text(f'import "{imported}";\nconsole.log("The fault is there.");\nprocess.exitCode = 1;')
    assert (why_no_proof(script, Node(tmp_path, tmp_path)) is None) == is_proof


def shown_tests(doc):
    return [line.partition("--adapter-case=")[2].rstrip("`") for line in doc.splitlines() if "--adapter-case=" in line]


# The matrix checks the next two against a run. These say so sooner, from the files alone.


def test_all_evidence_is_in_its_baseline_and_has_a_known_sender():
    corpus = Corpus()
    for column, each in NOTES:
        known = json.loads(column.baseline.read_bytes())["known"][column.name]
        for test, key in each.evidence.items():
            assert key in known.get(test, {}), f"{column.notes}: {test}"
            case = "/".join(test.split("/")[-2:])
            assert test.startswith("fuzz/") or corpus.get(case).transcript.sender in ("vendor", "compatible"), test


def test_the_doc_has_the_worst_notes():
    doc = (CHECKOUT / "docs/findings.md").read_text("utf-8").partition(MARKER)[2]
    worst = [each for _, each in NOTES[:WORST_KEPT]]
    assert len(worst) == WORST_KEPT
    assert shown_tests(doc) == [each.test for each in worst]
    assert [each.fault for each in worst if each.fault not in " ".join(doc.split())] == []
