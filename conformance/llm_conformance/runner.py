"""One subject on one case: the transcript becomes a script, the replay plays it, and the judge reads the log."""

import functools
import gc
import itertools
from typing import Self

import msgspec
from msgspec import Struct

from llm_conformance import protocols
from llm_conformance.judge.rules import RULES
from llm_conformance.judge.verdicts import judge
from llm_conformance.model.adapter import Mode
from llm_conformance.model.events import Cancelled, Failure, FollowUp, Text
from llm_conformance.model.log import CHUNKS, Log, NoVerdict, Purpose, Received
from llm_conformance.model.modes import HISTORY_MODES, id_in_mode
from llm_conformance.model.requests import ModelRequest
from llm_conformance.model.script import SHORT_TEXT, Script
from llm_conformance.model.transcript import NORMAL_ENDINGS, Case, Transcript
from llm_conformance.model.verdict import Verdict
from llm_conformance.protocols.reply_cases import as_reply
from llm_conformance.replay.conversation import Conversation
from llm_conformance.replay.normalizing import normalized
from llm_conformance.replay.recorder import Recorder
from llm_conformance.replay.router import Router
from llm_conformance.replay.scripting import needed_features, script_for
from llm_conformance.replay.server import Mount, ReplayServer
from llm_conformance.subjects import Subject

DEFAULT_TIMEOUT = 10.0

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


class Trial(Struct, frozen=True, kw_only=True):
    """With `skipped` or `error`, which give the reason, there is no verdict: it is empty."""

    case: Case
    log: Log = Log()
    verdict: Verdict = Verdict([])
    skipped: str | None = None
    error: str | None = None
    mode: Mode = "turn"

    @property
    def id(self) -> str:
        return id_in_mode(self.case.id, self.mode)


class Runner:
    """Owns the server that replays share. That starts when it is first needed."""

    def __init__(self, timeout: float = DEFAULT_TIMEOUT) -> None:
        self.timeout = timeout
        self.patience = timeout
        """The seconds for which a hold waits. Only a faulty client uses them up."""
        self._replay_numbers = itertools.count(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if "_server" in vars(self):
            self._server.close()

    def try_case(self, subject: Subject, case: Case, uncut: Log | None = None, mode: Mode = "turn") -> Trial:
        """The subject must speak the case's protocol. `uncut` is the log of the stream without its cuts, if at hand."""
        return msgspec.structs.replace(self._try_case(subject, case, uncut, mode), mode=mode)

    def _try_case(self, subject: Subject, case: Case, uncut: Log | None, mode: Mode) -> Trial:
        if mode == "non-streamed":
            case = msgspec.structs.replace(case, transcript=as_reply(case.transcript))
        transcript = case.transcript
        declared = subject.protocols[transcript.protocol]
        if missing := needed_features(transcript) - declared.features:
            return Trial(case=case, skipped=f"the adapter does not declare {', '.join(sorted(missing))}")

        script = script_for(transcript, mode)
        log = self.replay(subject, script)
        if no_verdict := _why_no_verdict(log, script):
            return _without_verdict(case, log, no_verdict)

        if script.delivery.cuts is None or mode in HISTORY_MODES or log.overran or log.exited:
            uncut = None
        else:
            whole = msgspec.structs.replace(script, delivery=msgspec.structs.replace(script.delivery, cuts=None))
            uncut = uncut or self.replay(subject, whole)
            if no_verdict := uncut.first_of(NoVerdict):
                return _without_verdict(case, uncut, no_verdict)
            if uncut.overran or uncut.exited:
                log, uncut = uncut, None  # there is nothing to compare, and the fault must not pass unseen

        verdict = judge(transcript, declared, log, uncut, mode)
        is_one_turn = mode in ("turn", "non-streamed")
        if is_one_turn and _may_be_rejected(transcript) and _shows_another_answer(log, transcript, verdict):
            return _after_fallback(case, log, verdict)
        return Trial(case=case, log=log, verdict=verdict)

    def replay(self, subject: Subject, script: Script) -> Log:
        body = script.delivery.body + (script.retry.body if script.retry else b"")
        router, recorder = Router(script), Recorder(len(body))
        path = f"replay-{next(self._replay_numbers)}"
        with (
            self._server.mount(path, Mount(router, recorder, subject.pause_at_cuts, self.patience)) as base_url,
            self._server.mount(f"{path}-chunks", Mount(router, recorder, chunks_only=True)) as chunks_url,
        ):
            conversation = Conversation(router=router, recorder=recorder, base_url=base_url, chunks_url=chunks_url)
            patience = 0.0
            try:
                # A hold that is waited out takes the time limit, and the rest of the turn must still fit.
                subject.take_part(conversation, self.timeout + (self.patience if script.hold else 0))
                if script.hold and script.hold.until == "hang-up":
                    gc.collect()  # or a socket that only the collector closes would make the verdict vary
                    patience = self.patience
            finally:
                log = recorder.finish(patience)
        return normalized(log, body, script.error)

    @functools.cached_property
    def _server(self) -> ReplayServer:
        return ReplayServer()


def _why_no_verdict(log: Log, script: Script) -> NoVerdict | None:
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
    if not was_cut_short and (unmarked := _missing_mark(log, script.mode)):
        return NoVerdict("error", unmarked)
    saw_status = any(request.taken_for == "transcript" and request.method != CHUNKS for request in requests)
    if script.delivery.refused and not saw_status and not was_cut_short:
        return NoVerdict("skipped", "request.chunks() cannot show an HTTP status")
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
    if mode != "turn" and any(request.method == CHUNKS for request in log.requests):
        return f"the mode {mode} is judged on requests, so it cannot be passed with request.chunks()"
    return None


def _without_verdict(case: Case, log: Log, why: NoVerdict) -> Trial:
    if why.outcome == "error":
        return Trial(case=case, log=log, error=why.reason)
    return Trial(case=case, log=log, skipped=why.reason)


def _shows_short_answer(log: Log) -> bool:
    return any(isinstance(event, Text) and SHORT_TEXT in event.text for event in log.events)


def _read(request: Received, protocol_name: str) -> ModelRequest:
    protocol = protocols.get(protocol_name)
    return protocol.api.read_request(protocol.path, request.body)


def _may_be_rejected(transcript: Transcript) -> bool:
    readings = [transcript.expect, *(tolerated.over(transcript.expect) for tolerated in transcript.tolerate)]
    return any(reading.ending not in NORMAL_ENDINGS or reading.unfinished_calls for reading in readings)


def _shows_another_answer(log: Log, transcript: Transcript, verdict: Verdict) -> bool:
    """Whether the client threw the turn away, asked again in a way that got another answer, and shows that."""
    if _shows_short_answer(log):
        return True
    for request in log.requests if verdict.violations else []:
        if request.taken_for == "next-turn":
            asked = _read(request, transcript.protocol)
            return not (asked.previous_response or any(entry.role == "assistant" for entry in asked.history))
    return False


def _after_fallback(case: Case, log: Log, verdict: Verdict) -> Trial:
    """Some clients ask again when a stream fails, without streaming or with one more message. Their turn is then the
    replay's stock answer, which says nothing of how they read the stream. Only a tool that they ran, or a hang, does.
    """
    violations = [violation for violation in verdict.violations if RULES[violation.invariant].holds_when_stopped]
    if violations:
        return Trial(case=case, log=log, verdict=Verdict(violations))
    return Trial(case=case, log=log, skipped="the client threw the turn away, and shows the answer to another request")
