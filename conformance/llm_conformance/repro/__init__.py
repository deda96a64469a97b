"""Writes one fault as a script that needs the library alone.

    test -> recording -> check + the adapter's source -> script -> one run, to confirm it

`recording` replays the test and keeps what each request got. `checks` turns its fault into a few conditions, and
`request_shapes` finds those of a fault in a history. `python_source` and `node_source` cut the adapter down to what
this replay needs. `scripts` fills the templates in, and `confirming` gives a script only if it agrees with the suite.
"""

from llm_conformance.model.errors import UserError


class NoScript(UserError):
    """No script can be written, for this reason."""

    def __init__(self, reason: str, hint: str = "") -> None:
        super().__init__(f"no script can be written: {reason}", hint)
        self.reason = reason
