from pathlib import Path

import pytest

from commands.streams import DONE, body_of, chunk, saved
from llm_conformance import protocols
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.turn import End, Say

FAULTY = "--adapter=commands.faulty:stream"
WORDS = [f"word{number} " for number in range(100)]
LONG = b"".join(chunk(content=word) for word in WORDS) + chunk("stop") + chunk(content="late") + DONE


def long_case(cli, body):
    cli("import", "-", "--out=long.yaml", "--title=Long", "--description=It is long.", stdin=body)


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
        return Delivery.of(protocols.get("openai-responses").write([*map(Say, words), End("stop")], "1")).body

    long_case(cli, body(*WORDS[:50], "lost", *WORDS[50:]))
    cli("reduce", "long.yaml", FAULTY, "--out=short.yaml")

    assert saved("short.yaml").expect.text == "lost"
    assert body_of("short.yaml").count(b"\n\n") == body("lost").count(b"\n\n")
    assert b"word" not in body_of("short.yaml")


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
