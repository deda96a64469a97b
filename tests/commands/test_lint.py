from pathlib import Path

import pytest

from llm_conformance.transcripts.corpus import SHIPPED

GOOD = """\
format: 1
title: Late text
protocol: openai-chat
provenance: synthetic
tags: [late-content]
wire:
  cuts: [5]
  frames:
    - data: {choices: [{index: 0, delta: {content: "Hi "}, finish_reason: stop}]}
    - data: {choices: [{index: 0, delta: {content: there}}], usage: {prompt_tokens: 1, completion_tokens: 2}}
    - data: "[DONE]"
expect:
  text: Hi there
  ending: stop
"""
CUT_CALL = """{tool_calls: [{index: 0, id: c, function: {name: f, arguments: '{"city":"Par'}}]}"""
HALVES = ("sk-Zq7Lw2Vn9", "Rk4Tb6Yh1Mc8")


def problems(cli, text, name="case.yaml"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text)
    return [line for line in cli("lint", name, code=1).stderr.splitlines() if line.startswith(name)]


def test_cuts_and_an_expect_without_usage_are_fine(cli):
    Path("case.yaml").write_text(GOOD)

    assert cli("lint", "case.yaml").stdout == "No problems in 1 file.\n"


def tolerating(reading):
    return GOOD + f"tolerate:\n  - {{name: other, why: Because., {reading}}}\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (GOOD.replace("tags:", "tag:"), 5, "unknown key"),
        (GOOD.replace("Hi there", "Hi"), 13, "`expect.text`: it reads Hi there"),
        (GOOD + "  usage: {input_tokens: 1, output_tokens: 3}\n", 15, "`expect.usage`"),
        (GOOD.replace("Late text", "TODO say it"), 2, "placeholder"),
        (GOOD.replace("late-content", "late"), 5, "unknown tag"),
        (GOOD + "sources: [a friend]\n", 15, "not a web address"),
        (GOOD.replace('    - data: "[DONE]"\n', ""), 1, "wants-done is missing"),
        (GOOD.replace("format: 1", "format: 2\nsender: guarded"), 2, "needs `sources`"),
        (GOOD.replace("format: 1", "format: 2\nsender: compatible\nprovider: vLLM"), 2, "needs `sources`"),
        (GOOD.replace("format: 1", "format: 2\nsender: compatible\nsources: [https://a.example]"), 2, "`provider`"),
        (tolerating("ending: stop"), 16, "same as `expect`"),
        (tolerating("ending: error"), 16, "rejects well-formed content"),
        (tolerating("tool_calls: [{name: f, input: {}}]"), 16, "not on the wire"),
        (tolerating("text: Hi") + "  - {name: other, why: Again., text: H}\n", 17, "two readings"),
        (GOOD + f"# {''.join(HALVES)}\n", 15, "a secret"),
        (GOOD.replace("cuts: [5]", "headers: {Set-Cookie: a=b}"), 7, "carries a secret"),
    ],
    ids=lambda value: value if len(str(value)) < 40 else "",
)
def test_each_problem_has_its_file_and_line(cli, text, line, words):
    (problem,) = problems(cli, text)

    assert problem.startswith(f"case.yaml:{line}: ")
    assert words in problem


def test_no_reading_may_complete_a_cut_call(cli):
    text = tolerating("tool_calls: [{id: c, name: f, input: {city: Par}}]").replace('{content: "Hi "}', CUT_CALL)
    (problem,) = problems(cli, text.replace("text: Hi there", "text: there\n  unfinished_calls: [{id: c, name: f}]"))

    assert "partial" in problem


def test_a_secret_in_pieces_is_found_and_not_repeated(cli):
    found = problems(cli, GOOD.replace('"Hi "', HALVES[0]).replace("content: there", f"content: {HALVES[1]}"))

    assert any("a secret is left in pieces" in problem for problem in found)
    assert not any(HALVES[1] in problem for problem in found)


def test_every_problem_is_reported(cli):
    found = problems(cli, GOOD.replace("Late text", "TODO").replace("Hi there", "Hi"), "gemini/My_Case.yaml")

    assert [problem.split(":")[1] for problem in found] == ["1", "3", "2", "13"]


def test_every_schema_error_is_reported(cli):
    text = GOOD.replace("synthetic", "made-up").replace("tags:", "tag:").replace("title: Late text\n", "\n")
    found = problems(cli, text.replace('- data: "[DONE]"', "- event: done").replace("ending: stop", "ending: over"))

    assert sorted(int(problem.split(":")[1]) for problem in found) == [1, 4, 5, 11, 14]


def test_duplicates_are_found(cli):
    for name in ("case.yaml", "case.yml"):
        Path(name).write_text(GOOD)

    message = cli("lint", ".", code=1).stderr

    assert "case.yml:6: the wire is the same as that of case.yaml" in message
    assert "case.yml:3: the id openai-chat/case is also that of case.yaml" in message


NO_DONE = GOOD.replace('    - data: "[DONE]"\n', "")
FORMAT_2 = GOOD.replace("format: 1", "format: 2")
USAGE = "  usage: {input_tokens: 1, output_tokens: 2}\n"
FIT_TO_SHIP = FORMAT_2.replace("tags:", "sender: unknown\ntags:") + USAGE


