"""The hard player: every play is tried on the same guesses at the hidden hands.

The guesses fit the passes and draws so far, and are weighed by how well the rule of thumb explains
the others' plays. In a playout each player sees only their own tiles. Its ending is scored under
the house rules and turned into a chance of losing the match, which is exact only if the deal ends
the match. Among plays within one standard error of the best, the rule of thumb decides.
"""

from collections.abc import Iterable
from math import sqrt
from operator import mul, sub
from random import Random
from typing import NamedTuple

from bot.games.dominoes.view import DominoView
from bot.players.dominoes import fives
from bot.players.dominoes.bit_sets import Play, Tiles, plays, singly
from bot.players.dominoes.deductions import Clues
from bot.players.dominoes.gain_outcomes import GainScorer
from bot.players.dominoes.goat_outcomes import GoatScorer
from bot.players.dominoes.hand_sampling import Hands, likely_hands, possible_hands
from bot.players.dominoes.outcomes import DealOutcome, PlayoutEnd, Scorer
from bot.players.dominoes.rule_of_thumb import worth

_GUESSES, _PLAYOUTS = 500, 1000
# Playouts times the tiles in play. Early ones are long, so there are fewer of them.
_WORK = 16_000
# So that points still count once the match is as good as won or lost.
_POINT = 1e-5


class PlayEstimate(NamedTuple):
    mean: DealOutcome
    behind: float
    """How much likelier than the best play it is to lose the match."""
    doubt: float
    """The standard error of that."""


def estimate_plays(
    view: DominoView, clues: Clues, ways: list[Play], fish_risk: float, rng: Random
) -> list[PlayEstimate]:
    """`fish_risk` is the risk that the player will gladly run to make a fish."""
    draw, two_doubles = view.draws, bool(view.rules.get("two_doubles"))
    in_play = sum(player.held for player in view.players) + view.boneyard * draw
    playouts = min(_PLAYOUTS, _WORK // in_play)
    possible = possible_hands(clues, _GUESSES, rng)
    guesses = likely_hands(clues, view.rules, possible, playouts // len(ways), rng)
    gains, lacks = GainScorer(view, clues.seat), clues.lacks
    scorer: Scorer = GoatScorer(view, clues.seat) if view.variant.low_is_good else gains
    results: list[list[DealOutcome]] = [[] for _ in ways]
    for guess in guesses:
        boneyard = singly(clues.unplayed ^ sum(guess)) if draw else []
        rng.shuffle(boneyard)
        for play, own in zip(ways, results, strict=True):
            if play.arms:
                ending = fives.play_out(clues.seat, guess, boneyard, play, gains.needs)
            else:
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
        outcome = DealOutcome(*map(mean, zip(*own, strict=True)))
        compared.append(PlayEstimate(outcome, behind, doubt))
    return compared


def play_out(
    clues: Clues,
    lacks: list[Tiles],
    guess: Hands,
    boneyard: list[Tiles],
    play: Play,
    two_doubles: bool,
) -> PlayoutEnd:
    """The deal from the viewer's play on. Each follows the rule of thumb, and sees their own hand.

    `boneyard` is what can be drawn, the last first.
    Nearly all of a hard player's time goes here, which is why it is one loop.
    """
    hands, lacks, boneyard = list(guess), lacks.copy(), boneyard.copy()
    seat, unplayed, players = clues.seat, clues.unplayed, len(hands)
    while True:
        last, tiles, ends = seat, play[0], play[1]
        hands[seat] ^= tiles
        unplayed ^= tiles
        if not hands[seat]:
            return PlayoutEnd(hands, last, tiles, ends)
        seat = (seat + 1) % players
        while not hands[seat] & ends:
            lacks[seat] |= ends
            if boneyard:
                hands[seat] |= (drawn := boneyard.pop())
                if not drawn & ends:
                    lacks[seat] = ends
            elif seat == last:
                return PlayoutEnd(hands, last, tiles, ends)
            else:
                seat = (seat + 1) % players
        hand = hands[seat]
        ways = plays(ends, hand & ends, two_doubles)
        play = ways[0]
        if len(ways) > 1:
            unseen, most = unplayed ^ hand, -1000
            next_may = unseen & ~lacks[(seat + 1) % players]
            partner_may = unseen & ~lacks[seat ^ 2] if clues.partners else 0
            for way in ways:
                if (value := worth(way, hand, next_may, partner_may)) > most:
                    play, most = way, value
