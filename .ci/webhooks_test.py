"""Has the Standard Webhooks library verify what a real server sends over TLS. Run by python-starter.sh."""

import base64
import contextlib
import http.server
import json
import os
import queue
import ssl
import subprocess
import tempfile
import threading
import unittest
import urllib.request
from pathlib import Path
from typing import Any

from standardwebhooks import Webhook, WebhookVerificationError

FUPAN = os.environ["FUPAN"]
PATIENCE_SECONDS = 120


def new_secret() -> str:
    return "whsec_" + base64.b64encode(os.urandom(32)).decode()


class Webhooks(unittest.TestCase):
    def setUp(self) -> None:
        self.cleanup = contextlib.ExitStack()
        self.addCleanup(self.cleanup.close)
        self.folder = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory()))
        self.secret = new_secret()
        self.heard: queue.Queue[tuple[bytes, dict[str, str]]] = queue.Queue()

    def certificate(self, name: str, address: str = "127.0.0.1") -> Path:
        path = self.folder / f"{name}.pem"
        command = f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name}"
        extensions = ["-addext", f"subjectAltName=IP:{address}", "-addext", "basicConstraints=CA:FALSE"]
        files = ["-out", str(path), "-keyout", str(path.with_suffix(".key"))]
        subprocess.run([*command.split(), *extensions, *files], check=True, capture_output=True)
        return path

    def start_receiver(self, certificate: Path) -> str:
        heard = self.heard

        class Handler(http.server.BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def do_POST(self) -> None:
                heard.put((self.rfile.read(int(self.headers["content-length"])), dict(self.headers)))
                self.send_response_only(204)
                self.end_headers()

        receiver = self.cleanup.enter_context(http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, certificate.with_suffix(".key"))
        receiver.socket = tls.wrap_socket(receiver.socket, server_side=True)
        threading.Thread(target=receiver.serve_forever, args=[0.01], daemon=True).start()
        self.cleanup.callback(receiver.shutdown)
        return f"https://127.0.0.1:{receiver.server_port}/hooks"

    def start_server(self, webhook: str, trusted: Path) -> None:
        settings = {"FUPAN_WEBHOOK": webhook, "FUPAN_WEBHOOK_SECRET": self.secret, "SSL_CERT_FILE": str(trusted)}
        command = [FUPAN, "serve", "--listen", "127.0.0.1:0", "--database", str(self.folder / "fupan.db")]
        server = subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.cleanup.enter_context(server)
        self.cleanup.callback(server.kill)
        assert server.stdout and server.stderr
        self.url = server.stdout.readline().split()[-1]
        self.log = server.stderr

    def post(self, path: str, body: object, token: str = "") -> Any:
        headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
        request = urllib.request.Request(f"{self.url}/v1/{path}", json.dumps(body).encode(), headers)
        with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as reply:
            return json.load(reply)

    def invite(self) -> tuple[str, str]:
        """Gives the game, and the token of whoever is invited."""
        ada, bo = (self.post("players", {"name": name}) for name in ("Ada", "Bo"))
        seats = [{"kind": "me"}, {"kind": "invited", "player": bo["id"]}]
        return self.post("games", {"ruleset": "jungle", "seats": seats}, ada["token"])["id"], bo["token"]

    def assert_hears(self, kind: str, game: str) -> None:
        body, headers = self.heard.get(timeout=PATIENCE_SECONDS)
        message = Webhook(self.secret).verify(body, headers)
        self.assertEqual((message["type"], message["data"]["game"]), (kind, game))
        self.assertRaises(WebhookVerificationError, Webhook(new_secret()).verify, body, headers)

    def assert_certificate_is_refused(self, shown: Path, trusted: Path) -> None:
        self.start_server(self.start_receiver(shown), trusted)
        self.invite()
        self.assertIn("invalid peer certificate", next(line for line in self.log if "webhook" in line))
        self.assertTrue(self.heard.empty())

    def test_the_library_verifies_each_message(self) -> None:
        certificate = self.certificate("receiver")
        self.start_server(self.start_receiver(certificate), certificate)
        game, token = self.invite()
        self.assert_hears("invited", game)
        self.post(f"games/{game}/join", {}, token)
        self.assert_hears("your_turn", game)
        self.post(f"games/{game}/resign", {}, token)
        self.assert_hears("game_over", game)

    def test_nothing_is_sent_to_a_receiver_that_is_not_trusted(self) -> None:
        self.assert_certificate_is_refused(self.certificate("receiver"), self.certificate("other"))

    def test_nothing_is_sent_to_a_receiver_with_another_name(self) -> None:
        certificate = self.certificate("receiver", "127.0.0.2")
        self.assert_certificate_is_refused(certificate, certificate)


if __name__ == "__main__":
    unittest.main()
