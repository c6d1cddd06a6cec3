"""What a host or an admin may do to a night. Each change is checked as its opening would be."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol
from zoneinfo import ZoneInfo

from bot.club.club import Club
from bot.frozen import replace
from bot.history.past_tables import TableSetup
from bot.planning import night as nights
from bot.planning.new_game import carried_over
from bot.planning.night import Kind, Plan, PlannedGame
from bot.planning.plans import Plans, require_planned
from bot.planning.repeats import Repeat
from bot.planning.scheduler import Scheduler
from bot.planning.setup import exact_setup, fitted, with_game
from bot.runtime.clock import Clock
from bot.table.player import Asker
from bot.text.phrases import Phrase, Refusal
from bot.text.times import read_night
from bot.tournament.options import read_name

USUAL_GAME = "holdem"


class Which(Protocol):
    @property
    def plan(self) -> int: ...

    @property
    def number(self) -> int: ...


@dataclass(frozen=True, slots=True)
class Wishes:
    """As they were typed. None is an option that was left out."""

    when: str | None = None
    game: str | None = None
    kind: Kind | None = None
    name: str | None = None
    repeat: Repeat | None = None
    stakes: str | None = None
    only_this: bool = False
    """The new time is not that of later nights."""


class Changes:
    def __init__(self, plans: Plans, club: Club, scheduler: Scheduler, clock: Clock) -> None:
        self._plans, self._club, self._scheduler, self._clock = plans, club, scheduler, clock

    async def plan(self, server: int, channel: int, by: Asker, wishes: Wishes, role: int) -> Plan:
        zone, now = await self._zone(server), self._clock.now()
        at = read_night(wishes.when or "", zone, now)
        game = await self._game(server, PlannedGame(USUAL_GAME), wishes)
        night = nights.new_night(game, at, wishes.repeat or "", role, zone, now)
        plan = Plan(0, server, channel, by.player.id, read_name(wishes.name or ""), night)
        await exact_setup(self._club, plan, at)
        async with self._scheduler.changing(server):
            plan = await self._plans.add(plan, by.admin, now)
        return await self._plans.get(server, plan.id) or plan

    async def change(
        self, server: int, which: Which, by: Asker, wishes: Wishes
    ) -> tuple[Plan, list[Phrase]]:
        """Also returns the titles of the options that a new game or kind could not keep."""
        async with self._scheduler.changing(server):
            plan = await self.to_change(server, which, by)
            zone, now, night = await self._zone(server), self._clock.now(), plan.night
            if wishes.only_this and wishes != Wishes(wishes.when or "", only_this=True):
                raise Refusal("only_this goes with a new time, and with no other change.")
            if wishes.when is not None:
                night = nights.moved(night, read_night(wishes.when, zone, now), now)
            if wishes.repeat is not None:
                night = replace(night, repeat=wishes.repeat)
            if night.repeat != plan.night.repeat or (wishes.when and not wishes.only_this):
                night = nights.counting_from_now_on(night, zone)
            night = replace(night, game=await self._game(server, night.game, wishes))
            name = plan.name if wishes.name is None else read_name(wishes.name)
            changed = replace(plan, night=night, name=name)
            changed, dropped = await carried_over(self._club, changed, plan.night.game)
            return await self._save(changed), dropped

    async def set_options(
        self,
        server: int,
        which: Which,
        by: Asker,
        choose: Callable[[PlannedGame, TableSetup], PlannedGame],
    ) -> Plan:
        async with self._scheduler.changing(server):
            plan = await self.to_change(server, which, by)
            setup = await exact_setup(self._club, plan, plan.night.at)
            return await self._save(with_game(plan, choose(plan.night.game, setup)))

    async def cancel(self, server: int, which: Which, by: Asker, later_too: bool) -> Plan:
        """A night that has opened plays on, and only its repeat can be ended."""
        async with self._scheduler.changing(server):
            plan = await self._plans.require(server, which.plan, which.number)
            require_host(plan, by)
            night = replace(plan.night, repeat="") if later_too else plan.night
            if night.stage == "planned":
                night = nights.ended(night, "cancelled")
            elif night == plan.night:
                require_planned(plan)
            await self._plans.save(plan, night, redraw=True)
            return replace(plan, night=night)

    async def to_change(self, server: int, which: Which, by: Asker) -> Plan:
        """As its card shows it, which is without stakes that the club has since removed."""
        plan = await self._plans.require(server, which.plan, which.number)
        require_host(plan, by)
        if plan.night.stage == "open" and plan.night.repeat:
            raise Refusal(
                "That night has already opened. You can change the next one once its card is up,"
                " which is when this table closes."
            )
        require_planned(plan)
        return await fitted(self._club, plan)

    async def _save(self, plan: Plan) -> Plan:
        await exact_setup(self._club, plan, plan.night.at)
        night = replace(plan.night, revision=plan.night.revision + 1)
        await self._plans.save(plan, night, redraw=True, name=plan.name)
        return plan

    async def _game(self, server: int, game: PlannedGame, wishes: Wishes) -> PlannedGame:
        game = replace(game, key=wishes.game or game.key, kind=wishes.kind or game.kind)
        if wishes.stakes is None:
            return game
        return replace(game, stakes=(await self._club.stakes.find(server, wishes.stakes)).name)

    async def _zone(self, server: int) -> ZoneInfo:
        return (await self._club.settings.of(server)).zone


def may_manage(plan: Plan, by: Asker) -> bool:
    return by.admin or by.player.id == plan.host


def require_host(plan: Plan, by: Asker) -> None:
    if not may_manage(plan, by):
        raise Refusal("Only the host of that night, or an admin, can change or cancel it.")
