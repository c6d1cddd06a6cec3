"""The computer's play in dominoes.

Easy looks only at its tiles, normal follows a rule of thumb, and hard plays the deal out.
"""

from dataclasses import astuple
from functools import partial
from random import Random

from bot.games.contract import Decision
from bot.games.dominoes.view import DominoView
from bot.games.options import move_for
from bot.players.dominoes.bit_sets import play_of
from bot.players.dominoes.deductions import read_clues
from bot.players.dominoes.explanations import Candidate, Comparison, only_play
from bot.players.dominoes.rule_of_thumb import beginner_score, play_score
from bot.players.dominoes.search import estimate_plays
from bot.players.levels import ReasonedMove, Strategy

# How far a player's score for a play strays, in pips.
_NOISE = {"easy": 6, "normal": 1.5}
# The most that a hard player's style may add to the chance of losing the match, in one play.
_STYLE_ALLOWANCE = 0.01
# What the boldest adds to that chance for the sake of blocking the game.
_FISH_RISK = 0.04


def think(view: DominoView, decision: Decision, strategy: Strategy, rng: Random) -> ReasonedMove:
    options = [option for option in decision.options if option.offered]
    if len(options) == 1:
        return ReasonedMove(move_for(decision, options[0]), only_play(view, decision))
    clues, style = read_clues(view), strategy.style
    score = beginner_score if strategy.level == "easy" else partial(play_score, view, clues)
    ways = [play_of(view.line, option) for option in options]
    candidates = [
        Candidate(o, way, score(way, style)) for o, way in zip(options, ways, strict=True)
    ]
    if strategy.level != "hard":
        candidates.sort(key=lambda each: rng.gauss(-sum(each.score), _NOISE[strategy.level]))
        why = Comparison(view, decision, clues, *candidates[:2]).by_rule_of_thumb()
        return ReasonedMove(move_for(decision, candidates[0].option), why)

    # The playouts decide, and the rule of thumb among plays that they cannot tell apart.
    estimates = estimate_plays(view, clues, ways, _FISH_RISK * style.bold, rng)
    seen = dict(zip(candidates, estimates, strict=True))
    leeway = _STYLE_ALLOWANCE * max(map(abs, astuple(style)))
    ranked = sorted(candidates, key=lambda each: seen[each].behind)
    close = [each for each in ranked if seen[each].behind <= seen[each].doubt + leeway]
    chosen = max(close, key=lambda each: sum(each.score))
    rival = next(each for each in (close if len(close) > 1 else ranked) if each is not chosen)
    comparison = Comparison(view, decision, clues, chosen, rival)
    explain = comparison.close_call if rival in close else comparison.by_the_odds
    why = explain(seen[chosen].mean, seen[rival].mean)
    return ReasonedMove(move_for(decision, chosen.option), why)
