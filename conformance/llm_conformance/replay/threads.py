"""The threads that adapters start. One that outlives a hung adapter must hold up neither other cases nor the exit."""

import contextlib
import os
import sys
import threading
import time
import weakref
from collections.abc import Iterator

from llm_conformance.replay.deadline import stop_thread

_SAMPLE_SECONDS = 0.1
_BUSY_SECONDS = 0.001
_EXIT_SECONDS = 2.0


class AdapterThreads:
    def __init__(self) -> None:
        self._started: weakref.WeakSet[threading.Thread] = weakref.WeakSet()
        self._after_hang = False

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        earlier = set(threading.enumerate())
        yield
        self._started |= set(threading.enumerate()) - earlier

    def stop_spinning(self) -> None:
        """For after a hang. An idle thread is left alone, since it may be a worker that the next case needs."""
        self._after_hang = True
        used = {thread: _processor_time(thread) for thread in self._started}
        time.sleep(_SAMPLE_SECONDS)
        for thread in [thread for thread in used if _processor_time(thread) - used[thread] > _BUSY_SECONDS]:
            stop_thread(thread)
            thread.join(1)

    def abandon_at_exit(self, status: int) -> None:
        """Python waits for threads before it exits, and nothing can wake one that is blocked for ever."""
        threads = [thread for thread in self._started if not thread.daemon]
        exiting = threading.Event()

        def leave() -> None:
            exiting.wait()
            time.sleep(_EXIT_SECONDS)
            if any(thread.is_alive() for thread in threads):
                sys.stdout.flush()
                os._exit(status)

        if self._after_hang and threads:
            threading._register_atexit(exiting.set)  # type: ignore[attr-defined]  # atexit's turn is after that wait
            threading.Thread(target=leave, name="llm-conformance-exit", daemon=True).start()


def _processor_time(thread: threading.Thread) -> float:
    """Zero where the system cannot tell. `is_alive` will not do: before Python 3.13, an interrupted join clears it."""
    if hasattr(time, "pthread_getcpuclockid") and thread in threading.enumerate() and thread.ident:
        with contextlib.suppress(OSError):
            return time.clock_gettime(time.pthread_getcpuclockid(thread.ident))
    return 0
