"""One subject on one case: the transcript becomes a script, the replay plays it, and the judge reads the log."""

import functools
import gc
import itertools
from collections.abc import Callable
from typing import Self

import msgspec
from msgspec import Struct

from llm_conformance.judge.eligibility import has_fallen_back, why_no_verdict
from llm_conformance.judge.rules import RULES
from llm_conformance.judge.verdicts import judge
from llm_conformance.model.adapter import Mode
from llm_conformance.model.log import Log, NoVerdict
from llm_conformance.model.modes import HISTORY_MODES, id_in_mode
from llm_conformance.model.script import Script
from llm_conformance.model.transcript import Case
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

    def __init__(self, timeout: float = DEFAULT_TIMEOUT, router_for: Callable[[Script], Router] = Router) -> None:
        self.timeout = timeout
        self._router_for = router_for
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
        if transcript.reader_misreads and declared.speaks == transcript.protocol:
            return Trial(case=case, skipped="a gateway may pass this quirk on, and the reference reader misreads it")

        script = script_for(transcript, mode)
        log = self.replay(subject, script)
        if no_verdict := why_no_verdict(log, script):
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
        if is_one_turn and has_fallen_back(log, transcript, verdict):
            return _after_fallback(case, log, verdict)
        return Trial(case=case, log=log, verdict=verdict)

    def replay(self, subject: Subject, script: Script) -> Log:
        log = self._replay_once(subject, script)
        no_verdict = log.first_of(NoVerdict)
        return self._replay_once(subject, script) if no_verdict and no_verdict.may_be_transient else log

    def _replay_once(self, subject: Subject, script: Script) -> Log:
        body = script.delivery.body + (script.retry.body if script.retry else b"")
        router, recorder = self._router_for(script), Recorder(len(body))
        path = f"replay-{next(self._replay_numbers)}"
        with (
            self._server.mount(path, Mount(router, recorder, subject.pause_at_cuts, self.patience)) as base_url,
            self._server.mount(f"{path}-chunks", Mount(router, recorder, chunks_only=True)) as chunks_url,
        ):
            conversation = Conversation(
                router=router, recorder=recorder, base_url=base_url, chunks_url=chunks_url, patience=self.patience
            )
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


def _without_verdict(case: Case, log: Log, why: NoVerdict) -> Trial:
    if why.outcome == "error":
        return Trial(case=case, log=log, error=why.reason)
    return Trial(case=case, log=log, skipped=why.reason)


def _after_fallback(case: Case, log: Log, verdict: Verdict) -> Trial:
    """Only a tool that it ran, or a hang, can still be charged."""
    violations = [violation for violation in verdict.violations if RULES[violation.invariant].holds_when_stopped]
    if violations:
        return Trial(case=case, log=log, verdict=Verdict(violations))
    return Trial(case=case, log=log, skipped="the client threw the turn away, and shows the answer to another request")
