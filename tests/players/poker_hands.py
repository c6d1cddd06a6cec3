"""Seeded poker hands with a computer in one seat. Run as a module, it prints its thoughts."""

from random import Random

from bot.games.contract import Move
from bot.players.levels import LEVELS, Strategy, Style
from bot.players.poker import think
from tests.games.dealing import random_deal, random_move, random_setup

POKER = ("holdem", "irish", "pineapple", "omaha", "domino-poker")
HARD = Strategy("hard")


def turns(game, seed):
    """Each of the computer's decisions, with the hand as it stands, its strategy and its move.
    The move is then played, so the rules refuse an illegal one."""
    rng = Random(f"{game} {seed}")
    setup = random_setup(rng, game)
    played, seat = random_deal(rng, setup), rng.randrange(len(setup.stacks))
    strategy = Strategy(LEVELS[seed % 3], Style(*(rng.choice((-1, 0, 0.4, 1)) for _ in range(3))))
    while not played.over:
        decision = played.status.decisions[0]
        if decision.seat == seat:
            thought = think(played.view(seat), decision, strategy, Random(seed))
            yield played, decision, strategy, thought
            played.play(thought.move)
        elif decision.option("fold") and seed % 20 and len(played.state.betting.live) > 3:
            # Crowded pots are slow to play, so only one seed in twenty has them.
            played.play(Move(decision.seat, "fold"))
        else:
            played.play(random_move(rng, decision))


def advice(played, strategy=HARD, seed=0):
    """For the first player who has a decision to make."""
    decision = played.status.decisions[0]
    return think(played.view(decision.seat), decision, strategy, Random(seed))


def transcript(seeds):
    return [repr(turn[-1]) for seed in seeds for game in POKER for turn in turns(game, seed)]


if __name__ == "__main__":
    print(ascii(sorted(transcript(reversed(range(12))))))
