"""The README, the package's description and docs/corpus.md say truly how many streams were seen."""

import tomllib
from collections import Counter
from pathlib import Path
from typing import get_args

from llm_conformance.model.transcript import Sender
from llm_conformance.transcripts.corpus import Corpus

ROOT = Path(__file__).parents[1]
COUNTS = Counter((case.transcript.provenance, case.transcript.sender) for case in Corpus().select(["*"]))
SENDERS = get_args(Sender)


def count(provenances=("recorded", "reconstructed", "synthetic"), senders=SENDERS):
    return sum(COUNTS[provenance, sender] for provenance in provenances for sender in senders)


RECORDED = count(["recorded"])
REPORTED = count(["reconstructed"], ["vendor", "compatible"])
CONSTRUCTED = count() - RECORDED - REPORTED


def words_of(name):
    return " ".join((ROOT / name).read_text("utf-8").split())


def test_the_readme():
    readme = words_of("README.md")

    assert f"replays {count()} streams" in readme
    assert f"{RECORDED} are recordings, {REPORTED} are rewritten from public reports" in readme
    assert f"and {CONSTRUCTED} are constructed" in readme
    assert f"No sender is known for {count(senders=['guarded', 'unknown'])} streams" in readme
    assert f"fixed {count(senders=['guarded'])} of them" in readme
    assert f"The other {count(senders=['unknown'])} can break only a `should`" in readme


def test_the_packages_description():
    description = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["description"]

    assert f"over {count() // 100 * 100} " in description
    assert "about half from public reports and half constructed" in description
    assert 0.45 < CONSTRUCTED / count() < 0.55


def test_the_corpus_page():
    page = words_of("docs/corpus.md")

    for provenance in ("recorded", "reconstructed", "synthetic"):
        cells = [*(COUNTS[provenance, sender] for sender in SENDERS), count([provenance])]
        assert f"| `{provenance}` | {' | '.join(map(str, cells))} |" in page
    assert f"| All | {' | '.join(str(count(senders=[sender])) for sender in SENDERS)} | {count()} |" in page
    assert f"at most {RECORDED + REPORTED} streams were seen" in page
    assert f"The other {CONSTRUCTED} are constructed" in page
