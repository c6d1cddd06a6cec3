"""A finished hand, summarised once into all that the analysis needs of it."""

from typing import NamedTuple

from bot.club.collusion.hidden_evidence import Chance, Occasion, chances, occasions
from bot.club.collusion.public_actions import PublicAction, actions
from bot.games.contract import Began
from bot.games.facts import Facts

JUDGED_GAMES = ("holdem", "omaha", "irish", "pineapple", "domino-poker")
"""The rates of honest play were measured in these, with one board. They would mislead in others."""


class HandSummary(NamedTuple):
    """It goes by seat, and holds no card and no member."""

    big_blind: int
    actions: tuple[tuple[PublicAction, ...], ...]
    occasions: tuple[tuple[Occasion, ...], ...]
    chances: tuple[tuple[Chance, ...], ...]


class SeatedHand(NamedTuple):
    """A real-chip hand of a betting game."""

    number: int
    users: tuple[int, ...]
    """By seat."""
    summary: HandSummary | None
    """None for a hand that is open or void, or had two boards."""
    old_enough: bool
    """It is over, and old enough for its hidden cards to count."""


def read(facts: Facts) -> HandSummary | None:
    """None for a hand with two boards."""
    setup = next(fact.setup for fact in facts if isinstance(fact, Began))
    if setup.rules.get("boards") == 2:
        return None
    return HandSummary(
        setup.min_bet, actions(setup, facts), occasions(setup, facts), chances(setup, facts)
    )
