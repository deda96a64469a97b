"""An adapter with two faults to reduce to: it stops at the first finish reason, and it loses the word `lost`."""

from llm_conformance import Finish, Text, adapter
from llm_conformance.protocols import sse


@adapter({"openai-chat": [], "openai-responses": []})
def stream(request):
    for message in sse.split(b"".join(request.chunks())).messages:
        if request.protocol == "openai-chat":
            (choice,) = message.value["choices"]
            text, finished = choice["delta"].get("content", ""), choice["finish_reason"]
        else:
            text, finished = message.value.get("delta", ""), message.event == "response.completed"
        yield Text(text.replace("lost", ""))
        if finished:
            yield Finish("stop")
            return
