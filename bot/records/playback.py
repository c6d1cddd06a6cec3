"""One record's actions, played through the game that live tables use."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from bot.frozen import replace
from bot.games.catalog import AnyGame
from bot.games.contract import Dealing, Move, Setup, Status
from bot.records.actions import read_action
from bot.records.fields import Number
from bot.text.phrases import Refusal


class Playback(ABC):
    """Each family of games has its own, which is made from a record's fields."""

    recorded: tuple[Number, ...] | None = None
    """The record's `finishing_stacks`."""
    _BEFORE_THE_DEALER: tuple[str, ...] = ()
    """The verbs that the dealer's unwritten steps wait for."""

    def __init__(self, game: AnyGame, setup: Setup, read: Callable[[str], Move]) -> None:
        self._game, self._read_move = game, read
        self.players = len(setup.stacks)
        self._state, facts = game.begin(setup)
        self.facts = list(facts)
        self.action: int | None = None
        """The one being played, counted from 1, so that a refusal can be blamed on it."""

    @property
    def status(self) -> Status:
        return self._game.status(self._state)

    def run(self, actions: Sequence[object]) -> None:
        gathered: list[int] = []
        players, read = self.players, self._read_move
        for index, action in enumerate(actions):
            self.action = index + 1
            move = None if index in gathered else read_action(action, players, read)
            if move is None:
                continue
            if move.verb not in self._BEFORE_THE_DEALER:
                status = self._catch_up()
                due = len(status.positions) if isinstance(status, Dealing) else 0
                if len(move.pieces) < due and move.verb in ("hole", "board"):
                    move, rest = self._whole_deal(move, due, actions, index)
                    gathered += rest
            self._play(move)
        self.action = None
        self._catch_up()

    def _play(self, move: Move) -> None:
        self._state, facts = self._game.play(self._state, move)
        self.facts += facts

    @abstractmethod
    def _catch_up(self) -> Status:
        """Take the dealer's steps that no record writes."""

    def _whole_deal(
        self, first: Move, due: int, actions: Sequence[object], index: int
    ) -> tuple[Move, list[int]]:
        """PHH may deal a card at a time. Gives the parts as one move, and where the rest were."""
        pieces, rest = first.pieces, []
        for later in range(index + 1, len(actions)):
            if len(pieces) >= due:
                break
            try:
                move = read_action(actions[later], self.players, self._read_move)
            except Refusal:
                break
            if move and move.verb != first.verb:
                break
            if move and move.seat == first.seat:
                pieces += move.pieces
                rest.append(later)
        return (replace(first, pieces=pieces), rest) if rest and len(pieces) == due else (first, [])
