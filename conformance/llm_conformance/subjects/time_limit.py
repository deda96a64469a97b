"""Stops an adapter that runs in this process and does not end.

An alarm raises `Stopped` inside it. The alarm repeats, because event loops and clean-up code swallow one. An adapter
that swallows them all, or is blocked in a C extension, never gives the main thread back. A watchdog thread notices
that, and ends the run in good order.
"""

import contextlib
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from types import FrameType

from llm_conformance.replay.recorder import Stopped
from llm_conformance.subjects import threads

MOST_EXTENSIONS = 5
"""Libraries import on first use, which is slow on a busy machine. So a period with imports earns another."""
UNSTOPPABLE = f"the adapter did not end, and the time limit could not stop it. {threads.ISOLATE}"

_REPEAT_SECONDS = 0.05
# The watchdog counts its own ticks and not the clock, which also runs while the process is suspended.
_TICK_SECONDS = 0.25
_SECONDS_TO_STOP = 3.0


def has_alarm() -> bool:
    return hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()


class _TimeLimit:
    def __init__(self) -> None:
        self.when_unstoppable: Callable[[], None] = lambda: print(f"Error: {UNSTOPPABLE}", file=sys.stderr)
        """The watchdog calls this before it ends the process."""
        self._seconds = 0.0
        self._is_armed = False
        self._has_passed = False
        self._periods = 0
        self._modules = 0
        self._patience = 0.0
        self._watchdog: threading.Thread | None = None
        self._closing = threading.Event()
        self._ending_the_run = threading.Lock()

    def call(self, function: Callable[[], None], seconds: float) -> bool:
        """Returns when the function does or has been stopped: True if it ended in time."""
        self._start_watchdog()
        self._seconds, self._has_passed, self._periods = seconds, False, 0
        # pytest-timeout uses the same timer. Its clock stands still meanwhile.
        earlier_timer = signal.setitimer(signal.ITIMER_REAL, 0)
        earlier_handler = signal.signal(signal.SIGALRM, self._interrupt)
        try:
            with _unmissable_ctrl_c():
                try:
                    self._begin_period()
                    self._is_armed = True
                    function()
                finally:
                    self._is_armed = False
        except Stopped:
            pass
        finally:
            with self._ending_the_run:  # once the watchdog has begun, this thread must not go on with the run
                signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, earlier_handler)
            signal.setitimer(signal.ITIMER_REAL, *earlier_timer)
        return not self._has_passed

    def lift(self) -> None:
        """Removes the limit from the current call, for a person at a debugger."""
        self._is_armed = False

    def close(self) -> None:
        watchdog, self._watchdog = self._watchdog, None
        if watchdog:
            self._closing.set()
            watchdog.join()
            self._closing.clear()

    def _begin_period(self) -> None:
        self._periods += 1
        self._modules = len(sys.modules)
        self._patience = self._seconds + _SECONDS_TO_STOP
        signal.setitimer(signal.ITIMER_REAL, self._seconds, _REPEAT_SECONDS)

    @property
    def _earns_another_period(self) -> bool:
        return not self._has_passed and len(sys.modules) != self._modules and self._periods <= MOST_EXTENSIONS

    def _interrupt(self, signal_number: int, frame: FrameType | None) -> None:
        if not self._is_armed or frame is None or frame.f_code.co_filename == __file__:
            return
        if self._earns_another_period:
            self._begin_period()
            return
        self._has_passed = True
        raise Stopped

    def _start_watchdog(self) -> None:
        if self._watchdog is None:
            self._watchdog = threading.Thread(target=self._watch, name="llm-conformance-watchdog", daemon=True)
            self._watchdog.start()

    def _watch(self) -> None:
        while not self._closing.wait(_TICK_SECONDS):
            with self._ending_the_run:
                self._patience -= _TICK_SECONDS
                if not self._is_armed or self._patience > 0:
                    continue
                if self._earns_another_period:  # the import is in C, where no alarm is heard
                    self._begin_period()
                    continue
                self._is_armed = False
                try:
                    self.when_unstoppable()
                finally:
                    threads.exit_now(1)


TIME_LIMIT = _TimeLimit()
"""A process has one alarm, so it has one of these."""


@contextlib.contextmanager
def _unmissable_ctrl_c() -> Iterator[None]:
    """A library that catches everything would turn Ctrl-C into a verdict, and the run would go on."""
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    pressed = False

    def interrupt(signal_number: int, frame: FrameType | None) -> None:
        nonlocal pressed
        __tracebackhide__ = True
        pressed = True
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt
