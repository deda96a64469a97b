"""The docs that repeat what the product knows stay current."""

import re
from pathlib import Path

import pytest

from llm_conformance.judge.rules import RULES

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
