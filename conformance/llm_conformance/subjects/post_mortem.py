"""The frames in which a debugger should stop after an exception has ended an adapter."""

import sys
from collections.abc import Iterator
from types import TracebackType

_SUITE = __name__.partition(".")[0]


def library_traceback(error: BaseException) -> TracebackType | None:
    """From the adapter's frame to the one that first raised, so that `up` leads through whatever wrapped the error.

    It has none of the suite's frames or the standard library's: a fault is in the line that called `json.loads`.
    """
    steps = []
    for each in _with_root_cause(error):
        step = each.__traceback__
        while step:
            package = str(step.tb_frame.f_globals.get("__name__")).partition(".")[0]
            if package != _SUITE and package not in sys.stdlib_module_names:
                steps.append(step)
            step = step.tb_next
    traceback = None
    for step in reversed(steps):
        traceback = TracebackType(traceback, step.tb_frame, step.tb_lasti, step.tb_lineno)
    return traceback


def _with_root_cause(outermost: BaseException) -> Iterator[BaseException]:
    """The error, then what it was raised `from`, and so on. A group stands for its first member."""
    seen: set[int] = set()
    error: BaseException | None = outermost
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__
