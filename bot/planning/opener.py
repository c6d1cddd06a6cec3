"""Opens a night's table, exactly once.

Where it will open is saved first, with the id of the newest table. A planned table that is there
with a later id is then this night's own, since no two nights are ever opening in one channel.
"""

from bot.club.club import Club
from bot.engine.registry import Registry
from bot.frozen import replace
from bot.planning.display import CannotOpen, NightDisplay
from bot.planning.night import LATEST_OPENING, Opening, Plan, PlannedNight, ended
from bot.planning.plans import Plans
from bot.planning.setup import fitted_setup
from bot.runtime.clock import Clock
from bot.table.player import NOBODY, Asker, Player
from bot.text.phrases import Refusal

_CLUB = replace(NOBODY, admin=True)


class Opener:
    def __init__(
        self, plans: Plans, club: Club, registry: Registry, display: NightDisplay, clock: Clock
    ) -> None:
        self._plans, self._club, self._registry = plans, club, registry
        self._display, self._clock = display, clock

    async def open(self, plan: Plan) -> PlannedNight:
        """Returns the night as open, missed or failed, for the caller to save."""
        night = plan.night
        if night.opening and (table := await self._plans.opened_table(plan)):
            return ended(replace(night, opening=replace(night.opening, table=table)), "open")
        if self._clock.now() > night.at + LATEST_OPENING:
            return ended(night, "missed")
        try:
            return await self._open(plan)
        except CannotOpen as stop:
            return ended(night, "failed", stop.cause)

    async def _open(self, plan: Plan) -> PlannedNight:
        self._display.require_channel(plan)
        allowed = (await self._club.settings.of(plan.server)).channels
        if allowed and plan.channel not in allowed:
            raise CannotOpen("channel")
        now = self._clock.now()
        try:
            setup, adjusted = await fitted_setup(self._club, plan, now)
        except Refusal:
            raise CannotOpen("options") from None
        host = await self._host(plan)
        while True:
            channel, newest = await self._place(plan), await self._plans.last_table()
            opening = Opening(channel, newest, now, host.id != plan.host, adjusted)
            plan = replace(plan, night=replace(plan.night, stage="opening", opening=opening))
            await self._plans.save(plan, plan.night)
            try:
                # As an admin, since the limit on a host's tables must not cost a group its night.
                table = await self._registry.open(plan.server, channel, Asker(host, True), setup)
            except Refusal:
                if self._is_free(plan.server, channel):
                    raise CannotOpen("options") from None
                continue  # Somebody has just opened a table there.
            return ended(replace(plan.night, opening=replace(opening, table=table.id)), "open")

    async def _host(self, plan: Plan) -> Player:
        """If the night's own has left or may not play, it is whoever first said that they would
        come, In before Maybe."""
        answers = await self._plans.answers(plan)
        coming = [user for said in ("in", "maybe") for user in answers if answers[user] == said]
        for user in await self._plans.welcome(plan.server, [plan.host, *coming], self._clock.now()):
            if await self._display.is_member(plan.server, user) and (
                name := (await self._club.members.names(plan.server, [user])).get(user)
            ):
                return Player(user, *name)
        raise CannotOpen("no host")

    async def _place(self, plan: Plan) -> int:
        """The night's channel, or a thread of it if that is taken."""
        if not self._is_free(plan.server, None):
            raise CannotOpen("too many tables")
        claimed = {
            other.night.opening.channel
            for other in await self._plans.of_server(plan.server)
            if other.id != plan.id and other.night.stage == "opening" and other.night.opening
        }
        channel = plan.night.opening.channel if plan.night.opening else plan.channel
        if channel not in claimed and self._is_free(plan.server, channel):
            return channel
        return await self._display.new_thread(plan)

    def _is_free(self, server: int, channel: int | None) -> bool:
        try:
            self._registry.check_opening(server, channel, _CLUB)
        except Refusal:
            return False
        return True
