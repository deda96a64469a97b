"""Whatever an adapter does, the run writes its reports and the process exits."""

import pytest
from own_cases import HELLO, OWN, assert_no_traceback, either_way, samples

STOPPABLE = ["sleeps", "spins", "waits", "swallows_async", "spins_async", "babbles"]
UNSTOPPABLE = ["swallows", "blocks_where_no_signal_is_heard"]
WITH_A_THREAD = ["spins_in_a_thread", "waits_in_a_pool"]


@pytest.fixture
def run_hello(run_pytest):
    def run(names, *more):
        options = [*samples(*names), *OWN, "-k", "hello", "--adapter-timeout=0.5", *more]
        done = run_pytest(*options)
        assert_no_traceback(done)
        return done

    return run


def outcomes(run):
    return [result["outcome"] for result in run.results]


def test_adapters_that_do_not_end_fail_terminates_and_the_run_goes_on(run_hello):
    run = run_hello([*STOPPABLE, "right_in_process"])
    assert run.status == 1
    assert [run.broken(HELLO, f"samples:{name}") for name in STOPPABLE] == [["terminates"]] * len(STOPPABLE)
    assert outcomes(run)[-1] == "passed"


@pytest.mark.parametrize("name", UNSTOPPABLE)
@pytest.mark.slow
def test_an_adapter_that_the_alarm_cannot_stop_ends_the_run_in_good_order(run_hello, pytester, name):
    run = run_hello(["right_in_process", name, "right"], "--junitxml=junit.xml")
    assert (run.status, outcomes(run)) == (1, ["passed", "error"])
    assert "--adapter-isolate" in run.results[1]["reason"]
    assert "1 failed, 1 passed" in run.output.splitlines()[-1]
    assert "--adapter-isolate" in (pytester.path / "junit.xml").read_text()


@pytest.mark.slow
def test_under_xdist_it_costs_only_its_worker(run_hello):
    pytest.importorskip("xdist")
    run = run_hello(["swallows", "right_in_process"], "-p", "xdist", "-n", "1")
    assert (run.status, outcomes(run)) == (1, ["error", "passed"])
    assert "--adapter-isolate" in run.results[0]["reason"]


@pytest.mark.slow
def test_a_hang_that_leaves_a_thread_stuck_is_an_error(run_hello):
    run = run_hello([*WITH_A_THREAD, "right_in_process"], "--adapter-timeout=1")
    assert (run.status, outcomes(run)) == (1, ["error", "error", "passed"])
    assert all("--adapter-isolate" in result["reason"] for result in run.results[:2])
    assert "2 failed, 1 passed" in run.output.splitlines()[-1]


@pytest.mark.slow
def test_a_thread_that_outlives_a_good_turn_is_an_error_only_if_it_never_ends(run_hello):
    run = run_hello(["works_on_in_a_pool", "leaves_a_thread"], "--adapter-timeout=2")
    assert (run.status, outcomes(run)) == (1, ["passed", "error"])
    assert "left the thread forgotten stuck. Run with --adapter-isolate" in run.output


@pytest.mark.slow
def test_isolated_they_all_get_a_verdict(run_hello):
    endless = [*UNSTOPPABLE, *WITH_A_THREAD, "swallows_async", "babbles"]
    run = run_hello([*endless, "leaves_a_thread", "right_if_nothing_spins"], "--adapter-isolate", "--adapter-timeout=1")
    assert [run.broken(HELLO, f"samples:{name}") for name in endless] == [["terminates"]] * len(endless)
    assert (run.status, outcomes(run)[-2:]) == (1, ["passed", "passed"])
    assert "--adapter-isolate" in run.results[0]["reproduce"]


def test_without_an_alarm_isolation_is_the_default(run_hello, pytester):
    pytester.makeconftest("import signal; del signal.setitimer")  # as on Windows
    assert outcomes(run_hello(["swallows", "right_in_process"], "--adapter-timeout=1")) == ["failed", "passed"]


@either_way
def test_a_slow_import_on_first_use_is_no_hang(run_pytest, pytester, way):
    pytester.makepyfile(slow_module="import time; time.sleep(1.1)")
    assert run_pytest(*samples("imports_slowly"), *OWN, "--adapter-timeout=1", *way).status == 0


def test_isolation_changes_no_result(run_pytest):
    names = ["right_async", "right_in_process", "service.stream", "hasty", "escapes", "prints", "sealed"]
    arguments = [*samples(*names), *OWN, "--adapter-case=openai-chat/*cut*"]
    plain, isolated = run_pytest(*arguments), run_pytest(*arguments, "--adapter-isolate")
    for result in [*plain.results, *isolated.results]:
        del result["reproduce"]
    assert plain.results == isolated.results
    assert {"passed", "failed"} <= set(outcomes(plain))


def test_the_hosts_own_threads_and_fixtures_end_as_usual(run_pytest, pytester):
    pytester.makeconftest("""
        import pathlib, threading, time, pytest, samples

        def save():
            time.sleep(3)
            pathlib.Path("saved").touch()

        @pytest.fixture(scope="session", autouse=True)
        def stops_the_library():
            yield
            samples.STOP.set()
            threading.Thread(target=save).start()
    """)
    run = run_pytest(*samples("keeps_workers"), *OWN, "--adapter-timeout=5")
    assert (run.status, (pytester.path / "saved").exists()) == (0, True)
