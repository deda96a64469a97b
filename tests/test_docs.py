"""The docs that repeat what the product knows stay current."""

import re
from pathlib import Path

import pytest

from llm_conformance import protocols
from llm_conformance.cli import main
from llm_conformance.judge.rules import RULES
from llm_conformance.reports.harms import HARMS

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def text_of(name):
    return (ROOT / name).read_text("utf-8")


def test_every_invariant_is_described_at_its_level():
    rows = re.findall(r"^\| `([a-z-]+)` \| (must|should) \|", text_of("docs/invariants.md"), re.MULTILINE)
    assert rows == [(rule.id, rule.level) for rule in RULES.values()]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_sections_find_their_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text("utf-8"))
    assert [anchor for name, anchor in links if anchor not in anchors_in(page.parent / (name or page.name))] == []


def test_every_subcommand_is_in_the_table():
    table = text_of("docs/command.md").partition("\n## ")[0]
    assert [name for name in main.list_commands(None) if f"`{name}`" not in table] == []


def test_every_harm_has_its_invariants():
    for harm, invariants in HARMS.items():
        listed = ", ".join(f"`{invariant}`" for invariant in invariants)
        assert f"| {harm} | {listed} |" in text_of("docs/reports.md")


@pytest.mark.parametrize("name", protocols.NAMES)
def test_every_protocol_and_each_rule_of_its_histories_is_described(name):
    for page in ("adapters", "fuzzing", "gateways", "well-formed"):
        assert f"`{name}`" in text_of(f"docs/{page}.md"), page
    rules = protocols.get(name).history.rules
    assert [rule.id for rule in rules if f"`{rule.id}`" not in text_of("docs/modes.md")] == []
