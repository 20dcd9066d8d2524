#!/usr/bin/env python3
"""Your program. Edit `choose`, and keep fupan.py beside this file.

Practise offline:    fupan arena jungle exec:./bot.py normal --games 100
Play on a server:    FUPAN_TOKEN=fupan_program_... ./bot.py http://localhost:8080
"""

import random

from fupan import Json, run


def choose(position: Json) -> Json:
    """Gives your move. As it stands, it plays any legal move at random.

    position["view"] is the board or table as you may see it, and position["viewer"] is your seat.
    position["prompt"]["offers"] lists the legal moves: each is a move with blanks, called picks.
    """
    # Seeded by the position, so that a game in the arena goes the same way when you play it again.
    dice = random.Random(position["head"])
    offer = dice.choice(position["prompt"]["offers"])
    move = dict(offer["move"])
    for pick in offer["picks"]:
        if "min" in pick:
            count = dice.randint(pick["min"], pick["max"])
            move[pick["field"]] = dice.sample(pick["from"], count)
        else:
            move[pick["field"]] = dice.choice(pick["from"])
    return move


if __name__ == "__main__":
    run(choose)
