"""What the replay is to do in one conversation: what to send, and where to wait."""

from msgspec import Struct

from llm_conformance.model.adapter import Mode, Tool
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.transcript import Hold

MODEL = "conformance-model"
CLOSING_TEXT = "[[end-of-replay]]"
"""The text of the turn after the transcript's, which ends an agent's loop."""
SHORT_TEXT = "[[short-answer]]"
"""The text of the answer to a request that does not ask for a stream, or does where it should not."""


class Script(Struct, frozen=True):
    protocol: str
    delivery: Delivery
    """The transcript's response."""
    hold: Hold | None = None
    """A wait in that response."""
    retry: Delivery | None = None
    """The response to the same request when it comes again, if that is another."""
    text: str = ""
    """What the model says in the transcript."""
    fails: bool = False
    """Whether that ends with an error or a cut."""
    error: str | None = None
    """The provider's error message in the transcript, if it has one."""
    streams: bool = True
    """Whether the transcript is for a request that asks for a stream, or for one that does not."""
    mode: Mode = "turn"
    model: str = MODEL
    provider: str | None = None
    tools: list[Tool] = []
