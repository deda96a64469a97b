"""One HTTP response, as a capture holds it."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Response:
    body: bytes
    """As recorded, so perhaps compressed."""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    """By lower-case name."""
    abort: bool = False
    url: str = field(default="", repr=False)
    request_headers: dict[str, str] = field(default_factory=dict, repr=False)
    """Like `url`, never saved. They tell which credentials the response must not repeat."""
    notes: tuple[str, ...] = ()
    """What the reader had to change or doubts, for the user."""
