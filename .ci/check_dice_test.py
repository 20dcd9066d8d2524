"""Tests tools/check_dice.py: real games pass, and each of its checks catches a forgery. Run by check-dice.sh."""

import csv
import hashlib
import io
import json
import os
import random
import tempfile
import time
import unittest
import urllib.request
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

import check_dice as dice

ROOT = Path(__file__).resolve().parent.parent
ARRANGED = {
    "seats": [
        {"general": "zhuge_liang", "role": "lord", "hand": ["slash", "snatch", "slash:spade:7"]},
        {"general": "guo_jia", "equipment": ["crossbow"], "judgement": ["lightning"]},
    ],
    "draw_pile": ["slash", "dodge", "crossbow"],
    "discard_pile": ["slash", "peach"],
}


def golden(name):
    return json.loads((ROOT / f"tests/golden/{name}.json").read_bytes())


def run(*files, flags=()):
    """Runs the script on replays, or on raw bytes. Gives its exit code and what it printed."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{n}.json") for n in range(len(files))]
        for path, file in zip(paths, files):
            path.write_bytes(file if isinstance(file, bytes) else json.dumps(file).encode())
        with patch("sys.argv", ["check_dice.py", *map(str, paths), *flags]), redirect_stdout(io.StringIO()) as out:
            return dice.main(), out.getvalue()


def sign(replay):
    """Signs as a dishonest operator could, with a key of its own."""

    def public(scalar):
        x, y = dice.times(scalar, dice.BASE)
        return (y + (x % 2 << 255)).to_bytes(32, "little")

    secret, nonce = 1234567, 7654321
    del replay["signature"]
    digest = hashlib.sha512(public(nonce) + public(secret) + dice.canonical(replay)).digest()
    s = (nonce + int.from_bytes(digest, "little") * secret) % dice.L
    value = public(nonce) + s.to_bytes(32, "little")
    replay["signature"] = {"algorithm": "ed25519", "public_key": public(secret).hex(), "value": value.hex()}
    return replay


def reseal(replay):
    for entry, head in zip(replay["entries"], dice.heads(replay)):
        entry["head"] = head
    return sign(replay)


def happenings(replay, kind):
    return [(e["seq"], h) for e in replay["entries"] for h in e["happenings"] if h["type"] == kind]


def other_card(*faces):
    card = min(set(range(len(dice.DECK))) - {face["id"] for face in faces})
    key, suit, rank = dice.DECK[card]
    return {"id": card, "key": key, "suit": suit, "rank": int(rank)}


class Case(unittest.TestCase):
    def passes(self, *files, says="", flags=()):
        code, out = run(*files, flags=flags)
        self.assertEqual(code, 0, out)
        self.assertIn(says, out)
        return out

    def caught(self, *files, says, flags=()):
        code, out = run(*files, flags=flags)
        self.assertEqual(code, 1, out)
        self.assertIn(f"NOT SOUND: {says}", out)


class Files(Case):
    def test_the_deck_is_the_published_one(self):
        rows = (ROOT / "crates/games/src/sanguosha/deck.csv").read_text().splitlines()[1:]
        self.assertEqual(dice.DECK, [tuple(row) for row in csv.reader(rows)])

    def test_golden_replays(self):
        files = [path.read_bytes() for path in sorted(ROOT.glob("tests/golden/*.json"))]
        out = self.passes(*files, says="does not check the rules")
        self.assertEqual(out.count("draws checked"), len(files))
        self.assertNotIn("any draw of this fork", out)

    def test_the_count_is_of_rolls(self):
        race = golden("knight-race-1")
        self.passes(race, says=f"draws checked: {len(happenings(race, 'rolled'))}\n")

    def test_a_card_games_fork_alone_is_not_counted(self):
        out = self.passes(golden("sanguosha-1-fork"), says="not checked: any draw of this fork")
        self.assertIn("draws checked: 0\n", out)

    def test_encodings(self):
        text = json.dumps(golden("sanguosha-1-refereed"), ensure_ascii=False, indent=1)
        self.passes(text.encode("utf-8-sig"), text.encode("utf-16"))

    def test_unreadable(self):
        race = golden("knight-race-1")
        repeated = b'{"seed": "00", ' + json.dumps(race).encode()[1:]
        for file in (b"", b"[]", b"{}", b"\xff", repeated, race | {"format_version": 3}):
            self.assertEqual(run(file)[0], 2)

    def test_entropy_leaves_with_its_player(self):
        actions = [
            {"type": "join", "seat": 0, "player": "ada", "entropy": "a1"},
            {"type": "join", "seat": 1, "player": "bo", "entropy": "b1"},
            {"type": "join", "seat": 2, "player": "bo", "entropy": "b2"},
            {"type": "leave", "seat": 1, "player": "bo"},
            {"type": "join", "seat": 1, "player": "cy"},
        ]
        replay = {"header": {"seats": [{}] * 3}, "entries": [{"action": action} for action in actions]}
        self.assertEqual(dice.entropy(replay), ["a1", "", ""])

    def test_archive(self):
        def archive(*lines):
            return "".join(json.dumps(line) + "\n" for line in ({"format": "fupan-archive"}, *lines)).encode()

        race = golden("knight-race-1")
        out = self.passes(archive({"seq": 0}, race, golden("jungle-1")), says="left to `fupan verify`")
        self.assertEqual(out.count("draws checked"), 2)
        self.caught(archive(race | {"status": "aborted"}), says="the signature")


class Forgeries(Case):
    def test_resealing_alone_is_caught_only_by_the_key(self):
        race = golden("knight-race-1")
        flags = ["--key", race["signature"]["public_key"]]
        self.passes(race, flags=flags)
        self.passes(reseal(race), says="not checked: who signed it")
        self.caught(race, says="the signature is by", flags=flags)

    def test_signature(self):
        race = golden("knight-race-1")
        value = bytearray.fromhex(race["signature"]["value"])
        value[40] ^= 1
        race["signature"]["value"] = value.hex()
        self.caught(race, says="the signature does not fit")

    def test_chain_link(self):
        race = golden("knight-race-1")
        race["entries"][7]["head"] = "00" * 32
        self.caught(sign(race), says="entry 7: the chain")

    def test_seed(self):
        self.caught(reseal(golden("knight-race-1") | {"seed": "00" * 32}), says="the commitment")

    def test_entropy(self):
        solo = golden("hidden-jungle-1-solo")
        solo["entries"][1]["action"]["entropy"] = "00"
        self.caught(reseal(solo), says="entry 1: the deal")

    def test_each_kind_of_draw(self):
        def swap_animal(h):
            h["pieces"][0]["animal"] = "tiger" if h["pieces"][0]["animal"] != "tiger" else "cat"

        def swap_card(h):
            h["cards"][0] = other_card(*h["cards"])

        for name, kind, nth, change, says in [
            ("knight-race-1", "rolled", 9, lambda h: h.update(value=h["value"] % 6 + 1), "the roll"),
            ("hidden-jungle-1-solo", "lined_up", 1, swap_animal, "the deal"),
            ("hidden-jungle-1-duel", "deployed", 0, swap_animal, "the deal"),
            ("sanguosha-1-identity", "role_dealt", 1, lambda h: h.update(role="lord"), "the roles"),
            ("sanguosha-1-identity", "generals_offered", 2, lambda h: h["generals"].pop(), "the offer"),
            ("sanguosha-1-identity", "drew", 8, swap_card, "the top of the draw pile"),
            ("sanguosha-1-identity", "drew", 8, lambda h: h["cards"][0].update(rank=14), "card "),
            ("sanguosha-1-identity", "peeked", 0, swap_card, "the top of the draw pile"),
            ("sanguosha-1-identity", "took", 0, swap_card, "the blind pick"),
        ]:
            with self.subTest(name=name, kind=kind):
                replay = golden(name)
                seq, happening = happenings(replay, kind)[nth]
                change(happening)
                self.caught(reseal(replay), says=f"entry {seq}: {says}")

    def test_a_card_drawn_in_a_fork(self):
        fork = golden("sanguosha-1-fork")
        seq, drew = happenings(fork, "drew")[0]
        drew["cards"][0] = other_card(*drew["cards"])
        self.caught(reseal(fork), golden("sanguosha-1-refereed"), says=f"entry {seq}: the top")


class FreshGames(Case):
    token = None

    def setUp(self):
        self.token = self.call("/v1/players", {"name": "Ada"})["token"]

    def call(self, path, body=None):
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self.token}"} if self.token else {})
        data = None if body is None else json.dumps(body).encode()
        with urllib.request.urlopen(urllib.request.Request(os.environ["URL"] + path, data, headers), timeout=30) as reply:
            return json.load(reply)

    def bots(self, ruleset, seats, **more):
        game = self.call("/v1/games", {"ruleset": ruleset, "seats": [{"kind": "bot", "level": "easy"}] * seats, **more})
        while self.call(f"/v1/games/{game['id']}")["status"] != "finished":
            time.sleep(0.02)
        return self.call(f"/v1/games/{game['id']}/replay")

    def play(self, game, moves):
        """Plays at random, takes two moves back, and plays on to the game's end."""
        path, choose = f"/v1/games/{game['id']}", random.Random(1)
        for n in range(10**4):
            if game["status"] != "playing":
                break
            if n == moves:
                self.call(f"{path}/takebacks", {"seq": game["seq"] - 1})
            else:
                offer = choose.choice(game["prompt"]["offers"])
                for pick in offer["picks"]:
                    some = choose.sample(pick["from"], pick.get("min", 1))
                    offer["move"][pick["field"]] = some if "min" in pick else some[0]
                self.call(f"{path}/moves", {"prompt": game["prompt"]["id"], "move": offer["move"]})
            game = self.call(path)
        return self.call(f"{path}/replay")

    def test_every_ruleset(self):
        tables = [("knight-race", 4), ("hidden-jungle", 1), ("hidden-jungle", 2), ("jungle", 2), ("sanguosha", 2)]
        self.assertEqual({ruleset for ruleset, _ in tables}, {r["id"] for r in self.call("/v1/rulesets")["items"]})
        self.passes(*(self.bots(ruleset, seats) for ruleset, seats in [*tables, ("sanguosha", 5)]))

    def test_reshuffles(self):
        for seats in (2, 5):
            for seed in range(100):
                options = {"hp": [10, 10]} if seats == 2 else {}
                replay = self.bots("sanguosha", seats, options=options, practice=True, seed=f"{seed:064x}")
                first = min((seq for seq, _ in happenings(replay, "reshuffled")), default=10**9)
                later = [(seq, h) for seq, h in happenings(replay, "drew") if seq > first]
                if "still in play" not in self.passes(replay) and len(later) > 3:
                    break
            else:
                self.fail("no game had a reshuffle")
            seq, drew = later[3]
            drew["cards"][0] = other_card(*drew["cards"])
            self.caught(reseal(replay), says=f"entry {seq}: the top")

    def test_takebacks_setups_and_forks(self):
        for ruleset, seats, options, moves in [
            ("knight-race", 2, {"setup": {"positions": [3, 7]}}, 6),
            ("hidden-jungle", 2, {"size": 7}, 2),
            ("sanguosha", 3, {"setup": ARRANGED}, 20),
        ]:
            with self.subTest(ruleset):
                new = {"ruleset": ruleset, "seats": [{"kind": "me"}] * seats, "options": options, "max_moves": 2 * moves}
                line = [self.play(self.call("/v1/games", new | {"practice": True, "seed": "07" * 32}), moves)]
                self.assertTrue(happenings(line[0], "took_back"))
                for fresh in (False, True, False):
                    fork = {"at": moves // 3, "fresh_chance": fresh}
                    line.append(self.play(self.call(f"/v1/games/{line[-1]['header']['id']}/forks", fork), moves))
                self.assertNotIn("any draw of this fork", self.passes(*line))


if __name__ == "__main__":
    unittest.main()
