"""Each hand's chance while an all-in runs out, worked out once a street and off the event loop."""

from dataclasses import replace

from bot.engine.services import Services
from bot.games.poker import equity
from bot.games.poker.view import PokerView
from bot.views.table import TableView


class Odds:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._public: PokerView | None = None
        self._chances: tuple[float | None, ...] = ()

    async def for_all(self, view: TableView) -> TableView:
        """A spectator's view, with the chances if they are to be shown."""
        play = view.hand.play if view.hand else None
        if not (isinstance(play, PokerView) and equity.shows_chances(play)):
            self._public = None
        elif play != self._public:
            self._chances = await self._services.in_thread(equity.chances, play)
            self._public = play
        return self.for_one(view)

    def for_one(self, view: TableView) -> TableView:
        """With the chances that the table was last shown, if they still hold."""
        hand, public = view.hand, self._public
        if not (hand and public and isinstance(hand.play, PokerView) and _same(hand.play, public)):
            return view
        return replace(view, hand=replace(hand, play=replace(hand.play, chances=self._chances)))


def _same(own: PokerView, public: PokerView) -> bool:
    shown = [[player.shown for player in view.players] for view in (own, public)]
    return shown[0] == shown[1] and replace(own, seat=None, players=public.players) == public
