"""Fuzz tests as a user runs them."""

import json
import shlex
from collections import Counter
from pathlib import Path

import pytest

from fuzzing.probing import OF_ONE_TURN

ALL = "--adapter-case=fuzz/*"
TURNS, BYTES = "fuzz/openai-chat/turns", "fuzz/openai-chat/byte-splits"
DECODES = "--adapter=fuzzing.wrong_clients:DecodesEachRead"
SEARCH = ("-p", "hypothesispytest", "--adapter-fuzz=60", "--hypothesis-seed=1")


def odd(name):
    return f"--adapter=fuzzing.odd_adapters:{name}"


def replays(pytester):
    return (pytester.path / "replays.log").read_text().split("\n")[1:]


def keys(result):
    return [f"{found['invariant']}@{found['ending']}" for found in result["violations"]]


@pytest.fixture
def modules(pytester):
    """Gives the modules that the last run imported."""
    pytester.makeconftest(
        "import pathlib, sys\ndef pytest_unconfigure(): pathlib.Path('modules.txt').write_text(' '.join(sys.modules))"
    )
    return lambda: (pytester.path / "modules.txt").read_text().split()


def test_a_failure_is_shown_saved_and_reproduced_without_hypothesis(run_pytest, pytester, modules, snapshot):
    run = run_pytest(DECODES, f"--adapter-case={BYTES}", fresh=True)
    result = run.result(BYTES)
    saved = Path(result["saved"])
    assert saved.is_relative_to(pytester.path / ".pytest_cache")
    assert "hypothesis" not in modules()
    text = run.output[run.output.index(f"{BYTES}: ") : run.output.index("\n=", run.output.index("Reproduce: "))]
    assert text.replace(str(pytester.path), "...") == snapshot
    assert saved.read_text(encoding="utf-8") == snapshot

    again = run_pytest(*shlex.split(result["reproduce"])[1:], fresh=True)
    assert (again.status, again.results[0]["violations"][0]["message"]) == (1, result["violations"][0]["message"])
    assert not [name for name in modules() if "fuzz" in name and name.startswith("llm_conformance")]


def test_the_fixed_deliveries_are_few_and_share_their_starts(run_pytest, pytester, monkeypatch):
    monkeypatch.setenv("FAULTS", "")
    run = run_pytest(odd("with_faults"), ALL)
    assert [result["case"] for result in run.results] == [f"fuzz/openai-chat/{name}" for name in OF_ONE_TURN]
    assert run.status == 0
    first = replays(pytester)
    assert len(first) < 320

    run_pytest(odd("with_faults"), ALL, fresh=True)
    assert replays(pytester) == first + first

    # `chunks()` shows nothing of the transport, so that property's streams look alike in the log.
    run_pytest(odd("with_faults"), ALL, "-k", "not transport")
    assert max(Counter(replays(pytester)[2 * len(first) :]).values()) <= 3


def test_an_adapter_without_tools_is_fuzzed_with_text(run_pytest, pytester):
    run = run_pytest(odd("text_only"), ALL, "--adapter-fuzz=10", "-p", "hypothesispytest")
    assert [result["outcome"] for result in run.results] == ["passed"] * len(OF_ONE_TURN)
    assert not any('"id":"call0000' in replay for replay in replays(pytester))
    assert {path.name for path in pytester.path.iterdir()} == {".pytest_cache", "last-report.json", "replays.log"}


def test_a_search_gives_the_same_report_under_xdist_and_without_a_cache(run_pytest):
    arguments = ("--adapter=fuzzing.wrong_clients:DropsJoiners", f"--adapter-case={TURNS}", *SEARCH)
    alone = run_pytest(*arguments).result(TURNS)
    apart = run_pytest(*arguments, "-p", "xdist", "-n1", "-p", "no:cacheprovider").result(TURNS)
    assert Path(alone["saved"]).read_bytes() == Path(apart["saved"]).read_bytes()
    assert (keys(alone), alone["wire"], alone["events"]) == (keys(apart), apart["wire"], apart["events"])


def test_a_cache_that_cannot_be_written_costs_no_file(run_pytest, pytester):
    (pytester.path / ".pytest_cache").write_text("in the way")
    assert Path(run_pytest(DECODES, f"--adapter-case={BYTES}").result(BYTES)["saved"]).is_file()


