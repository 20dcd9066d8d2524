#!/usr/bin/env python3
"""Checks the signature, chain, commitment and dice of Fupan replays. It does not check the rules.

Written from docs/replay-format.md and docs/games, with Python's standard library alone.
Exits 0 if nothing is wrong, 1 if a file is not sound, and 2 if one is unreadable.
"""

import argparse
import hashlib
import hmac
import json
import math
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import deepcopy
from datetime import datetime, timedelta, timezone
from itertools import combinations, count
from pathlib import Path
from typing import Any

Json = dict[str, Any]
P, L = 2**255 - 19, 2**252 + 27742317777372353535851937790883648493  # Ed25519's field, and its group's order
D = -121665 * pow(121666, -1, P) % P
ANIMALS = ["elephant", "tiger", "lion", "wolf", "dog", "cat", "mouse"]
ROLES = {2: "010", 3: "011", 4: "111", 5: "121", 6: "131", 7: "231", 8: "241", 9: "341", 10: "342"}
GENERALS = """cao_cao sima_yi xiahou_dun zhang_liao xu_chu guo_jia zhen_ji liu_bei guan_yu zhang_fei zhuge_liang
zhao_yun ma_chao huang_yueying sun_quan gan_ning lu_meng huang_gai zhou_yu da_qiao lu_xun sun_shangxiang
hua_tuo lu_bu diao_chan"""
CARDS = """slash s7 s8 s8 s9 s9 s10 s10 h10 h10 h11 c2 c3 c4 c5 c6 c7 c8 c8 c9 c9 c10 c10 c11 c11 d6 d7 d8 d9 d10 d13,
dodge h2 h2 h13 d2 d2 d3 d4 d5 d6 d7 d8 d9 d10 d11 d11, peach h3 h4 h6 h7 h8 h9 h12 d12, dismantle s3 s4 s12 h12 c3 c4,
snatch s3 s4 s11 d3 d4, duel s1 c1 d1, borrowed_sword c12 c13, draw_two h7 h8 h9 h11, negate s11 c12 c13 d12,
barbarian_invasion s7 s13 c7, arrow_barrage h1, peach_garden h1, harvest h3 h4, indulgence s6 h6 c6, lightning s1 h12,
crossbow c1 d1, qinggang_sword s6, ice_sword s2, twin_swords s2, green_dragon_blade s5, serpent_spear s12, stone_axe d5,
halberd d12, qilin_bow h5, eight_trigrams s2 c2, renwang_shield c2, dilu c5, jueying s5, zhuahuang_feidian h13,
chitu h5, dayuan s13, zixing d13, mingguang_armour s2"""
SUITS = {"s": "spade", "h": "heart", "c": "club", "d": "diamond"}
DECK = [(key, SUITS[pip[0]], pip[1:]) for key, *pips in map(str.split, CARDS.split(",")) for pip in pips]
EQUIPMENT, DELAYED = {card[0] for card in DECK[89:]}, ("indulgence", "lightning")


class Unsound(Exception):
    """The file is not what its seed and signature say that it must be."""


def expect(what: str, found: object, due: object) -> None:
    if found != due:
        raise Unsound(f"{what} is {found}, but should be {due}")


def add(a: tuple[int, int], b: tuple[int, int]) -> tuple[int, int]:
    """Adds two points of the curve -x^2 + y^2 = 1 + D x^2 y^2 (RFC 8032, section 5.1)."""
    t = D * a[0] * b[0] * a[1] * b[1] % P
    return (a[0] * b[1] + b[0] * a[1]) * pow(1 + t, -1, P) % P, (a[1] * b[1] + a[0] * b[0]) * pow(1 - t, -1, P) % P


