"""A transcript: what a provider sent, and what that means. These types load the YAML and give its JSON Schema."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from llm_conformance.model.adapter import Mode, ToolKind
from llm_conformance.model.delivery import Delimiter, Gzip

FORMAT = 2
FORMAT_2_KEYS = ("sender", "rejection_is_fault", "model", "modes", "non_streamed", "next", "retry", "reader_misreads")

Level = Literal["must", "should"]
Sender = Literal["vendor", "compatible", "guarded", "unknown"]
Provenance = Literal["recorded", "reconstructed", "synthetic"]
Ending = Literal["stop", "tool_calls", "other", "length", "content_filter", "error", "cut"]
ExpectKey = Literal["text", "reasoning", "tool_calls", "unfinished_calls", "ending", "error", "usage"]
Damage = Literal["checksum", "prelude-checksum", "length"]
FrameHeaders = dict[str, str | int | bool]
NORMAL_ENDINGS = ("stop", "tool_calls", "other")

_Words = Annotated[str, Meta(min_length=1)]
_Count = Annotated[int, Meta(ge=0)]


class _Section(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Frame(_Section, frozen=True, kw_only=True):
    """Either `data` (a mapping sent as JSON, or a string sent as it is) with an optional `event`, or `raw`."""

    event: Annotated[str, Meta(pattern=r"^[^\r\n]*$(?!\n)")] | None = None
    headers: Annotated[FrameHeaders, Meta(description="All the headers of a binary frame, in order.")] | None = None
    data: dict[str, Any] | str | None = None
    raw: Annotated[Any, Meta(description="Exact text or !!binary bytes.", extra_json_schema={"type": "string"})] = None
    damage: Annotated[Damage, Meta(description="What is wrong with a binary frame.")] | None = None
    first_bytes: Annotated[int, Meta(ge=1, description="Only so many bytes of the frame are sent.")] | None = None

    def __post_init__(self) -> None:
        if (self.data is None) == (self.raw is None):
            raise ValueError("A frame needs exactly one of `data` and `raw`")
        if self.raw is not None and not isinstance(self.raw, str | bytes):
            raise ValueError("`raw` must be text or !!binary")
        if self.raw is not None and self.event is not None:
            raise ValueError("`event` goes with `data`, since `raw` gets no framing")
        if self.raw is not None and self.has_format_2_keys:
            raise ValueError("`headers`, `damage` and `first_bytes` go with `data`, since `raw` is sent as it is")

    @property
    def has_format_2_keys(self) -> bool:
        return (self.headers, self.damage, self.first_bytes) != (None, None, None)

    @property
    def is_sound(self) -> bool:
        """Whether it is one whole message, framed by its protocol."""
        return self.data is not None and self.damage is None and self.first_bytes is None


class Hold(_Section, frozen=True, kw_only=True):
    """A wait in the response, in the modes `live` and `cancel`. It ends on what the client does, not by the clock."""

    after: Annotated[int, Meta(ge=0, description="How many frames go out first.")]
    until: Literal["text", "cancel", "hang-up", "end"]
    """The client shows text, cancels, or closes the socket; or its adapter ends."""


class Wire(_Section, frozen=True, kw_only=True):
    """The HTTP response."""

    status: Annotated[int, Meta(ge=200, le=599)] = 200
    streamed: Annotated[bool, Meta(description="If false, the body is one JSON reply and has no framing.")] = True
    headers: dict[str, str | int] = {}
    envelope: Annotated[dict[str, Any], Meta(description="Keys under those of each `data` mapping.")] = {}
    gzip: Annotated[Gzip, Meta(description="How the body is compressed, if the request accepts gzip.")] | None = None
    delimited_by: Annotated[Delimiter, Meta(description="What tells the client where the body ends.")] = "chunks"
    frames: list[Frame]
    abort: Annotated[bool, Meta(description="The socket is cut before the end of the HTTP body.")] = False
    cuts: Annotated[list[_Count] | None, Meta(description="Byte offsets at which the body is split.")] = None
    hold: Hold | None = None

    @property
    def has_body(self) -> bool:
        """Whether its status allows one."""
        return self.status not in (204, 205, 304)


class FinishedCall(_Section, frozen=True, kw_only=True):
    """A call for the client that the wire finished."""

    id: str | None = None
    name: _Words
    kind: ToolKind = "function"
    input: Any


class UnfinishedCall(_Section, frozen=True, kw_only=True):
    """A call that the wire began and never finished. It must not run."""

    id: str | None = None
    name: str | None = None
    kind: ToolKind = "function"


class Tokens(_Section, frozen=True):
    """The wire's token counts. The totals include the details, however the protocol spells them."""

    input_tokens: _Count
    output_tokens: _Count
    cached_tokens: Annotated[_Count | None, Meta(description="The input that was read from a cache.")] = None
    cache_write_tokens: Annotated[_Count | None, Meta(description="The input that was written to a cache.")] = None
    reasoning_tokens: Annotated[_Count | None, Meta(description="The output that was reasoning.")] = None

    def __post_init__(self) -> None:
        if (self.cached_tokens or 0) + (self.cache_write_tokens or 0) > self.input_tokens:
            raise ValueError("`input_tokens` must include `cached_tokens` and `cache_write_tokens`")
        if (self.reasoning_tokens or 0) > self.output_tokens:
            raise ValueError("`output_tokens` must include `reasoning_tokens`")

    @property
    def has_details(self) -> bool:
        return self != Tokens(self.input_tokens, self.output_tokens)


