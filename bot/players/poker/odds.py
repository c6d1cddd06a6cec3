"""A hand's chances, whether they come from cards or tiles."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

from bot.games.poker.equity import percent
from bot.players.estimates import about
from bot.players.poker.situation import Spot

_OVERCALL = 0.7
"""The standing that it takes to come in behind a bet and a call."""


class Outcome(NamedTuple):
    folds: float
    """The chance that they all do."""
    equity: float
    """The share of the pot to expect if they don't."""


class Odds(Protocol):
    def against(self, bars: Mapping[int, float]) -> Outcome:
        """Each of these seats stays in with the hands of at least that standing."""


def equity(spot: Spot, odds: Odds, counted: Collection[int]) -> float:
    """The share to expect of all that a call or check plays for, side pots included."""
    price = spot.own.bet + spot.owed
    won = 0.0
    for pot in spot.pots:
        rivals = {seat: spot.rivals[seat] for seat in pot.rivals if seat in counted}
        bars = {s: 0 if p.all_in or p.bet >= price else _OVERCALL for s, p in rivals.items()}
        folds, share = odds.against(bars)
        won += (pot.amount or not spot.pot) * (folds + (1 - folds) * share)
    return won / (spot.pot or 1)


def priced(spot: Spot, chance: float) -> str:
    return f"You need {percent(spot.need)} to call and have {about(chance)}"


def refused(spot: Spot, chance: float, ahead: str) -> str:
    """Why to fold, where the two figures may look as if they said to call."""
    if chance >= spot.need:
        return f"{priced(spot, chance)}, which is too thin with {ahead}."
    level = percent(chance) == percent(spot.need)
    return f"{priced(spot, chance)}{', which falls just short' * level}."


def rated(top: float) -> str:
    return f"{about(top).capitalize()} of starting hands beat yours"
