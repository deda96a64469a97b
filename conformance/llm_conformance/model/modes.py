"""The ways in which a case can be replayed. Each is a test of its own, for the adapters that declare it."""

from llm_conformance.model.adapter import Mode
from llm_conformance.model.transcript import Transcript

HISTORY_MODES: tuple[Mode, ...] = ("loop", "follow-up")
"""Those that go on past the turn, and are judged on the requests that follow it."""
TIMED_MODES: tuple[Mode, ...] = ("live", "cancel")
"""Those in which the replay keeps to a wire's `hold`."""


def modes_of(transcript: Transcript) -> list[Mode]:
    """Those that it lists, or else those in which it can show something."""
    if not transcript.wire.streamed:
        return ["non-streamed"]
    modes = transcript.modes or _fitting_modes(transcript)
    return [*modes, "non-streamed"] if transcript.non_streamed and "non-streamed" not in modes else modes


def _fitting_modes(transcript: Transcript) -> list[Mode]:
    expect = transcript.expect
    modes: list[Mode] = ["turn"]
    if transcript.wire.status != 200 or transcript.retry:
        return modes
    has_calls = bool(expect.tool_calls or expect.unfinished_calls)
    if has_calls:
        modes.append("loop")
    is_truncated = expect.ending in ("length", "content_filter")
    has_failed = expect.ending in ("error", "cut")
    is_empty = not (has_calls or expect.text or has_failed)
    if (
        expect.unfinished_calls
        or is_truncated
        or (has_calls and has_failed)
        or is_empty
        or (transcript.next and not has_calls)
    ):
        modes.append("follow-up")
    return modes


def id_in_mode(case_id: str, mode: Mode) -> str:
    return case_id if mode == "turn" else f"{mode}/{case_id}"
