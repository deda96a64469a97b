"""What `pytest --adapter=mypkg-gateway` runs. Copy it, and start your own gateway in it.

The suite is both the gateway's client and its provider, so there is nothing here but how to start and stop it.
"""

import threading
from collections.abc import Iterator

from llm_conformance import Endpoint, Upstream, gateway
from mypkg.client import Client
from mypkg.gateway import Server

FEATURES = ["tools", "reasoning", "usage", "loop", "follow-up", "live"]


@gateway(speaks="anthropic-messages", upstreams={"openai-chat": FEATURES}, library="mypkg")
def messages(upstream: Upstream) -> Iterator[Endpoint]:
    with Server(Client(upstream.base_url, upstream.api_key)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        # This gateway passes the model's name on, so it can be asked for each case's own.
        yield Endpoint(f"http://127.0.0.1:{server.server_port}", model="{model}")
        server.shutdown()
