"""A poker hand in progress, hidden cards and all. Only the rules look inside."""

from typing import Literal, NamedTuple

from bot.frozen import quick_replace
from bot.games.contract import Setup
from bot.games.facts import Facts
from bot.games.pieces import Pieces, check_count, known, written
from bot.games.poker.betting import Betting
from bot.games.poker.variants import Variant
from bot.text.phrases import Refusal

Stage = Literal["hole", "betting", "discard", "vote", "turn up", "board", "showdown", "over"]


@quick_replace
class PokerState(NamedTuple):
    variant: Variant
    setup: Setup
    betting: Betting
    stage: Stage = "hole"
    street: int = 0
    holes: tuple[Pieces, ...] = ()
    board: Pieces = ()
    thrown: Pieces = ()
    discarding: tuple[int, ...] = ()
    """The seats that have yet to."""
    voting: tuple[int, ...] = ()
    """The seats that have yet to."""
    twice_after: int | None = None
    """The last street that both boards share, once all have agreed to run it twice."""
    second: Pieces | None = None
    """The second board, shared cards included, from when the first is complete."""
    shown: frozenset[int] = frozenset()
    mucked: frozenset[int] = frozenset()
    runs_out: bool = False
    """The betting is over for good, with streets still to come."""
    checked_down: bool = False
    """The house ended the betting, because the hand could not go on."""
    turned_up: bool = False
    """The betting is over for good, no decision remains, and the hands are face up."""
    decisions: int = 0
    """How many have been made."""

    @property
    def boards(self) -> tuple[Pieces, ...]:
        return (self.board,) if self.second is None else (self.board, self.second)

    @property
    def last_street(self) -> bool:
        return self.street == len(self.variant.streets) - 1

    @property
    def decided(self) -> bool:
        """No player has anything left to decide."""
        return self.turned_up or self.stage in ("turn up", "showdown")

    def at(self, stage: Stage) -> "PokerState":
        return self if stage == self.stage else self._replace(stage=stage)

    def check_new(self, pieces: Pieces, count: int) -> None:
        """Refuse pieces that could not come next from the deck."""
        check_count(pieces, count)
        pack, seen = self.variant.pack, sum(self.holes, self.board + self.thrown)
        if self.second:
            seen += self.second
        for piece in pieces:
            if piece in pack:
                if piece in seen:
                    raise Refusal("{cards} has been dealt already.", cards=written([piece]))
                seen += (piece,)
            elif known([piece]):
                game = self.variant.name
                raise Refusal("{game} is not played with {piece}.", game=game, piece=piece)


Step = tuple[PokerState, Facts]