def test_format_2_implies_the_standard_readings_and_format_1_keeps_its_meaning(cli):
    Path("old.yaml").write_text(NO_DONE)
    Path("new.yaml").write_text(NO_DONE.replace("format: 1", "format: 2"))

    cli("lint", "new.yaml")
    assert "Or wants-done" in cli("show", "new.yaml").stdout
    assert "Or " not in cli("show", "old.yaml").stdout


def test_a_standard_reading_may_be_written_out_but_not_changed(cli):
    text = NO_DONE.replace("format: 1", "format: 2") + "tolerate:\n  - {name: wants-done, why: Mine., ending: cut}\n"
    Path("case.yaml").write_text(text)
    cli("lint", "case.yaml")
    assert cli("show", "case.yaml").stdout.count("Or wants-done") == 1

    (problem,) = problems(cli, text.replace("ending: cut", "text: Hi"))
    assert problem.startswith("case.yaml:15: wants-done is not the standard reading")


def test_only_the_keys_in_reader_misreads_go_without_a_second_opinion(cli):
    text = FORMAT_2 + "  reasoning: Hm.\nreader_misreads: [reasoning, ending]\n"
    Path("case.yaml").write_text(text)
    notes = cli("lint", "case.yaml").stdout

    assert "case.yaml:16: `expect.reasoning` has no second opinion" in notes
    assert "case.yaml:16: the reference reader agrees with `expect.ending`" in notes
    (problem,) = problems(cli, text.replace("Hi there", "Hi"))
    assert "`expect.text`" in problem


def test_no_standard_reading_rests_on_a_misreading(cli):
    unfinished = FORMAT_2.replace(", finish_reason: stop", ", status: broken")
    Path("cut.yaml").write_text(unfinished.replace("ending: stop", "ending: cut"))
    Path("error.yaml").write_text(unfinished.replace("ending: stop", "ending: error\nreader_misreads: [ending]"))

    assert "Or trusts-done" in cli("show", "cut.yaml").stdout
    assert "Or trusts-done" not in cli("show", "error.yaml").stdout


def test_a_reply_must_be_able_to_say_what_expect_does(cli):
    call = """{tool_calls: [{index: 0, function: {name: f, arguments: '{}'}}]}"""
    text = FORMAT_2.replace('{content: "Hi "}', call).replace("Hi there", "there\n  tool_calls: [{name: f, input: {}}]")
    (problem,) = problems(cli, text + "non_streamed: true\n")

    assert "no reply in the mode `non-streamed` has this `expect.tool_calls`" in problem


@pytest.fixture
def shipped(cli, monkeypatch, tmp_path):
    """The working folder stands in for the shipped corpus."""
    for module in ("cli.lint", "authoring.shipped_cases", "transcripts.corpus"):
        monkeypatch.setattr(f"llm_conformance.{module}.SHIPPED", tmp_path)
    Path("openai-chat").mkdir()


def test_a_file_in_the_corpus_is_compared_with_its_neighbours(cli, shipped):
    Path("openai-chat/old.yaml").write_text(FIT_TO_SHIP)

    (problem,) = problems(cli, FIT_TO_SHIP, "openai-chat/new.yaml")

    assert problem.endswith("old.yaml")


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        (FORMAT_2 + USAGE, "openai-chat/new.yaml", "needs a `sender`"),
        (FIT_TO_SHIP.removesuffix(USAGE), "openai-chat/new.yaml", "leaves out the usage"),
        (FIT_TO_SHIP, "chat/new.yaml", "no run would find"),
        (FIT_TO_SHIP, "openai-chat/openai-chat/new.yaml", "no run would find"),
    ],
    ids=["sender", "usage", "unknown folder", "nested folder"],
)
def test_a_shipped_case_is_held_to_more(cli, shipped, text, name, words):
    (problem,) = problems(cli, text, name)

    assert words in problem


def test_where_the_grammar_refuses_a_vendors_stream_that_is_only_a_note(cli, shipped):
    Path("openai-chat/new.yaml").write_text(FIT_TO_SHIP.replace("sender: unknown", "sender: vendor"))

    assert "new.yaml:5: by the protocol's grammar, its owner would not send this" in cli("lint").stdout

    new = Path("openai-chat/new.yaml")
    new.write_text(new.read_text().replace("late-content", "late-content, vendor-bug"))
    assert cli("lint").stdout == "No problems in 1 file.\n"


def test_where_redaction_would_change_a_stream_that_is_only_a_note(cli, shipped, monkeypatch):
    Path("openai-chat/new.yaml").write_text(FIT_TO_SHIP)
    assert cli("lint").stdout == "No problems in 1 file.\n"

    monkeypatch.setattr(
        "llm_conformance.authoring.scrubbing.redactions", lambda protocol, body: [body.replace(b"stop", b"xxxx")]
    )
    assert "does not keep its meaning when it is redacted" in cli("lint").stdout


@pytest.mark.parametrize("word", ["True", "FALSE", "None", "Null"])
def test_a_word_that_only_looks_like_a_boolean_or_null_must_be_quoted(cli, word):
    case = (SHIPPED / "ollama-chat/plain-text.yaml").read_text("utf-8")
    Path("bare.yaml").write_text(case.replace("envelope: {", f"envelope: {{cached: {word}, "), "utf-8")
    Path("quoted.yaml").write_text(case.replace("envelope: {", f"envelope: {{cached: '{word}', "), "utf-8")
    line = case.partition("envelope:")[0].count("\n") + 1

    assert f"bare.yaml:{line}: {word} without quotes is read as text" in cli("lint", "bare.yaml", code=1).output
    cli("lint", "quoted.yaml")
