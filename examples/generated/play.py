"""Plays every ruleset against a bot, through a client from openapi-python-client.

Usage: play.py URL
"""

import random
import sys
import time
from typing import TypeVar

from fupan_client import AuthenticatedClient, Client, models
from fupan_client.api.games import create_game, get_game, list_events
from fupan_client.api.play import make_move
from fupan_client.api.players import create_player
from fupan_client.api.replays import get_replay
from fupan_client.api.server import list_rulesets
from fupan_client.types import Unset

Reply = TypeVar("Reply")


def ok(reply: Reply | models.Problem | None) -> Reply:
    if reply is None or isinstance(reply, models.Problem):
        raise RuntimeError(f"the server refused: {reply}")
    return reply


def build_move(offer: models.Offer) -> models.OfferedMove:
    """An app would show each pick as a choice."""
    move = offer.move.to_dict()
    for pick in offer.picks:
        if isinstance(pick.min_, Unset) or isinstance(pick.max_, Unset):
            move[pick.field] = random.choice(pick.from_)
        else:
            move[pick.field] = random.sample(pick.from_, random.randint(pick.min_, pick.max_))
    return models.OfferedMove.from_dict(move)


def play(client: AuthenticatedClient, ruleset: models.Ruleset) -> None:
    me = models.NewSeatMe(kind=models.NewSeatMeKind.ME)
    bot = models.NewSeatBot(kind=models.NewSeatBotKind.BOT, level=models.BotLevel.EASY)
    bots = [bot] * (min(ruleset.max_seats, 5) - 1)
    request = models.NewGame(ruleset=ruleset.id, seats=[me, *bots])
    game = ok(create_game.sync(client=client, body=request))

    while game.outcome is None:
        if game.prompt is None:
            # An app would follow the game's stream instead.
            time.sleep(0.02)
        else:
            move = build_move(random.choice(game.prompt.offers))
            answer = models.NewMove(prompt=game.prompt.id, move=move)
            moved = make_move.sync(game.id, client=client, body=answer)
            # Another seat may have got in first.
            overtaken = (models.ErrorCode.STALE_PROMPT, models.ErrorCode.GAME_OVER)
            if not (isinstance(moved, models.Problem) and moved.code in overtaken):
                ok(moved)
        game = ok(get_game.sync(game.id, client=client))

    events = ok(list_events.sync(game.id, client=client)).items
    entries = ok(get_replay.sync(game.id, client=client)).entries
    if events[0].seq != 0 or entries[-1].head != game.head:
        raise RuntimeError("the events or the replay are not this game's")
    print(f"{ruleset.id}: {game.outcome.reason} after {game.seq} entries, in a {type(game.view).__name__}")


def main(url: str) -> None:
    player = ok(create_player.sync(client=Client(url), body=models.NewPlayer(name="Python")))
    client = AuthenticatedClient(url, token=player.token)
    for ruleset in ok(list_rulesets.sync(client=client)).items:
        play(client, ruleset)


if __name__ == "__main__":
    main(sys.argv[1])
