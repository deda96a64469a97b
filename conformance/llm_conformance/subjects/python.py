"""A Python adapter that runs in this process, where coverage and the debugger can see it."""

import sys
from dataclasses import dataclass, field
from typing import ClassVar

from llm_conformance.model.adapter import Adapter
from llm_conformance.model.log import Entry, NoVerdict, Overran, Traced
from llm_conformance.replay.conversation import Conversation
from llm_conformance.subjects import Subject
from llm_conformance.subjects.driving import drive
from llm_conformance.subjects.environment import API_KEY, sealed_environment
from llm_conformance.subjects.post_mortem import library_traceback
from llm_conformance.subjects.threads import AdapterThreads, left_stuck
from llm_conformance.subjects.time_limit import TIME_LIMIT

_SECONDS_TO_SETTLE = 1.0


@dataclass(kw_only=True, eq=False)
class PythonSubject(Subject):
    adapter: Adapter
    _threads: AdapterThreads = field(default_factory=AdapterThreads, init=False)
    _unfit: NoVerdict | None = field(default=None, init=False)

    # A pause of any length hands the interpreter to the adapter, which keeps it until it waits for more.
    pause_at_cuts: ClassVar[float] = 0.0001

    def take_part(self, conversation: Conversation, timeout: float) -> None:
        recorder = conversation.recorder
        if self._unfit:
            recorder.add(self._unfit)
            return
        request = conversation.request(API_KEY)
        ending: list[Entry] = []

        def keep_traceback(error: BaseException) -> None:
            if self.keeps_tracebacks and (traceback := library_traceback(error)):
                recorder.add(Traced(traceback))

        def take_turn() -> None:
            ending.extend(drive(self.adapter, request, recorder, keep_traceback))

        with sealed_environment(), self._threads.watching():
            ended_in_time = TIME_LIMIT.call(take_turn, timeout)
        if not ended_in_time:  # what a stopped adapter raises on its way out is the suite's doing
            ending = [Overran(timeout), *self._stuck_after_hang()]
        for entry in ending:
            recorder.add(entry)

    def left_behind(self, timeout: float) -> str | None:
        stuck = self._threads.take_blocking_exit(timeout)
        return left_stuck(stuck) if stuck else None

    def close(self) -> None:
        TIME_LIMIT.close()
        if event_loop := sys.modules.get("llm_conformance.subjects.event_loop"):  # imported by the first async adapter
            event_loop.close()

    def _stuck_after_hang(self) -> list[NoVerdict]:
        if spinning := self._threads.take_spinning(_SECONDS_TO_SETTLE):
            # Each more of these would slow all else, until right adapters met the time limit.
            self._unfit = NoVerdict("error", left_stuck(spinning))
            return [self._unfit]
        problem = self.left_behind(_SECONDS_TO_SETTLE)
        return [NoVerdict("error", problem)] if problem else []
