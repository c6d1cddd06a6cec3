"""A hand's bets, each with the state of play that the player faced."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.games.facts import Dealt, Facts, Received
from bot.games.pieces import Pieces
from bot.games.poker.facts import Acted, Opened, Posted, Threw


class BettingTurn(NamedTuple):
    seat: int
    verb: str
    holes: Mapping[int, Pieces]
    """By seat, as far as the facts tell."""
    board: Pieces
    pot: int
    owed: int
    bettor: int | None
    """Whose bet or raise is to be met. A blind is nobody's."""
    raises: int
    """In this round, a bet included."""
    rivals: frozenset[int]
    """The others who have not folded."""
    may_raise: bool

    @property
    def raised(self) -> bool:
        return self.verb in ("bet", "raise")


def turns(facts: Facts, stacks: tuple[int, ...]) -> Iterator[BettingTurn]:
    holes: dict[int, Pieces] = {}
    live: set[int] = set()
    left, bets = list(stacks), [0] * len(stacks)
    board: Pieces = ()
    bettor, raises = None, 0
    for fact in facts:
        match fact:
            case Acted(seat=seat):
                rivals = frozenset(live - {seat})
                owed = min(max(bets) - bets[seat], left[seat])
                may_raise = left[seat] > owed and any(left[rival] for rival in rivals)
                pot = sum(stacks) - sum(left)
                yield BettingTurn(
                    seat, fact.verb, holes, board, pot, owed, bettor, raises, rivals, may_raise
                )
                left[seat] -= fact.added
                bets[seat] = fact.total
                if fact.verb == "fold":
                    live.remove(seat)
                elif fact.verb in ("bet", "raise"):
                    bettor, raises = seat, raises + 1
            case Dealt():
                live.add(fact.seat)
            case Received():
                holes = holes | {fact.seat: fact.pieces}
            case Threw():
                kept = tuple(piece for piece in holes[fact.seat] if piece not in fact.pieces)
                holes = holes | {fact.seat: kept}
            case Posted():
                left[fact.seat] -= fact.amount
                bets[fact.seat] += 0 if fact.kind.endswith("ante") else fact.amount
            case Opened():
                board, bets, bettor, raises = board + fact.pieces, [0] * len(stacks), None, 0
