"""`python -m matrix` on a made-up checkout, whose one language has a library with a mended and a broken release."""

import re
import shlex
import shutil
import sys

import pytest
from click.testing import CliRunner

from llm_conformance.model.errors import UserError
from llm_conformance.reports.formats import read_report
from matrix import CHECKOUT, toolchains
from matrix.__main__ import main
from matrix.columns import find_columns

ADAPTER = """
import json, sys, urllib.request
from pathlib import Path

version = Path(__file__).with_name("version").read_text()

def say(**message):
    print(json.dumps(message), flush=True)

say(type="hello", version=1, name="tiny", library="tiny", library_version=version, features={"openai-chat": []})
for request in map(json.loads, sys.stdin):
    replay = request["replay"]
    for line in urllib.request.urlopen(request["chunks_url"], b"{}"):
        for choice in json.loads(line[5:])["choices"] if line.startswith(b"data: {") else []:
            say(type="text", replay=replay, text=choice["delta"].get("content") or "")
            if reason := choice.get("finish_reason"):
                wrong = {"1": {"length": "stop"}, "2": {"stop": "length"}}[version]
                say(type="finish", replay=replay, reason=wrong.get(reason, reason))
    say(type="end", replay=replay)
"""
CASES = ["--", "--adapter-case=openai-chat/length", "--adapter-case=openai-chat/plain-text"]


class Tiny(toolchains.Toolchain):
    manifest = "version"
    programs = ()

    def inputs(self):
        return [self.folder / "version"]

    def install(self):
        if (self.folder / "version").read_text() == "3":
            raise UserError("3 does not build")
        with (self.root / "installs").open("a") as log:
            log.write(".")

    def adapter_option(self):
        return "--adapter-cmd", shlex.join([sys.executable, "plugins/any/tiny/adapter.py"])

    def lint(self):
        self.run(sys.executable, "-m", "py_compile", "adapter.py")

    def pin(self, newest):
        shutil.copy(self.folder / "newest", self.folder / "version")


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr("matrix.columns.TOOLCHAINS", [*toolchains.TOOLCHAINS, Tiny])
    for name in ("plugins/any/tiny", "corpus/openai-chat", "matrix"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "plugins/any/tiny/adapter.py").write_text(ADAPTER)
    (tmp_path / "plugins/any/tiny/version").write_text("1")
    (tmp_path / "plugins/any/tiny/baseline.json").write_text('{"format": 2, "known": {}}')
    shutil.copy(CHECKOUT / "corpus/openai-chat/length.yaml", tmp_path / "corpus/openai-chat")
    (tmp_path / "matrix/reviewed.txt").touch()
    return tmp_path


def matrix(root, *arguments, status=0):
    done = CliRunner().invoke(main, [f"--root={root}", *arguments], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def test_a_failure_on_a_new_case_is_listed_until_it_is_accepted(root):
    assert "For a maintainer to read, 1 failure" in matrix(root, "run", *CASES)
    assert (root / "build/new-failures.txt").read_text().startswith("tiny  openai-chat/length  honest-ending: ")

    assert matrix(root, "accept") == "Accepted 1 case.\n"
    assert not (root / "build/new-failures.txt").exists()
    assert "tiny failed" in matrix(root, "run", *CASES, status=1)
    assert (root / "build/new-failures.txt").read_text() == ""

    with (root / "corpus/openai-chat/length.yaml").open("a") as case:
        case.write("# changed\n")
    assert "1 failure on new or changed cases" in matrix(root, "run", *CASES)
    assert (root / "installs").read_text() == "."


def test_a_run_of_one_library_leaves_the_failures_of_others_on_the_list(root):
    shutil.copytree(root / "plugins/any/tiny", root / "plugins/any/tiny-too")
    listing = root / "build/new-failures.txt"
    listing.parent.mkdir()
    listing.write_text("gone  a/b  old\ntiny  a/b  old\ntiny-too  a/b  old\n")

    matrix(root, "run", "tiny", *CASES)

    listed = [line.split()[:2] for line in listing.read_text().splitlines()]
    assert listed == [["tiny", "openai-chat/length"], ["tiny-too", "a/b"]]


def test_the_unreviewed_cases_are_named_until_they_are_accepted(root):
    assert matrix(root, "unreviewed") == "openai-chat/length\n"
    matrix(root, "accept")
    assert matrix(root, "unreviewed") == ""


def test_a_new_case_hides_no_failure_on_another(root):
    (root / "plugins/any/tiny/adapter.py").write_text(ADAPTER.replace('"stop"}, "2"', '"stop", "stop": "length"}, "2"'))
    assert "1 failure on new or changed cases" in matrix(root, "run", *CASES, status=1)


def test_a_missing_toolchain_is_named_and_fails_only_a_run_that_asked_for_it(root, monkeypatch):
    (root / "plugins/node/other").mkdir(parents=True)
    (root / "plugins/node/other/package.json").touch()
    monkeypatch.setenv("PATH", "")
    assert "other: not run, since the PATH has no node or npm" in matrix(root, "run", *CASES)
    assert [report.name for report in root.glob("build/matrix/*")] == ["tiny.json"]
    assert "other failed" in matrix(root, "run", "other", status=1)


def test_an_install_that_fails_is_tried_again_and_an_unknown_name_is_an_error(root):
    (root / "plugins/any/tiny/version").write_text("3")
    for _ in range(2):
        assert "tiny: 3 does not build" in matrix(root, "run", status=1)
    assert "Did you mean tiny?" in matrix(root, "run", "tinny", status=1)


def test_lint_shows_what_the_linter_says(root):
    assert matrix(root, "lint") == "tiny: clean\n"
    (root / "plugins/any/tiny/adapter.py").write_text("def (")
    assert "\nSyntaxError" in matrix(root, "lint", status=1)


@pytest.mark.parametrize(
    ("newest", "on_the_page", "lines"),
    [
        ("1", "1", ["tiny: tiny 1 is the newest"]),
        ("2", "2", ["tiny: tiny 1 -> tiny 2: 1 fixed, 1 broke", "mended", "broke"]),
        ("3", "1", ["could not be judged, so the page has tiny 1", "3 does not build"]),
    ],
)
def test_latest_compares_the_newest_release_and_changes_no_pin(root, newest, on_the_page, lines):
    (root / "plugins/any/tiny/newest").write_text(newest)
    matrix(root, "latest", *CASES)
    said = (root / "build/latest/changes.txt").read_text().splitlines()
    assert all(part in line for part, line in zip(lines, said, strict=True)), said
    if newest == "2":
        assert said[1].endswith("1 test  honest-ending, as on openai-chat/length")
        assert said[2].endswith("as on openai-chat/plain-text")
    assert read_report(root / "build/latest/build/matrix/tiny.json").adapters["tiny"].version == on_the_page
    assert (root / "build/latest/index.html").exists()
    assert (root / "plugins/any/tiny/version").read_text() == "1"


@pytest.mark.parametrize("column", find_columns(), ids=lambda column: column.name)
def test_a_shipped_folder_is_whole_and_names_no_registry(column):
    assert f'"{column.name}"' in column.baseline.read_text("utf-8")
    for path in column.toolchain.inputs():
        assert not re.search(r'"resolved"\W+http|index.url', path.read_text("utf-8")), path
