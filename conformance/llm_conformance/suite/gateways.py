"""Keeps a gateway that does not work from getting verdicts.

An error is the right answer to many streams, and also what a gateway that is set up wrongly answers to all. So each
route must first deliver the text of `plain-text`, and must do so again after any test on which it hung.
"""

from collections.abc import Callable

from msgspec.structs import replace

from llm_conformance.model.display import quoted
from llm_conformance.model.events import Failure, Text
from llm_conformance.model.log import Log
from llm_conformance.reports.evidence import result_of, with_evidence
from llm_conformance.reports.results import Result, protocol_of
from llm_conformance.runner import Runner, Trial
from llm_conformance.subjects import Subject
from llm_conformance.suite import Settings
from llm_conformance.transcripts.corpus import Corpus


class GatewayGuard:
    def __init__(self, settings: Settings, runner: Runner, corpus: Corpus) -> None:
        self._settings = settings
        self._runner = runner
        self._corpus = corpus
        self._errors: dict[tuple[str, str], Result | None] = {}
        """By gateway and upstream protocol, what each test gets in place of a verdict. None if the route works."""

    def run(self, subject: Subject, test: str, run_test: Callable[[], tuple[Result, Log]]) -> tuple[Result, Log]:
        protocol = protocol_of(test)
        route = subject.name, protocol
        if route not in self._errors:
            self._errors[route] = self._error_of_route(subject, protocol)
        if error := self._errors[route]:
            return replace(error, case=test), Log()

        result, log = run_test()
        if log.overran or any(charge.invariant == "terminates" for charge in result.violations):
            self._errors[route] = error = self._error_of_route(subject, protocol)
            if error:
                reason = f"after this test {error.reason}"
                result = replace(result, outcome="error", reason=reason, violations=[], stale=[], changed={})
        return (replace(result, log=subject.log_lines()) if result.outcome == "error" else result), log

    def _error_of_route(self, subject: Subject, protocol: str) -> Result | None:
        case = self._corpus.get(f"{protocol}/plain-text")
        trial = self._runner.try_case(subject, case)
        if trial.log.overran:  # a gateway may load much of itself on its first request
            trial = self._runner.try_case(subject, case)
        if trial.skipped:
            return result_of(trial, subject, strict=False)
        reason = trial.error or _why_no_text(trial)
        if reason is None:
            return None
        result = result_of(replace(trial, error=reason), subject, strict=False, charges=[])
        result = with_evidence(result, trial, subject, self._settings.command)
        if not result.output:  # it was never asked
            result = replace(result, wire=[])
        title = f"Not run, since the gateway must first deliver {case.id}"
        return replace(result, title=title, description="", sender=None, sources=[], tags=[], log=subject.log_lines())


def _why_no_text(trial: Trial) -> str | None:
    log, wanted = trial.log, trial.case.transcript.expect.text
    text = "".join(event.text for event in log.events if isinstance(event, Text))
    failure = log.first_of(Failure)
    if log.overran and log.overran.seconds:
        return f"the gateway hangs: it did not end its answer to {trial.id} within {log.overran.seconds:g} s"
    if log.overran:
        problem = "it sent far more than the stream could account for"
    elif text == wanted:
        return None
    elif failure:
        problem = f"it failed with {quoted(failure.message, 300)}"
    else:
        problem = f"it gave {quoted(text)} for {quoted(wanted)}"
    return f"the gateway cannot deliver the text of {trial.id}: {problem}"
