"""Shows one table to its channel and to each of its people, none waiting for another."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from bot.engine.publisher import Publisher
from bot.engine.services import Gone, Services
from bot.frozen import replace
from bot.games.poker import equity
from bot.games.poker.view import PokerView
from bot.table.commands import Abandon, ChannelGone, Command, SetThread
from bot.text.phrases import Refusal
from bot.views.table import TableView

if TYPE_CHECKING:
    from bot.engine.session import Session

_MOST_CLOSING_TRIES = 6
_LAST_WORDS_WAIT = 10
_HANDS_WAIT = 10
"""The longest that the next deal waits for the last hand's private messages."""


class Broadcast:
    def __init__(self, services: Services, table: "Session") -> None:
        self._services, self._table, self._timer = services, table, table.timer
        self._public = Publisher(services, self._show_table, self._table_tried)
        self._odds = _Odds(services)
        self._private: dict[int, Publisher] = {}
        self._people: set[int] = set()
        self._following: set[int] = set()
        self._milestone: object = None
        self._latest: TableView | None = None
        self._closing_tries = self._thread = 0
        self._stopped = False

    @property
    def unreachable(self) -> bool:
        """The last try to show the channel failed."""
        return bool(self._public.failures)

    @property
    def sending(self) -> bool:
        """The channel is being brought up to date, and nothing has failed."""
        return self._public.busy and not self.unreachable

    @property
    def lacks_thread(self) -> bool:
        """Discord has refused to make one."""
        return self.unreachable and not (self._table.channel or self._table.closed)

    @property
    def deal_delay(self) -> float | None:
        """How much later the next deal comes. None until the channel has caught up."""
        if self.unreachable or self._public.busy:
            return None
        return _HANDS_WAIT if any(publisher.busy for publisher in self._private.values()) else 0

    def request(self) -> None:
        self._public.request()

    def request_hand(self, user: int) -> None:
        if self._stopped:
            return
        if user not in self._private:
            send = partial(self._show_hand, user)
            self._private[user] = Publisher(self._services, send, self._timer.reconsider)
        self._private[user].request()

    async def drop(self, user: int) -> None:
        """Let a send to them end, and try it no more."""
        if (publisher := self._private.pop(user, None)) and (task := publisher.stop()):
            await finish([task], _LAST_WORDS_WAIT)

    def stop(self) -> list[asyncio.Task[None]]:
        """Send no more. Returns the sends that are under way."""
        self._stopped = True
        tasks = (publisher.stop() for publisher in (self._public, *self._private.values()))
        return [task for task in tasks if task and not task.done()]

    async def _show_table(self) -> None:
        services, table = self._services, self._table
        if rest := services.display.rest(table.id):
            await services.clock.sleep(rest)
        if self.unreachable:
            self._timer.restart_turns()
        if not (table.channel or table.closed):
            await self._open_thread()
        view = self._latest = await self._odds.for_all(table.view())
        self._closing_tries += view.phase == "closed"
        try:
            if view.channel and self._closing_tries <= _MOST_CLOSING_TRIES:
                await services.display.show_table(view)
                self._timer.shown(view)
        except Gone:
            await self._submit(ChannelGone(view.channel))
        if view.phase == "closed":
            await services.journal.retire(table.id)
            self._request_hands(view)
            others = [task for task in self.stop() if task is not asyncio.current_task()]
            await finish(others, _LAST_WORDS_WAIT)
            services.display.forget(table.id)
            table.retire(table)

    async def _open_thread(self) -> None:
        """One that could not be saved is tried again, rather than making another."""
        try:
            self._thread = self._thread or await self._services.display.open_thread(
                self._table.view()
            )
        except Gone:
            await self._submit(Abandon("channel gone"))
        else:
            await self._submit(SetThread(self._thread))
            self._thread = 0

    async def _submit(self, command: Command) -> None:
        # The table may have closed meanwhile, or be stopping.
        with suppress(Refusal):
            await self._table.submit(command)

    def _table_tried(self) -> None:
        # After the table, so that a DM can link to it and a panel can sit below it.
        self._request_hands(self._latest or self._table.view())
        self._timer.reconsider()
        if self.lacks_thread:
            self._table.home.refresh()

    def _request_hands(self, view: TableView) -> None:
        """Everyone at a milestone, those who have just left too. Between two, only those who
        follow each move, since most play from the table and a view is not free."""
        hand, seated = view.hand, (seat.player for seat in view.seats)
        people = {one.id for one in (*(hand.players if hand else ()), *seated) if one.id > 0}
        secrets = [turn.seat for turn in hand.turns if turn.secret] if hand else []
        milestone = hand and hand.number, view.playing, secrets, view.phase, view.seats, view.choice
        wanted = self._following if milestone == self._milestone else self._people | people
        for user in sorted(wanted & (self._people | people)):
            self.request_hand(user)
        self._people, self._milestone = people, milestone

    async def _show_hand(self, user: int) -> None:
        self._following.add(user)
        view = self._odds.for_one(self._table.view(user))
        if not await self._services.display.show_hand(user, view):
            self._following.discard(user)


class _Odds:
    """Each hand's chance in an all-in, worked out once a street and off the event loop."""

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
        if not (hand and public and isinstance(hand.play, PokerView)):
            return view
        own, told = ([player.shown for player in one.players] for one in (hand.play, public))
        if own != told or replace(hand.play, seat=None, players=public.players) != public:
            return view
        return replace(view, hand=replace(hand, play=replace(hand.play, chances=self._chances)))


async def finish(tasks: Iterable[asyncio.Task[None]], seconds: float) -> None:
    """Give tasks so long to end, and then end them. The display lets a request that one of them
    was waiting for run on, so only what would have followed it is dropped."""
    if running := set(tasks):
        _, late = await asyncio.wait(running, timeout=seconds)
        for task in late:
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)
