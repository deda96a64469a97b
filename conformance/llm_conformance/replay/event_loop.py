"""The event loop for async adapters. Replays share it, since a module-level client stays bound to its first loop."""

import asyncio
import ctypes
from collections.abc import AsyncIterable, Callable
from typing import Any

from llm_conformance.replay.deadline import Stopped

_CLEAN_UP_SECONDS = 1.0


class EventLoop:
    def __init__(self) -> None:
        # It never becomes the thread's current loop, which belongs to the user's own async tests.
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(_log_unless_judged)

    def drain(self, events: AsyncIterable[object], record: Callable[[object], None]) -> None:
        task = self._loop.create_task(_drain(events, record))
        try:
            self._loop.run_until_complete(task)
        finally:
            if not task.done():
                self._cancel(asyncio.all_tasks(self._loop))

    def close(self) -> None:
        self._loop.set_exception_handler(lambda *_: None)  # every case has its verdict by now
        self._cancel(asyncio.all_tasks(self._loop))
        for task in asyncio.all_tasks(self._loop):
            # It swallows its cancellation, and would spin on GeneratorExit if it were ever collected, even at exit.
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(task))
        self._settle({self._loop.create_task(self._loop.shutdown_asyncgens())})
        self._loop.close()

    def _cancel(self, tasks: set[asyncio.Task[None]]) -> None:
        for task in tasks:
            task.cancel()
        if tasks:
            self._settle(tasks)

    def _settle(self, tasks: set[asyncio.Task[None]]) -> None:
        self._loop.run_until_complete(asyncio.wait(tasks, timeout=_CLEAN_UP_SECONDS))


def _log_unless_judged(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not isinstance(context.get("exception"), Stopped | SystemExit | KeyboardInterrupt):
        loop.default_exception_handler(context)


async def _drain(events: AsyncIterable[object], record: Callable[[object], None]) -> None:
    try:
        async for event in events:
            record(event)
    finally:
        if close := getattr(events, "aclose", None):
            await close()
