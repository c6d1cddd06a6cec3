"""Rows for planned nights, and for who is coming to them."""

from typing import NamedTuple

from bot.store.sql import Sql

_PLANS = "SELECT id, server, channel, user, name, state, version, shown FROM plans"


class PlanRow(NamedTuple):
    id: int
    server: int
    channel: int
    host: int
    name: str
    state: str
    version: int
    shown: int


async def next_id(sql: Sql, now: float) -> int:
    """By the clock, so that an old card's buttons fit no new plan, even after a restore."""
    return max(int(1000 * now), await sql.number("SELECT max(id) FROM plans") + 1)


async def add(sql: Sql, row: PlanRow, due: float) -> None:
    query = """INSERT INTO plans (id, server, channel, user, name, state, version, shown, due)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
    await sql.run(query, *row, due)


async def get(sql: Sql, server: int, plan: int) -> PlanRow | None:
    return await sql.record(PlanRow, f"{_PLANS} WHERE id = ? AND server = ?", plan, server)


async def of_server(sql: Sql, server: int) -> list[PlanRow]:
    return await sql.records(PlanRow, f"{_PLANS} WHERE server = ? ORDER BY id", server)


async def of_every_server(sql: Sql) -> list[PlanRow] | None:
    """None from a database that is older than planned nights."""
    if not await sql.value("SELECT 1 FROM sqlite_master WHERE name = 'plans'"):
        return None
    return await sql.records(PlanRow, _PLANS)


async def dues(sql: Sql) -> dict[int, float]:
    """By server, when there is next something to do."""
    query = "SELECT server, min(iif(shown < version, 0, due)) FROM plans GROUP BY server"
    return dict(await sql.rows(query))


async def save(sql: Sql, plan: int, state: str, due: float) -> None:
    await sql.run("UPDATE plans SET state = ?, due = ? WHERE id = ?", state, due, plan)


async def rename(sql: Sql, plan: int, name: str) -> None:
    """Not if its host has been deleted meanwhile, which took the name away."""
    await sql.run("UPDATE plans SET name = ? WHERE id = ? AND user > 0", name, plan)


async def note_change(sql: Sql, plan: int) -> None:
    await sql.run("UPDATE plans SET version = version + 1 WHERE id = ?", plan)


async def note_shown(sql: Sql, plan: int, version: int) -> None:
    await sql.run("UPDATE plans SET shown = ? WHERE id = ?", version, plan)


async def remove(sql: Sql, plan: int) -> None:
    await clear_answers(sql, plan)
    await sql.run("DELETE FROM plans WHERE id = ?", plan)


async def answers(sql: Sql, plan: int) -> dict[int, str]:
    """By user, the earliest first."""
    query = "SELECT user, answer FROM plan_answers WHERE plan = ? ORDER BY at, user"
    return dict(await sql.rows(query, plan))


async def put_answer(sql: Sql, server: int, plan: int, user: int, answer: str, at: float) -> None:
    """Unless they have been deleted meanwhile. The same answer again keeps its place."""
    query = """INSERT INTO plan_answers SELECT ?2, server, user, ?4, ?5 FROM members
        WHERE server = ?1 AND user = ?3
        ON CONFLICT (plan, user) DO UPDATE SET answer = ?4, at = ?5 WHERE answer != ?4"""
    await sql.run(query, server, plan, user, answer, at)


async def clear_answers(sql: Sql, plan: int) -> None:
    await sql.run("DELETE FROM plan_answers WHERE plan = ?", plan)


async def forget_member(sql: Sql, server: int, user: int) -> None:
    """Their answers go, as do the names that they gave their nights. Cards are drawn again."""
    query = """UPDATE plans SET version = version + 1, name = iif(user = ?2, '', name)
        WHERE server = ?1 AND (user = ?2 OR id IN (
            SELECT plan FROM plan_answers WHERE server = ?1 AND user = ?2))"""
    await sql.run(query, server, user)
    await sql.run("DELETE FROM plan_answers WHERE server = ? AND user = ?", server, user)


async def last_table(sql: Sql) -> int:
    return await sql.number("SELECT max(id) FROM tables")


async def planned_table(sql: Sql, server: int, channel: int, after: int) -> int:
    """The first that a planned night has opened in a channel since another table, or 0."""
    query = """SELECT min(id) FROM tables WHERE id > ? AND server = ? AND channel = ?
        AND CASE WHEN json_valid(state) THEN json_extract(state, '$.planned') END"""
    return await sql.number(query, after, server, channel)


async def anyone_came(sql: Sql, server: int, table_id: int) -> bool:
    """Whether anyone sat down, paid to enter or was dealt in."""
    query = """SELECT EXISTS (SELECT 1 FROM sittings WHERE table_id = ?2)
        OR EXISTS (SELECT 1 FROM accounts WHERE server = ?1 AND table_id = ?2)
        OR EXISTS (SELECT 1 FROM hands WHERE server = ?1 AND table_id = ?2)"""
    return bool(await sql.value(query, server, table_id))
