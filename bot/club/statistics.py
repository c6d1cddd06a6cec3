"""What a member's statistics are made of, counted from what everyone at the table saw."""

from dataclasses import fields
from itertools import takewhile

from bot.games.contract import Began
from bot.games.facts import Ended, Facts
from bot.games.poker.facts import Acted, Awarded, Collected
from bot.stored import stored


@stored("counts")
class Counts:
    hands: int = 0
    big_blinds: float = 0
    """Won, each hand at its own stakes. A game without blinds counts least bets."""
    chances: int = 0
    """Hands with a decision in the first round of betting. A walk has none."""
    entered: int = 0
    """Hands with a call, bet or raise in that round."""
    raised: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    biggest_pot: tuple[int, int] = (0, 0)
    """The chips taken, and the hand's number."""
    deals: int = 0
    fish: int = 0
    """Deals blocked by the member's own tile."""
    matches: int = 0
    goats: int = 0
    tournaments: int = 0
    titles: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        sums = {name: getattr(self, name) + getattr(other, name) for name in _SUMMED}
        return Counts(**sums, biggest_pot=max(self.biggest_pot, other.biggest_pot))


_SUMMED = [field.name for field in fields(Counts) if field.name != "biggest_pot"]


def poker_counts(public: Facts, number: int) -> list[Counts]:
    """One finished hand's, by seat."""
    setup = next(fact.setup for fact in public if isinstance(fact, Began))
    stacks = next(fact.stacks for fact in public if isinstance(fact, Ended))
    first_round = takewhile(lambda fact: not isinstance(fact, Collected), public)
    moves = [fact for fact in first_round if isinstance(fact, Acted)]
    pots = [fact for fact in public if isinstance(fact, Awarded)]
    contested = [pot for pot in pots if len(pot.contenders) > 1]

    def count(seat: int) -> Counts:
        verbs = {move.verb for move in moves if move.seat == seat}
        taken = sum(dict(pot.shares).get(seat, 0) for pot in pots)
        return Counts(
            hands=1,
            big_blinds=(stacks[seat] - setup.stacks[seat]) / setup.min_bet,
            chances=int(bool(verbs)),
            entered=int(bool(verbs & {"call", "bet", "raise"})),
            raised=int(bool(verbs & {"bet", "raise"})),
            showdowns=int(any(seat in pot.contenders for pot in contested)),
            showdowns_won=int(any(seat in dict(pot.shares) for pot in contested)),
            biggest_pot=(taken, number) if taken else (0, 0),
        )

    return [count(seat) for seat in range(len(stacks))]
