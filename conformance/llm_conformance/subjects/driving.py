"""Calls a Python adapter and records all that comes out of it, in pytest's process or in an isolated child."""

import bdb
import sys
import traceback
from collections.abc import AsyncIterable, Iterable, Iterator
from pathlib import Path

from llm_conformance.model.adapter import Adapter, Request
from llm_conformance.model.log import Entry, Exited, NoVerdict, Raised
from llm_conformance.replay.recorder import Recorder, Stopped

# Exactly these, since a library's own subclass of one is raised on purpose.
_CRASHES = (AssertionError, AttributeError, IndexError, KeyError, NameError, TypeError, UnboundLocalError)
_SUITE_FOLDER = Path(__file__).parents[1]
_MOST_FRAMES = 4
_MOST_CAUSES = 4


def drive(adapter: Adapter, request: Request, recorder: Recorder) -> list[Entry]:
    """Records the adapter's events. If an exception ended it, gives the entries that say so."""
    try:
        events: object = adapter(request)
        if isinstance(events, AsyncIterable):
            from llm_conformance.subjects import event_loop  # asyncio is slow to import

            event_loop.drain(events, recorder.add_event)
        elif isinstance(events, Iterable):
            _drain(iter(events), recorder)
        else:
            problem = f"the adapter returned {type(events).__name__}. It should yield its events"
            recorder.add(NoVerdict("error", problem))
            _close(events)
    except Stopped:
        pass  # whoever raised it has recorded why
    except (KeyboardInterrupt, bdb.BdbQuit):
        raise
    except BaseException as error:
        if isinstance(error, BaseExceptionGroup) and error.subgroup(KeyboardInterrupt):
            raise KeyboardInterrupt from None
        if _is_raised_by_pytest(error, "exit"):
            raise
        return _entries_for(error)
    return []


def _drain(events: Iterator[object], recorder: Recorder) -> None:
    try:
        for event in events:
            recorder.add_event(event)
    finally:
        _close(events)


def _close(generator: object) -> None:
    """Runs its clean-up now, under the time limit, and not whenever it is collected."""
    if close := getattr(generator, "close", None):
        close()


def _is_raised_by_pytest(error: BaseException, function: str) -> bool:
    """An adapter may call `pytest.skip` or `pytest.exit`. If it does, it has imported pytest."""
    pytest = sys.modules.get("pytest")
    return pytest is not None and isinstance(error, getattr(pytest, function).Exception)


def _entries_for(error: BaseException) -> list[Entry]:
    if _is_raised_by_pytest(error, "skip"):
        return [NoVerdict("skipped", str(error) or "the adapter skipped the case")]
    frames = traceback.extract_tb(error.__traceback__)
    outside = [frame for frame in frames if not Path(frame.filename).is_relative_to(_SUITE_FOLDER)]
    messages = dict.fromkeys(_message(cause) for cause in _with_causes(error, _MOST_CAUSES))
    raised = Raised(
        kind=type(error).__name__,
        message=", caused by ".join(messages),
        crash=type(error) in _CRASHES,
        stack=[f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in outside[-_MOST_FRAMES:]],
    )
    return [raised, Exited(f"called sys.exit({error.code!r})")] if isinstance(error, SystemExit) else [raised]


def _message(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}"
    except Exception:  # the library's own __str__ is broken
        return type(error).__name__


def _with_causes(error: BaseException, depth: int) -> Iterator[BaseException]:
    yield error
    causes = error.exceptions[:3] if isinstance(error, BaseExceptionGroup) else [error.__cause__]
    for cause in causes if depth else []:
        if cause is not None:
            yield from _with_causes(cause, depth - 1)
