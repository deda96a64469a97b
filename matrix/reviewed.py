"""The cases whose failures a maintainer has read. A newer case fails no check, so its pull request is one file."""

import hashlib
from pathlib import Path

from matrix import CHECKOUT

_LIST = "matrix/reviewed.txt"
_HEADING = "# `python -m matrix accept` writes this: each case that the baselines cover, and a digest of its file."


def unreviewed(root: Path = CHECKOUT) -> set[str]:
    """The ids of the cases that are new or changed since `accept`."""
    lines = set((root / _LIST).read_text("utf-8").splitlines())
    return {case for case, line in _lines(root).items() if line not in lines}


def accept(root: Path = CHECKOUT) -> None:
    (root / _LIST).write_text("\n".join([_HEADING, *_lines(root).values(), ""]), "utf-8")


def case_of(test: str) -> str:
    """A test's id may have a mode before the case's."""
    return "/".join(test.split("/")[-2:])


def _lines(root: Path) -> dict[str, str]:
    lines = {}
    for path in sorted(root.glob("corpus/*/*.*")):
        case = f"{path.parent.name}/{path.stem}"
        lines[case] = f"{case} {hashlib.sha256(path.read_text('utf-8').encode()).hexdigest()[:8]}"
    return lines
