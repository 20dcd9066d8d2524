"""Gives Schemathesis a token and real games. Run afterwards as a script, it checks that the fuzzing reached them."""

import json
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from functools import cache

import requests
import schemathesis

URL = os.environ["URL"]
LOG = "replies.jsonl"
STREAMS = {
    "GET /v1/games/{id}/stream",
    "GET /v1/tournaments/{id}/stream",
    "GET /v1/notices",
    "GET /v1/socket",
}
SAFETY = ("/v1/admin/", "/v1/reports", "/v1/players/me/blocks/")
STATUSES = ["waiting", "playing", "finished"]

chance = random.Random(os.environ["FUZZ_SEED"])
games = {}


def call(method, path, token=None, body=None):
    reply = requests.request(method, URL + path, headers=bearer(token), json=body, timeout=10)
    assert reply.ok, f"{method} {path}: {reply.text}"
    return reply.json()


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def sign_up():
    return call("POST", "/v1/players", body={"name": "Fuzzer"})["token"]


my_token = cache(sign_up)
referee_token = cache(sign_up)


def mine(method, path, body=None):
    return call(method, path, my_token(), body)


@cache
def rulesets():
    return {ruleset["id"]: ruleset for ruleset in call("GET", "/v1/rulesets")["items"]}


def default_answer(game):
    return {"prompt": game["prompt"]["id"], "move": game["prompt"]["default"]}


def new_game(ruleset, status):
    seats = [{"kind": "me", "name": f"Seat {n}"} for n in range(max(2, rulesets()[ruleset]["min_seats"]))]
    if status == "waiting":
        seats[-1] = {"kind": "open"}
    plan = {"ruleset": ruleset, "seats": seats, "practice": True, "seed": chance.randbytes(32).hex()}
    plan["referees"] = [call("GET", "/v1/players/me", referee_token())["id"]]
    plan["clock"] = chance.choice([None, {"per_prompt_seconds": 3600}, {"bank_seconds": 3600, "increment_seconds": 5}])
    if status == "finished":
        plan["max_moves"] = 8
    position = mine("POST", "/v1/games", plan)
    path = f"/v1/games/{position['id']}"
    while status == "finished" and position["status"] == "playing":
        position = mine("POST", f"{path}/moves", default_answer(position))
    return mine("GET", path)


def some_game(status=None):
    """One that the fuzzer has since started or ended is replaced, so that no status dies out."""
    ruleset, status = chance.choice(list(rulesets())), status or chance.choice(STATUSES)
    game = games.get((ruleset, status))
    game = game and mine("GET", f"/v1/games/{game['id']}")
    if not game or game["status"] != status:
        game = games[ruleset, status] = new_game(ruleset, status)
    return game


# The first roll lands on a wheel, where advancing wins. So a swap is a mistake, and makes a puzzle.
WHEELS = {"length": 20, "tiles": {"wheel": list(range(11, 17))}, "setup": {"positions": [10, 0]}}


def set_puzzle(path, work):
    """It is a 202 until the game has been analysed."""
    for _ in range(100):
        puzzle = mine("POST", f"{path}/puzzles", {"game": work["game"], "seq": work["seq"]})
        if "id" in puzzle:
            return puzzle["id"]
        time.sleep(0.1)
    raise TimeoutError("the game was never analysed")


def new_class():
    """A class with a finished exercise, a comment and a puzzle, and the ids of its parts."""
    path = "/v1/classes/" + mine("POST", "/v1/classes", {"name": "Fuzzed"})["id"]
    requests.post(f"{URL}{path}/roster", headers=bearer(my_token()), data="Ada\nBo", timeout=10).raise_for_status()
    exercise = {"kind": "exercise", "ruleset": "knight-race", "options": WHEELS}
    assignment = mine("POST", f"{path}/assignments", exercise)["id"]
    work = {name: mine("GET", f"{path}/work")["items"][0][name] for name in ("game", "pupil")}
    code = next(card["code"] for card in mine("GET", f"{path}/cards")["items"] if card["pupil"] == work["pupil"])
    pupil, game = call("POST", "/v1/sessions", body={"code": code})["token"], f"/v1/games/{work['game']}"
    rolled = call("POST", f"{game}/moves", pupil, default_answer(call("GET", game, pupil)))
    swap = {"prompt": rolled["prompt"]["id"], "move": {"type": "swap", "with": 1}}
    work["seq"] = call("POST", f"{game}/moves", pupil, swap)["seq"]
    mine("POST", f"{path}/assignments/{assignment}/close")
    comment = mine("POST", f"{path}/comments", {**work, "text": "Look"})["id"]
    ids = {"id": path.rsplit("/", 1)[1], "assignment_id": assignment, "comment_id": comment, "pupil_id": work["pupil"]}
    return {**ids, "puzzle_id": set_puzzle(path, work)}, work


lasting_class = cache(new_class)


