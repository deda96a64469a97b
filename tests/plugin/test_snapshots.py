import pytest
from own_cases import HELLO, OWN, samples


@pytest.fixture
def run_with(run_pytest, monkeypatch):
    def run(faults, *arguments):
        monkeypatch.setenv("FAULTS", faults)
        return run_pytest("-p", "syrupy", *samples("moody"), *OWN, "--adapter-snapshots=kept", *arguments)

    return run


def files(folder):
    return {str(file.relative_to(folder)): file.read_text() for file in folder.rglob("*") if file.is_file()}


def test_a_snapshot_shows_a_change_that_no_invariant_forbids(run_with, pytester):
    assert "Write it with --snapshot-update" in run_with("").output
    written = run_with("", "--snapshot-update")
    assert (written.status, "warning" in written.output) == (0, False)
    assert files(pytester.path / "kept")[f"samples%3Amoody/{HELLO}.txt"] == 'Text("Hello")\nFinish("stop")\n'
    assert run_with("").status == 0

    changed = run_with("harmless")
    assert (changed.status, changed.result(HELLO)["outcome"]) == (1, "passed")
    assert '- Finish("stop")\n+ Finish("tool_calls")' in changed.output


def test_an_update_deletes_no_other_snapshot(run_with, run_pytest, pytester):
    pytester.makepyfile(test_mine="def test_mine(snapshot): assert snapshot == 1")
    run_pytest("-p", "syrupy", "--snapshot-update", report=False)
    run_with("", "--snapshot-update")
    before = files(pytester.path / "kept") | files(pytester.path / "__snapshots__")
    assert len(before) == 3

    assert run_with("", "--snapshot-update", "-k", "hello").status == 0
    assert run_with("", "--snapshot-update", "--deselect=llm-conformance::samples:moody::" + HELLO).status == 0
    assert files(pytester.path / "kept") | files(pytester.path / "__snapshots__") == before
