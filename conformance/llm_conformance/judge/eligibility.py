"""Whether a log shows how the library read the transcript. If not, a verdict would be about something else."""

from llm_conformance import protocols
from llm_conformance.model import json_values
from llm_conformance.model.adapter import Mode
from llm_conformance.model.events import Cancelled, Failure, FollowUp, Text, ToolCall, ToolDelta
from llm_conformance.model.log import CHUNKS, Log, NoVerdict, Purpose, Received
from llm_conformance.model.modes import HISTORY_MODES
from llm_conformance.model.requests import ModelRequest
from llm_conformance.model.script import SHORT_TEXT, Script
from llm_conformance.model.transcript import Transcript
from llm_conformance.model.verdict import Verdict

_NEVER_CONTACTED = (
    "the adapter never contacted the replay. It should post below request.base_url or read request.chunks()"
)
_WHY_NO_TRANSCRIPT: dict[Purpose, str] = {  # the most telling first
    "not-streamed": "it did not ask for a stream, so it got a short answer. Have the adapter turn streaming on",
    "streamed": "it asked for a stream in the mode non-streamed. Have the adapter turn streaming off in that mode",
    "next-turn": "its request ends with tool results, so it got the next turn. Send request.prompt alone",
    "unknown": "the replay could not answer its request. It should post for a turn below request.base_url",
}
_NO_SUCH_FORM = "the stream is not one that the adapter's request asks for"
_ONLY_SIDE_REQUESTS = "it asked about models or tokens, and never for a turn"


def why_no_verdict(log: Log, script: Script) -> NoVerdict | None:
    """None if the log can be judged."""
    if logged := log.first_of(NoVerdict):
        return logged
    requests = log.requests
    was_cut_short = bool(log.overran or log.exited)
    if not requests:
        return None if was_cut_short else NoVerdict("error", _NEVER_CONTACTED)
    purposes = {request.taken_for for request in requests}
    if len(purposes) > 1 and not _did_the_turn_get_it(log, script):
        purposes.discard("transcript")
    if "no-such-form" in purposes and "transcript" not in purposes:
        return None if was_cut_short else NoVerdict("skipped", _NO_SUCH_FORM)
    if "transcript" not in purposes:
        reasons = [reason for purpose, reason in _WHY_NO_TRANSCRIPT.items() if purpose in purposes]
        return NoVerdict("error", f"the client never got the transcript: {(reasons or [_ONLY_SIDE_REQUESTS])[0]}")
    if script.mode in HISTORY_MODES and (unreadable := _why_unreadable(log)):
        return NoVerdict("error", f"the replay could not read a later request: {unreadable}")
    if not was_cut_short and (unmarked := _missing_mark(log, script.mode)):
        return NoVerdict("error", unmarked)
    saw_status = any(request.taken_for == "transcript" and request.method != CHUNKS for request in requests)
    if script.delivery.refused and not saw_status and not was_cut_short:
        return NoVerdict("skipped", "request.chunks() cannot show an HTTP status")
    return None


def has_fallen_back(log: Log, transcript: Transcript, verdict: Verdict) -> bool:
    """Some clients ask again when a stream fails, without streaming or with one more message. Their turn is then the
    replay's stock answer, which says nothing of how they read the stream."""
    return transcript.may_be_rejected and _shows_another_answer(log, transcript, verdict)


def why_no_conversation(log: Log, protocol_name: str, mode: Mode) -> str | None:
    """What the adapter left undone in `loop` or `follow-up`. None if the log shows it carrying a conversation on."""
    later = [_read(request, protocol_name) for request in log.requests if request.taken_for == "next-turn"]
    if not later:
        return "sends no request"
    if mode == "loop":
        has_calls = any(isinstance(entry, ToolCall | ToolDelta) for entry in log.entries)
        return None if has_calls else "reports no ToolCall"
    for asked in later:
        if asked.previous_response or any(entry.role == "assistant" for entry in asked.history):
            return None
    return "sends the next message without the model's turn"


def _why_unreadable(log: Log) -> str | None:
    """Such a request is taken for a retry and gets the turn's calls again, which is no fault of the library's."""
    asked = [request for request in log.requests if request.asks_for_a_turn]
    if any(request.taken_for != "next-turn" and not request.body for request in asked[1:]):
        return "its body should be a JSON object, plain or in gzip or deflate"
    if any(json_values.depth(request.body) > json_values.DEEPEST for request in asked):
        return f"its JSON is nested more than {json_values.DEEPEST} deep"
    return None


def _did_the_turn_get_it(log: Log, script: Script) -> bool:
    """False if only some other request of the client's got the transcript, such as one for moderation or a title."""
    api = protocols.get(script.protocol).api
    was_refused_a_form = any(request.taken_for == "no-such-form" for request in log.requests)
    for request in log.requests:
        if request.taken_for == "transcript":
            asked = _read(request, script.protocol)
            is_elsewhere = _shows_short_answer(log) and not (asked.is_whole or api.is_turn_path(request.path))
            is_title = was_refused_a_form and asked.is_whole and bool(script.tools) and not asked.tools
            if not (is_elsewhere or is_title):
                return True
    return False


def _missing_mark(log: Log, mode: Mode) -> str | None:
    """Without its mark, a mode would be passed by an adapter that only takes the turn."""
    if mode == "follow-up" and not log.all_of(FollowUp) and not (log.raised or log.all_of(Failure)):
        return "the adapter declares follow-up, but ended with neither FollowUp() nor a Failure"
    if mode == "cancel" and not log.all_of(Cancelled):
        return "the adapter declares cancel, but never yielded Cancelled()"
    if mode == "cancel" and not Log(log.entries[: log.entries.index(Cancelled())]).got_transcript:
        return "the adapter yielded Cancelled() before the turn began. It should cancel at the first text"
    if mode != "turn" and any(request.method == CHUNKS for request in log.requests):
        return f"the mode {mode} is judged on requests, so it cannot be passed with request.chunks()"
    return None


def _shows_short_answer(log: Log) -> bool:
    return any(isinstance(event, Text) and SHORT_TEXT in event.text for event in log.events)


def _read(request: Received, protocol_name: str) -> ModelRequest:
    protocol = protocols.get(protocol_name)
    return protocol.api.read_request(protocol.path, request.body)


def _shows_another_answer(log: Log, transcript: Transcript, verdict: Verdict) -> bool:
    """Whether the client threw the turn away, asked again in a way that got another answer, and shows that."""
    if _shows_short_answer(log):
        return True
    for request in log.requests if verdict.violations else []:
        if request.taken_for == "next-turn":
            asked = _read(request, transcript.protocol)
            return not (asked.previous_response or any(entry.role == "assistant" for entry in asked.history))
    return False
