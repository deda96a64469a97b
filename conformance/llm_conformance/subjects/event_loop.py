"""The event loop for async adapters. A process has one, since a module-level client stays bound to its first loop."""

import asyncio
import functools
import gc
import threading
from collections.abc import AsyncIterable, Callable
from typing import Any

from llm_conformance.replay.recorder import Stopped

_CLEAN_UP_SECONDS = 1.0
_MOST_COLLECTIONS = 5
_STEPS_TO_CLOSE = 200


def drain(events: AsyncIterable[object], record: Callable[[object], None]) -> None:
    loop = _loop()
    task = loop.create_task(_drain(events, record))
    try:
        loop.run_until_complete(task)
    finally:
        if not task.done():
            _cancel_all(loop)


def close_abandoned_generators() -> None:
    """Lets the loop close the async generators that nothing refers to, as an application's would by running on.

    Closing one frees the next inside it, and the innermost holds the socket. That takes steps of the loop, and no time.
    """

    async def run_on() -> None:
        for _ in range(_STEPS_TO_CLOSE):
            await asyncio.sleep(0)

    for _ in range(_MOST_COLLECTIONS):
        found_garbage = gc.collect()
        _loop().run_until_complete(run_on())
        if not found_garbage:
            return


def close() -> None:
    """Closes the loop, if there is one. The next adapter would get a new one."""
    if not _loop.cache_info().currsize:
        return
    loop = _loop()
    _loop.cache_clear()
    loop.set_exception_handler(lambda *_: None)  # every case has its verdict by now
    _cancel_all(loop)
    if survivors := asyncio.all_tasks(loop):
        threading.Thread(target=_keep_for_ever, args=[survivors], daemon=True).start()
    _settle(loop, {loop.create_task(loop.shutdown_asyncgens())})
    loop.close()


@functools.cache
def _loop() -> asyncio.AbstractEventLoop:
    """It never becomes the thread's current loop, which belongs to the user's own async tests."""
    loop = asyncio.new_event_loop()
    loop.set_exception_handler(_log_unless_judged)
    return loop


async def _drain(events: AsyncIterable[object], record: Callable[[object], None]) -> None:
    try:
        async for event in events:
            record(event)
    finally:
        if close := getattr(events, "aclose", None):
            await close()


def _cancel_all(loop: asyncio.AbstractEventLoop) -> None:
    tasks = asyncio.all_tasks(loop)
    for task in tasks:
        task.cancel()
    if tasks:
        _settle(loop, tasks)


def _settle(loop: asyncio.AbstractEventLoop, tasks: set[asyncio.Task[Any]]) -> None:
    loop.run_until_complete(asyncio.wait(tasks, timeout=_CLEAN_UP_SECONDS))


def _keep_for_ever(tasks: set[asyncio.Task[Any]]) -> None:
    """A task that swallows its cancellation would spin on GeneratorExit if it were collected, even at exit.

    What a waiting daemon thread refers to is never collected.
    """
    threading.Event().wait()


def _log_unless_judged(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not isinstance(context.get("exception"), Stopped | SystemExit | KeyboardInterrupt):
        loop.default_exception_handler(context)
