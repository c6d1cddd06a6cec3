"""One hand at a live table: its deal, its moves and where they have led."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from bot.games.catalog import GAMES, AnyGame, View
from bot.games.contract import Dealing, Deciding, Decision, Finished, Move, Setup, Status
from bot.games.facts import Facts
from bot.games.folds import Folds
from bot.games.pieces import Pieces
from bot.records.seal import salts
from bot.stored import stored
from bot.table.commands import Ticket
from bot.table.player import Player

SLOW_CLOCK = 10 * 60
"""From this up, nobody is expected to be watching the table."""


class Broken(Exception):
    """Something that must always hold does not. The message never names a card."""


@stored("deal")
class Deal:
    """All that is fixed before the first card is turned."""

    setup: Setup
    players: tuple[Player, ...]
    chairs: tuple[int, ...]
    size: int
    button: int
    practice: bool
    clock: int
    deck: Pieces
    salt_source: str
    """What `seal.salts` takes. It never leaves the bot, since it would open every position."""
    seal: str
    tournament: bool = False

    @property
    def salts(self) -> tuple[str, ...]:
        return salts(self.salt_source, len(self.deck))

    def seat_of(self, user: int | None) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == user), None)


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    deal: Deal
    facts: Facts
    status: Status
    number: int = 0
    """In its server. 0 until the deal is committed."""
    state: Any = None
    moves: tuple[Move, ...] = ()
    folds: Folds = field(default_factory=Folds, compare=False)
    """Handed on from move to move."""

    @classmethod
    def begin(cls, deal: Deal, number: int = 0, moves: Iterable[Move] = ()) -> "Hand":
        game = GAMES[deal.setup.game]
        state, facts = game.begin(deal.setup)
        hand = cls(deal, facts, game.status(state), number, state)
        for move in moves:
            hand = hand.after(move)
        return hand

    @property
    def game(self) -> AnyGame:
        return GAMES[self.deal.setup.game]

    @property
    def finished(self) -> bool:
        return isinstance(self.status, Finished)

    @property
    def slow(self) -> bool:
        return self.deal.clock >= SLOW_CLOCK

    def view(self, seat: int | None) -> View:
        return self.folds.view(self.facts, seat)

    def ticket(self, decision: Decision) -> Ticket:
        return Ticket(self.number, decision.seat, decision.id)

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return self.status.decisions if isinstance(self.status, Deciding) else ()

    @property
    def nets(self) -> dict[int, int]:
        """What each player won or lost, by user."""
        assert isinstance(self.status, Finished)
        stacks = zip(self.deal.players, self.deal.setup.stacks, self.status.stacks, strict=True)
        return {player.id: after - before for player, before, after in stacks}

    def after(self, move: Move) -> "Hand":
        state, facts = self.game.play(self.state, move)
        status = self.game.status(state)
        if isinstance(status, Finished) and (
            sum(status.stacks) != sum(self.deal.setup.stacks) or min(status.stacks) < 0
        ):
            raise Broken(f"stacks of {self.deal.setup.stacks} would end as {status.stacks}")
        moves = (*self.moves, move)
        return Hand(self.deal, self.facts + facts, status, self.number, state, moves, self.folds)

    def dealt_one(self) -> "Hand":
        """After the dealer's next move."""
        wanted = self.status
        assert isinstance(wanted, Dealing)
        return self.after(Move(wanted.seat, wanted.verb, pieces=wanted.taken_from(self.deal.deck)))

    def dealt_on(self) -> "Hand":
        """After every dealer's move that needs no pause."""
        hand = self
        while isinstance(hand.status, Dealing) and not hand.status.dramatic:
            hand = hand.dealt_one()
        return hand
