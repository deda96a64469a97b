"""Derives the case that runs in the mode `non-streamed` from one that is written as a stream.

The reply is written from the case's `expect`, and judged by it. So a library's two paths are held to one meaning.
"""

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.model import json_values
from llm_conformance.model.transcript import Expect, Tokens, Transcript
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Step, Think
from llm_conformance.protocols.reading import read

_CUT_ARGUMENTS = '{"city":"Par'
"""Those of an unfinished call, of which `expect` says only that they are not whole."""


def why_no_reply(transcript: Transcript) -> str | None:
    """What the transcript has that no reply can be derived for."""
    expect = transcript.expect
    if transcript.retry:
        return "a `retry`"
    if not transcript.wire.streamed or protocols.delivery_of(transcript).refused:
        return None
    if expect.ending in ("cut", "other"):
        return f"`ending: {expect.ending}`"
    if expect.unfinished_calls and expect.ending in ("stop", "tool_calls"):
        return "an unfinished call in a turn that ends normally"
    if any(not call.name for call in expect.unfinished_calls):
        return "a call without a name"
    kinds = {call.kind for call in expect.tool_calls} | {call.kind for call in expect.unfinished_calls}
    return "a call that is not of a function" if kinds - {"function"} else None


def as_reply(transcript: Transcript) -> Transcript:
    """The transcript with a reply for its wire. An error status is the same either way, so it stays."""
    protocol, delivery = protocols.get(transcript.protocol), protocols.delivery_of(transcript)
    if not delivery.streamed or delivery.refused:
        return transcript
    expect, tolerate = transcript.expect, transcript.tolerate
    if expect.ending == "error":  # what a stream sent before it failed is in no reply
        expect, tolerate = Expect(ending="error", error=expect.error), []
    steps = _steps(expect, read(protocol, delivery).is_refusal)
    return replace(transcript, wire=protocol.replies.write(steps, "1"), expect=expect, tolerate=tolerate)


def _steps(expect: Expect, is_refusal: bool) -> list[Step]:
    if expect.ending == "cut" or expect.ending == "other":
        raise ValueError(f"no reply has the ending {expect.ending}")
    steps: list[Step] = [Think(expect.reasoning)] if expect.reasoning else []
    if expect.text:
        steps.append(Say(expect.text, is_refusal))
    for number, call in enumerate(expect.tool_calls, 1):
        call_id = call.id or f"call_{number}"
        steps += [Open(call_id, call.name), Arguments(call_id, json_values.compact(call.input)), Close(call_id)]
    for number, unfinished in enumerate(expect.unfinished_calls, len(expect.tool_calls) + 1):
        call_id = unfinished.id or f"call_{number}"
        steps += [Open(call_id, unfinished.name or ""), Arguments(call_id, _CUT_ARGUMENTS)]
    usage = expect.usage or Tokens(0, 0)
    end = End(
        expect.ending,
        usage.input_tokens,
        usage.output_tokens,
        message=expect.error or "",
        cached_tokens=usage.cached_tokens or 0,
        cache_write_tokens=usage.cache_write_tokens or 0,
        reasoning_tokens=usage.reasoning_tokens or 0,
    )
    return [*steps, end]
