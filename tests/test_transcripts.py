"""Transcripts on disk: what is written loads back exactly, and what YAML would alter is refused with its place."""

import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from llm_conformance.model import json_values
from llm_conformance.model.errors import UserError
from llm_conformance.model.transcript import Expect, FinishedCall, Frame, Tolerated, Transcript, Wire
from llm_conformance.transcripts import strict_yaml
from llm_conformance.transcripts.corpus import Corpus
from llm_conformance.transcripts.dumper import dump
from llm_conformance.transcripts.loader import load_case

GOOD = """\
format: 1
title: Hello
protocol: openai-chat
provenance: synthetic
wire:
  frames:
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: stop}]}
    - raw: |+
        data: [DONE]

expect:
  text: Hello
  ending: stop
"""
FAULTY_REJECTION = GOOD.replace("format: 1", "format: 2\nrejection_is_fault: true")

TRAPS = ["no", "null", "12:30", "010", "1e3", "<<", "a: b", "a #b", "x, y", "'", '"', "\\", " ", "  ", "\t", "\r\n"]
TRAPS += ["\x85", "\u2028", "\ufeff", "\ud83d", "\ude00", "\0", "- ", "? ", "https://", "é😀", "word " * 300]
STRINGS = st.lists(st.sampled_from(TRAPS) | st.text(max_size=4), max_size=4).map(json_values.joined)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | STRINGS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(STRINGS, inner, max_size=3),
    max_leaves=5,
)


@seed(1)
@settings(max_examples=150, deadline=None, database=None)
@given(text=STRINGS, value=VALUES, raw=st.binary())
def test_any_transcript_loads_back_exactly(tmp_path_factory, text, value, raw):
    transcript = Transcript(
        format=1,
        title=text or "-",
        protocol="openai-chat",
        provenance="synthetic",
        sources=[text],
        description=text,
        wire=Wire(
            envelope={text: value}, frames=[Frame(data=text), Frame(event="e", data={text: value}), Frame(raw=raw)]
        ),
        expect=Expect(text=text, tool_calls=[FinishedCall(name="f", input=value)], ending="stop"),
        tolerate=[Tolerated(name="other", why=text or "-", tool_calls=[], usage=None)],
    )
    path = tmp_path_factory.getbasetemp() / "round-trip.yaml"
    path.write_text(dump(transcript), encoding="utf-8")

    assert load_case(path).transcript == transcript


@pytest.mark.parametrize(
    ("head", "sender", "level", "written_format"),
    [
        ("format: 1", None, "must", 1),
        ("format: 2\nlevel: should", None, "should", 1),
        ("format: 2\nrejection_is_fault: true", None, "must", 2),
        ("format: 2\nsender: vendor", "vendor", "must", 2),
        ("format: 2\nsender: compatible", "compatible", "must", 2),
        ("format: 2\nsender: guarded", "guarded", "must", 2),
        ("format: 2\nsender: unknown", "unknown", "should", 2),
    ],
)
def test_the_sender_sets_the_level_and_only_new_keys_are_written_as_format_2(
    tmp_path, head, sender, level, written_format
):
    path = tmp_path / "case.yaml"
    path.write_text(GOOD.replace("format: 1", head))
    transcript = load_case(path).transcript
    path.write_text(dump(transcript))

    assert (transcript.sender, transcript.level) == (sender, level)
    assert load_case(path).transcript == replace(transcript, format=written_format)


@pytest.mark.parametrize("text", ["no", "on", "12:30", "010", "2026-01-01", "~", "0x10", "1_000", ".inf", "True"])
def test_scalars_resolve_as_in_json(text):
    assert strict_yaml.load(f"a: {text}\nb: [1e3, -0.5, true, null]") == {"a": text, "b": [1000.0, -0.5, True, None]}


