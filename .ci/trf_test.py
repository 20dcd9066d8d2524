"""Reads the server's TRF with the `trf` package, and compares it with the API's JSON. Run by trf.sh."""

import json
import os
import time
import unittest
import urllib.request

import trf

ENTRY_LIST = """Name,Rating,Club,FIDE ID
Wolfeschlegelsteinhausenbergerdorff Hubert,1700,Pudong,
王伟,2000,浦东棋院,CN1001
Zoë Müller,2100,Pudong,1503014
"""
POINTS = {"1": 1, "+": 1, "U": 1, "=": 0.5, "H": 0.5, "0": 0, "-": 0, "Z": 0}
KINDS = dict.fromkeys("1=0", "played") | {
    "+": "forfeit_won",
    "-": "forfeit_lost",
    "U": "bye",
    "H": "requested_bye",
    "Z": "absent",
}


def call(path, token=None, body=None):
    data = body.encode() if isinstance(body, str) else None if body is None else json.dumps(body).encode()
    headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
    with urllib.request.urlopen(urllib.request.Request(f"{os.environ['URL']}/v1{path}", data, headers), timeout=30) as reply:
        text = reply.read().decode()
        return json.loads(text) if "json" in reply.headers["content-type"] else text


class Event:
    """Short races."""

    def __init__(self, **plan):
        self.token = call("/players", body={"name": "Organiser"})["token"]
        plan |= {"name": "春季 Open", "ruleset": "knight-race", "options": {"length": 20}}
        self.path = f"/tournaments/{call('/tournaments', self.token, plan)['id']}"

    def call(self, rest="", body=None):
        return call(self.path + rest, self.token, body)

    def enter_bots(self, count):
        return [self.call("/entrants", {"kind": "bot", "level": "easy"})["id"] for _ in range(count)]

    def play(self, number, with_no_shows=False):
        self.call("/rounds", {"number": number})
        if with_no_shows:
            self.call("/no-shows", {"round": number})
        deadline = time.monotonic() + 60
        while self.call()["status"] == "playing":
            assert time.monotonic() < deadline, f"round {number} did not end"
            time.sleep(0.05)

    def report(self):
        return trf.loads(self.call("/crosstable?format=trf"))

    def lines(self):
        return sorted(self.call("/crosstable")["items"], key=lambda line: line["seed"])


class Report(unittest.TestCase):
    def assert_adds_up(self, report, lines):
        self.assertEqual(report.numplayers, len(lines))
        for player, line in zip(report.players, lines, strict=True):
            self.assertEqual((player.startrank, player.points, player.rank), (line["seed"], line["points"], line["rank"]))
            self.assertEqual(sum(POINTS[game.result] for game in player.games), player.points)
            self.assertEqual(len(player.games), report.numrounds)
            for game in (game for game in player.games if game.startrank):
                theirs = report.players[game.startrank - 1].games[game.round - 1]
                self.assertEqual((theirs.startrank, {game.color, theirs.color}), (player.startrank, {"w", "b"}))

    def test_a_swiss_with_forfeits_byes_and_a_late_entry(self):
        event = Event(format="swiss", rounds=3, seeding="rating", clock={"bank_seconds": 300, "increment_seconds": 2})
        event.call("/roster", ENTRY_LIST)
        bots = event.enter_bots(7)
        event.call("/byes", {"entrant": bots[0], "round": 1, "points": 0.5})
        event.play(1, with_no_shows=True)
        event.enter_bots(1)
        for entrant in event.call()["entrants"][:3]:
            event.call(f"/entrants/{entrant['id']}/withdraw", {})
        event.play(2)
        event.play(3)

        report, lines = event.report(), event.lines()
        self.assert_adds_up(report, lines)
        seeds = {line["entrant"]: line["seed"] for line in lines}
        for player, line in zip(report.players, lines, strict=True):
            for game, cell in zip(player.games, line["rounds"], strict=True):
                opponent = seeds[cell["opponents"][0]["entrant"]] if cell["opponents"] else 0
                colour = {0: "w", 1: "b", None: "-"}[cell["seat"]]
                self.assertEqual((KINDS[game.result], game.startrank, game.color), (cell["kind"], opponent, colour))
        self.assertEqual({KINDS[game.result] for it in report.players for game in it.games}, set(KINDS.values()))
        self.assertEqual(
            [(it.name, it.rating, it.id) for it in report.players[:3]],
            [("Zoe Muller", 2100, 1503014), ("Wang Wei", 2000, None), ("Wolfeschlegelsteinhausenbergerdor", 1700, None)],
        )
        self.assertEqual({it.name: it.startranks for it in report.teams}, {"Pudong": [1, 3], "Pu Dong Qi Yuan": [2]})
        self.assertEqual((report.name, report.chiefarbiter, report.numratedplayers), ("Chun Ji Open", "Organiser", 3))
        self.assertEqual(report.rateofplay, "300 seconds a game, 2 seconds added a move")

    def test_a_round_robin_of_two_games_a_pairing(self):
        event = Event(format="round_robin", games_per_pairing=2)
        event.enter_bots(3)
        for number in (1, 2, 3):
            event.play(number)
        report = event.report()
        self.assertEqual(report.numrounds, 6)
        self.assert_adds_up(report, event.lines())


if __name__ == "__main__":
    unittest.main()
