"""The Chat reader, with the one reading that only Mistral's clients are allowed."""

import dataclasses

from llm_conformance.model.transcript import Tolerated
from llm_conformance.protocols.base import Reading
from llm_conformance.protocols.openai_chat.reader import ChatReader

OMITS_MESSAGE = Tolerated(
    name="omits-message", why="Mistral's types have no place for an error message inside a stream.", error=None
)


class MistralReader(ChatReader):
    def reading(self) -> Reading:
        reading = super().reading()
        if reading.expect.error is None:
            return reading
        return dataclasses.replace(reading, tolerate=[*reading.tolerate, OMITS_MESSAGE])