def test_escapes_of_a_surrogate_pair_are_one_character():
    assert strict_yaml.load(r'a: "\ud83d\ude00"') == {"a": "😀"}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("bom.yaml", b"\xef\xbb\xbf" + GOOD.encode()),
        ("crlf.yaml", GOOD.replace("\n", "\r\n").encode()),
        ("short.yml", GOOD.encode()),
        ("upper.YAML", GOOD.encode()),
        ("as.json", json.dumps(strict_yaml.load(GOOD)).encode()),
        ("tabs.json", b"\xef\xbb\xbf" + json.dumps(strict_yaml.load(GOOD), indent="\t").encode()),
    ],
)
def test_other_ways_to_save_read_the_same(tmp_path, name, data):
    (tmp_path / "clean.yaml").write_text(GOOD)
    (tmp_path / name).write_bytes(data)
    corpus = Corpus([tmp_path])

    assert corpus.get(f"openai-chat/{name.split('.')[0]}").transcript == corpus.get("openai-chat/clean").transcript


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("format: 1", "format: 3\nnovelty: 1", 1, "`format` is 3"),
        ("format: 1", "format: 1\nsender: vendor", 2, "`sender` needs `format: 2`"),
        ("format: 1", "format: 1\nrejection_is_fault: true", 2, "needs `format: 2`"),
        ("format: 1", "format: 2\nsender: vendor\nlevel: must", 3, "not both"),
        ("format: 1", "format: 2\nsender: openai", 2, "`sender`"),
        (GOOD, FAULTY_REJECTION.replace("ending: stop", "ending: cut"), 2, "contradicts `ending: cut`"),
        (GOOD, FAULTY_REJECTION.replace("ending: stop", "ending: error"), 2, "contradicts `ending: error`"),
        ("title: Hello", "title: Hello\ntitle: Again", 3, "duplicate key `title`"),
        ("title: Hello", "title: Hello\ntitel: Hello", 3, "`titel`: unknown key"),
        ("title: Hello", "title: &a Hello", 2, "anchor"),
        ("title: Hello", "title: *a", 2, "alias"),
        ("title: Hello", "title: !!python/name:os.system x", 2, "tag"),
        ("title: Hello", "title: a\u2028b", 2, "U+2028"),
        ("title: Hello", "title: é\x1b", 2, "characters"),
        ("title: Hello", r'title: "\U00110000"', 2, "escape"),
        ("  text: Hello", "\ttext: Hello", 12, "Line 12 is indented with a tab"),
        ("format: 1", "```yaml\nformat: 1", 1, "Line 1 is a Markdown fence"),
        ("format: 1", "// saved today\nformat: 1", 2, "Line 1 is a // comment"),
        ("format: 1", "format:\xa01", 2, "Line 1 has a no-break space"),
        ("0, delta", "0,\xa0delta", 7, "no-break space"),
        ("content: Hello", "content:\xa0Hello", 7, "no-break space"),
        ("title: Hello", "title: Hello: again", 2, "Line 2 has a colon and a space"),
        ("content: Hello", "content: " + "9" * 5000, 7, "cannot be read"),
        ("title: Hello\n", "", 1, "missing key `title`"),
        ("openai-chat", "openai-chatt", 3, "Did you mean openai-chat?"),
        ("synthetic", "reconstructed", 1, "`sources`"),
        ("content: Hello", "content: Hello, world", 7, "`world` has no value"),
        ("content: Hello", "content: !!binary aGk=", 7, "`content`"),
        ("content: Hello", "content: " + "[" * 100_000, 7, "deeper than 100"),
        ("content: Hello", "content: 1e999", 7, "too large"),
        ("- raw: |+\n        data: [DONE]", r'- raw: "\ud83d"', 8, "`raw`"),
        ("- raw: |+", "- event: e\n      raw: |+", 8, "`event` goes with `data`"),
        ("wire:", "wire:\n  cuts: [9999]", 6, "`cuts`"),
        ("wire:", "wire:\n  headers: {content-length: 3}", 6, "`content-length`"),
        ("  text: Hello", "  text: 42", 12, "`expect.text`"),
        ("ending: stop", "ending: done", 13, "`expect.ending`"),
        ("ending: stop", "ending: stop\n---\na: 1", 14, "second document"),
        (GOOD, "", 1, "empty"),
        (GOOD, "- 1", 1, "object"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_transcript_is_refused_with_its_line_and_key(tmp_path, old, new, line, words):
    path = tmp_path / "case.yaml"
    path.write_text(GOOD.replace(old, new), encoding="utf-8")

    with pytest.raises(UserError) as caught:
        load_case(path)

    assert caught.value.message.startswith(f"{path}:{line}: ")
    assert words in str(caught.value)
    assert caught.value.hint


@pytest.mark.parametrize(
    ("data", "words"), [(GOOD.encode("utf-16"), "not UTF-8"), (b"#" * (2**24 + 1), "16 MiB")], ids=["utf-16", "large"]
)
def test_an_unreadable_file_is_refused(tmp_path, data, words):
    (tmp_path / "case.yaml").write_bytes(data)

    with pytest.raises(UserError, match=words):
        Corpus([tmp_path])


def test_a_duplicate_id_names_both_files(tmp_path):
    for name in ("case.yaml", "case.yml"):
        (tmp_path / name).write_text(GOOD)

    with pytest.raises(UserError, match=r"case\.yml:3: the id openai-chat/case .*case\.yaml"):
        Corpus([tmp_path])


def test_a_file_given_twice_is_one_case_and_hidden_files_are_none(tmp_path):
    (tmp_path / "case.yaml").write_text(GOOD)
    (tmp_path / "._case.yaml").write_bytes(b"\0")
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git/other.yaml").write_bytes(b"\0")

    assert set(Corpus([tmp_path, tmp_path / "case.yaml"]).ids) - set(Corpus().ids) == {"openai-chat/case"}


@pytest.mark.parametrize(("name", "words"), [("missing.yaml", "No such file"), ("", "holds no transcript")])
def test_a_path_with_no_transcript_is_refused(tmp_path, name, words):
    with pytest.raises(UserError, match=words):
        Corpus([tmp_path / name])
