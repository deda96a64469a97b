"""What is known of each wrong client, and the adapters through which the suite runs it and its parent."""

from dataclasses import dataclass

from blind.witness import Witness
from llm_conformance import FEATURES, Adapter

HISTORY_FEATURES = {"loop", "follow-up", "server-tools", "namespaces"}
TURN_FEATURES = set(FEATURES) - HISTORY_FEATURES - {"live", "cancel", "non-streamed", "usage-details"}


@dataclass
class Bug:
    client: type
    url: str
    sender: str
    witness: Witness

    @property
    def parent(self):
        return self.client.__base__

    def adapter(self, client):
        """For the wrong client or its parent. A bug whose witness goes past the turn declares the modes that do.

        It declares `live` if its witness is in that mode, and `usage-details` if its parent has them.
        """
        modes = {"turn": set(), "live": {"live"}}.get(self.witness.mode, HISTORY_FEATURES)
        features = TURN_FEATURES | modes | (self.parent.features & {"usage-details"})
        return Adapter(lambda request: client().stream(request), {client.protocol: features}, view=client.view)


def reported(path, sender, witness):
    """Marks a wrong client, whose docstring states the bug and whose one base class is right."""
    assert sender in ("vendor", "compatible", "guarded", "unknown")
    return lambda client: Bug(client, f"https://github.com/{path}", sender, witness)
