"""What share of a pot each hand would take, under a variant's own rankings."""

from collections.abc import Sequence

from bot.games.house_rules import Rules
from bot.games.pieces import Pieces
from bot.games.poker.variant import Variant


def shares(
    variant: Variant, rules: Rules, holes: Sequence[Pieces], boards: Sequence[Pieces]
) -> list[float]:
    """Of whole hands, on whole boards. They add up to 1."""
    won, low = [0.0] * len(holes), variant.low_under(rules)
    for board in boards:
        halves = [[variant.ranking.score(hole, board, rules) for hole in holes]]
        if low and any(lows := [low.score(hole, board, rules) for hole in holes]):
            halves.append(lows)
        for scores in halves:
            best = max(scores)
            each = 1 / (len(boards) * len(halves) * scores.count(best))
            for place, score in enumerate(scores):
                if score == best:
                    won[place] += each
    return won
