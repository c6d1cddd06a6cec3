"""Partner dominoes beside the `dominoes` package: `python -m tests.games.dominoes_package 20000`.

The package plays with `count: all`, and gives a block to the lighter side.
"""

import sys
from collections import Counter
from random import Random

import dominoes

from bot.games.contract import Move, Setup, Sheet
from bot.games.dominoes.facts import Laid
from bot.games.tiles import halves, tile
from tests.games.dealing import random_deal, random_move

RULES = {"count": "all", "target": 500}


def new_deal(rng):
    sheet = Sheet(leader=rng.randrange(4))
    return random_deal(rng, Setup("partner-dominoes", (0,) * 4, RULES, sheet=sheet))


class Referee:
    """The package's own game, from the same hands. It works out every knock by itself."""

    def __init__(self, played):
        hands = [
            dominoes.Hand(dominoes.Domino(*halves(piece)) for piece in hand)
            for hand in played.state.dealt
        ]
        leader = played.decision.seat
        leads = tuple((domino, True) for domino in hands[leader])
        self.game = dominoes.Game(dominoes.Board(), hands, [], leader, leads, leader, None)

    def ours(self, domino, left):
        board, piece = self.game.board, tile(domino.first, domino.second)
        end = (board.left_end() if left else board.right_end()) if board else 0
        return Move(self.game.turn, "play", end, (piece,))

    def follow(self, move):
        self.game.make_move(*next(one for one in self.game.valid_moves if self.ours(*one) == move))


def compare(seed):
    """Asserts the turn and the legal plays at each decision, and then the result."""
    rng = Random(seed)
    played = new_deal(rng)
    referee = Referee(played)
    while not played.over:
        decision = played.decision
        ours = {Move(decision.seat, "play", one.least, one.pieces) for one in decision.options}
        assert ours == {referee.ours(*one) for one in referee.game.valid_moves}, seed
        move = random_move(rng, decision)
        referee.follow(move)
        played.play(move)
    result, view = referee.game.result, played.view()
    scored = view.scored
    assert result is not None, seed
    assert (result.player, result.won) == (scored.seat, scored.ending == "out"), seed
    assert scored.sheet.scores == (max(result.points, 0), max(-result.points, 0)), seed
    ending = scored.ending if scored.gain else "tie"
    return Counter({ending: 1, "plays": sum(isinstance(move, Laid) for move in view.course)})


if __name__ == "__main__":
    print(dict(sum(map(compare, range(int(sys.argv[1]))), Counter())), "and no disagreement")
