"""The replay as a gateway's provider: one address for the whole run, where cases are told apart by their prompts.

A gateway is set up once, so a case cannot have a base URL of its own. Nor does time tell cases apart, since a gateway
may retry after its client has gone. The one thing that every gateway passes on is what the user said. So each replay's
prompt ends with a mark that no other has, in this run or any other, which also keeps a cache from answering. The mark
is taken out before the request is read, so no log or report has it.
"""

import contextlib
import itertools
import re
import secrets
from collections.abc import Iterator

from llm_conformance import protocols
from llm_conformance.model.script import Script
from llm_conformance.model.turn import End, Say
from llm_conformance.replay.router import Router
from llm_conformance.replay.server import Mount, ReplayServer

_MARK = re.compile(rb" Ticket [a-z]{12}[0-9]+\.")
_LETTERS = "bcdfghjkmnpqrstvwxz"  # they spell no word, and nothing that a filter for personal data would take


def without_marks(text: bytes) -> bytes:
    return _MARK.sub(b"", text)


class UpstreamServer(ReplayServer):
    def __init__(self, port: int = 0, host: str = "127.0.0.1") -> None:
        self.unmarked_turns = 0
        """How many requests for a turn had no mark, as a gateway's own check of its provider has none."""
        self._run = "".join(secrets.choice(_LETTERS) for _ in range(12))
        self._numbers = itertools.count(1)
        self._marked: dict[bytes, Mount] = {}
        self._unmarked: Mount | None = None
        super().__init__(port, host)

    def speak(self, protocol_name: str) -> None:
        """From now on, a request without a mark gets a plain answer in this protocol, and is in no case's log."""
        if self._unmarked is None or self._unmarked.router.protocol.name != protocol_name:
            protocol = protocols.get(protocol_name)
            plain = protocol.delivery(protocol.write([Say("Hello."), End("stop")], "unmarked"))
            self._unmarked = Mount(Router(Script(protocol_name, plain)))

    @contextlib.contextmanager
    def marked(self, mount: Mount) -> Iterator[str]:
        """Gives a mark to end a prompt with. For as long as the block lasts, the mount answers what has it."""
        self.speak(mount.router.protocol.name)
        mark = f" Ticket {self._run}{next(self._numbers)}."
        self._marked[mark.encode()] = mount
        try:
            yield mark
        finally:
            del self._marked[mark.encode()]

    def _addressee(self, target: str, body: bytes) -> tuple[Mount | None, str, bytes]:
        """A request with the mark of a replay that is over has no mount, and so is refused."""
        if marks := _MARK.findall(body):
            return self._marked.get(marks[-1]), target, without_marks(body)
        if self._unmarked and self._unmarked.router.protocol.api.is_turn_path(target.partition("?")[0]):
            self.unmarked_turns += 1
        return self._unmarked, target, body

    def _why_no_mount(self) -> str:
        return "The case that this request belongs to is over."
