"""A poker record, played back."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.games.catalog import AnyGame
from bot.games.contract import Dealing, Deciding, Finished, Move, Status
from bot.games.facts import Facts
from bot.games.poker.showdown import Unsettled
from bot.games.poker.typed_bets import IllegalWager
from bot.games.tiles import is_tile
from bot.records.fields import Fields, Number, array, number, within
from bot.records.playback import Playback
from bot.records.poker.actions import read_move, read_rabbit
from bot.records.poker.setup import read_setup
from bot.records.units import INFINITY, Unit
from bot.text.amounts import MOST_CHIPS

_WAGERS = {"check": ("check", "call"), "bet": ("bet", "raise")}


class PokerPlayback(Playback):
    _BEFORE_THE_DEALER = (*_WAGERS, "fold", "show", "muck")

    def __init__(self, game: AnyGame, fields: Fields, unit: Unit) -> None:
        setup = read_setup(fields, game, unit)
        self._fields, self._unit = fields, unit
        self.recorded = _recorded(fields, len(setup.stacks))
        super().__init__(game, setup, partial(read_move, is_tile(game.pieces[0]), unit))

    def run(self, actions: Sequence[object]) -> None:
        super().run(actions)
        if "_rabbit" in self._fields:
            move = read_rabbit(self._fields["_rabbit"])
            with within("_rabbit"):
                self._play(move)

    def _play(self, move: Move) -> None:
        try:
            super()._play(self._wager(move) if move.verb in _WAGERS else move)
        except IllegalWager as illegal:
            raise illegal.worded(self._unit.span) from None

    def _catch_up(self) -> Status:
        """The dealer's steps wait as long as they can, since shows and mucks may still come."""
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


def poker_summary(status: Status, facts: Facts, unit: Unit) -> dict[str, object]:
    if isinstance(status, Finished):
        return {"stacks": list(map(unit.for_json, status.stacks))}
    if isinstance(status, Dealing) or not (call := status.decisions[0].option("call", "check")):
        return {}
    wager, raise_to = status.decisions[0].option("bet", "raise"), None
    if wager and wager.offered:
        raise_to = [unit.for_json(wager.least), unit.for_json(wager.most)]
    return {"call": unit.for_json(call.least), "raise_to": raise_to}


def _recorded(fields: Fields, players: int) -> tuple[Number, ...] | None:
    name = "finishing_stacks"
    if name not in fields:
        return None
    # One player may end with every stack.
    most = players * MOST_CHIPS
    stacks = array(fields, name, players)
    return tuple([INFINITY if stack == INFINITY else number(stack, name, most) for stack in stacks])
