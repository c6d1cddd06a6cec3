"""Does whatever has fallen due for planned nights: cards, reminders, openings and repeats.

All that is owed is in the database, and each step saves what it has done. After a crash or a
failure, the next look at the database finds the same step again.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress

from bot.club.club import Club, StoreError
from bot.engine.registry import Registry
from bot.engine.services import Gone, Unreachable
from bot.frozen import replace
from bot.planning.display import NightDisplay
from bot.planning.night import LATEST_OPENING, Plan, ended, following, reminding, telling
from bot.planning.opener import Opener
from bot.planning.plans import Plans
from bot.runtime.alarm import Alarm
from bot.runtime.clock import Clock
from bot.runtime.tracebacks import safe_traceback
from bot.text.language import speaking
from bot.text.phrases import Refusal

log = logging.getLogger(__name__)

_LONGEST_WAIT = 60
"""Between looks, since the clock may be set and the machine may sleep. It is also the wait before
another try."""
_LONGEST_NIGHT = 12 * 3600
"""The next card of a repeat waits for the table to close, but no longer than this."""


class Scheduler:
    def __init__(
        self, plans: Plans, club: Club, registry: Registry, display: NightDisplay, clock: Clock
    ) -> None:
        self._plans, self._club, self._registry = plans, club, registry
        self._display, self._clock = display, clock
        self._opener = Opener(plans, club, registry, display, clock)
        self._alarm = Alarm(clock, self._look)
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._working: dict[int, asyncio.Task[None]] = {}
        self._asked: set[int] = set()
        self._deleted: defaultdict[int, set[int]] = defaultdict(set)
        """All four are by server."""
        self._stopped = False

    def wake(self) -> None:
        """Look now for anything that is due."""
        if not self._stopped:
            self._alarm.ring_in(0)

    async def stop(self) -> None:
        self._stopped = True
        self._alarm.ring_in(None)
        tasks = [*self._alarm.ringing, *self._working.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def attend_soon(self, server: int) -> None:
        """However often it is asked meanwhile, one more round does for all."""
        self._asked.add(server)
        if server not in self._working and not self._stopped:
            self._working[server] = asyncio.create_task(self._work(server))

    def note_deleted(self, server: int, ids: Collection[int]) -> None:
        """Of messages or channels. Drawing a card finds out what is gone, so if this is missed,
        the night's next reminder does as well."""
        self._deleted[server].update(ids)
        self.attend_soon(server)

    @asynccontextmanager
    async def changing(self, server: int) -> AsyncIterator[None]:
        """Nothing else saves a server's nights inside the block. What follows from the change is
        done, or has been tried, when it ends."""
        async with self._locks[server]:
            yield
            await self._attend(server)
        self.wake()

    async def _look(self) -> None:
        try:
            dues = await self._plans.dues()
        except StoreError as error:
            log.warning("Planned nights will be looked at later. %s", error)
            self._alarm.ring_in(_LONGEST_WAIT)
            return
        now = self._clock.now()
        for server, due in dues.items():
            if due <= now:
                self.attend_soon(server)
        if dues:
            waits = (due - now for due in dues.values() if due > now)
            self._alarm.ring_in(min([_LONGEST_WAIT, *waits]))

    async def _work(self, server: int) -> None:
        try:
            while server in self._asked:
                async with self._locks[server]:
                    self._asked.discard(server)
                    await self._attend(server)
        finally:
            del self._working[server]

    async def _attend(self, server: int) -> None:
        with speaking(await self._club.languages.of_club(server)):
            await self._attend_to_plans(server)

    async def _attend_to_plans(self, server: int) -> None:
        deleted = self._deleted.pop(server, set())
        async with _surviving():
            for plan in await self._plans.of_server(server):
                async with _surviving():
                    if deleted & {plan.channel, plan.night.posts.card}:
                        await self._plans.redraw(plan)
                        plan = replace(plan, version=plan.version + 1)
                    await self._catch_up(plan)

    async def _catch_up(self, plan: Plan) -> None:
        try:
            while self._display.reaches(plan.server) and await self._step(plan):
                if (again := await self._plans.get(plan.server, plan.id)) is None:
                    return
                plan = again
        except Gone:
            await self._display.withdraw(plan)
            await self._plans.remove(plan)

    async def _step(self, plan: Plan) -> bool:
        """Whether there was anything to do. No post that keeps failing holds up an opening."""
        night, now, save = plan.night, self._clock.now(), self._plans.save
        planned = night.stage == "planned"
        if plan.host < 0 and (planned or night.repeat):
            last = replace(night, repeat="")
            await save(plan, ended(last, "cancelled", "no host") if planned else last, redraw=True)
        elif night.stage == "opening" or (planned and now >= night.at):
            await save(plan, await self._opener.open(plan), redraw=True)
        elif planned and reminding(night, now).reminded > night.reminded:
            await save(plan, reminding(night, now), redraw=True)
        elif night.notice:
            await self._tell(plan, now)
        elif plan.shown < plan.version:
            await self._show(plan, now)
        elif planned or (night.repeat and self._is_being_played(plan, now)):
            return False
        elif night.repeat:
            zone = (await self._club.settings.of(plan.server)).zone
            came = await self._plans.anyone_came(plan)
            await save(plan, following(night, came, zone, now), redraw=True)
        else:
            await self._plans.remove(plan)
        return True

    async def _tell(self, plan: Plan, now: float) -> None:
        night = plan.night
        stale = night.opening and night.notice == "open" and now > night.opening.at + LATEST_OPENING
        if not stale:
            users = await self._to_ping(plan, now)
            if users or night.notice not in ("reminder", "moved"):
                if night.notice_tried is None:
                    await self._plans.save(plan, replace(night, notice_tried=now))
                await self._display.tell(plan, users)
        await self._plans.save(plan, telling(night, ""))

    async def _to_ping(self, plan: Plan, now: float) -> list[int]:
        """In and Maybe. Nobody is called to a game that they are on a break from."""
        if plan.night.notice in ("missed", "deserted"):
            return []
        answers = await self._plans.answers(plan)
        users = [user for user, answer in answers.items() if answer != "out"]
        users += [user for user in await self._display.interested(plan) if user not in answers]
        return await self._plans.welcome(plan.server, users, now)

    async def _show(self, plan: Plan, now: float) -> None:
        night = plan.night
        if not night.posts.card and night.card_tried is None:
            night = replace(night, card_tried=now)
            await self._plans.save(plan, night)
        posts = await self._display.show(plan, await self._plans.answers(plan))
        await self._plans.save_shown(plan, replace(night, posts=posts))

    def _is_being_played(self, plan: Plan, now: float) -> bool:
        opening = plan.night.opening
        if opening and opening.table and now < opening.at + _LONGEST_NIGHT:
            with suppress(Refusal):
                return self._registry.numbered(opening.table).server == plan.server
        return False


@asynccontextmanager
async def _surviving() -> AsyncIterator[None]:
    """One night's trouble must not stop the others."""
    try:
        yield
    except (StoreError, Unreachable) as error:
        log.warning("A planned night will be tried again in a minute. %s", error)
    except Exception as error:
        log.error("A planned night failed: %s", safe_traceback(error))