def times(n: int, a: tuple[int, int]) -> tuple[int, int]:
    return (0, 1) if n == 0 else add(times(n // 2, add(a, a)), a if n % 2 else (0, 1))


def point(data: bytes) -> tuple[int, int]:
    sign, y = divmod(int.from_bytes(data, "little"), 2**255)
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    root = pow(square, (P + 3) // 8, P)
    for x in (root, root * pow(2, (P - 1) // 4, P) % P):
        if len(data) == 32 and y < P and x * x % P == square and times(8, (x, y)) != (0, 1):
            return (x if x % 2 == sign else P - x), y
    raise Unsound("the signature or its key is not a proper point of the curve")


BASE = point((4 * pow(5, -1, P) % P).to_bytes(32, "little"))


def canonical(value: object) -> bytes:
    """RFC 8785, for what a replay holds: whole numbers and ASCII keys."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def encode(label: str, *parts: bytes | str | int) -> bytes:
    texts = [part.encode() if isinstance(part, str) else part for part in (f"fupan/1/{label}", *parts)]
    raw = [part.to_bytes(4, "big") if isinstance(part, int) else part for part in texts]
    return b"".join(len(part).to_bytes(4, "big") + part for part in raw)


def mac(key: bytes, label: str, *parts: bytes | str | int) -> bytes:
    return hmac.digest(key, encode(label, *parts), "sha256")


def check_signature(replay: Json, trusted: list[bytes]) -> None:
    expect("the signature's algorithm", replay["signature"]["algorithm"], "ed25519")
    key, value = (bytes.fromhex(replay["signature"][field]) for field in ("public_key", "value"))
    if trusted and key not in trusted:
        raise Unsound(f"the signature is by {key.hex()}, which is not a given key")
    message = canonical({field: held for field, held in replay.items() if field != "signature"})
    s, k = (int.from_bytes(n, "little") for n in (value[32:], hashlib.sha512(value[:32] + key + message).digest()))
    if len(value) != 64 or s >= L or times(s, BASE) != add(point(value[:32]), times(k % L, point(key))):
        raise Unsound("the signature does not fit the file")


def check_commitment(replay: Json) -> None:
    game, seed = bytes.fromhex(replay["header"]["id"].replace("-", "")), bytes.fromhex(replay["seed"])
    expect("the commitment", replay["header"]["commitment"], hashlib.sha256(encode("commit", game, seed)).hexdigest())


def heads(replay: Json) -> Iterator[str]:
    seed, epoch = bytes.fromhex(replay["seed"]), datetime(1970, 1, 1, tzinfo=timezone.utc)
    head = mac(seed, "header", canonical(replay["header"]))
    for seq, entry in enumerate(replay["entries"]):
        at = (datetime.fromisoformat(entry["at"].replace("Z", "+00:00")) - epoch) // timedelta(milliseconds=1)
        parts = at.to_bytes(8, "big"), canonical(entry["action"]), bytes.fromhex(entry["fingerprint"])
        head = mac(seed, "link", head, seq, *parts)
        yield head.hex()


def check_chain(replay: Json) -> None:
    for seq, (entry, head) in enumerate(zip(replay["entries"], heads(replay))):
        expect(f"entry {seq}: the chain's link", (entry["seq"], entry["head"]), (seq, head))


class Draw:
    """One roll or shuffle."""

    def __init__(self, key: bytes, purpose: str, n: int) -> None:
        blocks = (mac(key, "rng", purpose, n, block) for block in count())
        self.words = (int.from_bytes(block[i : i + 4], "big") for block in blocks for i in range(0, 32, 4))

    def below(self, m: int) -> int:
        return next(word % m for word in self.words if word < 2**32 - 2**32 % m)

    def shuffle(self, source: Iterable[Any]) -> list[Any]:
        items = list(source)
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]
        return items


class Game:
    """The state of a game's chance, which a takeback winds back. Jungle has none, and needs no more than this."""

    def __init__(self, header: Json, key: bytes) -> None:
        self.key, self.options, self.seats = key, header["options"], len(header["seats"])
        self.setup: Json = self.options.get("setup") or {}
        self.counts: Counter[str] = Counter()

    def draw(self, purpose: str) -> Draw:
        self.counts[purpose] += 1
        return Draw(self.key, purpose, self.counts[purpose] - 1)

    def follow(self, move: Json, seat: int, shown: list[Json], starts: bool) -> Iterator[str]:
        """Checks an entry's happenings. Yields "" for each draw checked, and a note for what it cannot check."""
        return iter(())


class Race(Game):
    def follow(self, move: Json, seat: int, shown: list[Json], starts: bool) -> Iterator[str]:
        due = [self.draw("dice").below(6) + 1] if move.get("type") == "roll" else []
        expect("the roll", [h["value"] for h in shown if h["type"] == "rolled"], due)
        yield from [""] * len(due)


class HiddenJungle(Game):
    def follow(self, move: Json, seat: int, shown: list[Json], starts: bool) -> Iterator[str]:
        size, army = self.options["size"], [animal for animal in ANIMALS for _ in range(2)]
        cells, half = [f"{file}{row + 1}" for row in range(size) for file in "abcdefghi"[:size]], size // 2 * size
        if starts and self.seats == 1 and not self.setup:
            due = sorted(zip(self.draw("deal").shuffle(cells), army))
            found = [h for h in shown if h["type"] == "lined_up" and h["side"] == 1]
        elif move.get("type") == "deploy_at_random":
            draw = self.draw(f"deploy-{seat}")
            pieces = draw.shuffle(army)[:8]
            due = sorted(zip(draw.shuffle(cells[-half:] if seat else cells[:half]), pieces))
            found = [h for h in shown if h["type"] == "deployed"]
        else:
            return
        expect("the deal", sorted((piece["cell"], piece["animal"]) for h in found for piece in h["pieces"]), due)
        yield ""


class Sanguosha(Game):
    """Follows each card from place to place, since a reshuffle and a blind pick depend on where the cards are."""

    def __init__(self, header: Json, key: bytes) -> None:
        super().__init__(header, key)
        self.deck = {i for i, card in enumerate(DECK) if card[0] in self.options["cards"]}
        self.piles: list[list[int]] = []  # the draw pile, top first; several only while a reshuffle is in doubt
        self.held: dict[int, tuple[int, str]] = {}  # card: its seat, and "hand", "equipment" or a delayed trick
        self.table: set[int] = set()  # cards that may still be in play; any card in none of these is discarded
        self.seen: set[int] = set()  # cards of the draw pile that somebody has looked at

    def start(self, shown: list[Json]) -> Iterator[str]:
        seats = (self.setup.get("seats", []) + [{}] * self.seats)[: self.seats]
        zones = [(n, z, s.get(z)) for n, s in enumerate(seats) for z in ("hand", "equipment", "judgement")]
        zones += [(-1, z, self.setup.get(z)) for z in ("draw_pile", "discard_pile")]
        named = [(n, z, tuple(name.split(":"))) for n, z, names in zones for name in names or []]
        free, ids = set(self.deck), {}
        for i, (n, zone, name) in sorted(enumerate(named), key=lambda item: -len(item[1][2])):
            ids[i] = min(card for card in free if DECK[card][: len(name)] == name)
            free.remove(ids[i])
            if n >= 0:
                self.held[ids[i]] = n, name[0] if zone == "judgement" else zone
        self.top = [ids[i] for i, (_, zone, _) in enumerate(named) if zone == "draw_pile"]
        self.piles = [self.draw("deck").shuffle(sorted(free))]
        if self.setup.keys() & {"turn", "phase"}:
            self.piles, self.top = [self.top + self.piles[0]], []
        self.untested = free  # the latest shuffle, until one of its cards shows
        self.taken = {seat["general"] for seat in seats if seat.get("general")}
        if self.options["mode"] == "identity":
            numbers = zip(("lord", "loyalist", "rebel", "renegade"), "1" + ROLES[self.seats])
            left = Counter({role: int(n) for role, n in numbers}) - Counter(seat.get("role") for seat in seats)
            dealt = self.draw("roles").shuffle(left.elements())
            yield from [""] * (len(dealt) > 1)
            roles = [seat.get("role") or dealt.pop(0) for seat in seats]
            expect("the roles", [(h["seat"], h["role"]) for h in shown if h["type"] == "role_dealt"], [*enumerate(roles)])
            self.lord = roles.index("lord")

    def offer(self, offers: list[Json]) -> None:
        lord = offers[0]["seat"] == self.lord
        sure = [g for g in ("cao_cao", "liu_bei", "sun_quan") if lord and g not in self.taken]
        pool = self.draw("generals").shuffle(g for g in GENERALS.split() if g not in self.taken and g not in sure)
        each = 2 if lord or self.seats == 10 else 3
        for i, h in enumerate(sorted(offers, key=lambda h: h["seat"])):
            expect("the offer of generals", sorted(h["generals"]), sorted(sure + pool[i * each : (i + 1) * each]))

    def reshuffle(self, size: int) -> Iterator[str]:
        loose, in_play = self.deck - {*self.held, *self.top, *self.piles[0]}, len(self.table)
        if not 0 <= (out := len(loose) - size) <= in_play:
            raise Unsound(f"the reshuffle is of {size} cards, but {len(loose)} are discarded or in play")
        if (ways := math.comb(in_play, out)) * len(self.piles) > 20000:
            raise ValueError("too many cards may be in play to follow a reshuffle")
        n, choices = self.counts["deck"], list(combinations(sorted(self.table), out))
        orders = [Draw(self.key, "deck", n).shuffle(sorted(loose - set(choice))) for choice in choices]
        self.counts["deck"] += 1
        self.piles = [pile + order for pile in self.piles for order in orders]
        self.untested = loose if ways == 1 else set()
        if ways > 1:
            yield f"which {out} of {in_play} cards were still in play at a reshuffle; later cards must fit one choice"

    def follow(self, move: Json, seat: int, shown: list[Json], starts: bool) -> Iterator[str]:
        if starts:
            yield from self.start(shown)
        elif not self.piles:  # play has not begun
            return
        self.taken |= {h["general"] for h in shown if h["type"] == "general_chosen"}
        if offers := [h for h in shown if h["type"] == "generals_offered"]:
            self.offer(offers)
            yield ""
        for h in shown:
            yield from self.reshuffle(h["count"]) if h["type"] == "reshuffled" else self.happen(h["type"], h)

    def happen(self, kind: str, h: Json) -> Iterator[str]:
        card = h.get("card") or {}
        faces: Any = [card] if "id" in card else card.get("cards", h.get("cards", []))
        ids, seat = [face["id"] for face in faces], h.get("seat", -1)
        for face in faces:
            expect(f"card {face['id']}", (face["key"], face["suit"], str(face["rank"])), DECK[face["id"]])
        if kind == "drew" and all(self.held.get(i) == (seat, "hand") for i in ids):
            return  # an arranged hand
        if kind in ("drew", "revealed", "judgement_turned", "peeked"):
            due = sorted(self.piles[0][: len(ids)])
            self.piles = [pile for pile in self.piles if sorted(pile[: len(ids)]) == sorted(ids)]
            expect("the top of the draw pile", sorted(ids), sorted(ids) if self.piles else due)
            self.seen |= set(ids)
            if self.untested & set(ids):
                self.untested = set()
                yield ""
        owner = h["from"] if kind == "took" else seat if kind == "discarded" and h["by"] is not None else None
        hand = sorted(i for i, place in self.held.items() if place == (owner, "hand"))
        if h.get("source") == "hand" or set(ids) & set(hand):
            expect("the blind pick", ids, [hand[self.draw("blind").below(len(hand))]] if hand else [])
            yield ""
        if kind == "turn_began" or kind == "used" and card["key"] not in ("slash", "peach", "negate"):
            self.table = set()  # neither can happen while another card is in play
        if kind == "turn_began":  # in an opening, the hands were dealt from under the arranged cards
            self.piles, self.top = [self.top + pile for pile in self.piles], []
        if kind == "judgement_turned":  # a delayed trick leaves its zone to be judged
            ids += [i for i, place in self.held.items() if place == (seat, h["about"])]
        if kind == "arranged":
            expect("what is put back", set(ids), set(ids) & self.seen & set(self.piles[0]))
            rests = [[i for i in pile if i not in ids] for pile in self.piles]
            self.piles = [ids + rest if h["on_top"] else rest + ids for rest in rests]
        elif kind in ("drew", "took", "gave"):
            self.put(ids, (h["to"] if kind == "gave" else seat, "hand"))
        elif kind == "used" and card["key"] in EQUIPMENT:
            self.put(ids, (seat, "equipment"))
        elif kind == "passed_on" or kind == "used" and card["key"] in DELAYED:
            self.put(ids, (h["to"] if kind == "passed_on" else h["targets"][0], card["key"]))
        elif kind in ("used", "played", "revealed", "judgement_turned") or kind == "negated" and card["key"] in DELAYED:
            self.put(ids, None)
            self.table |= set(ids)
        elif kind == "discarded":
            self.put(ids, None)

    def put(self, ids: list[int], place: tuple[int, str] | None) -> None:
        if set(ids) & set(self.piles[0]) - self.seen and len(self.piles) == 1:
            raise Unsound(f"one of cards {ids} comes from the draw pile without being drawn")
        self.piles = [[i for i in pile if i not in ids or i not in self.seen] for pile in self.piles]
        self.held = {i: at for i, at in self.held.items() if i not in ids} | {i: place for i in ids if place}
        self.table, self.seen = self.table - set(ids), self.seen - set(ids)

    def refresh(self) -> None:
        """A fork's fresh chance shuffles the cards that nobody has seen."""
        for pile in self.piles:
            order = Draw(self.key, "fork", 0).shuffle(sorted({*self.top, *pile} - self.seen))
            self.untested = set(order)
            self.top, pile[:] = ([i if i in self.seen else order.pop(0) for i in part] for part in (self.top, pile))


# The format, its version, and the version of the rules.
FORMATS = [("fupan-replay", 1, 1), ("fupan-replay", 2, 1)]
GAMES = {"knight-race": Race, "hidden-jungle": HiddenJungle, "jungle": Game, "sanguosha": Sanguosha}


def entropy(replay: Json) -> list[str]:
    joins: dict[int, Json] = {}
    for action in (entry["action"] for entry in replay["entries"]):
        if action["type"] == "join":
            joins[action["seat"]] = action
        elif action["type"] == "leave":
            joins = {seat: join for seat, join in joins.items() if join["player"] != action["player"]}
    return [joins.get(seat, {}).get("entropy", "") for seat in range(len(replay["header"]["seats"]))]


def check_draws(replay: Json, others: dict[str, Json], until: int | None = None) -> tuple[Game | None, list[str]]:
    """Gives the state after entry `until`, and what `Game.follow` yielded on the way."""
    header, entries, found = replay["header"], replay["entries"], []
    key = mac(bytes.fromhex(replay["seed"]), "key", *entropy(replay))
    game = GAMES[header["ruleset"]](header, key)
    if (fork := header.get("fork")) and header["ruleset"] != "jungle":
        last = fork["stages"][-1]
        game.key = bytes.fromhex(last["key"])
        game.counts["dice"] = sum(ply.get("move") == {"type": "roll"} for ply in last["plies"])
        found.append(f"the draws before the fork, which only the replay of {fork['game']} shows")
        if isinstance(game, Sanguosha):  # where the cards lay is only in the replay that it was forked from
            rest = {other: held for other, held in others.items() if other != fork["game"]}
            try:
                parent = check_draws(others[fork["game"]], rest, fork["seq"])[0] if fork["game"] in others else None
            except Unsound as fault:
                raise Unsound(f"in the game that it was forked from, {fault}") from None
            if parent is None:
                return None, [f"any draw of this fork; give the replay of {fork['game']} too, and those before it"]
            expect("the key of the fork's last stage", game.key.hex(), parent.key.hex())
            game = parent
        if fork["fresh_chance"]:
            game.key, game.counts = key, Counter()
            if isinstance(game, Sanguosha):
                game.refresh()
    undone, before = {h["seq"] for e in entries for h in e["happenings"] if h["type"] == "took_back"}, {}
    for seq, entry in enumerate(entries[: None if until is None else until + 1]):
        action, shown = entry["action"], entry["happenings"]
        if seq in undone:
            before[seq] = deepcopy(game)
        for h in shown:
            game = deepcopy(before[h["seq"]]) if h["type"] == "took_back" else game
        starts, move = not fork and {"type": "started"} in shown, action.get("move") or {}
        try:
            found += [note and f"entry {seq}: {note}" for note in game.follow(move, action.get("seat", 0), shown, starts)]
        except Unsound as fault:
            raise Unsound(f"entry {seq}: {fault}") from None
        if action["type"] == "timeout" and isinstance(game, Sanguosha) and move.get("type", "pass") != "pass":
            found.append(f"entry {seq}: the choice of a default move, which takes the rules")
    if isinstance(game, Sanguosha) and game.piles and game.untested:
        found.append("the last shuffle, since none of its cards was shown")
    return game, found


def read(path: str) -> list[tuple[str, Json]]:
    def unique(pairs: list[tuple[str, Any]]) -> Json:
        if len(dict(pairs)) != len(pairs):
            raise ValueError("a key is repeated")
        return dict(pairs)

    data = Path(path).read_bytes()
    text = data.decode(json.detect_encoding(data))
    decoder = json.JSONDecoder(object_pairs_hook=unique)
    if decoder.raw_decode(text.lstrip())[0]["format"] != "fupan-archive":
        return [(path, decoder.decode(text))]
    print(f"{path}: an archive. The tournament's own log and standings are left to `fupan verify`.")
    lines = [(n, decoder.decode(line)) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    return [(f"{path}:{n}", line) for n, line in lines if line.get("format") == "fupan-replay"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--key", action="append", default=[], type=bytes.fromhex, metavar="HEX", help="a trusted key")
    args, faults, whole = parser.parse_args(), [0], []

    def fail(name: str, fault: Exception) -> None:
        faults.append(1 if isinstance(fault, Unsound) else 2)
        print(f"{name}: NOT SOUND: {fault}" if faults[-1] == 1 else f"{name}: UNREADABLE: {fault!r}")

    errors = Unsound, OSError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError
    replays: list[tuple[str, Json]] = []
    for path in args.files:
        try:
            replays += read(path)
        except errors as fault:
            fail(path, fault)
    for name, replay in replays:
        try:
            kind = replay["format"], replay["format_version"], replay["header"]["rules_version"]
            if kind not in FORMATS or replay["header"]["ruleset"] not in GAMES:
                raise ValueError("a format, game or version that this script does not know")
            check_commitment(replay)
            check_chain(replay)
            whole.append((name, replay))
        except errors as fault:
            fail(name, fault)
    for name, replay in whole:
        try:
            found = check_draws(replay, {other["header"]["id"]: other for _, other in whole})[1]
            check_signature(replay, args.key)  # last, because the other checks can name an entry
        except errors as fault:
            fail(name, fault)
            continue
        print(f"{name}: signature, chain and commitment are sound; draws checked: {found.count('')}")
        print(f"  entropy by seat: {entropy(replay)}")
        if any(len(text) == 64 for text in entropy(replay)):
            print("  (text that was not 1 to 128 lower-case hex digits is shown as its SHA-256)")
        for note in filter(None, found if args.key else [*found, "who signed it; give the server's key as --key"]):
            print(f"  not checked: {note}")
    print("This script does not check the rules: that the moves were legal, or who won. `fupan verify` does.")
    return max(faults)


if __name__ == "__main__":
    sys.exit(main())
