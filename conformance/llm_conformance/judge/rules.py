"""The registry of the invariants. docs/invariants.md says what each means."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from llm_conformance.judge import calls, content, endings
from llm_conformance.judge.observation import Observation
from llm_conformance.model.transcript import Level
from llm_conformance.model.verdict import Fault

_WRONG_CALLS = "Wrong tool calls"
_LOST_CONTENT = "Loses content"
_HIDDEN_ERRORS = "Hides errors"
_NO_CLEAN_END = "Has no clean end"


@dataclass(frozen=True)
class Rule:
    id: str
    level: Level
    harm: str | None
    """What breaking it costs an application, as the reports count it."""
    check: Callable[[Observation], Iterator[Fault]]
    holds_when_stopped: bool = False
    """An adapter that had to be stopped never got to its ending, so most rules cannot be asked of it."""


_WORST_FIRST = (
    Rule("tool-input-whole", "must", _WRONG_CALLS, calls.tool_input_whole, holds_when_stopped=True),
    Rule("tool-runs-once", "must", _WRONG_CALLS, calls.tool_runs_once, holds_when_stopped=True),
    Rule("tool-not-lost", "must", _LOST_CONTENT, calls.tool_not_lost),
    Rule("text-kept", "must", _LOST_CONTENT, content.text_kept),
    Rule("reasoning-kept", "must", _LOST_CONTENT, content.reasoning_kept),
    Rule("usage-kept", "must", _LOST_CONTENT, content.usage_kept),
    Rule("honest-ending", "must", _HIDDEN_ERRORS, endings.honest_ending),
    Rule("no-crash", "must", _NO_CLEAN_END, endings.no_crash),
    Rule("survives", "must", _LOST_CONTENT, endings.survives),
    Rule("one-ending", "must", _NO_CLEAN_END, endings.one_ending),
    Rule("terminates", "must", _NO_CLEAN_END, endings.terminates, holds_when_stopped=True),
    Rule("split-invariant", "must", _NO_CLEAN_END, content.split_invariant),
    Rule("ending-explained", "should", None, endings.ending_explained),
    Rule("tool-order", "should", None, calls.tool_order),
    Rule("tool-lifecycle", "should", None, calls.tool_lifecycle),
)
RULES = {rule.id: rule for rule in _WORST_FIRST}
