"""The registry of the invariants. docs/invariants.md says what each means."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from llm_conformance.judge import calls, content, endings, gateways, history, timing
from llm_conformance.judge.observation import Observation
from llm_conformance.model.adapter import MODES, Mode
from llm_conformance.model.modes import HISTORY_MODES, TIMED_MODES
from llm_conformance.model.transcript import Level
from llm_conformance.model.verdict import Fault

_WRONG_CALLS = "Wrong tool calls"
_BROKEN_HISTORY = "Breaks the conversation"
_LOST_CONTENT = "Loses content"
_HIDDEN_ERRORS = "Hides errors"
_NO_CLEAN_END = "Has no clean end"

_ONE_TURN: tuple[Mode, ...] = ("turn", "live", "non-streamed")


@dataclass(frozen=True)
class Rule:
    id: str
    level: Level
    harm: str | None
    """What breaking it costs an application, as the reports count it."""
    check: Callable[[Observation], Iterator[Fault]]
    modes: tuple[Mode, ...] = _ONE_TURN
    holds_when_stopped: bool = False
    """An adapter that had to be stopped never got to its ending, so most rules cannot be asked of it."""


_WORST_FIRST = (
    Rule(
        "tool-input-whole",
        "must",
        _WRONG_CALLS,
        calls.tool_input_whole,
        _ONE_TURN + HISTORY_MODES,
        holds_when_stopped=True,
    ),
    Rule(
        "tool-runs-once", "must", _WRONG_CALLS, calls.tool_runs_once, _ONE_TURN + HISTORY_MODES, holds_when_stopped=True
    ),
    Rule("cancel-stops", "must", _WRONG_CALLS, timing.cancel_stops, ("cancel",), holds_when_stopped=True),
    Rule("history-paired", "must", _BROKEN_HISTORY, history.history_paired, HISTORY_MODES),
    Rule("history-valid", "must", _BROKEN_HISTORY, history.history_valid, HISTORY_MODES),
    Rule("history-true", "must", _BROKEN_HISTORY, history.history_true, HISTORY_MODES),
    Rule("state-returned", "must", _BROKEN_HISTORY, history.state_returned, HISTORY_MODES),
    Rule("tool-not-lost", "must", _LOST_CONTENT, calls.tool_not_lost),
    Rule("text-kept", "must", _LOST_CONTENT, content.text_kept),
    Rule("reasoning-kept", "must", _LOST_CONTENT, content.reasoning_kept),
    Rule("usage-kept", "must", _LOST_CONTENT, content.usage_kept),
    Rule("honest-ending", "must", _HIDDEN_ERRORS, endings.honest_ending),
    Rule("no-crash", "must", _NO_CLEAN_END, endings.no_crash, MODES),
    Rule("survives", "must", _LOST_CONTENT, endings.survives),
    Rule("one-ending", "must", _NO_CLEAN_END, endings.one_ending, MODES),
    Rule("terminates", "must", _NO_CLEAN_END, endings.terminates, MODES, holds_when_stopped=True),
    Rule("split-invariant", "must", _NO_CLEAN_END, content.split_invariant),
    Rule("well-formed", "must", _NO_CLEAN_END, gateways.well_formed),
    Rule("history-usable", "should", None, history.history_usable, ("follow-up",)),
    Rule("streams-live", "should", None, timing.streams_live, TIMED_MODES),
    Rule("ending-explained", "should", None, endings.ending_explained),
    Rule("tool-order", "should", None, calls.tool_order),
    Rule("tool-lifecycle", "should", None, calls.tool_lifecycle),
)
RULES = {rule.id: rule for rule in _WORST_FIRST}
