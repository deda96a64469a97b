"""One adapter on one case: replayed, then judged."""

import msgspec
from msgspec import Struct

from llm_conformance import protocols
from llm_conformance.judge.verdicts import judge
from llm_conformance.model.trace import Trace
from llm_conformance.model.transcript import Case
from llm_conformance.model.verdict import Verdict
from llm_conformance.replay.adapters import LoadedAdapter
from llm_conformance.replay.replayer import Replayer
from llm_conformance.replay.tools import needed_features, offered_tools

_UNTESTED = "the adapter never contacted the replay. It should post below request.base_url or read request.chunks()"


class Trial(Struct, frozen=True, kw_only=True):
    """With `skipped` or `error`, which give the reason, there is no verdict: it is empty."""

    case: Case
    trace: Trace = Trace(events=[])
    verdict: Verdict = Verdict([])
    skipped: str | None = None
    error: str | None = None


def try_case(replayer: Replayer, loaded: LoadedAdapter, case: Case, uncut: Trace | None = None) -> Trial:
    """The adapter must speak the case's protocol. `uncut` is the trace of the stream without its cuts, if at hand."""
    transcript = case.transcript
    features = loaded.features[transcript.protocol]
    if missing := needed_features(transcript) - features:
        return Trial(case=case, skipped=f"the adapter does not declare {', '.join(sorted(missing))}")

    protocol, delivery = protocols.get(transcript.protocol), protocols.delivery_of(transcript)
    trace = replayer.run(loaded.adapter, protocol, delivery, offered_tools(transcript))
    if trace.misuse:
        return Trial(case=case, trace=trace, error=trace.misuse)
    if not (trace.overran or trace.exited):
        if trace.contact is None:
            return Trial(case=case, trace=trace, error=_UNTESTED)
        if trace.unanswered:
            return Trial(case=case, skipped="the stream is not one that the adapter's request asks for")
        if trace.contact == "chunks" and delivery.refused:
            return Trial(case=case, skipped="request.chunks() cannot show an HTTP status")

    if delivery.cuts is None or trace.overran or trace.exited:
        uncut = None
    else:
        whole = msgspec.structs.replace(delivery, cuts=None)
        uncut = uncut or replayer.run(loaded.adapter, protocol, whole, offered_tools(transcript))
        if uncut.misuse:
            return Trial(case=case, trace=uncut, error=uncut.misuse)
        if uncut.overran or uncut.exited:
            trace, uncut = uncut, None  # there is nothing to compare, and the fault must not pass unseen
    return Trial(case=case, trace=trace, verdict=judge(transcript, features, trace, uncut))
