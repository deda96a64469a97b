"""One subject on one case: the transcript becomes a script, the replay plays it, and the judge reads the log."""

import functools
import itertools
from typing import Self

import msgspec
from msgspec import Struct

from llm_conformance import protocols
from llm_conformance.judge.rules import RULES
from llm_conformance.judge.verdicts import judge
from llm_conformance.model.adapter import Tool
from llm_conformance.model.events import Text
from llm_conformance.model.log import CHUNKS, Log, NoVerdict, Purpose
from llm_conformance.model.script import SHORT_TEXT, Script
from llm_conformance.model.transcript import NORMAL_ENDINGS, Case
from llm_conformance.model.verdict import Verdict
from llm_conformance.replay.conversation import Conversation
from llm_conformance.replay.normalizing import normalized
from llm_conformance.replay.offered_tools import needed_features, offered_tools
from llm_conformance.replay.recorder import Recorder
from llm_conformance.replay.router import Router
from llm_conformance.replay.server import Mount, ReplayServer
from llm_conformance.subjects import Subject

DEFAULT_TIMEOUT = 10.0

_NEVER_CONTACTED = (
    "the adapter never contacted the replay. It should post below request.base_url or read request.chunks()"
)
_WHY_NO_TRANSCRIPT: dict[Purpose, str] = {  # the most telling first
    "not-streamed": "it did not ask for a stream, so it got a short answer. Have the adapter turn streaming on",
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


class Runner:
    """Owns the server that replays share. That starts when it is first needed."""

    def __init__(self, timeout: float = DEFAULT_TIMEOUT) -> None:
        self.timeout = timeout
        self._replay_numbers = itertools.count(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if "_server" in vars(self):
            self._server.close()

    def try_case(self, subject: Subject, case: Case, uncut: Log | None = None) -> Trial:
        """The subject must speak the case's protocol. `uncut` is the log of the stream without its cuts, if at hand."""
        transcript = case.transcript
        declared = subject.protocols[transcript.protocol]
        if missing := needed_features(transcript) - declared.features:
            return Trial(case=case, skipped=f"the adapter does not declare {', '.join(sorted(missing))}")

        script = Script(transcript.protocol, protocols.delivery_of(transcript), error=transcript.expect.error)
        tools = offered_tools(transcript)
        log = self.replay(subject, script, tools)
        if no_verdict := _why_no_verdict(log, script):
            return _without_verdict(case, log, no_verdict)

        if script.delivery.cuts is None or log.overran or log.exited:
            uncut = None
        else:
            whole = msgspec.structs.replace(script, delivery=msgspec.structs.replace(script.delivery, cuts=None))
            uncut = uncut or self.replay(subject, whole, tools)
            if no_verdict := uncut.first_of(NoVerdict):
                return _without_verdict(case, uncut, no_verdict)
            if uncut.overran or uncut.exited:
                log, uncut = uncut, None  # there is nothing to compare, and the fault must not pass unseen

        verdict = judge(transcript, declared, log, uncut)
        if transcript.expect.ending not in NORMAL_ENDINGS and _shows_short_answer(log):
            return _after_fallback(case, log, verdict)
        return Trial(case=case, log=log, verdict=verdict)

    def replay(self, subject: Subject, script: Script, tools: list[Tool]) -> Log:
        body = script.delivery.body
        router, recorder = Router(script), Recorder(len(body))
        path = f"replay-{next(self._replay_numbers)}"
        with (
            self._server.mount(path, Mount(router, recorder, subject.pause_at_cuts)) as base_url,
            self._server.mount(f"{path}-chunks", Mount(router, recorder, chunks_only=True)) as chunks_url,
        ):
            conversation = Conversation(
                router=router, recorder=recorder, base_url=base_url, chunks_url=chunks_url, tools=tools
            )
            try:
                subject.take_part(conversation, self.timeout)
            finally:
                log = recorder.finish()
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
    if "no-such-form" in purposes:
        return None if was_cut_short else NoVerdict("skipped", _NO_SUCH_FORM)
    if "transcript" not in purposes:
        reasons = [reason for purpose, reason in _WHY_NO_TRANSCRIPT.items() if purpose in purposes]
        return NoVerdict("error", f"the client never got the transcript: {(reasons or [_ONLY_SIDE_REQUESTS])[0]}")
    saw_status = any(request.taken_for == "transcript" and request.method != CHUNKS for request in requests)
    if script.delivery.refused and not saw_status and not was_cut_short:
        return NoVerdict("skipped", "request.chunks() cannot show an HTTP status")
    return None


def _without_verdict(case: Case, log: Log, why: NoVerdict) -> Trial:
    if why.outcome == "error":
        return Trial(case=case, log=log, error=why.reason)
    return Trial(case=case, log=log, skipped=why.reason)


def _shows_short_answer(log: Log) -> bool:
    return any(isinstance(event, Text) and SHORT_TEXT in event.text for event in log.events)


def _after_fallback(case: Case, log: Log, verdict: Verdict) -> Trial:
    """Some clients ask again without streaming when a stream fails. Their turn is then the short answer, which says
    nothing of how they read the stream. Only a tool that they ran, or a hang, does."""
    violations = [violation for violation in verdict.violations if RULES[violation.invariant].holds_when_stopped]
    if violations:
        return Trial(case=case, log=log, verdict=Verdict(violations))
    return Trial(case=case, log=log, skipped="the client asked again without streaming, and shows that answer")