def aim_at_class(case, body):
    ids, work = new_class() if case.method.upper() == "DELETE" else lasting_class()
    case.path_parameters.update({name: id for name, id in ids.items() if name in case.path_parameters})
    if case.query and "game" in case.query:
        case.query["game"] = work["game"]
    if case.query and "seq" in case.query and chance.random() < 0.5:
        case.query["seq"] = work["seq"]
    if body:
        case.body = {**case.body, **{name: id for name, id in work.items() if name in body}}
    if case.operation.path.endswith("/teachers") and chance.random() < 0.5:
        case.body = {"player": mine("GET", "/v1/players/me")["id"]}
    if case.operation.path.endswith("/comments") and "text" in body and chance.random() < 0.5:
        case.body = {"text": body["text"], "reply_to": ids["comment_id"]}


def new_tournament(signed: bool = False) -> str:
    plan = {"name": "Fuzzed", "ruleset": "knight-race", "format": "swiss", "rounds": 50, "options": {"length": 20}}
    return mine("POST", "/v1/tournaments", {**plan, "signed": signed})["id"]


@cache
def signed_entrant() -> dict[str, str]:
    """The fuzzer's own, so that what it sends as a key's proof is read and checked."""
    id = new_tournament(signed=True)
    return {"id": id, "entrant_id": mine("POST", f"/v1/tournaments/{id}/entrants", {"kind": "me"})["id"]}


@cache
def tournament():
    """The ids of one whose first round has been started, and of its parts. Its organiser plays in the game."""
    ids = {"id": new_tournament(), "player_id": call("GET", "/v1/players/me", referee_token())["id"]}
    path = f"/v1/tournaments/{ids['id']}"
    mine("POST", f"{path}/entrants", {"kind": "me"})
    bots = [mine("POST", f"{path}/entrants", {"kind": "bot", "level": "easy"})["id"] for _ in range(3)]
    game = mine("POST", f"{path}/rounds", {"number": 1})["tables"][0]["games"][0]
    mine("POST", f"/v1/games/{game}/join", {})
    protest = mine("POST", f"{path}/protests", {"game": game, "step": 0, "text": "Unfair"})["seq"]
    return {**ids, "entrant_id": bots[0], "game_id": game, "seq": protest}


def aim_at_tournament(case, body):
    ids, path = tournament(), case.operation.path
    case.path_parameters.update({name: id for name, id in ids.items() if name in case.path_parameters})
    if path == "/v1/tournaments/{id}" and case.method.upper() != "GET":
        case.path_parameters["id"] = new_tournament()
    if body:
        real = {"game": ids["game_id"], "entrant": ids["entrant_id"]}
        if chance.random() < 0.5:
            real |= {"round": 2 if path.endswith("/byes") else 1, "step": 0}
        case.body = {**body, **{name: value for name, value in real.items() if name in body}}
    if path.endswith(("/{entrant_id}/key", "/{entrant_id}/accept")) and chance.random() < 0.8:
        case.path_parameters.update(signed_entrant())
    if path.endswith("/organisers") and chance.random() < 0.5:
        case.body = {"player": ids["player_id"]}
    if path.endswith("/receipts/verify") and case.media_type and chance.random() < 0.5:
        subject = f"tournaments/{ids['id']}" if "/log/" in path else f"games/{ids['game_id']}"
        case.body = mine("GET", f"/v1/{subject}/receipt")


def new_program():
    """Those that the fuzzer has made are deleted first, since one person may have only so many."""
    for program in mine("GET", "/v1/programs")["items"]:
        requests.delete(f"{URL}/v1/programs/{program['id']}", headers=bearer(my_token()), timeout=10)
    return mine("POST", "/v1/programs", {"name": "Fuzzed"})["id"]


@cache
def administrator_token() -> str:
    token = sign_up()
    grant = ["role", "grant", "administrator", id_of(token), "--database", "fupan.db"]
    subprocess.run([os.environ["FUPAN_PROGRAM"], *grant], check=True, capture_output=True)
    return token


def id_of(token: str) -> str:
    return call("GET", "/v1/players/me", token)["id"]


def aim_at_safety(case: schemathesis.Case, body: dict) -> None:
    """Each act is done to somebody new, so that no ban or block gets in the way of other requests."""
    path, parameters = case.operation.path, case.path_parameters or {}
    victim = sign_up()
    report = {"kind": "player", "subject": id_of(victim), "reason": "spam"}
    parameters.update({name: report["subject"] for name in ("player", "player_id") if name in parameters})
    if "role" in parameters:
        parameters["role"] = chance.choice(["teacher", "organiser", "administrator"])
    if "report_id" in parameters:
        parameters["report_id"] = call("POST", "/v1/reports", victim, report)["id"]
    if "subject_id" in parameters:
        parameters["subject_id"] = new_tournament()
    if path == "/v1/reports" and body:
        case.body = {**body, "kind": "player", "subject": report["subject"]}
    if path == "/v1/admin/rescues" and body:
        case.body = {"class": call("POST", "/v1/classes", sign_up(), {"name": "Rescued"})["id"], "player": report["subject"]}