class Expect(_Section, frozen=True, kw_only=True):
    """What the wire says, and no more."""

    text: str = ""
    reasoning: str = ""
    tool_calls: list[FinishedCall] = []
    unfinished_calls: list[UnfinishedCall] = []
    ending: Ending
    error: str | None = None
    usage: Tokens | None = None

    def __post_init__(self) -> None:
        if self.error is not None and self.ending != "error":
            raise ValueError("`error` goes with `ending: error`")


class Tolerated(_Section, frozen=True, kw_only=True):
    """Another reading that good clients make: the keys of `expect` that it replaces."""

    name: _Words
    why: _Words
    text: str | UnsetType = UNSET
    reasoning: str | UnsetType = UNSET
    tool_calls: list[FinishedCall] | UnsetType = UNSET
    unfinished_calls: list[UnfinishedCall] | UnsetType = UNSET
    ending: Ending | UnsetType = UNSET
    error: str | UnsetType | None = UNSET
    usage: Tokens | UnsetType | None = UNSET

    @classmethod
    def between(cls, expect: Expect, other: Expect, name: str, why: str) -> "Tolerated":
        """The reading that turns `expect` into `other`."""
        changed = {key: value for key, value in msgspec.structs.asdict(other).items() if value != getattr(expect, key)}
        return cls(name=name, why=why, **changed)

    def over(self, expect: Expect) -> Expect:
        """`expect`, with this reading's keys replaced."""
        keys = msgspec.structs.asdict(expect)
        keys |= {key: getattr(self, key) for key in keys if getattr(self, key) is not UNSET}
        return Expect(**keys if keys["ending"] == "error" else keys | {"error": None})


class OfferedTool(_Section, frozen=True):
    """A tool that the request offers."""

    name: _Words
    kind: ToolKind = "function"
    namespace: _Words | None = None


class Retry(_Section, frozen=True, kw_only=True):
    """What the same request gets when it comes again."""

    wire: Wire
    expect: Expect


class Transcript(_Section, frozen=True, kw_only=True):
    """One response from a provider, and what it means."""

    format: Literal[1, 2]
    title: _Words
    protocol: str
    provider: str | None = None
    provenance: Provenance
    sender: Annotated[Sender, Meta(description="Who is known to send this stream. It sets the level.")] | None = None
    level: Level = "must"
    rejection_is_fault: Annotated[bool, Meta(description="The cited bug is that a client rejected this.")] = False
    tags: list[str] = []
    sources: list[str] = []
    description: str = ""
    model: Annotated[_Words, Meta(description="The model's name in the request. Needs `provider`.")] | None = None
    modes: Annotated[list[Mode], Meta(min_length=1, description="In place of those that suit it.")] | None = None
    non_streamed: Annotated[bool, Meta(description="It also runs as one reply, written from `expect`.")] = False
    tools: list[OfferedTool] | None = None
    wire: Wire
    expect: Expect
    reader_misreads: Annotated[list[ExpectKey], Meta(description="Where the reference reader is wrong.")] = []
    tolerate: list[Tolerated] = []
    next: Annotated[list[str], Meta(description="The rules that this provider has for later requests.")] = []
    retry: Retry | None = None

    def __post_init__(self) -> None:
        if self.provenance == "reconstructed" and not self.sources:
            raise ValueError("`provenance: reconstructed` needs `sources`")
        if self.model and not self.provider:
            raise ValueError("`model` needs `provider`, so that an adapter can pick the class for it")
        if self.sender is not None:
            msgspec.structs.force_setattr(self, "level", "should" if self.sender == "unknown" else "must")

    @property
    def readings(self) -> list[Expect]:
        """`expect`, and then each that is tolerated."""
        return [self.expect, *(tolerated.over(self.expect) for tolerated in self.tolerate)]

    @property
    def may_be_rejected(self) -> bool:
        """Whether some reading lets a client fail."""
        return any(reading.ending not in NORMAL_ENDINGS or reading.unfinished_calls for reading in self.readings)

    @property
    def has_nested_format_2_keys(self) -> bool:
        usages = [self.expect.usage, *(tolerated.usage for tolerated in self.tolerate)]
        if any(isinstance(usage, Tokens) and usage.has_details for usage in usages):
            return True
        if any(frame.has_format_2_keys for frame in self.wire.frames):
            return True
        if self.wire.gzip or self.wire.delimited_by != "chunks":
            return True
        return bool(self.wire.hold) or not self.wire.streamed or any(tool.namespace for tool in self.tools or [])


class Case(Struct, frozen=True):
    """A transcript with its id. `path` is None for one that was generated."""

    id: str
    transcript: Transcript
    path: Path | None = None
