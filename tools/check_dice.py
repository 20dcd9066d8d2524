#!/usr/bin/env python3
"""Checks the signatures, chain, commitment and dice of Fupan replays and archives. It does not check the rules.

Written from docs/replay-format.md, docs/api-tournaments.md and docs/games, with Python's standard library alone.
Exits 0 if nothing is wrong, 1 if a file is not sound, and 2 if one is unreadable or could not be checked in full.
"""

import argparse
import hashlib
import hmac
import json
import math
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from functools import lru_cache, reduce
from itertools import accumulate, combinations, count, pairwise, takewhile
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ANIMALS = ["elephant", "tiger", "lion", "wolf", "dog", "cat", "mouse"]
ROLES = {2: "010", 3: "011", 4: "111", 5: "121", 6: "131", 7: "231", 8: "241", 9: "341", 10: "342"}
# Sanguosha's generals and cards, by pack, in the orders that its shuffles begin from.
GENERALS = {
    "standard": """cao_cao sima_yi xiahou_dun zhang_liao xu_chu guo_jia zhen_ji liu_bei guan_yu zhang_fei zhuge_liang
        zhao_yun ma_chao huang_yueying sun_quan gan_ning lu_meng huang_gai zhou_yu da_qiao lu_xun sun_shangxiang
        hua_tuo lu_bu diao_chan""",
    "wind": "xiahou_yuan cao_ren huang_zhong wei_yan xiao_qiao zhou_tai zhang_jiao yu_ji",
    "fire": "dian_wei xun_yu pang_tong wolong taishi_ci pang_de yan_liang_wen_chou yuan_shao",
    "forest": "xu_huang cao_pi meng_huo zhu_rong sun_jian lu_su dong_zhuo jia_xu",
    "mountain": "zhang_he deng_ai jiang_wei liu_shan sun_ce zhang_zhao_zhang_hong zuo_ci cai_wenji",
}
LORDS = ("cao_cao", "liu_bei", "sun_quan", "zhang_jiao", "yuan_shao", "cao_pi", "dong_zhuo", "liu_shan", "sun_ce")
STANDARD = """\
slash s7 s8 s8 s9 s9 s10 s10 h10 h10 h11 c2 c3 c4 c5 c6 c7 c8 c8 c9 c9 c10 c10 c11 c11 d6 d7 d8 d9 d10 d13,
dodge h2 h2 h13 d2 d2 d3 d4 d5 d6 d7 d8 d9 d10 d11 d11, peach h3 h4 h6 h7 h8 h9 h12 d12, dismantle s3 s4 s12 h12 c3 c4,
snatch s3 s4 s11 d3 d4, duel s1 c1 d1, borrowed_sword c12 c13, draw_two h7 h8 h9 h11, negate s11 c12 c13 d12,
barbarian_invasion s7 s13 c7, arrow_barrage h1, peach_garden h1, harvest h3 h4, indulgence s6 h6 c6, lightning s1 h12,
crossbow c1 d1, qinggang_sword s6, ice_sword s2, twin_swords s2, green_dragon_blade s5, serpent_spear s12, stone_axe d5,
halberd d12, qilin_bow h5, eight_trigrams s2 c2, renwang_shield c2, dilu c5, jueying s5, zhuahuang_feidian h13,
chitu h5, dayuan s13, zixing d13, mingguang_armour s2"""
MANEUVERING = """\
fire_slash h4 h7 h10 d4 d5, thunder_slash s4 s5 s6 s7 s8 c5 c6 c7 c8, dodge h8 h9 h11 h12 d6 d7 d8 d10 d11,
peach h5 h6 d2 d3, wine s3 s9 c3 c9 d9, iron_chain s11 s12 c10 c11 c12 c13, fire_attack h2 h3 d12, negate s13 h1 h13,
supply_shortage s10 c4, guding_blade s1, vermilion_fan d1, vine_armour s2 c2, silver_lion c1, hualiu d13"""
SUITS = {"s": "spade", "h": "heart", "c": "club", "d": "diamond"}
DECK = [
    (key, SUITS[pip[0]], pip[1:], pack)
    for pack, kinds in (("standard", STANDARD), ("maneuvering", MANEUVERING))
    for key, *pips in map(str.split, kinds.split(","))
    for pip in pips
]
EQUIPMENT = {card[0] for card in DECK[89:109] + DECK[155:]}
DELAYED = ("indulgence", "lightning", "supply_shortage")
# Only these can be used while another card is in play.
ANSWERS = ("slash", "fire_slash", "thunder_slash", "peach", "wine", "negate")


class Unsound(Exception):
    """The file is not what its seed and signatures say that it must be."""

    def __init__(self, detail: str, entry: int | None = None) -> None:
        super().__init__(detail if entry is None else f"entry {entry}: {detail}")
        self.entry = entry


class Unsupported(Exception):
    """This script cannot tell."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Unsound(fault)


def expect(what: str, found: object, due: object) -> None:
    if found != due:
        raise Unsound(f"{what} is {found!r}, but should be {due!r}")


@contextmanager
def checking(entry: int | None = None) -> Iterator[None]:
    """Lays any fault at this entry. A field that is missing, or of the wrong type, is a fault too."""
    try:
        yield
    except Unsound as fault:
        raise fault if entry is None else Unsound(str(fault), entry) from None
    except (LookupError, TypeError, AttributeError, ValueError, ArithmeticError) as error:
        raise Unsound(f"something is missing or malformed: {error!r}", entry) from None


# Ed25519, as in RFC 8032, section 5.1

Point = tuple[int, int, int, int]  # X, Y, Z and T, where x = X/Z, y = Y/Z and xy = T/Z
P, L = 2**255 - 19, 2**252 + 27742317777372353535851937790883648493  # the field, and the group's order
D = -121665 * pow(121666, -1, P) % P
NEUTRAL: Point = 0, 1, 1, 0
BASE = (4 * pow(5, -1, P) % P).to_bytes(32, "little")


def add(one: Point, other: Point) -> Point:
    a, b = (one[1] - one[0]) * (other[1] - other[0]) % P, (one[1] + one[0]) * (other[1] + other[0]) % P
    c, d = 2 * D * one[3] * other[3] % P, 2 * one[2] * other[2] % P
    e, f, g, h = b - a, d - c, d + c, b + a
    return e * f % P, g * h % P, f * g % P, e * h % P


def has_small_order(point: Point) -> bool:
    """Anybody could sign for such a key."""
    for _ in range(3):
        point = add(point, point)
    return point[0] == 0


def compress(point: Point) -> bytes:
    inverse = pow(point[2], -1, P)
    x, y = point[0] * inverse % P, point[1] * inverse % P
    return (y + (x % 2 << 255)).to_bytes(32, "little")


def decompress(data: bytes) -> Point:
    sign, y = divmod(int.from_bytes(data, "little"), 2**255)
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    root = pow(square, (P + 3) // 8, P)
    x = root if root * root % P == square else root * pow(2, (P - 1) // 4, P) % P
    x = x if x % 2 == sign else P - x
    point = x, y, 1, x * y % P
    require(y < P and x * x % P == square and not has_small_order(point), "a key is not a proper point of the curve")
    return point


@lru_cache(maxsize=64)
def multiples(compressed: bytes) -> list[list[Point]]:
    """Row i holds 0 to 16 times 16^i times the point. A key signs many acts, so the table soon pays for itself."""
    rows, point = [], decompress(compressed)
    for _ in range(64):
        rows.append(list(accumulate([point] * 16, add, initial=NEUTRAL)))
        point = rows[-1][16]
    return rows


def times(n: int, compressed: bytes) -> Point:
    return reduce(add, (row[n >> 4 * i & 15] for i, row in enumerate(multiples(compressed))))


def has_signed(key: str, message: bytes, signature: str) -> bool:
    public, value = unhex(key, 32), unhex(signature, 64)
    s, k = (int.from_bytes(n, "little") for n in (value[32:], hashlib.sha512(value[:32] + public + message).digest()))
    x, y, z, t = times(k % L, public)
    r = add(times(s, BASE), (-x, y, z, -t))
    return s < L and compress(r) == value[:32] and not has_small_order(r)


# The formulas, and what every replay must be

STEERS_THE_DISPLAY = re.compile(r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def unhex(digits: str, size: int) -> bytes:
    data = bytes.fromhex(digits)
    require(len(data) == size and data.hex() == digits, f"{digits!r} is not {size} bytes in lower-case hex")
    return data


def id_bytes(uuid: str) -> bytes:
    return unhex(uuid.replace("-", ""), 16)


def canonical(value: object) -> bytes:
    """RFC 8785, for what these files hold: ASCII keys, and numbers that need no exponent."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def encode(label: str, *parts: bytes | str | int) -> bytes:
    texts = [part.encode() if isinstance(part, str) else part for part in (f"fupan/1/{label}", *parts)]
    raw = [part.to_bytes(4, "big") if isinstance(part, int) else part for part in texts]
    return b"".join(len(part).to_bytes(4, "big") + part for part in raw)


