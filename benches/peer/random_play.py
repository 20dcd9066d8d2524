"""Prints how many steps a second OpenSpiel makes in random play of the game that is named."""

import sys
import time

import pyspiel  # type: ignore[import-not-found]

SECONDS = 1.0


def steps_a_second(name: str) -> float:
    """Each game is played wholly in C++. Chance's moves, such as rolls and dealt cards, count as steps."""
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    steps = seed = 0
    began = time.perf_counter()
    while (elapsed := time.perf_counter() - began) < SECONDS:
        state = game.new_initial_state()
        seed += 1
        pyspiel.evaluate_bots(state, bots, seed)
        steps += state.move_number()
    return steps / elapsed


if __name__ == "__main__":
    print(steps_a_second(sys.argv[1]))
