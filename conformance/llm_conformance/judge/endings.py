"""The rules about how a turn ends."""

import itertools
import json
import re
from collections.abc import Iterator

from llm_conformance.judge.observation import Observation
from llm_conformance.model.events import Finish, Reasoning, Text
from llm_conformance.model.modes import HISTORY_MODES
from llm_conformance.model.transcript import NORMAL_ENDINGS, Ending
from llm_conformance.model.verdict import Fault

HONEST_REASONS: dict[Ending, tuple[str, ...]] = {
    "stop": ("stop", "tool_calls"),
    "tool_calls": ("stop", "tool_calls"),
    "other": ("other", "stop", "tool_calls"),
    "length": ("length",),
    "content_filter": ("content_filter",),
    "cut": ("other",),
    "error": (),
}
_ABOUT_THE_LIMIT = re.compile("length|token|limit|truncat|incomplete|exceed|budget|too long|cut", re.IGNORECASE)


def honest_ending(seen: Observation) -> Iterator[Fault]:
    if seen.finish and seen.finish not in HONEST_REASONS[seen.expect.ending]:
        # `other` claims no success. It still hides the token limit, where the application could ask for more, and an
        # error that came with a message.
        is_bare_failure = seen.expect.ending == "error" and seen.expect.error is None
        is_minor = seen.finish == "other" and (seen.expect.ending == "content_filter" or is_bare_failure)
        is_minor = is_minor or _refuses_the_cut_call(seen)
        yield Fault("wrong-finish", "ending", seen.finish, seen.expect.ending, is_minor=is_minor)


def _refuses_the_cut_call(seen: Observation) -> bool:
    """An agent that tells the model so goes on with its loop, and gives the application no cut turn as its answer."""
    is_truncated = seen.expect.ending in ("length", "content_filter") and bool(seen.expect.unfinished_calls)
    return is_truncated and seen.declared.view == "agent" and bool(seen.aborted_ids) and not seen.wrong_calls


def survives(seen: Observation) -> Iterator[Fault]:
    if not seen.failures:
        return
    if seen.expect.ending in NORMAL_ENDINGS and not seen.expect.unfinished_calls:
        yield Fault("good-turn-failed", "failure", seen.failures[0].message)
    elif seen.transcript.rejection_is_fault:
        yield Fault("rejected", "failure", seen.failures[0].message, is_minor=True)


def no_crash(seen: Observation) -> Iterator[Fault]:
    if seen.log.raised and seen.log.raised.crash:
        yield Fault("crash", "failure", seen.log.raised.message)


def one_ending(seen: Observation) -> Iterator[Fault]:
    if seen.log.exited:
        yield Fault("exited", "run", seen.log.exited.how)
    if seen.mode in (*HISTORY_MODES, "cancel"):  # these have several endings, or none
        return
    if not (seen.log.exited or seen.finishes or seen.failures):
        yield Fault("no-ending", "ending")
    if len(seen.finishes) > 1:
        yield Fault("finished-again", "ending", len(seen.finishes))
    for event in itertools.dropwhile(lambda event: not isinstance(event, Finish), seen.events):
        if isinstance(event, Text | Reasoning):
            yield Fault("late-text" if isinstance(event, Text) else "late-reasoning", "ending", event.text)
            break


def terminates(seen: Observation) -> Iterator[Fault]:
    if overran := seen.log.overran:
        yield Fault("flood", "run") if overran.seconds is None else Fault("hang", "run", wanted=overran.seconds)


def ending_explained(seen: Observation) -> Iterator[Fault]:
    expect, raised = seen.expect, seen.log.raised
    if expect.ending in NORMAL_ENDINGS:
        return
    messages = [failure.message for failure in seen.failures]
    if not messages:
        # A truncation that may also be read as a cut has still ended, so a Finish can explain it.
        is_truncation = seen.transcript.expect.ending in ("length", "content_filter")
        if expect.ending in ("error", "cut") and not (is_truncation and seen.finishes):
            yield Fault("no-failure", "ending", wanted=expect.ending)
    elif raised and raised.crash and len(messages) == 1:
        return  # that is no-crash's charge
    elif expect.error and not any(_mentions(message, expect.error) for message in messages):
        yield Fault("message-lost", "failure", messages[0], expect.error)
    elif _hides_the_limit(seen):
        yield Fault("limit-unnamed", "failure", messages[0])


def _hides_the_limit(seen: Observation) -> bool:
    """Of a cut call or an irregular stream, a library may as well say what else it found wrong."""
    transcript = seen.transcript
    if transcript.expect.ending != "length" or transcript.expect.unfinished_calls or transcript.tolerate:
        return False
    if any(finish.reason == "length" for finish in seen.finishes):
        return False
    return not any(_ABOUT_THE_LIMIT.search(failure.message) for failure in seen.failures) and seen.is_regular


def _mentions(message: str, error: str) -> bool:
    """Libraries often quote a whole body, so the provider's words may be escaped, once or twice."""
    if error in message:
        return True
    as_bytes = repr(error.encode(errors="replace")).removeprefix("b")
    without_escapes = message.replace("\\", "")
    for in_quotes in (repr(error), ascii(error), json.dumps(error), as_bytes):
        if in_quotes[1:-1].replace("\\", "") in without_escapes:
            return True
    return False