def test_files_go_where_adapter_save_says(run_pytest, pytester):
    result = run_pytest(DECODES, f"--adapter-case={BYTES}", "--adapter-save=found").result(BYTES)
    assert Path(result["saved"]).parent == pytester.path / "found/openai-chat"


def test_a_baseline_excuses_one_invariant_on_one_kind_of_ending(run_pytest, pytester, monkeypatch):
    def run(faults, *options):
        monkeypatch.setenv("FAULTS", faults)
        arguments = (odd("with_faults"), f"--adapter-case={TURNS}", "--adapter-baseline=known.json")
        return run_pytest(*arguments, *options).result(TURNS)

    def entries():
        (cases,) = json.loads((pytester.path / "known.json").read_text())["known"].values()
        return cases[TURNS]

    run("length joiner", "--adapter-baseline-update", *SEARCH)
    assert entries()["tool-input-whole@length"] == {}
    assert entries()["text-kept@normal"] == {"by_chance": True}
    assert run("length joiner")["outcome"] == "known"

    new = run("length content_filter")
    assert (new["outcome"], new["stale"]) == ("failed", [])
    assert [found["ending"] for found in new["violations"] if "saved" in found] == ["content_filter"]

    assert run("")["stale"] == ["tool-input-whole@length"]
    run("", "--adapter-baseline-update")
    assert entries()
    assert all(entry["by_chance"] for entry in entries().values())


def test_with_no_stream_to_start_from_a_property_is_skipped(run_pytest):
    run = run_pytest(odd("always_fails"), odd("never_asks"), ALL)
    # A failure is a right answer to every stream that stops short, but not from a client that fails on everything.
    with_controls = ["skipped"] * (len(OF_ONE_TURN) - 2)
    outcomes = [result["outcome"] for result in run.results]
    assert outcomes == [*with_controls, "error", "failed", *["error"] * len(OF_ONE_TURN)]
    assert "gets no normal turn right as it is written (survives: " in run.results[0]["reason"]


def test_a_hang_costs_a_few_time_outs(run_pytest, pytester):
    run = run_pytest(odd("always_hangs"), ALL, "--adapter-timeout=0.05", "--adapter-fuzz=10")
    assert run.broken(TURNS)[0] == "terminates"
    assert len(replays(pytester)) <= 4 * len(OF_ONE_TURN)


def test_a_hang_on_one_ending_hides_nothing_on_the_others(run_pytest):
    run = run_pytest(odd("hangs_on_length_and_loses_u2028"), f"--adapter-case={TURNS}", "--adapter-timeout=0.5")
    assert {"text-kept@normal", "terminates@length"} <= set(keys(run.result(TURNS)))


def test_a_turn_that_hangs_costs_one_time_out_and_hides_no_other(run_pytest):
    deltas = "fuzz/openai-chat/delta-splits"
    run = run_pytest(odd("hangs_on_two_turns_and_drops_a_word"), f"--adapter-case={deltas}", "--adapter-timeout=0.5")
    assert run.broken(deltas) == ["text-kept"]


def test_a_flaky_failure_is_called_flaky(run_pytest):
    violations = run_pytest(odd("flaky"), f"--adapter-case={TURNS}").result(TURNS)["violations"]
    assert violations
    assert all(found["message"].startswith("flaky ") and found["by_chance"] for found in violations)


def test_zero_examples_collects_no_fuzz_test(run_pytest):
    run = run_pytest(odd("text_only"), "--adapter-case=*/turns", "--adapter-case=*/plain-text", "--adapter-fuzz=0")
    assert run.status == 4
    assert "*/turns matches only fuzz tests" in run.output
    listing = run_pytest(odd("text_only"), "--adapter-fuzz=0", "--collect-only", "-q").output
    assert "::openai-chat/plain-text" in listing
    assert "::fuzz/" not in listing


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--adapter-fuzz=-1", "--adapter-fuzz cannot be -1"),
        ("--adapter-save=known.json", "known.json is no writable folder"),
        ("--adapter-baseline=known.json", "unknown kind of ending in survives@stop"),
    ],
)
def test_bad_input_is_a_usage_error(run_pytest, pytester, option, message):
    (pytester.path / "known.json").write_text(json.dumps({"format": 1, "known": {"a": {TURNS: ["survives@stop"]}}}))
    run = run_pytest("--adapter=reference", option)
    assert run.status == 4
    assert message in run.output
