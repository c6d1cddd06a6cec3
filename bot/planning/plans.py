"""Planned nights in the database, with their limits and their answers."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import cast

from bot.club import restrictions
from bot.frozen import replace
from bot.planning.night import Answer, Plan, PlannedNight
from bot.store import codec, plans
from bot.store.database import DatabaseClient, Sql
from bot.store.plans import PlanRow
from bot.text.phrases import Refusal

MOST_PLANS = 25
MOST_HOSTED = 3
"""By a member who is no admin."""


class Plans(DatabaseClient):
    async def add(self, plan: Plan, admin: bool, now: float) -> Plan:
        """Gives it its id. A repeating night counts once."""
        async with self._database.transaction() as sql:
            hosts = [row.host for row in await plans.of_server(sql, plan.server)]
            if len(hosts) >= MOST_PLANS:
                raise Refusal(
                    "A server can have {most} nights planned. Make room with /night cancel.",
                    most=MOST_PLANS,
                )
            if not admin and hosts.count(plan.host) >= MOST_HOSTED:
                raise Refusal(
                    "You already have {most} nights planned, which is the most for someone who is"
                    " no admin. Make room with /night cancel.",
                    most=MOST_HOSTED,
                )
            plan = replace(plan, id=await plans.next_id(sql, now))
            about = plan.id, plan.server, plan.channel, plan.host, plan.name
            row = PlanRow(*about, codec.dump(plan.night), plan.version, plan.shown)
            await plans.add(sql, row, plan.night.due)
        return plan

    async def get(self, server: int, plan: int) -> Plan | None:
        row = await plans.get(self._database.reader, server, plan)
        return _plan(row) if row else None

    async def require(self, server: int, plan: int, number: int) -> Plan:
        return await _required(self._database.reader, server, plan, number)

    async def of_server(self, server: int) -> list[Plan]:
        """The soonest first."""
        found = map(_plan, await plans.of_server(self._database.reader, server))
        return sorted(found, key=lambda plan: plan.night.at)

    async def dues(self) -> dict[int, float]:
        return await plans.dues(self._database.reader)

    async def save(
        self, plan: Plan, night: PlannedNight, redraw: bool = False, name: str | None = None
    ) -> None:
        """The next night of a repeat starts with no answers."""
        async with self._database.transaction() as sql:
            await _save(sql, plan, night, redraw)
            if name is not None:
                await plans.rename(sql, plan.id, name)

    async def save_shown(self, plan: Plan, night: PlannedNight) -> None:
        async with self._database.transaction() as sql:
            await _save(sql, plan, night, redraw=False)
            await plans.note_shown(sql, plan.id, plan.version)

    async def redraw(self, plan: Plan) -> None:
        async with self._database.transaction() as sql:
            await plans.note_change(sql, plan.id)

    async def remove(self, plan: Plan) -> None:
        async with self._database.transaction() as sql:
            await plans.remove(sql, plan.id)

    async def answer(
        self, server: int, plan: int, number: int, user: int, answer: Answer, now: float
    ) -> Plan:
        async with self._database.transaction() as sql:
            found = await _required(sql, server, plan, number)
            require_planned(found)
            await plans.put_answer(sql, server, plan, user, answer, now)
            await plans.note_change(sql, plan)
        return found

    async def answers(self, plan: Plan) -> dict[int, Answer]:
        """By user, the earliest first."""
        return cast(dict[int, Answer], await plans.answers(self._database.reader, plan.id))

    async def welcome(self, server: int, users: Collection[int], now: float) -> list[int]:
        """Those of them who are neither suspended nor on a break."""
        found = await restrictions.of_each(self._database.reader, server, users)
        return [user for user in users if not found[user].barred(now)]

    async def last_table(self) -> int:
        return await plans.last_table(self._database.reader)

    async def opened_table(self, plan: Plan) -> int:
        """The table that its saved opening led to, or 0 if it led to none."""
        if (opening := plan.night.opening) is None:
            return 0
        sql = self._database.reader
        return await plans.planned_table(sql, plan.server, opening.channel, opening.after_table)

    async def anyone_came(self, plan: Plan) -> bool:
        opening, sql = plan.night.opening, self._database.reader
        if opening is None or not opening.table:
            return False
        return await plans.anyone_came(sql, plan.server, opening.table)

    async def catch_up_with(self, replaced: Sequence[PlanRow]) -> None:
        """For a restored copy, which would otherwise remind people again, bring back a cancelled
        night, or say that one which was played had been missed."""
        later = {row.id: row for row in replaced}
        async with self._database.transaction() as sql:
            for row in await plans.of_every_server(sql) or ():
                if row.id not in later:
                    await plans.remove(sql, row.id)
                    continue
                # A later release may have written it in a form that this one cannot read.
                with suppress(ValueError):
                    await _save(sql, _plan(row), _plan(later[row.id]).night, redraw=True)
                    await plans.rename(sql, row.id, later[row.id].name)


def require_planned(plan: Plan) -> None:
    if plan.night.stage in ("opening", "open"):
        raise Refusal("That night has already opened. You can join it at its table.")
    if plan.night.stage != "planned":
        raise _gone()


def _gone() -> Refusal:
    return Refusal("That night is over, or was cancelled. /night list has those that are to come.")


async def _required(sql: Sql, server: int, plan: int, number: int) -> Plan:
    row = await plans.get(sql, server, plan)
    if row is None or (found := _plan(row)).night.number != number:
        raise _gone()
    return found


async def _save(sql: Sql, plan: Plan, night: PlannedNight, redraw: bool) -> None:
    await plans.save(sql, plan.id, codec.dump(night), night.due)
    if night.number != plan.night.number:
        await plans.clear_answers(sql, plan.id)
    if redraw:
        await plans.note_change(sql, plan.id)


def _plan(row: PlanRow) -> Plan:
    night = codec.load(PlannedNight, row.state)
    return Plan(row.id, row.server, row.channel, row.host, row.name, night, row.version, row.shown)
