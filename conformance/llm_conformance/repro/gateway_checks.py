"""How a gateway's script can tell that a fault is mended, though it has neither a reader nor the judge.

The script boils an answer down to its gist: for each path of keys in the messages, the strings there joined, or the
last number. A sign is a few entries that only an answer without the fault has. The paths are found by writing turns
with the client protocol's writer. Signs are enough for a mend, and a mend need not show one.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from llm_conformance import protocols
from llm_conformance.model import json_values
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.log import Returned
from llm_conformance.model.transcript import Expect
from llm_conformance.model.turn import Arguments, Close, End, Open, Say, Step
from llm_conformance.protocols.base import Protocol
from llm_conformance.repro.recording import Recording

Sign = dict[str, str | int | bool]
"""By path, the value there. True stands for any, and an empty string for none."""

_CUT = "(cut)"
_TEXT, _NAME, _ARGUMENTS, _MESSAGE, _INPUT_TOKENS, _OUTPUT_TOKENS = "said", "named", '{"a":1}', "failed", 1111, 2222
_CALL_RULES = ("tool-input-whole", "tool-not-lost")


def signs_of_a_mend(recording: Recording) -> list[Sign]:
    """Any one of them shows it. There are none for a fault that a gist cannot show."""
    if recording.violation is None or recording.trial.mode != "turn":
        return []
    output = recording.trial.log.all_of(Returned)[0]
    client = protocols.get(output.protocol)
    signs = list(_signs(client, recording.violation.invariant, recording.transcript.expect))
    faulty = _gist(client, output.delivery)
    return [] if any(_has(faulty, sign) for sign in signs) else signs


def _signs(client: Protocol, invariant: str, expect: Expect) -> Iterator[Sign]:
    counted = End("tool_calls", _INPUT_TOKENS, _OUTPUT_TOKENS)
    turn = _written(client, [Say(_TEXT), Open("id", _NAME), Arguments("id", _ARGUMENTS), Close("id"), counted])
    text: Sign = {_paths(turn, _TEXT)[0]: expect.text}
    name_path, argument_paths = _paths(turn, _NAME)[0], _paths(turn, _ARGUMENTS)

    if invariant == "text-kept" and expect.text:
        yield text
    elif invariant == "usage-kept" and expect.usage and not expect.usage.has_details:
        input_path, output_path = _paths(turn, _INPUT_TOKENS)[-1], _paths(turn, _OUTPUT_TOKENS)[-1]
        yield {input_path: expect.usage.input_tokens, output_path: expect.usage.output_tokens}
    elif invariant == "honest-ending":
        yield from (text | ending for ending in _abnormal_endings(client, expect))
    elif invariant in _CALL_RULES and argument_paths and not expect.tool_calls:
        yield from (text | ending | {argument_paths[0]: ""} for ending in _abnormal_endings(client, expect))
    elif invariant in _CALL_RULES and argument_paths and len(expect.tool_calls) == 1 and not expect.unfinished_calls:
        # With several calls, a gist does not show whose arguments are whose.
        (call,) = expect.tool_calls
        for arguments in dict.fromkeys([json_values.compact(call.input), json.dumps(call.input)]):
            yield {name_path: call.name, argument_paths[0]: arguments, _CUT: ""}


def _abnormal_endings(client: Protocol, expect: Expect) -> Iterator[Sign]:
    """An error status is none of them, since a gateway that does not work at all gives one too."""
    if expect.ending in ("error", "cut"):
        failed = _written(client, [Say(_TEXT), End("error", message=_MESSAGE)])
        for path in [_CUT, *_paths(failed, _MESSAGE)]:
            yield {path: True}
    elif expect.ending == "length" or (expect.ending == "content_filter" and client.filters):
        limited = _written(client, [Say(_TEXT), End("length")])
        ended = _written(client, [Say(_TEXT), End(expect.ending)])
        other = _written(client, [Say(_TEXT), End("content_filter" if client.filters else "stop")])
        if word := {path: ended[path] for path in limited if limited[path] != other.get(path) and path in ended}:
            yield word


def _written(client: Protocol, steps: Sequence[Step]) -> Sign:
    return _gist(client, client.delivery(client.write(steps, "1")))


def _paths(gist: Sign, wanted: str | int) -> list[str]:
    return [path for path, value in gist.items() if value == wanted]


def _gist(client: Protocol, delivery: Delivery) -> Sign:
    """As the script's own `gist` makes it."""
    gist: Sign = {_CUT: True} if delivery.abort else {}

    def add(path: str, value: Any) -> None:
        if isinstance(value, dict):
            for key, inner in value.items():
                add(f"{path}.{key}", inner)
        elif isinstance(value, list):
            for inner in value:
                add(path, inner)
        elif value is not None:
            gist[path] = f"{gist.get(path, '')}{value}" if isinstance(value, str) else value

    for message in client.framing.split(delivery.body).all_messages:
        if isinstance(message.value, dict):
            add(str(message.value.get("type", "")), message.value)
    return gist


def _has(gist: Sign, sign: Sign) -> bool:
    return all(gist.get(path) if value is True else gist.get(path, "") == value for path, value in sign.items())
