"""One replay as its subject meets it: where to post, what to offer, and where its events go."""

from collections.abc import Iterator
from dataclasses import dataclass

from llm_conformance.model.adapter import Request
from llm_conformance.model.log import CHUNKS, Received, Sent
from llm_conformance.replay.recorder import Recorder
from llm_conformance.replay.router import Router

PROMPT = "What is the weather in Paris?"


@dataclass(frozen=True, kw_only=True)
class Conversation:
    router: Router
    recorder: Recorder
    base_url: str
    chunks_url: str
    """Where another process gets what `chunks` gives."""
    patience: float = 0
    """The seconds after which a hold gives up."""

    def request(self, api_key: str) -> Request:
        script = self.router.script
        return Request(
            protocol=script.protocol,
            base_url=self.base_url,
            api_key=api_key,
            model=script.model,
            prompt=PROMPT,
            tools=script.tools,
            chunks=self.chunks,
            emit=self.recorder.add_event,
            mode=script.mode,
            provider=script.provider,
        )

    def chunks(self) -> Iterator[bytes]:
        """The transcript's pieces, with no socket between. The reader sets the pace, so there is nothing to hold."""
        answer = self.router.transcript(self.router.protocol.path, {})
        number = self.recorder.add_request(Received(CHUNKS, "", answer.taken_for))
        if answer.taken_for != "transcript":
            return
        for index, piece in enumerate(answer.delivery.pieces):
            self.recorder.add(Sent(number, index))
            yield piece
        if answer.delivery.abort:
            raise cut_connection()


def cut_connection() -> ConnectionResetError:
    return ConnectionResetError("the connection was cut before the end of the body")
