#!/usr/bin/env python3
"""Times a league among copies of the Python starter, on a server that is killed half-way.

It is a double round robin of duplicate deals. It fails unless every game is played out and the archive verifies.
"""

import argparse
import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any

BOT = Path(__file__).resolve().parent.parent / "examples/python/bot.py"
STALLED_AFTER_SECONDS = 120
NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class League:
    """A server with its usual limits, and the organiser's way to it. `cleanup` ends every process."""

    def __init__(self, fupan: str, folder: Path, cleanup: contextlib.ExitStack) -> None:
        self.fupan = fupan
        self.folder = folder
        self.cleanup = cleanup
        self.address = "127.0.0.1:0"
        self.headers = {"Content-Type": "application/json"}
        self.serve()
        self.headers["Authorization"] = "Bearer " + self.call("/v1/players", {"name": "Organiser"})["token"]

    def start(self, command: list[str], **how: Any) -> "subprocess.Popen[str]":
        process = self.cleanup.enter_context(subprocess.Popen(command, text=True, **how))
        self.cleanup.callback(process.kill)
        return process

    def serve(self) -> None:
        flags = ["--listen", self.address, "--database", str(self.folder / "fupan.db"), "--log", "error"]
        self.server = self.start([self.fupan, "serve", *flags], stdout=subprocess.PIPE)
        assert self.server.stdout
        self.address = self.server.stdout.readline().rpartition("//")[2].strip("/\n")
        if not self.address:
            sys.exit("the server did not start")

    def fetch(self, path: str, body: object = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"http://{self.address}{path}", data, self.headers)
        with NO_PROXY.open(request, timeout=STALLED_AFTER_SECONDS) as reply:
            return bytes(reply.read())

    def call(self, path: str, body: object = None) -> Any:
        return json.loads(self.fetch(path, body))

    def enter_program(self, tournament: str, name: str) -> None:
        program = self.call("/v1/programs", {"name": name})
        self.call(f"{tournament}/entrants", {"kind": "program", "program": program["id"]})
        environment = {**os.environ, "FUPAN_TOKEN": program["token"], "PYTHONDONTWRITEBYTECODE": "1"}
        self.start([sys.executable, str(BOT), f"http://{self.address}"], env=environment, stderr=subprocess.DEVNULL)

    def wait_for_games(self, tournament: str, wanted: int) -> int:
        """Gives how many are over."""
        over, moved_at = 0, time.monotonic()
        while over < wanted:
            time.sleep(0.25)
            before, over = over, self.call(tournament)["games_over"]
            if over > before:
                moved_at = time.monotonic()
            elif time.monotonic() - moved_at > STALLED_AFTER_SECONDS:
                sys.exit(f"the league stalled after {over} games")
        return over

    def endings(self, tournament: str) -> list[str]:
        endings, after = [], ""
        while True:
            page = self.call(f"{tournament}/games?limit=1000{after}")
            endings += [game["outcome"]["reason"] if game["played"] else "forfeit" for game in page["items"]]
            if not page["next"]:
                return endings
            after = f"&after={page['next']}"


def measure(league: League, ruleset: str, programs: int, games: int) -> None:
    plan = {
        "name": "League", "ruleset": ruleset, "format": "double_round_robin",
        "games_per_pairing": games, "duplicate": True, "auto_rounds": True,
        "clock": {"per_prompt_seconds": 60}, "forfeit_after_seconds": 60,
    }  # fmt: skip
    tournament = "/v1/tournaments/" + league.call("/v1/tournaments", plan)["id"]
    for number in range(1, programs + 1):
        league.enter_program(tournament, f"Program {number}")
    total = programs * (programs - 1) * games

    began = time.monotonic()
    league.call(f"{tournament}/rounds", {"number": 1})
    killed_after = league.wait_for_games(tournament, total // 2)
    league.server.kill()
    league.server.wait()
    league.serve()
    league.wait_for_games(tournament, total)
    seconds = time.monotonic() - began
    print(f"{programs} programs played {total} games of {ruleset} in {seconds:.1f} s", end=", ")
    print(f"with a SIGKILL after {killed_after}", flush=True)

    cut_short = [it for it in league.endings(tournament) if it in ("forfeit", "timeout", "resignation")]
    if cut_short:
        sys.exit(f"{len(cut_short)} games were not played out: {sorted(set(cut_short))}")
    began = time.monotonic()
    archive = league.folder / "league.jsonl"
    archive.write_bytes(league.fetch(f"{tournament}/archive"))
    verified = subprocess.run([league.fupan, "verify", archive], capture_output=True, text=True, check=False)
    if verified.returncode:
        sys.exit(verified.stdout + verified.stderr)
    megabytes = archive.stat().st_size / 1e6
    print(f"its archive of {megabytes:.1f} MB was downloaded and verified in {time.monotonic() - began:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fupan", help="the program to measure, such as target/release/fupan")
    parser.add_argument("--ruleset", default="knight-race")
    parser.add_argument("--programs", type=int, default=8)
    parser.add_argument("--games", type=int, default=50, help="in each pairing; an even number")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as cleanup:
        league = League(arguments.fupan, Path(folder), cleanup)
        measure(league, arguments.ruleset, arguments.programs, arguments.games)


if __name__ == "__main__":
    main()
