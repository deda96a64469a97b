import re
from pathlib import Path

import pytest

from commands.streams import DONE, body_of, chunk, saved
from llm_conformance import protocols
from llm_conformance.framing import sse
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Think

FAULTY = "--adapter=commands.faulty:stream"
WORDS = [f"word{number} " for number in range(100)]
LONG = b"".join(chunk(content=word) for word in WORDS) + chunk("stop") + chunk(content="late") + DONE


def long_case(cli, body, *options):
    cli("import", "-", "--out=long.yaml", "--title=Long", "--description=It is long.", *options, stdin=body)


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
