"""A gateway that passes requests and answers on as they are, unless it is told to go wrong in some way.

python relay.py PORT UPSTREAM [WAY]
"""

import contextlib
import http.client
import json
import os
import socket
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PORT, UPSTREAM, WAY = int(sys.argv[1]), sys.argv[2].removeprefix("http://"), [*sys.argv, ""][3]


class Relay(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    earlier = None
    has_stumbled = False
    is_stuck = WAY == "hangs"

    def log_message(self, *arguments):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.close_connection = True
        self.note("requests", {"path": self.path, "headers": dict(self.headers), "body": json.loads(body)})
        has_tools, has_results = b'"tools"' in body, b'"tool_call_id"' in body
        if WAY == "dies" and has_tools:
            print("relay: out of memory")
            os._exit(3)
        Relay.is_stuck |= WAY == "gets-stuck" and has_tools
        if Relay.is_stuck:
            print("relay: waiting for a lock")
            threading.Event().wait()
        if WAY == "never-asks" or (WAY == "refuses-results" and has_results):
            return self.refuse(401, "no such key")
        if WAY == "cools-down":
            return self.refuse(429, "no deployment is available")
        if has_tools and (WAY == "trips-on-tools" or (WAY == "stumbles-once" and not Relay.has_stumbled)):
            Relay.has_stumbled = True
            return self.refuse(500, "internal error")
        if WAY == "asks-late" and Relay.earlier:
            self.note("late", self.ask(Relay.earlier).status)
        Relay.earlier = body
        response = self.ask(self.changed_request(body))
        if WAY == "always-fails":
            return self.refuse(500, "translation failed")
        if WAY != "ignores-cancel":
            threading.Thread(target=self.hang_up_with_the_client, daemon=True).start()
        with contextlib.suppress(OSError, http.client.IncompleteRead), response:
            self.pass_on(response, pings=WAY == "never-ends-calls" and has_tools)
        return None

    def changed_request(self, body):
        request = json.loads(body)
        for message in request.get("messages", []):
            if WAY == "drops-reasoning":
                message.pop("reasoning_content", None)
                if isinstance(message["content"], list):
                    message["content"] = [block for block in message["content"] if block["type"] != "thinking"]
            if WAY == "drops-prompt":
                message["content"] = "Hi"
        return json.dumps(request)

    def ask(self, body):
        connection = http.client.HTTPConnection(UPSTREAM)
        connection.request("POST", self.path, body)
        self.upstream = connection.sock.dup()
        return connection.getresponse()

    def hang_up_with_the_client(self):
        with contextlib.suppress(OSError):
            self.connection.recv(1)
        with contextlib.suppress(OSError), self.upstream:
            self.upstream.shutdown(socket.SHUT_RDWR)

    def pass_on(self, response, pings):
        self.send_response(response.status)
        self.send_header("content-type", response.getheader("content-type"))
        self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        for piece in [response.read()] if WAY == "buffers" else iter(response.read1, b""):
            self.send_piece(self.changed_piece(piece))
        while pings:
            self.send_piece(b": ping\n\n")
            time.sleep(0.1)
        while WAY == "floods":
            self.send_piece(b": ping\n\n" * 10_000)
        if not response.length:
            self.wfile.write(b"0\r\n\r\n")

    def changed_piece(self, piece):
        if WAY == "renames-calls":
            return piece.replace(b'"id":"call_', b'"id":"own%b_' % os.urandom(6).hex().encode())
        if WAY == "hides-limit":
            return piece.replace(b'"finish_reason":"length"', b'"finish_reason":"stop"')
        if WAY == "estimates-and-hides-limit":
            estimate = b'"usage":{"prompt_tokens":%d},' % len(Relay.earlier)
            return piece.replace(b'"length"', b'"stop"').replace(b'"choices":', estimate + b'"choices":')
        if WAY == "misspells-finish":
            return piece.replace(b'"finish_reason":"tool_calls"', b'"finish_reason":"tool_use"')
        if WAY == "drops-index":
            return piece.replace(b'"tool_calls":[{"index":0,', b'"tool_calls":[{')
        if WAY in ("adds-cache-counts", "miscounts"):
            prompt = b'"prompt_tokens":1' if WAY == "miscounts" else b'"prompt_tokens":'
            return piece.replace(b'"prompt_tokens":', b'"cache_read_input_tokens":4,' + prompt)
        if WAY == "has-two-faults":
            piece = piece.replace(b'"finish_reason":"length"', b'"finish_reason":"stop"')
            return piece.replace(b'"tool_calls":[{"index":0,', b'"tool_calls":[{')
        if WAY == "quotes-secrets":
            quoted = b'"finish_reason":"stop","debug":"%b"' % Path("secrets.txt").read_bytes()
            return piece.replace(b'"finish_reason":"length"', quoted)
        if WAY == "shouts":
            return piece.replace(b'"content":"', b'"content":"!')
        return piece

    def send_piece(self, piece):
        if piece:
            self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece))

    def refuse(self, status, message):
        print(f"relay: {message}")
        body = json.dumps({"error": {"message": message}}).encode()
        self.send_response(status)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def note(self, name, value):
        with Path(f"{name}.jsonl").open("a") as notes:
            notes.write(json.dumps(value) + "\n")


Relay.note(None, "started", {"pid": os.getpid(), "upstream": UPSTREAM, "environment": dict(os.environ)})
if WAY == "does-not-start":
    sys.exit("relay: config.yaml has no models")
if WAY == "never-listens":
    print("relay: loading")
    time.sleep(600)
ThreadingHTTPServer(("127.0.0.1", PORT), Relay).serve_forever()
