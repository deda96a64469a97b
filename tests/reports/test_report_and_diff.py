import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from rows import HOSTILE, row

from llm_conformance.judge.rules import RULES
from llm_conformance.model.adapter import MODES
from llm_conformance.reports.harms import HARMS
from llm_conformance.reports.page import terms


def merged(command, *runs):
    assert command("report", *runs, "--out=all.json").exit_code == 0
    return [(result["adapter"], result["case"]) for result in json.loads(Path("all.json").read_text())["results"]]


def test_shards_of_one_adapter_share_a_column(command, save):
    first = save("a.json", [row("x", "gemini/a"), row("x", "gemini/b")], x="1")
    second = save("b.json", [row("x", "gemini/b"), row("x", "gemini/c"), row("y", "gemini/c")], x="1")
    assert merged(command, first, second) == [
        ("x", "gemini/a"),
        ("x", "gemini/b"),
        ("x", "gemini/c"),
        ("y", "gemini/c"),
    ]


def test_runs_that_differ_are_all_kept(command, save):
    runs = [
        save("a.json", [row("x", "gemini/a")], x="1"),
        save("b.json", [row("x", "gemini/a")], x="2"),
        save("c.json", [row("x", "gemini/a", "survives")], x="1"),
    ]
    assert [adapter for adapter, _ in merged(command, *runs)] == ["x", "x 2", "x (c.json)"]


def test_nothing_is_overwritten_without_force(command, save):
    run = save("a.json", [row("x", "gemini/a")])
    command("report", run, "--out=out.md")
    refused = command("report", run, "--out=out.md")
    assert (refused.exit_code, "--force" in refused.stderr) == (1, True)
    assert command("report", run, "--out=out.md", "--force").exit_code == 0


def test_even_force_overwrites_only_reports(command, save):
    Path("out.md").write_text("mine")
    refused = command("report", save("a.json", [row("x", "gemini/a")]), "--out=out.md", "--force")
    assert (refused.exit_code, Path("out.md").read_text()) == (1, "mine")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is not a JSON report"),
        (b"\xff\x00\xfe", "is not a JSON report"),
        (b'{"format": 1, "known": {}}', "missing required field `results`"),
        (b'{"format": 3}', "`format` is 3"),
        (b"[" * 100_000, "is not a JSON report"),
    ],
    ids=["empty", "binary", "baseline", "newer", "deep"],
)
def test_what_is_no_report_is_named(command, content, message):
    Path("bad.json").write_bytes(content)
    done = command("diff", "bad.json", "bad.json")
    assert done.exit_code == 1
    assert message in done.stderr


def test_diff_says_what_an_upgrade_fixed_and_broke(command, save, snapshot):
    old = [row("x", "gemini/a", "survives", "text-kept"), row("x", "gemini/b"), row("x", "gemini/c", "survives")]
    new = [
        row("x", "gemini/a", "survives"),
        row("x", "gemini/b", "usage-kept", outcome="known"),
        row("x", "gemini/c", outcome="skipped"),
        row("x", "gemini/d", "survives"),
    ]
    runs = save("old.json", old, x="1"), save("new.json", new, x="2")
    assert command("diff", *runs).stdout == snapshot
    assert command("diff", *runs, "--check").exit_code == 1
    assert command("diff", runs[0], runs[0], "--check").exit_code == 0


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [
        (["lost: 'a'", "lost: 'b'"], ["lost: 'b'"], 0),
        (["lost: 'b'"], ["lost: 'b'", "lost: 'b'"], 1),
        (["lost"], ["lost: 'b'"], 0),
        ([], ["lost: 'b'"], 0),
    ],
    ids=["fewer faults", "more faults", "only the code was known", "an older report"],
)
def test_diff_compares_what_the_library_did(command, save, before, after, status):
    def report(name, did):
        result = row("x", "gemini/a", "tool-not-lost")
        result["violations"][0]["did"] = did
        return save(name, [result])

    assert command("diff", report("old.json", before), report("new.json", after), "--check").exit_code == status


@pytest.mark.parametrize(("partial", "status"), [(None, 0), ("a worker died", 1)])
def test_a_missing_case_is_lost_if_the_run_was_cut_short(command, save, partial, status):
    old = save("old.json", [row("x", "gemini/a"), row("x", "gemini/b")])
    new = {"format": 2, "partial": partial, "declarations": {"x": {"features": {"gemini": []}}}}
    Path("new.json").write_text(json.dumps(new | {"results": [row("x", "gemini/a")]}))
    assert command("diff", old, "new.json", "--check").exit_code == status


def test_the_markdown_report(command, save, snapshot):
    results = [row("x", "gemini/a", "tool-input-whole", reproduce="pytest --adapter=x"), row("x", "gemini/b")]
    command("report", save("a.json", results, x="1"), "--out=out.md")
    assert Path("out.md").read_text() == snapshot


def test_outside_text_stays_text_in_markdown(command, save):
    def tags(text):
        results = [row(text, text, "text-kept", message=text, reproduce=text)]
        command("report", save("a.json", results, **{text: text}), "--out=out.md", "--force")
        blocks = MarkdownIt().enable("table").parse(Path("out.md").read_text())
        return [token.type for block in blocks for token in [block, *(block.children or [])]]

    assert tags(HOSTILE) == tags("harmless")


def test_every_term_of_the_page_has_a_meaning():
    assert (set(terms.INVARIANTS), set(terms.HARMS)) == (set(RULES), set(HARMS))
    assert set(terms.MODES) == {*MODES, "fuzz"} - {"turn"}
