"""An adapter as the docs of 0.1.0 have it, for a client that stops reading at the finish reason."""

import json
import urllib.request

from llm_conformance import Text, ToolCall, adapter, ending


@adapter({"openai-chat": ["tools"]})
def stream(request):
    body = {"model": request.model, "messages": [{"role": "user", "content": request.prompt}], "stream": True}
    with urllib.request.urlopen(f"{request.base_url}/chat/completions", json.dumps(body).encode()) as response:
        chunks = [json.loads(line[5:]) for line in response if line.startswith(b"data: {")]
    for choice in (choice for chunk in chunks for choice in chunk["choices"]):
        yield Text(choice["delta"].get("content") or "")
        for call in choice["delta"].get("tool_calls") or []:
            if "id" in call:
                yield ToolCall(call["id"], call["function"]["name"], input={})
        if choice.get("finish_reason"):
            yield ending(choice["finish_reason"])
            return
