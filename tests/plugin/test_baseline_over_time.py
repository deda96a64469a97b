"""A baseline and `diff --check` through the releases of a library: what has to fail, and what must move nothing."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from llm_conformance.cli import main

EVOLVING = "--adapter=releases:evolving"
CALL, CALLS, TEXT = "openai-chat/one-call", "openai-chat/parallel-calls", "openai-chat/plain-text"
UPDATE = "--adapter-baseline-update"
NO_FUZZ = "--adapter-fuzz=0"


def only(*cases):
    return [f"--adapter-case={case}" for case in cases]


@pytest.fixture
def run(run_pytest, monkeypatch):
    """Runs a release against known.json, and keeps its report as RELEASE.json."""

    def run(release, *arguments):
        monkeypatch.setenv("RELEASE", release)
        return run_pytest(*arguments, "--adapter-baseline=known.json", f"--adapter-report={release}.json", "--tb=short")

    return run


def stored():
    return json.loads(Path("known.json").read_text("utf-8"))


def store(contents):
    Path("known.json").write_text(json.dumps(contents))


def diff(old, new):
    return CliRunner().invoke(main, ["diff", "--check", f"{old}.json", f"{new}.json"], catch_exceptions=False)


def test_a_known_failure_that_changes_fails_and_an_update_keeps_its_why(run):
    arguments = [EVOLVING, *only(CALL)]
    run("mild", *arguments, UPDATE)
    contents = stored()
    entry = contents["known"]["releases:evolving"][CALL]["tool-input-whole"]
    assert entry == {"did": ["wrong-input: 'lookup' {'_trace': 1, 'city': 'Paris'}"]}
    entry["why"] = why = "https://example.com/issues/7 — naïve 😀"
    store(contents)
    assert run("mild", *arguments).status == 0

    worse = run("worse", *arguments)
    assert (worse.status, worse.result(CALL)["changed"]) == (1, {"tool-input-whole": entry["did"]})
    assert "to `wrong-input: 'lookup' {'path': '/', 'recursive': true}`" in worse.output
    assert worse.result(CALL)["reproduce"].endswith(" --adapter-baseline=known.json")
    compared = diff("mild", "worse")
    assert (compared.exit_code, "Fails in another way" in compared.stdout) == (1, True)

    assert run("worse", *arguments, UPDATE).status == 0
    assert stored()["known"]["releases:evolving"][CALL]["tool-input-whole"] == {
        "did": ["wrong-input: 'lookup' {'path': '/', 'recursive': true}"],
        "why": why,
    }
    assert why in Path("known.json").read_text("utf-8")


def test_ids_ports_paths_wording_and_order_move_no_entry(run):
    arguments = ["--adapter=releases:restless", *only(CALLS), UPDATE]
    run("first", *arguments)
    first = stored()
    assert list(first["known"]["releases:restless"][CALLS]) == ["tool-input-whole", "survives"]
    run("second", *arguments)
    assert stored() == first
    assert diff("first", "second").exit_code == 0


def test_a_rewording_of_the_suites_messages_moves_no_entry(run, pytester):
    run("mild", EVOLVING, *only(CALL), UPDATE)
    pytester.makeconftest("""
        from llm_conformance.reports import evidence

        evidence.message_of = lambda violation: "in other words"
    """)
    reworded = run("reworded", EVOLVING, *only(CALL))
    assert (reworded.status, reworded.result(CALL)["violations"][0]["message"]) == (0, "in other words")
    assert diff("mild", "reworded").exit_code == 0


def test_under_xdist_a_loss_fails_and_an_update_accepts_it(run):
    arguments = [EVOLVING, *only(CALL), "-p", "xdist", "-n", "1"]
    run("mild", EVOLVING, *only(CALL), UPDATE)
    assert run("no-usage", *arguments).result("declared/openai-chat")["outcome"] == "failed"
    assert run("no-usage", *arguments, UPDATE).status == 0
    assert stored()["adapters"]["releases:evolving"]["features"] == {"openai-chat": ["reasoning", "tools"]}


def test_a_long_value_is_short_in_the_baseline_and_still_compared_whole(run):
    arguments = ["--adapter=releases:long_winded", *only(TEXT)]
    run("one", *arguments, UPDATE)
    assert Path("known.json").stat().st_size < 1000
    assert [run(release, *arguments).status for release in ("one", "two")] == [0, 1]


@pytest.mark.parametrize(
    ("before", "after", "case", "message"),
    [
        ("mild", "no-tools", "declared/openai-chat", "no longer declares tools for openai-chat"),
        ("mild", "no-usage", "declared/openai-chat", "no longer declares usage for openai-chat"),
        ("two-protocols", "mild", "declared/mistral-chat", "no longer declares mistral-chat"),
        ("mild", "skips", CALL, "it is now skipped"),
    ],
)
def test_lost_coverage_fails_until_an_update_accepts_it(run, before, after, case, message):
    arguments = [EVOLVING, *only(CALL, TEXT, "mistral-chat/plain-text")]
    run(before, *arguments, UPDATE)
    lost = run(after, *arguments)
    assert (lost.status, lost.result(case)["outcome"]) == (1, "failed")
    assert message in lost.output
    compared = diff(before, after)
    assert (compared.exit_code, "Had a verdict, and has none now" in compared.stdout) == (1, True)
    assert "Fixed" not in compared.stdout

    assert run(after, *arguments, UPDATE).status == 0
    assert run(after, *arguments).status == 0


def test_a_filter_is_no_loss_and_an_update_accepts_none_outside_it(run):
    everything = [EVOLVING, *only(CALL, TEXT, "mistral-chat/plain-text")]
    run("two-protocols", *everything, UPDATE)
    Path("two-protocols.json").rename("all.json")
    before = stored()
    assert run("two-protocols", *everything, "-k", "plain-text and openai").status == 0
    assert diff("all", "two-protocols").exit_code == 0
    assert run("mild", EVOLVING, *only(TEXT), UPDATE).status == 0
    assert stored() == before


def test_a_test_that_the_host_skips_keeps_its_entry(run, pytester):
    arguments = [EVOLVING, *only(CALL, TEXT), UPDATE]
    run("mild", *arguments)
    before = stored()
    pytester.makeconftest("""
        def pytest_collection_modifyitems(items):
            next(item for item in items if "one-call" in item.name).add_marker("skip")
    """)
    assert run("mild", *arguments).result(CALL)["outcome"] == "skipped"
    assert stored() == before


def test_one_full_update_upgrades_format_1_wholly(run):
    fuzz = "fuzz/openai-chat/turns"
    entries = {
        CALL: ["survives"],
        "openai-chat/renamed": ["text-kept"],
        "gemini/plain-text": ["text-kept"],
        fuzz: ["text-kept@normal (by chance)"],
    }
    store({"format": 1, "known": {"releases:evolving": entries}})
    assert "match no case" not in run("mild", EVOLVING, "-k", "plain-text").output
    assert run("mild", EVOLVING, *only("gemini/plain-text")).result("declared/gemini")["outcome"] == "failed"

    updated = run("mild", EVOLVING, NO_FUZZ, UPDATE)
    assert (updated.status, stored()["format"]) == (0, 2)
    assert "were dropped:\n  releases:evolving: openai-chat/renamed\n" in updated.output
    known = stored()["known"]["releases:evolving"]
    assert known.pop(fuzz) == {"text-kept@normal": {"by_chance": True}}
    Path("known.json").unlink()
    run("mild", EVOLVING, NO_FUZZ, UPDATE)
    assert known == stored()["known"]["releases:evolving"]


def test_a_full_run_names_entries_that_match_no_case(run):
    store({"format": 2, "known": {"releases:evolving": {}, "mypkg.conformance:stream": {"openai-chat/gone": {}}}})
    full = run("any", "--adapter=mypkg.conformance:stream", NO_FUZZ)
    assert full.status == 0
    assert "drops them:\n  mypkg.conformance:stream: openai-chat/gone" in full.output


@pytest.fixture
def entry_point(pytester):
    folder = pytester.mkdir("releases-1.dist-info")
    (folder / "METADATA").write_text("Name: releases\nVersion: 1\n")
    (folder / "entry_points.txt").write_text("[llm_conformance.adapters]\nevolving = releases:evolving\n")


@pytest.mark.parametrize(("first", "second"), [("evolving", "releases:evolving"), ("releases:evolving", "evolving")])
def test_an_adapter_is_the_same_under_either_name(run, entry_point, first, second):
    store({"format": 1, "known": {first: {CALL: ["tool-input-whole"]}}})
    others = ["--adapter=reference", *only(CALL)]
    assert run("old", f"--adapter={second}", *others).status == 0
    run("old", f"--adapter={first}", *others, UPDATE)
    assert run("new", f"--adapter={second}", *others, "--adapter-isolate").status == 0
    assert diff("old", "new").exit_code == 0
    run("worse", f"--adapter={second}", *others, UPDATE)
    assert list(stored()["known"]) == [first]


def test_diff_passes_a_fix_that_lets_the_fuzzer_try_more_streams(run):
    store({"format": 2, "known": {}})
    splits = "fuzz/openai-chat/delta-splits"
    releases = ("garbles", "mended", "sound")
    runs = [run(release, "--adapter=releases:poor_at_reasoning", *only(splits)) for release in releases]
    assert [done.broken(splits) for done in runs] == [[], ["reasoning-kept"], []]
    fix = diff("garbles", "mended")
    assert (fix.exit_code, "had no verdict before" in fix.stdout) == (0, True)
    assert diff("sound", "mended").exit_code == 1
    assert "1 fixed" in diff("mended", "sound").stdout
    assert "0 fixed, 0 broke, 1 lost" in diff("mended", "garbles").stdout


def test_two_updates_at_once_lose_nothing(pytester, monkeypatch):
    """Each run waits just before it replaces the file, so both would have read it before either wrote."""
    pytester.makeconftest("""
        import pathlib, time

        def slowly(draft, target, replace=pathlib.Path.replace):
            time.sleep(1.5)
            return replace(draft, target)

        def pytest_runtest_teardown(item):
            pathlib.Path(f"{item.name.rpartition('/')[2]}.ready").touch()
            deadline = time.monotonic() + 60
            while len(list(pathlib.Path().glob("*.ready"))) < 2 and time.monotonic() < deadline:
                time.sleep(0.01)
            pathlib.Path.replace = slowly
    """)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    command = [sys.executable, "-m", "pytest", "-p", "llm_conformance", "-p", "no:cacheprovider", EVOLVING, UPDATE]
    updates = [subprocess.Popen([*command, "--adapter-baseline=known.json", *only(case)]) for case in (CALL, CALLS)]
    assert [update.wait(120) for update in updates] == [0, 0]
    assert list(stored()["known"]["releases:evolving"]) == [CALL, CALLS]
    assert not list(pytester.path.glob(".known*"))
