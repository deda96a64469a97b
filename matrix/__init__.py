"""Installs each shipped library and gateway in an environment of its own, and judges it."""

from pathlib import Path

from llm_conformance.model.display import printable
from llm_conformance.model.errors import UserError

CHECKOUT = Path(__file__).resolve().parents[1]


def shown(error: UserError) -> str:
    """Keeps the message's lines, since here it may quote a tool's output or list several problems."""
    return "\n".join(map(printable, str(error).splitlines()))
