"""LiteLLM's proxy, from the environment that the matrix installs into build/environments/litellm-proxy.

On Chat it is set up for one model, with a prefix for any compatible server. The prefixes
`anthropic/` and `gemini/` name a provider, so there the scope is `vendor`, and a wildcard passes each case's model on.
"""

import contextlib
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from llm_conformance import Endpoint, Upstream, gateway, gateway_process

FOLDER = Path(__file__).parent
PROGRAM = FOLDER.parents[2] / "build/environments/litellm-proxy/bin/litellm"
VERSION = (FOLDER / "requirements.txt").read_text("utf-8").partition("==")[2].strip()
FEATURES = ["tools", "reasoning", "usage", "loop", "follow-up", "live", "cancel", "non-streamed"]
KEY = "sk-local"

ENVIRONMENT = {
    "LITELLM_TELEMETRY_DISABLED": "True",
    "LITELLM_MODE": "PRODUCTION",  # or it loads the nearest .env file
    # Otherwise it downloads tables and tokenizers.
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_LOCAL_AUTOROUTER_PRESETS": "True",
    "LITELLM_LOCAL_BLOG_POSTS": "True",
    "LITELLM_LOCAL_POLICY_TEMPLATES": "True",
    "HF_HUB_OFFLINE": "1",
}
SETTINGS = {
    "general_settings": {"master_key": KEY},
    "litellm_settings": {"drop_params": True},  # or it refuses a request for reasoning to a model that it does not know
    # Many cases are errors. A cooldown would carry one into the next case, and a retry only waits.
    "router_settings": {"disable_cooldowns": True, "num_retries": 0},
}


@gateway("anthropic-messages", {"openai-chat": FEATURES}, "litellm", version=VERSION, name="litellm-proxy-messages")
def messages(upstream: Upstream) -> Iterator[Endpoint]:
    # With `openai/`, a request for thinking goes to Responses, even if it is told to use Chat for Messages.
    model = f"custom_openai/{upstream.model}"
    with proxy(model_entry(upstream, model)) as address:
        yield Endpoint(address, model=model, api_key=KEY)


@gateway("openai-responses", {"openai-chat": FEATURES}, "litellm", version=VERSION, name="litellm-proxy-responses")
def responses(upstream: Upstream) -> Iterator[Endpoint]:
    model = f"openai/{upstream.model}"
    with proxy(model_entry(upstream, model, use_chat_completions_api=True)) as address:
        yield Endpoint(f"{address}/v1", model=model, api_key=KEY)


@gateway(
    "openai-chat",
    {"anthropic-messages": FEATURES, "gemini": FEATURES},
    "litellm",
    version=VERSION,
    name="litellm-proxy-chat",
    scope="vendor",
)
def chat(upstream: Upstream) -> Iterator[Endpoint]:
    models = {"anthropic-messages": "anthropic/{model}", "gemini": "gemini/{model}"}
    with proxy(model_entry(upstream, "anthropic/*"), model_entry(upstream, "gemini/*")) as address:
        yield Endpoint(f"{address}/v1", model=models, api_key=KEY)


def model_entry(upstream: Upstream, model: str, **more: bool) -> dict[str, Any]:
    parameters = {"model": model, "api_base": upstream.base_url, "api_key": upstream.api_key, **more}
    return {"model_name": model, "litellm_params": parameters}


@contextlib.contextmanager
def proxy(*model_list: dict[str, Any]) -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="litellm-proxy-") as folder:
        Path(folder, "config.yaml").write_text(json.dumps({"model_list": model_list, **SETTINGS}), "utf-8")
        command = [str(PROGRAM), "--config=config.yaml", "--host=127.0.0.1", "--port={port}"]
        with gateway_process(command, env=ENVIRONMENT, cwd=folder) as address:
            yield address
