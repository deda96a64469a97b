"""`make bench`: each figure is a ratio of two things measured side by side, as the median of alternating rounds."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import msgspec

from llm_conformance import protocols
from llm_conformance.model.transcript import Expect, Frame
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.dumper import dump

ROUNDS = 5
FEW, MANY = 20, 520
CORPUS = Corpus()
# Each copy is to be one test, so it runs in one mode.
PLAIN = msgspec.structs.replace(CORPUS.get("openai-chat/plain-text").transcript, non_streamed=False)
# Other installed plugins would pad both sides of a ratio, and so flatter it. Compiled modules are as a user has them.
ENVIRONMENT = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONDONTWRITEBYTECODE": ""}
TRIVIAL = Path("trivial/test_trivial.py")
BARE_LOOP = Path(__file__).resolve().with_name("bare_loop.py")


def python(*arguments, **variables):
    """The seconds, the peak memory and the output of a process."""
    command, environment, start = [sys.executable, *arguments], ENVIRONMENT | variables, time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(output)
    return time.perf_counter() - start, usage.ru_maxrss, output


def suite(*arguments):
    """Not with -p, which would make this side alone search every installed distribution."""
    return python("-m", "pytest", "-q", *arguments, PYTEST_PLUGINS="llm_conformance.plugin")


def folder_of(name, transcripts):
    """Writes transcripts, and gives the options that select just those."""
    Path(name).mkdir()
    for number, transcript in enumerate(transcripts):
        Path(name, f"bench-{number}.yaml").write_text(dump(transcript), encoding="utf-8")
    return f"--adapter-corpus={name}", "--adapter-case=*/bench-*"


def long_stream(deltas):
    word = Frame(data={"choices": [{"index": 0, "delta": {"content": "word "}}]})
    wire = msgspec.structs.replace(PLAIN.wire, frames=[word] * deltas + PLAIN.wire.frames)
    expect = Expect(text="word " * deltas + PLAIN.expect.text, ending="stop")
    return msgspec.structs.replace(PLAIN, wire=wire, expect=expect)


def one_more(few, many):
    """The seconds that one more case or example adds to a run of the openai adapter."""
    return (suite("--adapter=openai", *many)[0] - suite("--adapter=openai", *few)[0]) / (MANY - FEW)


def measure(folders):
    """One round. Each row is what was measured, and the two sides of the ratio."""
    bare = float(python(BARE_LOOP, "body", str(MANY - FEW))[2])
    case = one_more(folders["few"], folders["many"])
    yield "one more openai case / the bare loop", case, bare
    report = "--adapter-report=report.json"
    yield "the same with a JSON report", one_more([*folders["few"], report], [*folders["many"], report]), bare
    yield "a new process for each case / one more case", python(BARE_LOOP, "body", "0")[0], case

    splits = "--adapter-case=fuzz/openai-chat/byte-splits"
    example = one_more([splits, f"--adapter-fuzz={FEW}"], [splits, f"--adapter-fuzz={MANY}"])
    yield "one byte-splits example / the bare loop", example, bare

    named = ["--adapter=reference", "--adapter-case=openai-chat/plain-text"]
    short_runs = [(python("-m", "pytest", "-q", TRIVIAL)[0], suite(TRIVIAL)[0], suite(*named)[0]) for _ in range(5)]
    disabled, idle, one_case = map(statistics.median, zip(*short_runs, strict=True))
    yield "a trivial test with the plugin / without", idle, disabled
    yield "reference on one case / a trivial test", one_case, disabled

    for what in ("corpus", "stream"):
        usual, tenfold = (suite("--adapter=reference", *folders[f"{what}-{size}"]) for size in (1, 10))
        yield f"time for ten times the {what}", tenfold[0], usual[0]
        yield f"peak memory for ten times the {what}", tenfold[1], usual[1]


def main():
    TRIVIAL.parent.mkdir()
    TRIVIAL.write_text("def test_trivial():\n    assert True\n")
    Path("body").write_bytes(protocols.delivery_of(PLAIN).body)
    contents = {"few": [PLAIN] * FEW, "many": [PLAIN] * MANY}
    for size in (1, 10):
        contents[f"corpus-{size}"] = [case.transcript for case in CORPUS.select()] * size
        contents[f"stream-{size}"] = [long_stream(2_000 * size)]
    folders = {name: folder_of(name, transcripts) for name, transcripts in contents.items()}

    print(f"{'':<46}{'ratio':>7}  range")
    for rows in zip(*(list(measure(folders)) for _ in range(ROUNDS)), strict=True):
        ratios = sorted(one / other for _, one, other in rows)
        print(f"{rows[0][0]:<46}{statistics.median(ratios):>7.2f}  {ratios[0]:.2f}-{ratios[-1]:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main()
