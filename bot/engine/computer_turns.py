"""A table's computers and its coach think here: once a decision, and away from the table's lock."""

import asyncio
import logging

from bot.engine.services import Services
from bot.games.contract import Decision, Move
from bot.players import computer
from bot.players.levels import CHARACTERS, ReasonedMove, Strategy
from bot.runtime.process_pool import WorkFailed
from bot.runtime.tracebacks import safe_traceback
from bot.table.hand import Hand

log = logging.getLogger(__name__)

_COACH = Strategy("hard")
_Key = tuple[str, int, int]


class ComputerTurns:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._thoughts: dict[_Key, asyncio.Task[ReasonedMove | None]] = {}

    async def about(self, hand: Hand, decision: Decision) -> ReasonedMove | None:
        """For a person's decision, the coach's advice. None if thinking failed."""
        key, still_open = _key(hand, decision), {_key(hand, one) for one in hand.decisions}
        for old in self._thoughts.keys() - still_open:
            if self._thoughts[old].done():
                del self._thoughts[old]
        if key not in self._thoughts:
            self._thoughts[key] = asyncio.create_task(self._think(hand, decision))
        return await asyncio.shield(self._thoughts[key])

    def move(self, hand: Hand, decision: Decision) -> Move | None:
        """A computer's, if it has finished thinking."""
        task = self._thoughts.get(_key(hand, decision))
        if task is None or not task.done():
            return None
        thought = task.result()
        return thought.move if thought else decision.on_timeout

    def stop(self) -> None:
        for task in self._thoughts.values():
            task.cancel()

    async def _think(self, hand: Hand, decision: Decision) -> ReasonedMove | None:
        player = hand.deal.players[decision.seat]
        mind = Strategy(player.level, CHARACTERS[player.id].style) if player.computer else _COACH
        view, seed = hand.view(decision.seat), self._services.rng.getrandbits(64)
        try:
            thought = await self._services.in_process(computer.think, view, decision, mind, seed)
            hand.game.play(hand.state, thought.move)
        except Exception as error:
            cause = str(error) if isinstance(error, WorkFailed) else safe_traceback(error)
            log.error("A computer could not think of a move: %s", cause)
            return None
        return thought


def _key(hand: Hand, decision: Decision) -> _Key:
    return hand.deal.seal, decision.seat, decision.id
