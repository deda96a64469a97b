"""Joins the fragments of tool calls as a careful application would, whatever a server does to their indexes and ids."""

from dataclasses import dataclass, field

from llm_conformance.model import json_values


@dataclass(eq=False)
class JoinedCall:
    id: str = ""
    name_pieces: list[str] = field(default_factory=list)
    argument_pieces: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return "".join(self.name_pieces)

    @property
    def arguments(self) -> str:
        return json_values.joined(self.argument_pieces)


class CallJoiner:
    def __init__(self) -> None:
        self.calls: list[JoinedCall] = []
        self._by_index: dict[int, JoinedCall] = {}
        self._by_id: dict[str, JoinedCall] = {}
        self._misplaced: JoinedCall | None = None  # the newest call, while it has only another call's index

    def add(self, index: int | None, call_id: str, name: str, arguments: str) -> JoinedCall:
        """Gives the call that the fragment continues or begins."""
        call = self._continued_call(index, call_id, name)
        if call is None:
            call = JoinedCall()
            self.calls.append(call)
            self._misplaced = call if index in self._by_index else None
        elif call is self._misplaced and index is not None and index not in self._by_index:
            self._misplaced = None
        if index is not None:
            self._by_index[index] = call
        if call_id and not call.id:
            call.id = call_id
            self._by_id[call_id] = call
        if name and name not in call.name_pieces[-1:]:  # some servers repeat it on every fragment
            call.name_pieces.append(name)
        call.argument_pieces.append(arguments)
        return call

    def contradicts(self, index: int, call_id: str) -> bool:
        """Whether the call at this index has another id."""
        call = self._by_index.get(index)
        return bool(call and call_id and call.id and call_id != call.id)

    def _continued_call(self, index: int | None, call_id: str, name: str) -> JoinedCall | None:
        """The index decides. Where it is missing, or the id contradicts it, a known id does, or else a name.

        A call that opened under another's index may go on under a new one.
        """
        if index is None:
            call = self.calls[-1] if self.calls else None
            begins_another = bool(name and call and call.name_pieces)
        else:
            call = self._by_index.get(index)
            if call is None and self._misplaced and not name and call_id in ("", self._misplaced.id):
                return self._misplaced
            if not self.contradicts(index, call_id):
                return call
            begins_another = bool(name)
        if call_id in self._by_id:
            return self._by_id[call_id]
        return None if begins_another else call
