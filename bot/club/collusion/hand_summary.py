"""A finished hand, boiled down once to all that the analysis needs of it."""

from typing import NamedTuple

from bot.club.collusion.hidden_evidence import Chance, chances
from bot.club.collusion.public_actions import Deed, deeds
from bot.games.contract import Began
from bot.games.facts import Facts


class Reading(NamedTuple):
    """It goes by seat, and holds no card and no member."""

    big_blind: int
    deeds: tuple[tuple[Deed, ...], ...]
    chances: tuple[tuple[Chance, ...], ...]


class Dealt(NamedTuple):
    """A real-chip hand of a betting game."""

    number: int
    users: tuple[int, ...]
    """By seat."""
    reading: Reading | None
    """None for a hand that is open or void."""
    cold: bool
    """It is over, and old enough for its hidden cards to count."""


def read(facts: Facts) -> Reading:
    setup = next(fact.setup for fact in facts if isinstance(fact, Began))
    return Reading(setup.min_bet, deeds(setup, facts), chances(setup, facts))
