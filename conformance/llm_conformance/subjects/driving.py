"""Calls a Python adapter and records all that comes out of it, in pytest's process or in an isolated child."""

import bdb
import itertools
import sys
import traceback
from collections.abc import AsyncIterable, Callable, Iterable, Iterator
from pathlib import Path

from llm_conformance.model.adapter import Adapter, Request
from llm_conformance.model.log import Entry, Exited, NoVerdict, Raised
from llm_conformance.replay.recorder import Recorder, Stopped

# Exactly these, since a library's own subclass of one is raised on purpose.
CRASHES = (
    AssertionError,
    AttributeError,
    IndexError,
    KeyError,
    NameError,
    TypeError,
    UnboundLocalError,
    ZeroDivisionError,
)
_ADAPTER_MISTAKES = (NameError, ImportError, ModuleNotFoundError)
_SUBJECTS_FOLDER = Path(__file__).parent
_MOST_FRAMES = 4
_MOST_CAUSES = 4


def drive(
    adapter: Adapter, request: Request, recorder: Recorder, on_error: Callable[[BaseException], None] = lambda _: None
) -> list[Entry]:
    """Records the adapter's events. If an exception ended it, calls `on_error` and gives the entries that say so."""
    try:
        events: object = adapter(request)
        if isinstance(events, AsyncIterable):
            from llm_conformance.subjects import event_loop  # asyncio is slow to import

            event_loop.drain(events, recorder.add_event)
            if request.mode == "cancel":
                event_loop.close_abandoned_generators()
        elif isinstance(events, Iterable):
            _drain(iter(events), recorder)
        else:
            problem = f"the adapter returned {type(events).__name__}. It should yield its events"
            recorder.add(NoVerdict("error", problem))
            _close(events)
    except Stopped as error:
        on_error(error)  # whoever raised it has recorded why
    except (KeyboardInterrupt, bdb.BdbQuit):
        raise
    except BaseException as error:
        if isinstance(error, BaseExceptionGroup) and error.subgroup(KeyboardInterrupt):
            raise KeyboardInterrupt from None
        if is_raised_by_pytest(error, "exit"):
            raise
        on_error(error)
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


def is_raised_by_pytest(error: BaseException, function: str) -> bool:
    """An adapter may call `pytest.skip` or `pytest.exit`. If it does, it has imported pytest."""
    pytest = sys.modules.get("pytest")
    return pytest is not None and isinstance(error, getattr(pytest, function).Exception)


def _entries_for(error: BaseException) -> list[Entry]:
    if is_raised_by_pytest(error, "skip"):
        return [NoVerdict("skipped", str(error) or "the adapter skipped the case")]
    frames = _frames_outside_the_suite(error)
    causes = list(_with_causes(error, _MOST_CAUSES))
    raised = Raised(
        kind=type(error).__name__,
        message=", caused by ".join(dict.fromkeys(map(_message, causes))),
        crash=_is_crash(error),
        stack=[f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames[-_MOST_FRAMES:]],
        packages=_packages(causes),
    )
    if isinstance(error, SystemExit):
        return [raised, Exited(f"called sys.exit({error.code!r})")]
    # A small client may live in its adapter's file, so only what no stream can cause is taken for the adapter's.
    for cause in causes:
        origin = _frames_outside_the_suite(cause)[-1:]
        if type(cause) in _ADAPTER_MISTAKES and origin and frames and origin[0].filename == frames[0].filename:
            place = f"{Path(origin[0].filename).name}:{origin[0].lineno}"
            return [raised, NoVerdict("error", f"the adapter's own code is at fault, at {place}: {_message(cause)}")]
    return [raised]


def _frames_outside_the_suite(error: BaseException) -> list[traceback.FrameSummary]:
    """From the adapter's frame inwards, without those of the event loop above it or of the import system."""
    frames = traceback.extract_tb(error.__traceback__)
    callers = [index for index, frame in enumerate(frames) if Path(frame.filename).parent == _SUBJECTS_FOLDER]
    inner = frames[callers[-1] + 1 :] if callers else frames
    return [frame for frame in inner if not _is_plumbing(frame.filename)]


def _packages(causes: list[BaseException]) -> list[str]:
    """From the adapter's frame inwards, and on through the frames of the exception's causes."""
    outside = {frame.filename for cause in causes for frame in _frames_outside_the_suite(cause)}
    packages = []
    for cause in causes:
        for frame, _ in traceback.walk_tb(cause.__traceback__):
            if frame.f_code.co_filename in outside:
                packages.append((frame.f_globals.get("__package__") or "").partition(".")[0])
    return [package for package, _ in itertools.groupby(packages)]


def _is_plumbing(filename: str) -> bool:
    return filename.startswith("<frozen importlib") or Path(filename).is_relative_to(_SUBJECTS_FOLDER.parent)


def _is_crash(error: BaseException) -> bool:
    """A task group wraps whatever its tasks raise."""
    if isinstance(error, BaseExceptionGroup):
        return all(map(_is_crash, error.exceptions))
    return type(error) in CRASHES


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