def aim(case):
    """Swaps invented names for real ones, and returns the game that the request is now about."""
    path, game = case.operation.path, None
    body = case.body if isinstance(case.body, dict) else {}
    if "{ruleset}" in path:
        case.path_parameters["ruleset"] = chance.choice(list(rulesets()))
    if "{level}" in path:
        case.path_parameters["level"] = chance.choice([1, 2])
    if "ruleset" in body:
        case.body = {**body, "ruleset": chance.choice(list(rulesets()))}
    if "seat" in body and chance.random() < 0.5:
        case.body = {**body, "seat": 0}
    if "issuer" in body:
        case.body = {**body, "issuer": call("GET", "/v1/identity-providers")["items"][0]["issuer"]}
    if "game" in body:
        case.body = {**body, "game": some_game()["id"]}
    if path.startswith("/v1/classes/{id}"):
        aim_at_class(case, body)
    if path.startswith("/v1/tournaments/{id}"):
        aim_at_tournament(case, body)
    if path.startswith("/v1/programs/{id}"):
        case.path_parameters["id"] = new_program()
    if path.startswith(SAFETY):
        aim_at_safety(case, body)
    if path == "/v1/players/{player_id}":
        case.path_parameters["player_id"] = mine("GET", "/v1/players/me")["id"]
    if path == "/v1/sessions" and case.method.upper() == "POST" and chance.random() < 0.5:
        case.body = {"code": str(body.get("code"))}
    if path == "/v1/queue/bots" and chance.random() < 0.5:
        mine("POST", "/v1/queue", {"ruleset": chance.choice(list(rulesets()))})
    if path == "/v1/queue" and body and chance.random() < 0.5:
        case.body = {"ruleset": chance.choice(list(rulesets())), "rated": body.get("rated", False)}
        call("POST", "/v1/queue", referee_token(), {"ruleset": case.body["ruleset"]})
    if path.startswith("/v1/games/{id}"):
        game = some_game(chance.choice([None, "waiting" if path.endswith("/bots") else "playing"]))
        case.path_parameters["id"] = game["id"]
    if "{link_id}" in path:
        case.path_parameters["link_id"] = mine("POST", f"/v1/games/{game['id']}/links")["id"]

    # Chance alone would not find an open prompt, a legal move, a fresh key or a signed replay.
    if path.endswith("/moves") and body and game["prompt"]:
        case.body = chance.choice([default_answer(game), {**body, "prompt": game["prompt"]["id"]}])
    if "Idempotency-Key" in (case.headers or {}) and chance.random() < 0.7:
        case.headers["Idempotency-Key"] = chance.randbytes(16).hex()
    if path.startswith("/v1/replays") and case.media_type and chance.random() < 0.5:
        replay = mine("GET", f"/v1/games/{some_game('finished')['id']}/replay")
        case.body = chance.choice([replay, {**replay, **dict(list(body.items())[-1:])}])
    return game


def token_for(path):
    if path.startswith("/v1/admin/"):
        return administrator_token()
    # These routes can kill their token, so they get one of their own.
    if path in ("/v1/players/me", "/v1/players/me/token", "/v1/sessions/current", "/v1/sessions/{device_id}"):
        return sign_up()
    return referee_token() if path == "/v1/games/{id}/rulings" else my_token()


@schemathesis.hook
def before_call(context, case, kwargs):
    global aimed_at
    # A few requests keep their invented ids, or go without a token, to check those refusals too.
    # Not those that can ban: Schemathesis also tries ids that it has seen in replies, such as its own.
    is_aimed = chance.random() < 0.9 or case.operation.path.startswith(SAFETY)
    aimed_at = aim(case) if is_aimed else None
    if chance.random() < 0.95:
        case.headers = {**(case.headers or {}), **bearer(token_for(case.operation.path))}
    if case.query and "wait" in case.query:
        case.query["wait"] = 0


@schemathesis.hook
def after_call(context, case, response):
    about = aimed_at and f"{aimed_at['status']} {aimed_at['ruleset']}"
    with open(LOG, "a") as log:
        print(json.dumps([f"{case.method.upper()} {case.operation.path}", about, response.status_code]), file=log)


def check_reach():
    statuses = defaultdict(set)
    with open(LOG) as log:
        for operation, about, status in map(json.loads, log):
            statuses[operation].add(status)
            statuses[about].add(status)
    paths = call("GET", "/openapi.json")["paths"]
    operations = {f"{method.upper()} {path}" for path in paths for method in paths[path]} - STREAMS
    kinds = [f"{status} {ruleset}" for status in STATUSES for ruleset in rulesets()]
    must_succeed = [*kinds, "POST /v1/games", "POST /v1/games/{id}/moves", "POST /v1/games/{id}/rulings", "POST /v1/replays"]

    missed = [name for name in sorted(operations) if statuses[name] <= {400, 401, 404, 415}]
    missed += [name for name in must_succeed if not statuses[name] & {200, 201}]
    if missed:
        sys.exit("The fuzzing did not reach:\n" + "\n".join(f"  {name}: {sorted(statuses[name])}" for name in missed))
    refused = [name for name in sorted(operations) if min(statuses[name]) >= 300]
    print(f"Reached {len(operations)} operations and {len(kinds)} kinds of game. Always refused: {refused or 'none'}")


if __name__ == "__main__":
    check_reach()
