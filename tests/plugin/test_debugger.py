"""`--pdb`, with the real debugger on a pipe."""

import subprocess
import sys
from pathlib import Path

import pytest

import forked

LIBRARY = """
import asyncio, json, time, weakref

class Marker:
    alive = weakref.WeakSet()

def parse(body):
    secret_local, marker = "in parse", Marker()
    Marker.alive.add(marker)
    return {}["choices"]

def decode(body):
    secret_local = "in decode"
    return json.loads("{")

def wrap(body):
    secret_local = "in wrap"
    try:
        parse(body)
    except KeyError as error:
        raise RuntimeError("the stream is bad") from error

def spin(body):
    secret_local = "in spin"
    while True:
        time.sleep(0.01)

def name_a_cause(body):
    secret_local = "in name_a_cause"
    error = RuntimeError("its own cause")
    raise error from error

async def later(function, body):
    await asyncio.sleep(0)
    function(body)

async def in_group(body):
    async with asyncio.TaskGroup() as group:
        group.create_task(later(wrap, body))
"""

ADAPTERS = """
import gc, library
from llm_conformance import Finish, adapter

def calling(function):
    @adapter({"openai-chat": []})
    def stream(request):
        function(b"".join(request.chunks()))
        yield Finish("stop")
    return stream

def awaiting(function):
    @adapter({"openai-chat": []})
    async def stream(request):
        await function(b"".join(request.chunks()))
        yield Finish("stop")
    return stream

def count_then_parse(body):
    gc.collect()
    print("markers alive:", len(library.Marker.alive))
    library.parse(body)

raises, decodes, wraps, spins = map(calling, [library.parse, library.decode, library.wrap, library.spin])
loops, silent, counts = map(calling, [library.name_a_cause, len, count_then_parse])
awaits = awaiting(lambda body: library.later(library.parse, body))
groups = awaiting(library.in_group)
"""

PYTEST = ("pytest", "-p", "llm_conformance")
COMMAND = ("llm-conformance", "run")


@pytest.fixture
def debug(pytester, monkeypatch):
    """Gives what the debugger printed at each stop, after the run's own output."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    pytester.makepyfile(library=LIBRARY, adapters=ADAPTERS)

    def run(adapters, typed, *options, program=PYTEST, case="openai-chat/plain-text"):
        arguments = [*(f"--adapter=adapters:{name}" for name in adapters), f"--adapter-case={case}", "--pdb", *options]
        keys = "".join(f"{line}\n" for line in [*typed, "continue"]) * len(adapters)
        done = forked.run([*program, *arguments], input=keys)
        print(done.stdout, done.stderr)
        assert done.returncode == 1
        return done.stdout.split("entering PDB")

    return run


@pytest.mark.parametrize("program", [PYTEST, COMMAND], ids=["pytest", "llm-conformance"])
def test_it_stops_in_the_librarys_frame_with_its_locals(debug, program):
    places = {"raises": "parse", "awaits": "parse", "wraps": "parse", "groups": "parse", "decodes": "decode"}
    places["loops"] = "name_a_cause"
    before, *stops = debug(places, ["p secret_local, body[:5]"], program=program)
    assert "no-crash: " in before
    for stop, function in zip(stops, places.values(), strict=True):
        assert f"('in {function}', b'data:')" in stop


def test_up_leads_to_the_frame_that_wrapped_the_error(debug):
    _, stop = debug(["groups"], ["up", "p secret_local", "where"])
    assert "'in wrap'" in stop
    assert ")in_group()" in stop
    assert "taskgroups.py" not in stop


def test_a_hang_stops_where_it_was_interrupted(debug):
    _, stop = debug(["spins"], ["p secret_local"], "--adapter-timeout=0.5")
    assert "'in spin'" in stop


def test_a_fuzz_test_stops_on_the_stream_that_it_shows(debug):
    before, stop = debug(["raises"], ["p secret_local, body"], case="fuzz/openai-chat/turns")
    saved = Path(before.partition("Saved: ")[2].partition("\n")[0])
    command = [Path(sys.executable).with_name("llm-conformance"), "show", "--raw", str(saved)]
    assert repr(("in parse", subprocess.run(command, capture_output=True, check=True).stdout)) in stop


@pytest.mark.parametrize(
    ("name", "options", "why"),
    [("silent", [], "No exception came out of the adapter"), ("raises", ["--adapter-isolate"], "in another process")],
)
def test_with_no_frame_to_stop_in_it_says_why(debug, name, options, why):
    before, stop = debug([name], ["p result.case, len(log.entries) > 1"], *options)
    assert why in before
    assert "('openai-chat/plain-text', True)" in stop


def test_without_it_no_frame_is_kept(run_pytest, pytester):
    pytester.makepyfile(library=LIBRARY, adapters=ADAPTERS)
    run = run_pytest("--adapter=adapters:counts", "--adapter-case=fuzz/openai-chat/turns", "-s")
    counts = [line.rpartition(" ")[2] for line in run.output.splitlines() if "markers alive" in line]
    assert len(counts) > 10
    assert set(counts) == {"0"}
