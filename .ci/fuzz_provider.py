"""An identity provider for the fuzzer to reach. It prints its issuer, has no keys, and refuses every code."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Provider(BaseHTTPRequestHandler):
    def answer(self, status: int, document: dict[str, object]) -> None:
        body = json.dumps(document).encode()
        self.send_response_only(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self) -> None:
        endpoints = dict.fromkeys(["authorization_endpoint", "token_endpoint", "jwks_uri"], f"{issuer}/endpoint")
        self.answer(200, {"issuer": issuer, "keys": [], **endpoints})

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(400, {"error": "invalid_grant"})


server = ThreadingHTTPServer(("127.0.0.1", 0), Provider)
issuer = f"http://127.0.0.1:{server.server_port}"
print(issuer, flush=True)
server.serve_forever()
