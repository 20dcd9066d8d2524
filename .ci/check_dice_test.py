"""Tests tools/check_dice.py: real games pass, and each of its checks catches a forgery. Run by check-dice.sh.

Every file also goes to the browser's checker, under Node, and to `fupan verify`. All three must agree.
"""

import csv
import io
import json
import os
import random
import subprocess
import tempfile
import time
import unittest
from contextlib import redirect_stdout
from copy import deepcopy
from pathlib import Path
from unittest.mock import patch

import check_dice as dice
from signing_client import Key, Person, Table, call, random_move

ROOT = Path(__file__).resolve().parent.parent
OPERATOR = Key()
ARRANGED = {
    "seats": [
        {"general": "zhuge_liang", "role": "lord", "hand": ["slash", "snatch", "slash:spade:7"]},
        {"general": "guo_jia", "equipment": ["crossbow"], "judgement": ["lightning"]},
    ],
    "draw_pile": ["slash", "dodge", "crossbow"],
    "discard_pile": ["slash", "peach"],
}
ALL_PACKS = ["maneuvering", "wind", "fire", "forest", "mountain"]
ARRANGED_WITH_PACKS = {
    "seats": [
        {"general": "deng_ai", "pile": ["slash", "wine"], "hand": ["slash", "iron_chain"]},
        {"general": "zuo_ci", "forms": ["yu_ji", "lu_su"], "judgement": ["supply_shortage"]},
    ],
    "draw_pile": ["slash", "fire_attack"],
}


def golden(name):
    return json.loads((ROOT / f"tests/golden/{name}.json").read_bytes())


