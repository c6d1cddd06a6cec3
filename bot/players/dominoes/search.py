"""The hard player: every play is tried on the same guesses at the hidden hands."""

from collections.abc import Iterable
from math import sqrt
from operator import mul, sub
from random import Random
from typing import NamedTuple

from bot.games.dominoes.view import GoatView
from bot.players.dominoes.bit_sets import Play, singly
from bot.players.dominoes.deductions import Clues
from bot.players.dominoes.hand_sampling import likely_hands, possible_hands
from bot.players.dominoes.outcomes import DealOutcome, Scorer
from bot.players.dominoes.playout import play_out

_GUESSES, _PLAYOUTS = 500, 1000
# Playouts times the tiles in play. Early ones are long, so there are fewer of them.
_WORK = 16_000
# So that points still count once the match is as good as won or lost.
_POINT = 1e-5


class PlayEstimate(NamedTuple):
    mean: DealOutcome
    behind: float
    """How much likelier than the best play it is to make a goat of the side."""
    doubt: float
    """The standard error of that."""


def estimate_plays(
    view: GoatView, clues: Clues, ways: list[Play], fish_risk: float, rng: Random
) -> list[PlayEstimate]:
    """`fish_risk` is the risk that the player will gladly run to make a fish."""
    draw, two_doubles = bool(view.rules["draw"]), bool(view.rules["two_doubles"])
    in_play = sum(player.held for player in view.players) + view.boneyard * draw
    playouts = min(_PLAYOUTS, _WORK // in_play)
    possible = possible_hands(clues, _GUESSES, rng)
    guesses = likely_hands(clues, view.rules, possible, playouts // len(ways), rng)
    scorer, lacks = Scorer(view, clues.seat), clues.lacks
    results: list[list[DealOutcome]] = [[] for _ in ways]
    for guess in guesses:
        boneyard = singly(clues.unplayed ^ sum(guess)) if draw else []
        rng.shuffle(boneyard)
        for play, own in zip(ways, results, strict=True):
            ending = play_out(clues, lacks, guess, boneyard, play, two_doubles)
            own.append(scorer.result(play, ending))
    return _compared(results, list(guesses.values()), fish_risk)


def _compared(
    results: list[list[DealOutcome]], times: list[int], fish_risk: float
) -> list[PlayEstimate]:
    count = sum(times)

    def mean(values: Iterable[float]) -> float:
        return sum(map(mul, values, times)) / count

    risks = [
        [r.goat + _POINT * r.points - fish_risk * r.makes_fish for r in own] for own in results
    ]
    best, compared = min(risks, key=mean), []
    for own, risk in zip(results, risks, strict=True):
        gaps = list(map(sub, risk, best))
        behind = mean(gaps)
        doubt = sqrt(mean((gap - behind) ** 2 for gap in gaps) / count)
        compared.append(
            PlayEstimate(DealOutcome(*map(mean, zip(*own, strict=True))), behind, doubt)
        )
    return compared