def digest(label: str, *parts: bytes | str | int) -> bytes:
    return hashlib.sha256(encode(label, *parts)).digest()


def mac(key: bytes, label: str, *parts: bytes | str | int) -> bytes:
    return hmac.digest(key, encode(label, *parts), "sha256")


def check_signature(document: Json, trusted: list[bytes]) -> None:
    signature = document["signature"]
    key, value = signature["public_key"], signature["value"]
    expect("the signature", signature, {"algorithm": "ed25519", "public_key": key, "value": value})
    require(not trusted or unhex(key, 32) in trusted, f"the signature is by {key!r}, which is not a given key")
    message = canonical({name: held for name, held in document.items() if name != "signature"})
    require(has_signed(key, message, value), "the signature does not fit the file")


def check_commitment(replay: Json) -> None:
    due = digest("commit", id_bytes(replay["header"]["id"]), unhex(replay["seed"], 32))
    expect("the commitment", replay["header"]["commitment"], due.hex())


def heads(replay: Json) -> Iterator[str]:
    seed, epoch = unhex(replay["seed"], 32), datetime(1970, 1, 1, tzinfo=timezone.utc)
    head = mac(seed, "header", canonical(replay["header"]))
    for seq, entry in enumerate(replay["entries"]):
        at = (datetime.fromisoformat(entry["at"].replace("Z", "+00:00")) - epoch) // timedelta(milliseconds=1)
        parts = at.to_bytes(8, "big"), canonical(entry["action"]), unhex(entry["fingerprint"], 8)
        head = mac(seed, "link", head, seq, *parts)
        yield head.hex()


def check_chain(replay: Json) -> None:
    header = replay["header"]
    for seq, (entry, head) in enumerate(zip(replay["entries"], heads(replay))):
        with checking(seq):
            expect("the chain's link", (entry["seq"], entry["head"]), (seq, head))
            action, takes_back = entry["action"], any(h["type"] == "took_back" for h in entry["happenings"])
            require(action.get("seat", 0) in range(len(header["seats"])), "there is no such seat")
            require(header.get("signed") or "proof" not in action, "a game that is not signed has a proof")
            require(action["type"] == "new_key" or "lost" not in action, "only a key can be lost")
            require(header["practice"] or not takes_back, "only a practice game has takebacks")


def check_labels(replay: Json) -> None:
    expect("the number of names", len(replay["names"]), len(replay["header"]["seats"]))
    reasons = replay.get("reasons", [])
    for text in [name or "" for name in replay["names"]] + [reason["text"] for reason in reasons]:
        require(not STEERS_THE_DISPLAY.search(text), f"{text!r} has a control character")
    for reason in reasons:
        with checking(reason["seq"]):
            due = digest("reason", unhex(reason["salt"], 16), reason["text"]).hex()
            require(replay["entries"][reason["seq"]]["action"]["reason"] == due, "the reason is not the one logged")


def check_seating(replay: Json) -> None:
    """No seat that a person holds, or is invited to, goes to anybody else."""
    holders = [plan.get("player") for plan in replay["header"]["seats"]]
    for seq, action in enumerate(entry["action"] for entry in replay["entries"]):
        if action["type"] == "leave":
            holders = [None if holder == action["player"] else holder for holder in holders]
        elif action["type"] in ("join", "seat_bot"):
            if holders[action["seat"]] not in (None, action.get("player")):
                raise Unsound("the seat is somebody else's", seq)
            holders[action["seat"]] = action.get("player")


# By type of action: the happening that tells of it, and the reason of an ending that only it can bring.
DEPARTURES = {"resign": ("resigned", "resignation"), "remove": ("removed", "removal"), "timeout": ("timed_out", "timeout")}


def check_departures(replay: Json) -> None:
    """Happenings are outside the chain, so those that speak for a player are held to the actions."""
    kinds = [kind for kind, _ in DEPARTURES.values()]
    for seq, entry in enumerate(replay["entries"]):
        action = entry["action"]
        due = [(DEPARTURES[action["type"]][0], action["seat"])] if action["type"] in DEPARTURES else []
        with checking(seq):
            expect("who is said to leave", [(h["type"], h["seat"]) for h in entry["happenings"] if h["type"] in kinds], due)


def check_ending(replay: Json, is_known: bool) -> None:
    last = replay["entries"][-1]
    if not (endings := [h for h in last["happenings"] if h["type"] == "ended"]):
        raise Unsound("it is missing, though the game is not over", last["seq"] + 1)
    expect("the outcome", [{"type": "ended", **replay["outcome"]}], endings)
    expect("the status", replay["status"], "aborted" if last["action"]["type"] == "abort" else "finished")
    causes = {reason: kind for kind, (_, reason) in DEPARTURES.items()} | {"agreement": "draw_offer"}
    # An added game may give these reasons for moves of its own.
    if is_known and (cause := causes.get(replay["outcome"]["reason"])):
        is_sole_winner = replay["outcome"]["winners"] == [last["action"].get("seat")]
        if last["action"]["type"] != cause or is_sole_winner:
            raise Unsound("the ending is not one that this action can bring", last["seq"])


# Signed games

# By type of act: the fields that its statement takes from the action, and those that it takes from the proof.
STATEMENTS: dict[str, tuple[list[str], list[str]]] = {
    "join": ([], ["key", "link"]),
    "reveal": ([], ["link"]),
    "move": (["prompt", "move"], ["link"]),
    "resign": ([], []),
    "draw_offer": (["agree"], []),
    "auto_pass": (["enabled"], []),
    "new_key": (["lost"], ["key", "link"]),
}
SERVERS_WORD = {"remove": "removal", "timeout": "timeout", "ruling": "ruling", "abort": "abort", "outage": "outage"}


