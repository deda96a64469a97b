"""A user's gateways. Any attribute is `relay.py`, going wrong in the way of that name: `routes:hides_limit`."""

import sys
from pathlib import Path

from llm_conformance import FEATURES, Endpoint, gateway, gateway_process

RELAY = Path(__file__).with_name("relay.py")


def relay(protocol, way="", model="any", timeout=60, name=None):
    @gateway(speaks=protocol, upstreams={protocol: FEATURES}, library="relay", version="1.2", name=name)
    def start(upstream):
        command = [sys.executable, RELAY, "{port}", upstream.base_url, way]
        with gateway_process(command, env={"RELAY_PORT": "{port}"}, timeout=timeout) as address:
            base_url = f"{address}/v1" if protocol.startswith("openai") else address
            headers = {"X-Team": "tests", "X-Upstream": f"{upstream.base_url}/v1"}
            yield Endpoint(base_url, model=model, api_key="local", headers=headers)

    return start


chat = relay("openai-chat")
mistral = relay("mistral-chat")
responses = relay("openai-responses")
messages = relay("anthropic-messages")
gemini = relay("gemini")
bedrock = relay("bedrock-converse")
named = relay("openai-chat", name="my-relay")
never_listens = relay("openai-chat", "never-listens", timeout=1)
drops_named_reasoning = relay("openai-chat", "drops-reasoning", model="team/{model}")
drops_thinking = relay("anthropic-messages", "drops-reasoning")


def __getattr__(name):
    if name.startswith("_"):
        raise AttributeError(name)
    return relay("openai-chat", name.replace("_", "-"))
