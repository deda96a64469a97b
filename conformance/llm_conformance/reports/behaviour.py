"""What the library did to break an invariant, in the short form that baselines and `diff` compare.

The form is made of a fault's data alone: its code, the name of its call, and what the library gave. It has to stay the
same until the library behaves differently, so it leaves out the suite's messages, the library's error messages, the ids
of calls, and the order of the faults, since tools may run in threads. Changing the form moves every user's baseline.
"""

import hashlib
import json
import re

import msgspec

from llm_conformance import protocols
from llm_conformance.credentials import mask_credentials
from llm_conformance.model import json_values
from llm_conformance.model.display import shortened
from llm_conformance.model.verdict import Call, Fault, Violation
from llm_conformance.runner import Trial

_WIDTH = 100
_MOST_LINES = 6

_ABOUT_WORDING = ("failure", "run")
"""What these faults hold is somebody's wording. So is an exception's class, which a library may rename or wrap."""

_JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
_VARYING = re.compile(
    r"""
      (?P<url> (?:https?://)? (?:127\.0\.0\.1|localhost) :\d+ (?:/replay-\d+)? )
    | (?P<path> (?<![\w/:.]) (?: /tmp (?:/[\w.@+-]+)+ | (?:/[\w.@+-]+){3,} | [A-Za-z]: (?:[/\\][\w.@+-]+){2,} ) )
    | (?<![0-9A-Za-z])
      (?P<id> [0-9a-f]{8} (?:-[0-9a-f]{4}){3} -[0-9a-f]{12}
            | (?:0x)? [0-9a-f]{8,64}
            | (?= [A-Za-z]{0,63}[0-9] | (?:[a-z]{0,61}[A-Z]){3} ) [0-9A-Za-z]{16,64}
      ) (?![0-9A-Za-z])
    """,
    re.VERBOSE | re.ASCII,
)
"""What may differ between equal runs. Each group is named for its placeholder."""


def behaviour_of(violation: Violation, trial: Trial) -> list[str]:
    """A line for each fault, such as `wrong-input: 'delete' {'path': '/'}`."""
    if _depends_on_timing(trial):
        return sorted({fault.code for fault in violation.faults})
    transcript = trial.case.transcript
    # A value may be spread over several frames, and then only the expectation has it in one piece.
    on_wire = protocols.delivery_of(transcript).body.decode(errors="replace")
    on_wire += json.dumps(msgspec.to_builtins(transcript.expect))

    lines = sorted(_line(fault, on_wire) for fault in violation.faults)
    if len(lines) > _MOST_LINES:
        rest = lines[_MOST_LINES - 1 :]
        lines[_MOST_LINES - 1 :] = [f"and {len(rest)} more #{_digest(' '.join(rest))}"]
    return lines


def _depends_on_timing(trial: Trial) -> bool:
    """Whether the adapter was stopped part way, or its events depend on which pieces the network happens to join."""
    depends_on_cuts = any(violation.invariant == "split-invariant" for violation in trial.verdict.violations)
    return depends_on_cuts or trial.log.overran is not None


def _line(fault: Fault, on_wire: str) -> str:
    if fault.about in _ABOUT_WORDING:
        return fault.code
    values = [fault.call.name if fault.call else None, fault.got]
    details = " ".join(_written(value, on_wire) for value in values if value is not None)
    if len(details) > _WIDTH:
        details = f"{shortened(details, _WIDTH)} #{_digest(details)}"
    return f"{fault.code}: {details}" if details else fault.code


def _written(value: object, on_wire: str) -> str:
    """A value as canonical JSON, but with single quotes, which need no escapes in a baseline."""

    def placeholder(found: re.Match[str]) -> str:
        return found[0] if found[0] in on_wire else f"<{found.lastgroup}>"

    def requoted(string: re.Match[str]) -> str:
        text = _VARYING.sub(placeholder, mask_credentials(json.loads(string[0])))
        escaped = json.dumps(text, ensure_ascii=False)[1:-1].replace('\\"', '"').replace("'", "\\'")
        return f"'{escaped}'"

    plain = json.loads(json.dumps(value, default=_call_without_id))
    written = _JSON_STRING.sub(requoted, json_values.canonical(plain))
    return written.encode(errors="backslashreplace").decode()  # half a surrogate pair cannot be saved as it is


def _call_without_id(call: Call) -> list[object]:
    return [call.name, call.input]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]
