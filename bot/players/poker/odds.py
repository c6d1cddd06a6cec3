"""A hand's chances, whether they come from cards or tiles."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

from bot.games.poker.equity import percent
from bot.players.levels import about
from bot.players.poker.situation import Situation
from bot.text.phrases import Phrase, phrase

_OVERCALL = 0.7
"""The standing that it takes to come in behind a bet and a call."""


class Outcome(NamedTuple):
    folds: float
    """The chance that they all do."""
    equity: float
    """The share of the pot to expect if they don't."""


class HandOdds(Protocol):
    def against(self, bars: Mapping[int, float]) -> Outcome:
        """Each of these seats stays in with the hands of at least that standing."""


def equity(spot: Situation, odds: HandOdds, counted: Collection[int]) -> float:
    """The share to expect of all that a call or check plays for, side pots included."""
    price = spot.own.bet + spot.owed
    won = 0.0
    for pot in spot.pots:
        rivals = {seat: spot.rivals[seat] for seat in pot.rivals if seat in counted}
        bars = {s: 0 if p.all_in or p.bet >= price else _OVERCALL for s, p in rivals.items()}
        folds, share = odds.against(bars)
        won += (pot.amount or not spot.pot) * (folds + (1 - folds) * share)
    return won / (spot.pot or 1)


def priced(spot: Situation, chance: float) -> Phrase:
    return phrase(
        "You need {share} to call and have {chance}", share=percent(spot.need), chance=about(chance)
    )


def by_the_odds(spot: Situation, chance: float) -> Phrase:
    return phrase("{odds}.", odds=priced(spot, chance))


def refused(spot: Situation, chance: float, players_behind: int = 0) -> Phrase:
    """Why to fold, where the two figures may look as if they said to call."""
    odds = priced(spot, chance)
    if chance >= spot.need and players_behind:
        return phrase("{odds}, which is too thin with players still to act.", odds=odds)
    if chance >= spot.need:
        return phrase("{odds}, which is too thin with more betting to come.", odds=odds)
    if percent(chance) == percent(spot.need):
        return phrase("{odds}, which falls just short.", odds=odds)
    return by_the_odds(spot, chance)


def rated(top: float) -> Phrase:
    if top < 0.01:
        return phrase("Under 1% of starting hands beat yours")
    if top > 0.99:
        return phrase("Over 99% of starting hands beat yours")
    return phrase("About {share:.0%} of starting hands beat yours", share=top)
