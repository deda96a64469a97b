"""`@musistudio/llms`, the server inside claude-code-router, with one provider that speaks Chat."""

import json
from collections.abc import Iterator
from pathlib import Path

from llm_conformance import Endpoint, Upstream, gateway, gateway_process

_FOLDER = Path(__file__).parent
_LIBRARY = "@musistudio/llms"
_VERSION = json.loads((_FOLDER / "package.json").read_text("utf-8"))["dependencies"][_LIBRARY]
# It leaves reasoning out unless a provider is given the transformer for its own dialect.
_FEATURES = ["tools", "usage", "loop", "follow-up", "live", "cancel", "non-streamed"]


@gateway(
    speaks="anthropic-messages",
    upstreams={"openai-chat": _FEATURES},
    library=_LIBRARY,
    version=_VERSION,
    name="claude-code-router-messages",
)
def messages(upstream: Upstream) -> Iterator[Endpoint]:
    provider = {
        "name": "replay",
        "api_base_url": f"{upstream.base_url}/v1/chat/completions",
        "api_key": upstream.api_key,
        "models": [upstream.model],
        "transformer": {"use": ["streamoptions"]},  # without it, the provider is not asked for usage
    }
    configuration = {"HOST": "127.0.0.1", "PORT": "{port}", "providers": [provider]}
    with gateway_process(["node", "start.mjs", json.dumps(configuration)], cwd=_FOLDER) as address:
        yield Endpoint(address, model="replay,{model}")
