"""Other people's pytest: no setting or plugin of the host changes a verdict, a baseline, a snapshot or a report."""

import os
import shutil
import subprocess

import pytest
from own_cases import OWN, samples

from sweeps import sampled

SUITE = [
    *samples("right", "right_async", "hasty"),
    *OWN,
    "--adapter-case=openai-chat/one-call",
    "--adapter-case=fuzz/openai-chat/delta-splits",
    "--adapter-baseline=known.json",
    "--adapter-snapshots=kept",
    "-p",
    "syrupy",
]
UPDATE = ["--adapter-baseline-update", "--snapshot-update"]
HOSTS = {
    "xdist": "-p xdist -n 2",
    "random order": "-p randomly -p no:cacheprovider -p xdist -n 2",
    "warnings as errors": "-W error",
    "strict markers": "--strict-markers --strict-config",
    "importlib": "--import-mode=importlib",
    "no sockets": "-p socket --disable-socket",
    "other hosts only": "-p socket --allow-hosts=127.0.0.2",
    "asyncio": "-p asyncio --asyncio-mode=auto",
    "anyio": "-p anyio -o anyio_mode=auto",
    "timeout": "-p timeout --timeout=0.001",
    "timeout by thread": "-p timeout --timeout=0.001 --timeout-method=thread",
    "coverage": "-p pytest_cov --cov=samples",
    "no cache": "-p no:cacheprovider",
}


@pytest.fixture
def outputs(run_pytest, pytester):
    """What an update writes, and what a run against it reports."""

    def run(*arguments):
        shutil.rmtree(pytester.path / "kept", ignore_errors=True)
        (pytester.path / "known.json").unlink(missing_ok=True)
        runs = [run_pytest(*SUITE, *arguments, *UPDATE), run_pytest(*SUITE, *arguments)]
        assert [done.status for done in runs] == [0, 0]
        files = [pytester.path / "known.json", *sorted((pytester.path / "kept").rglob("*.txt"))]
        return [verdicts(done) for done in runs], [file.read_text() for file in files]

    return run


def verdicts(run):
    """Where a fuzz failure is saved depends on whether there is a cache."""
    rows = [{key: row[key] for key in ("adapter", "case", "outcome", "wire", "events")} for row in run.results]
    return rows, [[found["message"] for found in row["violations"]] for row in run.results]


_plain = []


@pytest.fixture
def plain(outputs):
    if not _plain:
        _plain.append(outputs())
    return _plain[0]


@pytest.mark.parametrize("host", sampled(HOSTS))
def test_settings_and_plugins(plain, outputs, host):
    assert outputs(*HOSTS[host].split()) == plain


def test_reports_are_identical_without_a_cache_too(run_pytest):
    fuzz = [*samples("hasty"), "--adapter-case=fuzz/openai-chat/turns", "-p", "no:cacheprovider"]
    first = run_pytest(*fuzz).results
    assert first[0]["saved"]
    assert run_pytest(*fuzz, fresh=True).results == first


def test_proxy_variables(plain, outputs, monkeypatch):
    for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, "http://127.0.0.1:1")
    monkeypatch.setenv("no_proxy", "")
    assert outputs() == plain


def test_hooks_that_expect_ordinary_tests(plain, outputs, pytester):
    pytester.makeconftest("""
        def pytest_collection_modifyitems(items):
            assert all(item.module.__name__ and item.function and "db" not in item.fixturenames for item in items)
    """)
    assert outputs() == plain


def test_a_read_only_folder(run_pytest, pytester, tmp_path_factory):
    run_pytest(*SUITE, *UPDATE)
    writable = verdicts(run_pytest(*SUITE))
    shutil.rmtree(pytester.path / ".pytest_cache")
    subprocess.run(["chmod", "-R", "a-w", *pytester.path.iterdir(), pytester.path], check=True)
    # Root writes anywhere, unless it gives up that power.
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    try:
        run = run_pytest(*SUITE, folder=tmp_path_factory.mktemp("outside"), wrapper=unprivileged)
        assert not (pytester.path / ".pytest_cache").exists()
    finally:
        subprocess.run(["chmod", "-R", "u+w", pytester.path], check=True)
    assert (run.status, verdicts(run)) == (0, writable)


def test_nothing_is_left_behind(run_pytest, pytester):
    pytester.makeconftest("""
        import atexit, gc, socket, threading

        @atexit.register
        def count():
            sockets = [item for item in gc.get_objects() if type(item) is socket.socket and item.fileno() >= 0]
            print(f"left: {threading.active_count() - 1} threads, {len(sockets)} sockets")
    """)
    assert "left: 0 threads, 0 sockets" in run_pytest(*SUITE, *UPDATE).output
