"""Rows for the club's log, and for the chips that its entries moved."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from bot.store.database import Sql
from bot.store.sql import ROWS

_AboutMembers = Literal["grant", "take", "undo", "suspend", "reinstate", "report"]
_AboutSettings = Literal["settings", "house rules", "stakes", "default stakes", "removed stakes"]
_AboutHands = Literal["void", "dispute", "correct"]
_AboutImports = Literal["import", "nickname"]
Kind = Literal[
    _AboutMembers, _AboutSettings, _AboutHands, _AboutImports, "table", "cancel", "season"
]


class Entry(NamedTuple):
    kind: Kind
    admin: int
    """Or the member who reported, or disputed. It is 0 for a season that ended on its date."""
    at: float
    reason: str = ""
    """The admin's own text, or the reported message's."""
    user: int = 0
    """Whom it is about. For a grant or a take, 0 is everyone."""
    amount: int = 0
    """Chips, or the number of the entry undone, the hand made void or disputed, or the season
    ended, or when a suspension ends (0 for never), or a table's channel, or the games imported."""
    detail: str = ""
    """Data that names no member: the changed settings or stakes as JSON, the key of a table's act
    or of a game, a reported message's address, a corrected hand's number, `forfeit` for a
    suspension with one, `fresh` for a season that reset the bankrolls, `import` or
    `correction` for the undoing of one, or what became of a dispute or a nickname."""
    number: int = 0
    """In its server, once it is kept."""
    moved: int = 0
    """Into bankrolls so far, or out if negative. A forfeit's grows as chips leave tables."""
    other: int = 0
    """Whom a correction gave chips to."""

    @property
    def users(self) -> tuple[int, int, int]:
        return self.admin, self.user, self.other


_ENTRY = """SELECT kind, admin, at, reason, user, amount, detail, number, (
        SELECT coalesce(sum(amount), 0) FROM adjustments a
        WHERE a.server = log.server AND a.number = log.number
    ), iif(kind = 'correct', (
        SELECT user FROM corrections c WHERE c.server = log.server
        AND c.hand = CAST(detail AS INTEGER) AND c.entry = log.number AND c.chips > 0
    ), 0) FROM log WHERE server = ?"""


async def add(sql: Sql, server: int, entry: Entry) -> Entry:
    """Returns it with its number."""
    number = await next_number(sql, server)
    await sql.run("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", server, number, *entry[:-3])
    return entry._replace(number=number)


async def next_number(sql: Sql, server: int) -> int:
    return await sql.number("SELECT max(number) FROM log WHERE server = ?", server) + 1


async def get(sql: Sql, server: int, number: int) -> Entry | None:
    return await sql.record(Entry, f"{_ENTRY} AND number = ?", server, number)


async def newest(sql: Sql, server: int, skip: int, most: int) -> list[Entry]:
    query = f"{_ENTRY} ORDER BY number DESC LIMIT ? OFFSET ?"
    return await sql.records(Entry, query, server, most, skip)


async def after(sql: Sql, server: int, number: int) -> list[Entry]:
    """Without what they moved, which for a grant to everyone is a long sum."""
    query = """SELECT kind, admin, at, reason, user, amount, detail, number FROM log
        WHERE server = ? AND number > ? ORDER BY number"""
    return await sql.records(Entry, query, server, number)


async def latest_reset(sql: Sql, server: int) -> Entry | None:
    """The last season's end that gave fresh bankrolls."""
    query = f"{_ENTRY} AND kind = 'season' AND detail != '' ORDER BY number DESC LIMIT 1"
    return await sql.record(Entry, query, server)


async def season_end(sql: Sql, server: int, season: int) -> Entry | None:
    return await sql.record(Entry, f"{_ENTRY} AND kind = 'season' AND amount = ?", server, season)


async def last_dispute(sql: Sql, server: int, user: int) -> float:
    """When the member raised it, or 0."""
    query = """SELECT max(at) FROM log
        WHERE server = ? AND kind = 'dispute' AND admin = ? AND detail != 'agreed'"""
    return float(await sql.value(query, server, user) or 0)


async def forfeits_this_season(sql: Sql, server: int) -> list[int]:
    """Whose chips have been forfeited, and not given back."""
    query = """SELECT user FROM log l WHERE server = ?1 AND kind = 'suspend' AND detail != ''
        AND NOT EXISTS (SELECT 1 FROM log WHERE server = ?1 AND number > l.number
        AND (kind = 'season' OR (kind = 'undo' AND amount = l.number)))"""
    return await sql.column(query, server)


async def reports_by(sql: Sql, server: int, user: int) -> list[Entry]:
    return await sql.records(Entry, f"{_ENTRY} AND kind = 'report' AND admin = ?", server, user)


async def add_adjustments(sql: Sql, server: int, number: int, chips: Mapping[int, int]) -> None:
    """By user."""
    query = f"""INSERT INTO adjustments {ROWS}
        ON CONFLICT (server, number, user) DO UPDATE SET amount = amount + excluded.amount"""
    await sql.run_many(query, ((server, number, *one) for one in chips.items()))


async def adjustments(sql: Sql, server: int, number: int) -> dict[int, int]:
    """By user, of those who are still members."""
    query = """SELECT user, amount FROM adjustments JOIN members USING (server, user)
        WHERE server = ? AND number = ?"""
    return dict(await sql.rows(query, server, number))