def statement_of(action: Json) -> Json:
    of_action, of_proof = STATEMENTS[action["type"]]
    stated = {name: action[name] for name in ["type", *of_action] if name in action}
    return stated | {name: action["proof"][name] for name in of_proof}


@dataclass
class Signer:
    key: str
    link: str  # the last that was revealed, or else the tip
    acted_in: int
    answered_in: int = 0
    answered_prompt: int = 0
    has_revealed: bool = False
    heard_from: set[int] | None = None  # while its chain is new, the seats that have brought one link since
    counts_anyway: bool = False  # its new chain is mixed, since no other counted
    has_order: bool = False
    orders: int = 0
    new_keys: int = 0

    def counts(self) -> bool:
        return self.heard_from is None or self.counts_anyway


class Proofs:
    """Checks every act of a signed game, and gathers the links that go into its luck."""

    def __init__(self, replay: Json) -> None:
        self.header, self.entries = replay["header"], replay["entries"]
        self.bots = {seat for seat, plan in enumerate(self.header["seats"]) if plan["kind"] == "bot"}
        self.signers: dict[int, Signer] = {}
        self.departed: dict[str, int] = {}  # key: the entry in which it left
        self.completed_in: int | None = None
        self.began_in: int | None = None
        self.changed_in = 0  # the last entry that changed the position
        self.first_links: dict[int, str] = {}  # by seat
        self.links: dict[int, tuple[int, str]] = {}  # entry: the prompt that it answers, and its link
        self.protected: set[int] = set()  # the entries whose luck the server could neither know nor choose
        self.passes: list[int] = []  # the entries that are right only if a pass was the seat's one legal move
        require(not self.header["practice"] and "fork" not in self.header, "a practice game cannot be signed")
        for seq, entry in enumerate(self.entries):
            with checking(seq):
                action = entry["action"]
                accept = self.accept_signed if "proof" in action else self.accept_unsigned
                accept(seq, action)
                self.note_progress(seq, entry)

    def accept_signed(self, seq: int, action: Json) -> None:
        kind, seat, proof = action["type"], action["seat"], action["proof"]
        require(kind in STATEMENTS and not action.get("unready"), "this action takes no proof")
        require(kind == "join" or seat in self.signers, "the seat has no key")
        allowed = {"seen", "signature", *STATEMENTS[kind][1], *["unmixed"] * (kind in ("reveal", "move"))}
        require(proof.keys() <= allowed, "the proof has a field that this act does not take")
        seen, key = proof["seen"], proof["key"] if kind == "join" or action.get("lost") else self.signers[seat].key
        require(seen in range(seq), f"`seen` is {seen!r}, but there was no such entry yet")
        head, words = unhex(self.entries[seen]["head"], 32), canonical(statement_of(action))
        message = encode("act", id_bytes(self.header["id"]), seen, head, words)
        require(has_signed(key, message, proof["signature"]), "the act is not signed by its seat, for this history")
        needed = self.entry_to_have_seen(action)
        require(seen >= needed, f"`seen` is {seen}, but this act must have seen entry {needed}")
        if "key" in proof:
            holders = {other for other, signer in self.signers.items() if signer.key == proof["key"]}
            require(holders <= {seat}, "another seat has that key")
        if kind == "join":
            require(seat not in self.bots | self.signers.keys(), "the seat is taken")
            self.signers[seat] = Signer(proof["key"], proof["link"], seq)
        signer = self.signers[seat]
        signer.acted_in = seq
        if kind in ("reveal", "move"):
            self.spend_link(seq, action)
        elif kind == "auto_pass":
            signer.has_order = action["enabled"] is True
            signer.orders += signer.has_order
            require(signer.orders <= 50, "the standing order is turned on too often")
        elif kind == "new_key":
            others = [other for other in self.signers.values() if other is not signer]
            signer.key, signer.link, signer.heard_from = proof["key"], proof["link"], set() if others else None
            signer.counts_anyway = not any(other.counts() for other in others)
            signer.new_keys += 1
            require(signer.new_keys <= 8, "the seat has too many new keys")

    def entry_to_have_seen(self, action: Json) -> int:
        if action["type"] == "join":
            return self.departed.get(action["proof"]["key"], 0)
        signer = self.signers[action["seat"]]
        if action["type"] == "reveal":
            require(self.completed_in is not None and not signer.has_revealed, "no first link is due")
            return self.completed_in or 0
        if action["type"] == "move":  # its prompt was opened no sooner than this
            return max(self.began_in or 0, signer.answered_in)
        return max(signer.acted_in, self.changed_in if action["type"] == "draw_offer" else 0)

    def spend_link(self, seq: int, action: Json) -> None:
        seat, link, unmixed = action["seat"], action["proof"]["link"], action["proof"].get("unmixed", False)
        signer = self.signers[seat]
        require(digest("chain", unhex(link, 32)).hex() == signer.link, "the link is not the next of the seat's chain")
        signer.link, signer.has_revealed = link, True
        if not signer.counts():
            require(unmixed, "the link of a new chain is mixed too soon")
        elif unmixed:
            require(self.is_covered_by_order(action), "the link is left unmixed for no reason")
            self.passes.append(seq)
        if unmixed:
            return
        if action["type"] == "reveal":
            self.first_links[seat] = link
        else:
            self.links[seq] = action["prompt"], link
            if signer.heard_from is None:
                self.protected.add(seq)
        for other in self.signers.values():
            if other is not signer and other.heard_from is not None:
                other.heard_from = None if seat in other.heard_from else other.heard_from | {seat}

    def is_covered_by_order(self, action: Json) -> bool:
        signer = self.signers.get(action["seat"])
        if action["type"] != "move" or not signer or not signer.has_order:
            return False
        return self.header["ruleset"] not in GAMES or action["move"]["type"] == "pass"

    def accept_unsigned(self, seq: int, action: Json) -> None:
        kind, seat = action["type"], action.get("seat", 0)
        if kind == "move" and seat not in self.bots:
            require(self.is_covered_by_order(action), "the move is not signed, and no standing order covers it")
            self.passes.append(seq)
        elif kind in ("leave", "seat_bot") or kind == "join" and action.get("unready"):
            require(self.completed_in is None, "the table changes after every seat has joined")
            if kind != "leave":
                require(seat not in self.bots | self.signers.keys(), "the seat is taken")
            elif seat in self.signers:
                self.departed[self.signers.pop(seat).key] = seq
            if kind == "seat_bot":
                self.bots.add(seat)
        else:
            require(kind in ("create", "move", "look", *SERVERS_WORD), f"the {kind!r} is not signed")
            require(kind != "timeout" or "clock" in self.header, "a game with no clock has a timeout")

    def note_progress(self, seq: int, entry: Json) -> None:
        action = entry["action"]
        if action["type"] in ("move", "timeout", "resign", "remove"):
            require(self.began_in is not None, "play has not begun")
            self.changed_in = seq
        if action["type"] in ("move", "timeout") and (signer := self.signers.get(action["seat"])):
            require(action["prompt"] > signer.answered_prompt, "the seat has already answered that prompt, or a later")
            signer.answered_in, signer.answered_prompt = seq, action["prompt"]
        if self.completed_in is None and len(self.bots | self.signers.keys()) == len(self.header["seats"]):
            self.completed_in = seq
        all_revealed = self.completed_in is not None and all(it.has_revealed for it in self.signers.values())
        if is_due := all_revealed and self.began_in is None:
            self.began_in = self.changed_in = seq
            if self.signers and not any(it.new_keys for it in self.signers.values()):
                self.protected.add(seq)
        require(is_due == ({"type": "started"} in entry["happenings"]), "play must begin with the last first link")

    def report(self, draws: list[int] | None) -> Json:
        """The `signing` of `fupan verify --json`. `draws` are the entries that used luck, if those are known."""

        def blank(seat: int) -> Json:
            counts = {"signed_acts": 0, "automatic_passes": 0, "timeouts": 0}
            return {"seat": seat, "bot": seat in self.bots, "all_signed": seat not in self.bots, "keys": [], **counts}

        seats, words = [blank(seat) for seat in range(len(self.header["seats"]))], []
        for seq, action in enumerate(entry["action"] for entry in self.entries):
            kind, proof, lost = action["type"], action.get("proof", {}), action.get("lost", False)
            word = "lost_key" if lost else SERVERS_WORD.get(kind)
            if kind == "leave":
                seats[action["seat"]] = blank(action["seat"])
            elif "seat" in action:
                seat = seats[action["seat"]]
                word = "bot_move" if kind == "move" and seat["bot"] else word
                seat["keys"] += [{"key": proof["key"], "entry": seq, "lost": lost}] if "key" in proof else []
                seat["signed_acts"] += bool(proof)
                seat["automatic_passes"] += kind == "move" and not proof and not seat["bot"]
                seat["timeouts"] += kind == "timeout"
                seat["all_signed"] &= word not in ("lost_key", "removal")
            words += [{"entry": seq, "kind": word}] if word else []
        return {
            "all_signed": all(seat["bot"] or seat["all_signed"] for seat in seats),
            "seats": seats,
            "servers_word": words,
            "unprotected_draws": None if draws is None else [seq for seq in draws if seq not in self.protected],
        }


