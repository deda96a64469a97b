"""What `import` and `record` say about a transcript that they wrote."""

from pathlib import Path

from llm_conformance.authoring.drafting import Draft
from llm_conformance.model.display import counted

WORDS_REMAIN = (
    "The model's words remain, and so does whatever the response repeats of the request. "
    "Read them before you share, or leave out --keep-words."
)
NAMES_REMAIN = "Redacted. Only the protocol's own words and the names of tools and models remain."


def findings(path: Path, drafted: Draft) -> list[str]:
    transcript, expect = drafted.transcript, drafted.transcript.expect
    amounts = {
        "text character": expect.text,
        "reasoning character": expect.reasoning,
        "tool call": expect.tool_calls,
        "unfinished call": expect.unfinished_calls,
    }
    content = [counted(len(part), noun) for noun, part in amounts.items() if part]
    wire = transcript.wire
    form = counted(len(wire.frames), "frame") if wire.streamed else "one reply, for the mode non-streamed"
    lines = [
        f"Wrote {path}: {transcript.protocol}, {form}",
        f"  Found: {', '.join([*content, f'ending {expect.ending}'])}",
    ]
    if drafted.irregularities:
        lines.append(f"  Irregular: {'; '.join(drafted.irregularities)}")
    if transcript.tolerate:
        lines.append(f"  Also tolerated: {', '.join(other.name for other in transcript.tolerate)}")
    masked = [kind if count == 1 else f"{kind} ({count})" for kind, count in drafted.masked.items()]
    if masked or not drafted.redacted:
        lines.append(f"  Masked: {', '.join(masked) or 'no secret was found'}")
    return lines