def setUpModule():
    global node
    node = subprocess.Popen(["node", ROOT / "web/tests/check-files.js"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    unittest.addModuleCleanup(node.communicate)


def run_script(paths, flags):
    with patch("sys.argv", ["check_dice.py", *paths, *flags]), redirect_stdout(io.StringIO()) as out:
        return dice.main(), out.getvalue()


def run_in_node(paths, keys):
    node.stdin.write(json.dumps({"paths": paths, "keys": keys}).encode() + b"\n")
    node.stdin.flush()
    return json.loads(node.stdout.readline())


def run_fupan(paths, flags):
    command = [os.environ["FUPAN_PROGRAM"], "verify", "--json", *paths, *flags]
    done = subprocess.run(command, check=False, capture_output=True)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def shared_signing(report):
    """Of a report on an archive, the three have only the keys in common."""
    signing = report.get("signing")
    return {it["entrant"]: it["keys"] for it in signing["entrants"]} if signing and "entrants" in signing else signing


def sign(document):
    """Signs as a dishonest operator could."""
    del document["signature"]
    value = OPERATOR.sign(dice.canonical(document))
    document["signature"] = {"algorithm": "ed25519", "public_key": OPERATOR.public, "value": value}
    return document


def rechain(replay):
    for seq, (entry, head) in enumerate(zip(replay["entries"], dice.heads(replay))):
        entry.update(seq=seq, head=head)
    return replay


def reseal(replay):
    return sign(rechain(replay))


def lines_of(archive):
    return [json.loads(line, parse_float=dice.number) for line in archive.splitlines()]


def archive_of(lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def reseal_archive(lines):
    head, replays = "00" * 32, bytes(32)
    for seq, entry in enumerate(line for line in lines if "act" in line):
        entry.update(seq=seq, head=head)
        entry["head"] = head = dice.digest("tournament", dice.canonical(entry)).hex()
    for replay in filter(dice.is_replay, lines):
        replays = dice.digest("archive", replays, bytes.fromhex(replay["signature"]["value"]))
    return archive_of([*lines[:-1], sign(lines[-1] | {"log_head": head, "replays": replays.hex()})])


def acts(replay, kind):
    return [entry for entry in replay["entries"] if entry["action"]["type"] == kind]


def happenings(replay, kind):
    return [(e["seq"], h) for e in replay["entries"] for h in e["happenings"] if h["type"] == kind]


def face_of(card):
    key, suit, rank, _ = dice.DECK[card]
    return {"id": card, "key": key, "suit": suit, "rank": int(rank)}


def other_card(*faces):
    card = min(set(range(len(dice.DECK))) - {face["id"] for face in faces})
    return face_of(card)


def swap_general(h):
    h["generals"][-1] = min(set(dice.GENERALS["standard"].split()) - set(h["generals"]))


class Case(unittest.TestCase):
    def check(self, files, flags=()):
        """Checks replays, or raw bytes, in all three ways. Gives the script's exit code and what it printed."""
        with tempfile.TemporaryDirectory() as folder:
            paths = [f"{folder}/{n}.json" for n in range(len(files))]
            for path, file in zip(paths, files):
                Path(path).write_bytes(file if isinstance(file, bytes) else json.dumps(file).encode())
            code, out = run_script(paths, ["--json", *flags])
            reports = [json.loads(line) for line in out.splitlines()]
            in_node, (fupans_code, in_fupan) = run_in_node(paths, flags[1::2]), run_fupan(paths, flags)
            self.assertEqual(code, fupans_code, (reports, in_fupan))
            verdicts = {report["verdict"] for report in in_node}
            self.assertEqual(code == 1, "unsound" in verdicts, (reports, in_node))
            if code == 0:
                self.assertAgreeOnSound(reports, in_node, in_fupan)
            elif code == 1 and len(reports) == 1 and reports[0]["first_bad_entry"] is not None:
                self.assertEqual(reports[0]["first_bad_entry"], in_node[0]["first_bad_entry"], (reports, in_node))
                self.fupans_first_bad_entry = in_fupan[0]["first_bad_entry"]
            elif code == 2:
                self.assertNotIn("sound", verdicts)
        return code, "".join(f"{line}\n" for report in reports for line in dice.describe(report))

    def assertAgreeOnSound(self, reports, in_node, in_fupan):
        for report, nodes in zip(reports, in_node, strict=True):
            is_whole = not any(note.startswith("any draw") for note in report["not_checked"])
            self.assertEqual(nodes["verdict"], "sound" if is_whole else "incomplete")
            self.assertEqual(nodes["draws"], report.get("draws", 0))
            self.assertEqual(shared_signing(nodes), shared_signing(report))
        of_whole_files = [report for report in reports if ":" not in report["file"]]
        self.assertEqual([*map(shared_signing, of_whole_files)], [*map(shared_signing, in_fupan)])

    def passes(self, *files, says="", flags=()):
        code, out = self.check(files, flags)
        self.assertEqual(code, 0, out)
        self.assertIn(says, out)
        return out

    def caught(self, *files, says, flags=()):
        code, out = self.check(files, flags)
        self.assertEqual(code, 1, out)
        self.assertIn(f"NOT SOUND: {says}", out)


class Files(Case):
    def test_the_deck_is_the_published_one(self):
        rows = (ROOT / "crates/games/src/sanguosha/deck.csv").read_text().splitlines()[1:]
        self.assertEqual(dice.DECK, [tuple(row) for row in csv.reader(rows)])

    def test_golden_replays(self):
        files = [path.read_bytes() for path in sorted(ROOT.glob("tests/golden/*.json"))]
        out = self.passes(*files)
        self.assertEqual(out.count("draws checked"), len(files))
        self.assertNotIn("any draw of this fork", out)
        self.assertIn("does not check the rules", run_script([f"{ROOT}/tests/golden/jungle-1.json"], [])[1])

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
            self.assertEqual(self.check([file])[0], 2)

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

    def test_golden_archives(self):
        archives = [path.read_bytes() for path in sorted(ROOT.glob("tests/golden/archives/*.jsonl"))]
        self.assertEqual(self.passes(*archives).count("left to `fupan verify`"), len(archives))

    def test_doctored_archives(self):
        text = (ROOT / "tests/golden/archives/knockout-1.jsonl").read_bytes()
        *log, first, second, seal = lines_of(text)
        self.passes(reseal_archive([*log, first, second, seal]))
        self.caught(text.replace(b"Bot 1", b"Bot 9", 1), says="entry 1: in the tournament's log, the chain")
        self.caught(archive_of([*log, first, second]), says="the archive has been cut short")
        self.caught(archive_of([*log, second, first, seal]), says="the seal's hash of the replays")
        self.caught(archive_of([*log, first, second, seal | {"standings": []}]), says="the signature")
        self.caught(archive_of([*log, first | {"names": ["A", "B"]}, second, seal]), says="the signature")
        self.caught(reseal_archive([*log, first, seal]), says="games are missing")
        self.caught(reseal_archive([*log, first, second, golden("jungle-1"), seal]), says="games were never paired")
        log[-1]["act"]["tables"][0]["games"][0]["commitment"] = "00" * 32
        self.caught(reseal_archive([*log, first, second, seal]), says=f"game {second['header']['id']} has not the com")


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

    def test_an_ending_that_is_missing_or_changed(self):
        race = golden("knight-race-1")
        self.caught(sign(race | {"outcome": race["outcome"] | {"winners": []}}), says="the outcome")
        self.caught(sign(race | {"entries": race["entries"][:9]}), says="entry 9: it is missing")

    def test_a_name_or_a_reason(self):
        game = golden("sanguosha-1-refereed")
        self.caught(sign(game | {"names": ["A\u202e", *game["names"][1:]]}), says="'A\\u202e' has a control")
        game["reasons"][0]["text"] = "Another"
        self.caught(sign(game), says=f"entry {game['reasons'][0]['seq']}: the reason")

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


class WithBots(Case):
    def setUp(self):
        self.call = Person("Ada").call

    def bots(self, ruleset, seats, level="easy", **more):
        game = self.call("/v1/games", {"ruleset": ruleset, "seats": [{"kind": "bot", "level": level}] * seats, **more})
        while self.call(f"/v1/games/{game['id']}")["status"] != "finished":
            time.sleep(0.02)
        return self.call(f"/v1/games/{game['id']}/replay")


class FreshGames(WithBots):
    def play(self, game, moves):
        """Plays at random to the game's end, and takes two moves back after `moves`."""
        path, choose = f"/v1/games/{game['id']}", random.Random(1)
        for n in range(10**4):
            if game["status"] != "playing":
                break
            if n == moves:
                self.call(f"{path}/takebacks", {"seq": game["seq"] - 1})
            else:
                move = random_move(choose.choice(game["prompt"]["offers"]), choose)
                self.call(f"{path}/moves", {"prompt": game["prompt"]["id"], "move": move})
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

    def test_a_resignation_just_before_a_trick_is_judged(self):
        seats = [{"role": "lord"}, {"role": "rebel", "judgement": ["indulgence"]}]
        options = {"cards": ["indulgence", "dodge", "negate"], "setup": {"seats": seats, "turn": 1}}
        new = {"ruleset": "sanguosha", "seats": [{"kind": "me"}] * 3, "options": options, "practice": True}
        game = self.call("/v1/games", new | {"max_moves": 40, "seed": "07" * 32})
        self.assertEqual(game["prompt"]["kind"], "negate")
        self.call(f"/v1/games/{game['id']}/resign", {"seat": 1})
        replay = self.play(self.call(f"/v1/games/{game['id']}"), moves=None)
        self.assertTrue(happenings(replay, "reshuffled"))
        self.passes(replay)

    def test_takebacks_setups_and_forks(self):
        for ruleset, seats, options, moves in [
            ("knight-race", 2, {"setup": {"positions": [3, 7]}}, 6),
            ("hidden-jungle", 2, {"size": 7}, 2),
            ("sanguosha", 3, {"setup": ARRANGED}, 20),
            ("sanguosha", 4, {"mode": "2v2", "setup": ARRANGED_WITH_PACKS}, 18),
            ("sanguosha", 2, {"mode": "1v1"}, 9),
        ]:
            with self.subTest(ruleset):
                new = {"ruleset": ruleset, "seats": [{"kind": "me"}] * seats, "options": options, "max_moves": 2 * moves}
                line = [self.play(self.call("/v1/games", new | {"practice": True, "seed": "07" * 32}), moves)]
                self.assertTrue(happenings(line[0], "took_back"))
                for fresh in (False, True, False):
                    fork = {"at": moves // 3, "fresh_chance": fresh}
                    line.append(self.play(self.call(f"/v1/games/{line[-1]['header']['id']}/forks", fork), moves))
                self.assertNotIn("any draw of this fork", self.passes(*line))


class Packs(WithBots):
    def game(self, seats, options, moves=60, seed=0):
        more = {"options": options, "max_moves": moves, "practice": True, "seed": f"{seed:064x}"}
        return self.bots("sanguosha", seats, "random", **more)

    def first(self, kind, is_wanted, seats, options, moves=200):
        """The first seed's game that has such a happening, which is sound."""
        for seed in range(50):
            replay = self.game(seats, options, moves, seed)
            if any(is_wanted(h) for _, h in happenings(replay, kind)):
                self.passes(replay)
                return replay
        self.fail(f"no game had such a {kind!r}")

    def forge(self, honest, kind, change, says, is_wanted=lambda _: True):
        replay = deepcopy(honest)
        seq, happening = next((seq, h) for seq, h in happenings(replay, kind) if is_wanted(h))
        change(happening)
        self.caught(reseal(replay), says=f"entry {seq}: {says}")

    def test_every_mode(self):
        tables = [(2, {"packs": ["maneuvering"]}), (2, {"packs": ["fire"]}), (10, {"packs": ALL_PACKS})]
        tables += [(4, {"mode": "2v2"}), (6, {"mode": "3v3"}), (2, {"mode": "1v1"}), (4, {"mode": "2v2", "packs": []})]
        self.passes(*(self.game(seats, options, 150) for seats, options in tables))

    def test_offers_and_drafts(self):
        for seats, options, kind, says in [
            (3, {"packs": ALL_PACKS}, "generals_offered", "the offer"),
            (4, {"mode": "2v2"}, "generals_offered", "the offer"),
            (6, {"mode": "3v3"}, "draft_laid_out", "the draft"),
            (2, {"mode": "1v1"}, "generals_dealt", "the draft"),
            (2, {"mode": "1v1"}, "draft_laid_out", "the draft"),
        ]:
            with self.subTest(options=options, kind=kind):
                self.forge(self.game(seats, options, 1), kind, swap_general, says)

    def test_forms(self):
        options = {"packs": ALL_PACKS, "setup": {"seats": [{"general": "zuo_ci"}]}}
        replay = self.first("forms_drawn", lambda h: h["count"] == 1, 2, options)
        for count in (2, 1):
            self.forge(replay, "forms_drawn", swap_general, "the draw of forms", lambda h, n=count: h["count"] == n)

    def test_the_larger_deck(self):
        def swap_card(h):
            h["cards"][0] = face_of(max(set(range(len(dice.DECK))) - {face["id"] for face in h["cards"]}))

        self.forge(self.game(2, {"packs": ["maneuvering"]}, 1), "drew", swap_card, "the top of the draw pile")
        self.forge(self.game(2, {}, 1), "drew", swap_card, "card 160 is not in this game's deck")

    def test_a_blind_pick_passed_off_as_something_else(self):
        deck = {"packs": ["maneuvering"], "cards": ["snatch", "dismantle", "dodge"]}
        is_blind = lambda h: h.get("by") is not None or h.get("source") == "hand"
        snatched, dismantled = (self.first(kind, is_blind, 2, deck, 30) for kind in ("took", "discarded"))
        for replay, kind, excuse in [
            (snatched, "took", {"whole_hand": True}),
            (snatched, "took", {"from": None, "source": "table"}),
            (dismantled, "discarded", {"by_choice": True}),
        ]:
            with self.subTest(excuse):
                self.forge(replay, kind, lambda h, it=excuse: h.update(it), "the blind pick is passed off", is_blind)

    def test_a_choice_needs_a_look_and_a_dead_players_hand_goes_whole(self):
        heir = {"general": "cao_pi", "reserve": ["lu_bu"], "hand": ["dismantle", "duel"]}
        victim = {"general": "huang_gai", "reserve": ["xu_chu"], "hp": 1, "hand": ["dodge"] * 4}
        options = {"mode": "1v1", "setup": {"seats": [heir, victim], "turn": 0}}
        chosen = self.first("discarded", lambda h: h.get("by_choice"), 2, options, 12)
        seq, _ = next((seq, h) for seq, h in happenings(chosen, "discarded") if h.get("by_choice"))
        happenings(chosen, "hand_seen")[0][1]["owner"] = 5
        self.caught(reseal(chosen), says=f"entry {seq}: the blind pick is passed off")
        is_inherited = lambda h: h.get("whole_hand")
        inherited = self.first("took", is_inherited, 2, options, 20)
        self.forge(inherited, "took", lambda h: h["cards"].pop(), "the blind pick is passed off", is_inherited)

    def test_the_cards_in_play_at_a_reshuffle(self):
        options = {"packs": ["maneuvering"], "cards": ["iron_chain", "draw_two", "wine", "crossbow"]}
        has_some = lambda h: h["in_play"]
        replay = self.first("reshuffled", has_some, 2, options, 80)
        crossbow = face_of(dice.DECK.index(("crossbow", "club", "1", "standard")))  # with this deck, it is never in play
        for change, says in [
            (lambda h: h["in_play"].pop(), "the reshuffle lists the wrong"),
            (lambda h: h.update(in_play=[crossbow, *h["in_play"][1:]]), "the reshuffle lists the wrong"),
            (lambda h: h.pop("in_play"), "whether the reshuffle lists"),
        ]:
            self.forge(replay, "reshuffled", change, says, has_some)


def people(count):
    return [Person(f"Player {n}") for n in range(count)]


def starry_move(game):
    """Plays so that Zhuge Liang soon uses Guanxing, and Guo Jia is soon hurt and uses Yiji."""
    offers, generals = game["prompt"]["offers"], [seat["general"] for seat in game["view"]["seats"]]
    for offer in offers:
        move, picks = offer["move"], {pick["field"]: pick["from"] for pick in offer["picks"]}
        if wanted := {"zhuge_liang", "guo_jia"} & set(picks.get("general", [])):
            return move | {"general": min(wanted)}
        if move.get("skill") in ("guanxing", "yiji"):
            return random_move(offer, random)
        if move["type"] == "arrange" and offer["picks"][0]["min"] == 0:
            return move | {"cards": picks["cards"][:1]}
        victims = [seat for seat in picks.get("targets", []) if generals[seat] == "guo_jia"]
        if victims and move.get("as") in ("slash", "duel"):
            return random_move(offer, random) | {"targets": victims}
    return {"type": "pass"} if any(offer["move"]["type"] == "pass" for offer in offers) else None


class SignedGames(Case):
    def fork(self, table, at, fresh):
        ada, seats = table.people[0], [{"kind": "me"}] * len(table.people)
        fork = ada.call(f"{table.path}/forks", {"at": at, "fresh_chance": fresh, "seats": seats})
        path, choose = f"/v1/games/{fork['id']}", random.Random(1)
        for _ in range(12):
            if prompt := ada.call(path)["prompt"]:
                move = random_move(choose.choice(prompt["offers"]), choose)
                ada.call(f"{path}/moves", {"prompt": prompt["id"], "move": move})
        for seat in range(len(seats)):
            if not ada.call(path)["outcome"]:
                ada.call(f"{path}/resign", {"seat": seat})
        return ada.call(f"{path}/replay")

    def test_every_ruleset_and_its_forks(self):
        def at_random(game):
            moves = (offer["move"] for offer in game["prompt"]["offers"])
            return next((move for move in moves if move["type"] == "deploy_at_random"), None)

        replays = [Table.create("hidden-jungle", people(1)).start().play(2).finish()]
        for ruleset, moves in [("knight-race", 12), ("jungle", 4), ("hidden-jungle", 4), ("sanguosha", 24)]:
            table = Table.create(ruleset, people(2)).start().play(moves, at_random)
            replays += [table.finish(), self.fork(table, 4 + moves // 3, False), self.fork(table, 5, True)]
        out = self.passes(*replays)
        self.assertEqual(out.count("every act is signed"), 9)
        self.assertEqual(out.count("followed a new link"), 5)
        self.assertNotIn("any draw", out)

    def test_guanxing_yiji_and_answers_out_of_order(self):
        players = people(5)
        for _ in range(200):
            table = Table.create("sanguosha", players).start().play(1, starry_move)
            own = [table.seen_by(seat)["view"]["seats"][seat] for seat in range(5)]
            offers = [{it["general"], *it["candidates"]} & {"zhuge_liang", "guo_jia"} for it in own]
            if sum(map(bool, offers)) < 2:
                continue
            replay = table.play(90, starry_move).finish()
            if len({h["seat"] for _, h in happenings(replay, "peeked")}) == 2:
                break
        else:
            self.fail("no game had both skills")
        prompts = [entry["action"]["prompt"] for entry in acts(replay, "move")]
        self.assertNotEqual(prompts, sorted(prompts))
        self.assertEqual(self.passes(replay).count("every act is signed"), 5)
        seq, drew = [(seq, h) for seq, h in happenings(replay, "drew") if h["count"] > 1][-1]
        drew["cards"][0] = other_card(*drew["cards"])
        self.caught(reseal(replay), says=f"entry {seq}: the top")

    def test_forms_in_a_team_mode_and_its_forks(self):
        def as_zuo_ci(game):
            picks = (pick for offer in game["prompt"]["offers"] for pick in offer["picks"])
            is_offered = game["prompt"]["kind"] == "choose_general" and any("zuo_ci" in it["from"] for it in picks)
            return {"type": "choose_general", "general": "zuo_ci"} if is_offered else None

        players, options = people(4), {"mode": "2v2", "packs": ["maneuvering", "mountain"]}
        for _ in range(50):
            table = Table.create("sanguosha", players, options=options).start().play(4, as_zuo_ci)
            if any(seat["general"] == "zuo_ci" for seat in table.seen_by(0)["view"]["seats"]):
                break
        replay = table.play(30).finish()
        out = self.passes(replay, self.fork(table, 10, False), self.fork(table, 10, True))
        self.assertNotIn("any draw", out)
        # A resignation brings no link, and the dead player's partner draws a card.
        unprotected = dice.check_replay(replay, {}, [])["signing"]["unprotected_draws"]
        self.assertLessEqual(set(unprotected), {entry["seq"] for entry in acts(replay, "resign")})
        seq, drawn = happenings(replay, "forms_drawn")[0]
        swap_general(drawn)
        self.caught(reseal(replay), says=f"entry {seq}: the draw of forms")

    def test_bots_a_standing_order_and_a_reshuffle(self):
        options = {"hp": [10, 10], "cards": ["slash", "draw_two"]}
        table = Table.create("sanguosha", [Person("Ada"), None], options=options).start()
        table.act(0, "/auto-pass", {"type": "auto_pass", "enabled": True})
        for _ in range(100):
            events = table.play(8).people[0].call(f"{table.path}/events?limit=1000")["items"]
            so_far = {(h["type"], h.get("seat")) for event in events for h in event["happenings"]}
            if {("reshuffled", None), ("damaged", 0)} <= so_far:
                break
        replay = table.finish()
        out = self.passes(replay, says="not checked: that each pass under a standing order")
        self.assertIn("the server's word, for bot move", out)
        self.assertIn("draws that no new link protected", out)
        self.assertTrue(happenings(replay, "reshuffled"))

    def test_a_table_of_bots_protects_no_draw(self):
        ada = Person("Ada")
        request = {"ruleset": "hidden-jungle", "seats": [{"kind": "bot", "level": "random"}], "signed": True}
        table = Table(ada.call("/v1/games", request | {"max_moves": 2}), [ada])
        while not (game := table.seen_by(0))["outcome"]:
            ada.call(f"{table.path}/events?after={game['seq']}&wait=20")
        self.passes(ada.call(f"{table.path}/replay"), says="draws that no new link protected: entry 0\n")

    def test_new_chains_all_round_protect_neither_the_deal_nor_the_next_draws(self):
        table = Table.create("sanguosha", people(2))
        for seat in (0, 1):
            table.join(seat)
        for seat in (0, 1):
            table.change_key(seat, lost=False)
        self.passes(table.reveal().play(24).finish(), says="draws that no new link protected: ")

    def test_new_keys_a_leaver_and_a_draw(self):
        tiles = {"mine": [], "pause": [], "tunnel": [], "wheel": []}
        table = Table.create("knight-race", people(2), options={"tiles": tiles})
        table.join(1)
        table.people[1].call(f"{table.path}/leave", {})
        table = Table(table.seen_by(0), table.people).start().play(2)
        table.change_key(0, lost=False)
        table.play(8).change_key(1, lost=True)
        table.play(8)
        for seat in (0, 1):
            table.act(seat, "/draw-offers", {"type": "draw_offer", "agree": True})
        replay = table.finish()
        out = self.passes(replay, says="NOT EVERY ACT IS SIGNED")
        for line in ("seat 0: every act is signed", "WARNING: seat 1", "lost key", "draws that no new link protected"):
            self.assertIn(line, out)

        unmixed = next(entry for entry in acts(replay, "move") if entry["action"]["proof"].get("unmixed"))
        del unmixed["action"]["proof"]["unmixed"]
        self.caught(reseal(replay), says=f"entry {unmixed['seq']}: the link of a new chain is mixed too soon")


class SignedTournament(Case):
    @classmethod
    def setUpClass(cls):
        """Ada binds her key beforehand, and changes it in mid-game. Bo's is first seen at his join, and he loses it."""
        ada, bo = players = people(2)
        plan = {"name": "Open", "ruleset": "knight-race", "format": "swiss", "rounds": 1, "signed": True}
        event = ada.call("/v1/tournaments", plan)
        path = f"/v1/tournaments/{event['id']}"
        entrants = [it.call(f"{path}/entrants", {"kind": "me", "invite": event["invite"]})["id"] for it in players]
        event, statement = ada.call(path), {"type": "bind_key", "player": ada.id, "key": ada.key.public}
        proof = ada.key.prove(event["id"], event["seq"], event["head"], statement, "entrant")
        ada.call(f"{path}/entrants/{entrants[0]}/key", {"proof": proof})
        [paired] = ada.call(f"{path}/rounds", {"number": 1})["tables"]
        seated = [players[entrants.index(entrant)] for entrant in paired["entrants"]]
        table = Table(ada.call(f"/v1/games/{paired['games'][0]}"), seated).start().play(2)
        table.change_key(seated.index(ada), lost=False)
        table.change_key(seated.index(bo), lost=True)
        table.play(2).finish()
        cls.archive = call(f"{path}/archive")

    def test_each_key_is_accounted_for(self):
        out = self.passes(self.archive, says="it was not published before round 1")
        self.assertIn("WARNING: 'Player 1' has key", out)
        self.assertNotIn("WARNING: 'Player 0'", out)

    def test_a_key_that_the_log_does_not_bind(self):
        lines = lines_of(self.archive)
        adopted = next(line["act"] for line in lines[1:] if line["act"]["type"] == "adopt_key")
        adopted["key"] = OPERATOR.public
        self.caught(reseal_archive(lines), says=f"in game {adopted['game']}, seat")

    def test_a_key_that_its_entrant_did_not_sign_for(self):
        lines = lines_of(self.archive)
        bound = next(line for line in lines[1:] if line["act"]["type"] == "bind_key")
        bound["act"]["proof"]["signature"] = OPERATOR.sign(b"")
        self.caught(reseal_archive(lines), says=f"entry {bound['seq']}: in the tournament's log, the key is not signed")


class Cheats(Case):
    """The operator has the seed and the server's key, and makes the chain and the signature fit."""

    @classmethod
    def setUpClass(cls):
        cls.players = people(2)
        cls.honest, cls.other = (cls.play(Table.create("jungle", cls.players).start()) for _ in range(2))

    @staticmethod
    def play(table):
        """Entries 1 and 2 are joins, 3 and 4 reveals, 5 a standing order, 6 to 11 moves, and 12 a resignation."""
        table.act(0, "/auto-pass", {"type": "auto_pass", "enabled": True})
        return table.play(6).finish()

    def setUp(self):
        self.replay = deepcopy(self.honest)
        self.entries = self.replay["entries"]

    def sign_again(self, seq, key):
        action, entries = self.entries[seq]["action"], rechain(self.replay)["entries"]
        seen, game = action["proof"]["seen"], self.replay["header"]["id"]
        action["proof"] |= key.prove(game, seen, entries[seen]["head"], dice.statement_of(action))

    def is_caught(self, seq, says):
        for entry in self.entries:
            entry["at"] = entry["at"] if entry["seq"] < seq else self.honest["entries"][-1]["at"]
        self.caught(reseal(self.replay), says=f"entry {seq}: {says}")
        self.assertEqual(self.fupans_first_bad_entry, seq)

    def test_sealing_again_changes_nothing(self):
        self.sign_again(12, self.players[0].key)
        self.passes(reseal(self.replay))

    def test_a_forged_move(self):
        self.sign_again(8, OPERATOR)
        self.is_caught(8, "the act is not signed by its seat")

    def test_a_changed_move(self):
        self.entries[8]["action"]["move"] = self.entries[6]["action"]["move"]
        self.is_caught(8, "the act is not signed by its seat")

    def test_a_move_with_no_proof_under_a_standing_order(self):
        del self.entries[8]["action"]["proof"]
        self.is_caught(8, "the move is not signed")

    def test_a_resignation_with_no_proof(self):
        del self.entries[12]["action"]["proof"]
        self.is_caught(12, "the 'resign' is not signed")

    def test_a_dropped_move(self):
        del self.entries[8]
        self.is_caught(8, "`seen` is 8")

    def test_two_moves_swapped(self):
        self.entries[6], self.entries[8] = self.entries[8], self.entries[6]
        self.is_caught(6, "`seen` is 7")

    def test_a_move_from_another_game(self):
        self.entries[6]["action"] = self.other["entries"][6]["action"]
        self.is_caught(6, "the act is not signed by its seat")

    def test_a_replaced_key(self):
        self.entries[2]["action"]["proof"]["key"] = OPERATOR.public
        self.sign_again(2, OPERATOR)
        self.is_caught(3, "the act is not signed by its seat")

    def test_a_new_key_that_the_old_one_did_not_sign(self):
        proof = {"seen": 8, "key": OPERATOR.public, "link": "00" * 32}
        self.entries[9]["action"] = {"type": "new_key", "seat": 1, "proof": proof}
        self.sign_again(9, OPERATOR)
        self.is_caught(9, "the act is not signed by its seat")

    def test_a_link_chosen_in_league_with_its_player(self):
        self.entries[8]["action"]["proof"]["link"] = self.entries[10]["action"]["proof"]["link"]
        self.sign_again(8, self.players[0].key)
        self.is_caught(8, "the link is not the next")

    def test_a_link_left_out_of_the_luck(self):
        self.entries[7]["action"]["proof"]["unmixed"] = True
        self.is_caught(7, "the link is left unmixed")

    def test_a_statement_used_twice(self):
        self.entries.insert(7, deepcopy(self.entries[5]) | {"seq": 7})
        self.is_caught(7, "`seen` is 4, but this act must have seen entry 6")

    def test_a_deal_before_the_last_first_link(self):
        self.entries[3]["happenings"].append({"type": "started"})
        self.caught(reseal(self.replay), says="entry 3: play must begin")

    def test_a_resignation_told_of_the_other_seat(self):
        _, resigned = happenings(self.replay, "resigned")[0]
        resigned["seat"] = 1 - resigned["seat"]
        self.is_caught(12, "who is said to leave")

    def test_a_resignation_hung_on_a_move(self):
        ending = self.entries.pop()["happenings"][-1]
        self.entries[11]["happenings"].append(ending)
        self.is_caught(11, "the ending is not one")

    def test_a_bot_in_a_persons_seat(self):
        abort = {"type": "abort", "reason": "idle"}
        self.entries[1]["action"] = {"type": "seat_bot", "seat": 0, "level": "easy"}
        self.entries[2:] = [self.entries[12] | {"seq": 2, "action": abort, "happenings": []}]
        self.is_caught(1, "the seat is somebody else's")

    def test_a_timeout_with_no_clock(self):
        action = self.entries[8]["action"]
        self.entries[8]["action"] = {"type": "timeout", "seat": 0, "prompt": action["prompt"], "move": action["move"]}
        self.is_caught(8, "a game with no clock")


if __name__ == "__main__":
    unittest.main()
