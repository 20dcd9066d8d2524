"""Plays a `choose` function under `fupan arena`, or on a server. It needs only Python 3.10.

A signed game also needs the `cryptography` package. There is no need to edit this file.
"""

import contextlib
import hashlib
import http.client
import json
import os
import queue
import random
import secrets
import sys
import threading
import time
import traceback
import urllib.parse
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Chooser = Callable[[Json], Json]

# A server's replies have more. Only these are passed on, so `choose` sees the same as in the arena.
POSITION_FIELDS = (
    "status", "seq", "head", "viewer", "waiting_for", "out_of_play",
    "outcome", "view", "prompt", "paused", "clocks", "takeback",
)  # fmt: skip
PASSING_FAULTS = (408, 429, 502, 503, 504)
# A stream sends a sign of life every 15 seconds.
SILENCE_SECONDS = 40
GIVE_UP_AFTER_SECONDS = 3600
LONGEST_PAUSE_SECONDS = 2.0
IDLE_POLL_SECONDS = 1
BUSY_POLL_SECONDS = 5
MOST_GAMES_AT_ONCE = 16


def run(choose: Chooser) -> None:
    """Plays on the server that the command line names, or else over standard input and output."""
    usage = f"usage: FUPAN_TOKEN=TOKEN {sys.argv[0]} URL, or: fupan arena RULESET exec:{sys.argv[0]} normal"
    if len(sys.argv) == 1 and not sys.stdin.isatty():
        play_in_arena(choose)
        return
    token = os.environ.get("FUPAN_TOKEN", "").strip()
    if len(sys.argv) != 2 or not token:
        sys.exit(usage)
    try:
        Player(sys.argv[1], token, choose).play_for_ever()
    except (Refused, Unreachable) as error:
        sys.exit(f"stopped: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def play_in_arena(choose: Chooser) -> None:
    arena = sys.stdout
    # So that a `print` in `choose` is not taken for a move.
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin.buffer:
            print(json.dumps(choose(json.loads(line))), file=arena, flush=True)


def say(text: str) -> None:
    print("".join(c if c.isprintable() else "?" for c in text), file=sys.stderr, flush=True)


class Refused(Exception):
    """The server understood, and said no."""

    def __init__(self, status: int, body: bytes) -> None:
        try:
            problem = json.loads(body)
            code, detail = problem["code"], problem["detail"]
        except (ValueError, KeyError, TypeError):
            code, detail = "", "that does not seem to be a Fupan server"
        super().__init__(f"{status} {code}: {detail}")
        self.status = status
        self.code = code


class Unreachable(Exception):
    """There is no use in trying again."""


class Server:
    """One thread's way to the server. Every request that a player makes is safe to send again."""

    def __init__(self, url: str, token: str) -> None:
        self.url = urllib.parse.urlsplit(url)
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self.connection = self.connect()

    def connect(self) -> http.client.HTTPConnection:
        with contextlib.suppress(http.client.InvalidURL):
            if self.url.scheme == "http":
                return http.client.HTTPConnection(self.url.netloc, timeout=SILENCE_SECONDS)
            if self.url.scheme == "https":
                return http.client.HTTPSConnection(self.url.netloc, timeout=SILENCE_SECONDS)
        raise Unreachable("the server's address must be like http://localhost:8080")

    def call(self, path: str, body: Json | None = None) -> Json:
        """A GET, or with a body, a POST."""
        for _ in self.attempts():
            try:
                response = self.send(self.connection, path, body)
                if response:
                    reply: Json = json.loads(response.read())
                    return reply
            except (OSError, http.client.HTTPException):
                self.connection.close()
        raise Unreachable(f"no answer for {GIVE_UP_AFTER_SECONDS} seconds")

    def positions(self, game: str, after: int) -> Iterator[Json]:
        """Each position after entry `after`, until the stream ends or is cut."""
        with (
            contextlib.closing(self.connect()) as connection,
            contextlib.suppress(OSError, http.client.HTTPException),
        ):
            for line in self.send(connection, f"/v1/games/{game}/stream?after={after}", None) or ():
                if line.startswith(b"data:") and line.endswith(b"\n"):
                    yield json.loads(line.removeprefix(b"data:"))["position"]

    def send(
        self, connection: http.client.HTTPConnection, path: str, body: Json | None
    ) -> http.client.HTTPResponse | None:
        """Gives None, after the wait that the server asked for, if the request is to be sent again."""
        method = "GET" if body is None else "POST"
        data = None if body is None else json.dumps(body).encode()
        connection.request(method, self.url.path.rstrip("/") + path, data, self.headers)
        response = connection.getresponse()
        if response.status < 300:
            return response
        problem = response.read()
        if response.status not in PASSING_FAULTS:
            raise Refused(response.status, problem)
        wait = response.getheader("Retry-After", "")
        time.sleep(min(int(wait), 60) if wait.isdecimal() else 1)
        return None

    def attempts(self) -> Iterator[None]:
        """Yields for each attempt, with growing pauses between them."""
        deadline = time.monotonic() + GIVE_UP_AFTER_SECONDS
        pause = 0.02
        while time.monotonic() < deadline:
            yield
            time.sleep(random.uniform(pause / 2, pause))
            if pause < LONGEST_PAUSE_SECONDS <= 2 * pause:
                say(f"{self.url.netloc} does not answer; still trying")
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


class CannotSign(Exception):
    """The program cannot go on with a signed game."""


def encode(label: str, *parts: bytes) -> bytes:
    fields = (f"fupan/1/{label}".encode(), *parts)
    return b"".join(len(field).to_bytes(4, "big") + field for field in fields)


def write_privately(path: Path, content: Json) -> None:
    """A crash leaves the old file or the new one, and never half of one."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.touch(mode=0o600)
    partial.write_text(json.dumps(content))
    partial.replace(path)


def read_or_make(path: Path, fresh: Json) -> Json:
    if not path.exists():
        write_privately(path, fresh)
    content: Json = json.loads(path.read_text())
    return content


class Signer:
    """The program's key and hash chain for one signed game. docs/replay-format.md has the formulas.

    It counts its links itself, so that the server can neither get one early nor have one used twice.
    All is kept in files, so that the program can be restarted in mid-game.
    """

    def __init__(self, program: str, game: Json) -> None:
        try:
            from cryptography.hazmat.primitives.asymmetric import ed25519
        except ImportError:
            advice = f"run `{sys.executable} -m pip install cryptography`, and start the program again"
            raise CannotSign(f"it is a signed game, so {advice}") from None
        self.game = uuid.UUID(game["id"])
        # A tournament binds each entrant to one key.
        scope = uuid.UUID(game["tournament"] or game["id"])
        self.folder = Path(os.environ.get("FUPAN_KEYS") or Path.home() / ".fupan") / str(uuid.UUID(program))
        self.key_path = self.folder / f"{scope}.key"
        self.tally_path = self.folder / f"{self.game}.chain"
        try:
            secret = read_or_make(self.key_path, {"secret": secrets.token_hex(32)})["secret"]
            self.key = ed25519.Ed25519PrivateKey.from_private_bytes(bytes.fromhex(secret))
            fresh = {"secret": secrets.token_hex(32), "sent": 0, "accepted": 0, "reveal": None}
            self.tally = read_or_make(self.tally_path, fresh)
            links = [bytes.fromhex(self.tally["secret"])]
        except (OSError, ValueError, KeyError) as error:
            raise CannotSign(f"its keys in {self.folder} cannot be used: {error}") from None
        self.public_key = self.key.public_key().public_bytes_raw().hex()
        # One for the reveal and one for each move, so that it never runs out.
        for _ in range(game["max_moves"] + 1):
            links.append(hashlib.sha256(encode("chain", links[-1])).digest())
        self.links = [link.hex() for link in reversed(links)]

    def join(self, seen: Json) -> Json:
        return self.prove(seen, {"type": "join", "key": self.public_key, "link": self.links[0]})

    def reveal(self, seen: Json) -> Json:
        """Always the same proof. With a second, the server could pick between two deals."""
        if self.tally["reveal"] is None:
            self.tally["reveal"] = self.prove(seen, {"type": "reveal", "link": self.next_link(seen)})
            write_privately(self.tally_path, self.tally)
        proof: Json = self.tally["reveal"]
        return proof

    def move(self, seen: Json, move: Json) -> Json:
        link = self.next_link(seen)
        write_privately(self.tally_path, self.tally)
        return self.prove(seen, {"type": "move", "prompt": seen["prompt"]["id"], "move": move, "link": link})

    def next_link(self, seen: Json) -> str:
        signing = seen["signing"]
        if signing["keys"][seen["viewer"]] != self.public_key:
            raise CannotSign(f"the key at its seat is not the one in {self.folder}")
        if signing["link"] == self.links[self.tally["sent"]]:
            self.tally["accepted"] = self.tally["sent"]
        if signing["link"] != self.links[self.tally["accepted"]]:
            raise CannotSign("the server's count of its moves is not its own, so the history may have been changed")
        sent: int = self.tally["accepted"] + 1
        self.tally["sent"] = sent
        return self.links[sent]

    def prove(self, seen: Json, statement: Json) -> Json:
        words = json.dumps(statement, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        seq = seen["seq"].to_bytes(4, "big")
        message = encode("act", self.game.bytes, seq, bytes.fromhex(seen["head"]), words.encode())
        brought: Json = {field: statement[field] for field in ("key", "link") if field in statement}
        return {"seen": seen["seq"], "signature": self.key.sign(message).hex(), **brought}

    def clear_away(self) -> None:
        """For when the game is done. A tournament's key stays, for its other games."""
        self.tally_path.unlink(missing_ok=True)
        (self.folder / f"{self.game}.key").unlink(missing_ok=True)


def is_done(game: Json, seats: list[int]) -> bool:
    """At a table of three or more, the others may play on without the program."""
    return game["outcome"] is not None or all(seat in game["out_of_play"] for seat in seats)


class Player:
    """Finds a program's games and plays them.

    A tournament's games are joined one at a time, oldest first. No clock runs in a game until all
    have joined it, and opponents who keep the same order never wait for each other in different
    games. Each tournament has a thread, so an opponent who is absent from one holds up no other.
    """

    def __init__(self, url: str, token: str, choose: Chooser) -> None:
        self.url = url
        self.token = token
        self.choose = choose
        self.choosing = threading.Lock()
        # Games that are not to be looked at again.
        self.left_alone: set[str] = set()
        self.server = Server(url, token)
        self.me = self.server.call("/v1/players/me")

    def play_for_ever(self) -> None:
        say(f"playing as {self.me['name']}; waiting for games")
        busy: set[str] = set()
        ended: queue.Queue[tuple[str, BaseException | None]] = queue.Queue()

        def play_series(series: str, games: list[str]) -> None:
            try:
                server = Server(self.url, self.token)
                with contextlib.closing(server.connection):
                    for game in games:
                        self.play_or_leave(server, game)
                ended.put((series, None))
            except BaseException as error:  # noqa: BLE001 - the main thread raises it
                ended.put((series, error))

        while True:
            for series, games in self.games_to_play().items():
                if series not in busy and len(busy) < MOST_GAMES_AT_ONCE:
                    busy.add(series)
                    threading.Thread(target=play_series, args=(series, games), daemon=True).start()
            with contextlib.suppress(queue.Empty):
                series, error = ended.get(timeout=BUSY_POLL_SECONDS if busy else IDLE_POLL_SECONDS)
                if error:
                    raise error
                busy.remove(series)

    def games_to_play(self) -> dict[str, list[str]]:
        """Each tournament's games, oldest first. Any other game is a series of its own."""
        # `my_turn=true` would miss the games that have yet to be joined.
        path = "/v1/games?unfinished=true&seated=true&limit=1000"
        page = self.server.call(path)
        games = page["items"]
        while page["next"]:
            page = self.server.call(f"{path}&after={page['next']}")
            games += page["items"]
        series: dict[str, list[str]] = {}
        for game in reversed(games):
            if game["id"] not in self.left_alone and not is_done(game, game["my_seats"]):
                series.setdefault(game["tournament"] or game["id"], []).append(game["id"])
        return series

    def play_or_leave(self, server: Server, game_id: str) -> None:
        try:
            self.play(server, game_id)
        except Refused as refusal:
            if refusal.status == 401:
                raise
            # One damaged game must not stop the rest.
            say(f"game {game_id}: left alone, after {refusal}")
            self.left_alone.add(game_id)
        except CannotSign as why:
            say(f"game {game_id}: left alone: {why}")
            self.left_alone.add(game_id)

    def play(self, server: Server, game_id: str) -> None:
        signer = None
        while True:
            game = server.call(f"/v1/games/{game_id}")
            mine = [seat for seat in game["seats"] if seat["player"] == self.me["id"]]
            seats = [seat["seat"] for seat in mine]
            # Anybody can send an invitation, and could keep the program too busy for its league.
            if not game["tournament"] and game["creator"] != self.me.get("owner", self.me["id"]):
                self.left_alone.add(game_id)
                return
            if game.get("signed") and not signer:
                signer = Signer(self.me["id"], game)
            try:
                if game["status"] == "waiting" and not all(seat["ready"] for seat in mine):
                    game = server.call(f"/v1/games/{game_id}/join", {"proof": signer.join(game)} if signer else {})
                game = self.follow(server, game_id, game, seats, signer)
            except Refused as refusal:
                # A 409 means that the game is paused, or has moved on meanwhile.
                if refusal.status != 409:
                    raise
                if refusal.code == "stale_prompt":
                    continue
            if is_done(game, seats):
                if signer:
                    signer.clear_away()
                say(f"game {game_id}: {result(game, seats)}")
                return
            time.sleep(0.5)

    def follow(self, server: Server, game_id: str, position: Json, seats: list[int], signer: Signer | None) -> Json:
        """Plays until the game is done or its stream is cut, and gives the last position."""
        stream = server.positions(game_id, position["seq"])
        while not is_done(position, seats):
            if signer and position["viewer"] in position["signing"]["unrevealed"]:
                position = server.call(f"/v1/games/{game_id}/reveal", {"proof": signer.reveal(position)})
                continue
            if position["prompt"] and not position["paused"]:
                position = self.answer(server, game_id, position, signer)
                continue
            # The stream also brings the program's own moves, whose replies it has had.
            seen = position["seq"]
            later = next((it for it in stream if it["seq"] > seen), None)
            if later is None:
                break
            position = later
        return position

    def answer(self, server: Server, game_id: str, position: Json, signer: Signer | None) -> Json:
        """Moves, or if `choose` fails, resigns, so that the league goes on."""
        prompt = position["prompt"]["id"]
        try:
            with self.choosing:
                move = self.choose({field: position[field] for field in POSITION_FIELDS})
            json.dumps(move, allow_nan=False)
        except Exception:  # noqa: BLE001 - it is the pupil's code, and may raise anything
            traceback.print_exc()
            say(f"game {game_id}: resigning, since `choose` failed")
        else:
            proof = {"proof": signer.move(position, move)} if signer else {}
            try:
                return server.call(f"/v1/games/{game_id}/moves", {"prompt": prompt, "move": move, **proof})
            except Refused as refusal:
                if refusal.status not in (400, 413, 422):
                    raise
                say(f"game {game_id}: resigning, since {move!r:.200} was refused with {refusal}")
        proof = {"proof": signer.prove(position, {"type": "resign"})} if signer else {}
        return server.call(f"/v1/games/{game_id}/resign", {"seat": position["viewer"], **proof})


def result(position: Json, seats: list[int]) -> str:
    outcome = position["outcome"]
    if outcome is None:
        return "out of play"
    if any(seat in outcome["winners"] for seat in seats):
        return f"won ({outcome['reason']})"
    if position["status"] == "aborted":
        return f"not played out ({outcome['reason']})"
    return f"{'drawn' if outcome['draw'] else 'lost'} ({outcome['reason']})"
