"""A Goat record's actions, with the draws that it leaves unwritten."""

from bot.games.catalog import AnyGame
from bot.games.contract import Dealing, Deciding, Move, Setup, Status
from bot.games.dominoes.facts import Laid
from bot.games.dominoes.plays import play_for
from bot.games.pieces import Pieces, known
from bot.games.tiles import halves
from bot.records.actions import NO_END
from bot.records.playback import Playback
from bot.text.refusal import Refusal


class GoatPlayback(Playback):
    def __init__(self, game: AnyGame, setup: Setup, boneyard: Pieces) -> None:
        super().__init__(game, setup)
        self._boneyard = list(boneyard)

    def _catch_up(self) -> Status:
        while isinstance(status := self.status, Dealing) and status.verb == "draw":
            if not self._boneyard or not known(self._boneyard[:1]):
                break
            super()._play(Move(status.seat, "draw", pieces=(self._boneyard.pop(0),)))
        return status

    def _play(self, move: Move) -> None:
        match self.status:
            case Dealing("draw", int(seat)):
                raise Refusal(f"Player {seat + 1} must first draw a tile that _boneyard lacks.")
            case Dealing() if move.verb == "hole":
                for piece in move.pieces:
                    if known([piece]) and piece in self._boneyard:
                        raise Refusal(f"{piece} is also in _boneyard.")
            case Deciding((decision,)) if move.verb == "play" and move.seat == decision.seat:
                move = play_for(decision, move.pieces, self._end(move))
        super()._play(move)

    def _end(self, move: Move) -> int | None:
        """A lead and two doubles need no end, but one of their own numbers does no harm."""
        if move.amount == NO_END or not known(move.pieces):
            return None
        if len(move.pieces) == 1 and any(isinstance(fact, Laid) for fact in self.facts):
            return move.amount
        if not any(move.amount in halves(piece) for piece in move.pieces):
            raise Refusal(f"There is no {move.amount} on {' or '.join(move.pieces)}.")
        return None
