"""Tests examples/python in the arena, and on a real server behind a bad network. Run by python-starter.sh."""

import collections
import contextlib
import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import threading
import time
import unittest
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

FUPAN = os.environ["FUPAN"]
STARTER = Path(__file__).resolve().parent.parent / "examples/python"
SHORT_RACE = {"length": 20}


def wait_until(condition: Callable[[], object]) -> None:
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.1)
    raise AssertionError("it never happened")


def end(process: "subprocess.Popen[Any]") -> None:
    with process:
        process.kill()


def edited_starter(folder: Path, first_line: str) -> Path:
    """A copy whose `choose` begins with `first_line`."""
    (folder / "fupan.py").write_bytes((STARTER / "fupan.py").read_bytes())
    source = (STARTER / "bot.py").read_text()
    (folder / "bot.py").write_text(source.replace("    dice = ", f"    {first_line}\n    dice = "))
    return folder / "bot.py"


class BadNetwork:
    """A relay that refuses some requests, loses others, and cuts some replies and streams short."""

    def __init__(self, server_port: int) -> None:
        self.server_port = server_port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.dice = random.Random(1)
        self.faults: collections.Counter[str] = collections.Counter()
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self.relay, args=self.listener.accept()[:1], daemon=True).start()

    def strikes(self, fault: str) -> bool:
        strikes = self.dice.random() < 0.02
        self.faults[fault] += strikes
        return strikes

    def relay(self, client: socket.socket) -> None:
        with client, contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.server_port)) as server:
            for side in (client, server):
                side.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self.relay_replies, args=(server, client), daemon=True).start()
            while (data := client.recv(65536)) and not self.strikes("lost request"):
                refusal = next((status for status in ("429", "503") if self.strikes(status)), None)
                if refusal:
                    head = f"HTTP/1.1 {refusal} No\r\nretry-after: 0\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"
                    client.sendall(head.encode())
                    break
                server.sendall(data)
            server.shutdown(socket.SHUT_RDWR)

    def relay_replies(self, server: socket.socket, client: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while data := server.recv(65536):
                if self.strikes("cut reply"):
                    client.sendall(data[: len(data) // 2])
                    break
                client.sendall(data)
        with contextlib.suppress(OSError):
            client.shutdown(socket.SHUT_RDWR)


class InTheArena(unittest.TestCase):
    def arena(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run([FUPAN, "arena", *arguments], capture_output=True, text=True, check=False)

    def test_it_plays_every_ruleset_legally(self) -> None:
        tables = {"knight-race": (2, 4), "hidden-jungle": (1, 2), "jungle": (2,), "sanguosha": (2, 5, 8)}
        for ruleset, sizes in tables.items():
            for size in sizes:
                played = self.arena(ruleset, *[f"exec:{STARTER / 'bot.py'}"] * size, "--games", "3")
                self.assertEqual(played.returncode, 0, played.stderr)

    def test_a_print_is_no_move_and_a_crash_can_be_seen_again(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            bot = edited_starter(Path(folder), 'print("thinking"); assert position["head"][:2] != "00", position["seq"]')
            command = ["sanguosha", f"exec:{sys.executable} {bot}", "easy"]
            failed = self.arena(*command).stderr.splitlines()
            again = self.arena(*command, *failed[-1].split()[-4:]).stderr.splitlines()
        self.assertIn("AssertionError", failed[-3])
        self.assertEqual(failed[-3:], again[-3:])


class OnAServer(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.port = 0
        self.serve()
        self.network = BadNetwork(self.port)
        self.addCleanup(self.network.listener.close)
        self.token = ""
        self.token = self.call("/v1/players", {"name": "Ada"})["token"]

    def serve(self) -> None:
        flags = ["--listen", f"127.0.0.1:{self.port}", "--database", str(self.folder / "db"), "--log", "error"]
        self.server = subprocess.Popen([FUPAN, "serve", *flags], stdout=subprocess.PIPE, text=True)
        self.addCleanup(end, self.server)
        assert self.server.stdout
        self.port = int(self.server.stdout.readline().rpartition(":")[2].strip("/\n"))

    def call(self, path: str, body: object = None) -> Any:
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"http://127.0.0.1:{self.port}{path}", data, headers)
        with urllib.request.urlopen(request, timeout=60) as reply:
            return json.load(reply)

    def start_program(self, name: str, bot: Path = STARTER / "bot.py") -> tuple[str, "subprocess.Popen[bytes]"]:
        program = self.call("/v1/programs", {"name": name})
        return program["id"], self.run_program(program, sys.executable, bot)

    def run_program(self, program: Any, *command: str | Path) -> "subprocess.Popen[bytes]":
        with open(self.folder / f"{program['name']}.log", "w") as log:
            environment = {**os.environ, "FUPAN_TOKEN": program["token"], "FUPAN_KEYS": str(self.folder / "keys")}
            process = subprocess.Popen([*command, self.network.url], env=environment, stderr=log)
        self.addCleanup(end, process)
        return process

    def start_league(self, programs: list[str], bots: int = 0, **plan: object) -> str:
        path: str = "/v1/tournaments/" + self.call("/v1/tournaments", {"name": "League", "auto_rounds": True, **plan})["id"]
        for program in programs:
            self.call(f"{path}/entrants", {"kind": "program", "program": program})
        for _ in range(bots):
            self.call(f"{path}/entrants", {"kind": "bot", "level": "easy"})
        self.call(f"{path}/rounds", {"number": 1})
        return path

    def games_once_over(self, league: str) -> Any:
        wait_until(lambda: self.call(league)["status"] == "finished")
        tables = [table for played in self.call(league)["rounds"] for table in played["tables"]]
        return [self.call(f"/v1/games/{game}") for table in tables for game in table["games"]]

    def test_two_leagues_at_once_outlast_the_network_and_a_kill(self) -> None:
        programs = [self.start_program(name)[0] for name in "ABCD"]
        plan = {"format": "double_round_robin", "duplicate": True, "games_per_pairing": 4}
        race = self.start_league(programs, 0, ruleset="knight-race", options=SHORT_RACE, **plan)
        duel = self.start_league(programs[:2], 0, ruleset="sanguosha", **plan)
        wait_until(lambda: self.call(race)["games_over"] >= 10)
        end(self.server)
        self.serve()
        games = self.games_once_over(race)
        self.assertEqual(len(games), 48)
        for game in games + self.games_once_over(duel):
            self.assertEqual(game["status"], "finished")
            self.assertNotEqual(game["outcome"]["reason"], "resignation")
        self.assertEqual(len(+self.network.faults), 4, self.network.faults)

    def test_it_resigns_after_an_illegal_move_and_goes_on(self) -> None:
        bot = edited_starter(self.folder, 'return {"type": "cheat"}')
        program, _ = self.start_program("A", bot)
        plan = {"format": "tables", "table_size": 3, "rounds": 2, "options": SHORT_RACE}
        games = self.games_once_over(self.start_league([program], 2, ruleset="knight-race", **plan))
        self.assertEqual([game["status"] for game in games], ["finished"] * 2)
        self.assertEqual((self.folder / "A.log").read_text().count("illegal_move"), 2)

    def test_it_signs_a_game_across_a_restart_or_says_what_it_lacks(self) -> None:
        program = self.call("/v1/programs", {"name": "A"})
        seats = [{"kind": "invited", "player": program["id"]}, {"kind": "bot", "level": "easy"}]
        game = "/v1/games/" + self.call("/v1/games", {"ruleset": "knight-race", "seats": seats, "signed": True})["id"]
        # `-S` hides every installed package.
        bare = self.run_program(program, sys.executable, "-S", STARTER / "bot.py")
        wait_until(lambda: "pip install cryptography" in (self.folder / "A.log").read_text())
        end(bare)
        python = os.environ["SIGNING_PYTHON"]
        crashing = edited_starter(self.folder, 'position["seq"] > 4 and __import__("os")._exit(7)')
        self.assertEqual(self.run_program(program, python, crashing).wait(60), 7)
        self.run_program(program, python, STARTER / "bot.py")
        wait_until(lambda: self.call(game)["status"] == "finished")
        report = self.call("/v1/replays/verify", self.call(f"{game}/replay"))
        self.assertTrue(report["sound"] and report["signing"]["all_signed"], report)
        self.assertNotEqual(self.call(game)["outcome"]["reason"], "resignation")
        wait_until(lambda: not any((self.folder / "keys" / program["id"]).iterdir()))

    def test_it_plays_its_owner_but_no_stranger_and_stops_with_its_token(self) -> None:
        program, process = self.start_program("A")
        seats = [{"kind": "invited", "player": program}, {"kind": "bot", "level": "easy"}]
        request = {"ruleset": "hidden-jungle", "seats": seats, "visibility": "public"}
        owner = self.token
        self.token = self.call("/v1/players", {"name": "Stranger"})["token"]
        strangers = self.call("/v1/games", request)["id"]
        self.token = owner
        owners = self.call("/v1/games", request)["id"]
        wait_until(lambda: self.call(f"/v1/games/{owners}")["status"] == "finished")
        self.assertEqual(self.call(f"/v1/games/{strangers}")["status"], "waiting")
        self.call(f"/v1/programs/{program}/token", {})
        self.assertEqual(process.wait(60), 1)
        self.assertIn("stopped: 401", (self.folder / "A.log").read_text())


if __name__ == "__main__":
    unittest.main()
