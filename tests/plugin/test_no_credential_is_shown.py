"""Whatever a library says, no credential reaches what people post or commit. All of these are made up."""

import shlex
import sys

import pytest
from own_cases import HELLO, OWN, either_way

KEY = "sk-proj-" + "Zq7Lw2Vn9Rk4Tb6Yh1Mc8Jd3Fg5Ps0Wx" * 3
SHAPELESS = "Kw9 hujo zarb Vt4"
WAYS = ["raises", "fails", "says", "calls", "prints", "logs", "warns", "exits", "skips", "misfits", "asks"]

LEAKY = f"""
import logging, os, sys, urllib.request, warnings
import pytest
from llm_conformance import *

# As a library would have them from a file of its own. The padding puts the key where long texts are cut.
TOLD = "refused: Bearer {KEY}, and {SHAPELESS}"
LONG = ["." * size + TOLD + "." * 400 for size in (0, 40, 100, 160)]

def leaky(leak):
    @adapter({{"openai-chat": ["tools"]}})
    def stream(request):
        list(request.chunks())
        yield from leak(request) or ()
    return stream

def throw(request):
    raise RuntimeError(LONG[3]) from ValueError(TOLD)

def ask(request):
    urllib.request.urlopen(request.base_url + "/" + "a" * 40 + "/{KEY}/" + "a" * 40, b"{{}}").read()

raises, asks = leaky(throw), leaky(ask)
fails = leaky(lambda request: map(Failure, LONG))
says = leaky(lambda request: [*map(Text, LONG[1]), Reasoning(LONG[0]), Finish("stop")])
calls = leaky(lambda request: [ToolCall("{KEY}", "f", input={{"a": LONG[1]}}), ToolCall("1", "g", raw=LONG[1])])
prints = leaky(lambda request: print(TOLD) or print(TOLD, file=sys.stderr))
logs = leaky(lambda request: logging.getLogger("library").error(TOLD))
warns = leaky(lambda request: warnings.warn(TOLD))
exits = leaky(lambda request: sys.exit(TOLD))
skips = leaky(lambda request: pytest.skip(TOLD))
misfits = leaky(lambda request: [LONG[2]])
"""


@pytest.fixture(autouse=True)
def _secret_in_the_environment(monkeypatch):
    monkeypatch.setenv("ACME_TOKEN", SHAPELESS)


def assert_masked(text):
    assert "***" in text
    pieces = [secret[start : start + 6] for secret in (KEY[8:], SHAPELESS) for start in range(len(secret) - 5)]
    assert [line for line in text.splitlines() if any(piece in line for piece in pieces)] == []


@either_way
def test_nothing_that_a_run_writes_has_one(run_pytest, pytester, way):
    pytester.makepyfile(leaky=LEAKY)
    reports = [f"--adapter-report=out/report.{kind}" for kind in ("md", "json", "html")]
    options = [*(f"--adapter=leaky:{name}" for name in WAYS), "--adapter-corpus=own", f"--adapter-case={HELLO}", *way]
    options += [*reports, "-rA", "--junitxml=out/junit.xml", "-o", "junit_logging=all"]
    options += ["-p", "syrupy", "--adapter-snapshots=out/snapshots", "--snapshot-update"]

    run = run_pytest(*options)
    run_pytest(*options[: len(WAYS) + 2], "--adapter-baseline=out/baseline.json", "--adapter-baseline-update")

    assert len(run.results) == len(WAYS)
    assert_masked(run.output)
    written = {path.name: path for path in (pytester.path / "out").iterdir()}
    assert len(written) == 6
    for name in ("report.md", "report.json", "report.html", "junit.xml"):
        assert_masked(written[name].read_text())
    assert_masked("".join(path.read_text() for path in written["snapshots"].rglob("*.txt")))
    assert "leaky:raises" in written["baseline.json"].read_text()
    assert_masked(written["baseline.json"].read_text())


@either_way
def test_an_adapter_that_cannot_be_imported(run_pytest, pytester, way):
    pytester.makepyfile(broken=f"raise RuntimeError('Bearer {KEY}, and {SHAPELESS}')")

    assert_masked(run_pytest("--adapter=broken:stream", *OWN, *way).output)


@pytest.mark.parametrize(
    "program",
    [
        "sys.exit(TOLD)",
        "print(TOLD, '.' * (2**14 + 2**12 - 150), TOLD[:50], file=sys.stderr)",
        "print(json.dumps({'type': 'hello', 'version': '.' * 60 + TOLD + '.' * 400}))",
        "print(HELLO, flush=True); input(); print('.' * 90 + TOLD + '.' * 400)",
        "print(HELLO, flush=True); n = json.loads(input())['replay']; "
        "print(json.dumps({'type': 'end', 'replay': n, 'exception': {'kind': 'E', 'message': TOLD, 'stack': [TOLD]}}))",
    ],
    ids=["log", "log-cut-short", "bad-hello", "bad-line", "stack"],
)
def test_a_child(run_pytest, pytester, program):
    hello = "{'type': 'hello', 'version': 1, 'name': 'child', 'features': {'openai-chat': []}}"
    told = f"TOLD = 'Bearer {KEY}, and {SHAPELESS}'"
    pytester.makepyfile(child=f"import json, sys\nHELLO = json.dumps({hello})\n{told}\n{program}")

    run = run_pytest(f"--adapter-cmd={shlex.quote(sys.executable)} child.py", *OWN)

    assert_masked(f"{run.output} {run.results}")


def test_masks_change_no_verdict(run_pytest, pytester):
    path = pytester.path / "own/own-hello.yaml"
    path.write_text(path.read_text().replace("Hello", KEY))

    assert run_pytest("--adapter=reference", *OWN).result(HELLO)["outcome"] == "passed"
