"""The threads that adapters start in this process. Nothing can safely stop one, so a stuck one is only reported."""

import concurrent.futures.thread
import contextlib
import os
import sys
import threading
import time
import weakref
from collections.abc import Iterable, Iterator
from types import FrameType
from typing import NoReturn

ISOLATE = "Run with --adapter-isolate, which gives the adapter a process that can be ended"

_POLL_SECONDS = 0.05
_BUSY_SHARE = 0.05
_SECONDS_TO_EXIT = 2.0
_POOL_MANAGERS = ("concurrent.futures.process", "joblib.externals.loky.process_executor")

_stuck: weakref.WeakSet[threading.Thread] = weakref.WeakSet()
"""Those that have been reported, of all adapters."""


class AdapterThreads:
    """Those of one adapter."""

    def __init__(self) -> None:
        self._started: weakref.WeakSet[threading.Thread] = weakref.WeakSet()

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        earlier = set(threading.enumerate())
        yield
        for thread in threading.enumerate():
            if thread not in earlier and not thread.name.startswith("llm-conformance"):
                self._started.add(thread)

    def take_spinning(self, seconds: float) -> list[threading.Thread]:
        """Those that go on using the processor for all this time. Each thread is given only once."""
        busy = list(self._started)
        deadline = time.monotonic() + seconds
        while busy and time.monotonic() < deadline:
            before = {thread: _processor_time(thread) for thread in busy}
            time.sleep(2 * _POLL_SECONDS)
            busy = [thread for thread in busy if _processor_time(thread) - before[thread] > _BUSY_SHARE * _POLL_SECONDS]
        self._started -= set(busy)
        _stuck.update(busy)
        return busy

    def take_blocking_exit(self, seconds: float) -> list[threading.Thread]:
        """Those that still keep Python from exiting after this time. Each thread is given only once."""
        deadline = time.monotonic() + seconds
        while (blocking := _blocking_exit(self._started)) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        self._started -= set(blocking)
        _stuck.update(blocking)
        return blocking


def left_stuck(stuck: list[threading.Thread]) -> str:
    return f"the adapter left the thread {stuck[0].name} stuck. {ISOLATE}"


def exit_despite_stuck_threads(status: int) -> None:
    """Lets the program end as usual, up to where Python waits for its threads, and ends it if that wait does not."""

    def watch() -> None:
        while not _is_waiting_for_threads(threading.main_thread()):
            time.sleep(_POLL_SECONDS)
        time.sleep(_SECONDS_TO_EXIT)
        while set(_blocking_exit(threading.enumerate())) - set(_stuck):  # the host's own work goes on to its end
            time.sleep(_POLL_SECONDS)
        if _blocking_exit(_stuck):
            exit_now(status)

    if _blocking_exit(_stuck):
        threading.Thread(target=watch, name="llm-conformance-exit", daemon=True).start()


def exit_now(status: int) -> NoReturn:
    """The one last resort. Python does not exit while its main thread or another non-daemon one is stuck, and has no
    safe way to stop a thread. This skips `atexit`, so it is called only once the reports are written."""
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)


def _blocking_exit(threads: Iterable[threading.Thread]) -> list[threading.Thread]:
    """A thread pool's idle worker and a process pool's manager block nothing: Python ends them at exit."""
    frames = sys._current_frames()
    alive = set(threading.enumerate())  # `is_alive` will not do: before Python 3.13, an interrupted join clears it
    blocking = []
    for thread in threads:
        frame = frames.get(thread.ident or 0)
        if frame and thread in alive and not thread.daemon and thread is not threading.main_thread():
            is_idle_worker = (
                frame.f_code.co_filename == concurrent.futures.thread.__file__ and frame.f_code.co_name != "run"
            )
            if not is_idle_worker and type(thread).__module__ not in _POOL_MANAGERS:
                blocking.append(thread)
    return blocking


def _is_waiting_for_threads(main: threading.Thread) -> bool:
    """Once the program's own code has returned, the main thread's outermost frame is in `threading`."""
    frame: FrameType | None = sys._current_frames().get(main.ident or 0)
    while frame and frame.f_back:
        frame = frame.f_back
    return frame is not None and frame.f_code.co_filename == threading.__file__


def _processor_time(thread: threading.Thread) -> float:
    """Zero where the system cannot tell."""
    if hasattr(time, "pthread_getcpuclockid") and thread in threading.enumerate() and thread.ident:
        with contextlib.suppress(OSError):
            return time.clock_gettime(time.pthread_getcpuclockid(thread.ident))
    return 0
