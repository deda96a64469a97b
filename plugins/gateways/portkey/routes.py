"""Portkey's gateway, as `npx @portkey-ai/gateway` runs it. A client's headers tell it which provider to ask."""

import json
from collections.abc import Iterator
from pathlib import Path

from llm_conformance import Endpoint, Upstream, gateway, gateway_process

_FOLDER = Path(__file__).parent
_LIBRARY = "@portkey-ai/gateway"
_VERSION = json.loads((_FOLDER / "package.json").read_text("utf-8"))["dependencies"][_LIBRARY]
# Portkey leaves thinking out unless a client opts in to fields of its own, which no Chat client reads.
_FEATURES = ["tools", "usage", "loop", "follow-up", "live", "cancel", "non-streamed"]


@gateway(
    speaks="openai-chat",
    upstreams={"anthropic-messages": _FEATURES},
    library=_LIBRARY,
    version=_VERSION,
    name="portkey-chat",
    scope="vendor",
)
def chat(upstream: Upstream) -> Iterator[Endpoint]:
    headers = {"x-portkey-provider": "anthropic", "x-portkey-custom-host": f"{upstream.base_url}/v1"}
    with gateway_process(["node", "start.mjs", "--port={port}", "--headless"], cwd=_FOLDER) as address:
        yield Endpoint(f"{address}/v1", model="{model}", api_key=upstream.api_key, headers=headers)
