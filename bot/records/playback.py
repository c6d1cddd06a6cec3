"""One record's actions, played through the game that live tables use."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.catalog import AnyGame
from bot.games.contract import Dealing, Deciding, Move, Setup, Status
from bot.games.poker.showdown import Unsettled
from bot.games.poker.typed_bets import IllegalWager
from bot.records.actions import read_action, read_rabbit
from bot.records.units import CHIPS, Unit
from bot.text.refusal import Refusal

_DEALS = ("hole", "board")
_WAGERS = {"check": ("check", "call"), "bet": ("bet", "raise")}


class Playback:
    def __init__(self, game: AnyGame, setup: Setup, unit: Unit = CHIPS) -> None:
        self._game = game
        self._unit = unit
        self._players = len(setup.stacks)
        self._state, facts = game.begin(setup)
        self.facts = list(facts)
        self.action: int | None = None
        """The one being played, counted from 1, so that a refusal can be blamed on it."""

    @property
    def status(self) -> Status:
        return self._game.status(self._state)

    def run(self, actions: Sequence[object]) -> None:
        gathered: set[int] = set()
        for index, action in enumerate(actions):
            self.action = index + 1
            move = None if index in gathered else self._read(action)
            if move is None:
                continue
            if move.verb in _WAGERS:
                move = self._wager(move)
            elif move.verb not in ("fold", "show", "muck"):
                status = self._catch_up()
                if move.verb in _DEALS and isinstance(status, Dealing):
                    move, rest = self._whole_deal(move, len(status.positions), actions, index)
                    gathered.update(rest)
            self._play(move)
        self.action = None
        self._catch_up()

    def hunt(self, rabbit: object) -> None:
        move = read_rabbit(rabbit)
        try:
            self._play(move)
        except Refusal as refusal:
            raise Refusal(f"_rabbit: {refusal}") from None

    def _read(self, action: object) -> Move | None:
        return read_action(action, self._players, self._game, self._unit)

    def _play(self, move: Move) -> None:
        try:
            self._state, facts = self._game.play(self._state, move)
        except IllegalWager as illegal:
            raise illegal.worded(self._unit.span) from None
        self.facts += facts

    def _catch_up(self) -> Status:
        """Take the dealer's steps that no record writes. They wait as long as they can, since
        shows and mucks may still come."""
        while isinstance(status := self.status, Dealing) and not status.positions:
            try:
                self._play(Move(status.seat, status.verb))
            except Unsettled:
                break
        return status

    def _wager(self, move: Move) -> Move:
        """PHH has one word for a check or a call, and one for a bet or a raise."""
        status = self.status
        if not isinstance(status, Deciding) or not status.decisions[0].option("fold"):
            return replace(move, verb=f"idle {move.verb}")
        for decision in status.decisions:
            option = decision.option(*_WAGERS[move.verb])
            if decision.seat == move.seat and option:
                amount = option.least if move.verb == "check" else move.amount
                return Move(move.seat, option.verb, amount)
        return move

    def _whole_deal(
        self, first: Move, due: int, actions: Sequence[object], index: int
    ) -> tuple[Move, list[int]]:
        """PHH may deal a card at a time. Gives the parts as one move, and where the rest were."""
        pieces, rest = first.pieces, []
        for later in range(index + 1, len(actions)):
            if len(pieces) >= due:
                break
            try:
                move = self._read(actions[later])
            except Refusal:
                break
            if move and move.verb != first.verb:
                break
            if move and move.seat == first.seat:
                pieces += move.pieces
                rest.append(later)
        return (replace(first, pieces=pieces), rest) if rest and len(pieces) == due else (first, [])
