"""People who play signed games on the server at $URL, for check_dice_test.py."""

import hashlib
import json
import os
import random
import urllib.error
import urllib.request
from collections.abc import Callable
from itertools import accumulate

import check_dice as dice
from check_dice import Json

LINKS = 450


def call(path: str, body: Json | None = None, token: str | None = None) -> bytes:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(os.environ["URL"] + path, data, headers)
    with urllib.request.urlopen(request, timeout=30) as reply:
        return reply.read()


def random_move(offer: Json, choose: random.Random) -> Json:
    for pick in offer["picks"]:
        some = choose.sample(pick["from"], pick.get("min", 1))
        offer["move"][pick["field"]] = some if "min" in pick else some[0]
    return offer["move"]


class Key:
    def __init__(self) -> None:
        self.secret = random.randrange(dice.L)
        self.public = dice.compress(dice.times(self.secret, dice.BASE)).hex()

    def sign(self, message: bytes) -> str:
        nonce = random.randrange(dice.L)
        r = dice.compress(dice.times(nonce, dice.BASE))
        k = int.from_bytes(hashlib.sha512(r + bytes.fromhex(self.public) + message).digest(), "little")
        return (r + ((nonce + k * self.secret) % dice.L).to_bytes(32, "little")).hex()

    def prove(self, game: str, seen: int, head: str, statement: Json, label: str = "act") -> Json:
        message = dice.encode(label, dice.id_bytes(game), seen, bytes.fromhex(head), dice.canonical(statement))
        carried = {name: statement[name] for name in ("key", "link") if name in statement}
        return {"seen": seen, "signature": self.sign(message), **carried}


class Person:
    def __init__(self, name: str) -> None:
        player = json.loads(call("/v1/players", {"name": name}))
        self.id, self.token, self.key = player["id"], player["token"], Key()
        self.make_chain()

    def make_chain(self) -> None:
        links = accumulate(range(LINKS), lambda link, _: dice.digest("chain", link), initial=random.randbytes(32))
        self.links = [link.hex() for link in links]

    def call(self, path: str, body: Json | None = None) -> Json:
        return json.loads(call(path, body, self.token) or "{}")

    def link_after(self, link: str) -> str:
        return self.links[self.links.index(link) - 1]


class Table:
    """A signed game. `people` is by seat, with None for a bot."""

    def __init__(self, game: Json, people: list[Person | None]) -> None:
        self.path, self.people, self.choose = f"/v1/games/{game['id']}", people, random.Random(1)
        self.invites = [seat.get("invite") for seat in game["seats"]]
        self.seats = [seat for seat, person in enumerate(people) if person]

    @classmethod
    def create(cls, ruleset: str, people: list[Person | None], **more: object) -> "Table":
        others = [{"kind": "open"} if person else {"kind": "bot", "level": "random"} for person in people[1:]]
        request = {"ruleset": ruleset, "seats": [{"kind": "me"}, *others], "signed": True, **more}
        return cls(people[0].call("/v1/games", request), people)

    def seen_by(self, seat: int) -> Json:
        return self.people[seat].call(self.path)

    def act(self, seat: int, route: str, statement: Json, game: Json | None = None, **more: object) -> Json:
        game = game or self.seen_by(seat)
        body = {name: value for name, value in statement.items() if name not in ("type", "key", "link")}
        proof = self.people[seat].key.prove(game["id"], game["seq"], game["head"], statement)
        return self.people[seat].call(self.path + route, {**body, **more, "proof": proof})

    def join(self, seat: int) -> None:
        person, invite = self.people[seat], self.invites[seat]
        game = person.call(self.path + (f"?invite={invite}" if invite else ""))
        statement = {"type": "join", "key": person.key.public, "link": person.links[-1]}
        self.act(seat, "/join", statement, game, invite=invite, entropy=f"{seat}e")

    def start(self) -> "Table":
        for seat in self.seats:
            self.join(seat)
        return self.reveal()

    def reveal(self) -> "Table":
        for seat in reversed(self.seats):
            self.act(seat, "/reveal", {"type": "reveal", "link": self.people[seat].links[-2]})
        return self

    def change_key(self, seat: int, lost: bool) -> None:
        person, key = self.people[seat], Key()
        person.make_chain()
        person.key = key if lost else person.key
        statement = {"type": "new_key", "key": key.public, "link": person.links[-1]}
        self.act(seat, "/keys", statement | ({"lost": True} if lost else {}))
        person.key = key

    def asked(self) -> tuple[int, Json] | None:
        """Of those asked at once the last seat answers first, so that the log is not in the order of the prompts."""
        while not (game := self.seen_by(self.seats[0]))["outcome"]:
            for seat in sorted(set(game["waiting_for"]) & set(self.seats), reverse=True):
                own = game if seat == self.seats[0] else self.seen_by(seat)
                if own["prompt"]:
                    return seat, own
            self.people[self.seats[0]].call(f"{self.path}/events?after={game['seq']}&wait=20")
        return None

    def play(self, moves: int, pick: Callable[[Json], Json | None] = lambda _: None) -> "Table":
        """At random, where `pick` gives no move for the game as its seat sees it."""
        for _ in range(moves):
            if not (asked := self.asked()):
                break
            seat, game = asked
            move = pick(game) or random_move(self.choose.choice(game["prompt"]["offers"]), self.choose)
            link = self.people[seat].link_after(game["signing"]["link"])
            statement = {"type": "move", "prompt": game["prompt"]["id"], "move": move, "link": link}
            self.act_unless_overtaken(seat, "/moves", statement, game)
        return self

    def act_unless_overtaken(self, seat: int, route: str, statement: Json, game: Json | None = None) -> None:
        try:
            self.act(seat, route, statement, game)
        except urllib.error.HTTPError as refusal:
            if refusal.code != 409:
                raise AssertionError(refusal.read()) from None

    def finish(self) -> Json:
        """Everybody resigns. Gives the replay, once any bots are done too."""
        for seat in self.seats:
            self.act_unless_overtaken(seat, "/resign", {"type": "resign"})
        assert self.asked() is None
        return self.people[self.seats[0]].call(f"{self.path}/replay")
