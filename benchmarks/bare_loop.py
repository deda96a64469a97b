"""The floor that the suite is measured against: the OpenAI SDK on a body, with no suite around it.

Usage: bare_loop.py BODY_FILE COUNT. Prints the seconds that one call takes once the first has warmed it up.
"""

import re
import socket
import sys
import threading
import time
from pathlib import Path

import openai

frames, count = re.findall(rb"(?s).+?\n\n", Path(sys.argv[1]).read_bytes()), int(sys.argv[2])
head = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\nconnection: close\r\ntransfer-encoding: chunked\r\n\r\n"
response = head + b"".join(b"%x\r\n%b\r\n" % (len(frame), frame) for frame in [*frames, b""])
listener = socket.create_server(("127.0.0.1", 0))
http = openai.DefaultHttpxClient(trust_env=False)


def serve():
    while True:
        with listener.accept()[0] as connection, connection.makefile("rb") as request:
            headers = b"".join(iter(request.readline, b"\r\n"))
            request.read(int(re.search(rb"(?i)content-length: (\d+)", headers)[1]))
            connection.sendall(response)


def call():
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    client = openai.OpenAI(base_url=url, api_key="key", http_client=http, max_retries=0)
    messages = [{"role": "user", "content": "What is the weather in Paris?"}]
    options = {"include_usage": True}
    with client.chat.completions.stream(model="m", messages=messages, tools=[], stream_options=options) as events:
        assert events.get_final_completion().choices[0].message.content


threading.Thread(target=serve, daemon=True).start()
call()
start = time.perf_counter()
for _ in range(count):
    call()
print((time.perf_counter() - start) / max(count, 1))
