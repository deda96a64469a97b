import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from commands.streams import DONE, body_of, chunk, saved, saying
from llm_conformance import protocols
from llm_conformance.framing import sse
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think

FAULTY = "--adapter=commands.faulty:stream"
WORDS = [f"word{number} " for number in range(100)]
LONG = b"".join(chunk(content=word) for word in WORDS) + chunk("stop") + chunk(content="late") + DONE


def long_case(cli, body, *options):
    cli("import", "-", "--out=long.yaml", "--keep-words", "--title=Long", "--description=Long.", *options, stdin=body)


def test_a_long_stream_shrinks_to_the_frames_that_matter(cli):
    long_case(cli, LONG)

    assert "4 of 103 frames still break text-kept" in cli("reduce", "long.yaml", FAULTY).stdout

    assert body_of("long-reduced.yaml") == chunk(content="word0 ") + chunk("stop") + chunk(content="late") + DONE
    assert saved("long-reduced.yaml").expect.text == "word0 late"
    assert body_of("long.yaml") == LONG
    cli("lint", "long-reduced.yaml")
    assert "--force" in cli("reduce", "long.yaml", FAULTY, code=1).stderr


def test_the_structure_stays_and_snapshots_shrink_with_their_deltas(cli):
    def body(*words):
        return (
            protocols.get("openai-responses")
            .delivery(protocols.get("openai-responses").write([*map(Say, words), End("stop")], "1"))
            .body
        )

    long_case(cli, body(*WORDS[:50], "lost", *WORDS[50:]))
    cli("reduce", "long.yaml", FAULTY, "--out=short.yaml")

    assert saved("short.yaml").expect.text == "lost"
    assert body_of("short.yaml").count(b"\n\n") == body("lost").count(b"\n\n")
    assert b"word" not in body_of("short.yaml")


def calling(number, name):
    call_id = f"call{number:05}"
    return [Open(call_id, name), Arguments(call_id, '{"city":'), Arguments(call_id, '"Paris"}'), Close(call_id)]


@pytest.mark.parametrize("name", protocols.NAMES)
def test_a_stream_of_many_items_shrinks_to_the_one_that_matters(cli, name):
    def body(*steps):
        return protocols.get(name).delivery(protocols.get(name).write([*steps, End("tool_calls")], "1")).body

    rounds = ([Think("Hm"), Say("So"), *calling(number, "lost" if number == 7 else "kept")] for number in range(12))
    long_case(cli, body(*(step for steps in rounds for step in steps)), f"--protocol={name}")
    cli("reduce", "long.yaml", "--adapter=commands.faulty:forgets_a_tool", "--out=short.yaml")

    short, fewest = body_of("short.yaml"), body(*calling(7, "lost"))
    assert [call.name for call in saved("short.yaml").expect.tool_calls] == ["lost"]
    assert len(sse.split(short).messages) <= len(sse.split(fewest).messages) + 1
    assert b"kept" not in short
    cli("lint", "short.yaml")
    if name in ("openai-responses", "anthropic-messages"):
        assert set(re.findall(rb'index":(\d+)', short)) == {b"0"}
    if name == "openai-responses":
        assert re.findall(rb'number":(\d+)', short) == [b"%d" % number for number in range(short.count(b"\n\n"))]


def test_cuts_move_with_their_frames(cli):
    long_case(cli, LONG)
    path = Path("long.yaml")
    path.write_text(path.read_text().replace("wire:", f"wire:\n  cuts: [1000, {LONG.index(b'late')}]"))

    cli("reduce", "long.yaml", FAULTY, "--out=short.yaml")

    assert saved("short.yaml").wire.cuts == [body_of("short.yaml").index(b"late")]


OVERFLOWS = "--adapter=commands.faulty:overflows"


def replays():
    return len(Path("replays.log").read_text())


def frames_in(path):
    return len(saved(path).wire.frames)


