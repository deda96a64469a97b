"""The event loop for async adapters. Replays share it, since a module-level client stays bound to its first loop."""

import asyncio
from collections.abc import AsyncIterable, Callable

_CLEAN_UP_SECONDS = 1.0


class EventLoop:
    def __init__(self) -> None:
        # It never becomes the thread's current loop, which belongs to the user's own async tests.
        self._loop = asyncio.new_event_loop()

    def drain(self, events: AsyncIterable[object], record: Callable[[object], None]) -> None:
        task = self._loop.create_task(_drain(events, record))
        try:
            self._loop.run_until_complete(task)
        finally:
            if not task.done():
                self._cancel(asyncio.all_tasks(self._loop))
            elif not task.cancelled():
                task.exception()  # or asyncio logs a SystemExit as never retrieved

    def close(self) -> None:
        self._cancel(asyncio.all_tasks(self._loop))
        self._settle({self._loop.create_task(self._loop.shutdown_asyncgens())})
        self._loop.close()

    def _cancel(self, tasks: set[asyncio.Task[None]]) -> None:
        for task in tasks:
            task.cancel()
        if tasks:
            self._settle(tasks)

    def _settle(self, tasks: set[asyncio.Task[None]]) -> None:
        self._loop.run_until_complete(asyncio.wait(tasks, timeout=_CLEAN_UP_SECONDS))


async def _drain(events: AsyncIterable[object], record: Callable[[object], None]) -> None:
    try:
        async for event in events:
            record(event)
    finally:
        if close := getattr(events, "aclose", None):
            await close()
