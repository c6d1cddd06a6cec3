"""A poker hand in progress, hidden cards and all. Only the rules look inside."""

from typing import Literal, NamedTuple

from bot.frozen import quick_replace
from bot.games.contract import Setup
from bot.games.facts import Facts
from bot.games.pieces import Pieces, check_count, known, written
from bot.games.poker.betting import Betting
from bot.games.poker.variant import Variant
from bot.text.phrases import Refusal

Stage = Literal[
    "hole", "betting", "discard", "vote", "turn up", "board", "street", "draw", "showdown", "over"
]


class OwnCards(NamedTuple):
    """For a game in which players are dealt more cards as the hand goes on."""

    taken: int
    """From the pack so far. It goes on counting once the pack has run out."""
    up: tuple[Pieces, ...]
    """By seat, as is `just_thrown`."""
    just_thrown: tuple[Pieces, ...]
    due: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """Each seat that is waiting for cards, with their positions in the deck."""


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
    """The second board. One that is run twice has the shared cards too, and is None until the
    first is complete."""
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
    own: OwnCards | None = None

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

    @property
    def in_play(self) -> Pieces:
        """The cards that cannot come from the deck again."""
        # A real dealer burns a card before each draw, and so a record may run out that much sooner.
        if (
            self.own
            and self.variant.draws
            and self.own.taken + self.street > len(self.variant.pack)
        ):
            return tuple([card for seat in self.betting.live for card in self.holes[seat]])
        return sum(self.holes, self.board + self.thrown + (self.second or ()))

    def at(self, stage: Stage) -> "PokerState":
        return self if stage == self.stage else self._replace(stage=stage)

    def check_new(self, pieces: Pieces, count: int) -> None:
        """Refuse pieces that could not come next from the deck."""
        check_count(pieces, count)
        pack, seen = self.variant.pack, self.in_play
        for piece in pieces:
            if piece in pack:
                if piece in seen:
                    raise Refusal("{cards} has been dealt already.", cards=written([piece]))
                seen += (piece,)
            elif known([piece]):
                game = self.variant.name
                raise Refusal("{game} is not played with {piece}.", game=game, piece=piece)


Step = tuple[PokerState, Facts]