# The dice


def mix(key: bytes, links: Iterable[str]) -> bytes:
    return reduce(lambda mixed, link: mac(mixed, "mix", unhex(link, 32)), links, key)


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
        self.links: list[tuple[int, str]] = []  # those since the last draw, each after the number of its prompt
        self.is_stale = False  # whether K has changed since the pile was shuffled
        self.luck_used = 0  # it grows at each draw, and whenever a card leaves a pile

    def add_link(self, prompt: int, link: str) -> None:
        self.links.append((prompt, link))
        self.is_stale = True

    def settle_links(self) -> None:
        self.key, self.links = mix(self.key, (link for _, link in sorted(self.links))), []

    def draw(self, purpose: str) -> Draw:
        self.settle_links()
        self.counts[purpose] += 1
        self.luck_used += 1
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
        require(size in range(1, 10), "there is no board of that size")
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


class Generals:
    """Sanguosha's offers, drafts and forms."""

    def __init__(self, mode: str, packs: list[str], seats: list[Json]) -> None:
        self.mode = mode
        self.pool = [general for pack, generals in GENERALS.items() if pack in packs for general in generals.split()]
        self.taken = {seat["general"] for seat in seats if "general" in seat}
        self.taken |= {general for seat in seats for general in seat.get("reserve", []) + seat.get("forms", [])}
        self.lord: int | None = None

    def free(self) -> list[str]:
        return [general for general in self.pool if general not in self.taken]

    def follow(self, shown: list[Json], draw: Callable[[str], Draw]) -> Iterator[str]:
        self.taken |= {h["general"] for h in shown if h["type"] == "general_revealed"}
        if offers := [h for h in shown if h["type"] == "generals_offered"]:
            self.offer(offers, draw("generals"))
            yield ""
        if lots := [h for h in shown if h["type"] in ("generals_dealt", "draft_laid_out")]:
            self.draft(lots, draw("generals"))
            yield ""
        for h in (h for h in shown if h["type"] == "forms_drawn"):
            due = draw("forms").shuffle(self.free())[: h["count"]]
            expect("the draw of forms", sorted(h["generals"]), sorted(due))
            self.taken |= set(due)
            yield ""

    def offer(self, offers: list[Json], draw: Draw) -> None:
        require(self.mode in ("identity", "2v2"), "the offer of generals is not part of this mode")
        is_for_lord = offers[0]["seat"] == self.lord
        certain = [general for general in self.free() if is_for_lord and general in LORDS]
        rest = draw.shuffle(general for general in self.free() if general not in certain)
        each = 2 if is_for_lord else min(5 if self.mode == "2v2" else 3, len(rest) // len(offers))
        for i, h in enumerate(sorted(offers, key=lambda h: h["seat"])):
            expect("the offer of generals", sorted(h["generals"]), sorted(certain + rest[i * each : (i + 1) * each]))

    def draft(self, lots: list[Json], draw: Draw) -> None:
        require(self.mode in ("3v3", "1v1"), "the draft is not part of this mode")
        order = draw.shuffle(self.free())
        due = [(None, order[:16])] if self.mode == "3v3" else [(0, order[:3]), (1, order[3:6]), (None, order[6:12])]
        found = [(h.get("seat"), sorted(h["generals"])) for h in lots]
        expect("the draft", found, [(seat, sorted(lot)) for seat, lot in due])
        self.taken |= {general for _, lot in due for general in lot}


def is_extended(options: Json) -> bool:
    """Whether a game of Sanguosha has any option that came with the packs."""
    fields = {name for seat in (options.get("setup") or {}).get("seats", []) for name in seat}
    new_fields = fields - {"general", "role", "hp", "hand", "equipment", "judgement"}
    return bool(options.get("packs") or new_fields) or options["mode"] not in ("simple", "identity")


def faces_in(h: Json) -> list[Json]:
    if h["type"] == "contested":
        return [h["card"], h["opponent_card"]]
    card = h.get("card") or {}
    return [card] if "id" in card else [*(card or h).get("cards", [])]


class Sanguosha(Game):
    """Follows each card from place to place, since a reshuffle and a blind pick depend on where the cards are."""

    def __init__(self, header: Json, key: bytes) -> None:
        super().__init__(header, key)
        packs = ["standard", *self.options.get("packs", [])]
        self.arranged: list[Json] = (self.setup.get("seats", []) + [{}] * self.seats)[: self.seats]
        self.generals = Generals(self.options["mode"], packs, self.arranged)
        self.deck = {i for i, card in enumerate(DECK) if card[3] in packs and card[0] in self.options["cards"]}
        self.piles: list[list[int]] = []  # the draw pile, top first; several only while a reshuffle is in doubt
        # By card: its seat, and "hand", "equipment", "pile", "face_down" or the delayed trick that it counts as.
        self.held: dict[int, tuple[int, str]] = {}
        self.table: set[int] = set()  # cards that may still be in play; any card in none of these is discarded
        self.seen: set[int] = set()  # cards of the draw pile that somebody has looked at
        self.peeked: set[int] = set()  # the latest of those
        self.turn: int | None = None
        self.dead: set[int] = set()
        self.dismantler: int | None = None  # in 1v1, who may look at a hand for the Dismantle that is in play
        self.look: tuple[int, int] | None = None  # who has done so and has yet to choose, and whose hand it is

    def start(self, shown: list[Json]) -> Iterator[str]:
        seats = self.arranged
        zones = [(n, z, s.get(z)) for n, s in enumerate(seats) for z in ("hand", "equipment", "judgement", "pile")]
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
        if self.options["mode"] == "identity":
            numbers = zip(("lord", "loyalist", "rebel", "renegade"), "1" + ROLES[self.seats])
            left = Counter({role: int(n) for role, n in numbers}) - Counter(seat.get("role", "") for seat in seats)
            dealt = self.draw("roles").shuffle(left.elements())
            yield from [""] * (len(dealt) > 1)
            roles = [seat.get("role") or dealt.pop(0) for seat in seats]
            expect("the roles", [(h["seat"], h["role"]) for h in shown if h["type"] == "role_dealt"], [*enumerate(roles)])
            self.generals.lord = roles.index("lord")

    def follow(self, move: Json, seat: int, shown: list[Json], starts: bool) -> Iterator[str]:
        if starts:
            yield from self.start(shown)
        elif not self.piles:  # play has not begun
            return
        yield from self.generals.follow(shown, self.draw)
        for h in shown:
            yield from self.reshuffle(h) if h["type"] == "reshuffled" else self.happen(h["type"], h)

    def ids_of(self, faces: list[Json]) -> list[int]:
        for face in faces:
            require(face["id"] in self.deck, f"card {face['id']!r} is not in this game's deck")
            expect(f"card {face['id']}", (face["key"], face["suit"], str(face["rank"])), DECK[face["id"]][:3])
        return [face["id"] for face in faces]

    def held_by(self, seat: int | None, *zones: str) -> list[int]:
        return sorted(i for i, (holder, zone) in self.held.items() if holder == seat and zone in zones)

    def reshuffle(self, h: Json) -> Iterator[str]:
        self.prepare_to_take()
        loose, size, doubtful = self.deck - {*self.held, *self.top, *self.piles[0]}, h["count"], len(self.table)
        if not 0 <= (out := len(loose) - size) <= doubtful:
            raise Unsound(f"the reshuffle is of {size} cards, but {len(loose)} are discarded or in play")
        expect("whether the reshuffle lists the cards in play", "in_play" in h, is_extended(self.options))
        ways = math.comb(doubtful, out)
        if "in_play" in h:
            # The trick that the turn's player is about to judge has left its zone with no happening.
            named = set(self.ids_of(h["in_play"])) - set(self.held_by(self.turn, *DELAYED))
            require(named <= self.table and len(named) == out, "the reshuffle lists the wrong cards as in play")
            self.table = named
        elif ways * len(self.piles) > 20000:
            raise Unsupported("too many cards may be in play to follow a reshuffle")
        places = self.draw("deck").shuffle(range(size))
        choices = [sorted(loose - set(choice)) for choice in combinations(sorted(self.table), out)]
        orders = [[cards[place] for place in places] for cards in choices]
        self.piles = [pile + order for pile in self.piles for order in orders]
        self.untested = loose if len(orders) == 1 else set()
        if ways > 1:
            yield f"which {out} of {doubtful} cards were still in play at a reshuffle; later cards must fit one choice"

    def happen(self, kind: str, h: Json) -> Iterator[str]:
        ids = self.ids_of(faces_in(h))
        if kind == "drew" and set(ids) <= set(self.held_by(h["seat"], "hand")):
            return  # an arranged hand
        if kind in ("drew", "revealed", "judgement_turned", "peeked"):
            yield from self.show(ids)
        elif kind in ("took", "discarded"):
            yield from self.check_pick(h, ids)
        self.note_progress(kind, h)
        self.move(kind, h, ids)
        # At a death, a trick that was about to be judged is not `discarded`.
        if self.turn in self.dead and not self.held_by(self.turn, "hand", "equipment"):
            self.put_in_play(self.held_by(self.turn, *DELAYED))

    def show(self, ids: list[int]) -> Iterator[str]:
        self.prepare_to_take()
        due = sorted(self.piles[0][: len(ids)])
        self.piles = [pile for pile in self.piles if sorted(pile[: len(ids)]) == sorted(ids)]
        expect("the top of the draw pile", sorted(ids), sorted(ids) if self.piles else due)
        self.seen, self.peeked = self.seen | set(ids), set(ids)
        if self.untested & set(ids):
            self.untested = set()
            yield ""

    def check_pick(self, h: Json, ids: list[int]) -> Iterator[str]:
        """Chance picks any card that another player takes from a hand, with two exceptions."""
        owner = h["from"] if h["type"] == "took" else h["seat"] if h["by"] is not None else None
        hand = self.held_by(owner, "hand")
        if h.get("whole_hand"):
            require(owner in self.dead and sorted(ids) == hand, "the blind pick is passed off as a dead player's hand")
        elif h.get("by_choice"):
            is_choice = self.look == (h["by"], owner) and len(ids) == 1 and ids[0] in hand
            require(is_choice, "the blind pick is passed off as a choice")
            self.look = None
        elif h.get("source") == "hand" or set(ids) & set(hand):
            expect("the blind pick", ids, [hand[self.draw("blind").below(len(hand))]] if hand else [])
            yield ""
        elif h["type"] == "took":
            is_open = not any(self.held[i][1] == "hand" for i in ids if i in self.held)
            require(is_open, "the blind pick is passed off as a card that lay face up")

    def note_progress(self, kind: str, h: Json) -> None:
        if kind in ("turn_began", "recast") or kind == "used" and h["card"]["key"] not in ANSWERS:
            self.table = set()  # none of these can happen while another card is in play
            may_look = kind == "used" and h["card"]["key"] == "dismantle" and self.options["mode"] == "1v1"
            self.dismantler, self.look = h["seat"] if may_look else None, None
        if kind == "turn_began":  # in an opening, the hands were dealt from under the arranged cards
            self.piles, self.top, self.turn = [self.top + pile for pile in self.piles], [], h["seat"]
        elif kind == "hand_seen" and h["seat"] == self.dismantler:
            self.dismantler, self.look = None, (h["seat"], h["owner"])
        elif kind == "died":
            self.dead.add(h["seat"])
        elif kind == "general_revealed":
            self.dead.discard(h["seat"])

    def move(self, kind: str, h: Json, ids: list[int]) -> None:
        key, seat = (h.get("card") or {}).get("key", ""), h.get("seat", -1)
        if kind == "arranged":
            self.arrange(ids, h["on_top"])
        elif kind in ("drew", "took", "gave"):
            self.put(ids, (h["to"] if kind == "gave" else seat, "hand"))
        elif kind in ("piled", "claimed"):
            self.put(ids, (seat, "pile" if kind == "piled" else "face_down"))
        elif kind in ("placed", "passed_on"):
            self.put(ids, (h["to"], key if key in DELAYED else "equipment"))
        elif kind == "used" and key in EQUIPMENT:
            self.put(ids, (seat, "equipment"))
        elif kind == "used" and key in DELAYED:
            self.put(ids, (h["targets"][0], key))
        elif kind == "judgement_turned":  # a delayed trick leaves its zone to be judged
            self.put_in_play(ids + self.held_by(seat, h["about"]))
        elif kind in ("used", "played", "revealed", "contested", "claim_shown") or kind == "negated" and key in DELAYED:
            self.put_in_play(ids)
        elif kind in ("discarded", "recast"):
            self.put(ids, None)

    def arrange(self, ids: list[int], on_top: bool) -> None:
        expect("what is put back", set(ids), set(ids) & self.seen & set(self.piles[0]))
        rests = [[i for i in pile if i not in ids] for pile in self.piles]
        if on_top:  # the other cards that were peeked at go to the bottom at once
            self.piles = [ids + sorted(rest, key=lambda i: i in self.peeked) for rest in rests]
        else:
            self.piles = [rest + ids for rest in rests]

    def put_in_play(self, ids: list[int]) -> None:
        self.put(ids, None)
        self.table |= set(ids)

    def put(self, ids: list[int], place: tuple[int, str] | None) -> None:
        if set(ids) & set(self.piles[0]) - self.seen and len(self.piles) == 1:
            raise Unsound(f"one of cards {ids} comes from the draw pile without being drawn")
        self.piles = [[i for i in pile if i not in ids or i not in self.seen] for pile in self.piles]
        self.held = {i: at for i, at in self.held.items() if i not in ids} | {i: place for i in ids if place}
        self.table, self.seen = self.table - set(ids), self.seen - set(ids)

    def prepare_to_take(self) -> None:
        self.luck_used += 1
        if self.is_stale:
            self.shuffle_unseen()

    def shuffle_unseen(self) -> None:
        """For a fork's fresh chance, and for a signed game's new K."""
        places = self.draw("fork").shuffle(range(len({*self.top, *self.piles[0]} - self.seen)))
        self.is_stale, self.untested = False, set()
        for pile in self.piles:
            cards = sorted({*self.top, *pile} - self.seen)
            order = (cards[place] for place in places)
            self.untested |= set(cards)
            self.top, pile[:] = ([i if i in self.seen else next(order) for i in part] for part in (self.top, pile))


# Version 1 of the rules of each.
GAMES = {"knight-race": Race, "hidden-jungle": HiddenJungle, "jungle": Game, "sanguosha": Sanguosha}


def entropy(replay: Json) -> list[str]:
    joins: dict[int, Json] = {}
    for action in (entry["action"] for entry in replay["entries"]):
        if action["type"] == "join":
            joins[action["seat"]] = action
        elif action["type"] == "leave":
            joins = {seat: join for seat, join in joins.items() if join["player"] != action["player"]}
    return [joins.get(seat, {}).get("entropy", "") for seat in range(len(replay["header"]["seats"]))]


@dataclass
class Dice:
    """What following a game's luck has found."""

    game: Game | None  # its state at the end, unless it could not be followed
    notes: list[str] = field(default_factory=list)  # all that `Game.follow` yielded
    entries: list[int] = field(default_factory=list)  # those that used luck


def begin_fork(game: Game, fork: Json, others: dict[str, Json]) -> Dice:
    own_key, last = game.key, fork["stages"][-1]
    game.key = unhex([last["key"], *(ply["key"] for ply in last["plies"] if "key" in ply)][-1], 32)
    game.counts["dice"] = sum(ply.get("move") == {"type": "roll"} for ply in last["plies"])
    if isinstance(game, Sanguosha):  # where the cards lay is only in the replay that it was forked from
        origin = others.get(fork["game"])
        rest = {other: held for other, held in others.items() if other != fork["game"]}
        try:
            parent = check_draws(origin, proofs_of(origin), rest, fork["seq"]).game if origin else None
        except Unsound as fault:
            raise Unsound(f"in the game that it was forked from, {fault}") from None
        if parent is None:
            return Dice(None, [f"any draw of this fork; give the replay of {fork['game']!r} too, and those before it"])
        parent.settle_links()
        expect("the key of the fork's last stage", game.key.hex(), parent.key.hex())
        game = parent
    if fork["fresh_chance"]:
        game.key, game.counts = own_key, Counter()
        if isinstance(game, Sanguosha):
            game.shuffle_unseen()
    return Dice(game, [f"the draws before the fork, which only the replay of {fork['game']!r} shows"])


def proofs_of(replay: Json) -> Proofs | None:
    return Proofs(replay) if replay["header"].get("signed") else None


def check_draws(replay: Json, proofs: Proofs | None, others: dict[str, Json], until: int | None = None) -> Dice:
    """Follows the game as far as entry `until`."""
    header, entries, fork = replay["header"], replay["entries"], replay["header"].get("fork")
    first_links = [link for _, link in sorted(proofs.first_links.items())] if proofs else []
    game = GAMES[header["ruleset"]](header, mix(mac(unhex(replay["seed"], 32), "key", *entropy(replay)), first_links))
    dice = begin_fork(game, fork, others) if fork and header["ruleset"] != "jungle" else Dice(game)
    if dice.game is None:
        return dice
    game = dice.game
    undone, before = {h["seq"] for e in entries for h in e["happenings"] if h["type"] == "took_back"}, {}
    for seq, entry in enumerate(entries[: None if until is None else until + 1]):
        with checking(seq):
            action, shown = entry["action"], entry["happenings"]
            if seq in undone:
                before[seq] = deepcopy(game)
            for h in shown:
                game = deepcopy(before[h["seq"]]) if h["type"] == "took_back" else game
            if proofs and seq in proofs.links:
                game.add_link(*proofs.links[seq])
            starts, move, used = not fork and {"type": "started"} in shown, action.get("move") or {}, game.luck_used
            notes = list(game.follow(move, action.get("seat", 0), shown, starts))
            if action["type"] == "timeout" and isinstance(game, Sanguosha) and move.get("type", "pass") != "pass":
                notes.append("the choice of a default move, which takes the rules")
            dice.notes += [note and f"entry {seq}: {note}" for note in notes]
            dice.entries += [seq] if game.luck_used != used else []
    if isinstance(game, Sanguosha) and game.piles and game.untested:
        dice.notes.append("the last shuffle, since none of its cards was shown")
    dice.game = game
    return dice


def check_record(replay: Json) -> None:
    """What must hold before another replay may lean on this one."""
    if replay["format_version"] not in (1, 2):
        raise Unsupported("a version of the format that this script does not know")
    expect("the format", replay["format"], "fupan-replay")
    check_commitment(replay)
    check_chain(replay)


def check_replay(replay: Json, others: dict[str, Json], trusted: list[bytes]) -> Json:
    check_record(replay)
    header, proofs = replay["header"], proofs_of(replay)
    is_known = header["ruleset"] in GAMES and header["rules_version"] == 1
    unknown = f"any draw, since this script lacks version {header['rules_version']!r} of {header['ruleset']!r}"
    dice = check_draws(replay, proofs, others) if is_known else Dice(None, [unknown])
    check_seating(replay)
    check_departures(replay)
    check_ending(replay, is_known)
    check_labels(replay)
    check_signature(replay, trusted)  # last, because the other checks can name an entry
    not_checked = [note for note in dice.notes if note]
    if proofs:
        not_checked.append("that each move had seen the very entry that opened its prompt, which takes the rules")
    if proofs and proofs.passes:
        not_checked.append(f"that each pass under a standing order was the only legal move: {listed(proofs.passes)}")
    return {
        "verdict": "sound" if is_known else "unsupported",
        "draws": dice.notes.count(""),
        "entropy": entropy(replay),
        "signing": proofs and proofs.report(dice.entries if is_known else None),
        "not_checked": not_checked,
    }


# A tournament's archive


@dataclass
class Binding:
    """A key that a tournament's log gives to an entrant."""

    key: str
    entry: int
    round: int
    lost: bool
    adopted_from: str | None  # a game
    unpublished_in_round: int | None = None


@dataclass
class Pairing:
    commitment: str
    entry: int
    round: int
    entrants: dict[str, str]  # by player


class Tournament:
    """Checks the chain of a tournament's log, and gathers the games that it pairs and the keys that it binds."""

    def __init__(self, log: list[Json]) -> None:
        self.log, self.head, self.round = log, "00" * 32, 0
        self.plan: Json = log[0]["act"]["plan"]
        self.players: dict[str, str | None] = {}  # by entrant; None for a bot
        self.keys: dict[str, list[Binding]] = {}  # by entrant
        self.tables: list[Json] = []  # of the latest round
        self.pairings: dict[str, Pairing] = {}  # by game
        self.written_off: set[str] = set()
        for seq, entry in enumerate(log):
            try:
                with checking():
                    self.head = digest("tournament", canonical(entry | {"head": self.head})).hex()
                    expect("the chain's link", (entry["seq"], entry["head"]), (seq, self.head))
                    self.accept(seq, entry["act"], entry["by"])
            except Unsound as fault:
                raise Unsound(f"in the tournament's log, {fault}", seq) from None

    def accept(self, seq: int, act: Json, by: str) -> None:
        kind = act["type"]
        if kind == "edit":
            require(self.round == 0, "the plan changes after round 1")
            self.plan = act["plan"]
        elif kind == "enter":
            require(act["entrant"] not in self.players, "the entrant enters twice")
            self.players[act["entrant"]], self.keys[act["entrant"]] = act["contestant"].get("player"), []
        elif kind == "new_card":
            self.players[act["entrant"]] = act["player"]
        elif kind == "start_round":
            self.round, self.tables = self.round + 1, act["tables"]
            for table in self.tables:
                self.pair(seq, table["games"], table["entrants"])
        elif kind in ("play_off", "play_on"):
            self.pair(seq, [act["game"]], act.get("entrants") or self.tables[act["table"] - 1]["entrants"])
        elif kind == "write_off":
            self.written_off.add(act["game"])
        elif kind in ("bind_key", "adopt_key"):
            self.bind(seq, act, by)

    def pair(self, seq: int, games: list[Json], entrants: list[str]) -> None:
        people = {player: entrant for entrant in entrants if (player := self.players[entrant])}
        for game in games:
            require(game["id"] not in self.pairings, "a game is paired twice")
            self.pairings[game["id"]] = Pairing(game["commitment"], seq, self.round, people)

    def bind(self, seq: int, act: Json, by: str) -> None:
        entrant, lost = act["entrant"], act.get("lost", False)
        keys, proof = self.keys[entrant], act["proof"] if act["type"] == "bind_key" else act
        require(self.plan.get("signed") and self.players[entrant], "only a person in a signed tournament has a key")
        require(keys or not lost, "a first key cannot replace a lost one")
        if act["type"] == "adopt_key":
            require(entrant in self.pairings[act["game"]].entrants.values(), "the key is from somebody else's game")
        else:
            seen = proof["seen"]
            require(by == self.players[entrant], "the key is bound by somebody else")
            require(seen in range(keys[-1].entry if keys else 0, seq), f"`seen` cannot be {seen!r}")
            statement = {"type": "bind_key", "player": by, "key": proof["key"]} | ({"lost": True} if lost else {})
            head, signer = unhex(self.log[seen]["head"], 32), keys[-1].key if keys and not lost else proof["key"]
            message = encode("entrant", id_bytes(self.plan["id"]), seen, head, canonical(statement))
            require(has_signed(signer, message, proof["signature"]), "the key is not signed for by its entrant")
        keys.append(Binding(proof["key"], seq, self.round, lost, act.get("game")))

    def check_game(self, replay: Json) -> dict[str, list[Json]]:
        """Holds a game to its pairing. Gives the actions that brought each entrant's keys to it."""
        header = replay["header"]
        pairing, game = self.pairings[header["id"]], f"game {header['id']}"
        players = [seat.get("player") for seat in header["seats"]]
        require(header["commitment"] == pairing.commitment, f"{game} has not the commitment that the log set")
        require(set(filter(None, players)) == pairing.entrants.keys(), f"{game} has not the players that the log set")
        expect(f"whether {game} is signed", header.get("signed", False), self.plan.get("signed", False))
        brought: dict[str, list[Json]] = {entrant: [] for entrant in pairing.entrants.values()}
        for action in (entry["action"] for entry in replay["entries"]):
            require(action["type"] != "leave", f"in {game}, an entrant leaves their seat")
            if key := action.get("proof", {}).get("key"):
                entrant = pairing.entrants[players[action["seat"]]]
                brought[entrant].append(action)
                earlier = [it.key for it in self.keys[entrant] if it.entry < pairing.entry]
                later = [it for it in self.keys[entrant] if it.entry > pairing.entry and it.round == pairing.round]
                if [key] != earlier[-1:]:
                    bindings = [it for it in later if it.key == key]
                    require(bindings, f"in {game}, seat {action['seat']} has a key that the log does not bind")
                    bindings[0].unpublished_in_round = pairing.round
        return brought

    def report_on_keys(self, entrant: str, brought: dict[str, dict[str, list[Json]]]) -> list[Json]:
        """`brought` is what `check_game` gave, by game."""

        def is_servers_word(binding: Binding, previous: Binding | None) -> bool:
            if binding.lost or not binding.adopted_from or not previous:
                return binding.lost
            actions = brought.get(binding.adopted_from, {}).get(entrant, [])
            signed_changes = [
                (old["proof"]["key"], new["proof"]["key"])
                for old, new in pairwise(actions)
                if new["type"] == "new_key" and not new.get("lost")
            ]
            return (previous.key, binding.key) not in signed_changes

        keys = self.keys[entrant]
        return [
            {
                "key": binding.key,
                "entry": binding.entry,
                "servers_word": is_servers_word(binding, keys[n - 1] if n else None),
                "unpublished_in_round": binding.unpublished_in_round,
            }
            for n, binding in enumerate(keys)
        ]


def check_archive(lines: list[Json], trusted: list[bytes]) -> Json:
    """All but its replays, which are checked one by one."""
    cover, seal = lines[0], lines[-1]
    if cover["format_version"] not in (1, 2, 3):
        raise Unsupported("a version of the archive that this script does not know")
    require(seal.get("format") == "fupan-archive-seal", "the archive has been cut short: it has no seal")
    log = list(takewhile(lambda line: "act" in line, lines[1:-1]))
    tournament, replays = Tournament(log), lines[1 + len(log) : -1]
    expect("the cover's tournament", cover["tournament"], tournament.plan["id"])
    expect("the seal's hash of the log", seal["log_head"], tournament.head)
    games = Counter(replay["header"]["id"] for replay in replays)
    due = Counter(tournament.pairings.keys() - tournament.written_off)
    require(not due - games, f"games are missing: {list(due - games)}")
    require(not games - due, f"games were never paired, or are here twice: {list(games - due)}")
    brought = {replay["header"]["id"]: tournament.check_game(replay) for replay in replays}
    signatures = (unhex(replay["signature"]["value"], 64) for replay in replays)
    sealed = reduce(lambda so_far, signature: digest("archive", so_far, signature), signatures, bytes(32))
    expect("the seal's hash of the replays", seal["replays"], sealed.hex())
    check_signature(seal, trusted)
    entrants = [
        {"entrant": entrant, "name": name, "keys": tournament.report_on_keys(entrant, brought)}
        for entrant, name in zip(tournament.players, seal["names"], strict=True)
    ]
    not_checked = ["that each act of the log was allowed, the pairings and the standings: left to `fupan verify`"]
    not_checked += [f"game {game!r}, which was written off as damaged" for game in sorted(tournament.written_off)]
    signing = {"entrants": entrants} if tournament.plan.get("signed") else None
    return {"verdict": "sound", "games": len(replays), "signing": signing, "not_checked": not_checked}


# Files, and what is printed


def number(text: str) -> float:
    """In canonical JSON, 2.0 is 2."""
    return int(float(text)) if float(text).is_integer() else float(text)


def read(path: str) -> list[tuple[str, Json]]:
    """A replay, or each line of an archive, under a name for it."""

    def unique(pairs: list[tuple[str, Any]]) -> Json:
        if len(dict(pairs)) != len(pairs):
            raise ValueError("a key is repeated")
        return dict(pairs)

    data = Path(path).read_bytes()
    text = data.decode(json.detect_encoding(data))
    decoder = json.JSONDecoder(object_pairs_hook=unique, parse_float=number, parse_constant=int)
    first = decoder.raw_decode(text.lstrip())[0]
    if isinstance(first, dict) and first.get("format") == "fupan-archive":
        return [(f"{path}:{n}", decoder.decode(line)) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not is_replay(first):
        raise ValueError("it is neither a replay nor an archive")
    return [(path, decoder.decode(text))]


def is_replay(document: object) -> bool:
    return isinstance(document, dict) and "entries" in document


def listed(entries: list[int]) -> str:
    more = f" and {len(entries) - 12} more" if len(entries) > 12 else ""
    return f"{'entry' if len(entries) == 1 else 'entries'} {', '.join(map(str, entries[:12]))}{more}"


def describe_seats(signing: Json) -> Iterator[str]:
    for seat in signing["seats"]:
        if not seat["keys"]:
            yield f"seat {seat['seat']}: {'a bot, which signs nothing' if seat['bot'] else 'never joined'}"
        elif seat["all_signed"]:
            passes = f"; passes under its signed order: {seat['automatic_passes']}" if seat["automatic_passes"] else ""
            yield f"seat {seat['seat']}: every act is signed ({seat['signed_acts']}){passes}"
        else:
            yield f"WARNING: seat {seat['seat']}: not every act is proved to be its player's"
        for key in seat["keys"]:
            yield f"  key {key['key']} from entry {key['entry']}" + ", on the server's word alone" * key["lost"]
    for kind in dict.fromkeys(word["kind"] for word in signing["servers_word"]):
        entries = [word["entry"] for word in signing["servers_word"] if word["kind"] == kind]
        yield f"the server's word, for {kind.replace('_', ' ')}: {listed(entries)}"
    if signing["unprotected_draws"]:
        yield f"draws that no new link protected: {listed(signing['unprotected_draws'])}"
    elif signing["unprotected_draws"] is not None:
        yield "every roll, shuffle and card drawn followed a new link of a player's"


def describe_entrants(signing: Json) -> Iterator[str]:
    for entrant in signing["entrants"]:
        for key in entrant["keys"]:
            line = f"{entrant['name']!r} has key {key['key']!r} from entry {key['entry']} of the log"
            if key["unpublished_in_round"]:
                line += f"; it was not published before round {key['unpublished_in_round']}"
            yield f"WARNING: {line}; only the server says that it is theirs" if key["servers_word"] else line


def describe(report: Json) -> Iterator[str]:
    """A headline, and the lines to go under it."""
    if "fault" in report:
        yield f"{'NOT SOUND' if report['verdict'] == 'unsound' else 'UNREADABLE'}: {report['fault']}"
        return
    signing = report["signing"]
    if "games" in report:
        yield f"the log's chain and the seal are sound, and it has the {report['games']} games that it paired"
        yield from describe_entrants(signing) if signing else []
    else:
        draws = f"draws checked: {report['draws']}" if report["verdict"] == "sound" else "THE DICE ARE NOT CHECKED"
        warning = "NOT EVERY ACT IS SIGNED by its player; " if signing and not signing["all_signed"] else ""
        yield f"signature, chain and commitment are sound; {warning}{draws}"
        yield f"entropy by seat: {report['entropy']}"
        if any(len(text) == 64 for text in report["entropy"]):
            yield "(text that was not 1 to 128 lower-case hex digits is shown as its SHA-256)"
        yield from describe_seats(signing) if signing else ["not a signed game: only the server says who moved"]
    yield from (f"not checked: {note}" for note in report["not_checked"])


def examine(paths: list[str], trusted: list[bytes]) -> Iterator[Json]:
    """A report on each replay and each archive."""
    subjects: list[tuple[str, Json | list[Json]]] = []
    for path in paths:
        try:
            lines = read(path)
        except (OSError, ValueError, RecursionError) as error:
            yield {"file": path, "verdict": "unreadable", "fault": str(error)}
            continue
        subjects += [(name, line) for name, line in lines if is_replay(line)]
        subjects += [] if is_replay(lines[0][1]) else [(path, [line for _, line in lines])]
    others = {}
    for _, subject in subjects:
        with suppress(Unsound, Unsupported), checking():
            if isinstance(subject, dict):
                check_record(subject)
                others[subject["header"]["id"]] = subject
    for name, subject in subjects:
        try:
            with checking():
                if isinstance(subject, list):
                    report = check_archive(subject, trusted)
                else:
                    report = check_replay(subject, others, trusted)
            report["not_checked"] += [] if trusted else ["who signed it; give the server's key as --key"]
        except Unsound as fault:
            report = {"verdict": "unsound", "first_bad_entry": fault.entry, "fault": str(fault)}
        except (Unsupported, RecursionError) as fault:
            report = {"verdict": "unsupported", "fault": str(fault)}
        yield {"file": name, **report}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--key", action="append", default=[], type=bytes.fromhex, metavar="HEX", help="a trusted key")
    parser.add_argument("--json", action="store_true", help="print each report as a line of JSON")
    args, verdicts = parser.parse_args(), set()
    for report in examine(args.files, args.key):
        verdicts.add(report["verdict"])
        print(json.dumps(report) if args.json else f"{report['file']}: " + "\n  ".join(describe(report)))
    if not args.json:
        print("This script does not check the rules: that the moves were legal, or who won. `fupan verify` does.")
    return 1 if "unsound" in verdicts else 2 if verdicts - {"sound"} else 0


if __name__ == "__main__":
    sys.exit(main())
