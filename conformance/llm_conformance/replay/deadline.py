"""Stops an adapter that runs in pytest's own process and does not end.

The interruption is a BaseException, so that `except Exception` lets it pass. It repeats, because event loops and
clean-up code swallow one all the same.
"""

import contextlib
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

_REPEAT = 0.05
_MOST_EXTENSIONS = 5
_PATIENCE = 20  # interruptions that an adapter may swallow before it is stopped line by line


class Stopped(BaseException):
    """Raised inside an adapter to end it."""


class Deadline:
    """A time limit for one call."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._interruptions = 0
        self._armed = False
        self._extensions = 0
        self._modules = len(sys.modules)

    @property
    def passed(self) -> bool:
        return self._interruptions > 0

    def lift(self) -> None:
        """Removes the limit, for a person at a debugger."""
        self._armed = False

    def call(self, function: Callable[[], None]) -> None:
        """Returns when the function does or has been stopped."""
        if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
            with _unmissable_ctrl_c():
                self._call_with_alarm(function)
        else:
            self._call_in_thread(function)

    def _extended(self) -> bool:
        """Libraries import on first use, which is slow on a busy machine. A period with imports earns another."""
        earlier, self._modules = self._modules, len(sys.modules)
        self._extensions += 1
        return self._modules != earlier and self._extensions <= _MOST_EXTENSIONS

    def _call_with_alarm(self, function: Callable[[], None]) -> None:
        tracer = sys.gettrace()
        # pytest-timeout uses the same timer. Its clock stands still meanwhile.
        earlier_timer = signal.setitimer(signal.ITIMER_REAL, 0)
        earlier_handler = signal.signal(signal.SIGALRM, self._interrupt)
        try:
            self._armed = True
            signal.setitimer(signal.ITIMER_REAL, self._seconds, _REPEAT)
            function()
        except Stopped:
            pass
        finally:
            self._armed = False
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, earlier_handler)
            signal.setitimer(signal.ITIMER_REAL, *earlier_timer)
            if self._interruptions > _PATIENCE:
                sys.settrace(tracer)

    def _interrupt(self, signal_number: int, frame: FrameType | None) -> None:
        if not self._armed or frame is None or frame.f_code.co_filename == __file__:
            return
        if not self.passed and self._extended():
            signal.setitimer(signal.ITIMER_REAL, self._seconds, _REPEAT)
            return
        self._interruptions += 1
        if self._interruptions > _PATIENCE:
            # A loop around a bare `except:` catches every alarm. Raising from its next line gets past the handler.
            sys.settrace(lambda *_: None)
            while frame and frame.f_code.co_filename != __file__:
                frame.f_trace, frame = _stop_at_next_line, frame.f_back
        raise Stopped

    def _call_in_thread(self, function: Callable[[], None]) -> None:
        """Without an alarm, as on Windows, nothing can wake a blocked adapter: its thread is left behind."""
        escaped: list[BaseException] = []

        def run() -> None:
            try:
                function()
            except Stopped:
                pass
            except BaseException as error:
                escaped.append(error)

        thread = threading.Thread(target=run, name="llm-conformance-adapter", daemon=True)
        self._armed = True
        thread.start()
        thread.join(self._seconds)
        while thread.is_alive() and self._extended():
            thread.join(self._seconds)
        if not self._armed:
            thread.join()
        if thread.is_alive():
            self._interruptions += 1
            stop_thread(thread)
        if escaped:
            raise escaped[0]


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


def _stop_at_next_line(frame: FrameType, event: str, argument: Any) -> Any:
    if event == "line":
        raise Stopped
    return _stop_at_next_line


def stop_thread(thread: threading.Thread) -> None:
    """Raises `Stopped` in it, once it next runs Python code."""
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(Stopped))
