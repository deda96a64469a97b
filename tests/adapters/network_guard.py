"""A pytest plugin that lets its process reach the replay and nothing else.

An audit hook runs before the call that it reports, so a refused attempt sends nothing. Each is also written down,
because libraries swallow the error, often in a thread or at exit.
"""

import os
import sys
from pathlib import Path

LOG = Path(os.environ["GUARD_LOG"])
DECOY_PORT = int(os.environ["GUARD_DECOY_PORT"])
"""On loopback, but it stands for the services that the environment points libraries to."""


def _target(event, arguments):
    match event, arguments:
        case "socket.connect" | "socket.sendto" | "socket.sendmsg", (_, (host, port, *_)):
            return host, port
        case "socket.getaddrinfo", (host, port, *_):
            return host, port
        case "socket.gethostbyname" | "socket.gethostbyaddr" | "socket.getnameinfo", (host,):
            return host, None
    return None


def _refuse_others(event, arguments):
    if not event.startswith("socket.") or not (target := _target(event, arguments)):
        return
    host, port = target
    if host not in ("127.0.0.1", b"127.0.0.1") or port == DECOY_PORT:
        with LOG.open("a") as log:
            print(event, host, port, file=log)
        raise PermissionError(f"{event} to {host} is refused")


sys.addaudithook(_refuse_others)
