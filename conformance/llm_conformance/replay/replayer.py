"""One adapter on one delivery, from the request to the trace."""

import contextlib
import functools
import itertools
from collections.abc import AsyncIterable, Iterable, Iterator
from typing import TYPE_CHECKING, Self

from llm_conformance.model.adapter import Adapter, Request, Tool
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.trace import Trace
from llm_conformance.protocols.base import Protocol
from llm_conformance.replay.children.child import Child
from llm_conformance.replay.deadline import Deadline, Stopped
from llm_conformance.replay.environment import API_KEY, sealed_environment
from llm_conformance.replay.exchange import Exchange
from llm_conformance.replay.recorder import Recorder
from llm_conformance.replay.server import ReplayServer
from llm_conformance.replay.threads import AdapterThreads
from llm_conformance.replay.tidying import tidy

if TYPE_CHECKING:
    from llm_conformance.replay.event_loop import EventLoop

DEFAULT_TIMEOUT = 10.0
MODEL = "conformance-model"
PROMPT = "What is the weather in Paris?"


class Replayer:
    """Owns the server and the event loop that replays share. Both start when they are first needed."""

    def __init__(self, timeout: float = DEFAULT_TIMEOUT, passing: tuple[type[BaseException], ...] = ()) -> None:
        """Exceptions in `passing` go on to the caller, as Ctrl-C does, instead of counting as a `Failure`."""
        self.timeout = timeout
        self.deadline = Deadline(timeout)
        self.threads = AdapterThreads()
        self._passing: tuple[type[BaseException], ...] = (Stopped, KeyboardInterrupt, *passing)
        self._numbers = itertools.count(1)
        self._resources = contextlib.ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._resources.close()

    def run(self, adapter: Adapter | Child, protocol: Protocol, delivery: Delivery, tools: list[Tool]) -> Trace:
        exchange, body = Exchange(protocol, delivery), delivery.body
        recorder = Recorder(len(body))
        in_process = Exchange(protocol, delivery)
        self.deadline = Deadline(self.timeout)
        mount = f"replay-{next(self._numbers)}"
        with self._server.mount(mount, exchange.answer) as base_url, sealed_environment():
            chunks = functools.partial(_chunks, in_process)
            request = Request(protocol.name, base_url, API_KEY, MODEL, PROMPT, tools, chunks, recorder.record)
            if isinstance(adapter, Child):
                with self._server.mount(f"{mount}-chunks", lambda *_: in_process.answer(protocol.path, b"")) as url:
                    adapter.replay(request, url, recorder, self.timeout)
            else:
                with self.threads.watching():
                    self.deadline.call(lambda: self._drive(adapter, request, recorder))
        if self.deadline.passed:
            recorder.record_timeout(self.timeout)
            self.threads.stop_spinning()
        return Trace(
            events=tidy(list(recorder.events), body),
            contact="http" if exchange.contacted else "chunks" if in_process.contacted else None,
            raised=recorder.raised,
            overran=recorder.overran,
            exited=recorder.exited,
            misuse=recorder.misuse,
            unanswered=exchange.unanswered or in_process.unanswered,
        )

    def _drive(self, adapter: Adapter, request: Request, recorder: Recorder) -> None:
        try:
            events: object = adapter(request)
            if isinstance(events, AsyncIterable):
                self._loop.drain(events, recorder.record)
            elif isinstance(events, Iterable):
                _drain(iter(events), recorder)
            else:
                recorder.misuse = f"the adapter returned {type(events).__name__}. It should yield its events"
                _close(events)
        except self._passing:
            raise
        except BaseException as error:
            if isinstance(error, BaseExceptionGroup) and error.subgroup(KeyboardInterrupt):
                raise KeyboardInterrupt from None
            if isinstance(error, SystemExit):
                recorder.exited = f"called sys.exit({error.code!r})"
            if not self.deadline.passed:
                recorder.record_exception(error)

    @functools.cached_property
    def _server(self) -> ReplayServer:
        return self._resources.enter_context(contextlib.closing(ReplayServer()))

    @functools.cached_property
    def _loop(self) -> "EventLoop":
        from llm_conformance.replay.event_loop import EventLoop  # asyncio is slow to import

        return self._resources.enter_context(contextlib.closing(EventLoop()))


def _drain(events: Iterator[object], recorder: Recorder) -> None:
    try:
        for event in events:
            recorder.record(event)
    finally:
        _close(events)


def _close(generator: object) -> None:
    """Runs its clean-up now, under the time limit, and not whenever it is collected."""
    if close := getattr(generator, "close", None):
        close()


def _chunks(exchange: Exchange) -> Iterator[bytes]:
    delivery = exchange.answer(exchange.protocol.path, b"")
    if delivery:
        yield from delivery.pieces
        if delivery.abort:
            raise ConnectionResetError("the connection was cut before the end of the body")