def test_a_fault_in_a_few_frames_of_many_takes_few_tries(cli):
    long_case(cli, saying(*["a"] * 700, "lost", *["a"] * 1300))

    result = cli("reduce", "long.yaml", FAULTY, "--tries=60")

    assert saved("long-reduced.yaml").expect.text == "alost"
    assert "may exist" not in result.output


@pytest.mark.parametrize(("options", "tries"), [([], 300), (["--tries=20"], 20)])
@pytest.mark.slow
def test_a_fault_that_needs_a_long_stream_gets_a_bounded_number_of_replays(cli, options, tries):
    long_case(cli, saying(*["a"] * 400))

    result = cli("reduce", "long.yaml", OVERFLOWS, *options)

    assert replays() <= 1 + tries
    assert 260 < frames_in("long-reduced.yaml") < 280
    assert f"Stopped at --tries={tries}, so a smaller stream may exist" in result.stdout


def interrupted(signal_in_replay, *options):
    command = [Path(sys.executable).with_name("llm-conformance"), "reduce", "long.yaml", OVERFLOWS, *options]
    paths = [str(Path(__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment = os.environ | {"SIGNAL_IN_REPLAY": signal_in_replay, "PYTHONPATH": os.pathsep.join(paths)}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stderr.splitlines()[-1]) == (130, "Interrupted, so a smaller stream may exist.")
    return result


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupt_saves_the_best_so_far(cli, name):
    long_case(cli, saying(*["a"] * 400))

    result = interrupted(f"{name} 15")

    assert replays() == 15
    assert 260 < frames_in("long-reduced.yaml") < 400
    assert f"still on {frames_in('long-reduced.yaml')}\nInterrupted" in result.stderr
    assert "breaks text-kept" in cli("reduce", "long-reduced.yaml", OVERFLOWS, "--tries=1").stderr


def test_an_interrupt_before_any_gain_overwrites_nothing(cli):
    long_case(cli, saying(*["a"] * 400))
    Path("short.yaml").write_text("an earlier result")

    interrupted("SIGINT 2", "--out=short.yaml", "--force")

    assert Path("short.yaml").read_text() == "an earlier result"


def test_a_frame_that_is_mended_keeps_its_spelling(cli):
    protocol = protocols.get("anthropic-messages")
    steps = [*calling(1, "kept"), *calling(2, "lost"), End("tool_calls")]
    long_case(cli, protocol.delivery(protocol.write(steps, "1")).body.replace(b"\n", b"\r\n"), "--exact")

    cli("reduce", "long.yaml", "--adapter=commands.faulty:forgets_a_tool", "--out=short.yaml")

    short = body_of("short.yaml")
    assert set(re.findall(rb'index":(\d+)', short)) == {b"0"}
    assert short.count(b"\n") == short.count(b"\r\n")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--adapter=reference"], "passes"),
        ([FAULTY, "--invariant=survives"], "It breaks text-kept"),
        (["--adapter=referenc"], "Did you mean"),
    ],
)
def test_with_nothing_to_keep_it_says_why(cli, options, words):
    long_case(cli, LONG)

    assert words in cli("reduce", "long.yaml", *options, code=1).stderr
    assert not Path("long-reduced.yaml").exists()


def test_a_fault_of_another_mode_is_kept_in_that_mode(cli):
    protocol = protocols.get("openai-chat")
    steps = [*map(Say, WORDS), Open("call_1", "lookup"), Arguments("call_1", "{}"), End("tool_calls")]
    long_case(cli, protocol.delivery(protocol.write(steps, "1")).body)
    command = ["reduce", "long.yaml", "--adapter=commands.faulty:never_answers"]

    assert "the adapter passes" in cli(*command, code=1).stderr
    assert "does not declare live" in cli(*command, "--mode=live", code=1).stderr
    assert "still break history-paired" in cli(*command, "--mode=loop").stdout
    assert len(saved("long-reduced.yaml").wire.frames) < 10
