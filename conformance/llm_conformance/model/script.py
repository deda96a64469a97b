"""What the replay is to do in one conversation: what to send, and where to wait."""

from msgspec import Struct

from llm_conformance.model.delivery import Delivery
from llm_conformance.model.events import Event

CLOSING_TEXT = "[[end-of-replay]]"
"""The text of the turn after the transcript's, which ends an agent's loop."""
SHORT_TEXT = "[[short-answer]]"
"""The text of the answer to a request that does not ask for a stream."""


class Hold(Struct, frozen=True):
    """A wait in a response. It ends on an event and never by the clock, so a slow machine changes no verdict."""

    after_pieces: int
    """How many pieces go out first. If that is all of them, the end of the body waits."""
    until: type[Event] | None = None
    """The kind of event that ends it. Whatever this is, a hang-up or the end of the replay does."""


class Script(Struct, frozen=True):
    protocol: str
    delivery: Delivery
    """The transcript's response."""
    holds: list[Hold] = []
    error: str | None = None
    """The provider's error message in that response, if it has one."""
